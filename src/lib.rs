//! Battle odds for a Finnish turn-based wargame, exact and simulated.

// A module imports only from those above it.
#[doc(hidden)]
pub mod limits;

#[doc(hidden)]
pub mod error;

#[doc(hidden)]
pub mod rules;

#[doc(hidden)]
pub mod scenario;

#[doc(hidden)]
pub mod engine;

#[doc(hidden)]
pub mod analysis;

#[doc(hidden)]
#[macro_use]
pub mod render;

#[doc(hidden)]
pub mod web;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(test)]
mod fuzz;

pub use analysis::campaign::Outlook;
pub use analysis::roll::{Roll, Seed};
pub use analysis::sweep::Sweep;
pub use analysis::tune::Tuning;
pub use rules::map::Campaign;
pub use analysis::assessment::Explanation;
pub use analysis::cases::Extremes;
pub use analysis::need::{Goal, Need};
pub use analysis::odds::{Chances, Estimate, Odds, Simulation};
pub use engine::monte_carlo::Sampling;
pub use engine::{Chance, Distribution, Outcome, Outcomes, Spreads};
pub use error::{Error, Result};
pub use rules::{Arm, Army, Battle, ByArm, Group, Rules, Side, Tenths, Units, Weather};
pub use scenario::Scenario;
