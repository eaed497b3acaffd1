//! The answer of `tune`.

mod charts;

use std::ops::RangeInclusive;

use itertools::{Itertools, chain};
use serde::Serialize;
use serde_json::Value;

use super::survey::runs;
use super::sweep::axis::{Field, key_text, value_field, value_json, value_text};
use crate::analysis::sweep::Layout;
use crate::analysis::tune::{Findings, Reading};
use crate::render::format::csv::{Number, Text, headings};
use crate::render::format::json::Streamed;
use crate::render::{Block, Cell, Doc, Table, Tone, Words, sentences};
use crate::scenario::{Axis, Bounds};

/// The most runs of values that a sentence or a cell lists.
const MOST_RUNS: usize = 8;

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

/// What stands before the scenarios.
#[derive(Serialize)]
struct Head<'a, Values> {
    key: &'a str,
    meeting_all: Values,
    nearest: Option<Value>,
    conflicting: Vec<String>,
}

#[derive(Serialize)]
struct ScenarioJson<Values> {
    name: String,
    expect: Bounds,
    meeting: Values,
}

pub struct TuneAnswer<'a> {
    pub layout: &'a Layout,
    pub findings: &'a Findings,
    pub words: Words<'a>,
}

impl TuneAnswer<'_> {
    fn axis(&self) -> &Axis {
        &self.layout.axes[0]
    }

    fn key(&self) -> String {
        key_text(self.axis(), self.words)
    }

    fn value(&self, value: usize) -> String {
        value_text(self.axis(), value, self.words)
    }

    fn name(&self, scenario: usize) -> String {
        self.layout.inputs[scenario].name()
    }

    fn conflicting(&self) -> impl Iterator<Item = String> {
        self.findings
            .conflicting
            .iter()
            .map(|&scenario| self.name(scenario))
    }

    /// Some values, with each run of numbers given by its ends.
    fn values(&self, values: impl Iterator<Item = usize>) -> String {
        let words = self.words;
        let runs = runs(values);
        if runs.is_empty() {
            return t!(words, "tune-no-values");
        }
        let separator = format!("{} ", t!(words, "tune-separator"));
        let run = |run: &RangeInclusive<usize>| {
            let (first, last) = (*run.start(), *run.end());
            if last > first + 1 && self.axis().number(first).is_some() {
                t!(
                    words,
                    "tune-run",
                    first = self.value(first),
                    last = self.value(last)
                )
            } else {
                run.clone().map(|value| self.value(value)).join(&separator)
            }
        };
        let more = (runs.len() > MOST_RUNS).then(|| "…".into());
        runs.iter()
            .take(MOST_RUNS)
            .map(run)
            .chain(more)
            .join(&separator)
    }

    pub fn describe(&self, doc: &mut Doc) {
        let (words, findings) = (self.words, self.findings);
        doc.section(t!(words, "tune-title", key = self.key()), |doc| {
            if findings.conflicting.is_empty() {
                let values = self.values(findings.verdicts.meeting_all());
                let lead = t!(words, "tune-met", key = self.key(), values = &values);
                doc.blocks.push(Block::Lead(lead, Tone::Good));
            } else {
                self.describe_conflict(doc);
            }
            doc.table(self.table());
            doc.paragraph(self.caution());
            if findings.ignored > 0 {
                doc.paragraph(t!(
                    words,
                    "tune-left-out",
                    count = words.whole(findings.ignored)
                ));
            }
        });
    }

    fn describe_conflict(&self, doc: &mut Doc) {
        let (words, findings) = (self.words, self.findings);
        let lead = t!(
            words,
            "tune-unmet",
            key = self.key(),
            value = self.value(findings.chosen)
        );
        doc.blocks.push(Block::Lead(lead, Tone::Bad));
        doc.paragraph(self.conflict());
    }

    /// Which scenarios stand in the way. There must be some.
    fn conflict(&self) -> String {
        let (words, findings) = (self.words, self.findings);
        let sentence = |id, is_ever_met| {
            let scenarios = findings.conflicting.iter();
            let scenarios =
                scenarios.filter(|&&each| findings.verdicts.is_ever_met(each) == is_ever_met);
            let names = words.list(scenarios.map(|&each| format!("\"{}\"", self.name(each))));
            (!names.is_empty()).then(|| t!(words, id, names = &names))
        };
        sentences(chain!(
            sentence("tune-never-met", false),
            sentence("tune-conflict", true)
        ))
    }

    /// Empty unless some value meets every scenario.
    fn caution(&self) -> String {
        if self.findings.conflicting.is_empty() {
            t!(self.words, "tune-circular")
        } else {
            String::new()
        }
    }

    /// Every scenario, with its chance at the chosen value.
    fn table(&self) -> Table {
        let words = self.words;
        let mut table = Table::new([
            t!(words, "heading-scenario"),
            t!(words, "heading-expected"),
            t!(words, "tune-met-at"),
            t!(words, "tune-at", value = self.value(self.findings.chosen)),
            String::new(),
        ]);
        let miss = |points: f64| {
            if points.is_infinite() {
                return t!(words, "figure-impossible");
            }
            t!(
                words,
                "tune-miss",
                points = words.points(points).replace('+', "")
            )
        };
        for reading in &self.findings.at_chosen {
            let capture = reading
                .capture
                .map(|capture| words.chance_against(capture, reading.bounds));
            table.row(cells![
                self.name(reading.scenario),
                Cell::figure(words.bounds(reading.bounds)),
                self.values(self.findings.verdicts.meeting(reading.scenario)),
                capture.map(Cell::figure),
                reading.miss().map(miss).map(Cell::Alert)
            ]);
        }
        table
    }

    pub fn headings(&self) -> Vec<String> {
        headings(&Row::default(), std::slice::from_ref(&self.axis().name))
    }

    pub fn row(&self, reading: &Reading) -> impl Serialize {
        Row {
            value: [value_field(self.axis(), reading.value)],
            name: Text::of(self.name(reading.scenario)),
            capture: reading.capture.map(Number::from),
            expect_min: Number(reading.bounds.min),
            expect_max: Number(reading.bounds.max),
            met: reading.miss().is_none(),
        }
    }

    fn json_values(&self, values: impl Iterator<Item = usize>) -> impl Serialize {
        Streamed::new(values.map(|value| value_json(self.axis(), value)))
    }

    pub fn json_head(&self) -> impl Serialize {
        let findings = self.findings;
        Head {
            key: &self.axis().name,
            meeting_all: self.json_values(findings.verdicts.meeting_all()),
            nearest: (!findings.conflicting.is_empty())
                .then(|| value_json(self.axis(), findings.chosen)),
            conflicting: self.conflicting().collect(),
        }
    }

    pub fn json_scenarios(&self) -> impl Iterator<Item = impl Serialize> {
        self.findings.at_chosen.iter().map(|reading| ScenarioJson {
            name: self.name(reading.scenario),
            expect: reading.bounds,
            meeting: self.json_values(self.findings.verdicts.meeting(reading.scenario)),
        })
    }
}
