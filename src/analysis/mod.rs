//! One file for each question. Answers are data, verdicts included.

pub mod armies;
pub mod assessment;
pub mod balance;
pub mod campaign;
pub mod cases;
pub mod compare;
pub mod effects;
pub mod need;
pub mod odds;
pub mod roll;
pub mod rule;
pub mod scouting;
mod search;
pub mod split;
pub mod survey;
pub mod sweep;
pub mod tune;
pub mod worksheet;

use rustc_hash::FxHashSet;

use crate::error::{Cause, Error};
use crate::scenario::Scenario;

/// What keeps these scenarios from being told apart by name.
pub fn name_faults(scenarios: &[Scenario]) -> Vec<Error> {
    let mut seen = FxHashSet::default();
    let mut faults = Vec::new();
    for scenario in scenarios {
        let name = scenario.name();
        if !scenario.named {
            faults.push(Cause::Unnamed.at(&scenario.place));
        } else if !seen.insert(name) {
            faults.push(Cause::RepeatedName { name: name.into() }.at(&scenario.place));
        }
    }
    faults
}
