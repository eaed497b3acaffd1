//! The CSV and JSON of `compare`.

use itertools::izip;
use serde::Serialize;

use crate::analysis::compare::{
    Capture, ComparedBattle, Finding, Measure, RuleComparison, Setting,
};
use crate::engine::Chance;
use crate::render::format::csv::{Number, Text};
use crate::render::{Lang, Words};
use crate::scenario::RuleValue;

#[derive(Serialize)]
pub(super) struct Json<'a> {
    rule_sets: Vec<&'a str>,
    keys: Vec<KeyJson<'a>>,
    battles: Vec<BattleJson<'a>>,
    survey: Vec<FindingJson>,
}

#[derive(Serialize)]
struct KeyJson<'a> {
    key: &'a str,
    values: &'a [Option<RuleValue>],
}

#[derive(Serialize)]
struct BattleJson<'a> {
    name: &'a str,
    capture: Vec<Option<Chance>>,
    change: Vec<Option<f64>>,
}

#[derive(Serialize)]
struct FindingJson {
    measure: String,
    name: String,
    values: Vec<Option<f64>>,
    change: Vec<Option<f64>>,
}

impl<'a> Json<'a> {
    pub(super) fn of(comparison: &'a RuleComparison) -> Self {
        let words = Words::new(Lang::En, comparison.sets.vocabulary());
        let keys = comparison.keys.iter().map(|each| KeyJson {
            key: &each.key,
            values: &each.values,
        });
        let findings = comparison.findings.iter();
        Self {
            rule_sets: comparison.sets.all().iter().map(|set| &*set.name).collect(),
            keys: keys.collect(),
            battles: comparison.battles.iter().map(BattleJson::of).collect(),
            survey: findings.map(|each| FindingJson::of(each, words)).collect(),
        }
    }
}

impl<'a> BattleJson<'a> {
    fn of(battle: &'a ComparedBattle) -> Self {
        let change = |set| Some(battle.change(set)? / 100.0);
        Self {
            name: &battle.name,
            capture: battle.captures.iter().map(Capture::chance).collect(),
            change: (0..battle.captures.len()).map(change).collect(),
        }
    }
}

impl FindingJson {
    fn of(finding: &Finding, words: Words<'_>) -> Self {
        let (measure, name) = match finding.measure {
            Measure::Fortification => ("fortification".into(), String::new()),
            Measure::Force { setting, target } => (
                format!("force_{:.0}", 100.0 * target.get()),
                setting_key(setting, words),
            ),
            Measure::HighestCliff => ("highest_cliff".into(), String::new()),
            Measure::ArmCliff(arm) => ("cliff".into(), words.arm_key(arm)),
            Measure::FlankerCliff(each) => ("flanker_cliff".into(), words.condition_key(each)),
            Measure::Tie(size) => ("tie".into(), size.to_string()),
        };
        let finite = |value: &Option<f64>| value.filter(|value| value.is_finite());
        let sets = 0..finding.values.len();
        Self {
            measure,
            name,
            values: finding.values.iter().map(finite).collect(),
            change: sets.map(|set| finding.change(set)).collect(),
        }
    }
}

fn setting_key(setting: Setting, words: Words<'_>) -> String {
    match setting {
        Setting::Open => "open".into(),
        Setting::Condition(condition) => words.condition_key(condition),
        Setting::Superiority(side) => format!("{side}_superiority"),
    }
}

/// One figure under one set.
#[derive(Default, Serialize)]
pub(super) struct Row {
    measure: String,
    name: Text<'static>,
    rule_set: Text<'static>,
    value: Option<Number>,
    change: Option<Number>,
}

/// The battles, and then the survey's findings.
pub(super) fn rows(comparison: &RuleComparison) -> Vec<Row> {
    let json = Json::of(comparison);
    let battles = json.battles.into_iter().map(|battle| FindingJson {
        measure: "capture".into(),
        name: battle.name.into(),
        values: battle
            .capture
            .iter()
            .map(|each| each.map(Chance::get))
            .collect(),
        change: battle.change,
    });
    let mut rows = Vec::new();
    for figure in battles.chain(json.survey) {
        for (&set, value, change) in izip!(&json.rule_sets, figure.values, figure.change) {
            rows.push(Row {
                measure: figure.measure.clone(),
                name: Text::of(figure.name.clone()),
                rule_set: Text::of(set.to_owned()),
                value: value.map(Number),
                change: change.map(Number),
            });
        }
    }
    rows
}
