//! How attackers who cross an open border weaken the defender's fortifications.

use strum::Display;

use super::{Fraction, Percent, Span};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum FlankEffect {
    #[default]
    Cancels,
    /// The bonus holds only against the main body's share of the ground units.
    Proportional,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flanking {
    pub effect: FlankEffect,
    /// The least part of the attacker's ground units that flanks the defender.
    pub share: Percent,
}

/// How much of a flankable bonus the defender keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kept(pub Fraction);

impl Kept {
    pub const ALL: Self = Self(Fraction { part: 1, whole: 1 });
    pub const NOTHING: Self = Self(Fraction { part: 0, whole: 1 });

    /// To a tenth of a percent, with halves away from 0.
    pub fn of(self, bonus: Percent) -> Percent {
        let (part, whole) = (i64::from(self.0.part), i64::from(self.0.whole));
        let size = (2 * i64::from(bonus.0.abs()) * part + whole) / (2 * whole);
        Percent(size as i32 * bonus.0.signum())
    }
}

impl Flanking {
    /// With so many ground units in the attacker's main body and on its flank.
    /// It never falls with more of the first, and never rises with more of the second.
    #[inline]
    pub fn kept(&self, main: u32, flankers: u32) -> Kept {
        let ground = main + flankers;
        let needed = i64::from(self.share.0) * i64::from(ground);
        let flanked =
            flankers > 0 && i64::from(flankers) * i64::from(Percent::whole(100).0) >= needed;
        match self.effect {
            _ if !flanked => Kept::ALL,
            FlankEffect::Cancels => Kept::NOTHING,
            FlankEffect::Proportional => Kept(Fraction::new(main, ground)),
        }
    }

    /// The least and the most that is kept, where those numbers are not known.
    pub fn kept_between(&self, main: Span<u32>, flankers: Span<u32>) -> Span<Kept> {
        Span {
            low: self.kept(main.low, flankers.high),
            high: self.kept(main.high, flankers.low),
        }
    }
}
