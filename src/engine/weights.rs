//! Weights: numbers of equally likely cases, or of runs.
//!
//! Whole weights below 2^53 are exact in `f64`, which covers every known battle and every
//! simulation. Larger ones are only added and multiplied, so zero still means impossible.

use std::hash::{Hash, Hasher};
use std::ops::{Add, AddAssign};

use super::Chance;

/// A value with the weight of the cases that give it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Weighted<T> {
    /// The value, or the lowest in its bin.
    pub value: T,
    /// Its cases or runs.
    pub weight: f64,
}

impl<T> Weighted<T> {
    #[inline(always)]
    pub(crate) fn new(value: T, weight: f64) -> Self {
        Self { value, weight }
    }
}

// A weight is always a number.
impl<T: Eq> Eq for Weighted<T> {}

impl<T: Hash> Hash for Weighted<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.value.hash(state);
        self.weight.to_bits().hash(state);
    }
}

/// Adds up the weights of neighbours with the same value.
pub(super) fn merge_equal<T: PartialEq>(values: &mut Vec<Weighted<T>>) {
    values.dedup_by(|next, first| {
        let equal = next.value == first.value;
        if equal {
            first.weight += next.weight;
        }
        equal
    });
    values.shrink_to_fit();
}

/// The weights with which something does and does not happen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Split {
    pub hits: f64,
    pub misses: f64,
}

impl Split {
    pub fn chance(self) -> Chance {
        Chance::of(self.hits, self.misses)
    }

    pub fn total(self) -> f64 {
        self.hits + self.misses
    }

    pub fn opposite(self) -> Self {
        Self {
            hits: self.misses,
            misses: self.hits,
        }
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self {
            hits: self.hits * factor,
            misses: self.misses * factor,
        }
    }
}

impl Add for Split {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            hits: self.hits + other.hits,
            misses: self.misses + other.misses,
        }
    }
}

impl AddAssign for Split {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// The weights with which the attacker's TCV is higher than the defender's, equal and lower.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub higher: f64,
    pub equal: f64,
    pub lower: f64,
}
