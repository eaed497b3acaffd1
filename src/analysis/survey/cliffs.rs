//! Battles that one more unit swings.

use itertools::iproduct;

use super::proving_ground::{ProvingGround, fight};
use crate::engine::Chance;
use crate::rules::{Arm, Battle, Group, Units};

/// The least swing, in points, that counts as a cliff.
const STEEP: f64 = 25.0;

/// A battle that one more unit swings.
#[derive(Clone, Debug)]
pub struct Cliff {
    /// Without the unit.
    pub battle: Battle,
    /// The unit's arm.
    pub arm: Arm,
    /// Where it joins.
    pub group: Group,
    /// Capture without it.
    pub before: Chance,
    /// Capture with it.
    pub after: Chance,
}

impl Cliff {
    fn swing(&self) -> f64 {
        self.after.points_above(self.before)
    }
}

/// The steepest found for each arm, and the lone flanker's.
pub(super) fn of(ground: &ProvingGround<'_>) -> Vec<Cliff> {
    let by_arm = ground
        .rules
        .terms
        .arms()
        .filter_map(|arm| first_of_an_arm(ground, arm));
    by_arm.chain(lone_flanker(ground)).collect()
}

/// Twenty attackers get their first unit of an arm that the defender has.
fn first_of_an_arm(ground: &ProvingGround<'_>, arm: Arm) -> Option<Cliff> {
    let rest = if arm == ground.plain {
        ground.other
    } else {
        ground.plain
    };
    let battles = iproduct!(1..=10, 1..=30).map(|(special, others)| {
        let defender = Units::of(rest, others).plus(&Units::of(arm, special));
        ProvingGround::battle(Units::of(rest, 20), defender)
    });
    steepest(ground, battles, arm, Group::Attacker)
}

fn lone_flanker(ground: &ProvingGround<'_>) -> Option<Cliff> {
    let battles = (50..=400).map(|attackers| ground.plain_battle(attackers, 100, true));
    steepest(ground, battles, ground.plain, Group::Flank)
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
        let before = capture(&battle);
        let after = capture(&battle.reinforced(group, Units::of(arm, 1)).ok()?);
        Some(Cliff {
            battle,
            arm,
            group,
            before,
            after,
        })
    });
    let steepest = cliffs.min_by(|a, b| b.swing().total_cmp(&a.swing()));
    steepest.filter(|cliff| cliff.swing() >= STEEP)
}
