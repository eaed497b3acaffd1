//! How far the odds depend on the rulings made where the rule text is silent.

use itertools::iproduct;
use rayon::prelude::*;

use super::SIZES;
use super::proving_ground::{ProvingGround, fight};
use crate::engine::Chance;
use crate::rules::{Battle, Rules};
use crate::scenario::RuleKey;

/// The other readings that are tried, where they differ from the rules in force and fit them.
const READINGS: [(RuleKey, &[&str]); 4] = [
    (RuleKey::Ties, &["attacker", "defender"]),
    (RuleKey::Halves, &["up", "down", "even"]),
    (RuleKey::LuckStep, &["0.1", "1", "5", "10"]),
    (RuleKey::LuckOrder, &["summed", "last"]),
];

/// The battle that another reading moves most.
#[derive(Clone, Debug)]
pub struct Shift {
    pub battle: Battle,
    pub from: Chance,
    pub to: Chance,
}

impl Shift {
    pub fn points(&self) -> f64 {
        self.to.points_above(self.from)
    }
}

#[derive(Clone, Debug)]
pub struct Ruling {
    pub key: RuleKey,
    pub value: &'static str,
    /// For each of the `SIZES`.
    pub shifts: [Shift; 3],
}

pub(super) fn of(ground: &ProvingGround<'_>) -> Vec<Ruling> {
    let in_force = ground.rules;
    let readings = READINGS
        .iter()
        .flat_map(|(key, values)| values.iter().map(|&value| (*key, value)));
    let others: Vec<_> = readings
        .filter(|(key, value)| key.value(in_force).is_some_and(|now| now != *value))
        .filter_map(|(key, value)| {
            Some((
                key,
                value,
                in_force.with([(&*key.to_string(), value)]).ok()?,
            ))
        })
        .collect();
    let ruling = |(key, value, rules): (_, _, Rules)| Ruling {
        key,
        value,
        shifts: SIZES.map(|size| largest_shift(ground, &rules, size)),
    };
    others.into_par_iter().map(ruling).collect()
}

fn largest_shift(ground: &ProvingGround<'_>, other: &Rules, defenders: u32) -> Shift {
    // An odd stride keeps large armies from all being round numbers.
    let attackers = (defenders / 2..=defenders * 2).step_by((defenders as usize / 150) | 1);
    let shifts = iproduct!([false, true], attackers).map(|(fortified, attackers)| {
        let battle = ground.plain_battle(attackers, defenders, fortified);
        let [from, to] = [ground.rules, other].map(|rules| fight(&battle, rules).capture());
        Shift { battle, from, to }
    });
    shifts
        .min_by(|a, b| b.points().abs().total_cmp(&a.points().abs()))
        .expect("there are battles")
}
