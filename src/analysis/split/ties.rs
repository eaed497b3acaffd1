//! Picks one of the divisions that have the best score.
//!
//! It goes front by front, and follows only the choices with which that score can still be made.
//! Of the ways to have the same units left, it keeps the one whose weakest fronts are best.

use std::cmp::Reverse;

use indexmap::IndexMap;
use itertools::chain;
use rustc_hash::FxBuildHasher;

use super::choices::Choice;
use super::portions::{Portions, fits};
use super::scores::{self, Scores};
use super::scoring::Scoring;
use crate::engine::Meter;
use crate::error::Result;
use crate::rules::Units;

/// Totals that differ by less than this part of the best are equal.
pub const NOISE: f64 = 1e-12;
/// The steps of trying one choice.
const CHOICE_WORK: f64 = 8.0;

/// The choices made for the first few fronts.
struct Partial {
    /// The portion of each.
    sent: Vec<usize>,
    /// Their ranks, lowest first. So the greater of two lists has the better weakest front, or
    /// else the better next-weakest.
    ranks: Vec<u32>,
    /// Of all of them together.
    score: f64,
}

impl Partial {
    fn ranks_with(&self, choice: &Choice) -> impl Iterator<Item = u32> {
        let weaker = self.ranks.partition_point(|&rank| rank < choice.rank);
        let (weaker, stronger) = self.ranks.split_at(weaker);
        let (weaker, stronger) = (weaker.iter().copied(), stronger.iter().copied());
        chain!(weaker, [choice.rank], stronger)
    }

    fn with(&self, choice: &Choice, scoring: Scoring) -> Self {
        Self {
            sent: [&self.sent[..], &[choice.portion]].concat(),
            ranks: self.ranks_with(choice).collect(),
            score: scoring.combine(self.score, choice.score),
        }
    }
}

/// By the portion that they leave.
type Partials = IndexMap<usize, Partial, FxBuildHasher>;

pub struct Ties<'a> {
    pub portions: &'a Portions,
    pub scoring: Scoring,
    /// For each front, the scores of all the fronts after it.
    pub later: &'a [Scores],
    pub meter: &'a Meter,
}

impl Ties<'_> {
    /// The units for each front.
    pub fn settle(&self, fronts: Vec<Vec<Choice>>) -> Result<Vec<Units>> {
        let best = scores::best(&fronts, self.later, self.portions, self.scoring);
        let start = Partial {
            sent: Vec::new(),
            ranks: Vec::new(),
            score: self.scoring.of_no_fronts(),
        };
        let mut partials = Partials::from_iter([(self.portions.whole(), start)]);
        for (front, mut choices) in fronts.into_iter().enumerate() {
            choices.sort_by(|a, b| b.score.total_cmp(&a.score));
            partials = self.extend(&partials, front, &choices, best)?;
        }
        let units_left = |left: usize| self.portions.units(left).total();
        let all = partials.iter();
        let chosen =
            all.min_by_key(|&(&left, partial)| Reverse((&partial.ranks, units_left(left))));
        let (_, chosen) = chosen.expect("some division has the best score");
        let sent = chosen.sent.iter();
        Ok(sent.map(|&portion| self.portions.units(portion)).collect())
    }

    /// The best score after a choice, if the later fronts get this portion. A total leaves out the
    /// earlier fronts, so that their rounding cannot put the best out of reach.
    fn score(&self, earlier: &Partial, choice: &Choice, portion: usize) -> f64 {
        let later = self.later[earlier.sent.len()][portion];
        let from_here = self.scoring.combine(choice.score, later);
        match self.scoring {
            Scoring::Total => from_here,
            _ => self.scoring.combine(earlier.score, from_here),
        }
    }

    /// What that score must be, at a front to which this portion is left.
    fn needed(&self, front: usize, left: usize, best: f64) -> f64 {
        match (self.scoring, front) {
            (Scoring::Total, 0) => best - NOISE * best,
            (Scoring::Total, _) => self.later[front - 1][left] - NOISE * best,
            _ => best,
        }
    }

    /// Adds one front, whose `choices` have the best first.
    fn extend(
        &self,
        partials: &Partials,
        front: usize,
        choices: &[Choice],
        best: f64,
    ) -> Result<Partials> {
        let mut smallest_first = choices.to_vec();
        smallest_first.sort_by_key(|choice| choice.units.total());
        // A choice must be both strong enough and small enough, so the shorter list will do.
        let promising = |left: usize, partial: &Partial| {
            let needed = self.needed(front, left, best);
            let strong = choices.partition_point(|each| self.score(partial, each, left) >= needed);
            let most = self.portions.units(left).total();
            let small = smallest_first.partition_point(|each| each.units.total() <= most);
            if strong <= small {
                &choices[..strong]
            } else {
                &smallest_first[..small]
            }
        };
        let tries = partials.iter();
        let tries = tries.map(|(&left, partial)| promising(left, partial).len() as f64);
        self.meter.spend(tries.sum::<f64>() * CHOICE_WORK)?;

        let mut extended = Partials::default();
        for (&left, partial) in partials {
            let (units, needed) = (self.portions.units(left), self.needed(front, left, best));
            let affordable = promising(left, partial).iter();
            for choice in affordable.filter(|choice| fits(&choice.units, &units)) {
                let rest = left - choice.portion;
                let beats =
                    |kept: &Partial| partial.ranks_with(choice).gt(kept.ranks.iter().copied());
                if self.score(partial, choice, rest) >= needed
                    && extended.get(&rest).is_none_or(beats)
                {
                    extended.insert(rest, partial.with(choice, self.scoring));
                }
            }
        }
        Ok(extended)
    }
}
