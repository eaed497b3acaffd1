//! The chance of winning by at least each margin.

use itertools::{Itertools, chain};

use super::Pair;
use crate::engine::{Chance, Distribution, Weighted};
use crate::render::{Cell, Table, Words};
use crate::rules::Side;

/// About the most rows in the table.
const ROWS: i64 = 12;

/// `unfought` is the exact chance that there is no battle, and so no margin.
pub fn margin_table(margin: &Pair<'_>, side: Side, unfought: Chance, words: Words<'_>) -> Table {
    let leads = leads(margin.best, side);
    let source = match margin.exact {
        Some(_) => t!(words, "heading-chance"),
        None => t!(words, "heading-simulated"),
    };
    let mut table = Table::new([t!(words, &format!("margin-of-{side}")), source]);
    for least in thresholds(&leads, margin.best.grid.width()) {
        let (wins, rest): (Vec<&Weighted<i64>>, Vec<_>) =
            leads.iter().partition(|lead| lead.value >= least);
        let [wins, rest] =
            [wins, rest].map(|leads| leads.iter().map(|lead| lead.weight).sum::<f64>());
        let chance = match margin.exact {
            Some(exact) => Chance::of(wins, rest + unfought.get() * exact.total).into(),
            None => Cell::figure(words.share(wins / margin.best.total, false, 1)),
        };
        table.row(cells![least, chance]);
    }
    table
}

/// The least by which the side leads in each bin of the margin, ascending.
fn leads(margin: &Distribution, side: Side) -> Vec<Weighted<i64>> {
    let lead = |cell: &Weighted<i64>| match side {
        Side::Attacker => *cell,
        Side::Defender => Weighted::new(-(cell.value + margin.grid.width() - 1), cell.weight),
    };
    margin
        .cells
        .iter()
        .map(lead)
        .sorted_by_key(|lead| lead.value)
        .collect()
}

/// Round numbers; or the edges of bins, since nothing is known of the values within one.
fn thresholds(leads: &[Weighted<i64>], bin_width: i64) -> Vec<i64> {
    let winning = leads
        .iter()
        .map(|lead| lead.value)
        .filter(|&lead| lead > 0)
        .collect_vec();
    let Some(&largest) = winning.last() else {
        return Vec::new();
    };
    if bin_width > 1 {
        let stride = winning.len().div_ceil(ROWS as usize);
        return winning.into_iter().step_by(stride).collect();
    }
    let mut round_steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)));
    let step = round_steps.find(|step| largest <= step * ROWS).unwrap_or(1);
    chain!([1], (step..=largest).step_by(step as usize))
        .dedup()
        .collect()
}
