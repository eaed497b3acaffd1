//! Reads a workbook into the same rows as a CSV, and picks the sheet that holds the battles.

mod excel;
mod grid;
mod ods;
mod xls_gaps;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{Input, quoted};
use crate::cli::console::notice;
use crate::cli::failure::{Done, Failure};
use crate::cli::lang;
use crate::limits::Limit;
use crate::rules::Rules;
use crate::scenario::{Merges, Origin, Sheet, fold};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Xlsx,
    Xls,
    Ods,
}

/// One sheet of a workbook, as text.
struct Tab {
    name: String,
    hidden: bool,
    text: String,
    merges: Merges,
}

enum Fault {
    TooLarge,
    TooSpread,
    Unreadable(String),
}

impl<E: std::error::Error> From<E> for Fault {
    fn from(error: E) -> Self {
        Self::Unreadable(error.to_string())
    }
}

impl Fault {
    fn failure(self, file: &str) -> Failure {
        Failure::Other(match self {
            Self::TooLarge => t!(lang(), "workbook-too-large", file = file),
            Self::TooSpread => t!(lang(), "workbook-too-spread", file = file),
            Self::Unreadable(reason) => {
                t!(lang(), "workbook-unreadable", file = file, reason = reason)
            }
        })
    }
}

/// Gives nothing if no sheet holds battles.
pub(super) fn open(
    bytes: &[u8],
    format: Format,
    file: &str,
    input: &Input,
    rules: &Rules,
) -> Done<Option<Sheet>> {
    let tabs = match format {
        Format::Xlsx => check_unpacked_size(bytes).and_then(|()| excel::read_xlsx(bytes)),
        Format::Xls => excel::read_xls(bytes),
        Format::Ods => check_unpacked_size(bytes).and_then(|()| ods::read(bytes)),
    };
    let mut candidates = Vec::new();
    for Tab {
        name,
        hidden,
        text,
        merges,
    } in tabs.map_err(|fault| fault.failure(file))?
    {
        let needs_header =
            !hidden && input.sheet.is_none() && Sheet::seems_to_hold_battles(&text, rules.terms());
        match Sheet::open(text, Origin::Workbook, file, &input.ignore_column, rules) {
            Some(sheet) if !sheet.is_empty() => {
                let sheet = sheet.with_merges(merges);
                candidates.push(Candidate {
                    name,
                    hidden,
                    sheet,
                });
            }
            None if needs_header => {
                let message = t!(lang(), "workbook-no-header", file = file, sheet = name);
                return Err(Failure::Other(message));
            }
            _ => {}
        }
    }
    match &input.sheet {
        _ if candidates.is_empty() => Ok(None),
        Some(wanted) => named_sheet(candidates, wanted, file).map(Some),
        None => only_visible_sheet(candidates, file).map(Some),
    }
}

/// Counts what really comes out, as the sizes that an archive states may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Fault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut room = Limit::FileBytes.max();
    for index in 0..archive.len() {
        let size = io::copy(
            &mut archive.by_index(index)?.take(room + 1),
            &mut io::sink(),
        )?;
        room = room.checked_sub(size).ok_or(Fault::TooLarge)?;
    }
    Ok(())
}

/// A sheet that holds battles.
struct Candidate {
    name: String,
    hidden: bool,
    sheet: Sheet,
}

fn names(candidates: &[Candidate]) -> String {
    quoted(candidates.iter().map(|each| &each.name))
}

fn named_sheet(mut candidates: Vec<Candidate>, wanted: &str, file: &str) -> Done<Sheet> {
    let exact = candidates.iter().position(|each| each.name == wanted);
    let alike = || {
        candidates
            .iter()
            .position(|each| fold(&each.name) == fold(wanted))
    };
    match exact.or_else(alike) {
        Some(at) => Ok(candidates.swap_remove(at).sheet),
        None => Err(Failure::Other(t!(
            lang(),
            "workbook-no-such-sheet",
            file = file,
            sheet = wanted,
            sheets = names(&candidates)
        ))),
    }
}

fn only_visible_sheet(candidates: Vec<Candidate>, file: &str) -> Done<Sheet> {
    let message = |id, listed: &[Candidate]| t!(lang(), id, file = file, sheets = names(listed));
    let (hidden, mut visible): (Vec<_>, Vec<_>) =
        candidates.into_iter().partition(|each| each.hidden);
    match visible.len() {
        0 => Err(Failure::Other(message("workbook-only-hidden", &hidden))),
        1 => {
            if !hidden.is_empty() {
                notice("note", &message("workbook-hidden-skipped", &hidden));
            }
            Ok(visible.remove(0).sheet)
        }
        _ => Err(Failure::Other(message("workbook-several-sheets", &visible))),
    }
}
