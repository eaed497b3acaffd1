//! The gate on the game as a whole: fortification, the highest cliff, and reliance on one arm.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Faults;
use crate::analysis::armies::BestArmies;
use crate::analysis::survey::Survey;
use crate::error::Result;
use crate::rules::{Allowed, Measure, Rules, all};

/// Values are kept to this many decimals, so that arithmetic's last digits decide no verdict.
pub const GAME_PLACES: usize = 6;

/// What the rules come to, whatever the scenarios.
pub struct Game {
    pub survey: Survey,
    /// Nothing without prices and a budget, and an error if they buy too many armies to compare.
    pub armies: Option<Result<BestArmies>>,
}

impl Game {
    /// Refuses a bound on reliance if the best armies cannot be found.
    pub fn of(rules: &Rules) -> Result<Self> {
        let (survey, armies) = rayon::join(|| Survey::of(rules), || BestArmies::of_rules(rules));
        match armies {
            Err(error) if rules.expect.0[Measure::Reliance].is_some() => {
                Err(error.of("expect.reliance"))
            }
            _ => Ok(Self {
                survey,
                armies: armies.transpose(),
            }),
        }
    }

    pub fn best_armies(&self) -> Option<&BestArmies> {
        self.armies.as_ref()?.as_ref().ok()
    }

    pub(super) fn readings(&self, rules: &Rules) -> Readings {
        let reading = |measure| {
            let value = match measure {
                Measure::Fortification => self.survey.fortification_worth(),
                Measure::Cliff => Some(self.survey.cliff_height() / 100.0),
                Measure::Reliance => Some(self.best_armies()?.highest_reliance().loss),
            };
            let expect = rules.expect.0[measure];
            Some((measure, Reading { value, expect }.rounded(GAME_PLACES)))
        };
        all().filter_map(reading).collect()
    }
}

/// Reliance is left out where it cannot be measured.
pub(super) type Readings = BTreeMap<Measure, Reading>;

/// One measure's value and bounds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// Nothing if no army gives even odds against fortifications.
    pub value: Option<f64>,
    pub expect: Option<Allowed>,
}

impl Reading {
    fn size(self) -> f64 {
        self.value.unwrap_or(f64::INFINITY)
    }

    fn allowed(self) -> Allowed {
        self.expect.unwrap_or(Allowed::ANY)
    }

    fn rounded(self, places: usize) -> Self {
        Self {
            value: self.value.map(|value| round(value, places)),
            ..self
        }
    }
}

fn round(number: f64, places: usize) -> f64 {
    let scale = 10f64.powi(places as i32);
    (number * scale).round() / scale
}

/// One measure, in the baseline and now. At least one of the two is known.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct GameCheck {
    pub measure: Measure,
    pub from: Option<Reading>,
    pub to: Option<Reading>,
}

impl GameCheck {
    pub(super) fn all(earlier: Option<&Readings>, now: &Readings) -> Vec<Self> {
        let check = |measure| Self {
            measure,
            from: earlier.and_then(|earlier| earlier.get(&measure)).copied(),
            to: now.get(&measure).copied(),
        };
        let is_known = |check: &Self| check.from.or(check.to).is_some();
        all().map(check).filter(is_known).collect()
    }

    /// The change from the baseline, in points. A point of the ratio is 0.01, which is one attacker
    /// against the 100 defenders. A change to or from "no army is enough" is infinite.
    pub fn change(&self) -> Option<f64> {
        let (from, to) = (self.from?.size(), self.to?.size());
        let change = if from == to { 0.0 } else { to - from };
        Some(round(100.0 * change, GAME_PLACES))
    }

    pub fn has_moved(&self) -> bool {
        self.change().is_some_and(|points| points != 0.0)
    }

    /// Whether the bounds allow a value that the baseline's did not.
    pub fn loosens_bounds(&self) -> bool {
        let both = self.from.zip(self.to);
        both.is_some_and(|(from, to)| !from.allowed().cover(to.allowed()))
    }

    /// `tolerance` is in points.
    pub fn faults(&self, tolerance: Option<f64>) -> Faults {
        Faults {
            outside: self.to.is_some_and(|to| !to.allowed().contains(to.size())),
            moved_too_far: Option::zip(tolerance, self.change())
                .is_some_and(|(most, points)| points.abs() > most),
            loosened: tolerance.is_some() && self.loosens_bounds(),
            gone: tolerance.is_some() && self.to.is_none(),
        }
    }

    /// As it reads with its values written to so many decimals.
    pub fn rounded(&self, places: usize) -> Self {
        Self {
            measure: self.measure,
            from: self.from.map(|from| from.rounded(places)),
            to: self.to.map(|to| to.rounded(places)),
        }
    }
}
