//! Battles in a CSV file, one a row, as spreadsheets and people save them.

use std::sync::Arc;

use csv::{Reader, ReaderBuilder, StringRecord};

use super::army::parse_army;
use super::draft::Draft;
use super::keys::BattleKey;
use super::text::{excerpt, fold};
use super::tree::Lines;
use super::words::Vocabulary;
use crate::error::{Cause, Error, Place};
use crate::rules::{Group, Side};

/// The header is looked for among this many rows; titles may stand above it.
const HEADER_ROWS: usize = 30;

const TOTALS: [&str; 5] = ["total", "totals", "yhteensä", "YHTEENSÄ", "yht."];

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
            columns = Some(Columns::new(&row, separator, &place, &mut sheet));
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

fn is_army(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && parse_army(cell).is_ok_and(|army| !army.is_empty())
}

struct Columns {
    header: StringRecord,
    /// Each known column's position, whole armies before single counts.
    keys: Vec<(usize, BattleKey)>,
    /// One past the last column that has a heading.
    width: usize,
    /// Whether a comma that was meant to be inside an army can shift the cells after it.
    commas: bool,
}

impl Columns {
    fn new(header: &StringRecord, separator: u8, place: &Place, sheet: &mut Sheet) -> Self {
        let headings = header.iter().map(str::trim).collect::<Vec<_>>();
        let width =
            headings.iter().rposition(|heading| !heading.is_empty()).map_or(0, |last| last + 1);
        let mut keys: Vec<(usize, BattleKey)> = Vec::new();
        for (at, &heading) in headings[..width].iter().enumerate() {
            let mut refuse = |cause: Cause| sheet.errors.push(cause.of(excerpt(heading)).at(place));
            let key = match BattleKey::parse(heading) {
                Ok(key) => key,
                Err(typo) if typo.suggests_key() => {
                    refuse(typo.cause().clone());
                    continue;
                }
                Err(_) if BattleKey::is_vague(heading) => {
                    refuse(Cause::VagueColumn);
                    continue;
                }
                Err(_) => {
                    sheet.ignored.push(if heading.is_empty() {
                        format!("number {}", at + 1)
                    } else {
                        excerpt(heading)
                    });
                    continue;
                }
            };
            let bare_side = |at: usize| Side::named(&fold(headings[at]));
            match keys.iter_mut().find(|earlier| earlier.1 == key) {
                None => keys.push((at, key)),
                // Any number of columns may hold remarks; the first is kept.
                Some(_) if key == BattleKey::Notes => sheet.ignored.push(excerpt(heading)),
                // Beside "Attacker's army", "Attacker" is the nation.
                Some(earlier) => match (bare_side(earlier.0), bare_side(at)) {
                    (None, Some(side)) => keys.push((at, BattleKey::Nation(side))),
                    (Some(side), None) => {
                        earlier.1 = BattleKey::Nation(side);
                        keys.push((at, key));
                    }
                    _ => refuse(Cause::RepeatedColumn(excerpt(headings[earlier.0]))),
                },
            }
        }
        keys.sort_by_key(|(_, key)| matches!(key, BattleKey::Count(..) | BattleKey::Hopeless));
        Self { header: header.clone(), keys, width, commas: separator == b',' }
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
                BattleKey::Notes if self.commas && is_army(cell) => {
                    return sheet.errors.push(Cause::ArmyInNotes.at(&draft.place));
                }
                BattleKey::Name
                    if TOTALS.iter().any(|word| cell.trim().eq_ignore_ascii_case(word)) =>
                {
                    return sheet.errors.push(Cause::TotalsRow.at(&draft.place));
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
