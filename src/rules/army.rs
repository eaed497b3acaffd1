//! An army as far as a player knows it: a sum of independent items.

use num_integer::gcd;

use super::{Arm, ByArm, Likelihood, Span, Units};
use crate::error::{Cause, Result};
use crate::limits::Limit;

/// A number of units: known, or equally likely to be anything from `low` to `high`.
pub type Count = Span<u32>;

impl Count {
    /// Refuses a range that runs backwards or is past a limit.
    pub fn between(low: u64, high: u64) -> Result<Self> {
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
    pub fn choices(self) -> u32 {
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

/// One of an army's independent parts.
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

    /// The fewest and the most units of an arm.
    fn bounds(&self, arm: Arm) -> Count {
        match self {
            Self::Units(own, count) if *own == arm => *count,
            Self::Choice(alternatives) => {
                let each = alternatives.iter().map(|each| each.army.bounds(arm));
                each.reduce(Span::union).unwrap_or_default()
            }
            Self::Mix(mix) if mix.parts.iter().any(|part| part.arm == Some(arm)) => Count {
                low: 0,
                high: mix.total.high,
            },
            _ => Count::default(),
        }
    }
}

/// Units, of which some may be uncertain.
///
/// Counts come first, in the order of their arms, and each arm's known units are in one item.
/// Every choice has two alternatives or more, and every mix two parts or more.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Army(Vec<Item>);

impl Army {
    /// The sum of the items. Refuses an army that is past a limit.
    pub fn new(items: impl IntoIterator<Item = Item>) -> Result<Self> {
        let mut army = Self::default();
        for item in items {
            army.add(item)?;
            Limit::Unknowns.check(army.0.len().saturating_sub(Limit::Arms.max() as usize) as u64)?;
        }
        army.0.sort_by_key(|item| match item {
            Item::Units(arm, _) => arm.0,
            _ => u8::MAX,
        });
        if !army.is_known() {
            Limit::Unknowns.check(army.unknowns())?;
            Limit::MixUnits.check(army.mixed_units().into())?;
            Limit::Units.check(army.most().0.into_iter().max().unwrap_or(0).into())?;
        }
        Ok(army)
    }

    fn add(&mut self, item: Item) -> Result<()> {
        match item {
            Item::Units(arm, count) => self.add_units(arm, count),
            Item::Choice(alternatives) => self.add_choice(alternatives),
            Item::Mix(mix) => self.add_mix(mix),
        }
    }

    fn add_units(&mut self, arm: Arm, count: Count) -> Result<()> {
        let checked = |count: Count| Count::between(count.low.into(), count.high.into());
        // Two ranges stay apart, because their sum is not equally likely throughout.
        for item in &mut self.0 {
            if let Item::Units(own, earlier) = item
                && *own == arm
                && (earlier.is_known() || count.is_known())
            {
                *earlier = checked(earlier.plus(checked(count)?))?;
                return Ok(());
            }
        }
        if checked(count)?.high > 0 {
            self.0.push(Item::Units(arm, count));
        }
        Ok(())
    }

    fn add_choice(&mut self, mut alternatives: Vec<Alternative>) -> Result<()> {
        alternatives.retain(|each| each.weight > 0);
        if alternatives
            .iter()
            .all(|each| each.army == alternatives[0].army)
        {
            let only = alternatives
                .pop()
                .map(|each| each.army.0)
                .unwrap_or_default();
            return only.into_iter().try_for_each(|item| self.add(item));
        }
        let common = alternatives.iter().map(|each| each.weight).fold(0, gcd);
        alternatives
            .iter_mut()
            .for_each(|each| each.weight /= common);
        self.0.push(Item::Choice(alternatives));
        Ok(())
    }

    fn add_mix(
        &mut self,
        Mix {
            total,
            parts: given,
        }: Mix,
    ) -> Result<()> {
        let total = Count::between(total.low.into(), total.high.into())?;
        let mut parts: Vec<MixPart> = Vec::new();
        for part in given.into_iter().filter(|part| part.weight > 0) {
            match parts.iter_mut().find(|earlier| earlier.arm == part.arm) {
                Some(earlier) => earlier.weight = earlier.weight.saturating_add(part.weight),
                None => parts.push(part),
            }
        }
        parts
            .iter()
            .try_for_each(|part| Limit::Units.check(part.weight.into()).map(drop))?;
        match parts[..] {
            [MixPart { arm: Some(arm), .. }] => return self.add_units(arm, total),
            [_, _, ..] if total.high > 0 => self.0.push(Item::Mix(Mix { total, parts })),
            _ => {}
        }
        Ok(())
    }

    /// Its independent parts.
    pub fn items(&self) -> &[Item] {
        &self.0
    }

    /// Whether it surely has no units.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether nothing about it is uncertain.
    pub fn is_known(&self) -> bool {
        self.0.iter().all(Item::is_known)
    }

    /// Its units, if nothing about it is uncertain.
    pub fn known(&self) -> Option<Units> {
        let mut units = Units::default();
        for item in &self.0 {
            match *item {
                Item::Units(arm, count) if count.is_known() => units[arm] = count.low,
                _ => return None,
            }
        }
        Some(units)
    }

    /// The fewest and the most units that it may have of an arm.
    pub fn bounds(&self, arm: Arm) -> Count {
        self.0
            .iter()
            .map(|item| item.bounds(arm))
            .fold(Count::default(), Count::plus)
    }

    /// The most units of each arm, which it may not be able to have all at once.
    pub(crate) fn most(&self) -> Units {
        ByArm::from_fn(|arm| self.bounds(arm).high)
    }

    /// The fewest units that it may have of the arms that are `counted`.
    pub(crate) fn fewest(&self, counted: &impl Fn(Arm) -> bool) -> u32 {
        let fewest = |item: &Item| match item {
            Item::Units(arm, count) if counted(*arm) => count.low,
            Item::Choice(alternatives) => alternatives
                .iter()
                .map(|each| each.army.fewest(counted))
                .min()
                .unwrap_or(0),
            Item::Mix(mix) if mix.parts.iter().all(|part| part.arm.is_some_and(counted)) => {
                mix.total.low
            }
            _ => 0,
        };
        self.0.iter().map(fewest).sum()
    }

    /// The most units that it may draw from mixes.
    pub(crate) fn mixed_units(&self) -> u32 {
        let mixed = |item: &Item| match item {
            Item::Units(..) => 0,
            Item::Choice(alternatives) => alternatives
                .iter()
                .map(|each| each.army.mixed_units())
                .max()
                .unwrap_or(0),
            Item::Mix(mix) => mix.total.high,
        };
        self.0.iter().map(mixed).sum()
    }

    fn unknowns(&self) -> u64 {
        let unknowns = |item: &Item| match item {
            Item::Choice(alternatives) => alternatives
                .iter()
                .map(|each| 1 + each.army.unknowns())
                .sum(),
            _ => u64::from(!item.is_known()),
        };
        self.0.iter().map(unknowns).sum()
    }

    /// Both armies as one.
    pub fn plus(&self, other: &Self) -> Result<Self> {
        Self::new(self.0.iter().chain(&other.0).cloned())
    }

    /// The same army with no unit of this arm, in any alternative or draw.
    pub fn without(&self, arm: Arm) -> Self {
        let without = |item: &Item| match item {
            Item::Units(own, _) if *own == arm => None,
            Item::Units(..) => Some(item.clone()),
            Item::Choice(alternatives) => {
                let without = |each: &Alternative| Alternative {
                    weight: each.weight,
                    army: each.army.without(arm),
                };
                Some(Item::Choice(alternatives.iter().map(without).collect()))
            }
            Item::Mix(mix) => {
                let mut mix = mix.clone();
                mix.parts
                    .iter_mut()
                    .for_each(|part| part.arm = part.arm.filter(|&own| own != arm));
                Some(Item::Mix(mix))
            }
        };
        Self::new(self.0.iter().filter_map(without)).expect("a smaller army is within the limits")
    }

    /// Replaces every unit of `arm` by `count`, an army of that arm alone.
    pub(crate) fn replace(&mut self, arm: Arm, count: &Self) -> Result<()> {
        // A sweep does this at every point, so one plain count for another is done in place.
        let mut of_arm = self.0.iter_mut().filter(|item| item.bounds(arm).high > 0);
        if let (Some(Item::Units(_, old)), None) = (of_arm.next(), of_arm.next())
            && let [Item::Units(_, new)] = count.0[..]
            && new.is_known()
        {
            *old = new;
        } else if self.bounds(arm).high > 0 {
            *self = self.without(arm).plus(count)?;
        } else if self.is_empty() {
            self.clone_from(count);
        } else {
            *self = self.plus(count)?;
        }
        Ok(())
    }

    /// A known army to stand for it: middling counts, and the likeliest alternatives.
    pub(crate) fn typical(&self) -> Units {
        let typical = |item: &Item| match item {
            Item::Units(arm, count) => Units::of(*arm, count.middle()),
            Item::Choice(alternatives) => {
                let likeliest = alternatives.iter().rev().max_by_key(|each| each.weight);
                likeliest
                    .map(|each| each.army.typical())
                    .unwrap_or_default()
            }
            Item::Mix(mix) => ByArm::from_fn(|arm| mix.expected(arm)),
        };
        self.0
            .iter()
            .map(typical)
            .fold(Units::default(), |sum, units| sum.plus(&units))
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

impl Army {
    /// An army of known counts, which the caller keeps within the limit on units.
    pub(crate) fn of(units: Units) -> Self {
        let items = units
            .present()
            .map(|(arm, count)| Item::Units(arm, Count::at(count)));
        Self(items.collect())
    }
}
