//! The CSV and JSON of `sweep`.

use serde::{Serialize, Serializer};

use super::axis::{Field, value_field, value_json};
use super::{SweepAnswer, capture_estimate};
use crate::analysis::sweep::Point;
use crate::engine::{Outcomes, Tally};
use crate::render::answer::columns::{ExactColumns, SimulatedColumns};
use crate::render::format::csv::{Text, headings};

#[derive(Default, Serialize)]
struct Row<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Text<'a>>,
    /// A column for each key that is varied.
    values: Vec<Field<'a>>,
    exact: ExactColumns,
    #[serde(skip_serializing_if = "Option::is_none")]
    simulated: Option<SimulatedColumns>,
    note: String,
}

/// What stands before the points.
#[derive(Serialize)]
struct Head<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    runs: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    keys: &'a [String],
}

#[derive(Serialize)]
struct PointJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(flatten)]
    values: Values<'a>,
    exact: Option<Outcomes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    simulated: Option<Outcomes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    impossible: Option<String>,
}

/// A point's value of each key.
struct Values<'a> {
    answer: &'a SweepAnswer<'a>,
    point: usize,
}

impl Serialize for Values<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let SweepAnswer { layout, keys, .. } = self.answer;
        let value = |at| value_json(&layout.axes[at], layout.value(self.point, at));
        out.collect_map(keys.iter().enumerate().map(|(at, key)| (key, value(at))))
    }
}

impl SweepAnswer<'_> {
    /// Says which point it is, and has no figures.
    fn blank_row(&self, point: usize) -> Row<'_> {
        let axes = self.layout.axes.iter().enumerate();
        Row {
            name: self.name(point).map(Text::of),
            values: axes
                .map(|(at, axis)| value_field(axis, self.layout.value(point, at)))
                .collect(),
            simulated: self.sampling.map(|_| SimulatedColumns::default()),
            ..Row::default()
        }
    }

    pub fn headings(&self) -> Vec<String> {
        headings(&self.blank_row(0), &self.keys)
    }

    pub fn row(&self, point: &Point) -> impl Serialize {
        let mut row = self.blank_row(point.number);
        match &point.exact {
            Ok(outcomes) => row.exact = ExactColumns::of(outcomes),
            Err(error) => row.note = format!("impossible: {error}"),
        }
        if let Some(tally) = &point.simulated {
            row.simulated = Some(SimulatedColumns::of(
                &tally.outcomes(),
                capture_estimate(tally),
            ));
        }
        row
    }

    pub fn json_head(&self) -> impl Serialize {
        Head {
            runs: self.sampling.map(|plan| plan.runs),
            seed: self.sampling.map(|plan| plan.seed),
            keys: &self.keys,
        }
    }

    pub fn json(&self, point: Point) -> impl Serialize + Send {
        PointJson {
            name: self.name(point.number),
            values: Values {
                answer: self,
                point: point.number,
            },
            exact: point.exact.as_ref().ok().copied(),
            simulated: point.simulated.as_ref().map(Tally::outcomes),
            impossible: point.exact.err().map(|error| error.to_string()),
        }
    }
}
