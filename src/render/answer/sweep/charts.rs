//! A sweep as curves or a heat map, from an even sample of its points.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::{Itertools, chain, iproduct};
use rayon::prelude::*;

use super::SweepAnswer;
use super::axis::{ChartAxis, Placed, chart_axis, value_text};
use crate::render::answer::FileNames;
use crate::render::chart::curves::{Curve, Plot, curves};
use crate::render::chart::heat_map::{self, heat_map};
use crate::render::chart::{Chart, Mark, SERIES};
use crate::render::sentences;

impl SweepAnswer<'_> {
    /// Curves along the key with the most values; or a heat map, if that would take too many.
    /// Several inputs share a chart where they fit, and otherwise have one each, up to `most`.
    pub fn charts(&self, most: usize) -> Vec<Chart> {
        let (axes, inputs) = (&self.sweep.axes, self.sweep.inputs.len());
        let longest = (0..axes.len())
            .sorted_by_key(|&at| Reverse(axes[at].count()))
            .collect_vec();
        let along = if axes[0].count() > SERIES.len() {
            0
        } else {
            longest[0]
        };
        let lines = self.sweep.points() / inputs / axes[along].count();
        if lines * inputs <= SERIES.len() {
            return vec![self.curves(0..inputs, along).saved_as("sweep")];
        }
        let mut names = FileNames::default();
        let chart = |input: usize| {
            let chart = if lines <= SERIES.len() {
                self.curves(input..input + 1, along)
            } else {
                self.heat_map(
                    input,
                    longest[0].min(longest[1]),
                    longest[0].max(longest[1]),
                )
            };
            chart.saved_as(match inputs {
                1 => "sweep".into(),
                _ => names.claim(&self.sweep.inputs[input].name()) + ".sweep",
            })
        };
        (0..inputs.min(most)).map(chart).collect()
    }

    fn chart_title(&self, inputs: Range<usize>) -> String {
        match &self.sweep.inputs[inputs] {
            [only] if !only.labels.name.is_empty() => t!(
                self.words,
                "sweep-named-title",
                name = &only.labels.name,
                keys = self.words.list(&self.labels)
            ),
            _ => self.title(),
        }
    }

    fn setting(&self, axis: usize, step: usize) -> String {
        format!(
            "{} = {}",
            self.labels[axis],
            value_text(&self.sweep.axes[axis], step, self.words)
        )
    }

    /// A curve for each input and each combination of the other keys' values.
    fn curves(&self, inputs: Range<usize>, along: usize) -> Chart {
        let (sweep, words) = (self.sweep, self.words);
        let x = chart_axis(&sweep.axes[along], 400, words);
        let combinations = (0..sweep.axes.len())
            .filter(|&axis| axis != along)
            .map(|axis| (0..sweep.axes[axis].count()).map(move |step| (axis, step)))
            .multi_cartesian_product();
        let lines =
            iproduct!(inputs.clone(), combinations)
                .zip(SERIES)
                .map(|((input, held), colour)| {
                    let input_name = (inputs.len() > 1).then(|| sweep.inputs[input].name());
                    let settings = held.iter().map(|&(axis, step)| self.setting(axis, step));
                    let name = chain!(input_name, settings).join(", ");
                    let points = x.marks.par_iter().map(|mark| {
                        let point = sweep.point(input, chain!(held.clone(), [(along, mark.step)]));
                        (mark.position, self.capture(point))
                    });
                    Curve {
                        name: if name.is_empty() {
                            t!(words, "heading-exact-chance")
                        } else {
                            name
                        },
                        mark: Mark::Line(colour),
                        points: points.collect(),
                    }
                });
        let plot = Plot {
            curves: lines.collect(),
            ..Plot::default()
        };
        curves(
            self.chart_title(inputs),
            self.subtitle(),
            &x.axis,
            vec![plot],
            words,
        )
    }

    fn heat_map(&self, input: usize, across: usize, up: usize) -> Chart {
        let (sweep, words) = (self.sweep, self.words);
        let [x, y] = [across, up].map(|axis| chart_axis(&sweep.axes[axis], 201, words));
        let row = |row: &Placed| {
            let point =
                |column: &Placed| sweep.point(input, [(across, column.step), (up, row.step)]);
            x.marks
                .iter()
                .map(|column| self.capture(point(column)))
                .collect()
        };
        let cells: Vec<_> = y.marks.par_iter().map(row).collect();
        let held = (0..sweep.axes.len())
            .filter(|axis| ![across, up].contains(axis))
            .map(|axis| t!(words, "sweep-shown-for", setting = self.setting(axis, 0)));
        let subtitle = sentences(chain!([self.subtitle()], held));
        let side = |ChartAxis { axis, marks }| heat_map::Side {
            axis,
            centres: marks.iter().map(|mark| mark.position).collect(),
        };
        heat_map(
            self.chart_title(input..input + 1),
            subtitle,
            [x, y].map(side),
            &cells,
            words,
        )
    }
}
