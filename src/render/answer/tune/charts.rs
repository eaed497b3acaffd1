//! A plot for each scenario that the key moves, with the answer marked.

use super::TuneAnswer;
use crate::analysis::sweep::{Captures, Step};
use crate::engine::Outcome;
use crate::render::answer::page_name;
use crate::render::answer::sweep::axis::ChartAxis;
use crate::render::answer::sweep::labels::{key_label, value_label};
use crate::render::chart::curves::{Curve, Flat, Plot, curves};
use crate::render::chart::{Chart, Mark, SERIES};
use crate::render::sentences;

/// The most scenarios on one chart.
const PLOTS: usize = 12;

impl TuneAnswer<'_> {
    /// `captures` has each scenario's along the `steps`. There is always at least one chart.
    pub fn charts(&self, steps: &[Step], captures: Vec<Captures>) -> Vec<Chart> {
        let words = self.words;
        let x = ChartAxis::new(self.axis(), steps, words);
        let (mut plots, mut flats) = (Vec::new(), Vec::new());
        for (reading, captures) in self.findings.at_chosen.iter().zip(captures) {
            let name = self.name(reading.scenario);
            match Flat::of(&name, &captures) {
                Some(flat) => flats.push(flat),
                None => plots.push(Plot {
                    title: name,
                    curves: vec![Curve {
                        name: words.outcome(Outcome::Capture),
                        mark: Mark::Line(SERIES[0]),
                        points: x.place(captures),
                    }],
                    bounds: Some(reading.bounds),
                }),
            }
        }
        let title = t!(words, "tune-chart", key = key_label(self.axis(), words));
        let (verdict, note) = (self.verdict(), Flat::sentence(&flats, words));
        let pages = plots.len().div_ceil(PLOTS).max(1);
        let mut plots = plots.into_iter();
        let chart = |page| {
            let plots = plots.by_ref().take(PLOTS).collect();
            curves(title.clone(), verdict.clone(), &x.axis, plots, words)
                .with_note(note.clone())
                .with_house_rules(words.house_rules_held(&self.layout.axes))
                .marked_at(self.chosen_position(steps), self.chosen_name())
                .saved_as(page_name("tune", page))
        };
        (0..pages).map(chart).collect()
    }

    fn verdict(&self) -> String {
        let (words, findings) = (self.words, self.findings);
        if findings.conflicting.is_empty() {
            let values = self.values(findings.verdicts.meeting_all());
            sentences([t!(words, "tune-chart-met", values = values), self.caution()])
        } else {
            sentences([t!(words, "tune-chart-unmet"), self.conflict()])
        }
    }

    fn chosen_name(&self) -> String {
        let value = value_label(self.axis(), self.findings.chosen, self.words);
        if self.findings.conflicting.is_empty() {
            t!(self.words, "tune-chart-middle", value = value)
        } else {
            t!(self.words, "tune-chart-nearest", value = value)
        }
    }

    /// A number stands at its value. Names stand at 0, 1, 2 and so on.
    fn chosen_position(&self, steps: &[Step]) -> f64 {
        let (axis, chosen) = (self.axis(), self.findings.chosen);
        let are_numbers = steps.iter().all(|step| axis.number(step.value).is_some());
        let place = steps.partition_point(|step| step.value < chosen);
        axis.number(chosen)
            .filter(|_| are_numbers)
            .unwrap_or(place as f64)
    }
}
