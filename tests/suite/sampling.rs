//! The simulator against the exact engine.

use kta::{Battle, Distribution, Odds, Outcome, Rules, Sampling, Side, Simulation};
use proptest::prelude::*;
use rand::{Rng, SeedableRng};
use statrs::distribution::{ChiSquared, ContinuousCDF};

use crate::exact::three;
use crate::random::{houses, orders, seeded};
use crate::support::{Folder, battle, list, number};

/// Pearson's test on pairs of expected and observed counts; rare cells are pooled.
fn fits(cells: impl IntoIterator<Item = (f64, f64)>) -> bool {
    let (mut cells, rare): (Vec<_>, Vec<_>) = cells.into_iter().partition(|cell| cell.0 >= 10.0);
    let pooled = rare
        .iter()
        .fold((0.0, 0.0), |sum, cell| (sum.0 + cell.0, sum.1 + cell.1));
    cells.extend(Some(pooled).filter(|cell| cell.0 >= 10.0));
    let statistic: f64 = cells
        .iter()
        .map(|(expected, seen)| (seen - expected).powi(2) / expected)
        .sum();
    let below = ChiSquared::new(cells.len().max(2) as f64 - 1.0)
        .unwrap()
        .cdf(statistic);
    // Too close a fit is as wrong as too loose: it means that the counts were not drawn.
    below < 1.0 - 1e-6 && (cells.len() < 10 || below > 1e-6) && pooled.1 < 2.0 * pooled.0 + 30.0
}

fn cells(exact: &Distribution, runs: u64, seen: impl Fn(i64) -> f64) -> Vec<(f64, f64)> {
    exact
        .chances()
        .map(|(value, chance)| (chance * runs as f64, seen(value)))
        .collect()
}

fn assert_fits(battle: &Battle, rules: &Rules, runs: u64) {
    let mut odds = Odds::of(battle, rules, true).unwrap();
    let mut simulation = Simulation::of(battle, rules, Sampling::new(runs, 7)).unwrap();
    simulation.spreads.align(Some(&mut odds.spreads));
    let cell = |outcome| {
        (
            odds.chances.outcomes[outcome].get() * runs as f64,
            simulation.count(outcome) as f64,
        )
    };
    assert!(fits(
        [
            Outcome::AttackerHigher,
            Outcome::Tie,
            Outcome::DefenderHigher,
            Outcome::NoBattle
        ]
        .map(cell)
    ));
    let taken = cell(Outcome::Capture);
    assert!(fits([
        taken,
        (runs as f64 - taken.0, runs as f64 - taken.1)
    ]));
    for (exact, simulated) in three(&odds.spreads)
        .into_iter()
        .zip(three(&simulation.spreads))
    {
        let mut cells = cells(exact, runs, |value| simulated.weight_at(value));
        cells.push(cell(Outcome::NoBattle));
        assert_eq!(cells.iter().map(|cell| cell.1).sum::<f64>(), runs as f64);
        assert!(fits(cells));
    }
}

#[test]
fn every_way_of_drawing_fits() {
    let wide = "0-49 infantry, 0-49 artillery, 0-49 armour, 0-49 air";
    let two_words = "1-300 infantry, 1-300 artillery, 1-300 armour, 1-300 air";
    for (attacker, defender, runs) in [
        ("40 infantry", "30 infantry", 20_000_000),
        ("40 infantry", "30 infantry", 5_000),
        ("1000000 infantry", "790000 infantry", 2_000_000),
        ("10 infantry, 4 air", "20 infantry", 2_000_000),
        (wide, wide, 2_000_000),
        (
            "25 jv, 3 pa, 2 iv",
            "18-22 of (6 jv, 2 ty, 1 pa, 1 iv)",
            1_000_000,
        ),
        (
            "25 jv, maybe 2 iv",
            "(20 jv) 70% or (5 pa, 0 or 3 iv) 30%",
            1_000_000,
        ),
        (two_words, two_words, 1_000_000),
        (
            "900000-900900 armour",
            "1000000 infantry, 0-1 armour",
            500_000,
        ),
    ] {
        let battle = battle(&[
            ("attacker", attacker),
            ("defender", defender),
            ("fortified", "yes"),
        ]);
        assert_fits(&battle, &Rules::default(), runs);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn random_battles_fit(orders in orders(30), house in houses()) {
        let rules = house.rules();
        assert_fits(&orders.battle(&rules), &rules, 50_003);
    }
}

#[test]
fn the_test_of_fit_catches_modulo_bias_and_copied_counts() {
    let (battle, runs) = (
        battle(&[("attacker", "100 infantry"), ("defender", "1 infantry")]),
        200_000,
    );
    let spreads = Odds::of(&battle, &Rules::default(), false).unwrap().spreads;
    let fits_with = |face: fn(u32) -> u32| {
        let (mut rng, mut counts) = (rand_chacha::ChaCha8Rng::seed_from_u64(1), [0.0; 41]);
        (0..runs).for_each(|_| counts[face(rng.next_u32()) as usize] += 1.0);
        fits(cells(&spreads.tcv[Side::Attacker], runs, |tcv| {
            counts[tcv as usize - 80]
        }))
    };
    assert!(fits_with(|word| word % 41));
    assert!(!fits_with(|word| word % 256 % 41));
    assert!(!fits(cells(&spreads.tcv[Side::Attacker], runs, |_| (runs
        as f64
        / 41.0)
        .round())));
}

#[test]
fn intervals_cover_the_truth_95_times_in_100() {
    let (battle, rules) = (
        battle(&[
            ("attacker", "13 jv"),
            ("defender", "10 jv"),
            ("fortified", "x"),
        ]),
        Rules::default(),
    );
    let covers = |&seed: &u64| {
        let [low, high] = Simulation::of(&battle, &rules, Sampling::new(20_000, seed))
            .unwrap()
            .estimate(Outcome::Capture)
            .interval;
        (low..=high).contains(&(666.0 / 1681.0))
    };
    assert!((925..=975).contains(&(0..1000).filter(covers).count()));
}

#[test]
fn a_battles_counts_depend_on_the_seed_but_not_on_its_neighbours() {
    let folder = Folder::with(&[("two.csv", "attacker,defender\n5jv,5jv\n40jv,30jv\n")]);
    let alone = |seed| {
        folder.first(&format!(
            "simulate -a 40jv -d 30jv --runs 100k --seed {seed}"
        ))["simulated"]["tie"]
            .take()
    };
    assert_eq!(
        folder.json("simulate two.csv --runs 100k")["battles"][1]["simulated"]["tie"],
        alone(1)
    );
    assert_ne!(alone(2), alone(1));
}

#[test]
fn precision_picks_the_runs() {
    let battle = Folder::new().first("simulate -a 40jv -d 30jv --fortified --precision 0.1%");
    let interval = list(&battle["simulated"]["interval"]);
    assert_eq!(battle["simulated"]["runs"], 960_365);
    assert!(number(&interval[1]) - number(&interval[0]) <= 0.002);
}
