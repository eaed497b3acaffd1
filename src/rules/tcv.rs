//! The formula that turns a side's base into its total combat value.

use strum::Display;

use super::{LuckOrder, Percent, Rules};

/// A base is counted in hundredths of a point: tenths of a unit's value times tenths of superiority.
pub const POINT: u64 = 100;
/// The limits keep every real base below this, and searches stop at it.
pub const MAX_BASE: u64 = 1_000_000_000_000 * POINT;

/// 100 %, in tenths.
const WHOLE: i32 = 1000;
/// What a base times a multiplier comes to for one point of TCV.
const ONE: u64 = POINT * (WHOLE * WHOLE) as u64;

/// Which way a TCV that ends in a half is rounded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Halves {
    #[default]
    Up,
    Down,
    Even,
}

/// What a side's modifiers and one luck result do to its base.
#[derive(Clone, Copy, Debug)]
pub struct Multiplier {
    millionths: u32,
    floor: u8,
    halves: Halves,
}

impl Multiplier {
    /// The highest TCV that `apply_small` can give.
    pub const SMALL_TCV: u64 = 10_000;

    /// `modifier` is the sum of those that apply, and `floor` the least TCV that the side can have.
    #[inline(always)]
    pub fn new(modifier: Percent, luck: Percent, floor: u8, rules: &Rules) -> Self {
        let factor = |percent: Percent| (WHOLE + percent.0).max(0) as u32;
        let millionths = match rules.luck_order {
            LuckOrder::Summed => factor(modifier + luck) * WHOLE as u32,
            LuckOrder::Last => factor(modifier) * factor(luck),
        };
        Self {
            millionths,
            floor,
            halves: rules.halves,
        }
    }

    /// One for each luck face, lowest first.
    #[inline(always)]
    pub fn each(
        modifier: Percent,
        floor: u8,
        rules: &Rules,
    ) -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        rules
            .faces()
            .iter()
            .map(move |&luck| Self::new(modifier, luck, floor, rules))
    }

    /// The TCV, rounded once.
    #[inline(always)]
    pub fn apply(self, base: u64) -> u64 {
        let millionths = u64::from(self.millionths);
        let tcv = match base
            .checked_mul(millionths)
            .filter(|&product| product <= u64::MAX / 2)
        {
            Some(product) => self.round(product, divide),
            None => {
                // An even number of whole points is set aside, so that a half still goes to even.
                let (pairs, rest) = (base / (2 * ONE), base % (2 * ONE));
                2 * pairs * millionths + self.round(rest * millionths, divide)
            }
        };
        tcv.max(self.floor.into())
    }

    /// The same for a TCV that is known to be at most `SMALL_TCV`. It multiplies only 32-bit
    /// numbers, and neither divides nor compares, which suits vector instructions.
    #[inline(always)]
    pub fn apply_small(self, base: u32) -> u64 {
        const TWOS: u32 = ONE.trailing_zeros();
        const PLACES: u32 = 50;
        const RECIPROCAL: u64 = (1u64 << PLACES).div_ceil(ONE >> TWOS);
        let divide =
            |product: u64| (((product >> TWOS) & u64::from(u32::MAX)) * RECIPROCAL) >> PLACES;
        let tcv = self.round(u64::from(base) * u64::from(self.millionths), divide);
        let is_below_floor = tcv.wrapping_sub(self.floor.into()) >> 63;
        tcv + is_below_floor
    }

    #[inline(always)]
    fn round(self, product: u64, divide: impl Fn(u64) -> u64) -> u64 {
        // As a `match`, this would slow the simulator's vector loop down by a quarter.
        let if_odd = divide(product) & u64::from(self.halves == Halves::Even);
        let half_goes_up = u64::from(self.halves == Halves::Up) + if_odd;
        divide(product + (ONE / 2 - 1) + half_goes_up)
    }
}

#[inline(always)]
fn divide(product: u64) -> u64 {
    product / ONE
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    #[test]
    fn small_tcvs_round_like_any_other() {
        let roundings = [Halves::Up, Halves::Down, Halves::Even];
        let near_halves = (0..8_000).flat_map(|points| 100 * points + 49..=100 * points + 51);
        let bases = (0..500).chain(near_halves).chain(799_500..=800_000);
        for (halves, millionths, base) in
            iproduct!(roundings, [0, 999_999, 1_000_000, 1_250_000], bases)
        {
            let multiplier = Multiplier {
                millionths,
                floor: 1,
                halves,
            };
            assert_eq!(multiplier.apply_small(base), multiplier.apply(base.into()));
        }
    }

    #[test]
    fn halves_go_the_way_that_the_rules_say() {
        for (halves, tcvs) in [
            (Halves::Up, [3, 4]),
            (Halves::Down, [2, 3]),
            (Halves::Even, [2, 4]),
        ] {
            let multiplier = Multiplier {
                millionths: 1_000_000,
                floor: 0,
                halves,
            };
            assert_eq!([250, 350].map(|base| multiplier.apply(base)), tcvs);
        }
    }
}
