//! The game's numbers. All are whole underneath, so that the formula stays in integers.

use std::fmt;

use num_integer::gcd;
use serde::{Serialize, Serializer};

/// A percentage, in tenths: `Percent(125)` is 12.5 %.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Percent(pub i32);

impl Percent {
    /// A whole number of percent.
    pub const fn whole(percent: i32) -> Self {
        Self(percent * 10)
    }
}

impl std::ops::Add for Percent {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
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
        serialize_tenths(self.0.into(), out)
    }
}

/// A unit's value, a multiplier, a ratio or a price, in tenths: `Tenths(15)` is 1.5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tenths(pub u64);

impl Tenths {
    /// The number 1.
    pub const ONE: Self = Self(10);

    /// As a plain number.
    pub fn get(self) -> f64 {
        self.0 as f64 / 10.0
    }
}

impl fmt::Display for Tenths {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(out)
    }
}

impl Serialize for Tenths {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        serialize_tenths(self.0 as i64, out)
    }
}

/// A whole number is written without decimals.
fn serialize_tenths<S: Serializer>(tenths: i64, out: S) -> Result<S::Ok, S::Error> {
    match tenths % 10 {
        0 => out.serialize_i64(tenths / 10),
        _ => out.serialize_f64(tenths as f64 / 10.0),
    }
}

/// `part` out of `whole`, in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    pub part: u32,
    pub whole: u32,
}

impl Fraction {
    /// `whole` is above 0.
    pub fn new(part: u32, whole: u32) -> Self {
        let common = gcd(part, whole);
        Self {
            part: part / common,
            whole: whole / common,
        }
    }

    pub fn get(self) -> f64 {
        f64::from(self.part) / f64::from(self.whole)
    }
}

/// How likely a player thinks that a condition is, in hundredths of a percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Likelihood(u16);

impl Likelihood {
    /// It does not hold.
    pub const NO: Self = Self(0);
    /// An even chance.
    pub const MAYBE: Self = Self(5_000);
    /// It holds.
    pub const YES: Self = Self(10_000);

    /// Gives nothing above 10,000.
    pub fn from_hundredths(hundredths: u16) -> Option<Self> {
        Some(Self(hundredths)).filter(|&likelihood| likelihood <= Self::YES)
    }

    /// In hundredths of a percent.
    pub fn hundredths(self) -> u16 {
        self.0
    }

    /// Whether it holds, if that is known.
    pub fn known(self) -> Option<bool> {
        match self {
            Self::NO => Some(false),
            Self::YES => Some(true),
            _ => None,
        }
    }

    /// Whether it may hold.
    pub fn is_possible(self) -> bool {
        self != Self::NO
    }

    pub(crate) fn fraction(self) -> Fraction {
        Fraction::new(self.0.into(), Self::YES.0.into())
    }
}

impl From<bool> for Likelihood {
    fn from(holds: bool) -> Self {
        if holds { Self::YES } else { Self::NO }
    }
}

/// The notation that users write.
impl fmt::Display for Likelihood {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.known() {
            Some(holds) => holds.fmt(out),
            None => write!(out, "{}%", f64::from(self.0) / 100.0),
        }
    }
}

/// The lowest and the highest that something can be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span<T> {
    /// The lowest.
    pub low: T,
    /// The highest.
    pub high: T,
}

impl<T: Ord + Copy> Span<T> {
    /// The span of a single value.
    pub fn at(value: T) -> Self {
        Self {
            low: value,
            high: value,
        }
    }

    /// Gives nothing if there are no values.
    pub fn of(values: impl IntoIterator<Item = T>) -> Option<Self> {
        values.into_iter().map(Self::at).reduce(Self::union)
    }

    /// The least span that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
        }
    }

    /// Whether it is a single value.
    pub fn is_known(self) -> bool {
        self.low == self.high
    }
}

impl<T> Span<T> {
    /// The same function of both ends.
    pub fn map<U>(self, convert: impl Fn(T) -> U) -> Span<U> {
        Span {
            low: convert(self.low),
            high: convert(self.high),
        }
    }
}
