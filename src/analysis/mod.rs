//! One file for each question. Answers are data, verdicts included.

pub mod assessment;
pub mod balance;
pub mod campaign;
pub mod cases;
pub mod effects;
pub mod need;
pub mod odds;
pub mod roll;
pub mod rule;
pub mod scouting;
mod search;
pub mod survey;
pub mod sweep;
pub mod tune;
pub mod worksheet;

use rustc_hash::FxHashSet;

use crate::error::{Cause, Error};
use crate::scenario::Scenario;

/// What keeps these scenarios from being told apart by name.
pub fn name_faults(scenarios: &[Scenario]) -> Vec<Error> {
    faults_by(scenarios, str::to_owned)
}

/// The same for battles whose names decide their rolls, so that players must be able to guess them.
pub fn roll_name_faults(scenarios: &[Scenario]) -> Vec<Error> {
    match scenarios {
        [given_by_flags] if given_by_flags.place.file.is_none() => Vec::new(),
        _ => faults_by(scenarios, str::to_lowercase),
    }
}

/// Two names are the same if their `spelling` is.
fn faults_by(scenarios: &[Scenario], spelling: impl Fn(&str) -> String) -> Vec<Error> {
    let mut seen = FxHashSet::default();
    let mut faults = Vec::new();
    for scenario in scenarios {
        if !scenario.named {
            faults.push(Cause::Unnamed.at(&scenario.place));
        } else if !seen.insert(spelling(scenario.name())) {
            faults.push(Cause::RepeatedName { name: scenario.name().into() }.at(&scenario.place));
        }
    }
    faults
}
