//! The answer of `need`.

mod records;

use serde::Serialize;

pub(super) use records::counts;
pub use records::headings;

use super::BattleAnswer;
use crate::analysis::need::{Need, OpenBorder, Reinforcement};
use crate::engine::Chance;
use crate::render::format::csv::Csv;
use crate::render::phrases::sentences;
use crate::render::{Cell, Doc, Table, Words, capitalised};
use crate::rules::{Army, Group, Side};
use crate::scenario::{Bounds, Scenario};

pub struct NeedAnswer<'a> {
    pub scenario: Scenario,
    pub need: Need,
    pub words: Words<'a>,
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

    fn advise_briefly(&self, doc: &mut Doc) {
        doc.lead(self.headline());
        doc.paragraph(self.words.by_weather(self.need.by_weather.iter().copied()));
        doc.paragraph(sentences([
            self.joining(),
            self.open_border(),
            self.spare(),
        ]));
    }

    /// All but the scene.
    pub fn advise(&self, doc: &mut Doc) {
        self.advise_briefly(doc);
        if self.need.best.add.total() > 0 {
            doc.table(self.single_arms());
        }
        doc.table(self.one_more());
    }

    fn joining(&self) -> String {
        match self.need.goal.group() {
            _ if self.need.best.add.total() == 0 => String::new(),
            Group::Flank => t!(self.words, "added-join-flank"),
            _ => t!(self.words, "added-join-main"),
        }
    }

    fn open_border(&self) -> String {
        let (words, need) = (self.words, &self.need);
        let Some(OpenBorder { arm, best, .. }) = need.open_border else {
            return String::new();
        };
        let id = match best.add.total() {
            _ if !best.is_better_than(&need.best, need.goal.chance) => "need-open-border-no-help",
            0 => "need-open-border-free",
            _ => "need-open-border",
        };
        t!(
            words,
            id,
            arm = words.arm(arm),
            units = self.units(&best),
            cost = words.tenths(best.cost),
            chance = self.chance(best.chance)
        )
    }

    fn spare(&self) -> String {
        let words = self.words;
        let Some(spare) = self.need.spare else {
            return String::new();
        };
        if spare.units().total() > 0 {
            return t!(
                words,
                "need-spare",
                units = words.forces(&Army::of(spare.main), &Army::of(spare.flank)),
                cost = words.tenths(spare.cost),
                chance = self.chance(spare.chance)
            );
        }
        let armies = || self.scenario.battle.armies_of(self.need.goal.side);
        if armies().all(Army::is_empty) {
            String::new()
        } else if armies().all(Army::is_known) {
            t!(words, "need-no-spare")
        } else {
            t!(words, "need-no-sure-spare")
        }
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
        if let Some(option) = self.single_arm_over_open_border() {
            table.row(cells![
                self.units(&option),
                Cell::Number(option.cost.get()),
                self.chance_cell(option.chance),
                t!(words, "need-with-open-border")
            ]);
        }
        table
    }

    /// Only where it reaches the target, and more cheaply than that arm does otherwise.
    fn single_arm_over_open_border(&self) -> Option<Reinforcement> {
        let found = self.need.open_border?;
        let mut single_arms = self.need.single_arms.iter();
        let (_, usual) = single_arms.find(|(arm, _)| *arm == found.arm)?;
        let option = found.single_arm;
        let is_cheaper = option.cost < usual.cost || !self.reaches(usual);
        (option.add.total() > 0 && self.reaches(&option) && is_cheaper).then_some(option)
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

    fn post(&self, words: Words<'_>, doc: &mut Doc) {
        doc.section(words.title(&self.scenario), |doc| {
            doc.paragraph(words.scene(&self.scenario.battle));
            self.advise_briefly(doc);
        });
    }

    fn rows(&self, csv: &mut Csv) {
        self.write_rows(csv);
    }

    fn json(&self) -> impl Serialize {
        self.record()
    }
}
