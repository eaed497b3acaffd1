//! What the page has beside a file's keys for an army: a total, which makes the counts
//! proportions, and other units in words, which are added to them.

use itertools::{Itertools, chain};

use super::armies;
use super::fields::Fields;
use crate::error::{Cause, Error};
use crate::rules::{Arm, Army, Group, Item, Side, all};
use crate::scenario::{BattleKey, Canonical, Mistake, parse_army, parse_count, write_army};

pub fn total_key(group: Group) -> Option<&'static str> {
    match group {
        Group::Attacker => Some("attacker-total"),
        Group::Flank => None,
        Group::Defender => Some("defender-total"),
    }
}

pub fn words_key(group: Group) -> &'static str {
    match group {
        Group::Attacker => "attacker-in-words",
        Group::Flank => "flank-in-words",
        Group::Defender => "defender-in-words",
    }
}

pub fn keys(group: Group) -> impl Iterator<Item = &'static str> {
    chain!(total_key(group), [words_key(group)])
}

/// Those of both main bodies, which share a fold.
pub fn main_keys() -> impl Iterator<Item = &'static str> {
    all::<Side>().map(Group::main).flat_map(keys)
}

pub fn has_total(fields: &Fields, group: Group) -> bool {
    total_key(group).is_some_and(|key| fields.has(key))
}

fn mistake_in(key: &str) -> impl Fn(Error) -> Mistake {
    move |error| Mistake {
        key: key.into(),
        error,
    }
}

/// The group's army, given what a file's keys make of it.
pub fn completed(fields: &Fields, group: Group, counts: Army) -> Result<Army, Mistake> {
    let army = match total_key(group).filter(|key| fields.has(key)) {
        Some(key) => mixed(fields, group, key, &counts)?,
        None => counts,
    };
    let key = words_key(group);
    let others = parse_army(fields.get(key), &fields.terms);
    others
        .and_then(|others| army.plus(&others))
        .map_err(mistake_in(key))
}

/// Known counts are the proportions of the total. Units that may not be there stand beside it.
fn mixed(fields: &Fields, group: Group, key: &str, counts: &Army) -> Result<Army, Mistake> {
    let (total, terms) = (fields.get(key), &fields.terms);
    let is_maybe = |item: &Item| armies::if_there_at_all(item).is_some();
    let (beside, shares): (Vec<_>, Vec<_>) = counts.items().iter().cloned().partition(is_maybe);
    let shares = Army::new(shares).map_err(mistake_in(key))?;
    if let Some(arm) = terms.arms().find(|&arm| !shares.bounds(arm).is_known()) {
        let key = fields.name(BattleKey::Count(group, arm));
        return Err(mistake_in(&key)(Cause::UncertainProportion.into()));
    }
    if shares.is_empty() {
        return Err(mistake_in(key)(Cause::NoProportions.into()));
    }
    let read = || {
        parse_count(total, Arm::INFANTRY, terms)?;
        let shares = write_army(&shares, &Canonical(terms));
        parse_army(&format!("{total} of ({shares})"), terms)?.plus(&Army::new(beside)?)
    };
    read().map_err(mistake_in(key))
}

/// Leaves only a file's keys in the fields, where it can, and gives the mistakes where it cannot.
pub fn write_out(fields: &mut Fields) -> Vec<Mistake> {
    let guessed = all().filter(|&group| keys(group).any(|key| fields.has(key)));
    let mut mistakes = Vec::new();
    for group in guessed.collect_vec() {
        // A count that cannot be read is a mistake of the layer's.
        let Some(counts) = armies::counts(fields, group) else {
            continue;
        };
        match completed(fields, group, counts) {
            Ok(army) => {
                armies::clear(fields, group);
                fields.set(
                    &group.to_string(),
                    write_army(&army, &Canonical(&fields.terms)),
                );
            }
            Err(mistake) => mistakes.push(mistake),
        }
    }
    mistakes
}
