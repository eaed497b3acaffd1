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

    /// An estimate of the steps that solving takes.
    pub fn work(&self) -> f64 {
        let armies: usize = self.armies.values().map(Vec::len).sum();
        10.0 * (armies as f64).powi(3)
    }

    /// Each side must have an army.
    pub fn solve(&self) -> Result<Solution> {
        let shares = BySide::try_from_fn(|side| self.best_shares(side))?;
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

    /// The chance that a side ends up with the area, by the places of its army and the enemy's.
    fn success(&self, side: Side, own: usize, enemy: usize) -> f64 {
        match side {
            Side::Attacker => self.captures[own][enemy],
            Side::Defender => 1.0 - self.captures[enemy][own],
        }
    }

    /// The shares that hold the enemy's best army to the least success.
    ///
    /// This is the textbook program for a matrix game: the largest sum of weights with which no
    /// enemy army scores over 1. A score is the chance of success plus 1, which keeps it bounded.
    fn best_shares(&self, side: Side) -> Result<Vec<f64>> {
        let mut problem = Problem::new(OptimizationDirection::Maximize);
        let weights = (0..self.armies[side].len())
            .map(|_| problem.add_var(1.0, (0.0, f64::INFINITY)))
            .collect_vec();
        for enemy in 0..self.armies[side.enemy()].len() {
            let score = |own| 1.0 + self.success(side.enemy(), enemy, own);
            let scores = weights.iter().copied().zip((0..).map(score));
            problem.add_constraint(scores, ComparisonOp::Le, 1.0);
        }
        let outcome = problem.solve().map_err(|_| Cause::Unsolved)?;
        let solution = outcome.solution().ok_or(Cause::Unsolved)?;
        let weights = weights
            .iter()
            .map(|&weight| solution[weight])
            .map(|weight| if weight < LEAST_SHARE { 0.0 } else { weight })
            .collect_vec();
        let total: f64 = weights.iter().sum();
        Ok(weights.iter().map(|weight| weight / total).collect())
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
