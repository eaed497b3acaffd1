//! Is the game still balanced? Verdicts use exact odds only, so they cannot flake.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use crate::engine::Chance;
use crate::error::{Cause, Place, Result};
use crate::rules::Rules;
use crate::scenario::{Bounds, RuleChange, RuleValues, Scenario, clean};

/// The version of `balance.json` that is written, and the newest that is read.
pub const FORMAT: u64 = 1;

/// By how many points a chance lies outside its bounds; nothing if it is inside.
pub fn miss(capture: Chance, bounds: Bounds) -> Option<f64> {
    let (min, max) = Chance::new(bounds.min).zip(Chance::new(bounds.max))?;
    if !capture.reaches(min) {
        Some(min.points_above(capture))
    } else {
        (!max.reaches(capture)).then(|| capture.points_above(max))
    }
}

/// What an earlier report's `balance.json` says.
#[derive(Clone, Debug, Deserialize)]
pub struct Baseline {
    rules: RuleValues,
    battles: Vec<Earlier>,
}

#[derive(Clone, Debug, Deserialize)]
struct Earlier {
    name: String,
    exact: Exact,
}

#[derive(Clone, Debug, Deserialize)]
struct Exact {
    capture: f64,
}

impl Baseline {
    /// `file` is its name, for messages.
    pub fn from_json(text: &str, file: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u64,
        }
        let place = Place {
            file: Some(file.into()),
            ..Place::default()
        };
        let unreadable = |error: serde_json::Error| Cause::Baseline(error.to_string()).at(&place);
        let Versioned { format } = serde_json::from_str(text).map_err(unreadable)?;
        if format != FORMAT {
            return Err(Cause::BaselineVersion(format).at(&place));
        }
        let mut baseline: Self = serde_json::from_str(text).map_err(unreadable)?;
        let mut names = FxHashSet::default();
        for Earlier { name, exact } in &mut baseline.battles {
            *name = clean(name);
            if Chance::new(exact.capture).is_none() {
                return Err(Cause::Baseline(format!("{} is no chance", exact.capture)).at(&place));
            } else if !names.insert(name.clone()) {
                return Err(Cause::RepeatedName(name.clone()).at(&place));
            }
        }
        Ok(baseline)
    }
}

/// One scenario's verdict.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    pub capture: Chance,
    /// By how many points it misses its `expect`.
    pub miss: Option<f64>,
    /// Its chance in the baseline.
    pub was: Option<Chance>,
    pub moved_too_far: bool,
}

impl Check {
    /// The change from the baseline, in points.
    pub fn change(&self) -> Option<f64> {
        self.was.map(|was| self.capture.points_above(was))
    }

    pub fn passed(&self) -> bool {
        self.miss.is_none() && !self.moved_too_far
    }
}

/// How the scenarios, named by position, differ from a baseline.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub rules: Vec<RuleChange>,
    /// Largest change first.
    pub moved: Vec<usize>,
    pub added: Vec<usize>,
    pub removed: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Balance {
    /// In the scenarios' order.
    pub checks: Vec<Check>,
    pub comparison: Option<Comparison>,
    /// In points.
    pub tolerance: Option<f64>,
}

impl Balance {
    /// Judges scenarios with unique names, given each one's exact chance of capture.
    pub fn of(
        results: &[(&Scenario, Chance)],
        rules: &Rules,
        baseline: Option<&Baseline>,
        tolerance: Option<f64>,
    ) -> Self {
        let earlier = baseline.iter().flat_map(|baseline| &baseline.battles);
        let mut unmatched: FxHashMap<_, _> = earlier
            .clone()
            .map(|each| (each.name.as_str(), each.exact.capture))
            .collect();
        let check = |&(scenario, capture): &(&Scenario, Chance)| {
            let was = unmatched.remove(scenario.name()).and_then(Chance::new);
            let too_far = |(was, tolerance): (Chance, f64)| {
                let (low, high) = (was.get() - tolerance / 100.0, was.get() + tolerance / 100.0);
                miss(
                    capture,
                    Bounds {
                        min: low.max(0.0),
                        max: high.min(1.0),
                    },
                )
                .is_some()
            };
            Check {
                capture,
                miss: scenario
                    .labels
                    .expect
                    .and_then(|bounds| miss(capture, bounds)),
                was,
                moved_too_far: was.zip(tolerance).is_some_and(too_far),
            }
        };
        let checks: Vec<_> = results.iter().map(check).collect();
        let distance = |at: usize| checks[at].change().unwrap_or(0.0).abs();
        let comparison = baseline.map(|baseline| Comparison {
            rules: rules.changes_from(&baseline.rules),
            moved: ((0..checks.len()).filter(|&at| distance(at) > 0.0))
                .sorted_by(|&a, &b| distance(b).total_cmp(&distance(a)))
                .collect(),
            added: checks
                .iter()
                .positions(|check| check.was.is_none())
                .collect(),
            removed: (earlier.map(|each| each.name.clone()))
                .filter(|name| unmatched.contains_key(name.as_str()))
                .collect(),
        });
        Self {
            checks,
            comparison,
            tolerance,
        }
    }

    /// The scenarios whose removal fails the gate.
    pub fn gone(&self) -> &[String] {
        self.comparison
            .as_ref()
            .filter(|_| self.tolerance.is_some())
            .map_or(&[], |c| &c.removed)
    }

    pub fn passed(&self) -> bool {
        self.checks.iter().all(Check::passed) && self.gone().is_empty()
    }
}
