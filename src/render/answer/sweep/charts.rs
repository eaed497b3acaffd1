//! A sweep as curves, a matrix or a heat map.

use std::ops::Range;

use itertools::{Itertools, chain};

use super::SweepAnswer;
use super::axis::ChartAxis;
use super::labels::{key_label, setting_label, value_label};
use crate::analysis::sweep::{Captures, Line, Picture, Step};
use crate::engine::Outcome;
use crate::render::answer::FileNames;
use crate::render::chart::curves::{Curve, Flat, Plot, curves};
use crate::render::chart::heat_map::{self, heat_map};
use crate::render::chart::matrix::{Headings, Matrix};
use crate::render::chart::{Chart, Mark, SERIES, short_name};
use crate::render::{capitalised, sentences};

impl SweepAnswer<'_> {
    /// `names` gives each input's own chart a file name.
    pub fn chart(&self, picture: Picture, names: &mut FileNames) -> Chart {
        let (inputs, chart) = match picture {
            Picture::Curves {
                inputs,
                along,
                lines,
            } => (inputs.clone(), self.lines_chart(inputs, &along, lines)),
            Picture::HeatMap {
                input,
                across,
                up,
                rows,
            } => (input..input + 1, self.grid_chart(input, &across, &up, rows)),
        };
        let chart = chart.with_house_rules(self.words.house_rules_held(&self.layout.axes));
        if inputs.len() == self.layout.inputs.len() {
            chart.saved_as("sweep")
        } else {
            chart.saved_as(names.claim(&self.layout.inputs[inputs.start].name()) + ".sweep")
        }
    }

    /// `axes` are those that the chart shows.
    fn chart_title(&self, inputs: Range<usize>, axes: impl IntoIterator<Item = usize>) -> String {
        let words = self.words;
        let label = |axis: usize| key_label(&self.layout.axes[axis], words);
        let keys = words.list(axes.into_iter().map(label));
        match &self.layout.inputs[inputs] {
            [only] if only.own_name().is_some() => {
                t!(
                    words,
                    "sweep-named-title",
                    name = short_name(&only.name()),
                    keys = keys
                )
            }
            _ => t!(words, "sweep-title", keys = keys),
        }
    }

    fn setting(&self, step: Step) -> String {
        setting_label(&self.layout.axes[step.axis], step.value, self.words)
    }

    fn chart_axis(&self, steps: &[Step]) -> ChartAxis {
        ChartAxis::new(&self.layout.axes[steps[0].axis], steps, self.words)
    }

    /// Whether the values are armies, terrains or the like, which no curve can run through.
    fn are_names(&self, steps: &[Step]) -> bool {
        let is_name = |step: &Step| self.layout.axes[step.axis].number(step.value).is_none();
        steps.iter().any(is_name)
    }

    fn headings_of(&self, steps: &[Step]) -> Headings {
        let (axis, words) = (&self.layout.axes[steps[0].axis], self.words);
        let name = |step: &Step| value_label(axis, step.value, words);
        Headings {
            label: capitalised(&key_label(axis, words)),
            names: steps.iter().map(name).collect(),
        }
    }

    /// What tells a line from the others among these `inputs`.
    fn line_name(&self, line: &Line, inputs: &Range<usize>) -> String {
        let input = (inputs.len() > 1).then(|| self.layout.inputs[line.input].name());
        let settings = line.held.iter().map(|&step| self.setting(step));
        match chain!(input.as_deref().map(short_name), settings).join(", ") {
            name if name.is_empty() => self.words.outcome(Outcome::Capture),
            name if inputs.len() > 1 => name,
            name => capitalised(&name),
        }
    }

    fn lines_chart(&self, inputs: Range<usize>, along: &[Step], lines: Vec<Line>) -> Chart {
        let title = self.chart_title(inputs.clone(), 0..self.layout.axes.len());
        if self.are_names(along) && Matrix::has_room_for(along.len(), lines.len()) {
            let matrix = self.matrix_of_lines(&inputs, along, &lines);
            return matrix.chart(title, self.subtitle(), self.words);
        }
        let x = self.chart_axis(along);
        let (mut plot, mut flats) = (Plot::default(), Vec::new());
        for line in lines {
            let name = self.line_name(&line, &inputs);
            match Flat::of(&name, &line.captures) {
                Some(flat) => flats.push(flat),
                None => plot.curves.push(Curve {
                    name,
                    mark: Mark::Line(SERIES[plot.curves.len()]),
                    points: x.place(line.captures),
                }),
            }
        }
        let plots = Vec::from_iter((!plot.curves.is_empty()).then_some(plot));
        curves(title, self.subtitle(), &x.axis, plots, self.words)
            .with_note(Flat::sentence(&flats, self.words))
    }

    /// A row for each step, and a column for each line.
    fn matrix_of_lines(&self, inputs: &Range<usize>, along: &[Step], lines: &[Line]) -> Matrix {
        let columns = if inputs.len() == 1 && self.layout.axes.len() == 2 {
            self.headings_of(&lines.iter().map(|line| line.held[0]).collect_vec())
        } else {
            Headings {
                label: String::new(),
                names: lines
                    .iter()
                    .map(|line| self.line_name(line, inputs))
                    .collect(),
            }
        };
        let row = |at: usize| lines.iter().map(|line| line.captures[at]).collect();
        Matrix {
            rows: self.headings_of(along),
            columns,
            cells: (0..along.len()).map(row).collect(),
        }
    }

    fn grid_chart(&self, input: usize, across: &[Step], up: &[Step], rows: Vec<Captures>) -> Chart {
        let (words, shown) = (self.words, [across[0].axis, up[0].axis]);
        let title = self.chart_title(input..input + 1, shown);
        let held = (0..self.layout.axes.len()).filter(|axis| !shown.contains(axis));
        let held = held.map(|axis| self.setting(Step { axis, value: 0 }));
        let held = held.map(|setting| t!(words, "sweep-shown-for", setting = setting));
        let subtitle = sentences(chain!([self.subtitle()], held));

        if self.are_names(up) && Matrix::has_room_for(up.len(), across.len()) {
            let matrix = Matrix {
                rows: self.headings_of(up),
                columns: self.headings_of(across),
                cells: rows,
            };
            return matrix.chart(title, subtitle, words);
        }
        let (x, y) = (self.chart_axis(across), self.chart_axis(up));
        let cells = y.order(rows.into_iter().map(|row| x.order(row)));
        let sides = [x, y].map(|side| heat_map::Side {
            centres: side.ascending_positions(),
            axis: side.axis,
        });
        heat_map(title, subtitle, sides, &cells, words)
    }
}
