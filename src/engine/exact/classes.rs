//! Groups a side's variants by all that the rules ask of them, other than their sum.
//!
//! A range may straddle a rule's threshold, as `0-3 air` does. Counts are split off its low end
//! until what is left of it only adds to the base.

use rustc_hash::FxHashMap;

use super::variants::{self, VARIANT_WORK, Variant, Variants};
use crate::engine::{Meter, Weighted};
use crate::error::Result;
use crate::rules::{Battle, ByArm, Count, Group, Kept, Rules, Side, Units};

/// What the enemy's figures, and the stakes, depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Profile {
    /// Each arm's count, but no more than it takes to deny the enemy superiority.
    pub counts: Units,
    /// What the flankers leave of the defender's bonuses.
    pub kept: Kept,
    has_units: bool,
    has_ground: bool,
}

pub struct Class {
    pub profile: Profile,
    pub variants: Variants,
}

pub fn of_side(battle: &Battle, side: Side, rules: &Rules, meter: &Meter) -> Result<Vec<Class>> {
    against_more(battle, side, Units::default(), rules, meter)
}

/// Classes that also hold if the side's enemy gets any part of `more`.
pub fn against_more(
    battle: &Battle,
    side: Side,
    more: Units,
    rules: &Rules,
    meter: &Meter,
) -> Result<Vec<Class>> {
    let sorter = Sorter::against_more(battle, side, more, rules);
    let mut positions = FxHashMap::default();
    let mut classes: Vec<Class> = Vec::new();
    let mut pending = variants::of_side(battle, side, meter)?;
    let mut at = 0;
    while let Some(variant) = pending.pop() {
        if let Some(range) = sorter.unsettled_range(&variant.value) {
            meter.spend(VARIANT_WORK)?;
            pending.extend(split_off_lowest(variant, range));
            continue;
        }
        let profile = sorter.profile(&variant.value);
        // The draws of a mix come in long runs of one class.
        if classes.get(at).is_none_or(|last| last.profile != profile) {
            at = *positions.entry(profile).or_insert(classes.len());
        }
        if at == classes.len() {
            classes.push(Class {
                profile,
                variants: Vec::new(),
            });
        }
        classes[at].variants.push(variant);
    }
    Ok(classes)
}

/// The variant with one of its ranges above its lowest count, and at it.
fn split_off_lowest(mut lowest: Weighted<Variant>, at: usize) -> [Weighted<Variant>; 2] {
    let mut above = lowest.clone();
    let range = lowest.value.ranges.remove(at);
    above.value.units_mut(range.group)[range.arm] += 1;
    above.value.ranges[at].more -= 1;
    above.value.ranges.retain(|range| range.more > 0);
    [above, lowest]
}

pub struct Sorter<'a> {
    rules: &'a Rules,
    enemy: ByArm<Count>,
    /// How many of each arm leave the enemy no superiority in it.
    denying: Units,
    /// Whether this side's flankers can change anything.
    flankable: bool,
}

impl<'a> Sorter<'a> {
    pub fn new(battle: &Battle, side: Side, rules: &'a Rules) -> Self {
        Self::against_more(battle, side, Units::default(), rules)
    }

    fn against_more(battle: &Battle, side: Side, more: Units, rules: &'a Rules) -> Self {
        let added = |arm| Count {
            low: 0,
            high: more[arm],
        };
        let enemy = ByArm::from_fn(|arm| battle.bounds(side.enemy(), arm).plus(added(arm)));
        Self {
            rules,
            enemy,
            denying: Units::from_fn(|arm| rules.superiority.denied_by(enemy[arm].high)),
            flankable: side == Side::Attacker && battle.is_flankable(&rules.terms),
        }
    }

    /// The position of a range within which more changes than the sum.
    fn unsettled_range(&self, variant: &Variant) -> Option<usize> {
        if variant.ranges.is_empty() {
            return None;
        }
        let highest = variant.highest();
        let (low, high) = (variant.units(), highest.units());
        let by_superiority = variant.ranges.iter().position(|range| {
            let own = Count {
                low: low[range.arm],
                high: high[range.arm],
            };
            own.low == 0 || !self.rules.superiority.is_steady(own, self.enemy[range.arm])
        });
        let flank_varies =
            self.kept(&variant.main, &highest.flank) != self.kept(&highest.main, &variant.flank);
        let ground_range = |group| {
            let mut ranges = variant.ranges.iter();
            ranges.position(|range| range.group == group && self.rules.terms[range.arm].ground)
        };
        match by_superiority {
            None if flank_varies => ground_range(Group::Flank).or(ground_range(Group::Attacker)),
            found => found,
        }
    }

    fn kept(&self, main: &Units, flank: &Units) -> Kept {
        let ground = |units| self.rules.terms.ground_units(units);
        if self.flankable {
            self.rules.flanking.kept(ground(main), ground(flank))
        } else {
            Kept::ALL
        }
    }

    pub fn profile(&self, variant: &Variant) -> Profile {
        let units = variant.units();
        Profile {
            counts: Units::from_fn(|arm| units[arm].min(self.denying[arm])),
            kept: self.kept(&variant.main, &variant.flank),
            has_units: units.total() > 0,
            has_ground: self.rules.terms.ground_units(&units) > 0,
        }
    }
}
