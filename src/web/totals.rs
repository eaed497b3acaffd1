//! An army of which only the size is known. A side's total makes its counts proportions.

use super::armies;
use super::fields::Fields;
use crate::error::Result;
use crate::render::Lang;
use crate::rules::{Arm, Army, Group, Side, all};
use crate::scenario::{Canonical, Mistake, parse_army, parse_count, parse_reserve, write_army};

pub fn key(side: Side) -> &'static str {
    match side {
        Side::Attacker => "attacker-total",
        Side::Defender => "defender-total",
    }
}

/// Puts in place of each total and its proportions the mix that they mean, as a file would say it.
/// A total that has a mistake stays.
pub fn write_out(fields: &mut Fields, lang: Lang) {
    for side in all() {
        if let Some(Ok(army)) = mix(fields, side) {
            fields.remove(key(side));
            armies::write(fields, Group::main(side), &army, lang);
        }
    }
}

pub fn mistakes(fields: &Fields) -> impl Iterator<Item = Mistake> {
    all().filter_map(|side| {
        let error = mix(fields, side)?.err()?;
        let key = key(side).into();
        Some(Mistake { key, error })
    })
}

/// Nothing if the side has no total, or if its counts have a mistake of their own.
fn mix(fields: &Fields, side: Side) -> Option<Result<Army>> {
    if !fields.has(key(side)) {
        return None;
    }
    let (total, terms) = (fields.get(key(side)), &fields.terms);
    let proportions = write_army(&armies::read(fields, Group::main(side))?, &Canonical(terms));
    let read = || {
        parse_count(total, Arm::INFANTRY, terms)?;
        parse_reserve(&proportions, terms)?;
        parse_army(&format!("{total} of ({proportions})"), terms)
    };
    Some(read())
}
