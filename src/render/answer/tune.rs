//! The answer of `tune`.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};
use serde::Serialize;
use serde_json::Value;

use super::survey::runs;
use super::sweep::axis::{Field, chart_axis, key_text, value_field, value_json, value_text};
use super::{Answer, page_name};
use crate::analysis::tune::{Conflict, Response, Tuning};
use crate::render::chart::curves::{Curve, Plot, curves};
use crate::render::chart::{Chart, Mark, SERIES};
use crate::render::format::csv::{Csv, CsvBytes, Number, Text, headings};
use crate::render::{Block, Cell, Doc, Table, Tone, Words};
use crate::scenario::Bounds;

/// The most scenarios on one chart.
const PANELS: usize = 12;
/// The most runs of values that a sentence or a cell lists.
const MOST_RUNS: usize = 8;

pub fn answer(tuning: &Tuning, words: Words<'_>) -> Answer {
    let view = View { tuning, words };
    let mut doc = Doc::new(words.lang);
    let title = t!(words, "tune-title", key = view.key());
    doc.section(title, |doc| view.describe(doc));
    Answer::new(doc, view.csv(), view.json())
}

#[derive(Default, Serialize)]
struct Row<'a> {
    /// One column, headed by the key that is tuned.
    value: [Field<'a>; 1],
    name: Text<'a>,
    capture: Option<Number>,
    expect_min: Number,
    expect_max: Number,
    met: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    key: String,
    meeting_all: Vec<Value>,
    nearest: Option<Value>,
    conflicting: Vec<&'a str>,
    scenarios: Vec<ScenarioJson<'a>>,
}

#[derive(Serialize)]
struct ScenarioJson<'a> {
    name: &'a str,
    expect: Bounds,
    meeting: Vec<Value>,
}

struct View<'a> {
    tuning: &'a Tuning,
    words: Words<'a>,
}

impl View<'_> {
    fn key(&self) -> String {
        key_text(&self.tuning.axis, self.words)
    }

    fn value(&self, step: usize) -> String {
        value_text(&self.tuning.axis, step, self.words)
    }

    /// The values at some steps, with each run of numbers given by its ends.
    fn values(&self, steps: &[usize]) -> String {
        let words = self.words;
        if steps.is_empty() {
            return t!(words, "tune-no-values");
        }
        let separator = format!("{} ", t!(words, "tune-separator"));
        let run = |run: &RangeInclusive<usize>| {
            let (first, last) = (*run.start(), *run.end());
            if last > first + 1 && self.tuning.axis.number(first).is_some() {
                t!(
                    words,
                    "tune-run",
                    first = self.value(first),
                    last = self.value(last)
                )
            } else {
                run.clone().map(|step| self.value(step)).join(&separator)
            }
        };
        let runs = runs(steps.iter().copied());
        let more = (runs.len() > MOST_RUNS).then(|| "…".into());
        runs.iter()
            .take(MOST_RUNS)
            .map(run)
            .chain(more)
            .join(&separator)
    }

    fn conflicting(&self) -> Vec<&str> {
        let between = self.tuning.conflict.iter().flat_map(|each| &each.between);
        between
            .map(|&at| &*self.tuning.responses[at].name)
            .collect()
    }

    fn describe(&self, doc: &mut Doc) {
        let (words, tuning) = (self.words, self.tuning);
        if let Some(conflict) = &tuning.conflict {
            self.describe_conflict(doc, conflict);
            doc.table(self.table(conflict.nearest));
        } else {
            let lead = t!(
                words,
                "tune-met",
                key = self.key(),
                values = self.values(&tuning.meeting_all)
            );
            doc.blocks.push(Block::Lead(lead, Tone::Good));
            doc.table(self.table(tuning.meeting_all[tuning.meeting_all.len() / 2]));
        }
        if tuning.ignored > 0 {
            doc.paragraph(t!(
                words,
                "tune-left-out",
                count = words.whole(tuning.ignored)
            ));
        }
        // The scenarios that the key moves come first.
        let is_flat = |each: &&Response| each.capture.iter().all_equal();
        let ranked = tuning.responses.iter().sorted_by_key(is_flat).collect_vec();
        for (page, responses) in ranked.chunks(PANELS).enumerate() {
            doc.chart(self.chart(responses).saved_as(page_name("tune", page)));
        }
    }

    fn describe_conflict(&self, doc: &mut Doc, conflict: &Conflict) {
        let words = self.words;
        let lead = t!(
            words,
            "tune-unmet",
            key = self.key(),
            value = self.value(conflict.nearest)
        );
        doc.blocks.push(Block::Lead(lead, Tone::Bad));
        let names = words.list(self.conflicting().iter().map(|name| format!("\"{name}\"")));
        let never_met = self.tuning.responses[conflict.between[0]]
            .meeting()
            .is_empty();
        doc.paragraph(if never_met {
            t!(words, "tune-never-met", names = &names)
        } else {
            t!(words, "tune-conflict", names = &names)
        });
    }

    /// Every scenario, with its chance at one step.
    fn table(&self, step: usize) -> Table {
        let words = self.words;
        let mut table = Table::new([
            t!(words, "heading-scenario"),
            t!(words, "heading-expected"),
            t!(words, "tune-met-at"),
            t!(words, "tune-at", value = self.value(step)),
            String::new(),
        ]);
        let miss = |points: f64| {
            if points.is_infinite() {
                return t!(words, "figure-impossible");
            }
            let points = words.points(points).replace('+', "");
            t!(words, "tune-miss", points = &points)
        };
        for each in &self.tuning.responses {
            let capture =
                each.capture[step].map(|capture| words.chance_against(capture, each.bounds));
            table.row(cells![
                each.name.clone(),
                Cell::figure(words.bounds(each.bounds)),
                self.values(&each.meeting()),
                capture.map(Cell::figure),
                each.miss(step).map(miss).map(Cell::Alert)
            ]);
        }
        table
    }

    fn chart(&self, responses: &[&Response]) -> Chart {
        let words = self.words;
        let x = chart_axis(&self.tuning.axis, 200, words);
        let plot = |each: &&Response| {
            let points = x
                .marks
                .iter()
                .map(|mark| (mark.position, each.capture[mark.step]));
            let curve = Curve {
                name: t!(words, "heading-exact-chance"),
                mark: Mark::Line(SERIES[0]),
                points: points.collect(),
            };
            Plot {
                title: each.name.clone(),
                curves: vec![curve],
                bounds: Some(each.bounds),
            }
        };
        let title = t!(words, "tune-chart", key = self.key());
        curves(
            title,
            String::new(),
            &x.axis,
            responses.iter().map(plot).collect(),
            words,
        )
    }

    fn csv(&self) -> CsvBytes {
        let (axis, headings) = (
            &self.tuning.axis,
            headings(&Row::default(), &[self.tuning.axis.key.to_string()]),
        );
        let mut csv = Csv::with_header(&headings, self.words.lang);
        for (step, response) in iproduct!(0..axis.count(), &self.tuning.responses) {
            csv.row(&Row {
                value: [value_field(axis, step)],
                name: Text::of(&response.name),
                capture: response.capture[step].map(Number::from),
                expect_min: Number(response.bounds.min),
                expect_max: Number(response.bounds.max),
                met: response.miss(step).is_none(),
            });
        }
        csv.finish()
    }

    fn json(&self) -> Json<'_> {
        let tuning = self.tuning;
        let value = |&step: &usize| value_json(&tuning.axis, step);
        let scenarios = tuning.responses.iter().map(|each| ScenarioJson {
            name: &each.name,
            expect: each.bounds,
            meeting: each.meeting().iter().map(value).collect(),
        });
        Json {
            key: tuning.axis.key.to_string(),
            meeting_all: tuning.meeting_all.iter().map(value).collect(),
            nearest: tuning.conflict.as_ref().map(|each| value(&each.nearest)),
            conflicting: self.conflicting(),
            scenarios: scenarios.collect(),
        }
    }
}
