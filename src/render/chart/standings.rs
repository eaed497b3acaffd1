//! Each scenario's chance against its bounds and its baseline, one to a row.

use plotters::style::{Color, RGBAColor};

use super::layout::shortened;
use super::{ATTACKER, Axis, Chart, DEFENDER, GREEN, Mark, NEUTRAL, Panel, Shape, Ticks};
use crate::render::Words;
use crate::scenario::Bounds;

/// A longer name and chance would leave a phone no room for the plot.
const LONGEST_LABEL: usize = 28;
/// The width of the mark for a single chance.
const THINNEST: f64 = 0.022;

pub struct Standing {
    pub name: String,
    pub capture: f64,
    /// The same chance, written out.
    pub figure: String,
    pub bounds: Option<Bounds>,
    /// Its chance in the baseline, if it has moved since.
    pub moved_from: Option<f64>,
    pub passed: bool,
}

fn within_bounds() -> RGBAColor {
    GREEN.mix(0.25)
}

fn verdict_colour(passed: bool) -> RGBAColor {
    if passed { DEFENDER } else { ATTACKER }.into()
}

impl Standing {
    /// A failure is marked by more than its colour.
    fn label(&self) -> String {
        let sign = if self.passed { "" } else { "✗ " };
        let room = LONGEST_LABEL - self.figure.chars().count() - 2;
        let name = shortened(&format!("{sign}{}", self.name), room);
        format!("{name}: {}", self.figure)
    }

    fn shapes(&self, y: f64) -> Vec<Shape> {
        let span = |from: f64, to: f64, height: f64, colour| {
            let (top, bottom) = (y + height / 2.0, y - height / 2.0);
            let widening = (THINNEST - (to - from)).max(0.0) / 2.0;
            Shape::Area((from - widening, bottom), (to + widening, top), colour)
        };
        let (now, mut shapes) = (self.capture, Vec::new());
        if let Some(Bounds { min, max }) = self.bounds {
            shapes.push(span(min, max, 0.8, within_bounds()));
        }
        if let Some(was) = self.moved_from {
            shapes.push(span(was.min(now), was.max(now), 0.1, NEUTRAL.into()));
            shapes.push(span(was, was, 0.4, NEUTRAL.into()));
        }
        shapes.push(span(now, now, 0.6, verdict_colour(self.passed)));
        shapes
    }
}

/// The first row is at the top.
pub fn standings(title: String, subtitle: String, rows: &[Standing], words: Words<'_>) -> Chart {
    let upwards = rows.iter().rev();
    let shapes = upwards.clone().enumerate();
    let shapes = shapes.flat_map(|(at, row)| row.shapes(at as f64)).collect();
    let x = Axis::new(t!(words, "outcome-capture"), (-0.02, 1.02), Ticks::Percent);
    let y = Axis::named("", upwards.map(Standing::label).collect());

    let entry = |id, colour, is_in: fn(&Standing) -> bool| {
        let is_used = rows.iter().any(is_in);
        is_used.then(|| (t!(words, id), Mark::Fill(colour)))
    };
    let legend = [
        entry("gate-passes", verdict_colour(true), |row| row.passed),
        entry("gate-fails", verdict_colour(false), |row| !row.passed),
        entry("gate-bounds", within_bounds(), |row| row.bounds.is_some()),
        entry("gate-was", NEUTRAL.into(), |row| row.moved_from.is_some()),
    ];
    Chart::new(title, subtitle, vec![Panel::new(x, y, shapes)], words)
        .with_legend(legend.into_iter().flatten())
}
