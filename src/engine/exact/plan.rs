//! The forces that differ, and which of them meet: many situations share one.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::force::Force;
use super::situations::{Situation, Situations};
use crate::rules::{BySide, Rules, Side, Span, Stakes, Strength, Weather, all};

/// All the situations of one weather in which the same two forces meet for the same stakes.
#[derive(Clone, Copy, Debug)]
pub struct Matchup {
    /// The first of them.
    pub situation: Situation,
    pub stakes: Stakes,
    /// Positions among the plan's forces.
    pub(super) forces: BySide<usize>,
    /// What each pair of the forces' cases weighs.
    pub(super) weight: f64,
    /// The weight of all those pairs.
    pub total: f64,
}

impl Matchup {
    pub fn weather(&self) -> Weather {
        self.situation.weather.value
    }
}

pub struct Plan {
    /// The likeliest first.
    pub matchups: Vec<Matchup>,
    pub(super) forces: Vec<Force>,
    /// The weight of all its cases.
    pub total: f64,
    situations_work: u64,
}

impl Plan {
    pub fn of(situations: &Situations<'_>) -> Self {
        Self::of_some(situations, situations.iter())
    }

    pub fn of_some(situations: &Situations<'_>, some: impl Iterator<Item = Situation>) -> Self {
        let rules = situations.rules;
        let mut forces = IndexSet::<Force, FxBuildHasher>::default();
        let mut matchups = IndexMap::<_, Matchup, FxBuildHasher>::default();
        for situation in some {
            let stakes = situations.stakes(situation);
            let at =
                BySide::from_fn(|side| forces.insert_full(situations.force(situation, side)).0);
            let unseen = Matchup {
                situation,
                stakes,
                forces: at,
                weight: 0.0,
                total: 0.0,
            };
            let matchup = matchups
                .entry((unseen.weather(), stakes, at))
                .or_insert(unseen);
            matchup.weight += situation.weather.weight;
        }
        let totals: Vec<f64> = forces.iter().map(|force| force.total(rules)).collect();
        let mut matchups: Vec<_> = matchups.into_values().collect();
        for matchup in &mut matchups {
            let pairs: f64 = matchup.forces.values().map(|&at| totals[at]).product();
            matchup.total = matchup.weight * pairs;
        }
        matchups.sort_by(|a, b| b.total.total_cmp(&a.total));
        Self {
            total: matchups.iter().map(|matchup| matchup.total).sum(),
            matchups,
            forces: forces.into_iter().collect(),
            situations_work: situations.work,
        }
    }

    pub(super) fn force(&self, matchup: &Matchup, side: Side) -> &Force {
        &self.forces[matchup.forces[side]]
    }

    /// The side at its weakest and at its strongest.
    pub fn strengths(&self, matchup: &Matchup, side: Side) -> Span<Strength> {
        self.force(matchup, side).strengths()
    }

    pub fn tcv_bounds(&self, matchup: &Matchup, side: Side, rules: &Rules) -> Span<u64> {
        self.force(matchup, side).tcv_bounds(rules)
    }

    /// An estimate of the steps that the battle's exact odds take, this plan included.
    pub fn work(&self, rules: &Rules) -> u64 {
        let extents: Vec<_> = self
            .forces
            .iter()
            .map(|force| force.extent(rules))
            .collect();
        let building: f64 = extents.iter().map(|extent| extent.work()).sum();
        let compared = |matchup: &Matchup| {
            all()
                .map(|side| extents[matchup.forces[side]].tcvs)
                .sum::<f64>()
        };
        let comparing: f64 = self
            .matchups
            .iter()
            .map(|matchup| 3.0 * compared(matchup))
            .sum();
        self.situations_work
            .saturating_add((building + comparing) as u64)
    }
}
