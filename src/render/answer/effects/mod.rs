//! The answer of `effects` for a battle.

mod records;
mod sizes;

use itertools::chain;
use serde::Serialize;

pub use records::headings;

use super::BattleAnswer;
use crate::analysis::effects::{Effect, Effects, Role, Setting};
use crate::analysis::rule::Rule;
use crate::engine::Outcome;
use crate::render::chart::bars::{Swing, tornado};
use crate::render::chart::{Chart, short_name};
use crate::render::format::csv::Csv;
use crate::render::{Cell, Doc, Table, Words, capitalised, sentences};
use crate::rules::{Army, Side};
use crate::scenario::Scenario;

pub struct EffectsAnswer<'a> {
    pub scenario: Scenario,
    pub effects: Effects,
    pub words: Words<'a>,
}

impl EffectsAnswer<'_> {
    /// Luck favours neither side, so it is told of apart.
    fn bonuses(&self) -> impl Iterator<Item = &Effect> {
        self.effects
            .effects
            .iter()
            .filter(|effect| effect.rule != Rule::Luck)
    }

    fn in_play(&self) -> impl Iterator<Item = &Effect> {
        self.bonuses().filter(|effect| effect.role == Role::InPlay)
    }

    /// The bonuses that are in play or could be.
    fn not_idle(&self) -> impl Iterator<Item = &Effect> {
        self.bonuses().filter(|effect| effect.role != Role::Idle)
    }

    /// The bonuses that have a column in a table of many battles.
    fn summarised(&self) -> impl Iterator<Item = Rule> {
        self.words
            .switchable_rules()
            .filter(|&rule| rule != Rule::Luck)
    }

    fn headline(&self) -> String {
        let (words, effect) = (
            self.words,
            &self.effects.effects[self.effects.foremost.effect],
        );
        let rule = words.rule(effect.rule);
        let with = words.chance(effect.capture.with);
        let Some(side) = effect.harmed else {
            return t!(words, "effects-nothing", rule = rule, with = with);
        };
        let id = match effect.role {
            Role::WhatIf => "effects-what-if-headline",
            _ => "effects-headline",
        };
        let without = words.chance(effect.capture.without);
        t!(
            words,
            id,
            rule = rule,
            without = without,
            with = with,
            cost = self.cost(side, effect.worth)
        )
    }

    /// What it takes to make up for the foremost rule.
    fn cost(&self, harmed: Side, worth: Option<u64>) -> String {
        let words = self.words;
        let side = words.side(harmed).to_lowercase();
        let infantry = self
            .effects
            .foremost
            .infantry
            .map(|count| words.whole(count));
        let points = worth.map(|count| {
            t!(
                words,
                "effects-points",
                count = count,
                shown = words.whole(count)
            )
        });
        match (infantry, points) {
            (Some(infantry), Some(points)) => t!(
                words,
                "effects-cost",
                side = side,
                infantry = infantry,
                points = points
            ),
            (Some(infantry), None) => t!(
                words,
                "effects-cost-infantry",
                side = side,
                infantry = infantry
            ),
            (None, Some(points)) => t!(words, "effects-cost-points", side = side, points = points),
            (None, None) => t!(words, "effects-priceless", side = side),
        }
    }

    /// How much say luck has.
    pub fn luck(&self) -> String {
        let are_known = self.scenario.battle.armies.values().all(Army::is_known);
        let id = if are_known {
            "effects-luck"
        } else {
            "effects-luck-typical"
        };
        t!(
            self.words,
            id,
            chance = self.words.chance(self.effects.overturned)
        )
    }

    /// Each rule with and without; or, unless `what_ifs`, only those in play.
    pub fn table(&self, what_ifs: bool) -> Table {
        let words = self.words;
        let mut table = Table::new([
            t!(words, "effects-rule"),
            t!(words, "effects-without"),
            t!(words, "effects-with"),
            t!(words, "heading-change"),
            t!(words, "effects-worth"),
            t!(words, "effects-even"),
            String::new(),
        ]);
        for effect in self
            .bonuses()
            .filter(|each| what_ifs || each.role == Role::InPlay)
        {
            let even = effect.at_even_odds.filter(|_| what_ifs);
            table.row(cells![
                words.rule(effect.rule),
                effect.capture.without,
                effect.capture.with,
                Cell::figure(words.points(effect.change())),
                effect.worth.map_or(Cell::figure("–"), Cell::from),
                even.map(|even| Cell::figure(words.points(even.with.points_above(even.without)))),
                self.remark(effect)
            ]);
        }
        table
    }

    fn remark(&self, effect: &Effect) -> String {
        let words = self.words;
        match (effect.role, effect.harmed) {
            (Role::InPlay, Some(Side::Attacker)) => t!(words, "effects-harms-attacker"),
            (Role::InPlay, Some(Side::Defender)) => t!(words, "effects-harms-defender"),
            (Role::InPlay, None) => String::new(),
            (Role::WhatIf, _) => t!(words, "effects-what-if"),
            (Role::Idle, _) if matches!(effect.rule, Rule::Condition(_)) => {
                t!(words, "effects-flanked")
            }
            (Role::Idle, _) => t!(words, "effects-no-arm"),
        }
    }

    pub fn key_to_table(&self) -> String {
        t!(self.words, "effects-key")
    }

    fn setting(&self, setting: Setting) -> String {
        capitalised(&match setting {
            Setting::Weather(weather) => self.words.weather(weather),
            Setting::Terrain(terrain) => self.words.terrain(terrain),
        })
    }

    fn settings(&self) -> Table {
        let words = self.words;
        let mut table = Table::new([
            t!(words, "effects-setting"),
            words.outcome(Outcome::Capture),
            t!(words, "heading-change"),
        ]);
        for &(setting, capture) in &self.effects.settings {
            let change = words.points(capture.points_above(self.effects.capture));
            table.row(cells![self.setting(setting), capture, Cell::figure(change)]);
        }
        table
    }

    fn explain(&self, doc: &mut Doc) {
        let (words, battle) = (self.words, &self.scenario.battle);
        doc.paragraph(words.scene(battle));
        if !self.effects.contested {
            return doc.lead(words.no_battle(battle, t!(words, "effects-uncontested")));
        }
        doc.lead(self.headline());
        doc.table(self.table(true));
        let even = t!(words, "effects-key-even");
        let averaged = (!battle.is_known()).then(|| t!(words, "effects-key-ranges"));
        doc.paragraph(sentences(chain!([self.key_to_table(), even], averaged)));
        doc.paragraph(self.luck());
        doc.section(t!(words, "effects-sizes"), |doc| {
            sizes::describe(doc, self.not_idle(), words)
        });
        doc.section(t!(words, "effects-settings"), |doc| {
            doc.table(self.settings())
        });
    }
}

impl BattleAnswer for EffectsAnswer<'_> {
    fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    fn summary_headings(&self) -> Vec<String> {
        let words = self.words;
        let rules = self.summarised().map(|rule| words.rule(rule));
        chain!(
            [words.outcome(Outcome::Capture)],
            rules,
            [t!(words, "effects-overturned")]
        )
        .collect()
    }

    fn summary(&self) -> Vec<Cell<'static>> {
        let changes = self.summarised().map(|rule| {
            let effect = self.in_play().find(|each| each.rule == rule);
            effect
                .map(|each| Cell::figure(self.words.points(each.change())))
                .into()
        });
        chain!(
            cells![self.effects.capture],
            changes,
            cells![self.effects.overturned]
        )
        .collect()
    }

    fn describe(&self, doc: &mut Doc) {
        doc.section(self.words.title(&self.scenario), |doc| self.explain(doc));
    }

    fn rows(&self, csv: &mut Csv) {
        records::rows(self, csv);
    }

    fn json(&self) -> impl Serialize {
        records::Json::of(self)
    }

    fn charts(&self) -> Vec<Chart> {
        let (words, now) = (self.words, self.effects.capture);
        let rules = self.not_idle().map(|effect| Swing {
            name: words.rule(effect.rule),
            points: effect.change(),
            real: effect.role == Role::InPlay,
        });
        let settings = self
            .effects
            .settings
            .iter()
            .map(|&(setting, capture)| Swing {
                name: self.setting(setting),
                points: capture.points_above(now),
                real: false,
            });
        let swings = rules.chain(settings.filter(|swing| swing.points != 0.0));
        let title = t!(
            words,
            "effects-chart",
            name = short_name(&words.title(&self.scenario))
        );
        let subtitle = t!(
            words,
            "effects-chart-scene",
            scene = words.scene(&self.scenario.battle),
            chance = words.chance(now)
        );
        vec![tornado(title, subtitle, swings.collect(), words).saved_as("effects")]
    }
}
