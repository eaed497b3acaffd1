//! What is the least that I must add?

mod ceiling;
mod moves;
mod region;
mod search;
mod thresholds;

use itertools::Itertools;

pub use moves::{OpenBorder, Spare};
use search::{Problem, Search};

use super::odds::weathers_that_differ;
use crate::engine::{Chance, Meter, Tally, exact};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{
    Arm, Battle, ByArm, ByWeather, Group, Kept, Rules, Side, Tenths, Units, Weather,
};

/// What is wanted, and what it may be bought with.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    /// The attacker wants to take the area, the defender to hold it.
    pub side: Side,
    /// The chance to reach.
    pub chance: Chance,
    /// An arm without one costs what the rules say, or else 1.
    pub prices: ByArm<Option<Tenths>>,
    /// Nothing means no end of units.
    pub reserve: Option<Units>,
    /// The group that added units join. Unless it is one of their own side's, that is the main body.
    pub joins: Option<Group>,
}

/// 90 % to take the area.
impl Default for Goal {
    fn default() -> Self {
        Self {
            side: Side::Attacker,
            chance: Chance::LIKELY,
            prices: ByArm::default(),
            reserve: None,
            joins: None,
        }
    }
}

impl Goal {
    pub(crate) fn group(&self) -> Group {
        joined_group(self.joins, self.side)
    }

    fn problem<'a>(&self, battle: &'a Battle, rules: &'a Rules, limit: Limit) -> Problem<'a> {
        let price = |arm: Arm| {
            self.prices[arm]
                .or(rules.prices.units[arm])
                .unwrap_or(Tenths::ONE)
        };
        let prices =
            ByArm::from_fn(|arm| price(arm).0.clamp(1, Limit::Price.max() * Tenths::ONE.0));
        Problem {
            battle,
            rules,
            side: self.side,
            group: self.group(),
            prices,
            meter: Meter::new(limit),
        }
    }

    fn available(&self, battle: &Battle, rules: &Rules) -> Units {
        let mut available = Units::default();
        for arm in rules.terms.arms() {
            let room = room(battle, self.group(), arm);
            available[arm] = self.reserve.map_or(room, |reserve| room.min(reserve[arm]));
        }
        available
    }
}

/// The group that was asked for if it is the side's own, and otherwise the side's main body.
pub(super) fn joined_group(asked: Option<Group>, side: Side) -> Group {
    let own = asked.filter(|group| group.side() == side);
    own.unwrap_or(Group::main(side))
}

impl Problem<'_> {
    fn tallies_with(&self, group: Group, added: Units) -> Result<ByWeather<Tally>> {
        let reinforced = self.battle.reinforced(group, added)?;
        exact::by_weather_within(&reinforced, self.rules, &self.meter)
    }

    fn chance_with(&self, group: Group, added: Units) -> Result<Chance> {
        let tally: Tally = self.tallies_with(group, added)?.into_values().sum();
        Ok(tally.success(self.side))
    }

    fn cost(&self, units: &Units) -> Tenths {
        Tenths(region::sum(units, &self.prices))
    }

    fn reinforcement(&self, add: Units) -> Result<Reinforcement> {
        Ok(Reinforcement {
            add,
            cost: self.cost(&add),
            chance: self.chance_with(self.group, add)?,
        })
    }
}

/// How many more units of an arm a group may have, within the limit.
fn room(battle: &Battle, group: Group, arm: Arm) -> u32 {
    Limit::Units.max() as u32 - battle.armies[group].bounds(arm).high
}

/// Units to add, and the side's chance with them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reinforcement {
    /// The units.
    pub add: Units,
    /// Their price.
    pub cost: Tenths,
    /// The chance of taking the area, or for the defender of holding it.
    pub chance: Chance,
}

/// What a side must add to reach a chance.
#[derive(Clone, Debug)]
pub struct Need {
    /// What was asked.
    pub goal: Goal,
    /// The side's chance with the army given.
    pub now: Chance,
    /// The cheapest reinforcement that reaches the goal, or else the best chance that any does.
    pub best: Reinforcement,
    /// Whether it reaches the goal.
    pub reached: bool,
    /// The chance with it in each weather, where that is unknown and matters.
    pub by_weather: Vec<(Weather, Chance)>,
    /// The best reinforcement of each available arm by itself.
    pub single_arms: Vec<(Arm, Reinforcement)>,
    /// The side's chance with one more unit of an arm.
    pub one_more: Vec<(Arm, Chance)>,
    /// Its chance if one more attacker of this arm goes round the fortifications.
    pub flanker: Option<(Arm, Chance)>,
    /// What the attacker must add if one unit can go round the fortifications, where it falls
    /// short of the goal as it is.
    pub open_border: Option<OpenBorder>,
    /// What the side can do without, where it reaches the goal as it is.
    pub spare: Option<Spare>,
}

impl Need {
    /// Finds the true optimum, or gives up once the search has taken too long.
    pub fn of(battle: &Battle, rules: &Rules, goal: Goal) -> Result<Self> {
        battle.check_terms(&rules.terms)?;
        Self::within(battle, rules, goal, Limit::SearchWork)
    }

    pub(crate) fn within(battle: &Battle, rules: &Rules, goal: Goal, limit: Limit) -> Result<Self> {
        let group = goal.group();
        let problem = goal.problem(battle, rules, limit);
        let now = problem.chance_with(group, Units::default())?;
        let is_enough = now.reaches(goal.chance);
        let spare = is_enough.then(|| Spare::of(battle, rules, &goal, now, limit));
        let spare = spare.transpose()?;
        let available = goal.available(battle, rules);
        // Added units may bring back a bonus that the flank cancels now.
        let may_help = group == Group::Attacker
            && !is_enough
            && has_bonus_to_weaken(&battle.reinforced(group, available)?, rules);
        let open_border = may_help.then(|| OpenBorder::of(battle, rules, &goal, limit));
        let open_border = open_border.transpose()?.flatten();

        let search = Search::new(&problem, available);
        let cheapest =
            |most: Units| problem.reinforcement(search.cheapest_or_best(&most, goal.chance)?);
        let best = cheapest(available)?;
        let tallies = problem.tallies_with(group, best.add)?;
        let by_weather = weathers_that_differ(&tallies)
            .map(|(weather, tally)| (weather, tally.success(goal.side)));
        let single_arms = available
            .present()
            .map(|(arm, count)| Ok((arm, cheapest(Units::of(arm, count))?)));

        let one_more =
            |group: Group, arm: Arm| Ok((arm, problem.chance_with(group, Units::of(arm, 1))?));
        let arms_with_room = rules
            .terms
            .arms()
            .filter(|&arm| room(battle, group, arm) > 0);
        Ok(Self {
            goal,
            now,
            best,
            reached: best.chance.reaches(goal.chance),
            by_weather: by_weather.collect(),
            single_arms: single_arms.collect::<Result<_>>()?,
            one_more: arms_with_room
                .map(|arm| one_more(group, arm))
                .collect::<Result<_>>()?,
            open_border,
            spare,
            flanker: flanking_arm(battle, rules)
                .map(|arm| one_more(Group::Flank, arm))
                .transpose()?,
        })
    }

    /// The reinforcements that reach the goal: the optimum first, then by cost and chance.
    pub fn options(&self) -> Vec<Reinforcement> {
        let singles = self.single_arms.iter().map(|&(_, single)| single);
        let singles = singles.sorted_by(|a, b| {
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

/// The arm to try on the flank, if there is a bonus left to weaken. One that the attacker has
/// already changes the least else.
fn flanking_arm(battle: &Battle, rules: &Rules) -> Option<Arm> {
    let terms = &rules.terms;
    let can_flank = |&arm: &Arm| terms[arm].ground && room(battle, Group::Flank, arm) > 0;
    let is_new = |&arm: &Arm| battle.armies[Group::Attacker].bounds(arm).low == 0;
    let arm = terms.arms().filter(can_flank).min_by_key(is_new);
    arm.filter(|_| has_bonus_to_weaken(battle, rules))
}

fn has_bonus_to_weaken(battle: &Battle, rules: &Rules) -> bool {
    battle.is_flankable(&rules.terms) && battle.kept(rules).high != Kept::NOTHING
}

/// The fewest units of one arm with which a side reaches a chance, if any number does.
pub(super) fn fewest(
    battle: &Battle,
    rules: &Rules,
    side: Side,
    arm: Arm,
    chance: Chance,
    limit: Limit,
) -> Result<Option<u32>> {
    let problem = Goal {
        side,
        ..Goal::default()
    }
    .problem(battle, rules, limit);
    let most = Units::of(arm, room(battle, Group::main(side), arm));
    Ok(Search::new(&problem, most)
        .cheapest(&most, chance)?
        .map(|added| added[arm]))
}
