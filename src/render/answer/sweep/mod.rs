//! The answer of `sweep`: every point as rows, and a sample of them for people.

pub(super) mod axis;
mod charts;
pub(super) mod labels;
mod records;

use itertools::{Itertools, chain};

use axis::{key_text, value_cell, value_text};

use super::estimate::{estimate_cells, estimate_headings, sampling_line};
use crate::analysis::odds::Estimate;
use crate::analysis::sweep::{Captures, Layout, Point, Step, Summary};
use crate::engine::monte_carlo::Sampling;
use crate::engine::{Outcome, Tally};
use crate::render::{Cell, Doc, Table, Words, sentences};
use crate::rules::{Battle, all};

pub struct SweepAnswer<'a> {
    layout: &'a Layout,
    /// The battle at the first point, which shows what is not varied.
    first: Option<Battle>,
    /// For simulated columns.
    sampling: Option<Sampling<'a>>,
    words: Words<'a>,
    /// Each key that is varied, for programs.
    keys: Vec<String>,
    /// The same for people.
    labels: Vec<String>,
}

impl<'a> SweepAnswer<'a> {
    pub fn new(
        layout: &'a Layout,
        first: Option<Battle>,
        sampling: Option<Sampling<'a>>,
        words: Words<'a>,
    ) -> Self {
        let keys = layout.axes.iter().map(|axis| axis.name.clone()).collect();
        let labels = layout
            .axes
            .iter()
            .map(|axis| key_text(axis, words))
            .collect();
        Self {
            layout,
            first,
            sampling,
            words,
            keys,
            labels,
        }
    }

    /// The name of a point's input, where there are several.
    fn name(&self, point: usize) -> Option<String> {
        (self.layout.inputs.len() > 1).then(|| self.layout.input(point).name())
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
        let first = self
            .first
            .as_ref()
            .filter(|_| self.layout.inputs.len() == 1);
        let scene = first.map(|battle| labels::held_parts(battle, &self.layout.axes, words));
        let runs = self
            .sampling
            .map(|plan| sampling_line(plan.runs, plan.seed, words));
        sentences(chain!(scene, runs))
    }

    pub fn describe(&self, doc: &mut Doc, summary: Summary) {
        let words = self.words;
        doc.section(self.title(), |doc| {
            doc.paragraph(self.subtitle());
            let shown = match summary {
                Summary::Grid { down, across, rows } => {
                    doc.paragraph(t!(words, "sweep-columns", key = &self.labels[1]));
                    doc.table(self.grid(&down, &across, rows));
                    down.len() * across.len()
                }
                Summary::Listing(points) => {
                    doc.table(self.listing(&points));
                    points.len()
                }
            };
            let points = self.layout.points();
            if shown < points {
                doc.paragraph(t!(
                    words,
                    "sweep-sample",
                    shown = words.whole(shown),
                    points = words.whole(points)
                ));
            }
        });
    }

    fn grid(&self, down: &[Step], across: &[Step], rows: Vec<Captures>) -> Table {
        let (words, axes) = (self.words, &self.layout.axes);
        let headings = across
            .iter()
            .map(|step| value_text(&axes[1], step.value, words));
        let mut table = Table::new(chain!([self.labels[0].clone()], headings));
        let impossible = || Cell::figure(t!(words, "figure-impossible"));
        for (step, captures) in down.iter().zip(rows) {
            let cells = captures
                .into_iter()
                .map(|capture| capture.map_or_else(impossible, Cell::from));
            table.row(chain!([value_cell(&axes[0], step.value, words)], cells));
        }
        table
    }

    fn listing(&self, points: &[Point]) -> Table {
        let words = self.words;
        let mut table = Table::new(chain!(
            [t!(words, "sweep-name")],
            self.labels.clone(),
            all().map(|outcome| words.outcome(outcome)),
            estimate_headings(words),
            [String::new()]
        ));
        for point in points {
            let axes = self.layout.axes.iter().enumerate();
            let values =
                axes.map(|(at, axis)| value_cell(axis, self.layout.value(point.number, at), words));
            let mut row = chain!(cells![self.name(point.number)], values).collect_vec();
            match &point.exact {
                Ok(outcomes) => row.extend(outcomes.into_values().map(Cell::from)),
                Err(error) => {
                    row.resize(table.headings.len() - 1, Cell::Empty);
                    row.push(
                        t!(
                            words,
                            "sweep-impossible",
                            reason = words.placed_error(error)
                        )
                        .into(),
                    );
                }
            }
            if let Some(tally) = &point.simulated {
                row.extend(estimate_cells(
                    capture_estimate(tally),
                    point.capture(),
                    tally.total() as u64,
                    words,
                ));
            }
            table.row(row);
        }
        table
    }
}

fn capture_estimate(simulated: &Tally) -> Estimate {
    Estimate::new(simulated.split(Outcome::Capture))
}
