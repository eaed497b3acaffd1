//! The answer of `sweep`: every point as rows, and a sample of them for people.

mod charts;

use std::ops::Range;

use itertools::{Itertools, chain};
use rayon::prelude::*;
use serde::Serialize;
use serde::ser::SerializeMap;
use serde_json::Value;

pub(super) use charts::chart_axis;

use super::estimate::{estimate_cells, sampling_line};
use super::{outcome_cells, outcome_headings};
use crate::analysis::odds::Estimate;
use crate::analysis::sweep::{Sweep, evenly};
use crate::engine::monte_carlo::Sampling;
use crate::engine::{Outcome, Outcomes, Tally};
use crate::error::Result;
use crate::render::format::csv::Csv;
use crate::render::{Cell, Doc, Lang, Table};
use crate::rules::all;
use crate::scenario::Axis;

const EN: Lang = Lang::En;
/// The most rows of a table for people.
const ROWS: usize = 121;

/// A value of an axis, as a number where it is one.
pub(super) fn value_json(axis: &Axis, step: usize) -> Value {
    match (axis.number(step), &*axis.value(step)) {
        (Some(number), _) if number.fract() == 0.0 => (number as i64).into(),
        (Some(number), _) => number.into(),
        (None, text) => text
            .parse::<bool>()
            .map_or_else(|_| text.into(), Value::from),
    }
}

pub(super) fn value_cell(axis: &Axis, step: usize) -> Cell<'static> {
    match axis.number(step) {
        Some(number) => Cell::Number(number),
        None => axis.value(step).into_owned().into(),
    }
}

pub struct SweepAnswer<'a> {
    pub sweep: &'a Sweep<'a>,
    /// For simulated columns.
    pub sampling: Option<Sampling<'a>>,
}

/// One point's exact and simulated outcomes.
type Tallies = Result<(Tally, Option<Tally>)>;

impl SweepAnswer<'_> {
    fn tallies(&self, point: usize) -> Tallies {
        let simulated = |plan| self.sweep.simulate(point, plan);
        Ok((
            self.sweep.exact(point)?,
            self.sampling.map(simulated).transpose()?,
        ))
    }

    fn has_names(&self) -> bool {
        self.sweep.inputs.len() > 1
    }

    /// The headings of the columns that say which point a row is.
    fn keys(&self) -> impl Iterator<Item = String> {
        chain!(
            self.has_names().then(|| "name".into()),
            self.sweep.axes.iter().map(|axis| axis.key.to_string())
        )
    }

    fn key_cells(&self, point: usize) -> impl Iterator<Item = Cell<'static>> {
        let values = self.sweep.axes.iter().enumerate();
        let values = values.map(move |(at, axis)| value_cell(axis, self.sweep.step(point, at)));
        chain!(
            self.has_names()
                .then(|| self.sweep.input(point).name().into()),
            values
        )
    }

    pub fn headings(&self) -> Vec<String> {
        let simulated = chain!(
            outcome_headings("simulated_"),
            ["interval_low", "interval_high"].map(String::from)
        );
        let simulated = simulated.filter(|_| self.sampling.is_some());
        chain!(
            self.keys(),
            outcome_headings(""),
            simulated,
            ["note".into()]
        )
        .collect()
    }

    /// Some points as CSV rows and as JSON items, each followed by a comma, as asked for.
    pub fn rows(&self, points: Range<usize>, as_csv: bool, as_json: bool) -> [Vec<u8>; 2] {
        let (mut csv, mut json) = (Csv::default(), Vec::new());
        let keys = self
            .sweep
            .axes
            .iter()
            .map(|axis| axis.key.to_string())
            .collect_vec();
        let figures = self.headings().len() - self.keys().count() - 1;
        for point in points {
            let tallies = self.tallies(point);
            match &tallies {
                _ if !as_csv => {}
                Ok((exact, simulated)) => {
                    let simulated = simulated.iter().flat_map(|tally| {
                        let interval = Estimate::new(tally.weights(Outcome::Capture)).interval;
                        chain!(outcome_cells(&tally.outcomes()), interval.map(Cell::from))
                    });
                    csv.row(chain!(
                        self.key_cells(point),
                        outcome_cells(&exact.outcomes()),
                        simulated,
                        [Cell::Empty]
                    ));
                }
                Err(error) => {
                    let blanks = std::iter::repeat_n(Cell::Empty, figures);
                    csv.row(chain!(
                        self.key_cells(point),
                        blanks,
                        [format!("impossible: {error}").into()]
                    ));
                }
            }
            if as_json {
                let item = PointJson {
                    answer: self,
                    keys: &keys,
                    point,
                    tallies,
                };
                serde_json::to_writer(&mut json, &item).expect("writing to memory cannot fail");
                json.extend(b",\n");
            }
        }
        [csv.into_bytes(), json]
    }

    pub fn describe(&self, doc: &mut Doc) {
        let (sweep, points) = (self.sweep, self.sweep.points());
        let keys = EN.list(sweep.axes.iter().map(|axis| axis.key));
        doc.section(format!("Capture by {keys}"), |doc| {
            doc.paragraph(self.subtitle());
            let grid = sweep.axes.len() == 2 && !self.has_names() && self.sampling.is_none();
            if grid {
                doc.paragraph(format!("The columns are {}.", sweep.axes[1].key));
            }
            let (table, shown) = if grid { self.matrix() } else { self.listing() };
            doc.table(table);
            if shown < points {
                let (shown, points) = (EN.whole(shown), EN.whole(points));
                doc.paragraph(format!(
                    "These are {shown} of {points} points; --format csv or --out gives them all."
                ));
            }
        });
    }

    fn subtitle(&self) -> String {
        let scene = match self.sweep.inputs {
            [_] => self
                .sweep
                .battle(0)
                .map(|battle| EN.scene(&battle))
                .unwrap_or_default(),
            _ => String::new(),
        };
        let start = if scene.is_empty() {
            ""
        } else {
            "The first point: "
        };
        let runs = self
            .sampling
            .map(|plan| format!(" {}", sampling_line(plan.runs, plan.seed, EN)));
        format!("{start}{scene}{}", runs.unwrap_or_default())
            .trim()
            .into()
    }

    /// The second key across, and the first down.
    fn matrix(&self) -> (Table, usize) {
        let (sweep, [down, across]) = (self.sweep, [0, 1].map(|at| &self.sweep.axes[at]));
        let columns = evenly(across.count(), 11);
        let rows = evenly(
            down.count(),
            if columns.len() < across.count() {
                26
            } else {
                ROWS
            },
        );
        let corner = down.key.to_string();
        let mut table = Table::new(chain!(
            [corner],
            columns.iter().map(|&step| across.value(step).into())
        ));
        let cell = |row, column| sweep.capture(sweep.point(0, [(0, row), (1, column)]));
        for &row in &rows {
            let cells = columns
                .par_iter()
                .map(|&column| cell(row, column).map_or(Cell::figure("impossible"), Cell::from));
            table.row(chain!([value_cell(down, row)], cells.collect::<Vec<_>>()));
        }
        (table, rows.len() * columns.len())
    }

    fn listing(&self) -> (Table, usize) {
        let outcomes = all().map(|outcome| EN.outcome(outcome).into());
        let mut table = Table::new(chain!(
            self.keys(),
            outcomes,
            ["Simulated", "95 % interval", ""].map(String::from)
        ));
        let points = evenly(
            self.sweep.points(),
            if self.sweep.points() > ROWS { 41 } else { ROWS },
        );
        let tallies: Vec<_> = points
            .par_iter()
            .map(|&point| self.tallies(point))
            .collect();
        for (&point, tallies) in points.iter().zip(tallies) {
            let figures: Vec<_> = match tallies {
                Ok((exact, simulated)) => {
                    let simulated = simulated.into_iter().flat_map(|tally| {
                        let estimate = Estimate::new(tally.weights(Outcome::Capture));
                        estimate_cells(estimate, Some(exact.capture()), tally.total() as u64, EN)
                    });
                    chain!(outcome_cells(&exact.outcomes()), simulated).collect()
                }
                Err(error) => chain!(
                    vec![Cell::Empty; 7],
                    [format!("impossible: {error}").into()]
                )
                .collect(),
            };
            table.row(chain!(self.key_cells(point), figures));
        }
        (table, points.len())
    }
}

struct PointJson<'a> {
    answer: &'a SweepAnswer<'a>,
    keys: &'a [String],
    point: usize,
    tallies: Tallies,
}

impl Serialize for PointJson<'_> {
    fn serialize<S: serde::Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        let (sweep, mut map) = (self.answer.sweep, out.serialize_map(None)?);
        if self.answer.has_names() {
            map.serialize_entry("name", &sweep.input(self.point).name())?;
        }
        for (at, key) in self.keys.iter().enumerate() {
            map.serialize_entry(
                key,
                &value_json(&sweep.axes[at], sweep.step(self.point, at)),
            )?;
        }
        match &self.tallies {
            Ok((exact, simulated)) => {
                map.serialize_entry("exact", &exact.outcomes())?;
                simulated
                    .iter()
                    .try_for_each(|tally| map.serialize_entry("simulated", &tally.outcomes()))?;
            }
            Err(error) => {
                map.serialize_entry("exact", &None::<Outcomes>)?;
                map.serialize_entry("impossible", &error.to_string())?;
            }
        }
        map.end()
    }
}
