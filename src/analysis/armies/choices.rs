//! All the armies that one side can choose from, and the best of them against a mix.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Fielded;
use super::market::{self, Cap, Market};
use super::payoffs::Payoffs;
use crate::error::Result;
use crate::rules::{Side, Units};

/// How many chances are kept for enemy armies that may come back into the enemy's mix.
const MOST_KEPT: usize = 8_000_000;

pub(super) struct Choices {
    side: Side,
    pub armies: Vec<Units>,
    /// For an enemy army, the chance of capture with each of these.
    captures: FxHashMap<Units, Vec<f64>>,
}

/// The best that a side can do against a mix that it knows.
pub(super) struct Reply {
    pub army: Units,
    pub capture: f64,
}

impl Choices {
    pub fn new(market: &Market, side: Side, cap: Cap<'_>) -> Result<Self> {
        Ok(Self {
            side,
            armies: market::armies(market, side, cap)?,
            captures: FxHashMap::default(),
        })
    }

    /// Tries every army.
    pub fn best_reply(&mut self, mix: &[Fielded], payoffs: &mut Payoffs<'_>) -> Result<Reply> {
        if self.captures.len() * self.armies.len() > MOST_KEPT {
            self.captures
                .retain(|enemy, _| mix.iter().any(|each| each.army == *enemy));
        }
        payoffs
            .meter
            .spend((mix.len() * self.armies.len()) as f64)?;
        let mut means = vec![0.0; self.armies.len()];
        for Fielded { army: enemy, share } in mix {
            if !self.captures.contains_key(enemy) {
                let captures = payoffs.against(self.side, &self.armies, enemy)?;
                self.captures.insert(*enemy, captures);
            }
            for (mean, capture) in means.iter_mut().zip(&self.captures[enemy]) {
                *mean += share * capture;
            }
        }
        let best = match self.side {
            Side::Attacker => means.iter().copied().position_max_by(f64::total_cmp),
            Side::Defender => means.iter().copied().position_min_by(f64::total_cmp),
        };
        let best = best.expect("there is always an army, if only an empty one");
        Ok(Reply {
            army: self.armies[best],
            capture: means[best],
        })
    }
}
