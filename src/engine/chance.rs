//! Probabilities that know whether they are impossible or certain.

use serde::{Deserialize, Serialize};

use super::distribution::Moments;
use super::{Split, Weighted};

/// Rounding noise that a comparison forgives, relative to the nearer of 0 and 1.
const NOISE: f64 = 1e-12;

/// A probability that is 0 only when impossible and 1 only when certain.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Chance(f64);

impl Chance {
    /// 0 %.
    pub const IMPOSSIBLE: Self = Self(0.0);
    /// 50 %.
    pub const EVEN: Self = Self(0.5);
    /// 90 %.
    pub const LIKELY: Self = Self(0.9);
    /// 100 %.
    pub const CERTAIN: Self = Self(1.0);

    /// The share of `hits`. Both are sums of positive weights, so each is zero only if empty.
    pub fn of(hits: f64, misses: f64) -> Self {
        if hits == 0.0 {
            Self::IMPOSSIBLE
        } else if misses == 0.0 {
            Self::CERTAIN
        } else {
            Self((hits / (hits + misses)).min(1f64.next_down()))
        }
    }

    /// Gives nothing outside 0 to 1.
    pub fn new(fraction: f64) -> Option<Self> {
        (0.0..=1.0).contains(&fraction).then_some(Self(fraction))
    }

    /// As a fraction of 1.
    pub fn get(self) -> f64 {
        self.0
    }

    /// Whether it is impossible or certain.
    pub fn is_settled(self) -> bool {
        self.0 == 0.0 || self.0 == 1.0
    }

    /// The chance that it does not happen.
    pub fn complement(self) -> Self {
        Self::of(1.0 - self.0, self.0)
    }

    /// Whether it is at least `threshold`. Every verdict goes through this comparison.
    pub fn reaches(self, threshold: Self) -> bool {
        if self.is_settled() || threshold.is_settled() {
            return self >= threshold;
        }
        let slack = NOISE * threshold.0.min(1.0 - threshold.0) + f64::EPSILON * threshold.0;
        self.0 >= threshold.0 - slack
    }

    /// Whether a chance reaches this threshold, if the hits and misses counted so far out of
    /// `total` leave no doubt.
    pub(crate) fn decided_by(self, Split { hits, misses }: Split, total: f64) -> Option<bool> {
        const DOUBT: f64 = 1000.0 * NOISE;
        let surely_reaches = hits > (self.0 + DOUBT) * total;
        let surely_fails =
            misses > (1.0 - self.0 + DOUBT) * total || (self == Self::CERTAIN && misses > 0.0);
        if surely_reaches {
            Some(true)
        } else if surely_fails {
            Some(false)
        } else {
            None
        }
    }

    /// How widely some chances differ, given the weight of each.
    pub(crate) fn variance(chances: impl Iterator<Item = (Self, f64)> + Clone) -> f64 {
        Moments::of(chances.map(|(chance, weight)| Weighted::new(chance.0, weight))).variance
    }

    /// How many percentage points it lies above `other`; exactly 0 where only noise parts them.
    pub fn points_above(self, other: Self) -> f64 {
        if self.reaches(other) && other.reaches(self) {
            0.0
        } else {
            100.0 * (self.0 - other.0)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nearly_certain_is_not_certain() {
        let nearly = Chance::of(1e30, 1.0);
        assert!(!nearly.reaches(Chance::CERTAIN));
        assert!(!Chance::IMPOSSIBLE.reaches(nearly.complement()));
        assert!(!Chance::of(1.0, 1e30).complement().is_settled());
    }

    #[test]
    fn noise_is_forgiven_but_a_real_gap_is_not() {
        assert!(Chance(0.3).reaches(Chance(0.1 + 0.2)));
        assert!(!Chance(0.5 - 1e-10).reaches(Chance::EVEN));
    }
}
