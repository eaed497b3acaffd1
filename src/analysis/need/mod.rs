//! What is the least that I must add?

mod optimum;
mod prospect;

use itertools::Itertools;
use serde::Serialize;

use optimum::Search;

use super::odds::weathers_that_differ;
use crate::engine::{Chance, exact};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{Arm, Army, Battle, ByArm, Condition, Group, Rules, Side, Weather, all};
use crate::scenario::number;

/// What is wanted, and what it may be bought with.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    /// The attacker wants to take the area, the defender to hold it.
    pub side: Side,
    pub chance: Chance,
    pub prices: ByArm<u32>,
    /// Nothing means no end of units.
    pub reserve: Option<ByArm<u32>>,
}

impl Default for Goal {
    fn default() -> Self {
        Self {
            side: Side::Attacker,
            chance: Chance::LIKELY,
            prices: ByArm::from_fn(|_| 1),
            reserve: None,
        }
    }
}

impl Goal {
    pub fn parse_chance(text: &str) -> Result<Chance> {
        number::fraction(text).map(|fraction| Chance::new(fraction).unwrap_or_default())
    }
}

/// Units to add, and the side's chance with them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Reinforcement {
    pub add: ByArm<u32>,
    pub cost: u64,
    pub chance: Chance,
}

#[derive(Clone, Debug)]
pub struct Need {
    pub goal: Goal,
    /// The side's chance with the army given.
    pub now: Chance,
    /// The cheapest reinforcement that reaches the goal, or else the best chance that any does.
    pub best: Reinforcement,
    pub reached: bool,
    /// The chance with it in each weather, where that is unknown and matters.
    pub by_weather: Vec<(Weather, Chance)>,
    /// The same for each available arm by itself.
    pub single_arms: Vec<(Arm, Reinforcement)>,
    /// The side's chance with one more unit of an arm.
    pub one_more: Vec<(Arm, Chance)>,
    /// Its chance if one more attacker of this arm goes round the fortifications.
    pub flanker: Option<(Arm, Chance)>,
}

impl Need {
    /// Gives up once the search has taken more work than `limit`.
    pub fn of(battle: &Battle, rules: &Rules, goal: Goal, limit: Limit) -> Result<Self> {
        let group = Group::main(goal.side);
        let chance_with = |group, more: Army| -> Result<Chance> {
            Ok(exact::tally(&battle.reinforced(group, &more)?, rules)?.success(goal.side))
        };
        let room =
            |group: Group, arm| Limit::Units.max() as u32 - battle.armies[group].0[arm].high();
        let available =
            ByArm::from_fn(|arm| room(group, arm).min(goal.reserve.map_or(u32::MAX, |r| r[arm])));

        let search = Search::new(battle, rules, &goal, available, limit)?;
        let cheapest = |arms: ByArm<bool>| -> Result<Reinforcement> {
            let add = search.cheapest(arms)?;
            let chance = chance_with(group, Army::of(add))?;
            Ok(Reinforcement {
                add,
                cost: dot(&add, &goal.prices),
                chance,
            })
        };
        let best = cheapest(ByArm::from_fn(|_| true))?;
        let tallies = exact::by_weather(&battle.reinforced(group, &Army::of(best.add))?, rules)?;
        let by_weather =
            weathers_that_differ(&tallies).map(|(sky, tally)| (sky, tally.success(goal.side)));
        let single_arms = all::<Arm>()
            .filter(|&arm| available[arm] > 0)
            .map(|arm| Ok((arm, cheapest(ByArm::from_fn(|each| each == arm))?)));

        let one_more = |group, arm| Ok((arm, chance_with(group, Army::of([(arm, 1)]))?));
        // A flanker of an arm that the attacker has already changes nothing but the fortifications.
        let ground = all::<Arm>().filter(|&arm| arm.is_ground() && room(Group::Flank, arm) > 0);
        let flanker = (ground.min_by_key(|&arm| battle.armies[Group::Attacker].0[arm].low() == 0))
            .filter(|_| battle.conditions[Condition::Fortified])
            .filter(|_| {
                !battle.armies[Group::Flank]
                    .units()
                    .any(|(a, n)| a.is_ground() && n.low() > 0)
            });
        Ok(Self {
            goal,
            now: chance_with(group, Army::default())?,
            best,
            by_weather: by_weather.collect(),
            reached: best.chance.reaches(goal.chance),
            single_arms: single_arms.collect::<Result<_>>()?,
            one_more: (all().filter(|&arm| room(group, arm) > 0))
                .map(|arm| one_more(group, arm))
                .collect::<Result<_>>()?,
            flanker: flanker.map(|arm| one_more(Group::Flank, arm)).transpose()?,
        })
    }

    /// The reinforcements that reach the goal: the optimum first, then by cost and chance.
    pub fn options(&self) -> Vec<Reinforcement> {
        let singles = (self.single_arms.iter().map(|single| single.1)).sorted_by(|a, b| {
            a.cost
                .cmp(&b.cost)
                .then(b.chance.get().total_cmp(&a.chance.get()))
        });
        let all = [self.best]
            .into_iter()
            .chain(singles)
            .unique_by(|option| option.add);
        all.filter(|option| option.chance.reaches(self.goal.chance))
            .collect()
    }
}

/// The sum of counts times what each is worth or costs.
fn dot(counts: &ByArm<u32>, each: &ByArm<u32>) -> u64 {
    all::<Arm>()
        .map(|arm| u64::from(counts[arm]) * u64::from(each[arm]))
        .sum()
}
