//! Bounds on the TCVs that are quick to work out. A battle need not be able to reach them.

use crate::rules::{Battle, Group, Kept, Percent, Rules, Side, Span, Strength};

pub fn tcv(battle: &Battle, side: Side, rules: &Rules) -> Span<u64> {
    let (base, modifier) = (base(battle, side, rules), modifier(battle, side, rules));
    let tcv = |base, modifier, luck| Strength { base, modifier }.tcv(side, luck, rules);
    let faces = rules.faces();
    Span {
        low: tcv(base.low, modifier.low, faces[0]),
        high: tcv(base.high, modifier.high, faces[faces.len() - 1]),
    }
}

/// An arm's points never fall with more units, and never rise with more of the enemy's.
pub fn base(battle: &Battle, side: Side, rules: &Rules) -> Span<u64> {
    let mut base = Span::at(0);
    for arm in rules.terms.arms() {
        let (own, enemy) = (battle.bounds(side, arm), battle.bounds(side.enemy(), arm));
        let fields = battle.weather.possible().map(|(sky, _)| battle.field(sky));
        let points = fields.flat_map(|field| {
            [
                rules.points(side, arm, field, own.low, enemy.high),
                rules.points(side, arm, field, own.high, enemy.low),
            ]
        });
        let points = Span::of(points).unwrap_or_default();
        base.low += points.low;
        base.high += points.high;
    }
    base
}

fn modifier(battle: &Battle, side: Side, rules: &Rules) -> Span<Percent> {
    let least_kept = match battle.armies[Group::Flank].is_empty() {
        true => Kept::ALL,
        false => Kept::NOTHING,
    };
    let mut sum = Span::at(Percent(0));
    for condition in rules.terms.conditions_of(side) {
        let with = |kept| Span::at(rules.modifier(condition, kept));
        let holding = with(Kept::ALL).union(with(least_kept));
        let modifier = match battle.conditions[condition].known() {
            Some(false) => continue,
            Some(true) => holding,
            None => holding.union(Span::at(Percent(0))),
        };
        sum.low = sum.low + modifier.low;
        sum.high = sum.high + modifier.high;
    }
    sum
}
