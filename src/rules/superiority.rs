//! Which of a side's units count for more, because the enemy has few or none of their arm.

use strum::Display;

use super::{BySide, Span, Tenths};

/// The units that a ratio multiplies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Multiplied {
    /// All of them, once the ratio is reached.
    #[default]
    All,
    /// Those beyond the ratio.
    Excess,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Superiority {
    /// At least 1. The same for both sides, except while an analysis asks what it is worth to one.
    pub multiplier: BySide<Tenths>,
    /// At least 1. Without it, only an arm that the enemy lacks is multiplied.
    pub ratio: Option<Tenths>,
    pub counts: Multiplied,
}

impl Superiority {
    /// How many of `own` units of an arm are multiplied, when the enemy has `enemy` of it.
    #[inline(always)]
    pub fn multiplied(&self, own: u32, enemy: u32) -> u32 {
        let Some(ratio) = self.ratio else {
            return if enemy == 0 { own } else { 0 };
        };
        let (tenths, matched) = (10 * u64::from(own), ratio.0 * u64::from(enemy));
        match self.counts {
            Multiplied::All => own * u32::from(tenths >= matched),
            Multiplied::Excess => tenths.saturating_sub(matched) as u32 / 10,
        }
    }

    /// How many units of an arm are sure to leave none of the enemy's `most` multiplied.
    pub fn denied_by(&self, most: u32) -> u32 {
        match self.ratio {
            Some(ratio) if most > 0 => (u64::from(most) * Tenths::ONE.0 / ratio.0) as u32 + 1,
            _ => most.min(1),
        }
    }

    /// Whether each unit from `own.low` to `own.high` adds the same to its side's base, and takes
    /// nothing from the enemy's, whichever of its counts the enemy has.
    pub fn is_steady(&self, own: Span<u32>, enemy: Span<u32>) -> bool {
        let denies = own.low >= self.denied_by(enemy.high);
        let never = self.multiplied(own.high, enemy.low.max(1)) == 0;
        let always = enemy.high == 0 || self.multiplied(own.low, enemy.high) > 0;
        own.is_known() || (denies && (never || always))
    }
}
