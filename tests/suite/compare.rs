//! `compare`: its figures are those of `odds` and the survey, and its sentences are true of them.

use itertools::{Itertools, iproduct};
use serde_json::{Value, json};

use crate::support::{Folder, assert_close, assert_holds, list, number};

const TURN: &str = "name,attacker,flank,defender,fortified\n\
    Field,40 jv,,30 jv,no\n\
    Line,40 jv,,30 jv,yes\n\
    Flank,33 jv,1 jv,30 jv,yes\n\
    Tanks,\"30 jv, 1 pa\",,\"10-14 jv, 5 pa\",no\n";

fn folder() -> Folder {
    Folder::with(&[
        ("turn.csv", TURN),
        (
            "deep.toml",
            include_str!("../../scenarios/rules/deep-trenches.toml"),
        ),
        (
            "gentle.toml",
            include_str!("../../scenarios/rules/gentle-slopes.toml"),
        ),
        (
            "marines.toml",
            include_str!("../../scenarios/rules/marines.toml"),
        ),
        // Here the marines are not the first new arm.
        (
            "navy.toml",
            "new.arms = { boats = {}, marines = {} }\nunits = { boats = 9, marines = 2 }",
        ),
    ])
}

fn finding<'a>(comparison: &'a Value, measure: &str, name: &str) -> &'a Value {
    let mut findings = list(&comparison["survey"]).iter();
    let found = findings.find(|each| each["measure"] == measure && each["name"] == name);
    &found.expect(measure)["values"]
}

fn flowing(text: &str) -> String {
    text.split_whitespace().join(" ")
}

#[test]
fn battles_have_the_odds_of_each_set_and_the_biggest_move_is_first() {
    let folder = folder();
    let comparison = folder.json("compare turn.csv --against deep.toml gentle.toml");
    assert_eq!(
        comparison["rule_sets"],
        json!(["standard", "deep", "gentle"])
    );
    let battles = list(&comparison["battles"]);
    for (set, rules) in ["", "--rules deep.toml", "--rules gentle.toml"]
        .iter()
        .enumerate()
    {
        for odds in list(&folder.json(&format!("odds turn.csv {rules}"))["battles"]) {
            let battle = battles.iter().find(|each| each["name"] == odds["name"]);
            let capture = &battle.unwrap()["capture"][set];
            assert_close(number(capture), number(&odds["exact"]["capture"]));
        }
    }
    let biggest_move = |battle: &Value| {
        let captures = list(&battle["capture"]).iter().map(number);
        let moves = captures.map(|each| (each - number(&battle["capture"][0])).abs());
        moves.fold(0.0, f64::max)
    };
    assert!(battles.iter().rev().map(biggest_move).is_sorted());
    assert_eq!(battles[3]["name"], "Field");
}

#[test]
fn findings_are_those_of_each_survey() {
    let folder = folder();
    let comparison = folder.json("compare --rules deep.toml --against gentle.toml");
    assert_eq!(comparison["battles"], json!([]));
    for (set, rules) in ["deep", "gentle"].iter().enumerate() {
        assert_eq!(comparison["rule_sets"][set], *rules);
        let survey = folder.json(&format!("effects --rules {rules}.toml"));
        let fortified = &survey["rules"][0]["sizes"][1];
        for (measure, name, expected) in [
            ("fortification", "", &survey["fortification"]),
            ("force_50", "open", &fortified["without"]["needed"][0]),
            ("force_90", "fortified", &fortified["with"]["needed"][1]),
            ("highest_cliff", "", &survey["highest_cliff"]),
            ("cliff", "armour", &survey["cliffs"][2]["height"]),
            ("flanker_cliff", "fortified", &survey["cliffs"][4]["height"]),
            ("tie", "20", &survey["ties"][5]["tie"]),
        ] {
            assert_eq!(
                &finding(&comparison, measure, name)[set],
                expected,
                "{measure}"
            );
        }
    }
}

#[test]
fn the_opening_sentences_name_the_largest_changes() {
    let folder = folder();
    let line = "compare turn.csv --against gentle.toml --against deep.toml";
    let (comparison, text) = (folder.json(line), flowing(&folder.ok(line)));
    let largest = |rows: Vec<&Value>, field: &str, size: fn(f64, f64) -> f64| {
        let pair = |row: &Value, set: usize| (number(&row[field][0]), number(&row[field][set]));
        let size = |&(row, set): &(&Value, usize)| size(pair(row, set).0, pair(row, set).1).abs();
        let (row, set) = iproduct!(rows, 1..3)
            .min_by(|a, b| size(b).total_cmp(&size(a)))
            .unwrap();
        (
            pair(row, set),
            comparison["rule_sets"][set].as_str().unwrap(),
        )
    };
    let findings = |measures: [&str; 2]| {
        let all = list(&comparison["survey"]).iter();
        all.filter(|each| measures.iter().any(|name| each["measure"] == *name))
            .collect_vec()
    };

    let battles = list(&comparison["battles"]).iter().collect();
    let ((from, to), set) = largest(battles, "capture", |from, to| to - from);
    let name = comparison["battles"][0]["name"].as_str().unwrap();
    let (from, to) = (100.0 * from, 100.0 * to);
    let battle =
        format!("most is {name}: under {set}, capture goes from {from:.1} % to {to:.1} %.");

    let forces = findings(["force_50", "force_90"]);
    let ((from, to), set) = largest(forces, "values", |from, to| (to / from).ln());
    let force = format!("from {from:.2} to {to:.2} attackers for each defender under {set}.");

    let cliffs = findings(["cliff", "flanker_cliff"]);
    let ((from, to), set) = largest(cliffs, "values", |from, to| to - from);
    let (from, to) = (100.0 * from, 100.0 * to);
    let cliff = format!("goes from {from:.1} to {to:.1} points under {set}.");
    assert_holds(&text, &[&battle, &force, &cliff]);
}

#[test]
fn what_does_not_change_is_said_not_to() {
    let folder = folder();
    let priced = flowing(&folder.ok("compare turn.csv --set prices.air=2 --against standard"));
    assert_holds(
        &priced,
        &[
            "current against standard",
            "No battle's",
            "stays the same",
            "No cliff",
            "prices.air: 2 → not set",
        ],
    );
    let same = folder.ok("compare --rules deep.toml --against deep.toml");
    assert_holds(&same, &["No key differs", "deep against deep (2)"]);
}

#[test]
fn a_set_that_lacks_a_word_has_no_figure_and_says_why() {
    let folder = folder();
    let sheet = "name,attacker,defender,river\nLanding,10 MJV,28 jv,no\nFord,30 jv,25 jv,yes\n";
    folder.write("sea.csv", sheet);
    let line = "compare sea.csv --against marines.toml navy.toml";
    let comparison = folder.json(line);
    let landing = |rules| folder.capture(&format!("-a '10 marines' -d 28jv --rules {rules}.toml"));
    let ford = folder.capture("-a 30jv -d 25jv --with river --rules marines.toml");
    let battles = &comparison["battles"];
    assert_eq!(
        battles[0]["capture"],
        json!([null, landing("marines"), landing("navy")])
    );
    assert_eq!(battles[1]["capture"], json!([null, ford, null]));
    assert!(finding(&comparison, "cliff", "boats")[1].is_null());
    assert!(number(&finding(&comparison, "cliff", "boats")[2]) > 0.9);
    let text = flowing(&folder.ok(line));
    assert_holds(
        &text,
        &[
            "standard lacks marines",
            "navy lacks river",
            "Not every set",
        ],
    );
}

#[test]
fn every_format_and_file_is_written_in_both_languages() {
    let folder = folder();
    let line = "compare turn.csv --against deep.toml";
    for format in ["json", "csv"] {
        let printed = |lang| folder.ok(&format!("{line} --format {format} --lang {lang}"));
        assert_eq!(printed("en"), printed("fi"));
    }
    for format in ["text", "markdown", "bbcode"] {
        let finnish = folder.ok(&format!("{line} --format {format} --lang fi"));
        assert_holds(
            &flowing(&finnish),
            &["Sääntövertailu", "19,3 %, kun se nyt on 52,8 %"],
        );
    }
    let rows = folder.ok(&format!("{line} --format csv --out out"));
    assert!(rows.starts_with("measure,name,rule_set,value,change\ncapture,Line,standard,0.527"));
    assert_eq!(folder.read("out/compare.csv"), rows);
    assert_holds(
        &folder.read("out/compare.svg"),
        &["standard", "modifiers.fortification"],
    );
}

#[test]
fn bad_input_is_refused_with_its_place() {
    let folder = folder();
    folder.write("bad.toml", "modifiers.fortifcation = 5");
    let arms = "new.arms = { xa = {}, xb = {}, xc = {} }\nunits = { xa = 1, xb = 1, xc = 1 }";
    folder.write("many.toml", arms);
    folder.refuses("compare turn.csv", &["--against"]);
    folder.refuses("compare --against none.toml", &["none.toml"]);
    folder.refuses("compare --against bad.toml", &["bad.toml", "fortification"]);
    folder.refuses(
        "compare -a '3 boats' -d 3jv --against deep.toml",
        &["boats"],
    );
    folder.refuses("compare --against many.toml navy.toml", &["--against", "8"]);
    folder.refuses(
        &format!("compare --against{}", " deep.toml".repeat(8)),
        &["at most 7"],
    );
}
