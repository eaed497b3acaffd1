//! The answer of `need`.

use itertools::{Itertools, chain};
use serde::Serialize;

use super::BattleAnswer;
use crate::analysis::need::{Need, Reinforcement};
use crate::engine::Chance;
use crate::render::format::csv::{self, Csv, Number, Text};
use crate::render::format::json::Entries;
use crate::render::{Cell, Doc, Table, Words, capitalised};
use crate::rules::{Army, Side, Tenths};
use crate::scenario::{Bounds, Scenario};

pub struct NeedAnswer<'a> {
    pub scenario: Scenario,
    pub need: Need,
    pub words: Words<'a>,
}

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

impl NeedAnswer<'_> {
    fn units(&self, option: &Reinforcement) -> String {
        self.words.army(&Army::of(option.add))
    }

    fn reaches(&self, option: &Reinforcement) -> bool {
        option.chance.reaches(self.need.goal.chance)
    }

    /// With enough decimals to see whether it reaches the target.
    fn chance(&self, chance: Chance) -> String {
        let wanted = Bounds {
            min: self.need.goal.chance.get(),
            max: 1.0,
        };
        self.words.chance_against(chance, wanted)
    }

    fn chance_cell(&self, chance: Chance) -> Cell<'static> {
        Cell::figure(self.chance(chance))
    }

    fn headline(&self) -> String {
        let (words, goal, best) = (self.words, &self.need.goal, &self.need.best);
        let (target, chance) = (words.target(goal.chance.get()), self.chance(best.chance));
        let (units, cost) = (self.units(best), words.tenths(best.cost));
        let aim = match (self.need.reached, goal.side) {
            (true, Side::Attacker) => "need-to-take",
            (true, Side::Defender) => "need-to-hold",
            (false, Side::Attacker) => "need-cannot-take",
            (false, Side::Defender) => "need-cannot-hold",
        };
        let advice = match (self.need.reached, best.add.total()) {
            (true, 0) => "need-nothing",
            (true, _) => "need-add",
            (false, 0) => "need-nothing-helps",
            (false, _) => "need-best",
        };
        let aim = t!(words, aim, target = target);
        t!(
            words,
            advice,
            aim = aim,
            units = units,
            cost = cost,
            chance = chance
        )
    }

    /// All but the scene.
    pub fn advise(&self, doc: &mut Doc) {
        doc.lead(self.headline());
        doc.paragraph(self.words.by_weather(self.need.by_weather.iter().copied()));
        if self.need.best.add.total() > 0 {
            doc.table(self.single_arms());
        }
        doc.table(self.one_more());
    }

    fn single_arms(&self) -> Table {
        let words = self.words;
        let useless = match self.need.goal.reserve {
            Some(_) => t!(words, "need-reserve-useless"),
            None => t!(words, "need-useless"),
        };
        let mut table = Table::new([
            t!(words, "need-one-arm"),
            t!(words, "heading-cost"),
            t!(words, "heading-chance"),
            String::new(),
        ]);
        for (arm, option) in &self.need.single_arms {
            if option.add.total() == 0 {
                table.row(cells![
                    capitalised(&words.arm(*arm)),
                    Cell::Empty,
                    Cell::Empty,
                    useless.clone()
                ]);
            } else {
                let short = (!self.reaches(option)).then(|| t!(words, "need-falls-short"));
                table.row(cells![
                    self.units(option),
                    Cell::Number(option.cost.get()),
                    self.chance_cell(option.chance),
                    short
                ]);
            }
        }
        table
    }

    fn one_more(&self) -> Table {
        let (words, need) = (self.words, &self.need);
        let change = |chance: Chance| Cell::figure(words.points(chance.points_above(need.now)));
        let mut table = Table::new([
            t!(words, "need-one-more"),
            t!(words, "heading-chance"),
            t!(words, "heading-change"),
        ]);
        table.row(cells![
            t!(words, "need-as-it-is"),
            self.chance_cell(need.now)
        ]);
        for &(arm, chance) in &need.one_more {
            table.row(cells![
                capitalised(&words.arm(arm)),
                self.chance_cell(chance),
                change(chance)
            ]);
        }
        if let Some((arm, chance)) = need.flanker {
            let arm = words.unit(arm);
            let label = match need.goal.side {
                Side::Attacker => t!(words, "need-flanker", arm = &arm),
                Side::Defender => t!(words, "need-enemy-flanker", arm = &arm),
            };
            table.row(cells![label, self.chance_cell(chance), change(chance)]);
        }
        table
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
        let counts = self.words.counts(option.add);
        OptionJson {
            add: counts
                .map(|(arm, count)| (self.words.arm_key(arm), count))
                .collect(),
            cost: option.cost,
            chance: option.chance,
        }
    }
}

impl BattleAnswer for NeedAnswer<'_> {
    fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    fn summary_headings(&self) -> Vec<String> {
        let words = self.words;
        vec![
            t!(words, "heading-now"),
            t!(words, "need-heading-add"),
            t!(words, "heading-cost"),
            t!(words, "need-heading-then"),
            String::new(),
        ]
    }

    fn summary(&self) -> Vec<Cell<'static>> {
        let (words, need, best) = (self.words, &self.need, &self.need.best);
        let short = (!need.reached).then(|| t!(words, "need-unreached"));
        cells![
            self.chance_cell(need.now),
            self.units(best),
            Cell::Number(best.cost.get()),
            self.chance_cell(best.chance),
            short
        ]
        .into()
    }

    fn describe(&self, doc: &mut Doc) {
        doc.section(self.words.title(&self.scenario), |doc| {
            doc.paragraph(self.words.scene(&self.scenario.battle));
            self.advise(doc);
        });
    }

    fn rows(&self, csv: &mut Csv) {
        let singles =
            self.need.single_arms.iter().map(|(arm, option)| {
                self.row(format!("{} only", self.words.arm_key(*arm)), option)
            });
        for row in chain!([self.row("best".into(), &self.need.best)], singles) {
            csv.row(&row);
        }
    }

    fn json(&self) -> impl Serialize {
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
        }
    }
}
