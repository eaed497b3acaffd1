//! How much larger each rule makes the army that the attacker needs.

use itertools::{chain, izip};

use crate::analysis::effects::{Effect, Size};
use crate::render::{Cell, Doc, Table, Words};

pub(super) fn describe<'a>(
    doc: &mut Doc,
    effects: impl Iterator<Item = &'a Effect>,
    words: Words<'_>,
) {
    let mut table = Table::new([
        t!(words, "effects-rule"),
        t!(words, "survey-for-even"),
        t!(words, "survey-for-likely"),
    ]);
    for Effect { rule, sizes, .. } in effects {
        let changes = izip!(sizes.without, sizes.with)
            .map(|(without, with)| Cell::figure(change(without, with, words)));
        table.row(chain!(cells![words.rule(*rule)], changes));
    }
    doc.table(table);
    doc.paragraph(t!(words, "effects-sizes-key"));
}

/// "31 → 40 attackers, +29 %", or the same in multiples of the army given.
fn change(without: Option<Size>, with: Option<Size>, words: Words<'_>) -> String {
    let (Some(without), Some(with)) = (without, with) else {
        return format!("{} → {}", alone(without, words), alone(with, words));
    };
    if let (Some(from), Some(to)) = (without.units, with.units) {
        let counts = format!("{} → {}", words.whole(from), attackers(to, words));
        return counts + &growth(from.into(), to.into(), words);
    }
    let multiples = format!("{} → {}", multiple(without, words), multiple(with, words));
    multiples + &growth(without.times, with.times, words)
}

fn attackers(count: u32, words: Words<'_>) -> String {
    t!(
        words,
        "effects-attackers",
        count = count,
        shown = words.whole(count)
    )
}

fn multiple(size: Size, words: Words<'_>) -> String {
    // The area may be empty, so that the least of armies takes it often enough.
    if size.times == 0.0 {
        return t!(words, "effects-any-size");
    }
    format!("× {}", words.decimal(size.times, 2))
}

fn alone(size: Option<Size>, words: Words<'_>) -> String {
    match size {
        Some(Size {
            units: Some(count), ..
        }) => attackers(count, words),
        Some(size) => multiple(size, words),
        None => t!(words, "figure-never"),
    }
}

/// ", +29 %". Growth from nothing has no percentage.
fn growth(from: f64, to: f64, words: Words<'_>) -> String {
    if from == 0.0 {
        return String::new();
    }
    let percent = 100.0 * (to / from - 1.0);
    let figure = match percent {
        1.0.. => format!("+{}", words.decimal(percent, 0)),
        ..=-1.0 => words.decimal(percent, 0),
        _ => words.points(percent),
    };
    format!(", {figure} %")
}
