//! What `odds` and `simulate` say.

use itertools::{Itertools, iproduct};

use super::{between, flowing, percents, readers};
use crate::support::{Folder, assert_close, assert_holds, number};

#[test]
fn the_best_and_worst_case_are_whole_battles() {
    let battles = [
        "-a '20 jv, 4 iv' -d '20-26 jv' --fortified",
        "-a '24 jv, 4-7 pa' --flank '0-2 jv' -d '30 jv, (2 iv or 1 pa), 3 ty 30%' --fortified=maybe",
        "-a '1200-1201 jv' -d '1100 jv' --terrain city --set homeland=12.5% --set hopeless=attacker",
    ];
    for (reader, battle) in iproduct!(&readers(), battles) {
        let extras = if battle.contains("city") {
            ""
        } else {
            reader.extras
        };
        let answer = flowing(&reader.ask(&format!("odds {battle} {extras} --details")));
        reader.check_case(&answer, reader.says("Best case ", "Parhaimmillaan "));
        reader.check_case(&answer, reader.says("Worst case ", "Pahimmillaan "));
    }
}

#[test]
fn the_worst_case_has_the_worst_weather() {
    let (folder, battle) = (
        Folder::new(),
        "odds -a '20 jv, 4 iv' -d '20-26 jv' --fortified",
    );
    assert_holds(
        &flowing(&folder.ok(battle)),
        &["Worst case 9.3 %: the defender has 26 infantry; bad weather."],
    );
    let json = folder.first(battle);
    assert_eq!(json["cases"]["worst"]["battle"]["weather"], "bad");
    assert_close(
        number(&json["extremes"]["worst"]),
        folder.capture("-a '20 jv, 4 iv' -d '26 jv' --fortified --weather bad"),
    );
}

#[test]
fn weak_and_strong_draws_are_whole_battles() {
    for reader in readers() {
        let battle = "-a '10 of (3 jv, 1 pa)' -d '8-10 of (6 jv, 1 pa, 1 iv)' --fortified=12.5%";
        let answer = flowing(&reader.ask(&format!("odds {battle} {} --details", reader.extras)));
        for opening in [
            reader.says(
                "With a weak draw (5th percentile) ",
                "Heikolla kokoonpanolla (5. persentiili) ",
            ),
            reader.says(
                "With a strong draw (95th percentile) ",
                "Vahvalla kokoonpanolla (95. persentiili) ",
            ),
            reader.says(
                "Against a weak draw (5th percentile) ",
                "Heikkoa kokoonpanoa vastaan (5. persentiili) ",
            ),
            reader.says(
                "Against a strong draw (95th percentile) ",
                "Vahvaa kokoonpanoa vastaan (95. persentiili) ",
            ),
        ] {
            reader.check_case(&answer, opening);
        }
    }
}

#[test]
fn scouting_gives_the_chance_each_way() {
    for reader in readers() {
        let ways = |battle: &str| -> Vec<(String, String)> {
            let answer = flowing(&reader.ask(&format!("odds {battle}")));
            let ways =
                between(&answer, reader.says("each way – ", "sen mukaan – "), ". ").split("; ");
            ways.map(|way| way.split(": ").map(String::from).collect_tuple().unwrap())
                .collect()
        };
        let known = "-a 36jv -d '30-31 jv'";
        let [(holds, with), (_, without)] = &ways(&format!("{known} --fortified=maybe"))[..] else {
            panic!("a condition has two ways");
        };
        assert_eq!(
            reader.odds(&format!("{known} {}", reader.flag(holds))),
            *with
        );
        assert_eq!(reader.odds(known), *without);

        for unknown in ["0-4 iv", "(2 pa or 1 iv or 3 ty)"] {
            let known = "-a '30 jv, 1 iv' --weather good";
            let found = ways(&format!("{known} -d '26-27 jv, {unknown}'"));
            assert!(found.len() > 1);
            for (army, chance) in found {
                assert_eq!(
                    reader.odds(&format!("{known} -d '26-27 jv, {army}'")),
                    chance,
                    "{army}"
                );
            }
        }
    }
}

#[test]
fn every_unknown_has_its_assumption() {
    let answer = Folder::new().ok(
        "odds -a '30 jv, 3 pa 30%' -d '0-4 iv, 18-20 of (3 jv, 1 ty), ((2 jv) 70% or (1 pa) 30%)' --fortified=maybe",
    );
    assert_holds(
        &flowing(&answer),
        &[
            "Attacker, 3 armour 30 %: there with a chance of 30 %",
            "Defender, 0–4 air: each count is equally likely, so the chance of at least one is 80 %.",
            "with chances of 75 % infantry and 25 % artillery.",
            "exactly one of these, with chances of 70 % and 30 %.",
            "Fortified: holds with a chance of 50 %.",
            "good, variable and bad are equally likely",
            "independently",
        ],
    );
}

#[test]
fn the_worksheet_gives_the_numbers_behind_each_house_rule() {
    let worksheet = |flags: &str| {
        flowing(&Folder::new().ok(&format!("odds --weather good --fortified {flags}")))
    };
    let armies = "-a '9 jv, 9 pa' --flank 2jv -d '30 jv, 2 pa' --set modifiers.superiority=1.5 --set superiority.ratio=3";
    assert_holds(
        &worksheet(&format!(
            "{armies} --set flanking.share=25 --set units.infantry.attacker=0.5"
        )),
        &[
            "9 × 4 × 1.5 = 54",
            "9 against 2 is at least 3 to 1",
            "9 × 0.5 = 4.5 its value in attack",
            "holds: 2 of 20 ground units flank, under 25 %",
        ],
    );
    assert_holds(
        &worksheet(&format!(
            "{armies} --set superiority.counts=excess --set flanking.effect=proportional"
        )),
        &[
            "Extra for 3 armour 3 × 4 × 0.5 = 6",
            "Base 53",
            "+27 % +30 % less the flankers' share: 2 of 20",
        ],
    );
    assert_holds(&worksheet("-a 10jv -d 0-1jv"), &["0–1 × 1 = 0–1"]);
}

#[test]
fn margins_and_the_cumulative_column_agree_with_the_distribution() {
    let (folder, battle) = (
        Folder::new(),
        "odds -a 40jv -d 30-33jv --fortified --details",
    );
    let answer = folder.ok(&format!("{battle} --out o"));
    let file = folder.read("o/odds-distribution.csv");
    assert!(file.lines().next().unwrap().ends_with(",cumulative"));
    let at_most = |margin: i64| -> f64 {
        let row = between(&file, &format!(",margin,{margin},"), "\n");
        row.trim().rsplit(',').next().unwrap().parse().unwrap()
    };
    assert_close(
        1.0 - at_most(0),
        folder.capture("-a 40jv -d 30-33jv --fortified"),
    );
    let rows = between(&answer, "Attacker wins by at least", "\n\n")
        .lines()
        .skip(1)
        .map(flowing);
    let rows = rows.filter(|row| row.contains('%')).collect_vec();
    assert!((5..=13).contains(&rows.len()), "{answer}");
    for row in &rows[..5] {
        let least: i64 = row.split(' ').next().unwrap().parse().unwrap();
        assert_eq!(
            percents(row),
            [format!("{:.1} %", 100.0 * (1.0 - at_most(least - 1)))]
        );
    }
}

#[test]
fn a_battle_too_large_to_count_has_only_simulated_figures() {
    let folder = Folder::new();
    let battle = "simulate -a '100000 jv, 1000 of (6 jv, 2 ty, 1 pa, 1 iv)' -d '1000 of (6 jv, 2 ty, 1 pa, 1 iv)' --runs 1000";
    let answer = flowing(&folder.ok(&format!("{battle} --details --out o")));
    assert_holds(
        &answer,
        &["too many ways to count", ">99.9 % of the simulated battles"],
    );
    assert!(
        !answer.contains(" 100 %") && !answer.contains(" 0 %"),
        "{answer}"
    );
    let json = folder.first(battle);
    assert!(json["exact"].is_null() && json["extremes"].is_null());
    assert_eq!(json["simulated"]["capture"], 1.0);
    assert_holds(&folder.read("o/summary.csv"), &["\nBattle,,,,,,1,"]);
    assert!(
        folder
            .names("o")
            .iter()
            .any(|name| name.ends_with("margin.svg"))
    );
}
