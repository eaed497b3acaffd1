//! The project's own parsers on mangled input: an answer or a message, never a panic.
//! `PROPTEST_CASES=200000 cargo test fuzz` digs deeper.

use kta::analysis::balance::Baseline;
use kta::analysis::campaign::Outlook;
use kta::scenario::{
    Axis, BattleKey, Draft, Origin, RuleKey, Sheet, campaign, number, parse_army, parse_prices,
};
use kta::{Chances, Error, Rules, Sampling};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::strategies::seeded;

const PIECES: [&str; 48] = [
    "0",
    "1",
    "7",
    "000",
    "999",
    "1000000",
    "18446744073709551616",
    "1e9",
    "nan",
    "inf",
    "-",
    "–",
    "..",
    ".",
    ",",
    ";",
    " ",
    "\u{a0}",
    "\n",
    "\r",
    "\"",
    "'",
    "=",
    ":",
    "%",
    "+",
    "x",
    "{",
    "}",
    "[",
    "]",
    "(",
    "&",
    "ä",
    "a\u{308}",
    "İ",
    "\u{feff}",
    "😀",
    "jv",
    "air",
    "armour",
    "good",
    "bad",
    "city",
    "attacker",
    "defender",
    "luck.",
    "units.",
];

fn noise(most: usize) -> impl Strategy<Value = String> {
    let piece = prop_oneof![9 => select(&PIECES[..]).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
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

fn answer(draft: Draft, rules: &Rules) {
    if let Some(chances) = worded(
        draft
            .finish()
            .and_then(|scenario| Chances::of(&scenario.battle, rules)),
    ) {
        assert!((0.0..=1.0).contains(&chances.capture().get()));
    }
}

fn config() -> ProptestConfig {
    seeded(std::env::var("PROPTEST_CASES").map_or(1000, |cases| cases.parse().unwrap()))
}

fn read_sheet(text: String) {
    let Some(sheet) = Sheet::open(text, Origin::Text, "turn.csv", &[]) else {
        return;
    };
    let rows = (0..sheet.part_count()).flat_map(|part| sheet.part(part));
    for row in rows.chain(sheet.errors.iter().cloned().map(Err)) {
        match row {
            Ok(draft) => answer(draft, &Rules::default()),
            Err(error) => assert!(error.to_string().starts_with("turn.csv, line ")),
        }
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn values(text in noise(8)) {
        if let Some(army) = worded(parse_army(&text)) {
            prop_assert_eq!(parse_army(&army.to_string()).unwrap(), army);
        }
        worded(parse_prices(&text));
        worded(number::runs(&text));
        worded(number::fraction(&text));
        worded(BattleKey::parse(&text));
        worded(Axis::parse(&text));
        for key in BattleKey::all() {
            worded(Draft::default().set(key, &text));
        }
        for key in RuleKey::all() {
            worded(Rules::default().with([(&*key.to_string(), &*text)]));
            worded(Axis::parse(&format!("{key}={text}")));
        }
    }

    #[test]
    fn sheets(text in mangled(include_str!("../../scenarios/turn-7.csv"))) {
        read_sheet(text);
    }

    #[test]
    fn sheets_with_two_header_rows(text in mangled("Vuoro 7\nKohde;Hyökkääjä;;;Puolustaja;;;Pelaaja\n;Valtio;JV;PA;Valtio;JV;Linn.\nA;Häme;22;1;Savo;20;x;\"a\nb\"\n")) {
        read_sheet(text);
    }

    #[test]
    fn battle_files(text in mangled(include_str!("../../scenarios/fog-of-war.toml"))) {
        worded(Draft::from_toml(&text, "fog.toml")).into_iter().for_each(|draft| answer(draft, &Rules::default()));
    }

    #[test]
    fn rules_files(text in mangled("units.air = { good = 3 }\nmodifiers.fortification = 30\nluck = { range = 20, step = 5 }")) {
        let draft = Draft::from_toml(include_str!("../../scenarios/air-support.toml"), "").unwrap();
        worded(Rules::from_toml(&text, "rules.toml")).into_iter().for_each(|rules| answer(draft.clone(), &rules));
    }

    #[test]
    fn campaigns(text in mangled(include_str!("../../scenarios/campaigns/way-back.toml"))) {
        if let Some(plan) = worded(campaign::read(&text, "way-back.toml")) {
            prop_assert_eq!(Outlook::of(&plan, &Rules::default(), Sampling::new(10, 1)).owners.len(), plan.areas.len());
        }
    }

    #[test]
    fn baselines(text in mangled(r#"{"format": 1, "rules": {}, "battles": [{"name": "A", "exact": {"capture": 0.5}}]}"#)) {
        worded(Baseline::from_json(&text, "balance.json"));
    }

    #[test]
    fn links(query in mangled("attacker=9+jv,1+iv&defender.infantry=7-8&luck.range=5&chance=90&pin=attacker%3D1jv&do=swap")) {
        prop_assert!(kta::web::respond(&query, &Rules::default(), "fi").ends_with("</form>"));
    }
}
