//! A sweep as curves or a heat map, from an even sample of its points.

use std::ops::Range;

use itertools::{Itertools, chain};
use rayon::prelude::*;

use super::{EN, SweepAnswer};
use crate::analysis::sweep::evenly;
use crate::render::chart::curves::{Curve, Plot, curves};
use crate::render::chart::heat_map::{self, heat_map};
use crate::render::chart::{self, Chart, Mark, SERIES, Ticks};
use crate::scenario::Axis;

/// An axis for a chart, with at most `most` of its steps and their positions on it, ascending.
pub fn chart_axis(axis: &Axis, most: usize) -> (chart::Axis, Vec<(usize, f64)>) {
    let (label, steps) = (axis.key.to_string(), evenly(axis.count(), most));
    let numbers: Option<Vec<_>> = steps
        .iter()
        .map(|&step| Some((step, axis.number(step)?)))
        .collect();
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
    (
        chart::Axis::new(label, (numbers[0].1, numbers[numbers.len() - 1].1), ticks),
        numbers,
    )
}

impl SweepAnswer<'_> {
    /// Curves along the key with the most values; or a heat map, if that would take too many.
    /// Several inputs share a chart where they fit, and otherwise have one each, up to `most`.
    pub fn charts(&self, most: usize) -> Vec<(Option<usize>, Chart)> {
        let axes = &self.sweep.axes;
        let by_count = (0..axes.len())
            .sorted_by_key(|&at| usize::MAX - axes[at].count())
            .collect_vec();
        let along = if axes[0].count() > SERIES.len() {
            0
        } else {
            by_count[0]
        };
        let others = (0..axes.len()).filter(|&at| at != along).collect_vec();
        let inputs = self.sweep.inputs.len();
        let lines = self.sweep.points() / inputs / axes[along].count();
        if lines * inputs <= SERIES.len() {
            return vec![(None, self.curves(0..inputs, along, &others))];
        }
        let chart = |input| match lines <= SERIES.len() {
            true => self.curves(input..input + 1, along, &others),
            false => self.heat_map(
                input,
                by_count[0].min(by_count[1]),
                by_count[0].max(by_count[1]),
            ),
        };
        (0..inputs.min(most))
            .map(|input| ((inputs > 1).then_some(input), chart(input)))
            .collect()
    }

    fn title(&self, inputs: &Range<usize>) -> String {
        let name = Some(self.sweep.inputs[inputs.start].labels.name.as_str())
            .filter(|name| inputs.len() == 1 && !name.is_empty());
        let keys = EN.list(self.sweep.axes.iter().map(|axis| axis.key));
        name.map_or(format!("Capture by {keys}"), |name| {
            format!("{name}: capture by {keys}")
        })
    }

    fn setting(&self, (axis, step): (usize, usize)) -> String {
        format!(
            "{} = {}",
            self.sweep.axes[axis].key,
            self.sweep.axes[axis].value(step)
        )
    }

    fn curves(&self, inputs: Range<usize>, along: usize, others: &[usize]) -> Chart {
        let sweep = self.sweep;
        let (x, steps) = chart_axis(&sweep.axes[along], 400);
        let choices = others
            .iter()
            .map(|&at| (0..sweep.axes[at].count()).map(move |step| (at, step)));
        let lines = inputs
            .clone()
            .cartesian_product(choices.multi_cartesian_product());
        let curve = |((input, fixed), colour): ((usize, Vec<_>), _)| {
            let name = (inputs.len() > 1).then(|| sweep.inputs[input].name());
            let name = chain!(name, fixed.iter().map(|&each| self.setting(each))).join(", ");
            let point = |step| sweep.point(input, chain!(fixed.clone(), [(along, step)]));
            let points = steps
                .par_iter()
                .map(|&(step, x)| (x, sweep.capture(point(step))))
                .collect();
            Curve {
                name: if name.is_empty() {
                    "Exact chance".into()
                } else {
                    name
                },
                mark: Mark::Line(colour),
                points,
            }
        };
        let plot = Plot {
            curves: lines.zip(SERIES).map(curve).collect(),
            ..Plot::default()
        };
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
        let held = held
            .map(|at| format!(" Shown for {}.", self.setting((at, 0))))
            .join("");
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
