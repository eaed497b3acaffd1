//! A merged cell counts for each cell under it, which must not multiply the units in it.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use csv::StringRecord;

use super::cells::has_digit;
use super::columns::{Columns, KeyColumn};
use crate::error::SheetFault;
use crate::rules::{Side, all};
use crate::scenario::text::{excerpt, fold};

/// One line's part of a merged cell.
struct Slice {
    columns: RangeInclusive<usize>,
    /// Whether the cell begins on an earlier line.
    is_continued: bool,
}

/// A workbook's merged cells, by line.
#[derive(Default)]
pub struct Merges(HashMap<usize, Vec<Slice>>);

impl Merges {
    pub fn add(&mut self, line: usize, columns: RangeInclusive<usize>, is_continued: bool) {
        self.0.entry(line).or_default().push(Slice {
            columns,
            is_continued,
        });
    }

    /// Refuses units that would be added to themselves: under two of a side's columns, or among
    /// the attackers of two rows that a map joins. `above` is the battle before this one.
    pub(super) fn fault(
        &self,
        columns: &Columns,
        line: usize,
        row: &StringRecord,
        above: &StringRecord,
    ) -> Option<SheetFault> {
        let slices = self.0.get(&line)?;
        let name = |row| fold(columns.battle_name(row));
        let joins_above = columns.on_map && name(row) == name(above);
        let repeated = |slice: &Slice, side: Side| {
            let is_covered = |column: &&KeyColumn| slice.columns.contains(&column.at);
            let mut covered = columns.units_of(side).filter(is_covered);
            let cell = row.get(covered.next()?.at)?;
            let adds_to_above = slice.is_continued && joins_above && side == Side::Attacker;
            let has_units = has_digit(cell) && cell.trim() != "0";
            (has_units && (covered.next().is_some() || adds_to_above)).then_some(cell)
        };
        let cell = slices
            .iter()
            .find_map(|slice| all().find_map(|side| repeated(slice, side)))?;
        Some(SheetFault::MergedUnits {
            cell: excerpt(cell),
        })
    }
}
