//! The cells of one sheet. Only those that hold something take room, however far apart they are.

use std::collections::{BTreeMap, BTreeSet};

use calamine::Dimensions;

use super::{Fault, Tab};
use crate::limits::Limit;
use crate::scenario::Merges;

/// What a cell costs beside its text: about the least that it takes to write one out in XML.
const CELL_BYTES: u64 = 16;
const LAST_ROW: u32 = (1 << 20) - 1;
const LAST_COLUMN: u32 = (1 << 14) - 1;

/// What is left of the file limit. Repeated, merged and shared cells count each time.
pub(super) struct Room(u64);

impl Room {
    pub fn new() -> Self {
        Self(Limit::FileBytes.max())
    }

    fn spend(&mut self, bytes: u64) -> Result<(), Fault> {
        self.0 = self.0.checked_sub(bytes).ok_or(Fault::TooLarge)?;
        Ok(())
    }
}

pub(super) struct Grid<'a> {
    /// By row, then column.
    cells: BTreeMap<(u32, u32), Box<str>>,
    /// Those that have a cell.
    columns: BTreeSet<u32>,
    merges: Merges,
    room: &'a mut Room,
}

impl<'a> Grid<'a> {
    pub fn new(room: &'a mut Room) -> Self {
        Self {
            cells: BTreeMap::new(),
            columns: BTreeSet::new(),
            merges: Merges::default(),
            room,
        }
    }

    pub fn put(&mut self, row: u32, column: u32, text: &str) -> Result<(), Fault> {
        if text.is_empty() {
            return Ok(());
        } else if row > LAST_ROW || column > LAST_COLUMN {
            return Err(Fault::TooLarge);
        }
        self.room.spend(CELL_BYTES + text.len() as u64)?;
        self.cells.insert((row, column), text.into());
        self.columns.insert(column);
        Ok(())
    }

    /// A merged cell counts for each cell under it. It makes no new row or column, though: a battle
    /// whose cells are all two rows high is one battle.
    pub fn merge(&mut self, area: Dimensions) -> Result<(), Fault> {
        let ((top, left), (bottom, right)) = (area.start, area.end);
        let Some(text) = self.cells.get(&area.start).cloned() else {
            return Ok(());
        };
        let columns = self
            .columns
            .range(left..)
            .take_while(|&&each| each <= right);
        let columns: Vec<_> = columns.copied().collect();
        let mut next = Some(top);
        while let Some(row) = next.filter(|&row| row <= bottom && left <= right) {
            for &column in &columns {
                self.put(row, column, &text)?;
            }
            self.merges
                .add(row as usize + 1, left as usize..=right as usize, row > top);
            let below = self.cells.range((row + 1, 0)..).next();
            next = below.map(|(&(row, _), _)| row);
        }
        Ok(())
    }

    /// Its text is tab-separated, with each row on the line of its number.
    pub fn into_tab(self, name: String, hidden: bool) -> Result<Tab, Fault> {
        let mut text = String::new();
        let (mut at_row, mut at_column) = (0, 0);
        for ((row, column), cell) in self.cells {
            if row > at_row {
                at_column = 0;
            }
            let (line_ends, tabs) = (row - at_row, column - at_column);
            self.room.spend((line_ends + tabs).into())?;
            text += &"\n".repeat(line_ends as usize);
            text += &"\t".repeat(tabs as usize);
            text += &format!(
                "\"{}\"",
                cell.replace(['\r', '\n'], " ").replace('"', "\"\"")
            );
            (at_row, at_column) = (row, column);
        }
        Ok(Tab {
            name,
            hidden,
            text,
            merges: self.merges,
        })
    }
}

/// A number to the 15 digits that a spreadsheet shows, so that 0.07 × 100 is 7.
pub(super) fn number(value: f64) -> String {
    let rounded: f64 = format!("{value:.14e}").parse().unwrap_or(value);
    rounded.to_string()
}

pub(super) fn percent(fraction: f64) -> String {
    number(fraction * 100.0) + "%"
}
