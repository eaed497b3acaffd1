//! The formula that turns a side's base into its total combat value.

use arrayvec::ArrayVec;

use super::{Halves, LuckOrder, Percent, Rules};

/// The largest base that the formula takes without overflow. The limits keep real armies below it.
pub const MAX_BASE: u64 = 100_000_000_000;

/// 100 %, in tenths.
const WHOLE: i32 = 1000;
/// The multiplier that changes nothing.
const ONE: u64 = (WHOLE * WHOLE) as u64;

/// An unknown count's part of a base: `step` times a number below `faces`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die {
    pub faces: u32,
    pub step: u32,
}

/// All that one side brings to the formula, apart from luck.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Force {
    /// The base with every range at its low end.
    pub base: u64,
    /// One for each range.
    pub dice: ArrayVec<Die, 8>,
    /// The sum of the modifiers that apply.
    pub modifier: Percent,
    /// The least TCV that the side can have.
    pub floor: u8,
}

/// What a side's modifiers and one luck result multiply its base by.
#[derive(Clone, Copy, Debug)]
pub struct Multiplier {
    millionths: u32,
    floor: u8,
    halves: Halves,
}

impl Multiplier {
    /// The TCV, rounded once.
    #[inline(always)]
    pub fn apply(self, base: u64) -> u64 {
        let raised = base * u64::from(self.millionths) + ONE / 2;
        let rounded = match self.halves {
            Halves::Up => raised / ONE,
            Halves::Down => (raised - 1) / ONE,
            Halves::Even if raised.is_multiple_of(ONE) => (raised / ONE) & !1,
            Halves::Even => raised / ONE,
        };
        rounded.max(self.floor.into())
    }

    /// Turns each base into its TCV, with the multiplier of its luck face. All are of one force,
    /// and no base is below `least`.
    #[inline(always)]
    pub fn apply_each(by_face: &[Self], faces: &[u32], least: u64, bases: &mut [u64]) {
        let Self { floor, halves, .. } = by_face[0];
        let above_floor = by_face[0].apply(least) > floor.into();
        let pairs = bases
            .iter_mut()
            .zip(faces.iter().map(|&face| by_face[face as usize].millionths));
        // Naming the usual rounding, and a floor that no TCV here reaches, takes both out of the
        // simulator's hottest loop.
        if halves == Halves::Up && above_floor {
            pairs.for_each(|(base, millionths)| {
                *base = Self {
                    millionths,
                    floor: 0,
                    halves: Halves::Up,
                }
                .apply(*base)
            });
        } else {
            pairs.for_each(|(base, millionths)| {
                *base = Self {
                    millionths,
                    floor,
                    halves,
                }
                .apply(*base)
            });
        }
    }
}

impl Force {
    #[inline(always)]
    pub fn multiplier(&self, luck: Percent, rules: &Rules) -> Multiplier {
        let factor = |tenths: i32| (WHOLE + tenths).max(0) as u32;
        let millionths = match rules.luck_order {
            LuckOrder::Summed => factor(self.modifier.0 + luck.0) * factor(0),
            LuckOrder::Last => factor(self.modifier.0) * factor(luck.0),
        };
        Multiplier {
            millionths,
            floor: self.floor,
            halves: rules.halves,
        }
    }

    /// A multiplier for each luck face, lowest first.
    pub fn multipliers(&self, rules: &Rules) -> impl ExactSizeIterator<Item = Multiplier> + Clone {
        rules
            .faces()
            .iter()
            .map(move |&luck| self.multiplier(luck, rules))
    }

    /// The base with every range at its high end.
    pub fn top_base(&self) -> u64 {
        let top = |die: &Die| u64::from(die.faces - 1) * u64::from(die.step);
        self.base + self.dice.iter().map(top).sum::<u64>()
    }

    /// The lowest and the highest TCV.
    pub fn tcv_bounds(&self, rules: &Rules) -> (u64, u64) {
        self.tcv_between(self.base, self.top_base(), rules)
    }

    /// The TCV of the `low` base with the worst luck, and of the `high` one with the best.
    pub fn tcv_between(&self, low: u64, high: u64, rules: &Rules) -> (u64, u64) {
        let faces = rules.faces();
        let tcv = |base, luck| self.multiplier(luck, rules).apply(base);
        (tcv(low, faces[0]), tcv(high, faces[faces.len() - 1]))
    }

    /// How many equally likely ways its ranges and luck can fall.
    pub fn cases(&self, rules: &Rules) -> f64 {
        self.dice.iter().fold(rules.faces().len() as f64, |n, die| {
            n * f64::from(die.faces)
        })
    }
}
