//! The chance of capture against something that varies.

use itertools::Itertools;
use plotters::style::Color;

use super::{Axis, Chart, GREEN, Mark, Panel, Shape, Ticks};
use crate::engine::Chance;
use crate::render::Lang;
use crate::scenario::Bounds;

/// A curve with no more points than this shows each as a dot.
const FEW: usize = 12;

/// A line, broken wherever a point is impossible.
pub struct Curve {
    pub name: String,
    pub mark: Mark,
    pub points: Vec<(f64, Option<Chance>)>,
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
pub fn curves(title: String, subtitle: String, x: &Axis, plots: Vec<Plot>) -> Chart {
    let band = GREEN.mix(0.22);
    let named = plots
        .iter()
        .flat_map(|plot| &plot.curves)
        .unique_by(|curve| &curve.name);
    let mut legend = named
        .map(|curve| (curve.name.clone(), curve.mark))
        .collect_vec();
    if plots.iter().any(|plot| plot.bounds.is_some()) {
        legend.push(("Expected".into(), Mark::Fill(band)));
    }
    let panel = |plot: Plot| {
        let bounds = plot
            .bounds
            .map(|b| Shape::Area((x.range.0, b.min), (x.range.1, b.max), band));
        let lines = plot.curves.iter().flat_map(|curve| {
            let pieces = curve
                .points
                .split(|point| point.1.is_none())
                .filter(|piece| !piece.is_empty());
            pieces.flat_map(|piece| {
                let points = piece
                    .iter()
                    .filter_map(|&(x, chance)| Some((x, chance?.get())))
                    .collect_vec();
                // Nothing lies between two names, so no line joins them.
                let joined = !matches!(x.ticks, Ticks::Names(_));
                let dots = match curve.mark {
                    Mark::Line(colour)
                        if !joined || curve.points.len() <= FEW || points.len() == 1 =>
                    {
                        points
                            .iter()
                            .map(|&point| Shape::Dot(point, colour))
                            .collect()
                    }
                    _ => Vec::new(),
                };
                joined
                    .then_some(Shape::Path(points, curve.mark))
                    .into_iter()
                    .chain(dots)
            })
        });
        let shapes = bounds.into_iter().chain(lines).collect();
        Panel {
            title: plot.title,
            x: x.clone(),
            y: Axis::chance("Capture"),
            shapes,
        }
    };
    Chart::new(
        title,
        subtitle,
        plots.into_iter().map(panel).collect(),
        Lang::En,
    )
    .with_legend(legend)
}
