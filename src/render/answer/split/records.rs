//! A division as CSV and as JSON.

use itertools::Itertools;
use serde::Serialize;

use super::{Line, SplitAnswer};
use crate::analysis::split::Objective;
use crate::engine::Chance;
use crate::render::answer::need::counts;
use crate::render::format::csv::{self, Csv, CsvBytes, Number, Text};
use crate::render::format::json::Entries;
use crate::rules::{Group, Side};

#[derive(Default, Serialize)]
struct Row<'a> {
    name: Text<'a>,
    worth: Number,
    /// A column for each arm.
    add: Vec<u32>,
    chance: Number,
    even_chance: Number,
    given_up: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    side: Side,
    goal: Objective,
    score: f64,
    even_score: f64,
    gain: f64,
    all: Option<Chance>,
    left: Entries<u32>,
    fronts: Vec<FrontJson<'a>>,
}

#[derive(Serialize)]
struct FrontJson<'a> {
    name: &'a str,
    worth: Number,
    add: Entries<u32>,
    joins: Group,
    chance: Chance,
    even_chance: Chance,
    given_up: bool,
}

impl SplitAnswer<'_> {
    pub(super) fn csv(&self) -> CsvBytes {
        let words = self.words;
        let arms = words.arms().map(|arm| words.arm_key(arm)).collect_vec();
        let mut csv = Csv::with_header(&csv::headings(&Row::default(), &arms), words.lang);
        for line in self.lines() {
            let counts = words.counts(line.allotment.add);
            csv.row(&Row {
                name: Text::of(line.name),
                worth: Number(line.front.worth),
                add: counts.map(|(_, count)| count).collect(),
                chance: line.allotment.chance.into(),
                even_chance: line.allotment.even.into(),
                given_up: line.allotment.is_given_up(),
            });
        }
        csv.finish()
    }

    pub(super) fn json(&self) -> impl Serialize {
        let division = self.division;
        Json {
            side: division.pool.side,
            goal: division.pool.objective,
            score: division.score,
            even_score: division.even_score,
            gain: division.gain(),
            all: division.all,
            left: counts(division.left, self.words),
            fronts: self.lines().map(|line| self.front_json(line)).collect(),
        }
    }

    fn front_json<'a>(&self, line: Line<'a>) -> FrontJson<'a> {
        FrontJson {
            name: line.name,
            worth: Number(line.front.worth),
            add: counts(line.allotment.add, self.words),
            joins: line.allotment.group,
            chance: line.allotment.chance,
            even_chance: line.allotment.even,
            given_up: line.allotment.is_given_up(),
        }
    }
}
