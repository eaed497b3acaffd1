//! The parts that an army is a sum of: counts, choices and mixes.

use std::ops::RangeInclusive;

use super::{Arm, Army, ByArm, Likelihood, Span, Units};
use crate::error::{Cause, Result};
use crate::limits::Limit;

/// A number of units: known, or equally likely to be anything from `low` to `high`.
pub type Count = Span<u32>;

impl Count {
    /// Refuses a range that runs backwards or is past a limit.
    pub(crate) fn between(low: u64, high: u64) -> Result<Self> {
        if low > high {
            return Err(Cause::BackwardRange {
                text: format!("{low}-{high}"),
            }
            .into());
        }
        Limit::Units.check(high)?;
        Limit::RangeCounts.check(high - low + 1)?;
        Ok(Self {
            low: low as u32,
            high: high as u32,
        })
    }

    /// How many counts it may be.
    pub(crate) fn choices(self) -> u32 {
        self.high - self.low + 1
    }

    /// The bounds of a sum. One too large for any limit stays too large.
    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            low: self.low.saturating_add(other.low),
            high: self.high.saturating_add(other.high),
        }
    }

    fn middle(self) -> u32 {
        (self.low + self.high).div_ceil(2)
    }
}

impl From<u32> for Count {
    fn from(count: u32) -> Self {
        Self::at(count)
    }
}

impl From<RangeInclusive<u32>> for Count {
    fn from(range: RangeInclusive<u32>) -> Self {
        let (low, high) = range.into_inner();
        Self { low, high }
    }
}

/// One of an army's independent parts. [`Army::new`] checks them and adds them up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// So many units of one arm.
    Units(Arm, Count),
    /// Exactly one of these armies.
    Choice(Vec<Alternative>),
    /// Units of mixed kinds.
    Mix(Mix),
}

/// An army that may be there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Alternative {
    /// Its chance, in proportion to the other alternatives' weights.
    pub weight: u16,
    /// What is there then.
    pub army: Army,
}

/// A total of units, each drawn independently.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mix {
    /// How many units are drawn.
    pub total: Count,
    /// What each may be.
    pub parts: Vec<MixPart>,
}

/// One kind of unit in a mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MixPart {
    /// Nothing for units that are left out, because their arm's count was given apart.
    pub arm: Option<Arm>,
    /// Its share, in proportion to the other parts' weights.
    pub weight: u32,
}

impl Item {
    /// Units of one arm: a number such as `10`, or a range such as `8..=12`.
    pub fn units(arm: Arm, count: impl Into<Count>) -> Self {
        Self::Units(arm, count.into())
    }

    /// A total of units, each of which is of an arm with a chance in proportion to its weight.
    pub fn mix(total: impl Into<Count>, weights: impl IntoIterator<Item = (Arm, u32)>) -> Self {
        let part = |(arm, weight)| MixPart {
            arm: Some(arm),
            weight,
        };
        Self::Mix(Mix {
            total: total.into(),
            parts: weights.into_iter().map(part).collect(),
        })
    }

    /// One of these armies, each as likely as the others.
    pub fn one_of(armies: impl IntoIterator<Item = Army>) -> Self {
        let alternative = |army| Alternative { weight: 1, army };
        Self::Choice(armies.into_iter().map(alternative).collect())
    }

    /// An army that is there with this chance, and otherwise absent.
    pub fn maybe(army: Army, likelihood: Likelihood) -> Self {
        let there = likelihood.hundredths();
        Self::Choice(vec![
            Alternative {
                weight: there,
                army,
            },
            Alternative {
                weight: Likelihood::YES.hundredths() - there,
                army: Army::default(),
            },
        ])
    }

    /// Whether there is only one way that it can be.
    pub fn is_known(&self) -> bool {
        matches!(self, Self::Units(_, count) if count.is_known())
    }

    /// The fewest and the most units of the arms that are `counted`.
    pub(super) fn bounds_of(&self, counted: impl Fn(Arm) -> bool + Copy) -> Count {
        match self {
            Self::Units(arm, count) if counted(*arm) => *count,
            Self::Units(..) => Count::default(),
            Self::Choice(alternatives) => alternatives
                .iter()
                .map(|each| each.army.bounds_of(counted))
                .reduce(Span::union)
                .unwrap_or_default(),
            Self::Mix(mix) => {
                let is_counted = |part: &MixPart| part.arm.is_some_and(counted);
                let all = mix.parts.iter().all(is_counted);
                let any = mix.parts.iter().any(is_counted);
                Count {
                    low: if all { mix.total.low } else { 0 },
                    high: if any { mix.total.high } else { 0 },
                }
            }
        }
    }

    /// Whether it may have a unit of this arm.
    pub(super) fn may_have(&self, arm: Arm) -> bool {
        self.bounds_of(|own| own == arm).high > 0
    }

    /// The same item with no unit of this arm, unless nothing is left of it.
    pub(super) fn without(&self, arm: Arm) -> Option<Self> {
        match self {
            Self::Units(own, _) if *own == arm => None,
            Self::Units(..) => Some(self.clone()),
            Self::Choice(alternatives) => {
                let without = |each: &Alternative| Alternative {
                    weight: each.weight,
                    army: each.army.without(arm),
                };
                Some(Self::Choice(alternatives.iter().map(without).collect()))
            }
            Self::Mix(mix) => {
                let mut mix = mix.clone();
                for part in &mut mix.parts {
                    part.arm = part.arm.filter(|&own| own != arm);
                }
                Some(Self::Mix(mix))
            }
        }
    }

    /// Known units to stand for it.
    pub(super) fn typical(&self) -> Units {
        match self {
            Self::Units(arm, count) => Units::of(*arm, count.middle()),
            Self::Choice(alternatives) => {
                // Reversed, so that the first of equally likely alternatives is taken.
                let likeliest = alternatives.iter().rev().max_by_key(|each| each.weight);
                likeliest
                    .map(|each| each.army.typical())
                    .unwrap_or_default()
            }
            Self::Mix(mix) => ByArm::from_fn(|arm| mix.expected(arm)),
        }
    }
}

impl Mix {
    /// The sum of the parts' weights.
    pub(crate) fn weight(&self) -> u32 {
        self.parts.iter().map(|part| part.weight).sum()
    }

    /// An arm's share of a middling total, to the nearest unit.
    fn expected(&self, arm: Arm) -> u32 {
        let part = self.parts.iter().find(|part| part.arm == Some(arm));
        let share = f64::from(part.map_or(0, |part| part.weight)) / f64::from(self.weight());
        (share * f64::from(self.total.middle())).round() as u32
    }
}
