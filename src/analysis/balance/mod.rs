//! Is the game still balanced? Verdicts use exact odds only, so they cannot flake.

mod comparison;
mod file;
mod game;

use std::cmp::Ordering;

use itertools::{Itertools, chain};
use rustc_hash::FxHashMap;

use super::assessment::Assessment;
use crate::engine::Chance;
use crate::error::Result;
use crate::rules::Rules;
use crate::scenario::{Bounds, Scenario};

pub use comparison::{Comparison, Edits};
pub use file::{BalanceFile, Figures};
pub use game::{GAME_PLACES, Game, GameCheck, Reading};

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
            gone: false,
        };
        figures.passed = !faults.any();
        Ok(Check {
            figures,
            edits,
            faults,
        })
    }

    /// The verdict on scenarios with unique names, and on the game that the rules make.
    pub fn balance(&self, checks: Vec<Check>, game: &Game) -> Balance {
        let earlier = self.baseline.and_then(|baseline| baseline.game.as_ref());
        let game = GameCheck::all(earlier, &game.readings(self.rules));
        let compare =
            |baseline| Comparison::of(&checks, &game, self.rules, baseline, self.tolerance);
        Balance {
            comparison: self.baseline.map(compare),
            checks,
            game,
        }
    }
}

/// The ways in which a scenario, or a measure of the game, can fail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faults {
    pub outside: bool,
    pub moved_too_far: bool,
    /// Its bounds allow a value that the baseline's did not.
    pub loosened: bool,
    /// The baseline measured it, and these rules cannot.
    pub gone: bool,
}

impl Faults {
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

/// One scenario's verdict.
#[derive(Clone, Debug)]
pub struct Check {
    pub figures: Figures,
    pub edits: Edits,
    pub faults: Faults,
}

impl Check {
    /// The scenarios that fail come first, and then those that moved most.
    pub fn urgency_order(&self, other: &Self) -> Ordering {
        let (own, other) = (&self.figures, &other.figures);
        let failures_first = own.passed.cmp(&other.passed);
        failures_first.then(other.distance().total_cmp(&own.distance()))
    }
}

/// The verdict on all the scenarios, and on the game as a whole.
#[derive(Clone, Debug)]
pub struct Balance {
    /// In the scenarios' order.
    pub checks: Vec<Check>,
    pub game: Vec<GameCheck>,
    pub comparison: Option<Comparison>,
}

impl Balance {
    /// In points.
    pub fn tolerance(&self) -> Option<f64> {
        self.comparison.as_ref()?.tolerance
    }

    pub fn by_urgency(&self) -> impl Iterator<Item = &Check> {
        self.checks.iter().sorted_by(|a, b| a.urgency_order(b))
    }

    /// The names of the scenarios that fail the gate by having been removed.
    pub fn gone(&self) -> &[String] {
        match &self.comparison {
            Some(comparison) if comparison.tolerance.is_some() => &comparison.removed,
            _ => &[],
        }
    }

    pub fn failed_measures(&self) -> impl Iterator<Item = &GameCheck> {
        let fails = |check: &&GameCheck| check.faults(self.tolerance()).any();
        self.game.iter().filter(fails)
    }

    /// Of each scenario and each measure.
    pub fn faults(&self) -> impl Iterator<Item = Faults> {
        chain!(
            self.checks.iter().map(|check| check.faults),
            self.game.iter().map(|check| check.faults(self.tolerance()))
        )
    }

    pub fn passed(&self) -> bool {
        !self.faults().any(Faults::any) && self.gone().is_empty()
    }
}
