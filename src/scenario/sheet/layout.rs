//! Finds rows whose cells are not where they were meant to be.

use csv::StringRecord;

use super::Origin;
use super::cells::{Content, content, has_digit, is_army, is_blank, is_forecast};
use super::columns::{Columns, KeyColumn, Role};
use super::rows::Row;
use crate::error::SheetFault;
use crate::rules::{Side, all};
use crate::scenario::BattleKey;
use crate::scenario::text::{excerpt, fold};

const LINE_ENDS: [char; 2] = ['\r', '\n'];

fn side_with_units(key: BattleKey) -> Option<Side> {
    match key {
        BattleKey::Army(group) | BattleKey::Count(group, _) => Some(group.side()),
        _ => None,
    }
}

fn takes_any_text(key: BattleKey) -> bool {
    !key.shapes_battle() && !matches!(key, BattleKey::Luck(_) | BattleKey::Expect)
}

impl Columns {
    fn separator(&self) -> char {
        self.header.separator.into()
    }

    /// A quote that was typed as a ditto mark, or left open, joins cells and rows into one cell.
    pub fn quote_fault(&self, row: &Row<'_>) -> Option<SheetFault> {
        if !row.raw.contains('"') {
            return None;
        }
        let separator = self.separator();
        let is_two_dittos = |cell: &str| cell.trim().chars().eq([separator]);
        if row.cells.iter().any(is_two_dittos) {
            return Some(SheetFault::Ditto);
        }
        let mut long_cells = row.cells.iter().filter(|cell| cell.contains(LINE_ENDS));
        let first = long_cells.next()?;
        let is_closed = |cell: &str| {
            row.raw
                .contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
        };
        let opens_alone = first.contains(separator)
            && (first.trim_start_matches(' ')).starts_with(['\r', '\n', separator]);
        let battles = row
            .raw
            .split(LINE_ENDS)
            .filter(|line| self.has_both_armies(line));
        if opens_alone || battles.count() > 1 {
            Some(SheetFault::RowsInCell)
        } else if !is_closed(first) || !long_cells.next_back().is_none_or(is_closed) {
            Some(SheetFault::UnclosedQuote)
        } else {
            None
        }
    }

    /// Whether a line would be a battle if it had no quotes.
    fn has_both_armies(&self, line: &str) -> bool {
        if !has_digit(line) {
            return false;
        }
        let cells: Vec<_> = line.split(self.separator()).take(self.width).collect();
        let has_units =
            |column: &KeyColumn| match content(cells.get(column.at).unwrap_or(&""), &self.terms) {
                Content::Army => matches!(column.key, BattleKey::Army(_)),
                Content::Count => matches!(column.key, BattleKey::Count(..)),
                _ => false,
            };
        all::<Side>().all(|side| self.units_of(side).any(has_units))
    }

    pub fn units_of(&self, side: Side) -> impl Iterator<Item = &KeyColumn> {
        let keys = self.keys.iter();
        keys.filter(move |column| side_with_units(column.key) == Some(side))
    }

    /// What is wrong with a battle's row as a whole. `above` is the battle before it.
    pub fn row_fault(
        &self,
        row: &StringRecord,
        above: &StringRecord,
        origin: Origin,
    ) -> Option<SheetFault> {
        if origin == Origin::Text && self.has_extra_cells(row) {
            Some(SheetFault::ExtraCells)
        } else if origin == Origin::Text
            && let Some(cell) = self.shifted_cell(row)
        {
            Some(SheetFault::ShiftedCell {
                cell: excerpt(cell),
            })
        } else if self.continues(row, above) {
            Some(if self.on_map {
                SheetFault::RowWithoutArea
            } else {
                SheetFault::ContinuedRow
            })
        } else {
            None
        }
    }

    fn has_extra_cells(&self, row: &StringRecord) -> bool {
        // A spreadsheet pads the header to the widest row, but a comma shifts cells too easily.
        let end = match self.separator() {
            ',' => self.width,
            _ => self.header.headings.len(),
        };
        (row.iter().enumerate().skip(end))
            .any(|(at, cell)| !is_blank(cell) && self.role(at) != Role::Ignored)
    }

    /// A cell of free text that holds the end of an earlier cell, which a separator has split.
    fn shifted_cell<'a>(&self, row: &'a StringRecord) -> Option<&'a str> {
        if !matches!(self.separator(), ',' | ';') {
            return None;
        }
        let (mut after_army, mut after_weather) = (false, false);
        for column in &self.keys {
            let cell = row.get(column.at).unwrap_or_default();
            match column.key {
                _ if is_blank(cell) => {}
                BattleKey::Army(_) => after_army = true,
                BattleKey::Weather => after_weather = true,
                key if takes_any_text(key)
                    && ((after_army && is_army(cell, &self.terms))
                        || (after_weather && is_forecast(cell))
                        || self.ends_number(row, column.at)) =>
                {
                    return Some(cell);
                }
                _ => {}
            }
        }
        None
    }

    /// Whether the cell is what follows the comma of `12,5 %` or `1,200` in the cell before it.
    fn ends_number(&self, row: &StringRecord, at: usize) -> bool {
        if self.separator() != ',' || at == 0 || !has_digit(&row[at - 1]) {
            return false;
        }
        let digits = row[at].trim_end_matches([' ', '%']);
        let is_digits = digits.bytes().all(|byte| byte.is_ascii_digit());
        match self.role(at - 1) {
            Role::Key(BattleKey::Luck(_)) => is_digits && digits.len() == 1,
            Role::Key(BattleKey::Count(..)) => is_digits && digits.len() == 3,
            Role::Key(BattleKey::Condition(_)) => is_digits && row[at].ends_with('%'),
            Role::Key(BattleKey::Expect) => {
                content(&digits.replace('%', ""), &self.terms) == Content::Count
            }
            _ => false,
        }
    }

    /// Whether the row only adds units to the battle above it, as under merged cells.
    /// On a map, a row that names its area may.
    fn continues(&self, row: &StringRecord, above: &StringRecord) -> bool {
        let is_missing = |side| !self.states_army(row, side) && self.states_army(above, side);
        let name = |row| fold(self.battle_name(row));
        all::<Side>().any(is_missing)
            && !name(above).is_empty()
            && (name(row).is_empty() || (name(row) == name(above) && !self.on_map))
    }

    fn states_army(&self, row: &StringRecord, side: Side) -> bool {
        self.units_of(side).any(|column| {
            let cell = row.get(column.at).unwrap_or_default();
            !is_blank(cell) && self.key_of(column, cell).gives_units()
        })
    }
}
