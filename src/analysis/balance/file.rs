//! `balance.json`: what a report writes, and a later one reads as its baseline.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::game::Readings;
use super::{Balance, Comparison};
use crate::analysis::assessment::Assessment;
use crate::analysis::odds::{Estimate, Simulated};
use crate::engine::{Chance, Outcome, Outcomes};
use crate::error::{Cause, Place, Result};
use crate::limits::Limit;
use crate::rules::{Rules, Terms};
use crate::scenario::{Bounds, RuleValues, Scenario, clean};

/// The version that is written. Format 1 is the same without `game` and each scenario's `battle`.
const FORMAT: u64 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BalanceFile {
    format: u64,
    passed: bool,
    runs: u64,
    seed: u64,
    pub(super) rules: RuleValues,
    pub(super) game: Option<Readings>,
    /// How a baseline differed from the one before it is of no use to a later report.
    #[serde(skip_deserializing)]
    comparison: Option<Comparison>,
    pub(super) battles: Vec<Figures>,
}

/// The keys that bear on a battle's odds, with values as in a battle file.
pub(super) type BattleKeys = BTreeMap<String, String>;

/// All that the file says of one scenario.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Figures {
    pub name: String,
    pub(super) battle: Option<BattleKeys>,
    pub exact: Outcomes,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    by_weather: BTreeMap<String, Outcomes>,
    simulated: Option<Simulated>,
    pub expect: Option<Bounds>,
    /// Its chance of capture in the baseline.
    pub baseline: Option<Chance>,
    pub passed: bool,
}

impl Figures {
    /// As yet with no baseline and no verdict.
    pub(super) fn of(scenario: &Scenario, assessment: &Assessment, terms: &Terms) -> Result<Self> {
        let Some(counted) = &assessment.exact else {
            let limit = Limit::ExactWork;
            return Err(Cause::PastLimit { limit }.at(&scenario.place));
        };
        let keys = scenario.battle.keys(terms).into_iter();
        let weathers = counted.chances.by_weather.iter();
        Ok(Self {
            name: scenario.name().into(),
            battle: Some(keys.map(|(key, value)| (key.name(terms), value)).collect()),
            exact: counted.chances.outcomes,
            by_weather: weathers
                .map(|(weather, outcomes)| (weather.to_string(), *outcomes))
                .collect(),
            simulated: assessment.simulation.as_ref().map(Simulated::of),
            expect: scenario.labels.expect,
            baseline: None,
            passed: false,
        })
    }

    pub fn capture(&self) -> Chance {
        self.exact[Outcome::Capture]
    }

    /// The simulated share of captures.
    pub fn estimate(&self) -> Option<Estimate> {
        self.simulated.as_ref().map(|simulated| Estimate {
            share: simulated.shares[Outcome::Capture],
            interval: simulated.interval,
        })
    }

    /// The change from the baseline, in points.
    pub fn change(&self) -> Option<f64> {
        self.baseline.map(|was| self.capture().points_above(was))
    }

    /// The size of that change; 0 for a new scenario.
    pub fn distance(&self) -> f64 {
        self.change().unwrap_or(0.0).abs()
    }

    /// A figure that is compared, but cannot be a chance.
    fn impossible_chance(&self) -> Option<f64> {
        let bounds = self
            .expect
            .iter()
            .flat_map(|bounds| [bounds.min, bounds.max]);
        let mut compared = bounds.chain([self.capture().get()]);
        compared.find(|&figure| Chance::new(figure).is_none())
    }
}

impl BalanceFile {
    pub fn of(balance: &Balance, rules: &Rules, runs: u64, seed: u64) -> Self {
        let checks = balance.checks.iter();
        let game = balance.game.iter();
        let readings = game.filter_map(|check| Some((check.measure, check.to?)));
        Self {
            format: FORMAT,
            passed: balance.passed(),
            runs,
            seed,
            rules: rules.values(),
            game: Some(readings.collect()),
            comparison: balance.comparison.clone(),
            battles: checks.map(|check| check.figures.clone()).collect(),
        }
    }

    /// Reads any format so far. `file` is its name, for messages.
    pub fn from_json(text: &str, file: &str) -> Result<Self> {
        let place = Place {
            file: Some(file.into()),
            ..Place::default()
        };
        Self::parse(text).map_err(|cause| cause.at(&place))
    }

    fn parse(text: &str) -> Result<Self, Cause> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u64,
        }
        let unreadable = |error: serde_json::Error| Cause::Baseline {
            message: error.to_string(),
        };
        let Versioned { format } = serde_json::from_str(text).map_err(unreadable)?;
        if !(1..=FORMAT).contains(&format) {
            return Err(Cause::BaselineVersion { format });
        }
        let mut file: Self = serde_json::from_str(text).map_err(unreadable)?;
        let mut names = FxHashSet::default();
        for figures in &mut file.battles {
            figures.name = clean(&figures.name);
            let name = figures.name.clone();
            if let Some(figure) = figures.impossible_chance() {
                let message = format!("{name}: {figure} ∉ 0…1");
                return Err(Cause::Baseline { message });
            }
            if !names.insert(name.clone()) {
                return Err(Cause::RepeatedName { name });
            }
        }
        Ok(file)
    }
}
