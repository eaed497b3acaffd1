//! The plain battles on which the survey tries the rules: good weather, one arm against itself.

use crate::analysis::rule::{Rule, Toggled};
use crate::engine::{Tally, exact};
use crate::rules::{
    Arm, Army, Battle, Condition, Field, Forecast, Group, Rules, Side, Terrain, Units, Weather, all,
};

pub(super) const FIELD: Field = Field {
    terrain: Terrain::NORMAL,
    weather: Weather::Good,
};

pub(super) struct ProvingGround<'a> {
    pub rules: &'a Rules,
    /// Infantry, unless the house rules make it worthless.
    pub plain: Arm,
    /// The next arm with any value.
    pub other: Arm,
}

/// The outcomes of a known battle, which no limit can refuse.
pub(super) fn fight(battle: &Battle, rules: &Rules) -> Tally {
    exact::tally(battle, rules).expect("a known battle is within every limit")
}

impl<'a> ProvingGround<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let has_value = |&arm: &Arm| all().all(|side| rules.unit_value(side, arm, FIELD).0 > 0);
        let valued = rules.terms.arms().filter(has_value);
        let plain = valued
            .clone()
            .find(|&arm| rules.terms[arm].ground)
            .unwrap_or(Arm::INFANTRY);
        let other = valued
            .chain(rules.terms.arms())
            .find(|&arm| arm != plain)
            .unwrap_or(Arm::AIR);
        Self {
            rules,
            plain,
            other,
        }
    }

    /// The arm that makes up the rest of an army that has some of `arm`.
    pub fn filler_for(&self, arm: Arm) -> Arm {
        if arm == self.plain {
            self.other
        } else {
            self.plain
        }
    }

    fn battle(attacker: Units, defender: Units) -> Battle {
        Battle::default()
            .with_army(Group::Attacker, Army::of(attacker))
            .with_army(Group::Defender, Army::of(defender))
            .with_weather(Forecast::sure(FIELD.weather))
    }

    pub fn plain_battle(&self, attackers: u32, defenders: u32, fortified: bool) -> Battle {
        let open = Self::battle(
            Units::of(self.plain, attackers),
            Units::of(self.plain, defenders),
        );
        open.with_condition(Condition::FORTIFIED, fortified, &self.rules.terms)
            .unwrap_or(open)
    }

    /// A battle in which the rule can act, fought with it and without.
    pub fn toggled(&self, rule: Rule, attackers: u32, defenders: u32) -> Toggled<Tally> {
        let army = |side: Side, units: u32| {
            let others = if rule == Rule::Superiority(side) {
                units / 5
            } else {
                0
            };
            Units::of(self.plain, units - others).plus(&Units::of(self.other, others))
        };
        let in_the_field = Self::battle(
            army(Side::Attacker, attackers),
            army(Side::Defender, defenders),
        );
        let in_a_city = || in_the_field.with_terrain(Terrain::CITY, &self.rules.terms);
        let trials = rule
            .toggle(&in_the_field, self.rules)
            .or_else(|| rule.toggle(&in_a_city()?, self.rules));
        let trials = trials.expect("every rule can act in the field or in a city");
        trials.map(|trial| fight(&trial.battle, &trial.rules))
    }
}
