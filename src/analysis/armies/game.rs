//! Solves the choice of armies by double oracle: solve the game between a few armies, add each
//! side's best replies among all its armies, and repeat until neither side has a better one.

use super::Fielded;
use super::choices::Choices;
use super::market::{Cap, Market};
use super::payoffs::Payoffs;
use super::shortlist::{Shortlist, Solution};
use crate::engine::Chance;
use crate::error::{Cause, Result};
use crate::rules::{BySide, Side, Span};

/// How far apart the two best replies may be in a game that counts as solved.
pub(super) const PRECISION: f64 = 1e-9;
/// Two figures from solved games that differ by no more than this are equal.
pub(super) const SAME: f64 = 4.0 * PRECISION;
/// The precision where the linear program's own rounding lets it get no closer.
const SOLVER_PRECISION: f64 = 1e-6;

/// Gives the last solution once the bounds on capture, which the best replies prove, are `enough`.
pub(super) fn solve_until(
    mut choices: BySide<&mut Choices>,
    start: BySide<Vec<Fielded>>,
    payoffs: &mut Payoffs<'_>,
    enough: impl Fn(Span<f64>) -> bool,
) -> Result<Solution> {
    let mut shortlist = Shortlist::default();
    for (side, mix) in start {
        if mix.is_empty() {
            shortlist.add(side, choices[side].armies[0], payoffs)?;
        }
        for each in mix {
            shortlist.add(side, each.army, payoffs)?;
        }
    }
    let mut least_gap = f64::INFINITY;
    loop {
        payoffs.meter.spend(shortlist.work())?;
        let solution = shortlist.solve()?;
        let replies = BySide::try_from_fn(|side| {
            choices[side].best_replies(&solution.mixes[side.enemy()], payoffs)
        })?;
        let bounds = Span {
            low: replies[Side::Defender][0].capture,
            high: replies[Side::Attacker][0].capture,
        };
        let gap = bounds.high - bounds.low;
        if gap <= PRECISION || enough(bounds) {
            return Ok(solution);
        }
        // A short list is quick to solve. Cutting it only after progress rules out going in circles.
        if gap < least_gap {
            least_gap = gap;
            shortlist.keep_only(&solution.mixes);
        }
        let mut has_grown = false;
        for (side, replies) in replies {
            for reply in replies {
                has_grown |= shortlist.add(side, reply.army, payoffs)?;
            }
        }
        match has_grown {
            true => {}
            false if gap <= SOLVER_PRECISION => return Ok(solution),
            false => return Err(Cause::Unsolved.into()),
        }
    }
}

/// A solved game, which can be asked what a side would lose with less to choose from.
pub(super) struct Game<'a> {
    pub market: Market,
    pub payoffs: Payoffs<'a>,
    choices: BySide<Choices>,
    pub solution: Solution,
}

impl<'a> Game<'a> {
    pub fn solve(market: Market, mut payoffs: Payoffs<'a>) -> Result<Self> {
        let mut choices = BySide::try_from_fn(|side| Choices::new(&market, side, Cap::NONE))?;
        let both = BySide::from_array(choices.as_mut_array().each_mut());
        let solution = solve_until(both, BySide::default(), &mut payoffs, |_| false)?;
        Ok(Self {
            market,
            payoffs,
            choices,
            solution,
        })
    }

    /// How much of its chance a side loses under a cap that the enemy knows of.
    pub fn loss(&mut self, side: Side, cap: Cap<'_>) -> Result<f64> {
        let mut start = self.solution.mixes.clone();
        start[side].retain(|each| cap.allows(&each.army));
        if start[side] == self.solution.mixes[side] {
            return Ok(0.0);
        }
        let mut capped = Choices::new(&self.market, side, cap)?;
        let mut both = BySide::from_array(self.choices.as_mut_array().each_mut());
        both[side] = &mut capped;
        let capped = solve_until(both, start, &mut self.payoffs, |_| false)?;
        let loss = success(side, self.solution.capture) - success(side, capped.capture);
        Ok(if loss > SAME { loss } else { 0.0 })
    }
}

fn success(side: Side, capture: Chance) -> f64 {
    match side {
        Side::Attacker => capture.get(),
        Side::Defender => 1.0 - capture.get(),
    }
}
