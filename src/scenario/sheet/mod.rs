//! Battles in a sheet, one a row, as spreadsheets and people lay them out.
//!
//! A sheet keeps only its text. Its rows are parsed on demand, in parts that threads can share.

mod battle;
mod cells;
mod columns;
mod header;
mod headings;
mod layout;
mod merges;
mod rows;
mod totals;
mod unknown;

use std::sync::Arc;

use csv::StringRecord;
use itertools::chain;

use super::{BattleKey, Draft, parse_army};
use crate::error::{Cause, Error, Place, Result, SheetFault};
use crate::limits::Limit;
use crate::rules::{Rules, Terms};
use columns::Columns;
use header::Header;
pub use merges::Merges;
use rows::{Position, Row, Rows};
use totals::Totals;
use unknown::UnknownColumns;

const ROWS_IN_PART: usize = 2048;
/// As wide as a spreadsheet gets. The limit on columns counts only those with a heading.
const MOST_CELLS: usize = 16_384;

/// Where a sheet's text came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A CSV file, in which a stray separator or quote can move cells.
    Text,
    /// A workbook's cells, written with tabs between them and a line for each row.
    Workbook,
}

struct Part {
    start: Position,
    /// The last battle of the part before.
    above: StringRecord,
}

pub struct Sheet {
    text: String,
    pub file: Arc<str>,
    origin: Origin,
    columns: Columns,
    merges: Merges,
    /// An error only on a map, where all rows are one turn.
    several_turns: Option<Error>,
    parts: Vec<Part>,
    /// How many rows hold a battle.
    pub battles: usize,
    /// What is wrong with the header or a whole column. The parts tell what is wrong with rows.
    pub errors: Vec<Error>,
    /// The columns that are passed over.
    pub ignored: Vec<String>,
}

impl Sheet {
    /// Gives nothing if the text has no header. `file` is for messages and default names, and
    /// `ignore` names the columns to pass over.
    pub fn open(
        text: String,
        origin: Origin,
        file: &str,
        ignore: &[String],
        rules: &Rules,
    ) -> Option<Self> {
        let separators: &[u8] = match origin {
            Origin::Text => b",;\t|",
            Origin::Workbook => b"\t",
        };
        let header = Header::find(&text, separators, &rules.terms)?;
        let header_line = header.rows[0].start.line;
        let (columns, header_errors) = Columns::new(header, ignore, rules.terms.clone());
        let mut sheet = Self {
            text,
            file: file.into(),
            origin,
            columns,
            merges: Merges::default(),
            several_turns: None,
            parts: Vec::new(),
            battles: 0,
            errors: Vec::new(),
            ignored: Vec::new(),
        };
        let errors = if header_errors.is_empty() {
            let mut errors = sheet.title_errors(ignore);
            errors.extend(sheet.scan(ignore));
            errors
        } else {
            header_errors
        };
        let place = sheet.place(header_line);
        sheet.errors = errors.into_iter().map(|error| error.at(&place)).collect();
        Some(sheet)
    }

    /// Whether a workbook's text that has no header still has a row with two armies of one arm.
    pub fn seems_to_hold_battles(text: &str, terms: &Terms) -> bool {
        header::first_lines(text, b'\t').iter().any(|line| {
            let armies = line
                .cells
                .iter()
                .filter_map(|cell| parse_army(cell, terms).ok());
            let armies: Vec<_> = armies.collect();
            let with_arm = |arm| {
                armies
                    .iter()
                    .filter(|army| army.bounds(arm).high > 0)
                    .count()
            };
            terms.arms().any(|arm| with_arm(arm) > 1)
        })
    }

    pub fn with_merges(self, merges: Merges) -> Self {
        Self { merges, ..self }
    }

    /// Lets a row add units to an earlier one of its name, since a map will join the two.
    pub fn put_on_map(&mut self) {
        self.columns.on_map = true;
        let file = self.place(1);
        self.errors
            .extend(self.several_turns.take().map(|error| error.at(&file)));
    }

    fn place(&self, line: usize) -> Place {
        Place {
            file: Some(self.file.clone()),
            line: Some(line),
            key: None,
        }
    }

    /// Refuses game data above the header, where it would be passed over as a title.
    fn title_errors(&self, ignore: &[String]) -> Vec<Error> {
        let Columns { header, terms, .. } = &self.columns;
        let is_ignored = |key| {
            ignore
                .iter()
                .any(|name| headings::key(name, terms) == Some(key))
        };
        let keys = header.keys_above(terms).into_iter();
        let keys = keys.filter(|&(key, _)| !self.columns.has(key) && !is_ignored(key));
        let keys = keys.map(|(key, title)| {
            (
                SheetFault::KeyAboveHeader {
                    key: key.name(terms),
                },
                title,
            )
        });
        let units = header
            .battle_above(terms)
            .map(|title| (SheetFault::UnitsAboveHeader, title));
        chain!(units, keys)
            .map(|(fault, title)| Cause::from(fault).at(&self.place(title.start.line)))
            .collect()
    }

    /// Goes over the rows once, to count the battles, mark the parts, and judge what takes all
    /// the rows to tell.
    ///
    /// A cell may hold line ends, so only a reader can tell where a row begins.
    fn scan(&mut self, ignore: &[String]) -> Vec<Error> {
        let (columns, header) = (&self.columns, &self.columns.header);
        let mut rows = Rows::new(&self.text, header.separator, header.rows[0].start);
        let (mut unknown, mut above) = (UnknownColumns::default(), StringRecord::new());
        let (mut totals, mut totals_line) = (Totals::default(), None);
        let mut rows_read = 0;
        while let Some(row) = rows.next() {
            if row.cells.len() > MOST_CELLS {
                self.parts.clear();
                return vec![
                    Cause::PastLimit {
                        limit: Limit::Columns,
                    }
                    .at(&self.place(row.start.line)),
                ];
            }
            if rows_read % ROWS_IN_PART == 0 {
                let (start, above) = (row.start, std::mem::take(&mut above));
                self.parts.push(Part { start, above });
            }
            rows_read += 1;
            let is_battle = columns.is_battle(row.cells);
            if is_battle {
                self.battles += 1;
                copy(row.cells, &mut above);
                if totals_line.is_none() && totals.add(columns, row.cells) {
                    totals_line = Some(row.start.line);
                }
            }
            if !columns.is_header(row.cells) {
                unknown.add(columns, &row, is_battle);
            }
        }
        self.ignored = unknown.names(columns);
        self.several_turns = unknown.several_turns(columns);
        let totals =
            totals_line.map(|line| Cause::from(SheetFault::TotalsRow).at(&self.place(line)));
        chain!(unknown.errors(columns, ignore), totals).collect()
    }

    /// Whether there is nothing under the header to read or to refuse.
    pub fn is_empty(&self) -> bool {
        self.battles == 0 && self.errors.is_empty()
    }

    /// Whether some column is this key.
    pub fn has(&self, key: BattleKey) -> bool {
        self.columns.has(key)
    }

    pub fn part_count(&self) -> usize {
        self.parts.len()
    }

    /// The battles of one part, in order. A wrong row gives an error for each of its faults.
    pub fn part(&self, index: usize) -> Vec<Result<Draft>> {
        let part = &self.parts[index];
        let mut rows = Rows::new(&self.text, self.columns.header.separator, part.start);
        let (mut above, mut found) = (part.above.clone(), Vec::new());
        for _ in 0..ROWS_IN_PART {
            let Some(row) = rows.next() else { break };
            let place = self.place(row.start.line);
            if let Some(fault) = self.quote_fault(&row) {
                found.push(Err(Cause::from(fault).at(&place)));
            } else if self.columns.is_battle(row.cells) {
                match self.battle(row.cells, &above, &place) {
                    Ok(draft) => found.push(Ok(draft)),
                    Err(errors) => {
                        found.extend(errors.into_iter().map(|error| Err(error.at(&place))))
                    }
                }
                copy(row.cells, &mut above);
            }
        }
        found
    }

    fn quote_fault(&self, row: &Row<'_>) -> Option<SheetFault> {
        match self.origin {
            Origin::Text => self.columns.quote_fault(row),
            Origin::Workbook => None,
        }
    }

    fn battle(
        &self,
        row: &StringRecord,
        above: &StringRecord,
        place: &Place,
    ) -> std::result::Result<Draft, Vec<Error>> {
        let merged = || self.merges.fault(&self.columns, place.line?, row, above);
        match self
            .columns
            .row_fault(row, above, self.origin)
            .or_else(merged)
        {
            Some(fault) => Err(vec![Cause::from(fault).into()]),
            None => self.columns.battle(row, self.origin, place),
        }
    }
}

/// Unlike `clone`, this uses the memory that `to` has.
fn copy(from: &StringRecord, to: &mut StringRecord) {
    to.clear();
    to.extend(from);
}
