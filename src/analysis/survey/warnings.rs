//! What a designer would want to be told about a set of rules.

use itertools::{Itertools, iproduct};

use super::proving_ground::{ProvingGround, fight};
use crate::analysis::rule::Rule;
use crate::engine::{Chance, Outcome};
use crate::rules::{Arm, Army, Battle, Group, Side, Terrain, Weather, all};

/// The least swing, in points, that counts as a cliff.
const STEEP: f64 = 25.0;
/// The army sizes that ties are listed for.
const TIE_SIZES: [u32; 10] = [1, 2, 3, 5, 10, 20, 50, 100, 200, 1000];

/// A battle that one more unit swings.
#[derive(Clone, Debug)]
pub struct Cliff {
    pub battle: Battle,
    pub arm: Arm,
    /// Where the unit joins.
    pub group: Group,
    pub before: Chance,
    pub after: Chance,
}

/// Equal armies of one size.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Ties {
    pub size: u32,
    /// How many different TCVs luck can give such an army.
    pub tcvs: usize,
    pub tie: Chance,
}

/// Something in the rules that can never change a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inert {
    Rule(Rule),
    Weather,
    Terrain,
}

#[derive(Clone, Debug)]
pub struct Warnings {
    /// The steepest found for each arm, and the lone flanker's.
    pub cliffs: Vec<Cliff>,
    /// The sizes up to 1,000 at which every luck roll rounds to the same TCV.
    pub luckless: Vec<u32>,
    pub ties: Vec<Ties>,
    /// Pairs of arms, the first of which is nowhere worth more than the second.
    pub never_better: Vec<(Arm, Arm)>,
    pub inert: Vec<Inert>,
}

impl Warnings {
    pub(super) fn of(ground: &ProvingGround<'_>) -> Self {
        let rules = ground.rules;
        let tcvs = |size| {
            let battle = ground.plain_battle(size, size, false);
            let force = battle.situations(rules)[0].force(Side::Attacker, rules);
            force
                .multipliers(rules)
                .map(|each| each.apply(force.base))
                .dedup()
                .count()
        };
        let tie = |size| fight(&ground.plain_battle(size, size, false), rules).chance(Outcome::Tie);
        let values = |arm: Arm| {
            rules.units[arm]
                .into_values()
                .flatten()
                .map(|(_, value)| value)
        };
        let never_better = iproduct!(all::<Arm>(), all::<Arm>()).filter(|&(arm, rival)| {
            arm != rival && values(arm).zip(values(rival)).all(|(a, r)| a <= r)
        });
        Self {
            cliffs: all()
                .filter_map(|arm| arm_cliff(ground, arm))
                .chain(flanker(ground))
                .collect(),
            luckless: (1..=1000).filter(|&size| tcvs(size) == 1).collect(),
            ties: TIE_SIZES
                .map(|size| Ties {
                    size,
                    tcvs: tcvs(size),
                    tie: tie(size),
                })
                .into(),
            never_better: never_better.collect(),
            inert: inert(ground),
        }
    }
}

/// The battle that one unit swings most; of equals, the first.
fn steepest(
    ground: &ProvingGround<'_>,
    battles: impl Iterator<Item = Battle>,
    arm: Arm,
    group: Group,
) -> Option<Cliff> {
    let capture = |battle: &Battle| fight(battle, ground.rules).capture();
    let cliffs = battles.filter_map(|battle| {
        let after = capture(&battle.reinforced(group, &Army::of([(arm, 1)])).ok()?);
        Some(Cliff {
            battle,
            arm,
            group,
            before: capture(&battle),
            after,
        })
    });
    let swing = |cliff: &Cliff| cliff.after.points_above(cliff.before);
    cliffs
        .min_by(|a, b| swing(b).total_cmp(&swing(a)))
        .filter(|cliff| swing(cliff) >= STEEP)
}

/// Twenty attackers get their first unit of an arm that the defender has.
fn arm_cliff(ground: &ProvingGround<'_>, arm: Arm) -> Option<Cliff> {
    let rest = if arm == ground.plain {
        ground.other
    } else {
        ground.plain
    };
    let battles = iproduct!(1..=10, 1..=30).map(|(special, others)| {
        ProvingGround::battle(
            Army::of([(rest, 20)]),
            Army::of([(rest, others), (arm, special)]),
        )
    });
    steepest(ground, battles, arm, Group::Attacker)
}

fn flanker(ground: &ProvingGround<'_>) -> Option<Cliff> {
    let battles = (50..=400).map(|attackers| ground.plain_battle(attackers, 100, true));
    steepest(ground, battles, ground.plain, Group::Flank)
}

fn inert(ground: &ProvingGround<'_>) -> Vec<Inert> {
    // Between large, equal armies even a tenth of a percent shows.
    let changes_nothing = |&rule: &Rule| {
        let tallies = ground.toggled(rule, 100_000, 100_000);
        tallies.with.outcomes() == tallies.without.outcomes()
    };
    let value = |arm: Arm, terrain: Terrain, sky: Weather| ground.rules.units[arm][terrain][sky];
    let weather =
        iproduct!(all(), all()).all(|(arm, t)| all().map(|w| value(arm, t, w)).all_equal());
    let terrain =
        iproduct!(all(), all()).all(|(arm, w)| all().map(|t| value(arm, t, w)).all_equal());
    (Rule::all().filter(changes_nothing).map(Inert::Rule))
        .chain(weather.then_some(Inert::Weather))
        .chain(terrain.then_some(Inert::Terrain))
        .collect()
}
