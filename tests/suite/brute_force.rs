//! The rules written out a second time, plainly, to check the engines against.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use kta::rules::{Arm, Condition, all};
use kta::scenario::RuleKey;
use kta::{Battle, Rules};

#[derive(Default)]
pub struct Truth {
    /// Capture, attacker higher, tie, defender higher, no battle.
    pub outcomes: [f64; 5],
    /// The attacker's TCV, the defender's, and the margin.
    pub spreads: [BTreeMap<i64, f64>; 3],
}

pub fn count(battle: &Battle, rules: &Rules) -> Truth {
    let values = rules.values();
    let tenths = |key: &str| (values[key].parse::<f64>().unwrap() * 10.0).round() as i64;
    let (last, halves) = (
        values["luck.applied"] == "last",
        values["outcome.halves"].as_str(),
    );
    let tcv = |base: i64, others: i64, luck: i64| {
        let millionths = match last {
            true => base * (1000 + others).max(0) * (1000 + luck).max(0),
            false => base * (1000 + others + luck).max(0) * 1000,
        };
        let (whole, rest) = (millionths / 1_000_000, millionths % 1_000_000);
        let half_goes_up = halves == "up" || (halves == "even" && whole % 2 == 1);
        whole + i64::from(rest > 500_000 || (rest == 500_000 && half_goes_up))
    };
    let holds = |condition, key| {
        if battle.conditions[condition] {
            tenths(key)
        } else {
            0
        }
    };
    let ranges = battle.armies.values().flat_map(|army| army.0.into_values());
    let armies = ranges
        .map(|count| i64::from(count.low())..=count.high().into())
        .multi_cartesian_product()
        .collect_vec();
    let faces = rules
        .faces()
        .iter()
        .map(|face| i64::from(face.0))
        .collect_vec();

    let mut truth = Truth::default();
    for ((weather, weight), counts) in iproduct!(battle.weather.possible().collect_vec(), &armies) {
        let share = f64::from(weight) / f64::from(battle.weather.total()) / armies.len() as f64;
        let (flank, defender) = (&counts[4..8], &counts[8..]);
        let attacker = (0..4).map(|arm| counts[arm] + flank[arm]).collect_vec();
        let has_ground = |army: &[i64]| army[..3].iter().any(|&count| count > 0);
        if !has_ground(defender) || attacker == [0; 4] {
            truth.outcomes[4] += share;
            truth.outcomes[0] += if has_ground(&attacker) { share } else { 0.0 };
            continue;
        }
        let base = |own: &[i64], enemy: &[i64]| -> i64 {
            let points = all::<Arm>().enumerate().map(|(at, arm)| {
                let value = RuleKey::Unit(arm, Some(battle.terrain), Some(weather))
                    .value(rules)
                    .unwrap();
                let times = if enemy[at] == 0 {
                    tenths("modifiers.superiority") / 10
                } else {
                    1
                };
                own[at] * value.parse::<i64>().unwrap() * times
            });
            points.sum()
        };
        let attacking = (
            base(&attacker, defender),
            holds(Condition::AttackerHopeless, "modifiers.hopeless"),
        );
        let bonus = holds(Condition::Fortified, "modifiers.fortification")
            * i64::from(!has_ground(flank))
            + holds(Condition::Encircled, "modifiers.encirclement")
            + holds(Condition::Homeland, "modifiers.homeland")
            + holds(Condition::DefenderHopeless, "modifiers.hopeless");
        let (defending, share) = (base(defender, &attacker), share / faces.len().pow(2) as f64);
        let tie_wins = values["outcome.ties"] == "attacker";
        for (&attacker_luck, &defender_luck) in iproduct!(&faces, &faces) {
            let (a, d) = (
                tcv(attacking.0, attacking.1, attacker_luck),
                tcv(defending, bonus, defender_luck).max(1),
            );
            truth.outcomes[(2 - (a - d).signum()) as usize] += share;
            truth.outcomes[0] += if has_ground(&attacker) && (a > d || (a == d && tie_wins)) {
                share
            } else {
                0.0
            };
            for (spread, value) in truth.spreads.iter_mut().zip([a, d, a - d]) {
                *spread.entry(value).or_default() += share;
            }
        }
    }
    truth
}
