//! What every command works with: the rules in force, the input files and the chosen format.

use std::path::Path;

use rayon::prelude::*;
use serde_json::{Map, Value};

use super::args::{Format, Options};
use super::console::{Console, notice};
use super::failure::Done;
use super::input::{RULES_FILE, Reader};
use super::out_dir::OutDir;
use crate::render::answer::{Answer, rules};
use crate::render::chart::Size;
use crate::render::format::{bbcode, markdown, text};
use crate::render::{Doc, Lang};
use crate::rules::Rules;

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
            Format::Json | Format::Csv => String::new(),
        }
    }
}

pub struct Session {
    pub style: Style,
    pub console: Console,
    pub reader: Reader,
}

impl Session {
    pub fn start(options: &Options) -> Done<(Self, Rules)> {
        let mut reader = Reader {
            encoding: options.encoding,
            examples: true,
            read: Vec::new(),
        };
        let unasked = Some(Path::new(RULES_FILE)).filter(|path| path.exists());
        let rules = match options.rules.as_deref().or(unasked) {
            Some(path) => Rules::from_toml(&reader.text(path)?, &path.display().to_string())?,
            None => Rules::default(),
        };
        let rules = rules.with(options.set.iter().map(|(key, value)| (&**key, &**value)))?;
        let console = Console::open();
        let style = Style {
            format: options.format,
            lang: options.lang,
            colour: console.colour,
        };
        Ok((
            Self {
                style,
                console,
                reader,
            },
            rules,
        ))
    }

    pub fn out_dir(&self, folder: Option<&Path>, command: &'static str) -> Done<Option<OutDir>> {
        folder
            .map(|folder| OutDir::open(folder, command, &self.reader.read))
            .transpose()
    }

    /// Names the rules that are not standard: in the document, or beside a CSV, which has no room.
    pub fn name_house_rules(&self, doc: &mut Doc, rules: &Rules) {
        match rules::note(rules, doc.lang) {
            note if self.style.format == Format::Csv && !note.is_empty() => notice("note", &note),
            note => doc.paragraph(note),
        }
    }

    /// Starts a JSON object with these fields and the house rules, up to its list `key`.
    /// Each item is then printed with a comma and a line end, and `close_json` ends it.
    pub fn open_json(&mut self, mut fields: Map<String, Value>, key: &str, rules: &Rules) -> Done {
        fields.insert("house_rules".into(), rules::note_json(rules));
        let object = Value::from(fields).to_string();
        self.console
            .print(format!("{},\"{key}\":[\n", &object[..object.len() - 1]))
    }

    pub fn close_json(&mut self) -> Done {
        self.console.unprint(b",\n");
        self.console.print("\n]}\n")
    }

    /// Prints an answer, and writes its files if there is a folder for them.
    pub fn answer(
        &mut self,
        mut answer: Answer,
        rules: &Rules,
        out: Option<(OutDir, &str)>,
    ) -> Done {
        self.name_house_rules(&mut answer.doc, rules);
        answer.json["house_rules"] = rules::note_json(rules);
        self.print(&answer)?;
        let Some((dir, csv_name)) = out else {
            return self.finish(None, false);
        };
        dir.put(csv_name, &answer.csv)?;
        answer
            .doc
            .charts()
            .par_iter()
            .try_for_each(|chart| dir.put_chart(&chart.file, chart, Size::FULL))?;
        self.finish(Some(dir), false)
    }

    pub fn print(&mut self, answer: &Answer) -> Done {
        match self.style.format {
            Format::Json => self.console.print(format!("{:#}\n", answer.json)),
            Format::Csv => self.console.print(&answer.csv),
            _ => self.console.print(self.style.write(&answer.doc)),
        }
    }

    /// Puts the files in place, and then lets the printed result out.
    pub fn finish(&mut self, out: Option<OutDir>, replacing_all: bool) -> Done {
        let folder = out.as_ref().map(|dir| dir.folder().display().to_string());
        let files = out.map(|dir| dir.commit(replacing_all)).transpose()?;
        self.console.flush()?;
        if let Some((files, folder)) = files.zip(folder) {
            notice("note", &format!("wrote {files} files to {folder}"));
        }
        Ok(())
    }
}
