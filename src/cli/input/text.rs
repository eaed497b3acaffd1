//! A file's bytes, and their text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::files::{InputFile, Kind};
use super::{Reader, display, whole_file};
use crate::cli::console::notice;
use crate::cli::failure::{Done, Failure};
use crate::cli::lang;
use crate::limits::Limit;
use crate::rules::Rules;
use crate::scenario::{Origin, Sheet, library};

impl Reader {
    /// The text of a file that is no CSV: UTF-8, unless it has another byte-order mark.
    pub fn text(&mut self, path: &Path) -> Done<String> {
        decode(&self.bytes(path)?, UTF_8, &display(path), "input-not-text")
    }

    pub(super) fn csv_text(&mut self, file: &InputFile, rules: &Rules) -> Done<String> {
        let bytes = if file.is_stdin() {
            read_within_limit(io::stdin(), Path::new(&file.name()))?
        } else {
            self.bytes(&file.path)?
        };
        // One flag serves every input, and must not garble those that were saved as UTF-8.
        let is_utf8 = self.encoding.is_single_byte() && str::from_utf8(&bytes).is_ok();
        let encoding = if is_utf8 { UTF_8 } else { self.encoding };
        match decode(&bytes, encoding, &file.name(), "input-not-csv-text") {
            // Someone's notes need not be readable.
            Err(_)
                if file.in_folder && file.kind == Kind::PlainText && !is_sheet(&bytes, rules) =>
            {
                Ok(String::new())
            }
            text => text,
        }
    }

    pub(super) fn bytes(&mut self, path: &Path) -> Done<Vec<u8>> {
        if let Some(text) = example(path).filter(|_| self.examples) {
            notice("note", &t!(lang(), "input-example", file = display(path)));
            return Ok(text.into());
        }
        let file = File::open(path).map_err(Failure::io("read", path))?;
        check_size(
            file.metadata().map_err(Failure::io("read", path))?.len(),
            path,
        )?;
        self.read.extend(path.canonicalize());
        read_within_limit(file, path)
    }
}

/// Whether text that is not UTF-8 has a header when it is read as Windows saves it.
fn is_sheet(bytes: &[u8], rules: &Rules) -> bool {
    let (text, ..) = encoding_rs::WINDOWS_1252.decode(bytes);
    Sheet::open(text.into(), Origin::Text, "", &[], rules).is_some()
}

fn check_size(bytes: u64, path: &Path) -> Done {
    let checked = Limit::FileBytes.check(bytes);
    checked.map_err(|error| error.at(&whole_file(&display(path))))?;
    Ok(())
}

/// A pipe does not tell its size beforehand.
fn read_within_limit(source: impl Read, path: &Path) -> Done<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(Limit::FileBytes.max() + 1)
        .read_to_end(&mut bytes)
        .map_err(Failure::io("read", path))?;
    check_size(bytes.len() as u64, path)?;
    Ok(bytes)
}

/// `refusal` is the message for bytes that are not such text.
fn decode(bytes: &[u8], encoding: &'static Encoding, file: &str, refusal: &str) -> Done<String> {
    match encoding.decode(bytes) {
        (text, _, false) => Ok(text.into()),
        (_, tried, true) => Err(Failure::Other(t!(
            lang(),
            refusal,
            file = file,
            encoding = tried.name()
        ))),
    }
}

fn example(path: &Path) -> Option<&'static str> {
    let folder = Path::new("scenarios");
    let path = path.strip_prefix(".").unwrap_or(path);
    let inside = path
        .strip_prefix(folder)
        .ok()
        .filter(|_| !folder.exists())?;
    library::files()
        .into_iter()
        .find(|(name, _)| Path::new(name) == inside)
        .map(|(_, text)| text)
}
