//! Battles in a CSV file, one a row, as spreadsheets and people save them.

use std::sync::Arc;

use csv::{Reader, ReaderBuilder, StringRecord};

use super::draft::Draft;
use super::keys::BattleKey;
use super::text::excerpt;
use super::tree::Lines;
use crate::error::{Cause, Error, Place};
use crate::rules::Group;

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
    builder.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes())
}

/// The separator and row that give the most known columns, an army among them.
fn find_header(text: &str) -> Option<(u8, usize)> {
    let score = |row: &StringRecord| {
        let keys: Vec<_> = row.iter().take(200).filter_map(BattleKey::find).collect();
        let is_army = |key: &BattleKey| matches!(key, BattleKey::Army(_) | BattleKey::Count(..));
        if keys.iter().any(is_army) { keys.len() } else { 0 }
    };
    let candidates = [b',', b';', b'\t', b'|'].into_iter().flat_map(|separator| {
        let rows = reader(text, separator).into_records().flatten().take(HEADER_ROWS);
        rows.enumerate().map(move |(at, row)| (score(&row), separator, at))
    });
    let best = candidates.filter(|each| each.0 > 0).min_by_key(|each| usize::MAX - each.0);
    best.map(|(_, separator, at)| (separator, at))
}

/// Reads a sheet of battles. `file` is its name, for messages and default names.
pub fn read_csv(text: &str, file: &str) -> Sheet {
    let mut sheet = Sheet::default();
    let (lines, file) = (Lines::of(text), Some(Arc::from(file)));
    let Some((separator, header_row)) = find_header(text) else {
        sheet.errors.push(Cause::NoHeader.at(&Place { file, ..Place::default() }));
        return sheet;
    };
    let mut reader = reader(text, separator);
    let (mut row, mut columns) = (StringRecord::new(), None);
    let mut start = 0;
    for number in 0.. {
        // Rows may be of any length and the text is valid, so reading cannot fail.
        if !reader.read_record(&mut row).unwrap_or(false) {
            break;
        }
        let end = reader.position().byte() as usize;
        let raw = text[start..end].trim_start_matches(['\r', '\n']);
        let place = Place { file: file.clone(), line: Some(lines.at(end - raw.len())), key: None };
        start = end;
        if swallows_rows(raw, &row) {
            sheet.errors.push(Cause::UnclosedQuote.at(&place));
        } else if number == header_row {
            columns = Some(Columns::new(&row, &place, &mut sheet));
            if !sheet.errors.is_empty() {
                break;
            }
        } else if let Some(columns) = &columns {
            columns.read(&row, place, &mut sheet);
        }
    }
    sheet
}

/// Whether a cell runs over a line's end only because its quote was not closed.
fn swallows_rows(raw: &str, row: &StringRecord) -> bool {
    let closed = |cell: &str| raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    row.as_slice().contains(['\r', '\n'])
        && row.iter().any(|cell| cell.contains(['\r', '\n']) && !closed(cell))
}

struct Columns {
    header: StringRecord,
    /// Each known column's position, whole armies before single counts.
    keys: Vec<(usize, BattleKey)>,
    /// One past the last column that has a heading.
    width: usize,
}

impl Columns {
    fn new(header: &StringRecord, place: &Place, sheet: &mut Sheet) -> Self {
        let (mut keys, mut width) = (Vec::new(), 0);
        for (at, heading) in header.iter().enumerate().filter(|(_, cell)| !cell.trim().is_empty()) {
            width = at + 1;
            match BattleKey::parse(heading) {
                // Any number of columns may hold remarks; the first is kept.
                Ok(key) if keys.iter().any(|&(_, earlier)| earlier == key) => match key {
                    BattleKey::Notes => sheet.ignored.push(excerpt(heading)),
                    _ => sheet.errors.push(Cause::RepeatedKey.of(excerpt(heading)).at(place)),
                },
                Ok(key) => keys.push((at, key)),
                Err(error) if *error.cause() == (Cause::UnknownKey { nearest: None }) => {
                    sheet.ignored.push(excerpt(heading));
                }
                Err(typo) => sheet.errors.push(typo.at(place)),
            }
        }
        keys.sort_by_key(|(_, key)| matches!(key, BattleKey::Count(..) | BattleKey::Hopeless));
        Self { header: header.clone(), keys, width }
    }

    fn has_counts(&self, group: Group) -> bool {
        self.keys.iter().any(|(_, key)| matches!(key, BattleKey::Count(of, _) if *of == group))
    }

    fn read(&self, row: &StringRecord, place: Place, sheet: &mut Sheet) {
        let blank = |cell: &str| cell.trim().is_empty();
        if row.iter().all(blank) || *row == self.header {
            return;
        } else if !row.iter().skip(self.width).all(blank) {
            return sheet.errors.push(Cause::ExtraCells.at(&place));
        }
        let mut draft = Draft { place, ..Draft::default() };
        let errors = sheet.errors.len();
        let (mut has_army, mut empty_sides) = (false, Vec::new());
        for &(at, key) in &self.keys {
            let cell = row.get(at).unwrap_or_default();
            let key = match key {
                BattleKey::Army(group) | BattleKey::Count(group, _) if blank(cell) => {
                    // An empty cell is no units; a row that stops before the cell says nothing.
                    empty_sides.extend(row.get(at).map(|_| group.side()));
                    continue;
                }
                BattleKey::Army(group @ (Group::Attacker | Group::Defender))
                    if self.has_counts(group) && !cell.contains(|c: char| c.is_ascii_digit()) =>
                {
                    BattleKey::Nation(group.side())
                }
                key => key,
            };
            has_army |= matches!(key, BattleKey::Army(_) | BattleKey::Count(..));
            sheet.errors.extend(draft.set(key, cell).err().map(|error| error.at(&draft.place)));
        }
        if has_army {
            empty_sides.into_iter().for_each(|side| draft.orders.allow_empty(side));
        }
        if sheet.errors.len() == errors {
            sheet.drafts.push(draft);
        }
    }
}
