//! Battle odds for a Finnish turn-based wargame, exact and simulated.
//!
//! A [`Scenario`] is written with the keys of a battle file. [`Odds`] counts every case, and a
//! [`Simulation`] fights the battle as many times as you like.
//!
//! ```
//! use kta::{Odds, Outcome, Rules, Sampling, Scenario, Simulation};
//!
//! let keys = [("attacker", "40 infantry"), ("defender", "30 infantry"), ("fortified", "true")];
//! let battle = Scenario::new(keys)?.battle;
//! let rules = Rules::default();
//!
//! let odds = Odds::of(&battle, &rules, true)?;
//! assert_eq!(odds.chances.capture().get(), 887.0 / 1681.0);
//!
//! let simulation = Simulation::of(&battle, &rules, &odds, Sampling::new(1_000_000, 1));
//! let share = simulation.estimate(Outcome::Capture).share.get();
//! assert!((share - 887.0 / 1681.0).abs() < 0.002);
//!
//! let stronger = rules.with([("modifiers.fortification", "50")])?;
//! assert!(kta::Chances::of(&battle, &stronger)?.capture() < odds.chances.capture());
//! # Ok::<(), kta::Error>(())
//! ```
//!
//! The items on this page are the library's API. The modules behind them serve the `kta` program
//! and may change with any version. Without default features the library has no command line,
//! server or PNG, and builds for WebAssembly.

// Data flows down this list: a module imports only from those above it.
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

#[doc(inline)]
pub use {
    analysis::odds::{Chances, Estimate, Odds, Simulation},
    engine::monte_carlo::Sampling,
    engine::{Chance, Distribution, Outcome, Outcomes, Spreads},
    error::{Error, Result},
    rules::{Battle, Rules, Side, Weather},
    scenario::Scenario,
};
