//! The two ways to fight a battle: counting every case, and drawing millions of them.

pub mod campaign;
mod chance;
mod distribution;
pub mod exact;
mod interval;
mod meter;
pub mod monte_carlo;
mod outcomes;
mod weights;

pub use chance::Chance;
pub use distribution::{Distribution, Grid, Spreads};
pub use interval::{runs_for_precision, wilson_interval};
pub use meter::{HEAVY_WORK, Meter};
pub use outcomes::{Outcome, Outcomes, Tally};
pub use weights::{Comparison, Split, Weighted};
