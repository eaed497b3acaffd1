//! All the armies that one side can choose from, and the best of them against a mix.

use std::iter::successors;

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

/// An army, and how it does against a mix.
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

    /// Tries every army. Gives the best, and after it more of the next best the larger the mix is,
    /// since a large mix would take many rounds to answer one army at a time.
    pub fn best_replies(
        &mut self,
        mix: &[Fielded],
        payoffs: &mut Payoffs<'_>,
    ) -> Result<Vec<Reply>> {
        let captures = self.captures_against(mix, payoffs)?;
        let next = |last: &Reply| self.best_after(Some(last), &captures);
        let replies = successors(self.best_after(None, &captures), next);
        Ok(replies.take(mix.len().div_ceil(2)).collect())
    }

    /// The best army of those that do worse than `last`. One that does the same is most likely
    /// the same army in interchangeable arms.
    fn best_after(&self, last: Option<&Reply>, captures: &[f64]) -> Option<Reply> {
        let is_left = |&place: &usize| {
            last.is_none_or(|last| match self.side {
                Side::Attacker => captures[place] < last.capture,
                Side::Defender => captures[place] > last.capture,
            })
        };
        let places = (0..captures.len()).filter(is_left);
        let by_capture = |&a: &usize, &b: &usize| captures[a].total_cmp(&captures[b]);
        let best = match self.side {
            Side::Attacker => places.max_by(by_capture),
            Side::Defender => places.min_by(by_capture),
        }?;
        Some(Reply {
            army: self.armies[best],
            capture: captures[best],
        })
    }

    /// The chance of capture with each army.
    fn captures_against(&mut self, mix: &[Fielded], payoffs: &mut Payoffs<'_>) -> Result<Vec<f64>> {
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
        Ok(means)
    }
}
