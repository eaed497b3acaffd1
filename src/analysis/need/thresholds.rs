//! Where, within a region, an added unit does more than add its points.
//!
//! It may end the enemy's superiority, bring its own side's, or change the flank's share.

use std::borrow::Cow;
use std::sync::Arc;

use super::region::Region;
use super::search::Problem;
use crate::analysis::search::least;
use crate::error::Result;
use crate::rules::{Arm, Condition, Count, Group, Percent, Rules, Side, Span};

impl Problem<'_> {
    /// How many of an arm the side has, with any reinforcement in the region.
    fn own(&self, region: &Region, arm: Arm) -> Count {
        let added = Count {
            low: region.low[arm],
            high: region.high[arm],
        };
        self.battle.bounds(self.side, arm).plus(added)
    }

    fn enemy(&self, arm: Arm) -> Count {
        self.battle.bounds(self.side.enemy(), arm)
    }

    /// The open arms in which superiority may shift.
    pub fn shifting_arms(&self, region: &Region) -> Vec<Arm> {
        let steady = |&arm: &Arm| {
            self.rules
                .superiority
                .is_steady(self.own(region, arm), self.enemy(arm))
        };
        region.open_arms().filter(|arm| !steady(arm)).collect()
    }

    /// A count of added units, inside the region, at which the shifting begins or ends.
    pub fn threshold(&self, region: &Region, arm: Arm) -> Option<u32> {
        let (rule, own, enemy) = (
            &self.rules.superiority,
            self.battle.bounds(self.side, arm),
            self.enemy(arm),
        );
        let first_multiplied = |own: u32, enemy: u32| {
            let multiplied = |added: u64| rule.multiplied(own + added as u32, enemy) > 0;
            least(16, region.high[arm].into(), multiplied).map(|added| added as u32)
        };
        let thresholds = [
            rule.denied_by(enemy.high).checked_sub(own.low),
            first_multiplied(own.high, enemy.low.max(1)),
            first_multiplied(own.low, enemy.high),
        ];
        let inside = region.low[arm] + 1..=region.high[arm];
        thresholds
            .into_iter()
            .flatten()
            .find(|count| inside.contains(count))
    }

    /// Whether the side's units of this arm are multiplied throughout the region, against any enemy.
    pub fn is_always_multiplied(&self, region: &Region, arm: Arm) -> bool {
        self.rules
            .superiority
            .multiplied(self.own(region, arm).low, self.enemy(arm).high)
            > 0
    }

    /// Each of the defender's flankable bonuses that the region's reinforcements may change,
    /// with the lowest that it can then be.
    pub fn shifting_bonuses(&self, region: &Region) -> Vec<(Condition, Percent)> {
        let terms = &self.rules.terms;
        let added = Span {
            low: &region.low,
            high: &region.high,
        }
        .map(|units| terms.ground_units(units));
        let ground = |group: Group| {
            let own = self.battle.ground_units(group, terms);
            if group == self.group {
                own.plus(added)
            } else {
                own
            }
        };
        let (main, flankers) = (ground(Group::Attacker), ground(Group::Flank));
        if self.side == Side::Defender || added.is_known() || flankers.high == 0 {
            return Vec::new();
        }
        // With no flanker the bonus is whole, whatever joins the main body.
        let fewest_that_matter = match self.group {
            Group::Flank => flankers.low,
            _ => flankers.low.max(1),
        };
        let flanked = self.rules.flanking.kept_between(
            main,
            Count {
                low: fewest_that_matter,
                ..flankers
            },
        );
        let any = self.rules.flanking.kept_between(main, flankers);
        let shifting = |condition: Condition| {
            let size = |kept| self.rules.modifier(condition, kept);
            let shifts =
                self.battle.conditions[condition].is_possible() && !flanked.map(size).is_known();
            shifts.then(|| (condition, size(any.low).min(size(any.high))))
        };
        terms.conditions().filter_map(shifting).collect()
    }

    /// The rules with those bonuses fixed at their lowest, which is the attacker's best case.
    pub fn hopeful_rules(&self, bonuses: &[(Condition, Percent)]) -> Result<Cow<'_, Rules>> {
        if bonuses.is_empty() {
            return Ok(Cow::Borrowed(self.rules));
        }
        let changed = self.rules.changed(|house| {
            for &(condition, lowest) in bonuses {
                house.modifiers[condition] = Some(lowest);
                Arc::make_mut(&mut house.terms).conditions[usize::from(condition.0)].flankable =
                    false;
            }
        });
        changed.map(Cow::Owned)
    }
}
