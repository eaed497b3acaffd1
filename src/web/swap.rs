//! Swapping the sides, and swapping them back.

use itertools::chain;

use super::fields::{Fields, UNSWAPPED};
use super::{actions, armies};
use crate::render::Lang;
use crate::rules::{Condition, Group, Likelihood, Rules, Side};
use crate::scenario::{BattleKey, parse_likelihood};

/// Returns what had to change. The battle before is then kept, for a second swap to bring back.
pub fn swap(fields: &mut Fields, site: &Rules, lang: Lang) -> Vec<String> {
    forget_if_edited(fields, site, lang);
    if fields.has(UNSWAPPED) {
        actions::load(fields, UNSWAPPED, site, lang);
        fields.remove(UNSWAPPED);
        return Vec::new();
    }
    let before = fields.battle_link();
    let Some(changes) = reverse(fields, lang) else {
        return vec![t!(lang, "page-swap-refused")];
    };
    if !changes.is_empty() {
        fields.set(UNSWAPPED, before);
    }
    changes
}

/// The battle before a swap is worth keeping only while this one is still its reverse.
pub fn forget_if_edited(fields: &mut Fields, site: &Rules, lang: Lang) {
    if !fields.has(UNSWAPPED) {
        return;
    }
    let mut before = Fields::parse(fields.get(UNSWAPPED), site);
    actions::tidy(&mut before, lang);
    reverse(&mut before, lang);
    let mut now = fields.clone();
    actions::tidy(&mut now, lang);
    if before.battle_link() != now.battle_link() {
        fields.remove(UNSWAPPED);
    }
}

/// What belongs to a nation changes sides, and the area's own conditions stay.
/// Changes nothing, and gives nothing, if there are flankers that cannot be added to their army.
fn reverse(fields: &mut Fields, lang: Lang) -> Option<Vec<String>> {
    let mut changes = Vec::new();
    let flankers = armies::read(fields, Group::Flank)?;
    if !flankers.is_empty() {
        if armies::add(fields, Group::Attacker, &flankers, lang) != Ok(true) {
            return None;
        }
        armies::clear(fields, Group::Flank);
        changes.push(t!(lang, "page-swap-flankers"));
    }

    let attackers = keys_of(Side::Attacker, fields);
    let defenders = keys_of(Side::Defender, fields);
    for (attacker, defender) in attackers.iter().zip(&defenders) {
        fields.exchange(attacker, defender);
    }

    let terrain = fields.terms.find_terrain(fields.get("terrain"));
    let is_city = terrain.is_some_and(|terrain| fields.terms.is_city(terrain));
    let hopeless = fields.name(BattleKey::Condition(Condition::DEFENDER_HOPELESS));
    if is_city && parse_likelihood(fields.get(&hopeless)).is_ok_and(Likelihood::is_possible) {
        fields.remove(&hopeless);
        changes.push(t!(lang, "page-swap-hopeless"));
    }
    Some(changes)
}

fn keys_of(side: Side, fields: &Fields) -> Vec<String> {
    let others = [
        BattleKey::Condition(Condition::hopeless(side)),
        BattleKey::Nation(side),
        BattleKey::Luck(side),
    ];
    let others = others.map(|key| fields.name(key));
    chain!(armies::keys(fields, Group::main(side)), others).collect()
}
