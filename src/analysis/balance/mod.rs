//! Is the game still balanced? Verdicts use exact odds only, so they cannot flake.

mod comparison;
mod file;

use rustc_hash::FxHashMap;

use super::assessment::Assessment;
use crate::engine::Chance;
use crate::error::Result;
use crate::rules::Rules;
use crate::scenario::{Bounds, Scenario};

pub use comparison::{Comparison, Edits};
pub use file::{BalanceFile, Figures};

/// By how many points a chance lies outside its bounds; nothing if it is inside.
pub fn miss(capture: Chance, bounds: Bounds) -> Option<f64> {
    let (min, max) = Chance::new(bounds.min).zip(Chance::new(bounds.max))?;
    if !capture.reaches(min) {
        Some(min.points_above(capture))
    } else {
        (!max.reaches(capture)).then(|| capture.points_above(max))
    }
}

/// Whether a chance lies more than so many points from what it was.
pub fn moves_more_than(points: f64, was: Chance, capture: Chance) -> bool {
    let allowed = Bounds {
        min: (was.get() - points / 100.0).max(0.0),
        max: (was.get() + points / 100.0).min(1.0),
    };
    miss(capture, allowed).is_some()
}

/// What scenarios are judged by, besides their own bounds.
pub struct Gate<'a> {
    rules: &'a Rules,
    baseline: Option<&'a BalanceFile>,
    /// The baseline's scenarios by name.
    earlier: FxHashMap<&'a str, &'a Figures>,
    /// In points. Without it, nothing that differs from the baseline fails.
    tolerance: Option<f64>,
}

impl<'a> Gate<'a> {
    pub fn new(
        rules: &'a Rules,
        baseline: Option<&'a BalanceFile>,
        tolerance: Option<f64>,
    ) -> Self {
        let earlier = baseline.iter().flat_map(|baseline| &baseline.battles);
        Self {
            rules,
            baseline,
            earlier: earlier.map(|each| (each.name.as_str(), each)).collect(),
            tolerance,
        }
    }

    /// Refuses a battle that was too large to count.
    pub fn check(&self, scenario: &Scenario, assessment: &Assessment) -> Result<Check> {
        let mut figures = Figures::of(scenario, assessment, &self.rules.terms)?;
        let earlier = self.earlier.get(scenario.name());
        figures.baseline = earlier.map(|earlier| earlier.capture());
        let edits =
            earlier.map_or_else(Edits::default, |earlier| Edits::between(earlier, &figures));

        let capture = figures.capture();
        let faults = Faults {
            outside: figures
                .expect
                .is_some_and(|bounds| miss(capture, bounds).is_some()),
            moved_too_far: Option::zip(self.tolerance, figures.baseline)
                .is_some_and(|(points, was)| moves_more_than(points, was, capture)),
            loosened: self.tolerance.is_some() && edits.loosens_bounds(),
        };
        figures.passed = faults == Faults::default();
        Ok(Check {
            figures,
            edits,
            faults,
        })
    }

    /// The verdict on scenarios with unique names.
    pub fn balance(&self, checks: Vec<Check>) -> Balance {
        let compare = |baseline| Comparison::of(&checks, self.rules, baseline, self.tolerance);
        Balance {
            comparison: self.baseline.map(compare),
            checks,
        }
    }
}

/// The ways in which a scenario can fail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faults {
    pub outside: bool,
    pub moved_too_far: bool,
    /// Its bounds allow a chance that the baseline's did not.
    pub loosened: bool,
}

/// One scenario's verdict.
#[derive(Clone, Debug)]
pub struct Check {
    pub figures: Figures,
    pub edits: Edits,
    pub faults: Faults,
}

/// The verdict on all the scenarios.
#[derive(Clone, Debug)]
pub struct Balance {
    /// In the scenarios' order.
    pub checks: Vec<Check>,
    pub comparison: Option<Comparison>,
}

impl Balance {
    /// In points.
    pub fn tolerance(&self) -> Option<f64> {
        self.comparison.as_ref()?.tolerance
    }

    /// How many scenarios fail the gate by having been removed.
    pub fn gone(&self) -> usize {
        match &self.comparison {
            Some(comparison) if comparison.tolerance.is_some() => comparison.removed.len(),
            _ => 0,
        }
    }

    pub fn passed(&self) -> bool {
        self.checks.iter().all(|check| check.figures.passed) && self.gone() == 0
    }
}
