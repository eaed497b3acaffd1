//! The sums that a player can check on paper.

use itertools::{Itertools, iproduct};

use crate::engine::exact::{Plan, Situations};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{
    Arm, Battle, BySide, Condition, Count, Group, Likelihood, Multiplied, Percent, Rules, Side,
    Span, Tenths, Terms, Weather,
};

/// Why a battle may not be fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfought {
    NoAttackers,
    NoGroundDefenders,
}

impl Unfought {
    /// The reasons that can arise in this battle.
    pub fn of(battle: &Battle, terms: &Terms) -> Vec<Self> {
        let mut reasons = Vec::new();
        if battle
            .armies_of(Side::Attacker)
            .all(|army| army.bounds_of(|_| true).low == 0)
        {
            reasons.push(Self::NoAttackers);
        }
        if battle.ground_units(Group::Defender, terms).low == 0 {
            reasons.push(Self::NoGroundDefenders);
        }
        reasons
    }
}

/// Whether all of a line's units are multiplied by superiority.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Superior {
    /// None are.
    No,
    /// As the unknown counts fall.
    Maybe,
    /// All are.
    Yes,
}

/// What some units come to in one weather.
#[derive(Clone, Copy, Debug)]
pub struct Product {
    /// One unit's value.
    pub value: Tenths,
    /// All the units' points, in hundredths.
    pub points: Span<u64>,
}

/// One arm of one group.
#[derive(Clone, Debug)]
pub struct Line {
    /// Whose units they are.
    pub group: Group,
    /// Their arm.
    pub arm: Arm,
    /// How many there are.
    pub count: Count,
    /// How many of the arm the enemy has.
    pub enemy: Count,
    /// Whether superiority multiplies them.
    pub superior: Superior,
    /// What they come to, superiority included.
    pub by_weather: Vec<Product>,
}

/// What superiority adds, where it multiplies only an arm's units beyond a ratio.
#[derive(Clone, Debug)]
pub struct Excess {
    /// The arm.
    pub arm: Arm,
    /// How many of its units are beyond the ratio.
    pub count: Count,
    /// How many of the arm the enemy has.
    pub enemy: Count,
    /// What they add to their plain value.
    pub by_weather: Vec<Product>,
}

/// A condition that can bear on a side.
#[derive(Clone, Copy, Debug)]
pub struct Bonus {
    /// The condition.
    pub condition: Condition,
    /// How likely it is to hold.
    pub likelihood: Likelihood,
    /// Its modifier in the rules.
    pub whole: Percent,
    /// What flankers leave of that.
    pub kept: Span<Percent>,
}

/// One side's sums. Lists by weather have an item for each of the worksheet's weathers.
#[derive(Clone, Debug)]
pub struct Sums {
    /// The units.
    pub lines: Vec<Line>,
    /// What superiority adds, where the lines leave it out.
    pub excess: Vec<Excess>,
    /// The base in each weather, in hundredths of a point, where a battle is fought.
    pub bases: Vec<Span<u64>>,
    /// Every condition of this side, whether it holds or not.
    pub bonuses: Vec<Bonus>,
    /// The sum of the bonuses that hold.
    pub modifier: Span<Percent>,
    /// The TCV in each weather, over the cases in which a battle is fought.
    pub tcvs: Vec<Span<u64>>,
}

/// Each side's units, bonuses and TCV.
#[derive(Clone, Debug)]
pub struct Worksheet {
    /// Only one, unless the weather matters.
    pub weathers: Vec<Weather>,
    /// Nothing if no battle can be fought.
    pub sides: Option<BySide<Sums>>,
}

impl Worksheet {
    pub(crate) fn of(battle: &Battle, rules: &Rules) -> Result<Self> {
        let situations = Situations::of(battle, rules, Limit::ExactWork)?;
        Ok(Self::new(&situations, &Plan::of(&situations)))
    }

    pub(super) fn new(situations: &Situations<'_>, plan: &Plan) -> Self {
        let (battle, rules) = (situations.battle, situations.rules);
        let forecast = battle.weather_that_matters(rules);
        let weathers = forecast
            .possible()
            .map(|(weather, _)| weather)
            .collect_vec();
        let sums = |side| {
            let calculator = Calculator {
                battle,
                rules,
                plan,
                side,
                weathers: &weathers,
            };
            calculator.sums()
        };
        let both = sums(Side::Attacker).zip(sums(Side::Defender));
        Self {
            sides: both.map(|(attacker, defender)| BySide::from_array([attacker, defender])),
            weathers,
        }
    }
}

/// Works out one side's sums.
struct Calculator<'a> {
    battle: &'a Battle,
    rules: &'a Rules,
    plan: &'a Plan,
    side: Side,
    weathers: &'a [Weather],
}

impl Calculator<'_> {
    /// Gives nothing if no battle can be fought.
    fn sums(&self) -> Option<Sums> {
        let terms = &self.rules.terms;
        let weathers = || self.weathers.iter().copied();
        Some(Sums {
            lines: iproduct!(self.side.groups(), terms.arms())
                .filter_map(|(&group, arm)| self.line(group, arm))
                .collect(),
            excess: terms.arms().filter_map(|arm| self.excess(arm)).collect(),
            bases: weathers()
                .map(|each| self.base(each))
                .collect::<Option<_>>()?,
            bonuses: terms
                .conditions_of(self.side)
                .map(|each| self.bonus(each))
                .collect(),
            modifier: self.modifier()?,
            tcvs: weathers()
                .map(|each| self.tcv(each))
                .collect::<Option<_>>()?,
        })
    }

    fn base(&self, weather: Weather) -> Option<Span<u64>> {
        self.plan
            .matchups
            .iter()
            .filter(|matchup| matchup.weather() == weather && matchup.stakes.fought)
            .map(|matchup| self.plan.strengths(matchup, self.side))
            .map(|strengths| strengths.map(|end| end.base))
            .reduce(Span::union)
    }

    fn modifier(&self) -> Option<Span<Percent>> {
        self.plan
            .matchups
            .iter()
            .filter(|matchup| matchup.stakes.fought)
            .map(|matchup| self.plan.strengths(matchup, self.side))
            .map(|strengths| strengths.map(|end| end.modifier))
            .reduce(Span::union)
    }

    fn tcv(&self, weather: Weather) -> Option<Span<u64>> {
        self.plan
            .matchups
            .iter()
            .filter(|matchup| matchup.weather() == weather && matchup.stakes.fought)
            .map(|matchup| self.plan.tcv_bounds(matchup, self.side, self.rules))
            .reduce(Span::union)
    }

    /// The enemy's units of an arm, in the cases where a battle is fought.
    fn enemy(&self, arm: Arm) -> Count {
        let (enemy, terms) = (self.side.enemy(), &self.rules.terms);
        let mut count = self.battle.bounds(enemy, arm);
        let can_make_a_battle = |&each: &Arm| {
            let counts = enemy == Side::Attacker || terms[each].ground;
            counts && self.battle.bounds(enemy, each).high > 0
        };
        if terms.arms().filter(can_make_a_battle).eq([arm]) {
            count.low = count.low.max(1);
        }
        count
    }

    fn multiplier(&self) -> u64 {
        self.rules.superiority.multiplier[self.side].0
    }

    /// Whether superiority in this arm has a line of its own.
    fn has_excess(&self, arm: Arm) -> bool {
        let (rule, enemy) = (&self.rules.superiority, self.enemy(arm));
        let most = self.battle.bounds(self.side, arm).high;
        rule.ratio.is_some()
            && rule.counts == Multiplied::Excess
            && enemy.high > 0
            && rule.multiplied(most, enemy.low.max(1)) > 0
    }

    fn superior(&self, arm: Arm) -> Superior {
        let (own, enemy) = (self.battle.bounds(self.side, arm), self.enemy(arm));
        let multiplied = |own, enemy| self.rules.superiority.multiplied(own, enemy) > 0;
        if self.multiplier() == Tenths::ONE.0
            || self.has_excess(arm)
            || !multiplied(own.high, enemy.low)
        {
            Superior::No
        } else if multiplied(own.low.max(1), enemy.high) {
            Superior::Yes
        } else {
            Superior::Maybe
        }
    }

    fn line(&self, group: Group, arm: Arm) -> Option<Line> {
        let count = self.battle.armies[group].bounds(arm);
        let superior = self.superior(arm);
        let factors = match superior {
            Superior::No => Span::at(Tenths::ONE.0),
            Superior::Maybe => Span {
                low: Tenths::ONE.0,
                high: self.multiplier(),
            },
            Superior::Yes => Span::at(self.multiplier()),
        };
        let by_weather = self.products(arm, count, factors);
        (count.high > 0).then(|| Line {
            group,
            arm,
            count,
            enemy: self.enemy(arm),
            superior,
            by_weather,
        })
    }

    fn excess(&self, arm: Arm) -> Option<Excess> {
        let (own, enemy) = (self.battle.bounds(self.side, arm), self.enemy(arm));
        let rule = &self.rules.superiority;
        let count = Count {
            low: rule.multiplied(own.low, enemy.high),
            high: rule.multiplied(own.high, enemy.low),
        };
        let extra = self.multiplier() - Tenths::ONE.0;
        let by_weather = self.products(arm, count, Span::at(extra));
        (self.has_excess(arm) && extra > 0).then_some(Excess {
            arm,
            count,
            enemy,
            by_weather,
        })
    }

    /// `factors` are in tenths.
    fn products(&self, arm: Arm, count: Count, factors: Span<u64>) -> Vec<Product> {
        let product = |&weather: &Weather| {
            let value = self
                .rules
                .unit_value(self.side, arm, self.battle.field(weather));
            let points = |count: u32, factor: u64| u64::from(count) * value.0 * factor;
            let points = Span {
                low: points(count.low, factors.low),
                high: points(count.high, factors.high),
            };
            Product { value, points }
        };
        self.weathers.iter().map(product).collect()
    }

    fn bonus(&self, condition: Condition) -> Bonus {
        let ends = self
            .battle
            .kept(self.rules)
            .map(|kept| self.rules.modifier(condition, kept));
        Bonus {
            condition,
            likelihood: self.battle.conditions[condition],
            whole: self.rules.modifiers[condition].unwrap_or_default(),
            kept: Span::at(ends.low).union(Span::at(ends.high)),
        }
    }
}
