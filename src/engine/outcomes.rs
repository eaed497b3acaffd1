//! How battles end: the weights that an engine gathers, and the chances that they come to.

use std::cmp::Ordering;
use std::ops::AddAssign;

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::Chance;
use crate::rules::{Rules, Side, Stakes};

/// What is reported of a battle. All but `Capture` exclude one another and sum to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    /// The attacker takes the area.
    Capture,
    AttackerHigher,
    Tie,
    DefenderHigher,
    NoBattle,
}

/// The chance of each outcome.
pub type Outcomes = EnumMap<Outcome, Chance>;

/// Cases or runs, by how the TCVs compared and whether the area was taken.
///
/// Whole weights below 2^53 are exact in `f64`, which covers every known battle and every
/// simulation. Larger ones are only ever added, so zero still means impossible.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally([[f64; 2]; 4]);

impl Tally {
    const ENDINGS: [Outcome; 4] = [
        Outcome::AttackerHigher,
        Outcome::Tie,
        Outcome::DefenderHigher,
        Outcome::NoBattle,
    ];

    /// Adds the weights with which the attacker's TCV is higher, equal and lower.
    pub(super) fn add_fought(&mut self, stakes: Stakes, weights: [f64; 3], rules: &Rules) {
        let orders = [Ordering::Greater, Ordering::Equal, Ordering::Less];
        for ((cell, order), weight) in self.0.iter_mut().zip(orders).zip(weights) {
            cell[usize::from(stakes.captures(stakes.winner(order, rules)))] += weight;
        }
    }

    pub(super) fn add_unfought(&mut self, stakes: Stakes, weight: f64) {
        self.0[3][usize::from(stakes.captures(None))] += weight;
    }

    pub(super) fn scaled(self, factor: f64) -> Self {
        Self(self.0.map(|cell| cell.map(|weight| weight * factor)))
    }

    /// The weight of the cases that `pick` accepts by their ending and capture, and of the rest.
    pub fn split(&self, pick: impl Fn(Outcome, bool) -> bool) -> (f64, f64) {
        let mut sums = [0.0; 2];
        for (ending, cell) in Self::ENDINGS.into_iter().zip(self.0) {
            sums[usize::from(pick(ending, false))] += cell[0];
            sums[usize::from(pick(ending, true))] += cell[1];
        }
        (sums[1], sums[0])
    }

    /// The weight of an outcome, and of its opposite.
    pub fn weights(&self, outcome: Outcome) -> (f64, f64) {
        self.split(|ending, taken| {
            if outcome == Outcome::Capture {
                taken
            } else {
                ending == outcome
            }
        })
    }

    pub fn total(&self) -> f64 {
        self.split(|_, _| true).0
    }

    pub fn chance(&self, outcome: Outcome) -> Chance {
        let (hits, misses) = self.weights(outcome);
        Chance::of(hits, misses)
    }

    /// The weights with which the side does and does not end up with the area.
    pub fn successes(&self, side: Side) -> (f64, f64) {
        self.split(|_, taken| taken == (side == Side::Attacker))
    }

    pub fn success(&self, side: Side) -> Chance {
        let (hits, misses) = self.successes(side);
        Chance::of(hits, misses)
    }

    pub fn capture(&self) -> Chance {
        self.success(Side::Attacker)
    }

    pub fn outcomes(&self) -> Outcomes {
        Outcomes::from_fn(|outcome| self.chance(outcome))
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        for (sum, weight) in self
            .0
            .as_flattened_mut()
            .iter_mut()
            .zip(other.0.as_flattened())
        {
            *sum += weight;
        }
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |mut sum, part| {
            sum += part;
            sum
        })
    }
}
