//! Which files an INPUT stands for, and the kind of each.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::workbook::Format;
use super::{RULES_FILE, display};
use crate::cli::console::notice;
use crate::cli::failure::{Done, Failure};
use crate::cli::lang;
use crate::cli::manifest::Manifest;
use crate::scenario::parse_likelihood;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Battle,
    Csv,
    /// A CSV if it has a header; in a folder it may as well be someone's notes.
    PlainText,
    Workbook(Format),
}

impl Kind {
    fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_ascii_lowercase().to_str()? {
            "toml" => Self::Battle,
            "csv" | "tsv" => Self::Csv,
            "txt" => Self::PlainText,
            "xlsx" | "xlsm" => Self::Workbook(Format::Xlsx),
            "xls" => Self::Workbook(Format::Xls),
            "ods" => Self::Workbook(Format::Ods),
            _ => return None,
        })
    }
}

pub(super) struct InputFile {
    pub path: PathBuf,
    pub kind: Kind,
    /// Whether it was found in a folder, rather than named.
    pub in_folder: bool,
}

impl InputFile {
    pub fn is_stdin(&self) -> bool {
        self.path == Path::new("-")
    }

    /// For messages and default names.
    pub fn name(&self) -> String {
        if self.is_stdin() {
            "stdin".into()
        } else {
            display(&self.path)
        }
    }
}

/// The file itself, or a folder's battle files in name order.
pub(super) fn list(path: &Path) -> Done<Vec<InputFile>> {
    let kind = match Kind::of(path) {
        _ if path == "-" => Kind::Csv,
        _ if path.is_dir() => return list_folder(path),
        Some(kind) => kind,
        None if path.exists() => {
            return Err(Failure::Other(t!(
                lang(),
                "input-unknown-kind",
                file = display(path)
            )));
        }
        None if parse_likelihood(&display(path)).is_ok() => {
            return Err(Failure::Other(t!(
                lang(),
                "input-flag-value",
                value = display(path)
            )));
        }
        // Reading it will say that it is missing.
        None => Kind::Csv,
    };
    Ok(vec![InputFile {
        path: path.into(),
        kind,
        in_folder: false,
    }])
}

fn list_folder(folder: &Path) -> Done<Vec<InputFile>> {
    let written = Manifest::read(folder)?;
    let entries: Vec<fs::DirEntry> = fs::read_dir(folder)
        .and_then(Iterator::collect)
        .map_err(Failure::io("read", folder))?;
    let input_file = |path: PathBuf| {
        let kind = Kind::of(&path)?;
        let name = path.file_name()?.to_string_lossy();
        // Editors and operating systems leave hidden and lock files beside the real ones.
        let is_leftover = name.starts_with('.') || name.starts_with("~$");
        let is_other =
            is_leftover || name == RULES_FILE || path.is_dir() || written.vouches_for(&path);
        (!is_other).then_some(InputFile {
            path,
            kind,
            in_folder: true,
        })
    };
    let paths = entries.iter().map(fs::DirEntry::path).sorted();
    Ok(without_exported_workbooks(
        paths.filter_map(input_file).collect(),
    ))
}

/// A workbook beside a CSV of its name would give the same battles twice.
fn without_exported_workbooks(mut files: Vec<InputFile>) -> Vec<InputFile> {
    let stem = |file: &InputFile| display(&file.path.with_extension("")).to_lowercase();
    let csv_files = files.iter().filter(|file| file.kind == Kind::Csv);
    let csv_names: HashMap<_, _> = csv_files.map(|file| (stem(file), file.name())).collect();
    files.retain(|file| match (file.kind, csv_names.get(&stem(file))) {
        (Kind::Workbook(_), Some(csv)) => {
            notice(
                "note",
                &t!(
                    lang(),
                    "input-skipped-for-csv",
                    file = file.name(),
                    csv = csv
                ),
            );
            false
        }
        _ => true,
    });
    files
}
