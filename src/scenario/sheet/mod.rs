//! Battles in a CSV file, one a row, as spreadsheets and people save them.

mod columns;

use std::sync::Arc;

use csv::{Reader, ReaderBuilder, StringRecord};
use rayon::prelude::*;

use super::draft::Draft;
use super::keys::BattleKey;
use super::tree::Lines;
use crate::error::{Cause, Error, Place, SheetFault};
use columns::Columns;

/// A long sheet is read in parallel, in parts of this many rows.
const PART: usize = 2048;
/// The header is looked for among this many rows; titles may stand above it.
const HEADER_ROWS: usize = 30;

/// All that was found in a file. Rows that are wrong do not hide the ones after them.
#[derive(Debug, Default)]
pub struct Sheet {
    pub drafts: Vec<Draft>,
    pub errors: Vec<Error>,
    /// The columns that mean nothing here.
    pub ignored: Vec<String>,
}

fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes())
}

/// The separator and row that give the most known columns, an army among them.
fn find_header(text: &str) -> Option<(u8, usize)> {
    let score = |row: &StringRecord| {
        let keys: Vec<_> = row.iter().take(200).filter_map(BattleKey::find).collect();
        if keys.iter().any(|key| key.gives_units()) {
            keys.len()
        } else {
            0
        }
    };
    let candidates = [b',', b';', b'\t', b'|'].into_iter().flat_map(|separator| {
        let rows = reader(text, separator)
            .into_records()
            .flatten()
            .take(HEADER_ROWS);
        rows.enumerate()
            .map(move |(at, row)| (score(&row), separator, at))
    });
    let best = candidates
        .filter(|each| each.0 > 0)
        .min_by_key(|each| usize::MAX - each.0);
    best.map(|(_, separator, at)| (separator, at))
}

/// Reads a sheet of battles. `file` is its name, for messages and default names.
pub fn read_csv(text: &str, file: &str) -> Sheet {
    let (mut sheet, mut row) = (Sheet::default(), StringRecord::new());
    let Some((separator, header_row)) = find_header(text) else {
        sheet
            .errors
            .push(Cause::Sheet(SheetFault::NoHeader).at(&Place {
                file: Some(file.into()),
                ..Place::default()
            }));
        return sheet;
    };
    let lines = Lines::of(text);
    let from = |start: usize| Rows {
        reader: reader(&text[start..], separator),
        text,
        start,
        end: start,
        lines: &lines,
        file: file.into(),
    };
    let mut rows = from(0);
    let header = (0..=header_row)
        .filter_map(|_| rows.next(&mut row, &mut sheet))
        .last();
    let columns = Columns::new(&row, separator, &header.unwrap_or_default(), &mut sheet);
    if !sheet.errors.is_empty() {
        return sheet;
    }

    // A cell may hold line ends, so only a reader can tell where a row begins.
    let mut starts = vec![rows.end];
    while (0..PART).all(|_| rows.skip(&mut row)) {
        starts.push(rows.end);
    }
    let read_part = |&start: &usize| {
        let (mut rows, mut row, mut part) = (from(start), StringRecord::new(), Sheet::default());
        for _ in 0..PART {
            let errors = part.errors.len();
            let Some(place) = rows.next(&mut row, &mut part) else {
                break;
            };
            if part.errors.len() == errors {
                columns.read(&row, place, &mut part);
            }
        }
        part
    };
    // A few parts at a time, so that their memory is used again.
    for wave in starts.chunks(4) {
        let parts: Vec<_> = wave.par_iter().map(read_part).collect();
        for mut part in parts {
            sheet.drafts.append(&mut part.drafts);
            sheet.errors.append(&mut part.errors);
        }
    }
    sheet
}

/// The rows of `text` from the offset `start`, read as far as the offset `end`.
struct Rows<'a> {
    reader: Reader<&'a [u8]>,
    text: &'a str,
    start: usize,
    end: usize,
    lines: &'a Lines,
    file: Arc<str>,
}

impl Rows<'_> {
    fn skip(&mut self, row: &mut StringRecord) -> bool {
        // Rows may be of any length and the text is valid, so reading cannot fail.
        let found = self.reader.read_record(row).unwrap_or(false);
        self.end = self.start + self.reader.position().byte() as usize;
        found
    }

    /// Reads a row, and returns its place.
    fn next(&mut self, row: &mut StringRecord, sheet: &mut Sheet) -> Option<Place> {
        let begin = self.end;
        self.skip(row).then_some(())?;
        let raw = self.text[begin..self.end].trim_start_matches(['\r', '\n']);
        let place = Place {
            file: Some(self.file.clone()),
            line: Some(self.lines.at(self.end - raw.len())),
            key: None,
        };
        sheet.errors.extend(
            swallows_rows(raw, row).then(|| Cause::Sheet(SheetFault::UnclosedQuote).at(&place)),
        );
        Some(place)
    }
}

/// Whether a cell runs over a line's end only because its quote was not closed.
fn swallows_rows(raw: &str, row: &StringRecord) -> bool {
    let closed = |cell: &str| raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    row.as_slice().contains(['\r', '\n'])
        && row
            .iter()
            .any(|cell| cell.contains(['\r', '\n']) && !closed(cell))
}
