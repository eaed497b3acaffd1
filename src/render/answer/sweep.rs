//! The answer of `sweep`: every point as rows, and a sample of them for people.

use std::ops::Range;

use itertools::{Itertools, chain};
use rayon::prelude::*;
use serde::Serialize;
use serde::ser::SerializeMap;
use serde_json::Value;

use super::odds::estimate_cells;
use super::{outcome_cells, outcome_headings};
use crate::analysis::odds::Estimate;
use crate::analysis::sweep::{Sweep, evenly};
use crate::engine::monte_carlo::Sampling;
use crate::engine::{Outcome, Outcomes, Tally};
use crate::error::Result;
use crate::render::chart::curves::{Curve, Plot, curves};
use crate::render::chart::heat_map::{self, heat_map};
use crate::render::chart::{self, Chart, Mark, SERIES, Ticks};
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
        (None, text) => text.parse::<bool>().map_or_else(|_| text.into(), Value::from),
    }
}

pub(super) fn value_cell(axis: &Axis, step: usize) -> Cell<'static> {
    match axis.number(step) {
        Some(number) => Cell::Number(number),
        None => axis.value(step).into_owned().into(),
    }
}

/// An axis for a chart, with at most `most` of its steps and their positions on it, ascending.
pub(super) fn chart_axis(axis: &Axis, most: usize) -> (chart::Axis, Vec<(usize, f64)>) {
    let (label, steps) = (axis.key.to_string(), evenly(axis.count(), most));
    let numbers: Option<Vec<_>> =
        steps.iter().map(|&step| Some((step, axis.number(step)?))).collect();
    let Some(mut numbers) = numbers else {
        let names = steps.iter().map(|&step| axis.value(step).into()).collect();
        return (
            chart::Axis::named(label, names),
            steps.into_iter().zip((0..).map(f64::from)).collect(),
        );
    };
    numbers.sort_by(|a, b| a.1.total_cmp(&b.1));
    let ticks = if numbers.iter().all(|each| each.1.fract() == 0.0) {
        Ticks::Whole
    } else {
        Ticks::Numbers
    };
    (chart::Axis::new(label, (numbers[0].1, numbers[numbers.len() - 1].1), ticks), numbers)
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
        Ok((self.sweep.exact(point)?, self.sampling.map(simulated).transpose()?))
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
        chain!(self.has_names().then(|| self.sweep.input(point).name().into()), values)
    }

    pub fn headings(&self) -> Vec<String> {
        let simulated = chain!(
            outcome_headings("simulated_"),
            ["interval_low", "interval_high"].map(String::from)
        );
        let simulated = simulated.filter(|_| self.sampling.is_some());
        chain!(self.keys(), outcome_headings(""), simulated, ["note".into()]).collect()
    }

    /// Some points as CSV rows and as JSON items, each followed by a comma, as asked for.
    pub fn rows(&self, points: Range<usize>, as_csv: bool, as_json: bool) -> [Vec<u8>; 2] {
        let (mut csv, mut json) = (Csv::default(), Vec::new());
        let keys = self.sweep.axes.iter().map(|axis| axis.key.to_string()).collect_vec();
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
                let item = PointJson { answer: self, keys: &keys, point, tallies };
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
            [_] => self.sweep.battle(0).map(|battle| EN.scene(&battle)).unwrap_or_default(),
            _ => String::new(),
        };
        let start = if scene.is_empty() { "" } else { "The first point: " };
        let runs = self.sampling.map(|plan| {
            format!(" Simulated {} times a point with seed {}.", EN.whole(plan.runs), plan.seed)
        });
        format!("{start}{scene}{}", runs.unwrap_or_default()).trim().into()
    }

    /// The second key across, and the first down.
    fn matrix(&self) -> (Table, usize) {
        let (sweep, [down, across]) = (self.sweep, [0, 1].map(|at| &self.sweep.axes[at]));
        let columns = evenly(across.count(), 11);
        let rows = evenly(down.count(), if columns.len() < across.count() { 26 } else { ROWS });
        let corner = down.key.to_string();
        let mut table =
            Table::new(chain!([corner], columns.iter().map(|&step| across.value(step).into())));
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
        let points =
            evenly(self.sweep.points(), if self.sweep.points() > ROWS { 41 } else { ROWS });
        let tallies: Vec<_> = points.par_iter().map(|&point| self.tallies(point)).collect();
        for (&point, tallies) in points.iter().zip(tallies) {
            let figures: Vec<_> = match tallies {
                Ok((exact, simulated)) => {
                    let simulated = simulated.into_iter().flat_map(|tally| {
                        let estimate = Estimate::new(tally.weights(Outcome::Capture));
                        estimate_cells(estimate, Some(exact.capture()), tally.total() as u64, EN)
                    });
                    chain!(outcome_cells(&exact.outcomes()), simulated).collect()
                }
                Err(error) => {
                    chain!(vec![Cell::Empty; 7], [format!("impossible: {error}").into()]).collect()
                }
            };
            table.row(chain!(self.key_cells(point), figures));
        }
        (table, points.len())
    }

    /// Curves along the key with the most values; or a heat map, if that would take too many.
    /// Several inputs share a chart where they fit, and otherwise have one each, up to `most`.
    pub fn charts(&self, most: usize) -> Vec<(Option<usize>, Chart)> {
        let axes = &self.sweep.axes;
        let by_count =
            (0..axes.len()).sorted_by_key(|&at| usize::MAX - axes[at].count()).collect_vec();
        let along = if axes[0].count() > SERIES.len() { 0 } else { by_count[0] };
        let others = (0..axes.len()).filter(|&at| at != along).collect_vec();
        let inputs = self.sweep.inputs.len();
        let lines = self.sweep.points() / inputs / axes[along].count();
        if lines * inputs <= SERIES.len() {
            return vec![(None, self.curves(0..inputs, along, &others))];
        }
        let chart = |input| match lines <= SERIES.len() {
            true => self.curves(input..input + 1, along, &others),
            false => {
                self.heat_map(input, by_count[0].min(by_count[1]), by_count[0].max(by_count[1]))
            }
        };
        (0..inputs.min(most)).map(|input| ((inputs > 1).then_some(input), chart(input))).collect()
    }

    fn title(&self, inputs: &Range<usize>) -> String {
        let name = Some(self.sweep.inputs[inputs.start].labels.name.as_str())
            .filter(|name| inputs.len() == 1 && !name.is_empty());
        let keys = EN.list(self.sweep.axes.iter().map(|axis| axis.key));
        name.map_or(format!("Capture by {keys}"), |name| format!("{name}: capture by {keys}"))
    }

    fn setting(&self, (axis, step): (usize, usize)) -> String {
        format!("{} = {}", self.sweep.axes[axis].key, self.sweep.axes[axis].value(step))
    }

    fn curves(&self, inputs: Range<usize>, along: usize, others: &[usize]) -> Chart {
        let sweep = self.sweep;
        let (x, steps) = chart_axis(&sweep.axes[along], 400);
        let choices =
            others.iter().map(|&at| (0..sweep.axes[at].count()).map(move |step| (at, step)));
        let lines = inputs.clone().cartesian_product(choices.multi_cartesian_product());
        let curve = |((input, fixed), colour): ((usize, Vec<_>), _)| {
            let name = (inputs.len() > 1).then(|| sweep.inputs[input].name());
            let name = chain!(name, fixed.iter().map(|&each| self.setting(each))).join(", ");
            let point = |step| sweep.point(input, chain!(fixed.clone(), [(along, step)]));
            let points =
                steps.par_iter().map(|&(step, x)| (x, sweep.capture(point(step)))).collect();
            Curve {
                name: if name.is_empty() { "Exact chance".into() } else { name },
                mark: Mark::Line(colour),
                points,
            }
        };
        let plot = Plot { curves: lines.zip(SERIES).map(curve).collect(), ..Plot::default() };
        curves(self.title(&inputs), self.subtitle(), &x, vec![plot])
    }

    fn heat_map(&self, input: usize, across: usize, up: usize) -> Chart {
        let sweep = self.sweep;
        let [(x, columns), (y, rows)] = [across, up].map(|at| chart_axis(&sweep.axes[at], 201));
        let row = |&(row, _): &(usize, f64)| {
            columns
                .iter()
                .map(|&(column, _)| {
                    sweep.capture(sweep.point(input, [(across, column), (up, row)]))
                })
                .collect()
        };
        let cells: Vec<_> = rows.par_iter().map(row).collect();
        let held = (0..sweep.axes.len()).filter(|at| ![across, up].contains(at));
        let held = held.map(|at| format!(" Shown for {}.", self.setting((at, 0)))).join("");
        let side = |(axis, steps): (_, Vec<(usize, f64)>)| heat_map::Side {
            axis,
            centres: steps.iter().map(|each| each.1).collect(),
        };
        heat_map(
            (self.title(&(input..input + 1)), self.subtitle() + &held),
            [(x, columns), (y, rows)].map(side),
            &cells,
        )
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
            map.serialize_entry(key, &value_json(&sweep.axes[at], sweep.step(self.point, at)))?;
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
