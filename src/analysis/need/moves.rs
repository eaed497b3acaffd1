//! The same search, once some of the side's own units have been moved.

use itertools::Itertools;

use super::search::Search;
use super::{Goal, Reinforcement, room};
use crate::engine::Chance;
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{Arm, Army, Battle, Count, Group, Item, Rules, Tenths, Units};

/// The costliest units that can stay at home while the goal is still reached. They are only ones
/// that the side is sure to have.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spare {
    /// Those of the main body.
    pub main: Units,
    /// Those of the flank.
    pub flank: Units,
    /// Their price.
    pub cost: Tenths,
    /// The side's chance without them.
    pub chance: Chance,
}

impl Spare {
    /// Takes the most from one group and then from the other, in the order that saves more.
    pub(super) fn of(
        battle: &Battle,
        rules: &Rules,
        goal: &Goal,
        now: Chance,
        limit: Limit,
    ) -> Result<Self> {
        let has_units = |&group: &Group| sure_units(&battle.armies[group]).total() > 0;
        let groups = goal.side.groups().iter().copied().filter(has_units);
        let nothing = Self {
            chance: now,
            ..Self::default()
        };
        let mut best = nothing;
        for order in groups.clone().permutations(groups.count()) {
            let (mut spare, mut rest) = (nothing, battle.clone());
            for group in order {
                let goal = Goal {
                    joins: Some(group),
                    ..*goal
                };
                rest = spare.add_from(&rest, rules, &goal, limit)?;
            }
            if spare.cost > best.cost {
                best = spare;
            }
        }
        Ok(best)
    }

    /// Takes all the units of the goal's group away, and finds the cheapest to bring back.
    /// Gives the battle with those.
    fn add_from(
        &mut self,
        battle: &Battle,
        rules: &Rules,
        goal: &Goal,
        limit: Limit,
    ) -> Result<Battle> {
        let group = goal.group();
        let sure = sure_units(&battle.armies[group]);
        let bare = withdrawn(battle, group, sure)?;
        let problem = goal.problem(&bare, rules, limit);
        let kept = Search::new(&problem, sure).cheapest(&sure, goal.chance)?;
        let kept = problem.reinforcement(kept.unwrap_or(sure))?;
        let units = Units::from_fn(|arm| sure[arm] - kept.add[arm]);
        match group {
            Group::Flank => self.flank = units,
            _ => self.main = units,
        }
        self.cost = Tenths(self.cost.0 + problem.cost(&units).0);
        self.chance = kept.chance;
        bare.reinforced(group, kept.add)
    }

    /// Those of both groups.
    pub fn units(&self) -> Units {
        self.main.plus(&self.flank)
    }
}

/// What to add if one ground unit can cross an open border.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenBorder {
    /// The arm of that unit. It is from the main body if that has one, and else an added one.
    pub arm: Arm,
    /// The cheapest reinforcement that then reaches the goal, or else the best chance that any does.
    pub best: Reinforcement,
    /// The same of that arm by itself.
    pub single_arm: Reinforcement,
}

impl OpenBorder {
    /// Gives nothing if there is no ground unit to send.
    pub(super) fn of(
        battle: &Battle,
        rules: &Rules,
        goal: &Goal,
        limit: Limit,
    ) -> Result<Option<Self>> {
        let crossing = Crossing { rules, goal, limit };
        let can_cross = |arm: Arm| rules.terms[arm].ground && room(battle, Group::Flank, arm) > 0;
        let ground_arms = |units: Units| {
            let arms = rules.terms.arms();
            arms.filter(move |&arm| units[arm] > 0 && can_cross(arm))
        };
        let available = goal.available(battle, rules);
        // A unit is worth the same on the flank, so it makes no difference which of its own goes.
        if let Some(arm) = ground_arms(sure_units(&battle.armies[Group::Attacker])).next() {
            let rest = withdrawn(battle, Group::Attacker, Units::of(arm, 1))?;
            let own = crossing.best(&rest, arm, available, Units::default());
            return own.map(Some);
        }
        let bought = |arm| crossing.best(battle, arm, available, Units::of(arm, 1));
        let each_arm: Vec<_> = ground_arms(available).map(bought).try_collect()?;
        Ok(each_arm.into_iter().reduce(|first, second| {
            if second.best.is_better_than(&first.best, goal.chance) {
                second
            } else {
                first
            }
        }))
    }
}

struct Crossing<'a> {
    rules: &'a Rules,
    goal: &'a Goal,
    limit: Limit,
}

impl Crossing<'_> {
    /// With one more unit of `arm` on the flank. `bought` is that unit, if it has to be paid for.
    fn best(
        &self,
        battle: &Battle,
        arm: Arm,
        available: Units,
        bought: Units,
    ) -> Result<OpenBorder> {
        let flanked = battle.reinforced(Group::Flank, Units::of(arm, 1))?;
        let problem = self.goal.problem(&flanked, self.rules, self.limit);
        let most = Units::from_fn(|arm| available[arm] - bought[arm]);
        let search = Search::new(&problem, most);
        let cheapest = |most: Units| -> Result<Reinforcement> {
            let rest = search.cheapest_or_best(&most, self.goal.chance)?;
            let add = rest.plus(&bought);
            Ok(Reinforcement {
                add,
                cost: problem.cost(&add),
                chance: problem.chance_with(problem.group, rest)?,
            })
        };
        Ok(OpenBorder {
            arm,
            best: cheapest(most)?,
            single_arm: cheapest(Units::of(arm, most[arm]))?,
        })
    }
}

impl Reinforcement {
    /// Whether it comes nearer to the target, or as near at less cost, or else has a better chance.
    pub(crate) fn is_better_than(&self, other: &Self, target: Chance) -> bool {
        let both_reach = self.chance.reaches(target) && other.chance.reaches(target);
        let lead = self.chance.points_above(other.chance);
        if (both_reach || lead == 0.0) && self.cost != other.cost {
            self.cost < other.cost
        } else {
            lead > 0.0
        }
    }
}

/// The units that an army has outside its alternatives and mixes, with each range at its low end.
fn sure_units(army: &Army) -> Units {
    let mut units = Units::default();
    for item in army.items() {
        if let Item::Units(arm, count) = *item {
            units[arm] += count.low;
        }
    }
    units
}

/// The battle without some of a group's sure units.
fn withdrawn(battle: &Battle, group: Group, units: Units) -> Result<Battle> {
    let army = &battle.armies[group];
    let unsure = army.items().iter().map(|item| match *item {
        Item::Units(arm, Count { low, high }) => {
            let above_lowest = Count {
                low: 0,
                high: high - low,
            };
            Item::Units(arm, above_lowest)
        }
        _ => item.clone(),
    });
    let sure = sure_units(army);
    let kept = Units::from_fn(|arm| sure[arm] - units[arm]);
    let bare = battle.clone().with_army(group, Army::new(unsure)?);
    bare.reinforced(group, kept)
}
