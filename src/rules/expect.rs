//! Bounds on the game as a whole. They change no odds; a report enforces them.

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

use super::Prices;
use crate::error::{Cause, Result};

/// A figure that describes the game as a whole.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Enum,
    Serialize,
    Deserialize,
    strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    /// The attackers for each defender that give even odds against 100 fortified infantry.
    Fortification,
    /// The height of the highest cliff, as a fraction of 1.
    Cliff,
    /// The highest reliance of either side, as a fraction of 1.
    Reliance,
}

/// Inclusive bounds on a [`Measure`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Allowed {
    pub min: f64,
    pub max: Option<f64>,
}

/// Neither a rules file nor JSON can hold a NaN.
impl Eq for Allowed {}

impl Allowed {
    pub const ANY: Self = Self {
        min: 0.0,
        max: None,
    };

    pub fn contains(self, value: f64) -> bool {
        (self.min..=self.highest()).contains(&value)
    }

    /// Whether these bounds allow every value that `other` does.
    pub fn cover(self, other: Self) -> bool {
        self.contains(other.min) && self.contains(other.highest())
    }

    fn highest(self) -> f64 {
        self.max.unwrap_or(f64::INFINITY)
    }
}

/// The `[expect]` table of a rules file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Expectations(pub EnumMap<Measure, Option<Allowed>>);

impl Expectations {
    /// Refuses a bound that could not be measured, and so would always pass.
    pub(super) fn check(&self, prices: &Prices) -> Result<()> {
        let can_buy =
            prices.budget.is_some() && prices.units.iter().any(|(_, price)| price.is_some());
        if self.0[Measure::Reliance].is_some() && !can_buy {
            return Err(Cause::RelianceWithoutPrices.of("expect.reliance"));
        }
        Ok(())
    }
}
