//! The chance of capture for named rows against named columns, written in each cell.

use plotters::style::Color;

use super::heat_map::colour;
use super::layout::{MOST_COLUMNS, MOST_ROWS};
use super::{Axis, Chart, Panel, Shape};
use crate::engine::Chance;
use crate::render::Words;

/// The names of the rows or of the columns, and what they are.
pub struct Headings {
    pub label: String,
    pub names: Vec<String>,
}

pub struct Matrix {
    pub rows: Headings,
    pub columns: Headings,
    /// By row, from the top. Nothing where the battle is impossible.
    pub cells: Vec<Vec<Option<Chance>>>,
}

impl Matrix {
    pub fn has_room_for(rows: usize, columns: usize) -> bool {
        (2..=MOST_ROWS).contains(&rows) && columns <= MOST_COLUMNS
    }

    pub fn chart(mut self, title: String, subtitle: String, words: Words<'_>) -> Chart {
        // An axis runs upwards.
        self.rows.names.reverse();
        self.cells.reverse();
        let mut shapes = Vec::new();
        for (row, chances) in self.cells.iter().enumerate() {
            for (column, &chance) in chances.iter().enumerate() {
                let (x, y) = (column as f64, row as f64);
                // Pale enough to read a figure on.
                let fill = colour(chance.map(Chance::get)).mix(0.6);
                let figure = chance.map_or("–".into(), |chance| words.chance(chance));
                shapes.push(Shape::Area(
                    (x - 0.49, y - 0.47),
                    (x + 0.49, y + 0.47),
                    fill,
                ));
                shapes.push(Shape::CentredText((x, y), figure));
            }
        }
        let [x, y] = [self.columns, self.rows].map(|each| Axis::named(each.label, each.names));
        Chart::new(title, subtitle, vec![Panel::new(x, y, shapes)], words)
    }
}
