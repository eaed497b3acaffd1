//! Percentages in whole tenths, so that the formula stays in integers.

use std::fmt;

use serde::{Serialize, Serializer};

/// A percentage, in tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Percent(pub i32);

impl Percent {
    /// A whole number of percent.
    pub const fn whole(percent: i32) -> Self {
        Self(percent * 10)
    }
}

impl std::iter::Sum for Percent {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        Self(parts.map(|part| part.0).sum())
    }
}

/// The bare number, as in a rules file.
impl fmt::Display for Percent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.0) / 10.0).fmt(out)
    }
}

impl Serialize for Percent {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.0 % 10 {
            0 => out.serialize_i32(self.0 / 10),
            _ => out.serialize_f64(f64::from(self.0) / 10.0),
        }
    }
}
