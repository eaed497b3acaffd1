//! What is said of the rules in force.

use itertools::{Itertools, iproduct};
use kta::Rules;

use super::{LANGUAGES, RULES, between, flowing};
use crate::support::{Folder, assert_holds};

#[test]
fn a_rules_file_reads_back_and_so_does_its_example() {
    for (text, lang) in iproduct!(RULES, LANGUAGES) {
        let rules = Rules::from_toml(text, "").unwrap();
        let file = Folder::with(&[("kta-rules.toml", text)]).ok(&format!("rules --lang {lang}"));
        assert_eq!(Rules::from_toml(&file, "").unwrap(), rules);

        let is_example = |line: &str| line.starts_with('[') || line.split(' ').nth(1) == Some("=");
        let uncommented = file.lines().map(|line| {
            line.strip_prefix("# ")
                .filter(|line| is_example(line))
                .unwrap_or(line)
        });
        let extended = Rules::from_toml(&uncommented.format("\n").to_string(), "").unwrap();
        assert!(extended.arm("MJV").is_some() && extended.condition("joki").is_some());
    }
}

#[test]
fn the_note_of_house_rules_is_short_and_its_keys_read_back() {
    for lang in LANGUAGES {
        let rules = Rules::from_toml(RULES[1], "").unwrap();
        let folder = Folder::with(&[("kta-rules.toml", RULES[1])]);
        let note = flowing(&folder.ok(&format!("odds -a 9jv -d 8jv --lang {lang}")));
        let opening = if lang == "en" {
            "House rules: "
        } else {
            "säännöt: "
        };
        let keys = between(&note, opening, ". ")
            .split("; ")
            .map(|each| each.split_once(" = ").unwrap());
        assert_eq!(Rules::default().with(keys).unwrap(), rules, "{note}");
    }
    let many = ["infantry", "artillery", "armour", "air"]
        .map(|arm| format!("--set units.{arm}.city.bad=7 --set prices.{arm}=2"));
    let folder = Folder::with(&[("kta-rules.toml", RULES[1])]);
    let answer = flowing(&folder.ok(&format!(
        "odds -a 9jv -d 8jv --out o --charts 1 {}",
        many.join(" ")
    )));
    assert!(between(&answer, "House rules: ", "kta rules").len() < 250);
    let chart = folder
        .names("o")
        .into_iter()
        .find(|name| name.ends_with(".svg"))
        .unwrap();
    assert_holds(
        &folder.read(&format!("o/{chart}")),
        &["House rules:", "all."],
    );
}
