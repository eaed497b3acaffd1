//! The chance of capture against two things that vary, with the 50 % line.

use itertools::{Itertools, chain, iproduct};
use plotters::style::{Color, RGBAColor, RGBColor};

use super::{ATTACKER, Axis, Chart, DEFENDER, INK, Mark, NEUTRAL, Panel, Shape};
use crate::engine::Chance;
use crate::render::Words;

/// From the defender's colour through white to the attacker's, in steps of 5 points.
pub(super) fn colour(chance: Option<f64>) -> RGBAColor {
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
    let grid = Cells {
        xs: x.edges(),
        ys: y.edges(),
        chances: cells,
    };
    let shapes = chain!(grid.fills(), grid.even_line()).collect();

    let shade = |chance| (words.target(chance), Mark::Fill(colour(Some(chance))));
    let has_impossible = cells.iter().flatten().any(Option::is_none);
    let legend = chain!(
        [0.0, 0.25, 0.5, 0.75, 1.0].map(shade),
        [(t!(words, "chart-even-line"), Mark::Line(INK))],
        has_impossible.then(|| (t!(words, "chart-impossible"), Mark::Fill(colour(None))))
    );
    let panel = Panel::new(x.axis, y.axis, shapes);
    Chart::new(title, subtitle, vec![panel], words).with_legend(legend)
}

struct Cells<'a> {
    /// The edges of the columns.
    xs: Vec<f64>,
    /// The edges of the rows.
    ys: Vec<f64>,
    chances: &'a [Vec<Option<Chance>>],
}

impl Cells<'_> {
    /// Neighbours of one colour share a rectangle, which keeps the file small.
    fn fills(&self) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for (row, chances) in self.chances.iter().enumerate() {
            let fills = chances.iter().map(|chance| colour(chance.map(Chance::get)));
            let mut column = 0;
            for (count, fill) in fills.dedup_with_count() {
                let from = (self.xs[column], self.ys[row]);
                column += count;
                shapes.push(Shape::Area(from, (self.xs[column], self.ys[row + 1]), fill));
            }
        }
        shapes
    }

    /// Nothing outside the map, or where the battle is impossible.
    fn favours_attacker(&self, row: usize, column: usize) -> Option<bool> {
        let chance = *self.chances.get(row)?.get(column)?;
        Some(chance?.reaches(Chance::EVEN))
    }

    /// Every edge between two cells that favour different sides.
    fn even_line(&self) -> Vec<Shape> {
        let mut edges = Vec::new();
        for (row, column) in iproduct!(0..self.ys.len() - 1, 0..self.xs.len() - 1) {
            let Some(here) = self.favours_attacker(row, column) else {
                continue;
            };
            let (left, right) = (self.xs[column], self.xs[column + 1]);
            let (bottom, top) = (self.ys[row], self.ys[row + 1]);
            if self.favours_attacker(row, column + 1) == Some(!here) {
                edges.push(vec![(right, bottom), (right, top)]);
            }
            if self.favours_attacker(row + 1, column) == Some(!here) {
                edges.push(vec![(left, top), (right, top)]);
            }
        }
        let line = |edge| Shape::Path(edge, Mark::Line(INK));
        edges.into_iter().map(line).collect()
    }
}
