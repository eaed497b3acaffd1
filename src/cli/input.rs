//! Reads the files and folders that a command is given.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;
use encoding_rs::Encoding;
use itertools::Itertools;

use super::battle_flags::BattleFlags;
use super::console::notice;
use super::failure::{Done, Failure};
use super::manifest::Manifest;
use crate::error::{Error, Place};
use crate::limits::Limit;
use crate::scenario::{Draft, Scenario, library, read_csv};

/// The house rules that are read from the working folder unasked.
pub const RULES_FILE: &str = "kta-rules.toml";

#[derive(Args)]
pub struct Input {
    /// .toml files (a battle each), .csv files (a battle a row) and folders of them.
    /// Battle flags override their keys, or describe a battle by themselves
    #[arg(value_name = "INPUT")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub flags: BattleFlags,
}

pub struct Reader {
    pub encoding: &'static Encoding,
    /// Whether a built-in example may stand in for its path where there is no `scenarios` folder.
    pub examples: bool,
    /// Every file that was read, so that no output replaces one.
    pub read: Vec<PathBuf>,
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| extensions.iter().any(|each| own.eq_ignore_ascii_case(each)))
}

impl Reader {
    pub fn text(&mut self, path: &Path) -> Done<String> {
        let name = path.display();
        if let Some(text) = example(path).filter(|_| self.examples) {
            notice(
                "note",
                &format!("{name} is the built-in example; `kta init` writes it out"),
            );
            return Ok(text.into());
        }
        let (failed, mut bytes) = (Failure::io("read", path), Vec::new());
        let file = File::open(path).map_err(&failed)?;
        let place = Place {
            file: Some(name.to_string().into()),
            ..Place::default()
        };
        let within_limit = |size| {
            Limit::FileBytes
                .check(size)
                .map_err(|error| error.at(&place))
        };
        within_limit(file.metadata().map_err(&failed)?.len())?;
        within_limit(
            file.take(Limit::FileBytes.max() + 1)
                .read_to_end(&mut bytes)
                .map_err(&failed)? as u64,
        )?;
        self.read.extend(path.canonicalize());
        match self.encoding.decode(&bytes) {
            (text, _, false) => Ok(text.into()),
            (_, encoding, true) => Err(Failure::Other(format!(
                "{name} is not {} text; save it as \"CSV UTF-8\" or pass --encoding windows-1252",
                encoding.name()
            ))),
        }
    }

    /// Every battle with the flags applied, and what was wrong with those that could not be read.
    fn drafts_and_errors(&mut self, input: &Input) -> Done<(Vec<Draft>, Vec<Error>)> {
        let mut alone = Draft::default();
        input.flags.apply(&mut alone)?;
        if input.paths.is_empty() {
            return Ok((vec![alone], Vec::new()));
        }
        let (mut drafts, mut errors) = (Vec::new(), Vec::new());
        for path in input.paths.iter().map(|path| files(path)).flatten_ok() {
            let path = path?;
            let (text, name) = (self.text(&path)?, path.display().to_string());
            if has_extension(&path, &["toml"]) {
                Draft::from_toml(&text, &name)
                    .map_or_else(|e| errors.push(e), |draft| drafts.push(draft));
                continue;
            }
            let mut sheet = read_csv(&text, &name);
            if !sheet.ignored.is_empty() {
                let columns = sheet
                    .ignored
                    .iter()
                    .map(|column| format!("\"{column}\""))
                    .join(", ");
                notice("note", &format!("{name}: ignoring the columns {columns}"));
            }
            if sheet.drafts.is_empty() && sheet.errors.is_empty() {
                return Err(Failure::Other(format!(
                    "{name} has no battles; add a row under the header"
                )));
            }
            if drafts.is_empty() {
                drafts = sheet.drafts
            } else {
                drafts.append(&mut sheet.drafts)
            }
            errors.append(&mut sheet.errors);
        }
        drafts
            .iter_mut()
            .try_for_each(|draft| input.flags.apply(draft))?;
        Ok((drafts, errors))
    }

    /// For commands that change keys before the battle is checked.
    pub fn drafts(&mut self, input: &Input) -> Done<Vec<Draft>> {
        let (drafts, errors) = self.drafts_and_errors(input)?;
        Failure::if_any(errors).map(|()| drafts)
    }

    /// Every battle, or all that is wrong with them, in the order of their lines.
    /// `finish` may complete a draft first, or refuse the scenario that it gives.
    pub fn scenarios(
        &mut self,
        input: &Input,
        finish: impl Fn(Draft) -> Result<Scenario, Error>,
    ) -> Done<Vec<Scenario>> {
        let (drafts, mut errors) = self.drafts_and_errors(input)?;
        let keep = |draft| finish(draft).map_err(|error| errors.push(error)).ok();
        let scenarios = drafts.into_iter().filter_map(keep).collect();
        errors.sort_by_key(|error| (error.place().file.clone(), error.place().line));
        Failure::if_any(errors).map(|()| scenarios)
    }
}

fn example(path: &Path) -> Option<&'static str> {
    let folder = Path::new("scenarios");
    let inside = path
        .strip_prefix(".")
        .unwrap_or(path)
        .strip_prefix(folder)
        .ok()
        .filter(|_| !folder.exists())?;
    library::files()
        .into_iter()
        .find(|(name, _)| Path::new(name) == inside)
        .map(|(_, text)| text)
}

/// The file itself, or a folder's battle files in name order.
fn files(path: &Path) -> Done<Vec<PathBuf>> {
    if !path.exists() && (path == "true" || path == "false") {
        return Err(Failure::Other(format!(
            "a yes-or-no flag takes its value after =, as in --fortified={}",
            path.display()
        )));
    } else if !path.is_dir() {
        if path.exists() && !has_extension(path, &["toml", "csv", "tsv", "txt"]) {
            let name = path.display();
            return Err(Failure::Other(format!(
                "{name} is not a .toml or .csv file; save it as one"
            )));
        }
        return Ok(vec![path.into()]);
    }
    let written = Manifest::read(path)?;
    let entries: Vec<_> = fs::read_dir(path)
        .and_then(Iterator::collect)
        .map_err(Failure::io("read", path))?;
    let is_battle = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        // Editors and operating systems leave hidden and lock files beside the real ones.
        let other = name.starts_with(['.', '~']) || name == RULES_FILE || written.vouches_for(file);
        has_extension(file, &["toml", "csv"]) && !file.is_dir() && !other
    };
    let files = entries
        .iter()
        .map(|entry: &fs::DirEntry| entry.path())
        .filter(is_battle)
        .sorted()
        .collect_vec();
    if files.is_empty() {
        return Err(Failure::Other(format!(
            "{} has no scenarios; add .toml or .csv files to it",
            path.display()
        )));
    }
    Ok(files)
}
