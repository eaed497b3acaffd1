//! Random battles and house rules, from a fixed seed.

use kta::rules::{Army, ByArm, Count, Setup, Terrain, all};
use kta::{Battle, Rules};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::support::battle;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1939),
        failure_persistence: None,
        ..Default::default()
    }
}

fn army(most: u64, absent: u32) -> impl Strategy<Value = Army> {
    let count = prop_oneof![
        absent => Just((0, 0)),
        4 => (1..=most).prop_map(|n| (n, n)),
        1 => (0..3u64, 1..3u64).prop_map(|(low, more)| (low, low + more)),
    ];
    let count = count.prop_map(|(low, high)| Count::between(low, high).unwrap());
    proptest::array::uniform4(count).prop_map(|counts| Army(ByArm::from_array(counts)))
}

/// Up to `most` units of an arm, with a few short ranges.
pub fn battles(most: u64) -> impl Strategy<Value = Battle> {
    let armies = (army(most, 3), army(2, 20), army(most, 3));
    let weather = select(&["any", "good", "bad", "good 2, bad 1", "variable 3, bad 7"][..]);
    let conditions = proptest::array::uniform5(proptest::bool::weighted(0.3));
    let terrain = select(all::<Terrain>().collect::<Vec<_>>());
    (armies, terrain, weather, conditions).prop_map(|(armies, terrain, weather, mut conditions)| {
        conditions[2] &= terrain == Terrain::City;
        conditions[4] &= terrain != Terrain::City;
        let weather = battle(&[("attacker", ""), ("defender", ""), ("weather", weather)]).weather;
        let armies = enum_map::EnumMap::from_array(armies.into());
        Setup {
            armies,
            terrain,
            weather,
            conditions: enum_map::EnumMap::from_array(conditions),
        }
        .check()
        .unwrap()
    })
}

/// House rules with few luck faces, so that brute force is quick.
pub fn house_rules() -> impl Strategy<Value = Rules> {
    let choices: [(&str, &[&str]); 10] = [
        ("units.infantry", &["1", "1", "0", "2"]),
        (
            "units.artillery",
            &["1", "3", "{ good = 2, variable = 1, bad = 5 }"],
        ),
        ("units.armour.city", &["1", "7"]),
        ("modifiers.superiority", &["1", "2", "3"]),
        ("modifiers.fortification", &["30", "12.5", "-40"]),
        ("modifiers.hopeless", &["-20", "-95"]),
        (
            "luck.faces",
            &[
                "0",
                "-20, -10, 0, 0, 10, 20",
                "-50, 2.5, 25",
                "10, -110, 50",
            ],
        ),
        ("luck.applied", &["summed", "last"]),
        ("outcome.halves", &["up", "down", "even"]),
        ("outcome.ties", &["defender", "attacker"]),
    ];
    let keys = choices.map(|(key, values)| select(values).prop_map(move |value| (key, value)));
    keys.prop_map(|keys| Rules::default().with(keys).unwrap())
}
