//! A sweep as curves or a heat map.

use std::ops::Range;

use itertools::{Itertools, chain};

use super::SweepAnswer;
use super::axis::{ChartAxis, value_text};
use crate::analysis::sweep::{Captures, Line, Picture, Step};
use crate::render::answer::FileNames;
use crate::render::chart::curves::{Curve, Plot, curves};
use crate::render::chart::heat_map::{self, heat_map};
use crate::render::chart::{Chart, Mark, SERIES};
use crate::render::sentences;

impl SweepAnswer<'_> {
    /// `names` gives each input's own chart a file name.
    pub fn chart(&self, picture: Picture, names: &mut FileNames) -> Chart {
        let (inputs, chart) = match picture {
            Picture::Curves {
                inputs,
                along,
                lines,
            } => (inputs.clone(), self.curves(inputs, &along, lines)),
            Picture::HeatMap {
                input,
                across,
                up,
                rows,
            } => (input..input + 1, self.heat_map(input, &across, &up, rows)),
        };
        if inputs.len() == self.layout.inputs.len() {
            chart.saved_as("sweep")
        } else {
            chart.saved_as(names.claim(&self.layout.inputs[inputs.start].name()) + ".sweep")
        }
    }

    fn chart_title(&self, inputs: Range<usize>) -> String {
        match &self.layout.inputs[inputs] {
            [only] if only.own_name().is_some() => {
                t!(
                    self.words,
                    "sweep-named-title",
                    name = only.name(),
                    keys = self.words.list(&self.labels)
                )
            }
            _ => self.title(),
        }
    }

    fn setting(&self, step: Step) -> String {
        let value = value_text(&self.layout.axes[step.axis], step.value, self.words);
        format!("{} = {value}", self.labels[step.axis])
    }

    fn chart_axis(&self, steps: &[Step]) -> ChartAxis {
        ChartAxis::new(&self.layout.axes[steps[0].axis], steps, self.words)
    }

    fn curves(&self, inputs: Range<usize>, along: &[Step], lines: Vec<Line>) -> Chart {
        let x = self.chart_axis(along);
        let curve = |(line, colour): (Line, _)| {
            let input = (inputs.len() > 1).then(|| self.layout.inputs[line.input].name());
            let name = chain!(input, line.held.iter().map(|&step| self.setting(step))).join(", ");
            Curve {
                name: if name.is_empty() {
                    t!(self.words, "heading-exact-chance")
                } else {
                    name
                },
                mark: Mark::Line(colour),
                points: x.place(line.captures),
            }
        };
        let plot = Plot {
            curves: lines.into_iter().zip(SERIES).map(curve).collect(),
            ..Plot::default()
        };
        curves(
            self.chart_title(inputs),
            self.subtitle(),
            &x.axis,
            vec![plot],
            self.words,
        )
    }

    fn heat_map(&self, input: usize, across: &[Step], up: &[Step], rows: Vec<Captures>) -> Chart {
        let (x, y) = (self.chart_axis(across), self.chart_axis(up));
        let cells = y.order(rows.into_iter().map(|row| x.order(row)));
        let held = (0..self.layout.axes.len())
            .filter(|&axis| axis != across[0].axis && axis != up[0].axis);
        let held = held.map(|axis| {
            t!(
                self.words,
                "sweep-shown-for",
                setting = self.setting(Step { axis, value: 0 })
            )
        });
        let subtitle = sentences(chain!([self.subtitle()], held));
        let sides = [x, y].map(|side| heat_map::Side {
            centres: side.ascending_positions(),
            axis: side.axis,
        });
        heat_map(
            self.chart_title(input..input + 1),
            subtitle,
            sides,
            &cells,
            self.words,
        )
    }
}
