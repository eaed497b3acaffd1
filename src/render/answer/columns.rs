//! Groups of columns that several CSV records share.

use serde::Serialize;

use crate::analysis::odds::Estimate;
use crate::engine::{Outcome, Outcomes};
use crate::render::format::csv::Number;

/// The default is empty cells.
#[derive(Default, Serialize)]
pub struct ExactColumns {
    capture: Option<Number>,
    attacker_higher: Option<Number>,
    tie: Option<Number>,
    defender_higher: Option<Number>,
    no_battle: Option<Number>,
}

impl ExactColumns {
    pub fn of(outcomes: &Outcomes) -> Self {
        let chance = |outcome| Some(outcomes[outcome].into());
        Self {
            capture: chance(Outcome::Capture),
            attacker_higher: chance(Outcome::AttackerHigher),
            tie: chance(Outcome::Tie),
            defender_higher: chance(Outcome::DefenderHigher),
            no_battle: chance(Outcome::NoBattle),
        }
    }
}

#[derive(Default, Serialize)]
pub struct SimulatedColumns {
    simulated_capture: Option<Number>,
    simulated_attacker_higher: Option<Number>,
    simulated_tie: Option<Number>,
    simulated_defender_higher: Option<Number>,
    simulated_no_battle: Option<Number>,
    interval: IntervalColumns,
}

impl SimulatedColumns {
    pub fn of(shares: &Outcomes, capture: Estimate) -> Self {
        let share = |outcome| Some(shares[outcome].into());
        Self {
            simulated_capture: share(Outcome::Capture),
            simulated_attacker_higher: share(Outcome::AttackerHigher),
            simulated_tie: share(Outcome::Tie),
            simulated_defender_higher: share(Outcome::DefenderHigher),
            simulated_no_battle: share(Outcome::NoBattle),
            interval: IntervalColumns::of(capture),
        }
    }
}

#[derive(Default, Serialize)]
pub struct IntervalColumns {
    interval_low: Option<Number>,
    interval_high: Option<Number>,
}

impl IntervalColumns {
    pub fn of(estimate: Estimate) -> Self {
        let [interval_low, interval_high] = estimate.interval.map(|end| Some(Number(end)));
        Self {
            interval_low,
            interval_high,
        }
    }
}
