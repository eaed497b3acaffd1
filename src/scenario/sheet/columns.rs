//! What a sheet's header says each column is, and a row read by it.

use csv::StringRecord;

use super::Sheet;
use crate::error::{Cause, Place, SheetFault};
use crate::limits::Limit;
use crate::rules::{Group, Side};
use crate::scenario::text::{excerpt, fold};
use crate::scenario::{BattleKey, Draft, Vocabulary, parse_army};

const TOTALS: [&str; 4] = ["total", "totals", "yhteensa", "yht."];

fn is_army(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && parse_army(cell).is_ok_and(|army| !army.is_empty())
}

pub(super) struct Columns {
    header: StringRecord,
    /// Each known column's position, whole armies before single counts.
    keys: Vec<(usize, BattleKey)>,
    /// One past the last column that has a heading.
    width: usize,
    /// Whether a comma that was meant to be inside an army can shift the cells after it.
    commas: bool,
}

impl Columns {
    pub fn new(header: &StringRecord, separator: u8, place: &Place, sheet: &mut Sheet) -> Self {
        let headings = header.iter().map(str::trim).collect::<Vec<_>>();
        let width = headings
            .iter()
            .rposition(|heading| !heading.is_empty())
            .map_or(0, |last| last + 1);
        let mut columns = Self {
            header: header.clone(),
            keys: Vec::new(),
            width,
            commas: separator == b',',
        };
        if let Err(error) = Limit::Columns.check(width as u64) {
            sheet.errors.push(error.at(place));
            return columns;
        }
        let keys = &mut columns.keys;
        for (at, &heading) in headings[..width].iter().enumerate() {
            let mut refuse = |cause: Cause| sheet.errors.push(cause.of(excerpt(heading)).at(place));
            let key = match BattleKey::parse(heading) {
                Ok(key) => key,
                Err(typo) if typo.suggests_key() => {
                    refuse(typo.cause().clone());
                    continue;
                }
                Err(_) if BattleKey::is_vague(heading) => {
                    refuse(Cause::Sheet(SheetFault::VagueColumn));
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
                    _ => refuse(Cause::Sheet(SheetFault::RepeatedColumn {
                        other: excerpt(headings[earlier.0]),
                    })),
                },
            }
        }
        keys.sort_by_key(|(_, key)| matches!(key, BattleKey::Count(..) | BattleKey::Hopeless));
        columns
    }

    fn has_counts(&self, group: Group) -> bool {
        self.keys
            .iter()
            .any(|(_, key)| matches!(key, BattleKey::Count(of, _) if *of == group))
    }

    pub fn read(&self, row: &StringRecord, place: Place, sheet: &mut Sheet) {
        let blank = |cell: &str| cell.trim().is_empty();
        if row.iter().all(blank) || *row == self.header {
            return;
        } else if !row.iter().skip(self.width).all(blank) {
            return sheet
                .errors
                .push(Cause::Sheet(SheetFault::ExtraCells).at(&place));
        }
        let mut draft = Draft {
            place,
            ..Draft::default()
        };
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
                    return sheet
                        .errors
                        .push(Cause::Sheet(SheetFault::ArmyInNotes).at(&draft.place));
                }
                BattleKey::Name if TOTALS.contains(&&*fold(cell)) => {
                    return sheet
                        .errors
                        .push(Cause::Sheet(SheetFault::TotalsRow).at(&draft.place));
                }
                key => key,
            };
            has_army |= key.gives_units();
            sheet.errors.extend(
                draft
                    .set(key, cell)
                    .err()
                    .map(|error| error.at(&draft.place)),
            );
        }
        if has_army {
            empty_sides
                .into_iter()
                .for_each(|side| draft.orders.allow_empty(side));
        }
        if sheet.errors.len() == errors {
            sheet.drafts.push(draft);
        }
    }
}
