//! Answers one question of any number of battles, in parallel, and streams the answers in order.

use itertools::{Itertools, chain};
use rayon::prelude::*;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::args::{Format, Output};
use super::console::notice;
use super::failure::Done;
use super::input::Stream;
use super::out_dir::{OutDir, Staged};
use super::session::{Session, Style};
use crate::error::Error;
use crate::render::answer::{BattleAnswer, FileNames};
use crate::render::chart::Size;
use crate::render::format::csv::{Csv, CsvBytes};
use crate::render::format::plain_table::PlainTable;
use crate::render::{Doc, Lang, Words};
use crate::rules::Rules;
use crate::scenario::Scenario;

/// With more battles than this, people get only the table of them all unless they ask for more.
const FEW: usize = 10;
/// The table of all battles is printed, and begun again, once it has about this many rows.
const TABLE_ROWS: usize = 1_000_000;

/// What is particular to one command.
#[derive(Default)]
pub struct Question {
    pub command: &'static str,
    /// The first is also what `--format csv` prints.
    pub files: Vec<CsvFile>,
    /// Whether to describe every battle, however many there are.
    pub details: bool,
    /// Lines that stand before the battles.
    pub preface: Vec<String>,
    /// Lines that stand after them.
    pub closing: Vec<String>,
    /// JSON fields that stand beside them.
    pub fields: Option<Value>,
}

pub struct CsvFile {
    name: &'static str,
    headings: Vec<String>,
}

impl CsvFile {
    pub fn new(name: &'static str, headings: Vec<String>) -> Self {
        Self { name, headings }
    }
}

/// What will be made of an answer, so that no more is worked out than that needs.
#[derive(Clone, Copy)]
pub struct Uses {
    pub description: bool,
    pub json: bool,
    pub files: bool,
}

/// A battle on its way to be answered.
struct Task {
    scenario: Scenario,
    /// The start of its charts' file names, if it gets any.
    chart_stem: Option<String>,
}

/// The output of a few neighbouring battles.
struct Part<A> {
    battles: usize,
    descriptions: String,
    summary: PlainTable,
    /// The rows of the command's first and second CSV file.
    rows: [CsvBytes; 2],
    json: Vec<AsJson<A>>,
}

struct AsJson<A>(A);

impl<A: BattleAnswer> Serialize for AsJson<A> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.0.json().serialize(out)
    }
}

struct Job<'a, F> {
    style: Style,
    words: Words<'a>,
    uses: Uses,
    /// Whether there is a table of all the battles.
    summarise: bool,
    dir: Option<&'a OutDir>,
    answer: F,
}

impl<A: BattleAnswer, F: Fn(Scenario, Uses) -> Result<A, Error> + Sync> Job<'_, F> {
    /// The parts in order. A wave is worked out when its first part is wanted.
    fn parts(
        &self,
        battles: Stream<'_>,
        most_charts: usize,
    ) -> impl Iterator<Item = Done<Part<A>>> {
        let (mut names, mut charted) = (FileNames::default(), 0);
        let mut task = move |scenario: Scenario| {
            charted += 1;
            let chart_stem = (charted <= most_charts).then(|| names.claim(scenario.name()));
            Task {
                scenario,
                chart_stem,
            }
        };
        let waves = battles.waves();
        waves.flat_map(move |wave| self.wave(wave.into_iter().map(&mut task).collect()))
    }

    fn wave(&self, tasks: Vec<Task>) -> Vec<Done<Part<A>>> {
        // Starting threads would take longer than most single battles do.
        if tasks.len() == 1 {
            return vec![self.part(tasks)];
        }
        let part_size = tasks.len().div_ceil(64);
        let parts = tasks.into_par_iter().chunks(part_size);
        parts.map(|tasks| self.part(tasks)).collect()
    }

    fn part(&self, tasks: Vec<Task>) -> Done<Part<A>> {
        let spreadsheet = if self.uses.files {
            self.style.lang
        } else {
            Lang::En
        };
        let (mut rows, mut more_rows) = (Csv::new(spreadsheet), Csv::new(spreadsheet));
        let (mut descriptions, mut summary, mut json) = (String::new(), None, Vec::new());
        let battles = tasks.len();
        for Task {
            scenario,
            chart_stem,
        } in tasks
        {
            let place = scenario.place.clone();
            let answer = (self.answer)(scenario, self.uses).map_err(|error| error.at(&place))?;
            if self.uses.description {
                descriptions += &self.description(&answer);
            } else if self.style.format == Format::Chat {
                descriptions += &self.post(&answer);
            }
            if self.summarise {
                self.add_summary(&answer, &mut summary);
            }
            if self.uses.files || self.style.format == Format::Csv {
                answer.rows(&mut rows);
            }
            if self.uses.files {
                answer.more_rows(&mut more_rows);
            }
            if let Some((dir, stem)) = self.dir.zip(chart_stem) {
                put_charts(&answer, dir, &stem)?;
            }
            if self.uses.json {
                json.push(AsJson(answer));
            }
        }
        Ok(Part {
            battles,
            descriptions,
            summary: summary.unwrap_or_default(),
            rows: [rows.finish(), more_rows.finish()],
            json,
        })
    }

    fn description(&self, answer: &A) -> String {
        let mut doc = Doc::new(self.style.lang);
        answer.describe(&mut doc);
        self.style.write(&doc) + if self.summarise { "\n" } else { "" }
    }

    fn post(&self, answer: &A) -> String {
        let mut doc = Doc::new(self.style.lang);
        answer.post(self.words, &mut doc);
        self.style.write(&doc) + "\n"
    }

    /// The first battle of a part starts its table.
    fn add_summary(&self, answer: &A, table: &mut Option<PlainTable>) {
        let lang = self.style.lang;
        let headings = || chain!([t!(lang, "heading-battle")], answer.summary_headings());
        let table = table.get_or_insert_with(|| PlainTable::new(headings().collect()));
        table.row(
            &chain!(cells![answer.scenario().name()], answer.summary()).collect_vec(),
            lang,
        );
    }
}

fn put_charts(answer: &impl BattleAnswer, dir: &OutDir, stem: &str) -> Done {
    answer
        .charts()
        .par_iter()
        .try_for_each(|chart| dir.put_chart(&format!("{stem}.{}", chart.file), chart, Size::FULL))
}

/// Starts each file with its header.
fn stage<'a>(files: &[CsvFile], dir: &'a OutDir, lang: Lang) -> Done<Vec<Staged<'a>>> {
    let stage = |file: &CsvFile| {
        let mut staged = dir.stage(file.name)?;
        staged.write(
            Csv::with_header(&file.headings, lang)
                .finish()
                .for_spreadsheet(),
        )?;
        Ok(staged)
    };
    files.iter().map(stage).collect()
}

impl Session {
    /// Returns the folder, for `finish`.
    pub fn each_battle<A: BattleAnswer>(
        &mut self,
        question: Question,
        battles: Stream<'_>,
        rules: &Rules,
        output: &Output,
        answer: impl Fn(Scenario, Uses) -> Result<A, Error> + Sync,
    ) -> Done<Option<OutDir>> {
        let (style, count) = (self.style, battles.count);
        let dir = self.out_dir(output.out.as_deref(), question.command)?;
        let is_full_prose = style.is_prose() && style.format != Format::Chat;
        let uses = Uses {
            description: is_full_prose && (question.details || count <= FEW),
            json: style.format == Format::Json,
            files: dir.is_some(),
        };
        let job = Job {
            style,
            words: self.words(rules),
            uses,
            summarise: is_full_prose && count > 1,
            dir: dir.as_ref(),
            answer,
        };
        let mut files = match &dir {
            Some(dir) => stage(&question.files, dir, style.lang)?,
            None => Vec::new(),
        };
        let mut saved_parts = job.parts(battles, output.charts).map(|part| {
            let part = part?;
            for (file, rows) in files.iter_mut().zip(&part.rows) {
                file.write(rows.for_spreadsheet())?;
            }
            Ok(part)
        });
        self.print_parts(question, rules, &mut saved_parts)?;
        if uses.files {
            // Printing stops when its reader goes, but the files are still wanted whole.
            saved_parts.try_for_each(|part| part.map(drop))?;
        }
        drop(saved_parts);
        files.into_iter().for_each(Staged::finish);
        if uses.files && (1..count).contains(&output.charts) {
            notice(
                "note",
                &t!(style.lang, "note-some-charts", count = output.charts),
            );
        }
        Ok(dir)
    }

    fn print_parts<A: BattleAnswer>(
        &mut self,
        question: Question,
        rules: &Rules,
        parts: impl Iterator<Item = Done<Part<A>>>,
    ) -> Done {
        if self.style.format == Format::Json {
            return parts.process_results(|parts| {
                self.print_listing(
                    question.fields,
                    rules,
                    "battles",
                    parts.flat_map(|part| part.json),
                )
            })?;
        }
        self.print_preface(&question, rules)?;
        let (mut summary, mut summarised) = (PlainTable::default(), 0);
        for part in parts {
            let part = part?;
            self.console.print(match self.style.format {
                Format::Csv => &part.rows[0].standard,
                _ => part.descriptions.as_bytes(),
            })?;
            if summarised >= TABLE_ROWS && !summary.is_empty() {
                self.print_table(&std::mem::take(&mut summary))?;
                self.console.print("\n")?;
                summarised = 0;
            }
            summary.append(part.summary);
            summarised += part.battles;
            if self.console.is_closed() {
                return Ok(());
            }
        }
        if !summary.is_empty() {
            self.print_table(&summary)?;
        }
        self.print_closing(&question)
    }

    fn print_closing(&mut self, question: &Question) -> Done {
        let mut closing = Doc::new(self.style.lang);
        for line in &question.closing {
            closing.paragraph(line);
        }
        let text = self.style.write(&closing);
        // In a chat, each battle's lines end with a blank one already.
        let needs_gap = !text.is_empty() && self.style.format != Format::Chat;
        self.console
            .print(if needs_gap { format!("\n{text}") } else { text })
    }

    fn print_preface(&mut self, question: &Question, rules: &Rules) -> Done {
        let mut preface = Doc::new(self.style.lang);
        for line in &question.preface {
            preface.paragraph(line);
        }
        self.add_notes(&mut preface, rules);
        match self.style.format {
            Format::Csv => self.console.print(
                Csv::with_header(&question.files[0].headings, Lang::En)
                    .finish()
                    .standard,
            ),
            _ if preface.blocks.is_empty() => Ok(()),
            _ => self.console.print(self.style.write(&preface) + "\n"),
        }
    }
}
