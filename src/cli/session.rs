//! What every command works with: the rules in force, the input files and the chosen format.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use indexmap::IndexSet;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::Value;

use super::args::{Format, Options};
use super::console::{Console, notice};
use super::failure::{Done, Failure};
use super::input::{RULES_FILE, Reader};
use super::out_dir::OutDir;
use crate::render::answer::Answer;
use crate::render::answer::notes::{Caution, Notes};
use crate::render::answer::rules::house_rules_json;
use crate::render::chart::Size;
use crate::render::format::json::{Entries, Streamed, write_listing};
use crate::render::format::plain_table::PlainTable;
use crate::render::format::{bbcode, chat, markdown, text};
use crate::render::{Doc, Lang, Words};
use crate::rules::Rules;
use crate::scenario::Overrides;

/// How documents are written.
#[derive(Clone, Copy)]
pub struct Style {
    pub format: Format,
    pub lang: Lang,
    colour: bool,
}

impl Style {
    /// Whether the format is for people, rather than for programs.
    pub fn is_prose(self) -> bool {
        !matches!(self.format, Format::Json | Format::Csv)
    }

    /// Empty for the formats that are not prose.
    pub fn write(self, doc: &Doc) -> String {
        match self.format {
            _ if doc.blocks.is_empty() => String::new(),
            Format::Text => text::write(doc, self.colour),
            Format::Markdown => markdown::write(doc, false),
            Format::Bbcode => bbcode::write(doc),
            Format::Chat => chat::write(doc),
            Format::Json | Format::Csv => String::new(),
        }
    }
}

pub struct Session {
    pub style: Style,
    pub console: Console,
    pub reader: Reader,
    /// What the answer is to say of the input as a whole.
    pub cautions: Vec<Caution>,
}

/// The JSON of an answer with any number of battles or points.
#[derive(Serialize)]
struct Listing<H, L: Serialize> {
    #[serde(flatten)]
    head: H,
    house_rules: Value,
    #[serde(flatten)]
    notes: Notes,
    #[serde(flatten)]
    list: Entries<L>,
}

impl Session {
    pub fn start(options: &Options) -> Done<(Self, Rules)> {
        let mut reader = Reader {
            encoding: options.encoding,
            examples: true,
            read: Vec::new(),
            sets: Vec::new(),
            ignored_columns: IndexSet::new(),
            ignored_origins: false,
        };
        let unasked = Some(Path::new(RULES_FILE)).filter(|path| path.exists());
        let rules = match options.rules.as_deref().or(unasked) {
            Some(path) => Rules::from_toml(&reader.text(path)?, &path.display().to_string())?,
            None => Rules::default(),
        };
        let sets = options.set.iter().map(|(key, value)| (&**key, &**value));
        let overrides = Overrides::read(&rules, sets)?;
        reader.sets = overrides.layers().to_vec();
        let console = Console::open(options.format);
        let style = Style {
            format: options.format,
            lang: options.lang,
            colour: console.colour,
        };
        let session = Self {
            style,
            console,
            reader,
            cautions: Vec::new(),
        };
        Ok((session, overrides.rules))
    }

    /// What `print` would print in this format, without colour.
    pub fn captured(
        &mut self,
        format: Format,
        print: impl FnOnce(&mut Self) -> Done,
    ) -> Done<Vec<u8>> {
        let style = self.style;
        self.style = Style {
            format,
            colour: false,
            ..style
        };
        let console = std::mem::replace(&mut self.console, Console::in_memory(format));
        let printed = print(self);
        self.style = style;
        let captured = std::mem::replace(&mut self.console, console);
        printed.map(|()| captured.into_bytes())
    }

    pub fn words<'a>(&self, rules: &'a Rules) -> Words<'a> {
        Words::new(self.style.lang, rules)
    }

    pub fn notes(&self) -> Notes {
        let no_map = self
            .reader
            .ignored_origins
            .then_some(Caution::FromWithoutMap);
        Notes {
            ignored_columns: self.reader.ignored_columns.iter().cloned().collect(),
            cautions: self.cautions.iter().copied().chain(no_map).collect(),
        }
    }

    pub fn out_dir(&self, folder: Option<&Path>, command: &'static str) -> Done<Option<OutDir>> {
        folder
            .map(|folder| OutDir::open(folder, command, &self.reader.read))
            .transpose()
    }

    /// Gives the house rules and the notes: in the document, or beside a CSV, which has no room.
    pub fn add_notes(&self, doc: &mut Doc, rules: &Rules) {
        for line in self.notes().lines(self.words(rules)) {
            if self.style.format == Format::Csv {
                notice("note", &line);
            } else {
                doc.paragraph(line);
            }
        }
    }

    /// Prints one JSON object: the fields of `head`, the notes, and the `items` under `key`.
    /// It stops taking items once nobody reads them.
    pub fn print_listing(
        &mut self,
        head: impl Serialize,
        rules: &Rules,
        key: &str,
        items: impl Iterator<Item: Serialize>,
    ) -> Done {
        let listing = Listing {
            head,
            house_rules: house_rules_json(rules),
            notes: self.notes(),
            list: Entries(vec![(key.into(), Streamed::new(items))]),
        };
        let mut printer = Printer {
            console: &mut self.console,
            failure: None,
        };
        // Only the printer can fail, and it keeps the reason.
        write_listing(BufWriter::new(&mut printer), &listing).ok();
        printer.failure.map_or(Ok(()), Err)
    }

    /// Prints a table a line at a time, so that a long one is never in memory twice.
    pub fn print_table(&mut self, table: &PlainTable) -> Done {
        let print = |line: String| self.console.print(line + "\n");
        match self.style.format {
            Format::Markdown => markdown::table_lines(table).try_for_each(print),
            Format::Bbcode => bbcode::table_lines(table).try_for_each(print),
            Format::Chat => chat::table_lines(table).try_for_each(print),
            _ => table.aligned_lines().try_for_each(print),
        }
    }

    /// Prints an answer, and writes its files if there is a folder for them.
    pub fn answer(
        &mut self,
        mut answer: Answer,
        rules: &Rules,
        out: Option<(OutDir, &str)>,
    ) -> Done {
        self.add_notes(&mut answer.doc, rules);
        answer.json["house_rules"] = house_rules_json(rules);
        self.print(&answer)?;
        let Some((dir, csv_name)) = out else {
            return self.finish(None);
        };
        dir.put(csv_name, answer.csv.for_spreadsheet())?;
        answer
            .doc
            .charts()
            .par_iter()
            .try_for_each(|chart| dir.put_chart(&chart.file, chart, Size::FULL))?;
        self.finish(Some(dir))
    }

    pub fn print(&mut self, answer: &Answer) -> Done {
        match self.style.format {
            Format::Json => {
                let mut json = answer.json.clone();
                if !self.reader.ignored_columns.is_empty() {
                    json["ignored_columns"] = self.notes().ignored_columns.into();
                }
                self.console.print(format!("{json:#}\n"))
            }
            Format::Csv => self.console.print(&answer.csv.standard),
            _ => self.console.print(self.style.write(&answer.doc)),
        }
    }

    /// Puts the files in place, and then lets the printed result out.
    pub fn finish(&mut self, out: Option<OutDir>) -> Done {
        let folder = out.as_ref().map(|dir| dir.folder().display().to_string());
        let files = out.map(|dir| dir.commit()).transpose()?;
        self.console.flush()?;
        if let Some((files, folder)) = files.zip(folder) {
            notice(
                "note",
                &t!(
                    self.style.lang,
                    "note-wrote-files",
                    folder = &folder,
                    files = files
                ),
            );
        }
        Ok(())
    }
}

/// The console as a writer, which fails once it has failed or its reader has gone.
struct Printer<'a> {
    console: &'a mut Console,
    failure: Option<Failure>,
}

impl Write for Printer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Err(failure) = self.console.print(bytes) {
            self.failure = Some(failure);
        }
        if self.failure.is_some() || self.console.is_closed() {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
