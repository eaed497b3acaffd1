//! What is needed, as CSV and as JSON.

use itertools::{Itertools, chain};
use serde::Serialize;

use super::NeedAnswer;
use crate::analysis::need::Reinforcement;
use crate::engine::Chance;
use crate::render::Words;
use crate::render::format::csv::{self, Csv, Number, Text};
use crate::render::format::json::Entries;
use crate::rules::{Group, Side, Tenths, Units};

#[derive(Default, Serialize)]
struct Row<'a> {
    name: Text<'a>,
    option: String,
    /// A column for each arm.
    add: Vec<u32>,
    cost: Tenths,
    chance: Number,
    reached: bool,
}

pub fn headings(words: Words<'_>) -> Vec<String> {
    let arms = words.arms().map(|arm| words.arm_key(arm)).collect_vec();
    csv::headings(&Row::default(), &arms)
}

#[derive(Serialize)]
struct Json<'a> {
    name: &'a str,
    side: Side,
    target: Chance,
    now: Chance,
    reached: bool,
    options: Vec<OptionJson>,
    best: OptionJson,
    single_arm: Entries<OptionJson>,
    one_more: Entries<Chance>,
    flanker: Option<FlankerJson>,
    joins: Group,
    open_border: Option<OpenBorderJson>,
    spare: Option<SpareJson>,
}

#[derive(Serialize)]
struct OpenBorderJson {
    arm: String,
    #[serde(flatten)]
    option: OptionJson,
    reached: bool,
    single_arm: OptionJson,
}

#[derive(Serialize)]
struct SpareJson {
    units: Entries<u32>,
    /// Those of them that are on the flank.
    flank: Entries<u32>,
    cost: Tenths,
    chance: Chance,
}

#[derive(Serialize)]
struct OptionJson {
    add: Entries<u32>,
    cost: Tenths,
    chance: Chance,
}

#[derive(Serialize)]
struct FlankerJson {
    arm: String,
    chance: Chance,
}

/// Every arm's count, under its key.
pub fn counts(units: Units, words: Words<'_>) -> Entries<u32> {
    let counts = words.counts(units);
    counts
        .map(|(arm, count)| (words.arm_key(arm), count))
        .collect()
}

impl NeedAnswer<'_> {
    pub(super) fn write_rows(&self, csv: &mut Csv) {
        let singles =
            self.need.single_arms.iter().map(|(arm, option)| {
                self.row(format!("{} only", self.words.arm_key(*arm)), option)
            });
        for row in chain!([self.row("best".into(), &self.need.best)], singles) {
            csv.row(&row);
        }
    }

    pub(super) fn record(&self) -> impl Serialize {
        let (words, need) = (self.words, &self.need);
        Json {
            name: self.scenario.name(),
            side: need.goal.side,
            target: need.goal.chance,
            now: need.now,
            reached: need.reached,
            options: need
                .options()
                .iter()
                .map(|option| self.option_json(option))
                .collect(),
            best: self.option_json(&need.best),
            single_arm: need
                .single_arms
                .iter()
                .map(|(arm, option)| (words.arm_key(*arm), self.option_json(option)))
                .collect(),
            one_more: need
                .one_more
                .iter()
                .map(|&(arm, chance)| (words.arm_key(arm), chance))
                .collect(),
            flanker: need.flanker.map(|(arm, chance)| FlankerJson {
                arm: words.arm_key(arm),
                chance,
            }),
            joins: need.goal.group(),
            open_border: need.open_border.map(|found| OpenBorderJson {
                arm: words.arm_key(found.arm),
                option: self.option_json(&found.best),
                reached: self.reaches(&found.best),
                single_arm: self.option_json(&found.single_arm),
            }),
            spare: need.spare.map(|spare| SpareJson {
                units: counts(spare.units(), words),
                flank: counts(spare.flank, words),
                cost: spare.cost,
                chance: spare.chance,
            }),
        }
    }

    fn row(&self, kind: String, option: &Reinforcement) -> Row<'_> {
        Row {
            name: Text::of(self.scenario.name()),
            option: kind,
            add: self
                .words
                .counts(option.add)
                .map(|(_, count)| count)
                .collect(),
            cost: option.cost,
            chance: option.chance.into(),
            reached: self.reaches(option),
        }
    }

    fn option_json(&self, option: &Reinforcement) -> OptionJson {
        OptionJson {
            add: counts(option.add, self.words),
            cost: option.cost,
            chance: option.chance,
        }
    }
}
