//! The values of a key that is varied: in prose, CSV, JSON and charts.

use serde::Serialize;
use serde_json::Value;

use crate::analysis::sweep::evenly;
use crate::render::chart::{self, Ticks};
use crate::render::format::csv::{Number, Text};
use crate::render::{Cell, Lang, Words};
use crate::scenario::{Axis, BattleKey, Key};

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

pub fn value_field(axis: &Axis, step: usize) -> Field<'_> {
    match axis.number(step) {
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
/// words, and leave those of the rules as a rules file has them.
pub fn key_text(axis: &Axis, words: Words<'_>) -> String {
    match axis.key {
        Key::Battle(key) if words.lang != Lang::En => match key {
            BattleKey::Count(group, arm) => {
                t!(words, &format!("key-{group}-count"), arm = words.unit(arm))
            }
            BattleKey::Condition(condition) => words.state(condition),
            _ => words.message_or(&format!("key-{key}"), &key.to_string()),
        },
        key => key.to_string(),
    }
}

/// In English a value stands as it is typed. Other languages translate the ones that are keywords.
pub fn value_text(axis: &Axis, step: usize, words: Words<'_>) -> String {
    let value = axis.value(step);
    if words.lang == Lang::En {
        return value.into();
    }
    if let Some(number) = axis.number(step) {
        return words.brief(number);
    }
    let ids = [format!("choice-{value}"), format!("{}-{value}", axis.key)];
    let translated = ids
        .iter()
        .find_map(|id| words.find_message(id, &Default::default()));
    translated.unwrap_or_else(|| value.into())
}

pub fn value_cell(axis: &Axis, step: usize, words: Words<'_>) -> Cell<'static> {
    axis.number(step)
        .map_or_else(|| value_text(axis, step, words).into(), Cell::Number)
}

/// Where on a chart one of a key's values lies.
pub struct Placed {
    pub step: usize,
    pub position: f64,
}

pub struct ChartAxis {
    pub axis: chart::Axis,
    /// In ascending order of position.
    pub marks: Vec<Placed>,
}

/// An axis with at most `most` of the key's values.
pub fn chart_axis(axis: &Axis, most: usize, words: Words<'_>) -> ChartAxis {
    let (label, steps) = (key_text(axis, words), evenly(axis.count(), most));
    let numbered = |&step: &usize| {
        Some(Placed {
            step,
            position: axis.number(step)?,
        })
    };
    let Some(mut marks) = steps.iter().map(numbered).collect::<Option<Vec<_>>>() else {
        let names = steps.iter().map(|&step| value_text(axis, step, words));
        let marks = steps.iter().enumerate().map(|(at, &step)| Placed {
            step,
            position: at as f64,
        });
        return ChartAxis {
            axis: chart::Axis::named(label, names.collect()),
            marks: marks.collect(),
        };
    };
    marks.sort_by(|a, b| a.position.total_cmp(&b.position));
    let all_whole = marks.iter().all(|mark| mark.position.fract() == 0.0);
    let ticks = if all_whole {
        Ticks::Whole
    } else {
        Ticks::Numbers
    };
    let range = (marks[0].position, marks[marks.len() - 1].position);
    ChartAxis {
        axis: chart::Axis::new(label, range, ticks),
        marks,
    }
}
