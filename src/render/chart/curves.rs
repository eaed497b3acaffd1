//! The chance of capture against something that varies.

use itertools::Itertools;
use plotters::style::Color;

use super::{Axis, Chart, GREEN, Mark, Panel, Shape, Ticks, short_name};
use crate::engine::{Chance, Outcome};
use crate::render::Words;
use crate::scenario::Bounds;

/// A curve with no more points than this shows each as a dot.
const FEW: usize = 12;
/// How much of a name's width its dots are spread over.
const NAME_SHARE: f64 = 0.5;
/// The most flat curves that a chart names.
const MOST_FLAT: usize = 12;

/// A line, broken wherever a point is impossible.
pub struct Curve {
    pub name: String,
    pub mark: Mark,
    pub points: Vec<(f64, Option<Chance>)>,
}

impl Curve {
    /// `shift` moves it sideways.
    fn shapes(&self, joined: bool, shift: f64) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for piece in self.points.split(|(_, chance)| chance.is_none()) {
            let points = piece
                .iter()
                .filter_map(|&(x, chance)| Some((x + shift, chance?.get())))
                .collect_vec();
            if joined && !points.is_empty() {
                shapes.push(Shape::Path(points.clone(), self.mark));
            }
            let dotted = !joined || self.points.len() <= FEW || points.len() == 1;
            if dotted {
                shapes.extend(points.iter().map(|&point| Shape::Dot(point, self.mark)));
            }
        }
        shapes
    }
}

/// A curve that would be a level line, which says less than its figure does.
pub struct Flat {
    pub name: String,
    /// Nothing if the battle is impossible throughout.
    pub chance: Option<Chance>,
}

impl Flat {
    /// Gives nothing if the chances differ, or there is only one.
    pub fn of(name: &str, chances: &[Option<Chance>]) -> Option<Self> {
        (chances.len() > 1 && chances.iter().all_equal()).then(|| Self {
            name: short_name(name),
            chance: chances[0],
        })
    }

    /// The line of text that stands for the curves; empty if there are none.
    pub fn sentence(all: &[Self], words: Words<'_>) -> String {
        if all.is_empty() {
            return String::new();
        }
        let named = all.iter().take(MOST_FLAT).map(|flat| match flat.chance {
            Some(chance) => format!("{} ({})", flat.name, words.chance(chance)),
            None => format!("{} ({})", flat.name, t!(words, "figure-impossible")),
        });
        let rest = all.len().saturating_sub(MOST_FLAT);
        let more = (rest > 0).then(|| t!(words, "chart-flat-more", count = words.whole(rest)));
        t!(words, "chart-flat", curves = words.list(named.chain(more)))
    }
}

/// Curves on one pair of axes.
#[derive(Default)]
pub struct Plot {
    pub title: String,
    pub curves: Vec<Curve>,
    /// The chances that are expected.
    pub bounds: Option<Bounds>,
}

/// Plots that share an axis, side by side.
pub fn curves(
    title: String,
    subtitle: String,
    x: &Axis,
    plots: Vec<Plot>,
    words: Words<'_>,
) -> Chart {
    let band = GREEN.mix(0.22);
    let named = plots
        .iter()
        .flat_map(|plot| &plot.curves)
        .unique_by(|curve| &curve.name);
    let mut legend = named
        .map(|curve| (curve.name.clone(), curve.mark))
        .collect_vec();
    if plots.iter().any(|plot| plot.bounds.is_some()) {
        legend.push((t!(words, "heading-expected"), Mark::Fill(band)));
    }
    let panel = |plot: Plot| {
        let bounds = plot
            .bounds
            .map(|b| Shape::Area((x.range.0, b.min), (x.range.1, b.max), band));
        // Nothing lies between two names, so no line joins them.
        let joined = !matches!(x.ticks, Ticks::Names(_));
        // Dots over one name stand side by side, so that equal ones do not hide each other.
        let gap = if joined {
            0.0
        } else {
            NAME_SHARE / plot.curves.len() as f64
        };
        let middle = (plot.curves.len() as f64 - 1.0) / 2.0;
        let lines = plot.curves.iter().enumerate();
        let lines = lines.flat_map(|(at, curve)| curve.shapes(joined, (at as f64 - middle) * gap));
        let shapes = bounds.into_iter().chain(lines).collect();
        Panel {
            title: plot.title,
            x: x.clone(),
            y: Axis::chance(words.outcome(Outcome::Capture)),
            shapes,
        }
    };
    Chart::new(
        title,
        subtitle,
        plots.into_iter().map(panel).collect(),
        words,
    )
    .with_legend(legend)
}
