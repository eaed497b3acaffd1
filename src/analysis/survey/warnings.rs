//! What a designer would want to be told about a set of rules.

use itertools::{Itertools, iproduct};

use super::cliffs::{self, Cliff};
use super::proving_ground::{ProvingGround, fight};
use crate::analysis::rule::Rule;
use crate::engine::{Chance, Outcome};
use crate::rules::{Arm, Field, POINT, Percent, Rules, Side, Strength, Tenths, Weather, all};

/// The army sizes that ties are listed for.
const TIE_SIZES: [u32; 10] = [1, 2, 3, 5, 10, 20, 50, 100, 200, 1000];

/// Equal armies of the survey's arm.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Ties {
    /// The units on each side.
    pub size: u32,
    /// How many different TCVs luck can give the attacker.
    pub tcvs: usize,
    /// The chance of equal TCVs.
    pub tie: Chance,
}

/// Something in the rules that can never change a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inert {
    /// A modifier, superiority or luck.
    Rule(Rule),
    /// The weather.
    Weather,
    /// Terrain's effect on unit values.
    Terrain,
}

/// The oddities of a set of rules.
#[derive(Clone, Debug)]
pub struct Warnings {
    /// Battles that one more unit swings.
    pub cliffs: Vec<Cliff>,
    /// The bases up to 1,000 whole points at which every luck roll rounds to the same TCV.
    pub luckless: Vec<u32>,
    /// How often equal armies tie.
    pub ties: Vec<Ties>,
    /// Pairs of arms, the first of which is nowhere worth more than the second.
    pub never_better: Vec<(Arm, Arm)>,
    /// What can never change a result.
    pub inert: Vec<Inert>,
}

impl Warnings {
    pub(super) fn of(ground: &ProvingGround<'_>) -> Self {
        let rules = ground.rules;
        let is_luckless = |&points: &u32| {
            let strength = Strength {
                base: u64::from(points) * POINT,
                modifier: Percent(0),
            };
            strength.tcvs(Side::Attacker, rules).all_equal()
        };
        let arms = iproduct!(rules.terms.arms(), rules.terms.arms());
        Self {
            cliffs: cliffs::of(ground),
            luckless: (1..=1000).filter(is_luckless).collect(),
            ties: TIE_SIZES.map(|size| ties(ground, size)).into(),
            never_better: arms
                .filter(|&(arm, rival)| arm != rival && is_never_better(arm, rival, rules))
                .collect(),
            inert: inert(ground),
        }
    }
}

fn ties(ground: &ProvingGround<'_>, size: u32) -> Ties {
    let battle = ground.plain_battle(size, size, false);
    let lineup = battle
        .lineup(Weather::Good)
        .expect("a plain battle is known");
    let attacker = lineup.strengths(ground.rules)[Side::Attacker];
    Ties {
        size,
        tcvs: attacker.tcvs(Side::Attacker, ground.rules).dedup().count(),
        tie: fight(&battle, ground.rules).chance(Outcome::Tie),
    }
}

fn is_never_better(arm: Arm, rival: Arm, rules: &Rules) -> bool {
    iproduct!(all(), rules.terms.terrains(), all()).all(|(side, terrain, weather)| {
        let field = Field { terrain, weather };
        rules.unit_value(side, arm, field) <= rules.unit_value(side, rival, field)
    })
}

fn inert(ground: &ProvingGround<'_>) -> Vec<Inert> {
    let (rules, terms) = (ground.rules, &ground.rules.terms);
    let changes_nothing = |&rule: &Rule| match rule {
        Rule::Condition(condition) => rules.modifiers[condition] == Some(Percent(0)),
        Rule::Superiority(side) => rules.superiority.multiplier[side] == Tenths::ONE,
        Rule::Luck => rules.faces().iter().all(|&face| face == Percent(0)),
    };
    let value =
        |side, arm, terrain, weather| rules.unit_value(side, arm, Field { terrain, weather });
    let same_in_any_weather =
        iproduct!(all(), terms.arms(), terms.terrains()).all(|(side, arm, terrain)| {
            all()
                .map(|weather| value(side, arm, terrain, weather))
                .all_equal()
        });
    let same_in_any_terrain = iproduct!(all(), terms.arms(), all()).all(|(side, arm, weather)| {
        terms
            .terrains()
            .map(|terrain| value(side, arm, terrain, weather))
            .all_equal()
    });

    let mut inert = Rule::all(terms)
        .filter(changes_nothing)
        .map(Inert::Rule)
        .collect_vec();
    inert.extend(same_in_any_weather.then_some(Inert::Weather));
    inert.extend(same_in_any_terrain.then_some(Inert::Terrain));
    inert
}
