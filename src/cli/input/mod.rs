//! Reads the files and folders that a command is given.

mod battles;
mod files;
mod text;
mod workbook;

use std::path::{Path, PathBuf};

use clap::Args;
use encoding_rs::Encoding;
use itertools::Itertools;

use super::battle_flags::BattleFlags;
use super::console::notice;
use super::failure::{Done, Failure};
use super::lang;
use crate::error::{Cause, Error, Place, SheetFault};
use crate::scenario::{Draft, Origin, Scenario, Sheet};
pub use battles::Battles;
use battles::Source;
use files::{InputFile, Kind};

/// The house rules that are read from the working folder unasked.
pub const RULES_FILE: &str = "kta-rules.toml";

#[derive(Args)]
pub struct Input {
    /// .toml files (a battle each), sheets (a battle a row: .csv, .xlsx, .xls, .ods), folders of
    /// them, or - for a CSV on standard input.
    /// Battle flags override their keys, or describe a battle by themselves
    #[arg(value_name = "INPUT")]
    pub paths: Vec<PathBuf>,
    /// Pass over a sheet's column, by its heading or its letter; may be repeated
    #[arg(long, value_name = "NAME")]
    pub ignore_column: Vec<String>,
    /// The sheet to read from a workbook [default: the one that holds battles]
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
    #[command(flatten)]
    pub flags: BattleFlags,
}

pub struct Reader {
    /// For CSV files only.
    pub encoding: &'static Encoding,
    /// Whether a built-in example may stand in for its path where there is no `scenarios` folder.
    pub examples: bool,
    /// Every file that was read, so that no output replaces one.
    pub read: Vec<PathBuf>,
}

impl Reader {
    /// Reads every input, but parses no row yet.
    pub fn open(&mut self, input: &Input) -> Done<Battles> {
        let mut flags_alone = Draft::default();
        input.flags.apply(&mut flags_alone)?;
        let mut battles = Battles::new(input.flags.clone());
        if input.paths.is_empty() {
            battles.add(Source::Single(Ok(flags_alone).into()));
        }
        let mut has_workbook = false;
        for path in &input.paths {
            let mut is_empty = true;
            for file in files::list(path)? {
                has_workbook |= matches!(file.kind, Kind::Workbook(_));
                if let Some(source) = self.source(&file, input)? {
                    battles.add(source);
                    is_empty = false;
                }
            }
            if is_empty {
                let folder = display(path);
                return Err(Failure::Other(t!(
                    lang(),
                    "input-empty-folder",
                    folder = folder
                )));
            }
        }
        if input.sheet.is_some() && !has_workbook {
            return Err(Failure::Other(t!(lang(), "input-sheet-without-workbook")));
        }
        for ignored in battles.ignored() {
            let (file, columns) = (ignored.file, quoted(ignored.headings));
            notice(
                "note",
                &t!(
                    lang(),
                    "input-ignored-columns",
                    file = file,
                    columns = columns
                ),
            );
        }
        Ok(battles)
    }

    /// Gives nothing for a file that a folder may hold for another purpose.
    fn source(&mut self, file: &InputFile, input: &Input) -> Done<Option<Source>> {
        let name = file.name();
        let sheet = match file.kind {
            Kind::Battle => {
                let draft = Draft::from_toml(&self.text(&file.path)?, &name);
                return Ok(Some(Source::Single(draft.into())));
            }
            Kind::Workbook(format) => {
                workbook::open(&self.bytes(&file.path)?, format, &name, input)?
            }
            Kind::Csv | Kind::PlainText => Sheet::open(
                self.csv_text(file)?,
                Origin::Text,
                &name,
                &input.ignore_column,
            ),
        };
        match (sheet, file.kind) {
            (Some(sheet), _) if sheet.is_empty() => {
                Err(Failure::Other(t!(lang(), "input-no-battles", file = name)))
            }
            (Some(sheet), _) => Ok(Some(Source::Sheet(Box::new(sheet)))),
            (None, Kind::Workbook(_) | Kind::PlainText) if file.in_folder => {
                notice("note", &t!(lang(), "input-skipped-no-battles", file = name));
                Ok(None)
            }
            (None, Kind::Workbook(_)) => Err(Failure::Other(t!(
                lang(),
                "workbook-no-battles",
                file = name
            ))),
            (None, _) => {
                let error = Cause::from(SheetFault::NoHeader).at(&whole_file(&name));
                Ok(Some(Source::Single(Err(error).into())))
            }
        }
    }

    /// For commands that change keys before the battle is checked.
    pub fn drafts(&mut self, input: &Input) -> Done<Vec<Draft>> {
        self.open(input)?.collect(Ok)
    }

    /// Every battle, or all that is wrong with them, in the order of their lines.
    /// `finish` may complete a draft first, or refuse the scenario that it gives.
    pub fn scenarios(
        &mut self,
        input: &Input,
        finish: impl Fn(Draft) -> Result<Scenario, Error> + Sync,
    ) -> Done<Vec<Scenario>> {
        self.open(input)?.collect(finish)
    }
}

fn whole_file(name: &str) -> Place {
    Place {
        file: Some(name.into()),
        ..Place::default()
    }
}

fn quoted(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let in_quotes = names
        .into_iter()
        .map(|name| format!("\"{}\"", name.as_ref()));
    in_quotes.collect_vec().join(", ")
}

fn display(path: &Path) -> String {
    path.display().to_string()
}
