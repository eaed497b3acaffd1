//! How do the odds move with these keys?

mod layout;
mod samples;

use std::borrow::Cow;
use std::ops::Range;

use rayon::prelude::*;

pub use layout::{Layout, Step};
pub use samples::{Captures, Line, Picture, Summary};

use super::rule::Rule;
use crate::engine::monte_carlo::{self, Sampling};
use crate::engine::{Chance, HEAVY_WORK, Outcome, Outcomes, Tally, exact};
use crate::error::{Cause, Error, Result};
use crate::limits::Limit;
use crate::rules::{Battle, Group, Rules, Side, all};
use crate::scenario::{Axes, Axis, Draft, Key, RuleKey, Scenario};

/// How many points stand for them all, when the work is estimated.
const PROBES: usize = 64;
/// How many parts are worked out in parallel, and held in memory, at a time.
const PARTS_IN_WAVE: usize = 64;
/// A sweep is cut into at least this many parts if it can be, so that every thread has work.
const LEAST_PARTS: usize = 256;
/// The most points in one part.
const LARGEST_PART: usize = 1024;

/// Battles with keys varied. A point is worked out only when it is asked for.
pub struct Sweep<'a> {
    pub(crate) layout: Layout,
    rules: &'a Rules,
    /// Whether its points must take turns, so that memory holds only one.
    heavy: bool,
}

/// A point that has been worked out.
pub struct Point {
    /// Its place in the sweep, in which the input changes slowest and the last key fastest.
    pub number: usize,
    /// How its battle ends, or why that battle is impossible.
    pub exact: std::result::Result<Outcomes, Error>,
    pub(crate) simulated: Option<Tally>,
}

impl<'a> Sweep<'a> {
    /// Each of `vary` is written as for `--vary`, such as `attacker.infantry=20..60`.
    /// Refuses a sweep that would take too long, or could only be flat.
    pub fn of(scenarios: &[Scenario], vary: &[&str], rules: &'a Rules) -> Result<Self> {
        let drafts = scenarios
            .iter()
            .map(|scenario| scenario.to_draft(&rules.terms));
        Self::new(drafts.collect::<Result<_>>()?, vary, rules)
    }

    /// The same for inputs in which the keys that are varied may be missing.
    pub(crate) fn new(
        inputs: Vec<Draft>,
        vary: &[impl AsRef<str>],
        rules: &'a Rules,
    ) -> Result<Self> {
        let axes = vary
            .iter()
            .map(|text| Axis::parse(text.as_ref(), &rules.terms));
        let layout = Layout::new(inputs, Axes::new(axes.collect::<Result<_>>()?)?)?;
        let mut sweep = Self {
            layout,
            rules,
            heavy: false,
        };
        sweep.check_armies()?;
        sweep.heavy = sweep.check_work()? > HEAVY_WORK;
        sweep.check_rules_are_used()?;
        Ok(sweep)
    }

    fn check_armies(&self) -> Result<()> {
        for (input, draft) in self.layout.inputs.iter().enumerate() {
            if let Err(error) = self.case(self.layout.point(input, []))
                && *error.cause() == Cause::MissingArmy
            {
                return Err(error.at(&draft.place));
            }
        }
        Ok(())
    }

    /// Returns the most work that a probed point takes.
    fn check_work(&self) -> Result<u64> {
        let probes = layout::evenly(self.len(), PROBES);
        let (mut total, mut most) = (0, 0);
        for &point in &probes {
            let Ok((battle, rules)) = self.case(point) else {
                continue;
            };
            let work = exact::work_within(&battle, &rules, Limit::ExactWork)
                .map_err(|error| self.placed(error, point))?;
            total += work;
            most = most.max(work);
            // The mean only grows from here, so a sweep that is too long is refused early.
            let mean = total / probes.len() as u64;
            Limit::SearchWork.check(mean.saturating_mul(self.len() as u64))?;
        }
        Ok(most)
    }

    /// Refuses to vary a rule that bears on no point.
    fn check_rules_are_used(&self) -> Result<()> {
        for axis in self.layout.axes.iter() {
            let Key::Rule(key) = axis.key else { continue };
            let is_used = |point| {
                self.case(point)
                    .is_ok_and(|(battle, rules)| uses(&battle, &rules, key))
            };
            let is_possible = |point| self.case(point).is_ok();
            // A probe usually settles it, and spares a look at every point.
            let used = layout::evenly(self.len(), PROBES).into_iter().any(is_used)
                || (0..self.len()).into_par_iter().any(is_used);
            if !used && (0..self.len()).any(is_possible) {
                let is_price = matches!(key, RuleKey::Price(_) | RuleKey::Budget);
                return Err(Cause::Unused.of(if is_price { "prices" } else { &axis.name }));
            }
        }
        Ok(())
    }

    fn len(&self) -> usize {
        self.layout.points()
    }

    fn placed(&self, error: Error, point: usize) -> Error {
        error
            .of(self.layout.describe(point))
            .at(&self.layout.input(point).place)
    }

    /// A point's battle and rules, or why it is impossible.
    fn case(&self, point: usize) -> Result<(Battle, Cow<'a, Rules>)> {
        let layout = &self.layout;
        layout
            .axes
            .point(&layout.input(point).orders, self.rules, |axis| {
                layout.value(point, axis)
            })
    }

    /// An impossible battle is a point like any other. One that is too large to count is an error.
    pub(crate) fn point(&self, number: usize, sampling: Option<Sampling<'_>>) -> Result<Point> {
        let (battle, rules) = match self.case(number) {
            Ok(case) => case,
            Err(error) if error.is_past_limit() => {
                return Err(self.placed(error, number));
            }
            Err(impossible) => {
                return Ok(Point {
                    number,
                    exact: Err(impossible),
                    simulated: None,
                });
            }
        };
        let exact = exact::tally(&battle, &rules).map_err(|error| self.placed(error, number))?;
        let simulated =
            sampling.map(|sampling| monte_carlo::tally(&battle, &rules, number as u64, sampling));
        Ok(Point {
            number,
            exact: Ok(exact.outcomes()),
            simulated,
        })
    }

    /// Nothing where the battle is impossible.
    pub(crate) fn capture(&self, number: usize) -> Result<Option<Chance>> {
        Ok(self.point(number, None)?.capture())
    }

    /// The value of each varied key at a point, as the key takes it, in the order of `vary`.
    pub fn values(&self, point: &Point) -> Vec<String> {
        let axes = self.layout.axes.iter().enumerate();
        axes.map(|(at, axis)| axis.value(self.layout.value(point.number, at)).into())
            .collect()
    }

    /// Every point, in order.
    pub fn points(&self) -> impl Iterator<Item = Result<Point>> {
        let part = |numbers: Range<usize>| {
            numbers
                .map(|number| self.point(number, None))
                .collect::<Vec<_>>()
        };
        self.in_parts(self.len(), part).flatten()
    }

    /// Divides the numbers below `count` into parts, and gives what `work` makes of each, in
    /// order. A wave of parts is worked out in parallel when its first is wanted.
    pub(crate) fn in_parts<T: Send>(
        &self,
        count: usize,
        work: impl Fn(Range<usize>) -> T + Sync,
    ) -> impl Iterator<Item = T> {
        let (parts, size) = if self.heavy {
            (1, 1)
        } else {
            (PARTS_IN_WAVE, (count / LEAST_PARTS).clamp(1, LARGEST_PART))
        };
        (0..count).step_by(parts * size).flat_map(move |first| {
            let starts = (first..count.min(first + parts * size))
                .into_par_iter()
                .step_by(size);
            starts
                .map(|start| work(start..count.min(start + size)))
                .collect::<Vec<_>>()
        })
    }

    /// What `work` makes of each item, in parallel where memory allows.
    pub(crate) fn for_each<I: Sync, T: Send>(
        &self,
        items: &[I],
        work: impl Fn(&I) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let part = |some: Range<usize>| items[some].iter().map(&work).collect::<Vec<_>>();
        self.in_parts(items.len(), part).flatten().collect()
    }
}

impl Point {
    /// Nothing where the battle is impossible.
    pub fn capture(&self) -> Option<Chance> {
        self.exact
            .as_ref()
            .ok()
            .map(|outcomes| outcomes[Outcome::Capture])
    }
}

/// Whether a rule's value can bear on a battle.
fn uses(battle: &Battle, rules: &Rules, key: RuleKey) -> bool {
    let terms = &rules.terms;
    let has = |side: Side, arm| battle.bounds(side, arm).high > 0;
    match key {
        RuleKey::Unit(arm, scope) => {
            let has_arm =
                all().any(|side| scope.side.is_none_or(|only| only == side) && has(side, arm));
            let in_terrain = scope
                .terrain
                .is_none_or(|only| only == battle.terrain || only == terms[battle.terrain].like);
            let in_weather = scope.weather.is_none_or(|only| {
                battle
                    .weather
                    .possible()
                    .any(|(weather, _)| weather == only)
            });
            has_arm && in_terrain && in_weather
        }
        RuleKey::Superiority => all().any(|side| Rule::Superiority(side).acts(battle, rules)),
        RuleKey::SuperiorityRatio | RuleKey::SuperiorityCounts => {
            rules.superiority.ratio.is_some()
                && terms.arms().any(|arm| all().all(|side| has(side, arm)))
        }
        RuleKey::Modifier(first) => {
            let mut sharing = terms
                .conditions()
                .filter(|&each| terms[each].modifier == terms[first].modifier);
            sharing.any(|condition| Rule::Condition(condition).acts(battle, rules))
        }
        RuleKey::FlankEffect | RuleKey::FlankShare => {
            battle.is_flankable(terms) && battle.ground_units(Group::Flank, terms).high > 0
        }
        RuleKey::Price(_) | RuleKey::Budget => false,
        _ => true,
    }
}
