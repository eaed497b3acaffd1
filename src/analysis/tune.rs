//! Which values of a key meet every scenario's `expect`?

use std::ops::Range;

use itertools::Itertools;

use super::balance::miss;
use super::sweep::{Layout, Step, Sweep};
use crate::engine::Chance;
use crate::error::{Cause, Result};
use crate::rules::Rules;
use crate::scenario::{Bounds, Draft, Scenario};

/// One scenario at one value.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub scenario: usize,
    pub value: usize,
    pub bounds: Bounds,
    /// Nothing where the value makes the battle impossible.
    pub capture: Option<Chance>,
}

impl Reading {
    /// By how many points it misses the bounds; nothing if it meets them.
    pub fn miss(&self) -> Option<f64> {
        self.capture
            .map_or(Some(f64::INFINITY), |capture| miss(capture, self.bounds))
    }
}

/// Whether each value meets each scenario. Values and scenarios are named by their position.
pub struct Verdicts {
    scenarios: usize,
    /// By value, and then by scenario.
    met: Vec<bool>,
}

impl Verdicts {
    fn by_value(&self) -> impl Iterator<Item = &[bool]> + Clone {
        self.met.chunks(self.scenarios)
    }

    /// The values that meet one scenario.
    pub fn meeting(&self, scenario: usize) -> impl Iterator<Item = usize> + Clone {
        self.by_value().positions(move |met| met[scenario])
    }

    /// The values that meet them all.
    pub fn meeting_all(&self) -> impl Iterator<Item = usize> + Clone {
        self.by_value().positions(|met| !met.contains(&false))
    }

    pub fn is_ever_met(&self, scenario: usize) -> bool {
        self.meeting(scenario).next().is_some()
    }

    /// The scenarios that no value meets, and then any conflict among the rest.
    fn conflicting(&self) -> Vec<usize> {
        let (rest, never_met): (Vec<_>, _) =
            (0..self.scenarios).partition(|&each| self.is_ever_met(each));
        [never_met, self.conflict_among(&rest)].concat()
    }

    /// A set that no value meets together, though one does if any of them is left out.
    fn conflict_among(&self, scenarios: &[usize]) -> Vec<usize> {
        let count_failures =
            |met: &[bool]| scenarios.iter().filter(|&&each| !met[each]).count() as u32;
        let mut failures = self.by_value().map(count_failures).collect_vec();
        let mut needed = Vec::new();
        if failures.contains(&0) {
            return needed;
        }
        // Scenarios are left out one by one, unless that would let some value meet all the rest.
        for &scenario in scenarios {
            let failing = || self.by_value().positions(|met| !met[scenario]);
            if failing().any(|value| failures[value] == 1) {
                needed.push(scenario);
            } else {
                failing().for_each(|value| failures[value] -= 1);
            }
        }
        needed
    }
}

/// How far one value is from meeting every scenario. The worst miss counts first.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
struct Shortfall {
    worst: f64,
    total: f64,
}

/// Which values of one key meet the bounds that scenarios expect.
pub struct Tuning<'a> {
    pub(crate) sweep: Sweep<'a>,
    bounds: Vec<Bounds>,
    pub(crate) findings: Findings,
}

/// What a tuning comes to.
pub struct Findings {
    pub verdicts: Verdicts,
    /// How many inputs had no `expect`.
    pub ignored: usize,
    /// The middle of the values that meet every scenario, or else the one that comes nearest.
    pub chosen: usize,
    /// Each scenario at that value.
    pub at_chosen: Vec<Reading>,
    /// Why no value meets every scenario; empty if one does.
    pub conflicting: Vec<usize>,
}

impl<'a> Tuning<'a> {
    /// `vary` is written as for `--vary`. Scenarios without bounds are left out.
    pub fn of(scenarios: &[Scenario], vary: &str, rules: &'a Rules) -> Result<Self> {
        let drafts = scenarios
            .iter()
            .map(|scenario| scenario.to_draft(&rules.terms));
        Self::new(drafts.collect::<Result<_>>()?, vary, rules)
    }

    pub(crate) fn new(mut inputs: Vec<Draft>, vary: &str, rules: &'a Rules) -> Result<Self> {
        let ignored = inputs
            .extract_if(.., |input| input.labels.expect.is_none())
            .count();
        let bounds = inputs
            .iter()
            .filter_map(|input| input.labels.expect)
            .collect_vec();
        if bounds.is_empty() {
            return Err(Cause::NoExpectations.into());
        }
        let sweep = Sweep::new(inputs, &[vary], rules)?;
        let Judgement { verdicts, nearest } = judge(&sweep, &bounds)?;
        let meeting = verdicts.meeting_all();
        let middle = meeting.clone().nth(meeting.count() / 2);
        let conflicting = verdicts.conflicting();
        let chosen = middle.unwrap_or(nearest);
        let scenarios = (0..bounds.len()).collect_vec();
        let at_chosen = sweep.for_each(&scenarios, |&scenario| {
            reading(&sweep, &bounds, scenario, chosen)
        })?;
        Ok(Self {
            sweep,
            bounds,
            findings: Findings {
                verdicts,
                ignored,
                chosen,
                at_chosen,
                conflicting,
            },
        })
    }

    /// The values that meet every scenario, as the key takes them.
    pub fn meeting_all(&self) -> impl Iterator<Item = String> {
        let axis = &self.layout().axes[0];
        self.findings
            .verdicts
            .meeting_all()
            .map(|value| axis.value(value).into())
    }

    /// The middle one of those, or else the value whose worst miss is smallest.
    pub fn chosen(&self) -> String {
        self.layout().axes[0].value(self.findings.chosen).into()
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.sweep.layout
    }

    /// Readings are numbered by value, and then by scenario. They are not kept, as there may be
    /// millions.
    pub(crate) fn reading(&self, number: usize) -> Result<Reading> {
        let scenarios = self.bounds.len();
        reading(
            &self.sweep,
            &self.bounds,
            number % scenarios,
            number / scenarios,
        )
    }
}

fn reading(sweep: &Sweep<'_>, bounds: &[Bounds], scenario: usize, value: usize) -> Result<Reading> {
    let capture = sweep.capture(sweep.layout.point(scenario, [Step { axis: 0, value }]))?;
    Ok(Reading {
        scenario,
        value,
        bounds: bounds[scenario],
        capture,
    })
}

struct Judgement {
    verdicts: Verdicts,
    /// The value that comes nearest to meeting every scenario.
    nearest: usize,
}

/// Reads every scenario at every value.
fn judge(sweep: &Sweep<'_>, bounds: &[Bounds]) -> Result<Judgement> {
    let scenarios = bounds.len();
    let read = |numbers: Range<usize>| {
        let readings =
            numbers.map(|number| reading(sweep, bounds, number % scenarios, number / scenarios));
        readings.collect::<Vec<_>>()
    };
    let mut met = Vec::new();
    let mut ever_possible = vec![false; scenarios];
    let mut shortfall = Shortfall::default();
    let mut least_shortfall = None;
    let mut nearest = 0;
    for reading in sweep.in_parts(sweep.layout.points(), read).flatten() {
        let reading = reading?;
        let miss = reading.miss();
        met.push(miss.is_none());
        ever_possible[reading.scenario] |= reading.capture.is_some();
        if let Some(points) = miss {
            shortfall.worst = shortfall.worst.max(points);
            shortfall.total += points;
        }
        let is_last_of_value = reading.scenario + 1 == scenarios;
        if is_last_of_value {
            if least_shortfall.is_none_or(|least| shortfall < least) {
                least_shortfall = Some(shortfall);
                nearest = reading.value;
            }
            shortfall = Shortfall::default();
        }
    }
    // A scenario that no value makes possible is a fault in its file, not a conflict.
    if let Some(scenario) = ever_possible.iter().position(|&possible| !possible) {
        let first = sweep.point(sweep.layout.point(scenario, []), None)?;
        if let Err(impossible) = first.exact {
            return Err(impossible.at(&sweep.layout.inputs[scenario].place));
        }
    }
    Ok(Judgement {
        verdicts: Verdicts { scenarios, met },
        nearest,
    })
}
