//! The chance of capture against two things that vary, with the 50 % line.

use itertools::{Itertools, iproduct};
use plotters::style::{Color, RGBAColor, RGBColor};

use super::{ATTACKER, Axis, Chart, DEFENDER, INK, Mark, NEUTRAL, Panel, Shape};
use crate::engine::Chance;
use crate::render::Words;

/// From the defender's colour through white to the attacker's, in steps of 5 points.
fn colour(chance: Option<f64>) -> RGBAColor {
    let Some(chance) = chance else {
        return NEUTRAL.mix(1.0);
    };
    let lean = (chance * 20.0).round() / 10.0 - 1.0;
    let RGBColor(red, green, blue) = if lean < 0.0 { DEFENDER } else { ATTACKER };
    let [red, green, blue] =
        [red, green, blue].map(|full| (245.0 + (f64::from(full) - 245.0) * lean.abs()) as u8);
    RGBAColor(red, green, blue, 1.0)
}

/// An axis with the positions of its cells, ascending.
pub struct Side {
    pub axis: Axis,
    pub centres: Vec<f64>,
}

impl Side {
    /// Where each cell starts, and where the last one ends. The axis is stretched to fit.
    fn edges(&mut self) -> Vec<f64> {
        let mut edges = self
            .centres
            .iter()
            .tuple_windows()
            .map(|(a, b)| (a + b) / 2.0)
            .collect_vec();
        let (first, last) = (self.centres[0], self.centres[edges.len()]);
        edges.push(edges.last().map_or(last + 0.5, |edge| 2.0 * last - edge));
        edges.insert(0, 2.0 * first - edges[0]);
        self.axis = Axis::new(
            &self.axis.label,
            (edges[0], edges[edges.len() - 1]),
            self.axis.ticks.clone(),
        );
        edges
    }
}

/// `cells` has a row for each position of `y`.
pub fn heat_map(
    title: String,
    subtitle: String,
    [mut x, mut y]: [Side; 2],
    cells: &[Vec<Option<Chance>>],
    words: Words<'_>,
) -> Chart {
    let (xs, ys) = (x.edges(), y.edges());
    let mut shapes = Vec::new();
    for (row, chances) in cells.iter().enumerate() {
        let mut start = 0;
        let fills = chances.iter().map(|chance| colour(chance.map(Chance::get)));
        for (count, fill) in fills.dedup_with_count() {
            shapes.push(Shape::Area(
                (xs[start], ys[row]),
                (xs[start + count], ys[row + 1]),
                fill,
            ));
            start += count;
        }
    }
    let favours = |row: usize, column: usize| {
        Some(cells.get(row)?.get(column).copied()??.reaches(Chance::EVEN))
    };
    for (row, column) in iproduct!(0..cells.len(), 0..x.centres.len()) {
        let corner = (xs[column + 1], ys[row + 1]);
        let edges = [
            (favours(row, column + 1), (corner.0, ys[row])),
            (favours(row + 1, column), (xs[column], corner.1)),
        ];
        for (neighbour, from) in edges {
            if favours(row, column)
                .zip(neighbour)
                .is_some_and(|(here, there)| here != there)
            {
                shapes.push(Shape::Path(vec![from, corner], Mark::Line(INK)));
            }
        }
    }
    let scale =
        [0.0, 0.25, 0.5, 0.75, 1.0].map(|at| (words.target(at), Mark::Fill(colour(Some(at)))));
    let impossible = cells.iter().flatten().any(Option::is_none);
    let legend = (scale
        .into_iter()
        .chain([(t!(words, "chart-even-line"), Mark::Line(INK))]))
    .chain(impossible.then(|| (t!(words, "chart-impossible"), Mark::Fill(colour(None)))));
    Chart::new(
        title,
        subtitle,
        vec![Panel::new(x.axis, y.axis, shapes)],
        words,
    )
    .with_legend(legend)
}
