//! The two engines against each other and against figures worked by hand.

use super::*;
use crate::engine::monte_carlo::Sampling;
use crate::engine::monte_carlo::tests::assert_fits;
use crate::engine::{Outcome, exact as exact_odds};
use crate::rules::map::{Area, Nation, Turn};
use crate::rules::{Rules, Terrain};
use crate::scenario::{Scenario, parse_army};

/// A ring of six areas that two nations hold in turn. Each has one city.
fn ring(attacks: usize, attacks_in_turn: usize) -> Campaign {
    let army = |text| parse_army(text, Rules::default().terms()).unwrap();
    let area = |at: usize| Area {
        name: at.to_string(),
        owner: at % 2,
        terrain: if at < 2 {
            Terrain::CITY
        } else {
            Terrain::NORMAL
        },
        city: at < 2,
        homeland: at < 2,
        borders: vec![(at + 1) % 6, (at + 5) % 6],
        fortified: vec![(at + 1) % 6],
    };
    let attack = |at: usize| Attack {
        target: at % 6,
        by: (at + 1 + at / 6) % 2,
        from: vec![
            ((at + 1) % 6, army("8-12jv 2iv")),
            ((at + 5) % 6, army("3jv")),
        ],
        defender: army("0-20jv"),
        conditions: Default::default(),
    };
    let turn = |first: usize| Turn {
        weather: Forecast::default(),
        attacks: first..first + attacks_in_turn,
    };
    let nation = Nation {
        name: String::new(),
        cities_elsewhere: false,
    };
    Campaign {
        name: String::new(),
        areas: (0..6).map(area).collect(),
        nations: vec![nation; 2],
        attacks: (0..attacks).map(attack).collect(),
        turns: (0..attacks).step_by(attacks_in_turn).map(turn).collect(),
    }
}

fn assert_split_fits(runs: Split, exact: Split) {
    let chance = exact.chance().get();
    assert_fits(&[runs.hits, runs.misses], &[chance, 1.0 - chance]);
}

#[test]
fn simulated_campaigns_fit_the_exact_figures() {
    let (campaign, rules) = (ring(10, 2), Rules::default());
    let counted = exact(&campaign, &rules).unwrap();
    let drawn = simulate(&campaign, &rules, Sampling::new(70_001, 1));
    let endings = |attack: &AttackEndings| {
        let captures = attack.tally.split(Outcome::Capture);
        [attack.skipped, captures.hits, captures.misses]
    };
    for (drawn, counted) in drawn.attacks.iter().zip(&counted.attacks) {
        assert_eq!(endings(drawn).iter().sum::<f64>(), 70_001.0);
        assert_fits(&endings(drawn), &endings(counted));
    }
    let weights = |owners: &[Weighted<_>]| Vec::from_iter(owners.iter().map(|each| each.weight));
    for (drawn, counted) in drawn.owners.iter().zip(&counted.owners) {
        assert_fits(&weights(drawn), &weights(counted));
    }
    for (&drawn, &counted) in drawn.hopeless.iter().zip(&counted.hopeless) {
        assert_split_fits(drawn, counted);
    }
}

#[test]
fn one_attack_is_the_battle_that_the_map_implies() {
    let rules = Rules::default();
    let keys = [
        ("attacker", "8-12jv 2iv"),
        ("flank", "3jv"),
        ("defender", "0-20jv"),
        ("terrain", "city"),
        ("fortified", "true"),
        ("encircled", "true"),
    ];
    let battle = Scenario::new(keys).unwrap().battle;
    let capture = exact_odds::tally(&battle, &rules).unwrap().capture().get();
    let endings = exact(&ring(1, 1), &rules).unwrap();
    assert!((endings.owners[0][1].weight - capture).abs() < 1e-12);
    assert!((endings.hopeless[0].chance().get() - capture).abs() < 1e-12);
}

#[test]
fn a_long_campaign_is_only_simulated() {
    let (campaign, rules) = (ring(1000, 1), Rules::default());
    assert_eq!(exact(&campaign, &rules), None);
    let drawn = simulate(&campaign, &rules, Sampling::new(10, 1));
    for owners in drawn.owners {
        assert_eq!(owners.iter().map(|each| each.weight).sum::<f64>(), 10.0);
    }
}
