//! One side's chance with each army that it may turn out to have.

use rustc_hash::FxHashMap;

use super::ladder::Ladder;
use super::plan::Plan;
use super::situations::{Situation, Situations};
use super::variants::Variant;
use crate::engine::{Chance, Split};
use crate::error::Result;
use crate::rules::{Battle, Side};

/// One way that a side's choices and mixes can fall.
pub struct Draw<'a> {
    side: Side,
    variant: &'a Variant,
    /// Over everything else that is unknown. Its total is the draw's own weight.
    success: Split,
}

impl Draw<'_> {
    pub fn weight(&self) -> f64 {
        self.success.total()
    }

    /// The chance that its side ends up with the area.
    pub fn success(&self) -> Chance {
        self.success.chance()
    }

    /// How many units it has at the least.
    pub fn size(&self) -> u32 {
        self.variant.units().total()
    }

    /// The battle, once this draw is known.
    pub fn battle(&self, open: &Battle) -> Result<Battle> {
        let mut battle = open.clone();
        for &group in self.side.groups() {
            battle = battle.with_army(group, self.variant.army(group)?);
        }
        Ok(battle)
    }
}

pub fn draws<'a>(situations: &'a Situations<'_>, side: Side) -> Vec<Draw<'a>> {
    let unfought = |variant| Draw {
        side,
        variant,
        success: Split::default(),
    };
    let classes = situations.classes(side).iter();
    let mut by_class: Vec<Vec<Draw<'a>>> = classes
        .map(|class| {
            class
                .variants
                .iter()
                .map(|each| unfought(&each.value))
                .collect()
        })
        .collect();
    for situation in situations.iter() {
        let draws = &mut by_class[Situations::class_number(situation, side)];
        add_situation(situations, situation, side, draws);
    }
    by_class.into_iter().flatten().collect()
}

fn add_situation(
    situations: &Situations<'_>,
    situation: Situation,
    side: Side,
    draws: &mut [Draw<'_>],
) {
    let rules = situations.rules;
    let plan = Plan::of_some(situations, [situation].into_iter());
    let matchup = &plan.matchups[0];
    let enemy = Ladder::filled(plan.force(matchup, side.enemy()).tcvs(rules));
    let success_with = |base: i64| {
        let multipliers = plan.force(matchup, side).multipliers(rules);
        enemy.success_of(side, base as u64, multipliers, matchup.stakes, rules)
    };

    // Thousands of draws share a few dozen bases.
    let mut by_base = FxHashMap::default();
    for (variant, draw) in situations.class(situation, side).variants.iter().zip(draws) {
        let sum = situations.sum(situation, side, variant);
        for base in sum.value.values() {
            let success = *by_base
                .entry(base.value)
                .or_insert_with(|| success_with(base.value));
            draw.success += success.scaled(base.weight * sum.weight * matchup.weight);
        }
    }
}
