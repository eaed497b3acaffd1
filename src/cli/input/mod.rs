//! Reads the files and folders that a command is given.

mod battles;
mod files;
mod map;
mod stream;
mod text;
mod workbook;

use std::path::{Path, PathBuf};

use clap::Args;
use encoding_rs::Encoding;
use indexmap::IndexSet;
use itertools::{Itertools, chain};

use super::battle_flags::BattleFlags;
use super::console::notice;
use super::failure::{Done, Failure};
use super::lang;
use crate::error::{Cause, Error, Place, SheetFault};
use crate::rules::Rules;
use crate::scenario::{Draft, Key, Layer, Origin, Scenario, Sheet};
pub use battles::Battles;
use battles::Source;
use files::{InputFile, Kind};
pub use map::MapInput;
pub use stream::Stream;

/// The house rules that are read from the working folder unasked.
pub const RULES_FILE: &str = "kta-rules.toml";

#[derive(Args)]
pub struct Input {
    #[arg(value_name = "INPUT")]
    pub paths: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub map: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    pub ignore_column: Vec<String>,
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
    /// Each `--set`, in turn.
    pub sets: Vec<Layer>,
    /// The columns that were passed over, in any sheet that was read.
    pub ignored_columns: IndexSet<String>,
    /// Whether `from` was given with no map.
    pub ignored_origins: bool,
}

impl Reader {
    /// The first key of a battle, rather than of the rules, that `--set` gives.
    pub fn battle_key_set(&self) -> Option<Key> {
        let mut keys = self.sets.iter().flat_map(Layer::keys);
        keys.find(|key| matches!(key, Key::Battle(_)))
    }

    /// The battles of every input.
    pub fn open<'a>(&mut self, input: &Input, rules: &'a Rules) -> Done<Battles<'a>> {
        let map = input.map.as_ref().map(|path| self.map(path, rules));
        let map = map.transpose()?;
        let rows = self.rows(input, rules)?;
        match map {
            Some(map) => rows.on_map(map),
            None => {
                self.ignored_origins |= rows.have_origins();
                Ok(rows)
            }
        }
    }

    /// Reads every input, but parses no row yet.
    fn rows<'a>(&mut self, input: &Input, rules: &'a Rules) -> Done<Battles<'a>> {
        let layers = chain!([input.flags.layer(rules)?], self.sets.clone());
        let mut battles = Battles::new(layers.collect(), rules.terms());
        if input.paths.is_empty() {
            battles.add(Source::Single(Ok(Draft::default()).into()));
        }
        let mut has_workbook = false;
        for path in &input.paths {
            let mut is_empty = true;
            for file in files::list(path)? {
                if file.in_folder && input.is_map(&file.path) {
                    continue;
                }
                has_workbook |= matches!(file.kind, Kind::Workbook(_));
                if let Some(source) = self.source(&file, input, rules)? {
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
        self.ignored_columns.extend(battles.ignored().cloned());
        Ok(battles)
    }

    /// Gives nothing for a file that a folder may hold for another purpose.
    fn source(&mut self, file: &InputFile, input: &Input, rules: &Rules) -> Done<Option<Source>> {
        let name = file.name();
        let sheet = match file.kind {
            Kind::Battle => {
                let draft = Draft::from_toml(&self.text(&file.path)?, &name, rules.terms());
                return Ok(Some(Source::Single(draft.into())));
            }
            Kind::Workbook(format) => {
                workbook::open(&self.bytes(&file.path)?, format, &name, input, rules)?
            }
            Kind::Csv | Kind::PlainText => Sheet::open(
                self.csv_text(file, rules)?,
                Origin::Text,
                &name,
                &input.ignore_column,
                rules,
            ),
        };
        match (sheet, file.kind) {
            (Some(sheet), _) if sheet.is_empty() => {
                Err(Failure::Other(t!(lang(), "input-no-battles", file = name)))
            }
            (Some(mut sheet), _) => {
                if input.map.is_some() {
                    sheet.put_on_map();
                }
                Ok(Some(Source::Sheet(Box::new(sheet))))
            }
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
    pub fn drafts(&mut self, input: &Input, rules: &Rules) -> Done<Vec<Draft>> {
        self.open(input, rules)?.collect(Ok)
    }

    /// Every battle, or all that is wrong with them, in the order of their lines.
    /// `finish` may complete a draft first, or refuse the scenario that it gives.
    pub fn scenarios(
        &mut self,
        input: &Input,
        rules: &Rules,
        finish: impl Fn(Draft) -> Result<Scenario, Error> + Sync,
    ) -> Done<Vec<Scenario>> {
        self.open(input, rules)?.collect(finish)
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
