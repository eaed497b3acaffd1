//! The sums that a player can check on paper, read from the situations that the engines use.

use itertools::Itertools;

use crate::rules::{
    Arm, Battle, BySide, Condition, Count, Group, Percent, Reason, Rules, Side, Situation, Weather,
    all,
};

/// The lowest and the highest that a figure can be.
pub type Span<T> = (T, T);

/// Why a battle may not be fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfought {
    NoAttackers,
    NoGroundDefenders,
}

impl Unfought {
    /// The reasons that can arise in this battle.
    pub fn of(battle: &Battle) -> Vec<Self> {
        let units = |group: Group| battle.armies[group].units().filter(|(_, n)| n.low() > 0);
        let no_attackers = units(Group::Attacker)
            .chain(units(Group::Flank))
            .next()
            .is_none();
        let no_defenders = !units(Group::Defender).any(|(arm, _)| arm.is_ground());
        [
            (no_attackers, Self::NoAttackers),
            (no_defenders, Self::NoGroundDefenders),
        ]
        .into_iter()
        .filter_map(|(possible, reason)| possible.then_some(reason))
        .collect()
    }
}

/// One arm of one group. Lists have an item for each of the worksheet's weathers.
#[derive(Clone, Debug)]
pub struct Line {
    pub group: Group,
    pub arm: Arm,
    pub count: Count,
    /// Whether it has superiority: never, always, or as the enemy's range falls.
    pub superior: Span<bool>,
    pub values: Vec<u32>,
    pub points: Vec<Span<u64>>,
}

/// One side's sums.
#[derive(Clone, Debug)]
pub struct Sums {
    pub lines: Vec<Line>,
    pub bases: Vec<Span<u64>>,
    /// Each condition that can bear on this side, with the reasons that may hold.
    pub conditions: Vec<(Condition, Span<Reason>)>,
    pub modifier: Span<Percent>,
    pub tcvs: Vec<Span<u64>>,
}

#[derive(Clone, Debug)]
pub struct Worksheet {
    /// Only one, unless the weather matters.
    pub weathers: Vec<Weather>,
    /// Over the cases in which a battle is fought; nothing if there are none.
    pub sides: Option<BySide<Sums>>,
}

fn span<T: Ord + Copy>(values: impl IntoIterator<Item = T>) -> Span<T> {
    values
        .into_iter()
        .minmax()
        .into_option()
        .expect("some situation is fought")
}

impl Worksheet {
    pub fn of(battle: &Battle, rules: &Rules) -> Self {
        let mut fought = battle.situations(rules);
        fought.retain(|situation| situation.stakes().fought);
        let by_weather = fought.chunk_by(|a, b| a.weather == b.weather).collect_vec();
        let sums = |side| Sums::of(side, battle, &by_weather, rules);
        Self {
            weathers: by_weather
                .iter()
                .map(|situations| situations[0].weather)
                .collect(),
            sides: (!fought.is_empty()).then(|| BySide::from_fn(sums)),
        }
    }
}

impl Sums {
    fn of(side: Side, battle: &Battle, by_weather: &[&[Situation<'_>]], rules: &Rules) -> Self {
        let each_weather = |ends: &dyn Fn(&Situation<'_>) -> [u64; 2]| {
            by_weather
                .iter()
                .map(|situations| span(situations.iter().flat_map(ends)))
                .collect()
        };
        let situations = by_weather[0].iter();
        let line = |group: Group, (arm, count): (Arm, Count)| Line {
            group,
            arm,
            count,
            superior: span(situations.clone().map(|each| each.superior(side, arm))),
            values: by_weather
                .iter()
                .map(|each| each[0].unit_value(arm, rules))
                .collect(),
            points: each_weather(&|each| {
                let (count, worth) = (each.armies[group].0[arm], each.unit_worth(side, arm, rules));
                [count.low(), count.high()].map(|units| u64::from(units) * u64::from(worth))
            }),
        };
        let groups = all::<Group>().filter(|group| group.side() == side);
        Self {
            lines: groups
                .flat_map(|g| battle.armies[g].units().map(move |u| line(g, u)))
                .collect(),
            bases: each_weather(&|each| {
                let force = each.force(side, rules);
                [force.base, force.top_base()]
            }),
            conditions: (all::<Condition>().filter(|condition| condition.side() == side))
                .map(|condition| {
                    (
                        condition,
                        span(situations.clone().map(|s| s.reason(condition))),
                    )
                })
                .collect(),
            modifier: span(
                situations
                    .clone()
                    .map(|each| each.force(side, rules).modifier),
            ),
            tcvs: each_weather(&|each| each.force(side, rules).tcv_bounds(rules).into()),
        }
    }
}
