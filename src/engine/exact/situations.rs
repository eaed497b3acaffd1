//! A battle divided so that, within each part, the two sides are independent and only add up.

use itertools::iproduct;

use super::classes::{self, Class};
use super::force::{Die, Force, Sum};
use super::spread;
use super::variants::Variant;
use crate::engine::{Meter, Weighted};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{
    Arm, Battle, BySide, Field, Forecast, Group, Kept, Percent, Rules, Side, Stakes, Units, Weather,
};

/// The steps that a situation counts for, memory included.
const SITUATION_WORK: f64 = 1500.0;
/// The steps that each of its variants, and each sum of its modifiers, adds.
const ENTRY_WORK: f64 = 100.0;

/// One weather, and one class of each side.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    pub weather: Weighted<Weather>,
    classes: BySide<usize>,
}

pub struct Situations<'a> {
    pub battle: &'a Battle,
    pub rules: &'a Rules,
    forecast: Forecast,
    classes: BySide<Vec<Class>>,
    /// The steps that it takes to find the classes, and to go through all the situations once.
    pub work: u64,
}

impl<'a> Situations<'a> {
    /// Refuses a battle that has too many for `limit`.
    pub fn of(battle: &'a Battle, rules: &'a Rules, limit: Limit) -> Result<Self> {
        let meter = Meter::new(limit);
        let classes = BySide::try_from_fn(|side| classes::of_side(battle, side, rules, &meter))?;
        let forecast = battle.weather_that_matters(rules);
        let mut situations = Self {
            battle,
            rules,
            forecast,
            classes,
            work: 0,
        };
        meter.spend(situations.pairing_work())?;
        situations.work = meter.spent();
        Ok(situations)
    }

    /// For a group that may get up to `most` more units. Its side has no class until
    /// `set_only_class` gives it one.
    pub(super) fn awaiting(
        battle: &'a Battle,
        rules: &'a Rules,
        group: Group,
        most: Units,
        meter: &Meter,
    ) -> Result<Self> {
        let forecast = battle.reinforced(group, most)?.weather_that_matters(rules);
        let enemy = group.side().enemy();
        let mut classes = BySide::default();
        classes[enemy] = classes::against_more(battle, enemy, most, rules, meter)?;
        Ok(Self {
            battle,
            rules,
            forecast,
            classes,
            work: 0,
        })
    }

    pub(super) fn set_only_class(&mut self, side: Side, class: Class) {
        self.classes[side] = vec![class];
    }

    /// How many situations each class of this side has.
    pub(super) fn count_against(&self, side: Side) -> usize {
        self.forecast.possible().count() * self.classes[side.enemy()].len()
    }

    fn pairing_work(&self) -> f64 {
        let entries_per_situation = |side: Side| {
            let classes = &self.classes[side];
            let variants: usize = classes.iter().map(|class| class.variants.len()).sum();
            let conditions = self.rules.terms.conditions_of(side);
            let unknown = conditions.filter(|&each| self.battle.conditions[each].known().is_none());
            variants as f64 / classes.len() as f64 + f64::from(1 << unknown.count())
        };
        let entries = entries_per_situation(Side::Attacker) + entries_per_situation(Side::Defender);
        let pairs: f64 = self
            .classes
            .values()
            .map(|classes| classes.len() as f64)
            .product();
        self.forecast.possible().count() as f64 * pairs * (SITUATION_WORK + ENTRY_WORK * entries)
    }

    /// By weather first.
    pub fn iter(&self) -> impl Iterator<Item = Situation> + use<> {
        let [attackers, defenders] = self
            .classes
            .as_array()
            .each_ref()
            .map(|classes| 0..classes.len());
        let all = iproduct!(self.forecast.possible(), attackers, defenders);
        all.map(|((weather, weight), attacker, defender)| Situation {
            weather: Weighted::new(weather, weight.into()),
            classes: BySide::from_array([attacker, defender]),
        })
    }

    pub(super) fn class(&self, situation: Situation, side: Side) -> &Class {
        &self.classes[side][situation.classes[side]]
    }

    pub(super) fn classes(&self, side: Side) -> &[Class] {
        &self.classes[side]
    }

    pub(super) fn class_number(situation: Situation, side: Side) -> usize {
        situation.classes[side]
    }

    pub fn field(&self, situation: Situation) -> Field {
        self.battle.field(situation.weather.value)
    }

    /// The side's count of an arm, as far as the enemy's superiority depends on it.
    pub fn count(&self, situation: Situation, side: Side, arm: Arm) -> u32 {
        self.class(situation, side).profile.counts[arm]
    }

    /// How much of its flankable bonuses the defender keeps.
    pub fn kept(&self, situation: Situation) -> Kept {
        self.class(situation, Side::Attacker).profile.kept
    }

    pub fn stakes(&self, situation: Situation) -> Stakes {
        // All of a class's variants agree on this, so any one will do.
        let units = |side| self.class(situation, side).variants[0].value.units();
        Stakes::of(
            &units(Side::Attacker),
            &units(Side::Defender),
            &self.rules.terms,
        )
    }

    pub(super) fn force(&self, situation: Situation, side: Side) -> Force {
        let variants = &self.class(situation, side).variants;
        let (field, enemy) = (self.field(situation), self.class(situation, side.enemy()));
        let (mut fixed, mut sums) = (Vec::with_capacity(variants.len()), Vec::new());
        for variant in variants {
            if variant.value.ranges.is_empty() {
                let base =
                    self.rules
                        .base(side, field, &variant.value.units(), &enemy.profile.counts);
                fixed.push(Weighted::new(base as i64, variant.weight));
                continue;
            }
            let sum = self.sum(situation, side, variant);
            if sum.value.dice.is_empty() {
                fixed.push(Weighted::new(sum.value.fixed as i64, sum.weight));
            } else {
                sums.push(sum);
            }
        }
        let without_dice = |base: Weighted<i64>| {
            Weighted::new(
                Sum {
                    fixed: base.value as u64,
                    dice: Vec::new(),
                },
                base.weight,
            )
        };
        sums.extend(spread::merged(fixed).into_iter().map(without_dice));
        Force {
            side,
            sums,
            modifiers: self.modifiers(situation, side),
        }
    }

    /// The base of one of the side's variants.
    pub(super) fn sum(
        &self,
        situation: Situation,
        side: Side,
        variant: &Weighted<Variant>,
    ) -> Weighted<Sum> {
        let field = self.field(situation);
        let own = variant.value.units();
        let enemy: &Units = &self.class(situation, side.enemy()).profile.counts;
        let fixed = self.rules.base(side, field, &own, enemy);
        let mut sum = Weighted::new(
            Sum {
                fixed,
                dice: Vec::new(),
            },
            variant.weight,
        );
        for range in &variant.value.ranges {
            let points = |count| {
                self.rules
                    .points(side, range.arm, field, count, enemy[range.arm])
            };
            let faces = range.more + 1;
            match points(own[range.arm] + 1) - points(own[range.arm]) {
                0 => sum.weight *= f64::from(faces),
                step => sum.value.dice.push(Die { faces, step }),
            }
        }
        sum
    }

    /// Every sum of the side's modifiers, over the conditions that may hold.
    pub(super) fn modifiers(&self, situation: Situation, side: Side) -> Vec<Weighted<Percent>> {
        let mut sums = vec![Weighted::new(Percent(0), 1.0)];
        for condition in self.rules.terms.conditions_of(side) {
            let likelihood = self.battle.conditions[condition];
            if !likelihood.is_possible() {
                continue;
            }
            let size = self.rules.modifier(condition, self.kept(situation));
            let chance = likelihood.fraction();
            let ways = [
                (size, chance.part),
                (Percent(0), chance.whole - chance.part),
            ];
            let with = iproduct!(&sums, ways).map(|(sum, (added, weight))| {
                Weighted::new(sum.value + added, sum.weight * f64::from(weight))
            });
            sums = spread::sorted(with.filter(|sum| sum.weight > 0.0).collect());
        }
        sums
    }
}
