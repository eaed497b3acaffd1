//! The CSV and JSON of the survey.

use itertools::izip;
use serde::Serialize;

use crate::analysis::survey::{Cliff, RatioCurve, RuleSurvey, Ruling, SIZES, Survey, Ties};
use crate::engine::Chance;
use crate::render::format::csv::Number;
use crate::render::{Lang, Words};
use crate::rules::{Condition, Group};

#[derive(Default, Serialize)]
pub(super) struct Row {
    rule: String,
    side: String,
    defenders: u32,
    ratio: Number,
    with: Number,
    without: Number,
}

pub(super) fn rows(survey: &Survey, words: Words<'_>) -> Vec<Row> {
    let mut rows = Vec::new();
    for RuleSurvey { rule, curves } in &survey.rules {
        for (defenders, curves) in izip!(SIZES, curves) {
            let points = izip!(&curves.with.points, &curves.without.points);
            rows.extend(points.map(|(&(ratio, with), &(_, without))| Row {
                rule: words.rule_key(*rule),
                side: words.rule_sides(*rule),
                defenders,
                ratio: Number(ratio),
                with: with.into(),
                without: without.into(),
            }));
        }
    }
    rows
}

#[derive(Serialize)]
pub(super) struct Json<'a> {
    rules: Vec<RuleJson<'a>>,
    fortification: Option<f64>,
    highest_cliff: f64,
    cliffs: Vec<CliffJson>,
    luckless_sizes: &'a [u32],
    ties: &'a [Ties],
    never_better: Vec<NeverBetter>,
    inert: Vec<String>,
    rulings: Vec<RulingJson>,
}

impl<'a> Json<'a> {
    pub(super) fn of(survey: &'a Survey, words: Words<'_>) -> Self {
        let (warnings, english) = (&survey.warnings, Words::new(Lang::En, words.rules));
        let never_better = |&(arm, than)| NeverBetter {
            arm: words.arm_key(arm),
            than: words.arm_key(than),
        };
        Self {
            rules: survey
                .rules
                .iter()
                .map(|each| RuleJson::of(each, words))
                .collect(),
            fortification: survey.fortification_worth(),
            highest_cliff: survey.cliff_height() / 100.0,
            cliffs: warnings
                .cliffs
                .iter()
                .map(|each| CliffJson::of(each, words))
                .collect(),
            luckless_sizes: &warnings.luckless,
            ties: &warnings.ties,
            never_better: warnings.never_better.iter().map(never_better).collect(),
            inert: warnings
                .inert
                .iter()
                .map(|&each| super::inert(each, english))
                .collect(),
            rulings: survey.rulings.iter().map(RulingJson::of).collect(),
        }
    }
}

#[derive(Serialize)]
struct RuleJson<'a> {
    rule: String,
    side: String,
    sizes: Vec<SizeJson<'a>>,
}

#[derive(Serialize)]
struct SizeJson<'a> {
    defenders: u32,
    with: &'a RatioCurve,
    without: &'a RatioCurve,
}

impl<'a> RuleJson<'a> {
    fn of(survey: &'a RuleSurvey, words: Words<'_>) -> Self {
        let sizes = izip!(SIZES, &survey.curves).map(|(defenders, curves)| SizeJson {
            defenders,
            with: &curves.with,
            without: &curves.without,
        });
        Self {
            rule: words.rule_key(survey.rule),
            side: words.rule_sides(survey.rule),
            sizes: sizes.collect(),
        }
    }
}

#[derive(Serialize)]
struct CliffJson {
    attacker: String,
    flank: String,
    defender: String,
    fortified: bool,
    /// The whole battle, as the flags of `odds`.
    flags: String,
    add: String,
    to: Group,
    before: Chance,
    by_points: Chance,
    after: Chance,
    height: f64,
}

impl CliffJson {
    fn of(cliff: &Cliff, words: Words<'_>) -> Self {
        let army = |group| words.army_notation(&cliff.battle.armies[group]);
        Self {
            attacker: army(Group::Attacker),
            flank: army(Group::Flank),
            defender: army(Group::Defender),
            fortified: cliff.battle.conditions[Condition::FORTIFIED].is_possible(),
            flags: super::cliffs::flags(cliff, words),
            add: words.arm_key(cliff.arm),
            to: cliff.group,
            before: cliff.before,
            by_points: cliff.by_points,
            after: cliff.after,
            height: cliff.height() / 100.0,
        }
    }
}

#[derive(Serialize)]
struct NeverBetter {
    arm: String,
    than: String,
}

#[derive(Serialize)]
struct RulingJson {
    key: String,
    value: &'static str,
    largest: Vec<ShiftJson>,
}

#[derive(Serialize)]
struct ShiftJson {
    defenders: u32,
    from: Chance,
    to: Chance,
}

impl RulingJson {
    fn of(ruling: &Ruling) -> Self {
        let shifts = izip!(SIZES, &ruling.shifts).map(|(defenders, shift)| ShiftJson {
            defenders,
            from: shift.from,
            to: shift.to,
        });
        Self {
            key: ruling.key.to_string(),
            value: ruling.value,
            largest: shifts.collect(),
        }
    }
}
