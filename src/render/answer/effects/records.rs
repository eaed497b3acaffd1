//! The CSV and JSON of `effects` for a battle.

use serde::Serialize;

use super::EffectsAnswer;
use crate::analysis::effects::{Effect, Role, Setting};
use crate::analysis::rule::Toggled;
use crate::engine::Chance;
use crate::render::Words;
use crate::render::format::csv::{self, Csv, Number, Text};
use crate::render::format::json::Entries;
use crate::rules::Side;

#[derive(Default, Serialize)]
struct Row<'a> {
    name: Text<'a>,
    rule: String,
    side: String,
    role: Option<Role>,
    with: Number,
    without: Number,
    change: Number,
    harmed: Option<Side>,
    worth: Option<u64>,
    size_50_with: Option<Number>,
    size_50_without: Option<Number>,
    size_90_with: Option<Number>,
    size_90_without: Option<Number>,
    even_odds_with: Option<Number>,
    even_odds_without: Option<Number>,
}

pub fn headings() -> Vec<String> {
    csv::headings(&Row::default(), &[])
}

/// The key of a setting, and its value.
fn assignment(setting: Setting, words: Words<'_>) -> (String, String) {
    match setting {
        Setting::Weather(weather) => ("weather".into(), weather.to_string()),
        Setting::Terrain(terrain) => ("terrain".into(), words.terrain_key(terrain)),
    }
}

pub(super) fn rows(answer: &EffectsAnswer<'_>, csv: &mut Csv) {
    let (name, now) = (answer.scenario.name(), answer.effects.capture);
    for effect in &answer.effects.effects {
        let [size_50_with, size_90_with] = effect
            .sizes
            .with
            .map(|size| size.map(|size| Number(size.times)));
        let [size_50_without, size_90_without] = effect
            .sizes
            .without
            .map(|size| size.map(|size| Number(size.times)));
        csv.row(&Row {
            name: Text::of(name),
            rule: answer.words.rule_key(effect.rule),
            side: answer.words.rule_sides(effect.rule),
            role: Some(effect.role),
            with: effect.capture.with.into(),
            without: effect.capture.without.into(),
            change: Number(effect.change()),
            harmed: effect.harmed,
            worth: effect.worth,
            size_50_with,
            size_50_without,
            size_90_with,
            size_90_without,
            even_odds_with: effect.at_even_odds.map(|even| even.with.into()),
            even_odds_without: effect.at_even_odds.map(|even| even.without.into()),
        });
    }
    for &(setting, capture) in &answer.effects.settings {
        let (key, value) = assignment(setting, answer.words);
        csv.row(&Row {
            name: Text::of(name),
            rule: format!("{key}={value}"),
            side: "both".into(),
            role: Some(Role::WhatIf),
            with: capture.into(),
            without: now.into(),
            change: Number(capture.points_above(now)),
            ..Row::default()
        });
    }
}

#[derive(Serialize)]
pub(super) struct Json<'a> {
    name: &'a str,
    capture: Chance,
    effects: Vec<EffectJson>,
    settings: Vec<SettingJson>,
    overturned: Chance,
}

impl<'a> Json<'a> {
    pub(super) fn of(answer: &'a EffectsAnswer<'_>) -> Self {
        let (effects, words) = (&answer.effects, answer.words);
        let setting = |&(setting, capture)| SettingJson {
            setting: Entries(vec![assignment(setting, words)]),
            capture,
        };
        Self {
            name: answer.scenario.name(),
            capture: effects.capture,
            effects: effects
                .effects
                .iter()
                .map(|effect| EffectJson::of(effect, words))
                .collect(),
            settings: effects.settings.iter().map(setting).collect(),
            overturned: effects.overturned,
        }
    }
}

#[derive(Serialize)]
struct EffectJson {
    rule: String,
    side: String,
    with: Chance,
    without: Chance,
    worth: Option<u64>,
    role: Role,
    change: f64,
    harmed: Option<Side>,
    size_for_50: Toggled<Option<f64>>,
    size_for_90: Toggled<Option<f64>>,
    attackers_for_50: Toggled<Option<u32>>,
    attackers_for_90: Toggled<Option<u32>>,
    even_odds: Option<Toggled<Chance>>,
}

impl EffectJson {
    fn of(effect: &Effect, words: Words<'_>) -> Self {
        Self {
            rule: words.rule_key(effect.rule),
            side: words.rule_sides(effect.rule),
            with: effect.capture.with,
            without: effect.capture.without,
            worth: effect.worth,
            role: effect.role,
            change: effect.change(),
            harmed: effect.harmed,
            size_for_50: effect.sizes.map(|sizes| Some(sizes[0]?.times)),
            size_for_90: effect.sizes.map(|sizes| Some(sizes[1]?.times)),
            attackers_for_50: effect.sizes.map(|sizes| sizes[0]?.units),
            attackers_for_90: effect.sizes.map(|sizes| sizes[1]?.units),
            even_odds: effect.at_even_odds,
        }
    }
}

#[derive(Serialize)]
struct SettingJson {
    #[serde(flatten)]
    setting: Entries<String>,
    capture: Chance,
}
