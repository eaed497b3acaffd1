//! An army as far as a player knows it: a sum of independent items.

use num_integer::gcd;

use super::{Alternative, Arm, ByArm, Count, Item, Mix, MixPart, Units};
use crate::error::Result;
use crate::limits::Limit;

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
            // Only one item of each arm can be known. Refusing early keeps a long list quick.
            let least_unknowns = (army.0.len() as u64).saturating_sub(Limit::Arms.max());
            Limit::Unknowns.check(least_unknowns)?;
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

    /// An army of known counts, which the caller keeps within the limit on units.
    pub(crate) fn of(units: Units) -> Self {
        let items = units
            .present()
            .map(|(arm, count)| Item::Units(arm, Count::at(count)));
        Self(items.collect())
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
        let Some(first) = alternatives.first() else {
            return Ok(());
        };
        if alternatives.iter().all(|each| each.army == first.army) {
            let items = first.army.0.clone();
            return items.into_iter().try_for_each(|item| self.add(item));
        }
        let common = alternatives.iter().map(|each| each.weight).fold(0, gcd);
        for each in &mut alternatives {
            each.weight /= common;
        }
        self.0.push(Item::Choice(alternatives));
        Ok(())
    }

    fn add_mix(&mut self, mix: Mix) -> Result<()> {
        let total = Count::between(mix.total.low.into(), mix.total.high.into())?;
        let mut parts: Vec<MixPart> = Vec::new();
        for part in mix.parts.into_iter().filter(|part| part.weight > 0) {
            match parts.iter_mut().find(|earlier| earlier.arm == part.arm) {
                Some(earlier) => earlier.weight = earlier.weight.saturating_add(part.weight),
                None => parts.push(part),
            }
        }
        for part in &parts {
            Limit::Units.check(part.weight.into())?;
        }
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
        self.bounds_of(|own| own == arm)
    }

    /// The same for all the arms that are `counted`, together.
    pub(crate) fn bounds_of(&self, counted: impl Fn(Arm) -> bool + Copy) -> Count {
        self.0
            .iter()
            .map(|item| item.bounds_of(counted))
            .fold(Count::default(), Count::plus)
    }

    /// The most units of each arm, which it may not be able to have all at once.
    pub(crate) fn most(&self) -> Units {
        ByArm::from_fn(|arm| self.bounds(arm).high)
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
        let items = self.0.iter().filter_map(|item| item.without(arm));
        Self::new(items).expect("a smaller army is within the limits")
    }

    /// Replaces every unit of `arm` by `count`, an army of that arm alone.
    pub(crate) fn replace(&mut self, arm: Arm, count: &Self) -> Result<()> {
        // A sweep does this at every point, so one plain count for another is done in place.
        let mut of_arm = self.0.iter_mut().filter(|item| item.may_have(arm));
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
        self.0
            .iter()
            .map(Item::typical)
            .fold(Units::default(), |sum, units| sum.plus(&units))
    }
}
