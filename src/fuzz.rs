//! The project's own parsers on mangled input: an answer or a message, never a panic.
//! `PROPTEST_CASES=200000 cargo test fuzz` digs deeper.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::analysis::balance::BalanceFile;
use crate::rules::Terms;
use crate::scenario::{Axis, BattleKey, Draft, Origin, RuleKey, Sheet, number, parse_prices};
use crate::{Army, Campaign, Chances, Error, Outlook, Rules, Sampling, Scenario, Simulation};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "0", "1", "7", "000", "999", "1000000", "18446744073709551616", "1e9", "nan", "inf", "1.5",
    "-", "–", "..", ".", ",", ";", " ", "\u{a0}", "\n", "\r", "\"", "'", "=", ":", "%", "+", "x",
    "{", "}", "[", "]", "(", ")", "&", "ä", "a\u{308}", "İ", "\u{feff}", "😀",
    "jv", "air", "armour", "good", "bad", "city", "attacker", "defender", "luck.", "units.",
    " or ", " of ", "maybe ", "none", "new.arms.",
];

fn noise(most: usize) -> impl Strategy<Value = String> {
    let piece = prop_oneof![9 => select(PIECES).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    proptest::collection::vec(piece, 0..most).prop_map(|pieces| pieces.concat())
}

/// A sound text with a few stretches replaced by noise.
fn mangled(sound: &'static str) -> impl Strategy<Value = String> {
    proptest::collection::vec((any::<Index>(), 0..6usize, noise(3)), 1..4).prop_map(move |edits| {
        let mut text: Vec<char> = sound.chars().collect();
        for (at, length, noise) in edits {
            let start = at.index(text.len() + 1);
            text.splice(start..text.len().min(start + length), noise.chars());
        }
        text.into_iter().collect()
    })
}

fn worded<T>(result: Result<T, Error>) -> Option<T> {
    result
        .map_err(|error| assert!(error.to_string().len() > 10))
        .ok()
}

fn terms() -> &'static Terms {
    &Rules::standard().terms
}

/// Both engines take whatever was read.
fn answer(scenario: &Scenario, rules: &Rules) {
    if let Some(chances) = worded(Chances::of(&scenario.battle, rules)) {
        assert!((0.0..=1.0).contains(&chances.capture().get()));
    }
    assert!(Simulation::of(&scenario.battle, rules, Sampling::new(10, 1)).is_ok());
}

fn read_sheet(text: String) {
    let Some(sheet) = Sheet::open(text, Origin::Text, "turn.csv", &[], Rules::standard()) else {
        return;
    };
    let rows = (0..sheet.part_count()).flat_map(|part| sheet.part(part));
    let finish = |draft: Draft| draft.finish(terms());
    for row in rows.chain(sheet.errors.iter().cloned().map(Err)) {
        match row.and_then(finish) {
            Ok(scenario) => answer(&scenario, Rules::standard()),
            Err(error) => assert!(error.to_string().starts_with("turn.csv, line ")),
        }
    }
}

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(1000, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1939),
        failure_persistence: None,
        ..Default::default()
    }
}

const UNCERTAIN: &str =
    "20 jv, 0 or 3 air, ((2 pa, 1-2 ty) 70% or (1 iv) 30%), 4-5 of (6 jv, 1 pa)";
const TWO_HEADER_ROWS: &str = "Vuoro 7\nKohde;Hyökkääjä;;;Puolustaja;;;Pelaaja\n;Valtio;JV;PA;Valtio;JV;Linn.\nA;Häme;22;1;Savo;20;x;\"a\nb\"\n";
const HOUSE_RULES: &str = "new.arms.marines = {}\nunits = { marines = 1.5, air.good = 3 }\n\
    superiority.ratio = 2\nflanking.share = 25\nluck = { range = 20, step = 5 }";
const BASELINE: &str =
    r#"{"format": 1, "rules": {}, "battles": [{"name": "A", "exact": {"capture": 0.5}}]}"#;
const LINK: &str =
    "attacker=9+jv,1+iv&defender.infantry=7-8&luck.range=5&chance=90&pin=attacker%3D1jv&do=swap";

proptest! {
    #![proptest_config(config())]

    #[test]
    fn values(text in noise(8)) {
        worded(parse_prices(&text, terms()));
        worded(number::runs(&text));
        worded(number::fraction(&text));
        worded(BattleKey::parse(&text, terms()));
        worded(Axis::parse(&text, terms()));
        for key in BattleKey::all(terms()) {
            worded(Scenario::new([(&*key.name(terms()), &*text)]));
        }
        for key in RuleKey::all(terms()).map(|key| key.name(terms())) {
            worded(Rules::standard().with([(&*key, &*text)]));
            worded(Axis::parse(&format!("{key}={text}"), terms()));
        }
    }

    #[test]
    fn armies(text in prop_oneof![noise(8), mangled(UNCERTAIN)]) {
        let rules = Rules::standard();
        if let Some(army) = worded(Army::parse(&text, rules)) {
            prop_assert_eq!(Army::parse(&army.notation(rules), rules).unwrap(), army);
            answer(&Scenario::new([("attacker", "30 jv"), ("defender", &text)]).unwrap(), rules);
        }
    }

    #[test]
    fn sheets(text in prop_oneof![mangled(include_str!("../scenarios/turn-7.csv")), mangled(TWO_HEADER_ROWS)]) {
        read_sheet(text);
    }

    #[test]
    fn battle_files(text in mangled(include_str!("../scenarios/fog-of-war.toml"))) {
        if let Some(scenario) = worded(Scenario::from_toml(&text, "fog.toml", Rules::standard())) {
            answer(&scenario, Rules::standard());
        }
    }

    #[test]
    fn rules_files(text in mangled(HOUSE_RULES)) {
        let keys = [("attacker", "10 jv, 4 air"), ("flank", "0-2 pa"), ("defender", "20 jv"), ("fortified", "x")];
        if let Some(rules) = worded(Rules::from_toml(&text, "rules.toml")) {
            answer(&Scenario::new(keys).unwrap(), &rules);
        }
    }

    #[test]
    fn campaigns(text in mangled(include_str!("../scenarios/campaigns/way-back.toml"))) {
        if let Some(campaign) = worded(Campaign::from_toml(&text, "way-back.toml", Rules::standard())) {
            let outlook = Outlook::of(&campaign, Rules::standard(), Sampling::new(10, 1)).unwrap();
            prop_assert_eq!(outlook.owners.len(), campaign.areas.len());
        }
    }

    #[test]
    fn baselines(text in mangled(BASELINE)) {
        worded(BalanceFile::from_json(&text, "balance.json"));
    }

    #[test]
    fn links(query in mangled(LINK)) {
        prop_assert!(crate::web::respond(&query, Rules::standard(), "fi").ends_with("</form>"));
    }
}
