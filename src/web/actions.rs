//! What the form's buttons do to its fields.

use itertools::Itertools;

use super::fields::{ACTION, Fields, LANG, PIN};
use crate::rules::{Condition, Count, Group, Side, Terrain, all};
use crate::scenario::{BattleKey, library, parse_count};

pub const SIMULATE: &str = "simulate";

/// Carries out the action that the fields name, if any, and returns it.
pub fn take(fields: &mut Fields) -> String {
    let action = fields.remove(ACTION);
    match action.split_once(':').unwrap_or((&action, "")) {
        ("more", key) => step(fields, key, 1),
        ("less", key) => step(fields, key, -1),
        ("swap", _) => swap(fields),
        ("pin", _) => fields.set(PIN, fields.battle_link()),
        ("unpin", _) => drop(fields.remove(PIN)),
        ("lang", lang) => fields.set(LANG, lang),
        ("example", name) => example(fields, name),
        _ => {}
    }
    action
}

/// Moves a count, or both ends of a range, by one.
fn step(fields: &mut Fields, key: &str, by: i64) {
    let Some(key @ BattleKey::Count(..)) = BattleKey::find(key) else {
        return;
    };
    let moved = parse_count(fields.get(key)).and_then(|count| {
        let [low, high] =
            [count.low(), count.high()].map(|end| u64::from(end).saturating_add_signed(by));
        Count::between(low, high)
    });
    if let Ok(count) = moved {
        fields.set(
            key,
            if count.high() == 0 {
                String::new()
            } else {
                count.to_string()
            },
        );
    }
}

/// Armies, nations and hopelessness change sides, and flankers join their army. The area's own
/// bonuses stay with whoever defends.
fn swap(fields: &mut Fields) {
    // Joined as text, counts that cannot be added up are shown as a mistake instead of being lost.
    let mut take = |group: Group| {
        let whole = fields.remove(group);
        let counts = all().map(|arm| (fields.remove(BattleKey::Count(group, arm)), arm));
        let counts = counts.filter(|(count, _)| parse_count(count) != Ok(Count::default()));
        counts
            .map(|(count, arm)| format!("{count} {arm}"))
            .chain([whole])
            .collect_vec()
    };
    let attackers = [take(Group::Attacker), take(Group::Flank)].concat();
    for (group, parts) in [
        (Group::Attacker, take(Group::Defender)),
        (Group::Defender, attackers),
    ] {
        fields.set(
            group,
            parts.iter().filter(|part| !part.is_empty()).join(", "),
        );
        fields.spread(group);
    }
    let hopeless = |side| BattleKey::Condition(Condition::hopeless(side));
    for key in [hopeless, BattleKey::Nation] {
        let [attacker, defender] =
            [Side::Attacker, Side::Defender].map(|side| fields.remove(key(side)));
        fields.set(key(Side::Attacker), defender);
        fields.set(key(Side::Defender), attacker);
    }
}

/// Replaces the battle, and keeps the house rules and the pin.
fn example(fields: &mut Fields, name: &str) {
    let Some(scenario) = library::battles()
        .into_iter()
        .find(|each| each.name() == name)
    else {
        return;
    };
    let battle = scenario.battle;
    fields.retain(|key| BattleKey::find(key).is_none());
    fields.set(BattleKey::Name, name);
    for (group, army) in battle.armies {
        fields.set(group, army.to_string());
        fields.spread(group);
    }
    if battle.terrain != Terrain::default() {
        fields.set(BattleKey::Terrain, battle.terrain.to_string());
    }
    if battle.weather != Default::default() {
        fields.set(BattleKey::Weather, battle.weather.to_string());
    }
    for (condition, holds) in battle.conditions {
        if holds != (condition == Condition::Homeland && battle.terrain == Terrain::City) {
            fields.set(condition, holds.to_string());
        }
    }
}
