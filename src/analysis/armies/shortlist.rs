//! The game between a few armies of each side, solved as a linear program.

use itertools::{Itertools, iproduct};
use microlp::{ComparisonOp, OptimizationDirection, Problem};

use super::Fielded;
use super::payoffs::Payoffs;
use crate::engine::Chance;
use crate::error::{Cause, Result};
use crate::rules::{BySide, Side, Units};

/// A smaller share than this is the solver's rounding noise.
const LEAST_SHARE: f64 = 1e-10;

#[derive(Default)]
pub(super) struct Shortlist {
    armies: BySide<Vec<Units>>,
    /// A row for each attacking army, and a column for each defending one.
    captures: Vec<Vec<f64>>,
}

/// Each side's best mix, and what they come to.
#[derive(Clone, Default)]
pub(super) struct Solution {
    pub capture: Chance,
    pub mixes: BySide<Vec<Fielded>>,
}

impl Shortlist {
    /// Returns whether the army is new.
    pub fn add(&mut self, side: Side, army: Units, payoffs: &mut Payoffs<'_>) -> Result<bool> {
        if self.armies[side].contains(&army) {
            return Ok(false);
        }
        let captures = payoffs.against(side.enemy(), &self.armies[side.enemy()], &army)?;
        match side {
            Side::Attacker => self.captures.push(captures),
            Side::Defender => {
                for (row, capture) in self.captures.iter_mut().zip(captures) {
                    row.push(capture);
                }
            }
        }
        self.armies[side].push(army);
        Ok(true)
    }

    /// Drops the armies that are in neither mix.
    pub fn keep_only(&mut self, mixes: &BySide<Vec<Fielded>>) {
        let kept = BySide::from_fn(|side| {
            let is_fielded = |army: &Units| mixes[side].iter().any(|each| each.army == *army);
            self.armies[side].iter().positions(is_fielded).collect_vec()
        });
        let shortened = |&row: &usize| pick(&self.captures[row], &kept[Side::Defender]);
        self.captures = kept[Side::Attacker].iter().map(shortened).collect();
        self.armies = BySide::from_fn(|side| pick(&self.armies[side], &kept[side]));
    }

    /// An estimate of the steps that solving takes.
    pub fn work(&self) -> f64 {
        let armies: usize = self.armies.values().map(Vec::len).sum();
        10.0 * (armies as f64).powi(3)
    }

    /// Each side must have an army.
    pub fn solve(&self) -> Result<Solution> {
        let shares = self.best_shares()?;
        let (mut hits, mut misses) = (0.0, 0.0);
        let rows = self.captures.iter().zip(&shares[Side::Attacker]);
        let columns = shares[Side::Defender].iter().enumerate();
        for ((row, attacker), (column, defender)) in iproduct!(rows, columns) {
            hits += attacker * defender * row[column];
            misses += attacker * defender * (1.0 - row[column]);
        }
        Ok(Solution {
            capture: Chance::of(hits, misses),
            mixes: shares.map(|side, shares| self.mix(side, shares)),
        })
    }

    /// The shares with which each side holds the enemy's best army to the least success.
    ///
    /// This is the textbook program for a matrix game: the largest sum of the defender's weights
    /// with which no attacking army scores over 1. A score is the chance of capture plus 1, which
    /// keeps the sum bounded. The attacker's weights are the dual values of the same program.
    fn best_shares(&self) -> Result<BySide<Vec<f64>>> {
        let mut problem = Problem::new(OptimizationDirection::Maximize);
        let weights = (0..self.armies[Side::Defender].len())
            .map(|_| problem.add_var(1.0, (0.0, f64::INFINITY)))
            .collect_vec();
        for row in &self.captures {
            let scores = row.iter().map(|capture| 1.0 + capture);
            problem.add_constraint(weights.iter().copied().zip(scores), ComparisonOp::Le, 1.0);
        }
        let outcome = problem.solve().map_err(|_| Cause::Unsolved)?;
        let solution = outcome.solution().ok_or(Cause::Unsolved)?;
        let attacker = solution.duals().ok_or(Cause::Unsolved)?;
        let defender = weights.iter().map(|&weight| solution[weight]).collect_vec();
        Ok(BySide::from_array([shares(attacker), shares(&defender)]))
    }

    /// The most used army first.
    fn mix(&self, side: Side, shares: Vec<f64>) -> Vec<Fielded> {
        let armies = self.armies[side].iter().zip(shares);
        armies
            .map(|(&army, share)| Fielded { army, share })
            .filter(|each| each.share > 0.0)
            .sorted_by(|a, b| b.share.total_cmp(&a.share))
            .collect()
    }
}

fn pick<T: Copy>(items: &[T], places: &[usize]) -> Vec<T> {
    places.iter().map(|&place| items[place]).collect()
}

/// The weights as fractions of their sum.
fn shares(weights: &[f64]) -> Vec<f64> {
    let without_noise = |&weight: &f64| if weight < LEAST_SHARE { 0.0 } else { weight };
    let weights = weights.iter().map(without_noise);
    let total: f64 = weights.clone().sum();
    weights.map(|weight| weight / total).collect()
}
