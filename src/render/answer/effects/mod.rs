//! The answer of `effects` for a battle.

mod records;

use itertools::chain;
use serde::Serialize;

pub use records::headings;

use super::BattleAnswer;
use crate::analysis::effects::{Effect, Effects, Role, Setting};
use crate::analysis::rule::Rule;
use crate::engine::Outcome;
use crate::render::chart::Chart;
use crate::render::chart::bars::{Swing, tornado};
use crate::render::format::csv::Csv;
use crate::render::{Cell, Doc, Table, Words, capitalised, sentences};
use crate::rules::Side;
use crate::scenario::Scenario;

pub struct EffectsAnswer<'a> {
    pub scenario: Scenario,
    pub effects: Effects,
    pub words: Words<'a>,
}

impl EffectsAnswer<'_> {
    fn in_play(&self) -> impl Iterator<Item = &Effect> {
        self.effects
            .effects
            .iter()
            .filter(|effect| effect.role == Role::InPlay)
    }

    /// The rules that are in play or could be.
    fn not_idle(&self) -> impl Iterator<Item = &Effect> {
        self.effects
            .effects
            .iter()
            .filter(|effect| effect.role != Role::Idle)
    }

    /// Fortification, or else whichever rule in play moves the odds most.
    fn main_effect(&self) -> &Effect {
        let fortification = &self.effects.effects[0];
        if fortification.role == Role::InPlay {
            return fortification;
        }
        self.in_play()
            .filter(|effect| effect.harmed.is_some() && effect.rule != Rule::Luck)
            .max_by(|a, b| a.change().abs().total_cmp(&b.change().abs()))
            .unwrap_or(fortification)
    }

    fn headline(&self) -> String {
        let (words, effect) = (self.words, self.main_effect());
        let rule = words.rule(effect.rule);
        let with = words.chance(effect.capture.with);
        let without = words.chance(effect.capture.without);
        let Some(side) = effect.harmed else {
            return t!(words, "effects-nothing", rule = &rule, with = &with);
        };
        let side = words.side(side).to_lowercase();
        let cost = match effect.worth {
            Some(points) => t!(
                words,
                "effects-cost",
                side = &side,
                points = words.whole(points)
            ),
            None => t!(words, "effects-priceless", side = &side),
        };
        if effect.role == Role::WhatIf {
            t!(
                words,
                "effects-what-if-headline",
                rule = &rule,
                without = &without,
                with = &with,
                cost = &cost
            )
        } else {
            t!(
                words,
                "effects-headline",
                rule = &rule,
                without = &without,
                with = &with,
                cost = &cost
            )
        }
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
        let effects = self.effects.effects.iter();
        for effect in effects.filter(|each| what_ifs || each.role == Role::InPlay) {
            let even = effect
                .at_even_odds
                .filter(|_| what_ifs && effect.rule != Rule::Luck);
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
            (Role::Idle, _) if words.is_fortification(effect.rule) => t!(words, "effects-flanked"),
            (Role::Idle, _) => t!(words, "effects-no-arm"),
        }
    }

    pub fn key_to_table(&self) -> String {
        t!(self.words, "effects-key")
    }

    fn sizes(&self) -> Table {
        let words = self.words;
        let headings = ["50 %", "90 %"].into_iter().flat_map(|chance| {
            [
                t!(words, "effects-size-without", chance = chance),
                t!(words, "effects-size-with", chance = chance),
            ]
        });
        let mut table = Table::new(chain!([t!(words, "effects-army-needed")], headings));
        let growth = |size: Option<f64>| {
            Cell::figure(match size {
                Some(size) if size < 10.0 => words.points(100.0 * (size - 1.0)) + " %",
                Some(size) => format!("× {}", words.decimal(size, 1)),
                None => t!(words, "figure-never"),
            })
        };
        for Effect { rule, sizes, .. } in self.not_idle() {
            let sizes = sizes.without.into_iter().zip(sizes.with);
            let sizes = sizes.flat_map(|(without, with)| [growth(without), growth(with)]);
            table.row(chain!(cells![words.rule(*rule)], sizes));
        }
        table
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
        let averaged = battle.has_range().then(|| t!(words, "effects-key-ranges"));
        doc.paragraph(sentences(chain!([self.key_to_table(), even], averaged)));
        doc.section(t!(words, "effects-sizes"), |doc| doc.table(self.sizes()));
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
        let rules = words.switchable_rules().map(|rule| words.rule(rule));
        chain!([words.outcome(Outcome::Capture)], rules).collect()
    }

    fn summary(&self) -> Vec<Cell<'static>> {
        let changes = self.words.switchable_rules().map(|rule| {
            let effect = self.in_play().find(|each| each.rule == rule);
            effect
                .map(|each| Cell::figure(self.words.points(each.change())))
                .into()
        });
        chain!(cells![self.effects.capture], changes).collect()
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
        let title = t!(words, "effects-chart", name = words.title(&self.scenario));
        let subtitle = t!(
            words,
            "effects-chart-scene",
            scene = words.scene(&self.scenario.battle),
            chance = words.chance(now)
        );
        vec![tornado(title, subtitle, swings.collect(), words).saved_as("effects")]
    }
}
