//! Armies whose counts may be known only as ranges.

use std::fmt;

use itertools::Itertools;

use super::{Arm, ByArm};
use crate::error::{Cause, Result};
use crate::limits::Limit;

/// A number of units: known, or equally likely to be anything in a range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    low: u32,
    high: u32,
}

impl Count {
    /// The counts from `low` to `high`, both included.
    pub fn between(low: u64, high: u64) -> Result<Self> {
        if low > high {
            return Err(Cause::BackwardRange(format!("{low}-{high}")).into());
        }
        Limit::Units.check(high)?;
        Limit::RangeCounts.check(high - low + 1)?;
        Ok(Self {
            low: low as u32,
            high: high as u32,
        })
    }

    /// A known count, which the caller keeps within the limit on units.
    pub(crate) const fn known(count: u32) -> Self {
        Self {
            low: count,
            high: count,
        }
    }

    pub fn low(self) -> u32 {
        self.low
    }

    pub fn high(self) -> u32 {
        self.high
    }

    /// How many counts it may be.
    pub fn choices(self) -> u32 {
        self.high - self.low + 1
    }

    pub fn is_range(self) -> bool {
        self.low != self.high
    }

    /// Both together. Two ranges are refused, because their sum is not equally likely throughout.
    pub fn plus(self, other: Self) -> Result<Self> {
        if self.is_range() && other.is_range() {
            return Err(Cause::TwoRanges.into());
        }
        Self::between(
            (self.low + other.low).into(),
            (self.high + other.high).into(),
        )
    }

    /// The same range, given that it is not zero.
    pub(super) fn present(self) -> Self {
        Self {
            low: self.low.max(1),
            ..self
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_range() {
            write!(out, "{}-{}", self.low, self.high)
        } else {
            self.low.fmt(out)
        }
    }
}

/// A count for each arm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Army(pub ByArm<Count>);

impl Army {
    /// An army of known counts, which the caller keeps within the limit on units.
    pub(crate) fn of(units: impl IntoIterator<Item = (Arm, u32)>) -> Self {
        let mut army = Self::default();
        for (arm, count) in units {
            army.0[arm] = Count::known(count);
        }
        army
    }

    /// The arms of which it may have a unit.
    pub fn units(&self) -> impl Iterator<Item = (Arm, Count)> {
        self.0.into_iter().filter(|(_, count)| count.high > 0)
    }

    pub fn is_empty(&self) -> bool {
        self.units().next().is_none()
    }

    pub fn has_range(&self) -> bool {
        self.0.values().any(|count| count.is_range())
    }

    /// Both armies as one.
    pub fn plus(&self, other: &Self) -> Result<Self> {
        ByArm::try_from_fn(|arm| self.0[arm].plus(other.0[arm])).map(Self)
    }

    /// The known army that `choose` picks out of each range.
    pub(crate) fn pick(&self, choose: impl Fn(Count) -> u32) -> Self {
        Self(self.0.map(|_, count| Count::known(choose(count))))
    }
}

/// The notation that users write.
impl fmt::Display for Army {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return out.write_str("none");
        }
        self.units()
            .format_with(", ", |(arm, n), put| put(&format_args!("{n} {arm}")))
            .fmt(out)
    }
}
