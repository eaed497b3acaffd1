//! What `need`, `effects` and the survey say.

use itertools::Itertools;

use super::{Reader, between, flowing, percents, readers};
use crate::support::{Folder, assert_holds, list};

#[test]
fn advice_gives_the_chance_that_it_promises() {
    for reader in readers() {
        let rest = format!(
            "-d '24-26 jv, 1 pa' --fortified {}",
            reader.extras.replace("--set attacker.marines=2", "")
        );
        let answer =
            flowing(&reader.ask(&format!("need -a '20 jv' {rest} --cost '1.5 jv, 2.5 pa'")));
        let added = between(&answer, reader.says(", add ", ": lisää "), " (");
        let chance = between(&answer, reader.says("is then ", "todennäköisyys on "), ". ");
        assert_eq!(reader.odds(&format!("-a '20 jv, {added}' {rest}")), chance);
    }
}

#[test]
fn the_infantry_that_makes_up_for_a_rule_is_the_fewest_that_does() {
    for reader in readers() {
        let rest = "-d 30jv --set units.infantry=3";
        let answer = flowing(&reader.ask(&format!("effects -a 40jv {rest} --fortified")));
        let more: u32 = between(&answer, reader.says(" needs ", "kuromiseen "), " ")
            .parse()
            .unwrap();
        let without = reader.folder.capture(&format!("-a 40jv {rest}"));
        let with = |more| {
            reader
                .folder
                .capture(&format!("-a {}jv {rest} --fortified", 40 + more))
        };
        assert!(with(more) >= without && with(more - 1) < without, "{more}");
        assert_holds(
            &answer,
            &[reader.says(
                "11 more infantry, or 32 base points,",
                "11 JV lisää tai 32 pistettä",
            )],
        );
    }
}

#[test]
fn the_sizes_of_effects_are_the_least_that_reach_their_chances() {
    for reader in readers() {
        let answer = reader.ask("effects -a 40jv -d 30jv --fortified");
        let row = flowing(answer.lines().find(|line| line.contains('→')).unwrap());
        assert_holds(&row, &["31 → 40", "+29 %"]);
        let changes = row
            .split(' ')
            .tuple_windows()
            .filter(|(_, arrow, _)| *arrow == "→");
        for ((without, _, with), target) in changes.zip_eq([0.5, 0.9]) {
            for (count, flag) in [(without, ""), (with, "--fortified")] {
                let count: u32 = count.parse().unwrap();
                let capture = |count| {
                    reader
                        .folder
                        .capture(&format!("-a {count}jv -d 30jv {flag}"))
                };
                assert!(
                    capture(count) >= target && capture(count - 1) < target,
                    "{row}"
                );
            }
        }
    }
}

#[test]
fn luck_is_no_bonus_but_keeps_its_record() {
    let (folder, battle) = (Folder::new(), "-a 40jv -d 30jv --fortified");
    let answer = folder.ok(&format!("effects {battle}"));
    assert!(!answer.contains("\nLuck  "), "{answer}");
    // Without luck the attacker wins 40–39.
    let lost = 100.0 * (1.0 - folder.capture(battle));
    assert_holds(
        &flowing(&answer),
        &[&format!("luckless result is {lost:.1} %")],
    );
    let json = folder.first(&format!("effects {battle}"));
    assert!(
        list(&json["effects"])
            .iter()
            .any(|each| each["rule"] == "luck")
    );
}

#[test]
fn every_example_in_the_survey_reproduces() {
    for reader in readers() {
        let survey = reader.ask("effects");
        let heading = reader.says(
            "Cliffs, where one unit swings a battle",
            "Kynnykset, joissa yksi yksikkö kääntää taistelun",
        );
        let cliffs = flowing(between(
            &survey,
            heading,
            reader.says("Rounding and", "Pyöristys ja"),
        ));
        for cliff in cliffs.split(" - ").skip(1) {
            let (battle, figures) = cliff.split_once(": ").unwrap();
            let (flags, unit) = (
                reader.flags(battle),
                between(figures, " 1 ", " ").trim_end_matches(','),
            );
            let joins = |place| {
                between(figures, " 1 ", "%").contains(place)
                    || figures.contains(&format!("kun {place}"))
            };
            let reinforced = match joins(reader.says("flank", "sivustasta")) {
                true => flags
                    .replace("--flank '", &format!("--flank '1 {unit}, "))
                    .replace(", 0'", "'"),
                false if joins(reader.says("defence", "puolustajalle")) => {
                    flags.replace("-d '", &format!("-d '1 {unit}, "))
                }
                false => flags.replace("-a '", &format!("-a '1 {unit}, ")),
            };
            assert_eq!(
                percents(figures),
                [reader.odds(&flags), reader.odds(&reinforced)],
                "{cliff}"
            );
        }
        assert!(cliffs.contains(" - "), "{survey}");
        check_rulings(&reader, &survey);
    }
}

/// A row is "key = value", three figures, and "battle: from → to", which may be on the next lines.
fn check_rulings(reader: &Reader, survey: &str) {
    let table = flowing(between(
        survey,
        reader.says("If instead", "Jos olisikin"),
        "\n\n",
    ));
    let words = table.split(' ').collect_vec();
    let starts = words
        .iter()
        .positions(|&word| word == "=")
        .map(|at| at - 1)
        .collect_vec();
    assert!(starts.len() > 3, "{table}");
    for (&start, &end) in starts.iter().chain([&words.len()]).tuple_windows() {
        let (setting, example) = (
            words[start..start + 3].concat(),
            words[start + 6..end].join(" "),
        );
        let (battle, figures) = example.split_once(": ").expect(&example);
        let flags = reader.flags(battle);
        let changed = reader.odds(&format!("{flags} --set {setting}"));
        assert_eq!(
            percents(figures),
            [reader.odds(&flags), changed],
            "{example}"
        );
    }
}
