//! The answer of `sweep`: every point as rows, and a sample of them for people.

pub(super) mod axis;
mod charts;
mod records;

use itertools::{Itertools, chain};
use rayon::prelude::*;

use axis::{key_text, value_cell, value_text};

use super::estimate::{estimate_cells, estimate_headings, sampling_line};
use crate::analysis::odds::Estimate;
use crate::analysis::sweep::{Sweep, evenly};
use crate::engine::monte_carlo::Sampling;
use crate::engine::{Chance, Outcome, Tally};
use crate::error::Result;
use crate::render::{Cell, Doc, Table, Words, sentences};
use crate::rules::all;

/// The most rows of a table for people.
const ROWS: usize = 121;

pub struct SweepAnswer<'a> {
    sweep: &'a Sweep<'a>,
    /// For simulated columns.
    sampling: Option<Sampling<'a>>,
    words: Words<'a>,
    /// Each key that is varied, for programs.
    keys: Vec<String>,
    /// The same for people.
    labels: Vec<String>,
}

/// A point that has been worked out.
pub struct Point {
    number: usize,
    /// Or why the point is impossible.
    tallies: Result<Tallies>,
}

struct Tallies {
    exact: Tally,
    simulated: Option<Tally>,
}

impl<'a> SweepAnswer<'a> {
    pub fn new(sweep: &'a Sweep<'a>, sampling: Option<Sampling<'a>>, words: Words<'a>) -> Self {
        let keys = sweep.axes.iter().map(|axis| axis.key.to_string()).collect();
        let labels = sweep
            .axes
            .iter()
            .map(|axis| key_text(axis, words))
            .collect();
        Self {
            sweep,
            sampling,
            words,
            keys,
            labels,
        }
    }

    /// This and `capture` are all that runs an engine.
    pub fn evaluate(&self, number: usize) -> Point {
        let tallies = self.sweep.exact(number).and_then(|exact| {
            let simulated = self.sampling.map(|plan| self.sweep.simulate(number, plan));
            Ok(Tallies {
                exact,
                simulated: simulated.transpose()?,
            })
        });
        Point { number, tallies }
    }

    fn capture(&self, number: usize) -> Option<Chance> {
        self.sweep.capture(number)
    }

    pub fn points(&self) -> usize {
        self.sweep.points()
    }

    fn has_names(&self) -> bool {
        self.sweep.inputs.len() > 1
    }

    /// The name of a point's input, where there are several.
    fn name(&self, number: usize) -> Option<String> {
        self.has_names().then(|| self.sweep.input(number).name())
    }

    fn title(&self) -> String {
        t!(
            self.words,
            "sweep-title",
            keys = self.words.list(&self.labels)
        )
    }

    fn subtitle(&self) -> String {
        let words = self.words;
        let first = self.sweep.battle(0).filter(|_| !self.has_names());
        let scene =
            first.map(|battle| t!(words, "sweep-first-point", scene = words.scene(&battle)));
        let runs = self
            .sampling
            .map(|plan| sampling_line(plan.runs, plan.seed, words));
        sentences(chain!(scene, runs))
    }

    pub fn describe(&self, doc: &mut Doc) {
        let words = self.words;
        doc.section(self.title(), |doc| {
            doc.paragraph(self.subtitle());
            let is_grid = self.labels.len() == 2 && !self.has_names() && self.sampling.is_none();
            let shown = if is_grid {
                self.grid(doc)
            } else {
                self.listing(doc)
            };
            if shown < self.points() {
                doc.paragraph(t!(
                    words,
                    "sweep-sample",
                    shown = words.whole(shown),
                    points = words.whole(self.points())
                ));
            }
        });
    }

    /// The second key across, and the first down. Returns how many points it shows.
    fn grid(&self, doc: &mut Doc) -> usize {
        let (words, down, across) = (self.words, &self.sweep.axes[0], &self.sweep.axes[1]);
        let columns = evenly(across.count(), 11);
        let most_rows = if columns.len() < across.count() {
            26
        } else {
            ROWS
        };
        let rows = evenly(down.count(), most_rows);
        let headings = columns.iter().map(|&step| value_text(across, step, words));
        let mut table = Table::new(chain!([self.labels[0].clone()], headings));
        let cell = |row, column| match self.capture(self.sweep.point(0, [(0, row), (1, column)])) {
            Some(capture) => capture.into(),
            None => Cell::figure(t!(words, "figure-impossible")),
        };
        for &row in &rows {
            let cells: Vec<_> = columns
                .par_iter()
                .map(|&column| cell(row, column))
                .collect();
            table.row(chain!([value_cell(down, row, words)], cells));
        }
        doc.paragraph(t!(words, "sweep-columns", key = &self.labels[1]));
        doc.table(table);
        rows.len() * columns.len()
    }

    /// A row for each point. Returns how many it shows.
    fn listing(&self, doc: &mut Doc) -> usize {
        let words = self.words;
        let mut table = Table::new(chain!(
            [t!(words, "sweep-name")],
            self.labels.clone(),
            all().map(|outcome| words.outcome(outcome)),
            estimate_headings(words),
            [String::new()]
        ));
        let numbers = evenly(self.points(), if self.points() > ROWS { 41 } else { ROWS });
        let points: Vec<_> = numbers
            .par_iter()
            .map(|&number| self.evaluate(number))
            .collect();
        for Point { number, tallies } in points {
            let axes = self.sweep.axes.iter().enumerate();
            let values =
                axes.map(|(at, axis)| value_cell(axis, self.sweep.step(number, at), words));
            let mut row = chain!(cells![self.name(number)], values).collect_vec();
            match tallies {
                Ok(tallies) => row.extend(self.figures(&tallies)),
                Err(error) => {
                    row.resize(table.headings.len() - 1, Cell::Empty);
                    row.push(
                        t!(
                            words,
                            "sweep-impossible",
                            reason = words.placed_error(&error)
                        )
                        .into(),
                    );
                }
            }
            table.row(row);
        }
        doc.table(table);
        numbers.len()
    }

    fn figures(&self, Tallies { exact, simulated }: &Tallies) -> Vec<Cell<'static>> {
        let simulated = simulated.iter().flat_map(|tally| {
            estimate_cells(
                capture_estimate(tally),
                Some(exact.capture()),
                tally.total() as u64,
                self.words,
            )
        });
        chain!(exact.outcomes().into_values().map(Cell::from), simulated).collect()
    }
}

fn capture_estimate(simulated: &Tally) -> Estimate {
    Estimate::new(simulated.weights(Outcome::Capture))
}
