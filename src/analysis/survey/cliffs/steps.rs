//! Every count at which one more unit changes what other units or a bonus are worth.

use itertools::{Itertools, chain, iproduct};

use super::step::Step;
use super::{CliffKind, LARGEST_ARMY, SMALLEST_ARMY};
use crate::analysis::survey::proving_ground::{FIELD, ProvingGround};
use crate::rules::{Arm, ByCondition, ByGroup, Condition, Field, Group, Lineup, Side, Units, all};

/// The steps of each arm, and then of each condition that flankers weaken.
pub(super) fn by_kind<'a>(ground: &ProvingGround<'a>) -> Vec<(CliffKind, Vec<Step<'a>>)> {
    let terms = &ground.rules.terms;
    let arms = iproduct!(terms.arms(), all())
        .filter(|&(arm, side)| side == Side::Attacker || !is_same_for_both_sides(ground, arm))
        .map(|(arm, side)| (CliffKind::Superiority, superiority(ground, arm, side)));

    let flankable = terms.conditions().filter(|&each| terms[each].flankable);
    let alone = flankable.clone().map(|each| vec![each]);
    let flanked = chain!(alone, [flankable.collect_vec()])
        .unique()
        .map(|holding| {
            let steps = flanking(ground, &holding);
            (CliffKind::Flanking(holding), steps)
        });
    chain!(arms, flanked).collect()
}

fn fields(ground: &ProvingGround<'_>) -> impl Iterator<Item = Field> + Clone {
    iproduct!(ground.rules.terms.terrains(), all())
        .map(|(terrain, weather)| Field { terrain, weather })
}

/// If so, the defender's cliff only mirrors the attacker's.
fn is_same_for_both_sides(ground: &ProvingGround<'_>, arm: Arm) -> bool {
    iproduct!([arm, ground.filler_for(arm)], fields(ground)).all(|(arm, field)| {
        all()
            .map(|side| ground.rules.unit_value(side, arm, field))
            .all_equal()
    })
}

/// Where a side's units of an arm count for most, beside the rest of its army.
fn best_field(ground: &ProvingGround<'_>, arm: Arm, side: Side) -> Field {
    let weight = |field: Field| {
        let value = |arm| ground.rules.unit_value(side, arm, field).get();
        value(arm) / value(ground.filler_for(arm)).max(0.1)
    };
    let best = fields(ground).min_by(|&a, &b| weight(b).total_cmp(&weight(a)));
    best.unwrap_or(FIELD)
}

/// The counts at which a side's next unit of an arm denies the enemy superiority, or wins it for
/// the units that the side already has.
fn superiority<'a>(ground: &ProvingGround<'a>, arm: Arm, side: Side) -> Vec<Step<'a>> {
    let (rules, filler) = (ground.rules, ground.filler_for(arm));
    let multiplied = |own, enemy| rules.superiority.multiplied(own, enemy);
    let (own_field, enemy_field) = (
        best_field(ground, arm, side),
        best_field(ground, arm, side.enemy()),
    );
    let step = |(enemy, own)| {
        let field = if multiplied(enemy, own + 1) < multiplied(enemy, own) {
            enemy_field
        } else if multiplied(own + 1, enemy) > multiplied(own, enemy) + 1 {
            own_field
        } else {
            return None;
        };
        // Each side has some filler, so that neither has superiority in it for nothing.
        let army = |count| Units::of(arm, count).plus(&Units::of(filler, 1));
        let mut units = ByGroup::default();
        units[Group::main(side)] = army(own);
        units[Group::main(side.enemy())] = army(enemy);
        let step = Step {
            rules,
            lineup: Lineup {
                units,
                field,
                conditions: ByCondition::default(),
            },
            arm,
            group: Group::main(side),
            filler,
        };
        Some(step.between_smallest_armies())
    };
    iproduct!(0..LARGEST_ARMY, 0..LARGEST_ARMY - 1)
        .filter_map(step)
        .collect()
}

/// The counts at which the next flanker weakens the conditions.
fn flanking<'a>(ground: &ProvingGround<'a>, holding: &[Condition]) -> Vec<Step<'a>> {
    let (rules, arm) = (ground.rules, ground.plain);
    let step = |(attackers, flankers): (u32, u32)| {
        let main = attackers.checked_sub(flankers).filter(|&main| main > 0)?;
        if rules.flanking.kept(main, flankers) == rules.flanking.kept(main, flankers + 1) {
            return None;
        }
        let counts = ByGroup::from_fn(|group| match group {
            Group::Attacker => main,
            Group::Flank => flankers,
            Group::Defender => SMALLEST_ARMY,
        });
        Some(Step {
            rules,
            lineup: Lineup {
                units: counts.map(|_, count| Units::of(arm, count)),
                field: FIELD,
                conditions: ByCondition::from_fn(|each| holding.contains(&each)),
            },
            arm,
            group: Group::Flank,
            filler: arm,
        })
    };
    iproduct!(SMALLEST_ARMY..LARGEST_ARMY, 0..LARGEST_ARMY)
        .filter_map(step)
        .collect()
}
