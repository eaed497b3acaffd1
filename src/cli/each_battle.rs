//! Answers one question of any number of battles, in parallel, and streams the answers in order.

use rayon::prelude::*;
use serde_json::{Map, Value};

use super::args::{Format, Output};
use super::console::notice;
use super::failure::Done;
use super::out_dir::OutDir;
use super::session::{Session, Style};
use crate::error::Result;
use crate::render::answer::{BattleAnswer, FileNames};
use crate::render::chart::{Chart, Size};
use crate::render::format::csv::Csv;
use crate::render::{Cell, Doc, Table};
use crate::rules::Rules;
use crate::scenario::Scenario;

/// With more battles than this, people get only the table of them all unless they ask for more.
const FEW: usize = 10;
/// How many battles' answers are in memory at once.
const WAVE: usize = 1024;

/// What is particular to one command.
#[derive(Default)]
pub struct Question {
    pub command: &'static str,
    /// The names and headings of its CSV files. The first is also what `--format csv` prints.
    pub tables: Vec<(&'static str, Vec<String>)>,
    /// Whether to describe every battle, however many there are.
    pub details: bool,
    /// Lines that stand before the battles.
    pub preface: Vec<String>,
    /// JSON fields that stand beside them.
    pub fields: Map<String, Value>,
}

/// What will be made of an answer, so that no more is worked out than that needs.
#[derive(Clone, Copy)]
pub struct Uses {
    pub description: bool,
    pub json: bool,
    pub files: bool,
}

/// The output of a few neighbouring battles.
#[derive(Default)]
struct Part {
    printed: Vec<u8>,
    tables: [Vec<u8>; 2],
    summaries: Vec<Vec<Cell<'static>>>,
    headings: Vec<&'static str>,
}

struct Job<'a> {
    style: Style,
    uses: Uses,
    summarise: bool,
    dir: Option<&'a OutDir>,
    /// The file names of the battles that get charts.
    stems: Vec<String>,
}

impl Job<'_> {
    fn part<'s, A: BattleAnswer>(
        &self,
        first: usize,
        scenarios: &'s [Scenario],
        answer: impl Fn(&'s Scenario, Uses) -> Result<A>,
    ) -> Done<Part> {
        let (mut part, mut rows, mut more_rows) = (Part::default(), Csv::default(), Csv::default());
        for (at, scenario) in (first..).zip(scenarios) {
            let answer = answer(scenario, self.uses).map_err(|error| error.at(&scenario.place))?;
            if self.uses.description {
                let mut doc = Doc::new(self.style.lang);
                doc.section(
                    answer.title().unwrap_or(self.style.lang.title(scenario)),
                    |doc| answer.describe(doc),
                );
                part.printed.extend(
                    self.style
                        .write(&doc)
                        .bytes()
                        .chain(self.summarise.then_some(b'\n')),
                );
            }
            if self.summarise {
                let name = (
                    self.style.lang.pick("Battle", "Taistelu"),
                    scenario.name().to_owned().into(),
                );
                let (headings, cells) = [name].into_iter().chain(answer.summary()).unzip();
                part.headings = headings;
                part.summaries.push(cells);
            }
            if self.uses.json {
                serde_json::to_writer(&mut part.printed, &answer.json())
                    .expect("writing to memory cannot fail");
                part.printed.extend(b",\n");
            }
            if self.uses.files || self.style.format == Format::Csv {
                answer.rows(&mut rows);
            }
            if let Some(dir) = self.dir {
                answer.more_rows(&mut more_rows);
                if let Some(stem) = self.stems.get(at) {
                    let put = |chart: &Chart| {
                        dir.put_chart(&format!("{stem}.{}", chart.file), chart, Size::FULL)
                    };
                    answer.charts().par_iter().try_for_each(put)?;
                }
            }
        }
        part.tables = [rows.into_bytes(), more_rows.into_bytes()];
        Ok(part)
    }
}

impl Session {
    /// Returns the folder, for `finish`.
    pub fn each_battle<'s, A: BattleAnswer>(
        &mut self,
        question: Question,
        (scenarios, rules): (&'s [Scenario], &Rules),
        output: &Output,
        answer: impl Fn(&'s Scenario, Uses) -> Result<A> + Sync,
    ) -> Done<Option<OutDir>> {
        let (style, dir) = (
            self.style,
            self.out_dir(output.out.as_deref(), question.command)?,
        );
        let mut names = FileNames::default();
        let job = Job {
            style,
            uses: Uses {
                description: style.is_prose() && (question.details || scenarios.len() <= FEW),
                json: style.format == Format::Json,
                files: dir.is_some(),
            },
            summarise: style.is_prose() && scenarios.len() > 1,
            dir: dir.as_ref(),
            stems: scenarios
                .iter()
                .take(output.charts)
                .map(|each| names.claim(each.name()))
                .collect(),
        };
        let mut files = Vec::new();
        if let Some(dir) = job.dir {
            for (name, headings) in &question.tables {
                let mut file = dir.stage(name)?;
                file.write(&Csv::with_header(headings).into_bytes())?;
                files.push(file);
            }
        }
        self.begin(question, rules)?;

        let mut summary = Table::default();
        let size = (scenarios.len() / 64).clamp(1, 64);
        for (wave, battles) in scenarios.chunks(WAVE).enumerate() {
            let part = |(at, some)| job.part(wave * WAVE + at * size, some, &answer);
            // Starting threads would take longer than most single battles do.
            let parts: Vec<Done<Part>> = match battles {
                [_] => vec![part((0, battles))],
                _ => battles.par_chunks(size).enumerate().map(part).collect(),
            };
            for part in parts {
                let part = part?;
                files
                    .iter_mut()
                    .zip(&part.tables)
                    .try_for_each(|(file, rows)| file.write(rows))?;
                self.console.print(if style.format == Format::Csv {
                    &part.tables[0]
                } else {
                    &part.printed
                })?;
                summary.headings = part.headings.into_iter().map(String::from).collect();
                summary.rows.extend(part.summaries);
            }
            if self.console.is_closed() && files.is_empty() {
                break;
            }
        }
        files.into_iter().for_each(|file| file.finish());

        let mut end = Doc::new(style.lang);
        end.table(summary);
        if job.uses.json {
            self.close_json()
        } else {
            self.console.print(style.write(&end))
        }?;
        if job.uses.files && scenarios.len() > output.charts {
            notice(
                "note",
                &format!(
                    "charts are drawn for the first {} battles; --charts draws more",
                    output.charts
                ),
            );
        }
        Ok(dir)
    }

    fn begin(&mut self, question: Question, rules: &Rules) -> Done {
        let mut preface = Doc::new(self.style.lang);
        question
            .preface
            .into_iter()
            .for_each(|line| preface.paragraph(line));
        self.name_house_rules(&mut preface, rules);
        match self.style.format {
            Format::Json => self.open_json(question.fields, "battles", rules),
            Format::Csv => self
                .console
                .print(Csv::with_header(&question.tables[0].1).into_bytes()),
            _ if preface.blocks.is_empty() => Ok(()),
            _ => self.console.print(self.style.write(&preface) + "\n"),
        }
    }
}
