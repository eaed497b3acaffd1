//! The answer of `effects` for a battle.

use itertools::chain;
use serde::Serialize;
use serde_json::{Value, json};

use super::BattleAnswer;
use crate::analysis::effects::{Effect, Effects, Role, Setting};
use crate::analysis::rule::Rule;
use crate::render::chart::Chart;
use crate::render::chart::bars::{Swing, tornado};
use crate::render::format::csv::Csv;
use crate::render::{Cell, Doc, Lang, Table, capitalised};
use crate::rules::{Condition, Side};
use crate::scenario::Scenario;

pub const HEADINGS: [&str; 15] = [
    "name",
    "rule",
    "side",
    "role",
    "with",
    "without",
    "change",
    "harmed",
    "worth",
    "size_50_with",
    "size_50_without",
    "size_90_with",
    "size_90_without",
    "even_odds_with",
    "even_odds_without",
];

pub struct EffectsAnswer<'a> {
    pub scenario: &'a Scenario,
    pub effects: Effects,
    pub lang: Lang,
}

fn setting(setting: Setting, lang: Lang) -> String {
    capitalised(match setting {
        Setting::Weather(weather) => lang.weather(weather),
        Setting::Terrain(terrain) => lang.terrain(terrain),
    })
}

/// The key of a setting, and its value.
fn key(setting: Setting) -> (&'static str, String) {
    match setting {
        Setting::Weather(weather) => ("weather", weather.to_string()),
        Setting::Terrain(terrain) => ("terrain", terrain.to_string()),
    }
}

impl EffectsAnswer<'_> {
    /// Fortification, or else whichever rule in play moves the odds most.
    fn headline(&self) -> String {
        let in_play = self
            .effects
            .effects
            .iter()
            .filter(|effect| effect.role == Role::InPlay);
        let forts = &self.effects.effects[0];
        let largest = in_play.filter(|effect| effect.harmed.is_some() && effect.rule != Rule::Luck);
        let largest = largest.max_by(|a, b| a.change().abs().total_cmp(&b.change().abs()));
        let effect = largest
            .filter(|_| forts.role != Role::InPlay)
            .unwrap_or(forts);
        let (rule, capture) = (
            Lang::En.rule(effect.rule),
            effect.capture.map(|&c| Lang::En.chance(c)),
        );
        let (with, without) = (capture.with, capture.without);
        let would = if effect.role == Role::WhatIf {
            "would take"
        } else {
            "takes"
        };
        let Some(side) = effect.harmed else {
            return format!(
                "{rule} changes nothing here: the attacker has {with} with it and without."
            );
        };
        let cost = match effect.worth.map(|points| Lang::En.whole(points)) {
            Some(points) => {
                format!("the {side} needs {points} more plain infantry to get that back")
            }
            None => format!("no number of troops gets the {side} that back"),
        };
        format!("{rule} {would} the attacker from {without} to {with}, and {cost}.")
    }

    /// Each rule with and without; or, unless `what_ifs`, only those in play.
    pub fn table(&self, what_ifs: bool) -> Table {
        let lang = self.lang;
        let mut table = Table::new(lang.pick(
            [
                "Rule",
                "Without",
                "With",
                "Change",
                "Worth",
                "At even odds",
                "",
            ],
            [
                "Sääntö",
                "Pois",
                "Päällä",
                "Muutos",
                "Arvo",
                "Tasaväkisenä",
                "",
            ],
        ));
        for effect in self
            .effects
            .effects
            .iter()
            .filter(|each| what_ifs || each.role == Role::InPlay)
        {
            let even = effect
                .at_even_odds
                .filter(|_| what_ifs && effect.rule != Rule::Luck);
            let even =
                even.map(|even| Cell::figure(lang.points(even.with.points_above(even.without))));
            let worth = effect.worth.map_or(Cell::figure("–"), Cell::from);
            let change = Cell::figure(lang.points(effect.change()));
            let (with, without) = (effect.capture.with, effect.capture.without);
            table.row(cells![
                lang.rule(effect.rule),
                without,
                with,
                change,
                worth,
                even,
                remark(effect, lang)
            ]);
        }
        table
    }

    pub fn key_to_table(&self) -> String {
        tr!(
            self.lang,
            "Change is in percentage points of capture. Worth is the base points that the harmed side must add to get its odds back; one is a plain infantry unit.",
            "Muutos on valtauksen prosenttiyksikköinä. Arvo on perusarvon lisäys, jolla kärsinyt osapuoli saa mahdollisuutensa takaisin; yksi piste on yksi JV."
        )
    }

    fn sizes(&self) -> Table {
        let mut table = Table::new([
            "Army needed",
            "50 % without",
            "50 % with",
            "90 % without",
            "90 % with",
        ]);
        let growth = |size: Option<f64>| match size {
            Some(size) if size < 10.0 => {
                Cell::figure(self.lang.points(100.0 * (size - 1.0)) + " %")
            }
            Some(size) => Cell::figure(format!("× {}", self.lang.decimal(size, 1))),
            None => Cell::figure("never"),
        };
        for Effect { rule, sizes, .. } in self
            .effects
            .effects
            .iter()
            .filter(|each| each.role != Role::Idle)
        {
            let sizes = [
                sizes.without[0],
                sizes.with[0],
                sizes.without[1],
                sizes.with[1],
            ];
            table.row(chain!([self.lang.rule(*rule).into()], sizes.map(growth)));
        }
        table
    }
}

fn remark(effect: &Effect, lang: Lang) -> String {
    let harms = match effect.harmed {
        Some(Side::Attacker) => lang.pick("harms the attacker", "haittaa hyökkääjää"),
        Some(Side::Defender) => lang.pick("harms the defender", "haittaa puolustajaa"),
        None => "",
    };
    match effect.role {
        Role::InPlay => harms.into(),
        Role::WhatIf => "what if".into(),
        Role::Idle if effect.rule == Rule::Condition(Condition::Fortified) => {
            "cancelled by the flank".into()
        }
        Role::Idle => "no arm has it".into(),
    }
}

impl BattleAnswer for EffectsAnswer<'_> {
    fn summary(&self) -> Vec<(&'static str, Cell<'static>)> {
        let change = |rule: Rule| {
            let effect = self
                .effects
                .effects
                .iter()
                .find(|each| each.rule == rule && each.role == Role::InPlay);
            (
                self.lang.rule(rule),
                effect
                    .map(|each| Cell::figure(self.lang.points(each.change())))
                    .into(),
            )
        };
        chain!(
            [("Capture", self.effects.capture.into())],
            Rule::all().map(change)
        )
        .collect()
    }

    fn describe(&self, doc: &mut Doc) {
        let (lang, battle) = (self.lang, &self.scenario.battle);
        doc.paragraph(lang.scene(battle));
        if !self.effects.contested {
            return doc.lead(format!(
                "No battle: {}. No rule has any effect.",
                lang.unfought(battle)
            ));
        }
        doc.lead(self.headline());
        doc.table(self.table(true));
        let averaged = if battle.has_range() {
            " The other figures are averages over all the armies in the ranges."
        } else {
            ""
        };
        doc.paragraph(format!(
            "{} At even odds is the change when the attacker is sized for 50 % without the rule.{averaged}",
            self.key_to_table()
        ));
        doc.section("How much larger the attacking army must be", |doc| {
            doc.table(self.sizes())
        });
        doc.section("In other weather and terrain", |doc| {
            let mut table = Table::new(["Setting", "Capture", "Change"]);
            for &(each, capture) in &self.effects.settings {
                let change = Cell::figure(lang.points(capture.points_above(self.effects.capture)));
                table.row(cells![setting(each, lang), capture, change]);
            }
            doc.table(table);
        });
    }

    fn rows(&self, csv: &mut Csv) {
        let (name, now) = (self.scenario.name(), self.effects.capture);
        for effect @ Effect {
            rule,
            capture,
            sizes,
            at_even_odds: even,
            ..
        } in &self.effects.effects
        {
            let harmed = effect.harmed.map(|side| side.to_string());
            csv.row(cells![
                name,
                rule.key(),
                rule.sides(),
                effect.role.to_string(),
                capture.with,
                capture.without,
                effect.change(),
                harmed,
                effect.worth,
                sizes.with[0],
                sizes.without[0],
                sizes.with[1],
                sizes.without[1],
                even.map(|even| even.with),
                even.map(|even| even.without),
            ]);
        }
        for &(each, capture) in &self.effects.settings {
            let ((key, value), role) = (key(each), Role::WhatIf.to_string());
            let known = cells![
                name,
                format!("{key}={value}"),
                "both",
                role,
                capture,
                now,
                capture.points_above(now)
            ];
            csv.row(chain!(known, std::iter::repeat(Cell::Empty)).take(HEADINGS.len()));
        }
    }

    fn json(&self) -> impl Serialize {
        let effect = |effect: &Effect| {
            json!({
                "rule": effect.rule.key(),
                "side": effect.rule.sides(),
                "with": effect.capture.with,
                "without": effect.capture.without,
                "worth": effect.worth,
                "role": effect.role.to_string(),
                "change": effect.change(),
                "harmed": effect.harmed,
                "size_for_50": effect.sizes.map(|sizes| sizes[0]),
                "size_for_90": effect.sizes.map(|sizes| sizes[1]),
                "even_odds": effect.at_even_odds,
            })
        };
        let setting = |&(each, capture): &(Setting, _)| json!({ key(each).0: key(each).1, "capture": capture });
        json!({
            "name": self.scenario.name(),
            "capture": self.effects.capture,
            "effects": self.effects.effects.iter().map(effect).collect::<Value>(),
            "settings": self.effects.settings.iter().map(setting).collect::<Value>(),
        })
    }

    fn charts(&self) -> Vec<Chart> {
        let (lang, now) = (self.lang, self.effects.capture);
        let rules = self
            .effects
            .effects
            .iter()
            .filter(|effect| effect.role != Role::Idle)
            .map(|effect| Swing {
                name: lang.rule(effect.rule).into(),
                points: effect.change(),
                real: effect.role == Role::InPlay,
            });
        let settings = self.effects.settings.iter().map(|&(each, capture)| Swing {
            name: setting(each, lang),
            points: capture.points_above(now),
            real: false,
        });
        let title = format!("{}: what each rule is worth", self.scenario.name());
        let subtitle = format!(
            "{} Capture {}.",
            lang.scene(&self.scenario.battle),
            lang.chance(now)
        );
        vec![
            tornado(
                title,
                subtitle,
                rules
                    .chain(settings.filter(|swing| swing.points != 0.0))
                    .collect(),
                lang,
            )
            .saved_as("effects"),
        ]
    }
}
