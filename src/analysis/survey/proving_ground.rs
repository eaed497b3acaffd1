//! The plain battles on which the survey tries the rules: good weather, one arm against itself.

use crate::analysis::rule::{Rule, Toggled};
use crate::engine::{Tally, exact};
use crate::rules::{
    Arm, Army, Battle, Condition, Forecast, Group, Rules, Setup, Side, Terrain, Weather, all,
};

pub(super) struct ProvingGround<'a> {
    pub rules: &'a Rules,
    /// Infantry, unless the house rules make it worthless.
    pub plain: Arm,
    /// The next arm with any value.
    pub other: Arm,
}

/// The outcomes of a battle without ranges, which no limit can refuse.
pub(super) fn fight(battle: &Battle, rules: &Rules) -> Tally {
    exact::tally(battle, rules).expect("a known battle is within every limit")
}

impl<'a> ProvingGround<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let valued =
            all::<Arm>().filter(|&arm| rules.units[arm][Terrain::Normal][Weather::Good] > 0);
        let plain = valued
            .clone()
            .find(|arm| arm.is_ground())
            .unwrap_or(Arm::Infantry);
        let other = valued
            .chain(all())
            .find(|&arm| arm != plain)
            .unwrap_or(Arm::Air);
        Self {
            rules,
            plain,
            other,
        }
    }

    pub fn battle(attacker: Army, defender: Army) -> Battle {
        let mut armies = Setup::default().armies;
        (armies[Group::Attacker], armies[Group::Defender]) = (attacker, defender);
        Battle::default()
            .with_armies(armies)
            .with_weather(Forecast::sure(Weather::Good))
    }

    pub fn plain_battle(&self, attackers: u32, defenders: u32, fortified: bool) -> Battle {
        let [attacker, defender] = [attackers, defenders].map(|n| Army::of([(self.plain, n)]));
        let open = Self::battle(attacker, defender);
        open.with_condition(Condition::Fortified, fortified)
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
            Army::of([(self.plain, units - others), (self.other, others)])
        };
        let field = Self::battle(
            army(Side::Attacker, attackers),
            army(Side::Defender, defenders),
        );
        let cases = (rule.toggle(&field, self.rules))
            .or_else(|| rule.toggle(&field.with_terrain(Terrain::City)?, self.rules))
            .expect("every rule can act in the field or in a city");
        cases.map(|(battle, rules)| fight(battle, rules))
    }
}
