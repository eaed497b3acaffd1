//! How battles end: the weights that an engine gathers, and the chances that they come to.

use std::cmp::Ordering;
use std::ops::AddAssign;

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Chance, Comparison, Split};
use crate::rules::{Rules, Side, Stakes};

/// What is reported of a battle. All but `Capture` exclude one another and sum to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    /// The attacker takes the area.
    Capture,
    /// The attacker has the higher TCV.
    AttackerHigher,
    /// The TCVs are equal.
    Tie,
    /// The defender has the higher TCV.
    DefenderHigher,
    /// There are no attackers, or no ground defenders.
    NoBattle,
}

/// The chance of each outcome.
pub type Outcomes = EnumMap<Outcome, Chance>;

/// The outcomes that exclude one another.
const ENDINGS: [Outcome; 4] = [
    Outcome::AttackerHigher,
    Outcome::Tie,
    Outcome::DefenderHigher,
    Outcome::NoBattle,
];

/// Cases or runs by how they ended. In each of the `ENDINGS`, the hits take the area.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally([Split; ENDINGS.len()]);

impl Tally {
    #[inline]
    fn add(&mut self, ending: Outcome, taken: bool, weight: f64) {
        // `Capture`, which is no ending, comes first among the outcomes.
        let captures = &mut self.0[ending as usize - 1];
        if taken {
            captures.hits += weight;
        } else {
            captures.misses += weight;
        }
    }

    #[inline]
    pub(super) fn add_fought(&mut self, stakes: Stakes, tcvs: Comparison, rules: &Rules) {
        let taken = |attacker: Ordering| stakes.captures(stakes.winner(attacker, rules));
        self.add(
            Outcome::AttackerHigher,
            taken(Ordering::Greater),
            tcvs.higher,
        );
        self.add(Outcome::Tie, taken(Ordering::Equal), tcvs.equal);
        self.add(Outcome::DefenderHigher, taken(Ordering::Less), tcvs.lower);
    }

    pub(super) fn add_unfought(&mut self, stakes: Stakes, weight: f64) {
        self.add(Outcome::NoBattle, stakes.captures(None), weight);
    }

    pub(super) fn scaled(self, factor: f64) -> Self {
        Self(self.0.map(|captures| captures.scaled(factor)))
    }

    /// The weight of an outcome, and of its opposite.
    pub fn split(&self, outcome: Outcome) -> Split {
        let mut split = Split::default();
        for (ending, captures) in ENDINGS.into_iter().zip(self.0) {
            if outcome == Outcome::Capture {
                split += captures;
            } else if outcome == ending {
                split.hits += captures.total();
            } else {
                split.misses += captures.total();
            }
        }
        split
    }

    pub fn total(&self) -> f64 {
        self.split(Outcome::Capture).total()
    }

    pub fn chance(&self, outcome: Outcome) -> Chance {
        self.split(outcome).chance()
    }

    /// The chance that the side ends up with the area.
    pub fn success(&self, side: Side) -> Chance {
        match side {
            Side::Attacker => self.capture(),
            Side::Defender => self.split(Outcome::Capture).opposite().chance(),
        }
    }

    pub fn capture(&self) -> Chance {
        self.chance(Outcome::Capture)
    }

    pub fn outcomes(&self) -> Outcomes {
        Outcomes::from_fn(|outcome| self.chance(outcome))
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        for (sum, more) in self.0.iter_mut().zip(other.0) {
            *sum += more;
        }
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut sum = Self::default();
        parts.for_each(|part| sum += part);
        sum
    }
}
