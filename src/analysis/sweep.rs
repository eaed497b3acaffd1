//! How do the odds move with these keys?

use std::borrow::Cow;

use itertools::Itertools;
use rayon::prelude::*;

use super::rule::Rule;
use crate::engine::monte_carlo::{self, Sampling};
use crate::engine::{Chance, Tally, exact};
use crate::error::{Cause, Result};
use crate::limits::Limit;
use crate::rules::{Battle, Condition, HouseRules, Rules, Situation, all};
use crate::scenario::{Axis, Draft, Key, RuleKey};

/// Every input with every combination of values. Points are numbered with the input changing
/// slowest and the last axis fastest, and are worked out only when asked for.
pub struct Sweep<'a> {
    pub inputs: &'a [Draft],
    pub axes: Vec<Axis>,
    rules: &'a Rules,
    /// The axes with the general keys first, so that a more specific one overrides them.
    order: Vec<usize>,
    strides: Vec<usize>,
    per_input: usize,
}

impl<'a> Sweep<'a> {
    pub fn new(inputs: &'a [Draft], axes: Vec<Axis>, rules: &'a Rules) -> Result<Self> {
        if let Some(key) = axes
            .iter()
            .map(|axis| axis.key.to_string())
            .duplicates()
            .next()
        {
            return Err(Cause::RepeatedKey.of(key));
        }
        let counts = axes.iter().map(|axis| axis.count() as u64);
        Limit::SweepPoints.check(counts.fold(inputs.len() as u64, u64::saturating_mul))?;
        let after = |at: usize| axes[at..].iter().map(Axis::count).product();
        let depth = |&at: &usize| axes[at].key.to_string().matches('.').count();
        let sweep = Self {
            order: (0..axes.len()).sorted_by_key(depth).collect(),
            strides: (1..=axes.len()).map(after).collect(),
            per_input: after(0),
            inputs,
            axes,
            rules,
        };
        sweep.check()?;
        Ok(sweep)
    }

    /// Refuses a sweep that lacks an army, would take too long, or could only be flat.
    fn check(&self) -> Result<()> {
        for (input, draft) in self.inputs.iter().enumerate() {
            if let Err(error) = self.case(input * self.per_input)
                && *error.cause() == Cause::MissingArmy
            {
                return Err(error.at(&draft.place));
            }
        }
        let samples = evenly(self.points(), 64);
        let sampled = samples.iter().filter_map(|&point| self.case(point).ok());
        let work = sampled
            .map(|(battle, rules)| exact::work(&battle, &rules) as f64)
            .sum::<f64>();
        Limit::SearchWork.check((work * self.points() as f64 / samples.len() as f64) as u64)?;
        for axis in &self.axes {
            let Key::Rule(key) = axis.key else { continue };
            let uses = |point| {
                self.case(point)
                    .is_ok_and(|(battle, rules)| uses(&battle, &rules, key))
            };
            let possible = |point| self.case(point).is_ok();
            let points = samples.par_iter().copied().chain(0..self.points());
            if !points.any(uses) && (0..self.points()).any(possible) {
                return Err(Cause::Unused.of(key));
            }
        }
        Ok(())
    }

    pub fn points(&self) -> usize {
        self.inputs.len() * self.per_input
    }

    pub fn input(&self, point: usize) -> &Draft {
        &self.inputs[point / self.per_input]
    }

    /// Which of an axis's values a point has.
    pub fn step(&self, point: usize, axis: usize) -> usize {
        point / self.strides[axis] % self.axes[axis].count()
    }

    /// The point with these steps, and the first value of every other axis.
    pub fn point(&self, input: usize, steps: impl IntoIterator<Item = (usize, usize)>) -> usize {
        let offset = |(axis, step): (usize, usize)| step * self.strides[axis];
        input * self.per_input + steps.into_iter().map(offset).sum::<usize>()
    }

    /// A point's battle and rules, or why it is impossible.
    fn case(&self, point: usize) -> Result<(Battle, Cow<'a, Rules>)> {
        let mut orders = self.input(point).orders;
        let mut house = Cow::Borrowed(&**self.rules);
        for &at in &self.order {
            let axis = &self.axes[at];
            axis.key
                .set(&mut orders, &mut house, &axis.value(self.step(point, at)))?;
        }
        let rules = match house {
            Cow::Borrowed(_) => Cow::Borrowed(self.rules),
            Cow::Owned(house) => Cow::Owned(HouseRules::check(house)?),
        };
        Ok((orders.battle()?, rules))
    }

    pub fn battle(&self, point: usize) -> Option<Battle> {
        self.case(point).ok().map(|case| case.0)
    }

    pub fn exact(&self, point: usize) -> Result<Tally> {
        let (battle, rules) = self.case(point)?;
        exact::tally(&battle, &rules)
    }

    pub fn capture(&self, point: usize) -> Option<Chance> {
        self.exact(point).ok().map(|tally| tally.capture())
    }

    pub fn simulate(&self, point: usize, plan: Sampling<'_>) -> Result<Tally> {
        let (battle, rules) = self.case(point)?;
        Ok(monte_carlo::tally(&battle, &rules, point as u64, plan))
    }
}

/// At most `most` of the numbers below `count`, evenly spaced, with the first and the last.
pub fn evenly(count: usize, most: usize) -> Vec<usize> {
    let stride = count.saturating_sub(1).div_ceil(most - 1).max(1);
    (0..count)
        .step_by(stride)
        .chain(count.checked_sub(1))
        .dedup()
        .collect()
}

/// Whether a rule's value can bear on a battle.
fn uses(battle: &Battle, rules: &Rules, key: RuleKey) -> bool {
    let in_some = |acts: &dyn Fn(&Situation<'_>) -> bool| battle.situations(rules).iter().any(acts);
    match key {
        RuleKey::Unit(arm, terrain, weather) => {
            battle.fields(arm)
                && terrain.is_none_or(|terrain| terrain == battle.terrain)
                && weather.is_none_or(|sky| battle.weather.possible().any(|each| each.0 == sky))
        }
        RuleKey::Superiority => {
            all().any(|side| in_some(&|each| Rule::Superiority(side).acts(each)))
        }
        RuleKey::Modifier(modifier) => all::<Condition>()
            .filter(|condition| condition.modifier() == modifier)
            .any(|condition| in_some(&|each| Rule::Condition(condition).acts(each))),
        _ => true,
    }
}
