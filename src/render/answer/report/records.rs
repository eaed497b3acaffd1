//! `balance.csv` and `balance.json`.

use itertools::izip;
use serde::Serialize;

use super::Report;
use crate::analysis::balance::FORMAT;
use crate::engine::{Chance, Outcome};
use crate::render::answer::columns::{ExactColumns, IntervalColumns};
use crate::render::answer::odds::Figures;
use crate::render::format::csv::{Number, Text};
use crate::scenario::{Bounds, RuleChange, RuleValues};

#[derive(Default, Serialize)]
pub(super) struct Row<'a> {
    name: Text<'a>,
    exact: ExactColumns,
    simulated_capture: Option<Number>,
    interval: IntervalColumns,
    expect_min: Option<Number>,
    expect_max: Option<Number>,
    baseline: Option<Number>,
    change: Option<Number>,
    passed: bool,
}

#[derive(Serialize)]
pub(super) struct Json<'a> {
    format: u64,
    passed: bool,
    runs: u64,
    seed: u64,
    rules: RuleValues,
    comparison: Option<ComparisonJson<'a>>,
    battles: Vec<BattleJson<'a>>,
}

#[derive(Serialize)]
struct ComparisonJson<'a> {
    tolerance: Option<f64>,
    rules: &'a [RuleChange],
    moved: Vec<&'a str>,
    added: Vec<&'a str>,
    removed: &'a [String],
}

#[derive(Serialize)]
struct BattleJson<'a> {
    #[serde(flatten)]
    figures: Figures<'a>,
    expect: Option<Bounds>,
    baseline: Option<Chance>,
    passed: bool,
}

impl Report<'_> {
    pub(super) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        izip!(self.battles, &self.balance.checks).map(|(battle, check)| {
            let estimate = battle
                .simulation
                .as_ref()
                .map(|each| each.estimate(Outcome::Capture));
            let bounds = battle.scenario.labels.expect;
            Row {
                name: Text::of(battle.scenario.name()),
                exact: ExactColumns::of(&battle.chances.outcomes),
                simulated_capture: estimate.map(|estimate| estimate.share.into()),
                interval: estimate.map(IntervalColumns::of).unwrap_or_default(),
                expect_min: bounds.map(|bounds| Number(bounds.min)),
                expect_max: bounds.map(|bounds| Number(bounds.max)),
                baseline: check.was.map(Number::from),
                change: check.change().map(Number),
                passed: check.passed(),
            }
        })
    }

    pub(super) fn json(&self) -> Json<'_> {
        let names = |positions: &[usize]| positions.iter().map(|&at| self.name(at)).collect();
        let comparison = self.balance.comparison.as_ref().map(|each| ComparisonJson {
            tolerance: self.balance.tolerance,
            rules: &each.rules,
            moved: names(&each.moved),
            added: names(&each.added),
            removed: &each.removed,
        });
        let battles = izip!(self.battles, &self.balance.checks).map(|(battle, check)| BattleJson {
            figures: Figures::of(battle),
            expect: battle.scenario.labels.expect,
            baseline: check.was,
            passed: check.passed(),
        });
        Json {
            format: FORMAT,
            passed: self.balance.passed(),
            runs: self.runs,
            seed: self.seed,
            rules: self.words.rules.values(),
            comparison,
            battles: battles.collect(),
        }
    }
}
