//! The exact engine against outside figures and brute force.

use std::collections::BTreeMap;

use itertools::Itertools;
use kta::{
    Chances, Distribution, Explanation, Extremes, Odds, Outcome, Rules, Scenario, Side, Spreads,
};
use proptest::prelude::*;

use crate::brute_force::{self, Truth};
use crate::random::{Troops, houses, orders, seeded};
use crate::support::{assert_close, battle, capture};

const FIGURES: [&str; 7] = [
    "capture",
    "attacker_higher",
    "tie",
    "defender_higher",
    "no_battle",
    "best",
    "worst",
];

fn data(name: &str) -> std::io::Result<String> {
    std::fs::read_to_string(format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR")))
}

/// Checks a file's figures, as correctly rounded fractions, and returns how many battles it had.
fn check_reference_cases(name: &str) -> usize {
    let rules = data(&format!("{name}.toml")).map_or(Rules::default(), |text| {
        Rules::from_toml(&text, name).unwrap()
    });
    let text = data(&format!("{name}.csv")).unwrap();
    let rows: Vec<BTreeMap<String, String>> = csv::Reader::from_reader(text.as_bytes())
        .deserialize()
        .try_collect()
        .unwrap();
    for row in &rows {
        let keys = row.iter().filter(|(key, _)| !key.starts_with("exact"));
        let battle = Scenario::under(&rules, keys.map(|(key, text)| (&**key, &**text)))
            .unwrap()
            .battle;
        let Extremes { best, worst } = Extremes::of(&battle, &rules).unwrap();
        let outcomes = Chances::of(&battle, &rules).unwrap().outcomes.into_values();
        for (figure, chance) in FIGURES
            .into_iter()
            .zip(outcomes.chain([best.capture, worst.capture]))
        {
            let Some(fraction) = row.get(&format!("exact {figure}")) else {
                assert!(["best", "worst"].contains(&figure));
                continue;
            };
            let (over, under) = fraction.split_once('/').unwrap_or((fraction, "1"));
            let expected = over.parse::<f64>().unwrap() / under.parse::<f64>().unwrap();
            assert_eq!(chance.get(), expected, "{}, {figure}", row["name"]);
        }
    }
    rows.len()
}

/// The files' fractions were computed by a program outside the project.
#[test]
fn every_reference_case() {
    assert_eq!(check_reference_cases("odds"), 300);
    assert_eq!(check_reference_cases("house/edges"), 8);
    assert!(check_reference_cases("house/uncertain") >= 40);
    for number in 1..=6 {
        assert!(check_reference_cases(&format!("house/house-{number}")) > 10);
    }
}

pub fn three(spreads: &Spreads) -> [&Distribution; 3] {
    [
        &spreads.tcv[Side::Attacker],
        &spreads.tcv[Side::Defender],
        spreads.margin.as_ref().unwrap(),
    ]
}

fn assert_matches(odds: &Odds, truth: &Truth) {
    for (chance, expected) in odds.chances.outcomes.into_values().zip(truth.outcomes) {
        assert_close(chance.get(), expected);
        assert_eq!(chance.get() == 0.0, expected == 0.0);
    }
    for (spread, expected) in three(&odds.spreads).into_iter().zip(&truth.spreads) {
        assert_same_distribution(spread, expected);
    }
}

fn assert_same_distribution(spread: &Distribution, expected: &BTreeMap<i64, f64>) {
    let mut binned = BTreeMap::from_iter(spread.chances().map(|(start, _)| (start, 0.0)));
    for (&value, &chance) in expected {
        let (start, sum) = binned.range_mut(..=value).next_back().unwrap();
        assert!(value < start + spread.grid.width());
        *sum += chance;
    }
    spread
        .chances()
        .for_each(|(start, chance)| assert_close(chance, binned[&start]));

    let fought = expected.values().sum::<f64>().max(f64::MIN_POSITIVE);
    let average = |of: &dyn Fn(f64) -> f64| {
        expected
            .iter()
            .map(|(&value, chance)| of(value as f64) * chance)
            .sum::<f64>()
            / fought
    };
    let mean = average(&|value| value);
    assert!((spread.mean - mean).abs() < 1e-6);
    assert!((spread.deviation - average(&|value| (value - mean).powi(2)).sqrt()).abs() < 1e-6);
}

#[test]
fn a_freak_draw_is_possible_however_unlikely() {
    let chances = |attacker, defender| {
        let battle = battle(&[("attacker", attacker), ("defender", defender)]);
        Chances::of(&battle, &Rules::default()).unwrap()
    };
    // The defender has no ground unit once in 10^1000 draws.
    let freak = chances("1 infantry", "1000 of (9 infantry, 1 air)");
    assert!((f64::MIN_POSITIVE..1e-30).contains(&freak.outcomes[Outcome::NoBattle].get()));
    let even = chances(
        "1000 infantry, 1 artillery",
        "1000 of (1 infantry, 1 artillery)",
    );
    let known = battle(&[("attacker", "1001 infantry"), ("defender", "1000 infantry")]);
    assert_close(even.capture().get(), capture(&known, &Rules::default()));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn exact_equals_brute_force(orders in orders(9), house in houses()) {
        let rules = house.rules();
        let (battle, truth) = (orders.battle(&rules), brute_force::count(&orders, &house));
        let odds = Odds::of(&battle, &rules, true).unwrap();
        prop_assert_eq!(odds.chances.outcomes, Chances::of(&battle, &rules).unwrap().outcomes);
        assert_matches(&odds, &truth);
    }

    #[test]
    fn best_and_worst_case_are_the_extremes_of_all_cases(orders in orders(6), house in houses()) {
        let rules = house.rules();
        let captures = brute_force::count(&orders, &house).captures;
        let Extremes { best, worst } = Extremes::of(&orders.battle(&rules), &rules).unwrap();
        prop_assert_eq!(Some((worst.capture.get(), best.capture.get())), captures.into_iter().minmax().into_option());
        for case in [best, worst] {
            prop_assert!(case.battle.is_known());
            prop_assert_eq!(capture(&case.battle, &rules), case.capture.get());
        }
    }

    #[test]
    fn the_ways_of_an_unknown_lie_on_both_sides_of_the_odds(orders in orders(9), house in houses()) {
        let rules = house.rules();
        let battle = orders.battle(&rules);
        let explanation = Explanation::of(&battle, &rules).unwrap();
        for mix in &explanation.mixes {
            let lead = mix.strong.capture.points_above(mix.weak.capture);
            let lead = if mix.side == Side::Attacker { lead } else { -lead };
            prop_assert!(lead >= 0.0);
        }
        if let Some(scouting) = explanation.scouting.filter(|_| explanation.mixes.is_empty()) {
            let ways = scouting.ways.iter().map(|(_, case)| case.capture.get());
            let (low, high) = ways.minmax().into_option().unwrap();
            prop_assert!(low < capture(&battle, &rules) && capture(&battle, &rules) < high);
        }
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn binned_distributions_are_exact_in_their_bins(mut orders in orders(1), house in houses()) {
        orders.main = Troops::range(2, 90_000, 90_900);
        orders.flank = Troops::range(0, 0, 0);
        orders.defender = Troops::range(4, 300_000, 300_020);
        let rules = house.rules();
        let odds = Odds::of(&orders.battle(&rules), &rules, true).unwrap();
        assert_matches(&odds, &brute_force::count(&orders, &house));
    }
}
