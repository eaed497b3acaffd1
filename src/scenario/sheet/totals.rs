//! Finds a row of totals, which would otherwise be fought as a battle.

use csv::StringRecord;

use super::cells::{has_digit, words};
use super::columns::Columns;
use crate::scenario::text::fold;

/// Labels that mean nothing else when they stand alone.
const TOTALS: [&str; 6] = ["total", "totals", "subtotal", "sum", "yhteensa", "yht"];
/// Words that may as well be in a battle's name, as Summa is a place.
const HINTS: [&str; 5] = ["summa", "σ", "all", "kaikki", "koko"];

#[derive(Default)]
pub(super) struct Totals {
    /// For each column of units, the sum of its bare numbers so far.
    sums: Vec<u64>,
    rows: usize,
}

impl Totals {
    /// Takes each battle's row in turn, and tells whether it is really one of totals.
    pub fn add(&mut self, columns: &Columns, row: &StringRecord) -> bool {
        let units = columns
            .keys
            .iter()
            .filter(|column| column.key.gives_units());
        let counts = units.map(|column| {
            let count = row
                .get(column.at)
                .and_then(|cell| cell.trim().parse::<u32>().ok());
            u64::from(count.unwrap_or(0))
        });
        let has_sums = self.rows > 1 && self.sums.iter().any(|&sum| sum > 0);
        let adds_up = has_sums && counts.clone().eq(self.sums.iter().copied());
        if is_labelled(columns, row, adds_up) {
            return true;
        }
        self.sums.resize(counts.clone().count(), 0);
        for (sum, count) in self.sums.iter_mut().zip(counts) {
            *sum += count;
        }
        self.rows += 1;
        false
    }
}

/// The label is the row's name, or else in its first cell. If the row `adds_up`, a hint is enough.
fn is_labelled(columns: &Columns, row: &StringRecord, adds_up: bool) -> bool {
    let label = match columns.battle_name(row) {
        "" => row.get(0).unwrap_or_default(),
        name => name,
    };
    // Every row comes this way on one thread, and most are numbered.
    if !adds_up && has_digit(label) {
        return false;
    }
    let label = fold(label);
    let is_hint = |word| TOTALS.contains(&word) || HINTS.contains(&word);
    TOTALS.contains(&label.trim_end_matches(['.', ':'])) || (adds_up && words(&label).any(is_hint))
}
