//! The values of a key that is varied: in prose, CSV, JSON and charts.

use itertools::Itertools;
use serde::Serialize;
use serde_json::Value;

use super::labels::{axis_label, key_label, value_label};
use crate::analysis::sweep::Step;
use crate::render::chart::{self, Ticks};
use crate::render::format::csv::{Number, Text};
use crate::render::{Cell, Lang, Words, capitalised};
use crate::scenario::{Axis, Key};

/// A CSV field that is a number where it can be.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Field<'a> {
    Number(Number),
    Text(Text<'a>),
}

impl Default for Field<'_> {
    fn default() -> Self {
        Self::Text(Text::default())
    }
}

/// The value, if it means the same with no sign after it.
fn bare_number(axis: &Axis, step: usize) -> Option<f64> {
    axis.number(step).filter(|_| !axis.is_chance(step))
}

pub fn value_field(axis: &Axis, step: usize) -> Field<'_> {
    match bare_number(axis, step) {
        Some(number) => Field::Number(Number(number)),
        None => Field::Text(Text(axis.value(step))),
    }
}

pub fn value_json(axis: &Axis, step: usize) -> Value {
    match value_field(axis, step) {
        Field::Number(number) => serde_json::to_value(number).unwrap_or_default(),
        Field::Text(Text(text)) => text
            .parse::<bool>()
            .map_or_else(|_| text.into(), Value::from),
    }
}

/// In English a key stands as it is typed. Other languages name the keys of a battle in their own
/// words, and spell those of the rules as a rules file in that language does.
pub fn key_text(axis: &Axis, words: Words<'_>) -> String {
    match axis.key {
        _ if words.lang == Lang::En => axis.name.clone(),
        Key::Battle(_) => key_label(axis, words),
        Key::Rule(_) => words.key(&axis.name),
    }
}

/// In English a value stands as it is typed, and in other languages in their own words.
pub fn value_text(axis: &Axis, step: usize, words: Words<'_>) -> String {
    match bare_number(axis, step) {
        _ if words.lang == Lang::En => axis.value(step).into(),
        Some(number) => words.brief(number),
        None => value_label(axis, step, words),
    }
}

pub fn value_cell(axis: &Axis, step: usize, words: Words<'_>) -> Cell<'static> {
    bare_number(axis, step).map_or_else(|| value_text(axis, step, words).into(), Cell::Number)
}

/// Where on a chart some of a key's values lie.
pub struct ChartAxis {
    pub axis: chart::Axis,
    /// For each of the values, in the order that they were given.
    positions: Vec<f64>,
}

impl ChartAxis {
    pub fn new(axis: &Axis, steps: &[Step], words: Words<'_>) -> Self {
        let numbers = steps.iter().map(|step| axis.number(step.value));
        let Some(positions) = numbers.collect::<Option<Vec<_>>>() else {
            let names = steps
                .iter()
                .map(|step| value_label(axis, step.value, words));
            return Self {
                axis: chart::Axis::named(capitalised(&key_label(axis, words)), names.collect()),
                positions: (0..steps.len()).map(|at| at as f64).collect(),
            };
        };
        let all_whole = positions.iter().all(|position| position.fract() == 0.0);
        let ticks = if all_whole {
            Ticks::Whole
        } else {
            Ticks::Numbers
        };
        let range = positions
            .iter()
            .copied()
            .minmax()
            .into_option()
            .unwrap_or_default();
        Self {
            axis: chart::Axis::new(axis_label(axis, words), range, ticks),
            positions,
        }
    }

    /// Pairs an item for each value with its position, in ascending order of that.
    pub fn place<T>(&self, items: impl IntoIterator<Item = T>) -> Vec<(f64, T)> {
        let placed = self.positions.iter().copied().zip(items);
        placed.sorted_by(|(a, _), (b, _)| a.total_cmp(b)).collect()
    }

    /// The same without the positions.
    pub fn order<T>(&self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        self.place(items)
            .into_iter()
            .map(|(_, item)| item)
            .collect()
    }

    pub fn ascending_positions(&self) -> Vec<f64> {
        self.order(self.positions.iter().copied())
    }
}
