//! How far the odds depend on the rulings made where the rule text is silent.

use itertools::iproduct;
use rayon::prelude::*;

use super::SIZES;
use super::proving_ground::{ProvingGround, fight};
use crate::engine::Chance;
use crate::rules::{Battle, Rules};

/// The other readings that are tried, where they differ from the rules in force and fit them.
const READINGS: [(&str, &[&str]); 4] = [
    ("outcome.ties", &["attacker", "defender"]),
    ("outcome.halves", &["up", "down", "even"]),
    ("luck.step", &["0.1", "1", "5", "10"]),
    ("luck.applied", &["summed", "last"]),
];

/// The battle that another reading moves most.
#[derive(Clone, Debug)]
pub struct Shift {
    /// The battle.
    pub battle: Battle,
    /// Capture under the rules in force.
    pub from: Chance,
    /// Capture under the other reading.
    pub to: Chance,
}

impl Shift {
    /// The change, in points.
    pub fn points(&self) -> f64 {
        self.to.points_above(self.from)
    }
}

/// Another reading of the rule text.
#[derive(Clone, Debug)]
pub struct Ruling {
    /// The house rules' key for it.
    pub key: &'static str,
    /// The value of that key.
    pub value: &'static str,
    /// Against 10, 100 and 1,000 defenders.
    pub shifts: [Shift; 3],
}

pub(super) fn of(ground: &ProvingGround<'_>) -> Vec<Ruling> {
    let in_force = ground.rules;
    let ruling = |(key, value)| {
        let other = in_force.with([(key, value)]).ok()?;
        // A step means nothing to luck whose faces are listed.
        let applies = other != *in_force && other.luck.listed == in_force.luck.listed;
        applies.then(|| Ruling {
            key,
            value,
            shifts: SIZES.map(|size| largest_shift(ground, &other, size)),
        })
    };
    let readings = READINGS
        .iter()
        .flat_map(|&(key, values)| values.iter().map(move |&value| (key, value)));
    readings
        .collect::<Vec<_>>()
        .into_par_iter()
        .filter_map(ruling)
        .collect()
}

fn largest_shift(ground: &ProvingGround<'_>, other: &Rules, defenders: u32) -> Shift {
    // An odd stride keeps large armies from all being round numbers.
    let attackers = (defenders / 2..=defenders * 2).step_by((defenders as usize / 150) | 1);
    let shifts = iproduct!([false, true], attackers).map(|(fortified, attackers)| {
        let battle = ground.plain_battle(attackers, defenders, fortified);
        let from = fight(&battle, ground.rules).capture();
        let to = fight(&battle, other).capture();
        Shift { battle, from, to }
    });
    let largest = shifts.min_by(|a, b| b.points().abs().total_cmp(&a.points().abs()));
    largest.expect("there are battles")
}
