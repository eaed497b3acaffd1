//! The answer of `effects` for the rule set as a whole.

use itertools::{Itertools, chain, izip};
use serde_json::{Value, json};

use super::Answer;
use crate::analysis::rule::{Rule, Toggled};
use crate::analysis::survey::{
    Cliff, Curve, Inert, RuleSurvey, Ruling, SIZES, Shift, Survey, Warnings,
};
use crate::render::chart::curves::{self, Plot, curves};
use crate::render::chart::{Axis, Chart, Mark, SERIES, Ticks};
use crate::render::format::csv::Csv;
use crate::render::{Cell, Doc, Lang, Table};
use crate::rules::{Condition, Group};

const EN: Lang = Lang::En;

pub fn answer(survey: &Survey) -> Answer {
    let mut doc = Doc::new(EN);
    doc.section("Survey of the rules", |doc| describe(doc, survey));
    let mut csv = Csv::with_header(["rule", "side", "defenders", "ratio", "with", "without"]);
    for RuleSurvey { rule, curves } in &survey.rules {
        for (size, curves) in SIZES.into_iter().zip(curves) {
            for (with, without) in izip!(&curves.with.points, &curves.without.points) {
                csv.row(cells![
                    rule.key(),
                    rule.sides(),
                    u64::from(size),
                    with.0,
                    with.1,
                    without.1
                ]);
            }
        }
    }
    Answer {
        doc,
        csv: csv.into_bytes(),
        json: json(survey),
    }
}

fn ratio(ratio: Option<f64>) -> String {
    ratio.map_or("never".into(), |ratio| EN.decimal(ratio, 2))
}

pub(super) fn describe(doc: &mut Doc, survey: &Survey) {
    let Survey {
        arm, superior_arm, ..
    } = survey;
    let [with, without] = {
        let medium = &survey.rules[0].curves[1];
        [&medium.with, &medium.without].map(|curve| curve.needed.map(ratio))
    };
    doc.lead(format!(
        "Against {} {arm}, fortification moves the force ratio needed for even odds from {} to {}, and for certain victory from {} to {}.",
        SIZES[1], without[0], with[0], without[2], with[2]
    ));
    doc.paragraph(format!(
        "The tables give the attackers needed for each defender, without the rule → with it. Both sides are {arm} in good weather; a side with superiority has {superior_arm} for a fifth of its units."
    ));
    for each in &survey.rules {
        doc.section(EN.rule(each.rule), |doc| {
            let mut table = Table::new(["Defenders", "For 50 %", "For 90 %", "For certain"]);
            for (size, curves) in SIZES.into_iter().zip(&each.curves) {
                let change = |(from, to)| Cell::figure(format!("{} → {}", ratio(from), ratio(to)));
                let needed = izip!(curves.without.needed, curves.with.needed).map(change);
                table.row(chain!([EN.whole(size).into()], needed));
            }
            doc.table(table);
            doc.chart(chart(each));
        });
    }
    warnings(doc, &survey.warnings);
    doc.section("Rulings", |doc| {
        doc.paragraph("The most that another ruling moves the chance of capture, in points, by the number of defenders.");
        let mut table = Table::new(chain!(["If instead".into()], SIZES.map(|size| EN.whole(size)), [String::new()]));
        for Ruling { key, value, shifts } in &survey.rulings {
            let largest = shifts.iter().max_by(|a, b| a.points().abs().total_cmp(&b.points().abs()));
            let example = largest.filter(|shift| shift.points() != 0.0).map(example);
            let points = shifts.iter().map(|shift| Cell::figure(EN.points(shift.points())));
            table.row(chain!([format!("{key} = {value}").into()], points, [example.into()]));
        }
        doc.table(table);
    });
}

fn example(Shift { battle, from, to }: &Shift) -> String {
    let fortified = if battle.conditions[Condition::Fortified] {
        ", fortified"
    } else {
        ""
    };
    format!(
        "{}{fortified}: {} → {}",
        EN.versus(battle),
        EN.chance(*from),
        EN.chance(*to)
    )
}

fn chart(
    RuleSurvey {
        rule,
        curves: by_size,
    }: &RuleSurvey,
) -> Chart {
    let plot = |(size, each): (u32, &Toggled<Curve>)| {
        let line = |name: &str, mark, curve: &Curve| curves::Curve {
            name: name.into(),
            mark,
            points: curve
                .points
                .iter()
                .map(|&(ratio, chance)| (ratio, Some(chance)))
                .collect(),
        };
        let lines = [
            line("Without", Mark::Dashes(SERIES[0]), &each.without),
            line("With", Mark::Line(SERIES[1]), &each.with),
        ];
        Plot {
            title: format!("{} defenders", EN.whole(size)),
            curves: lines.into(),
            bounds: None,
        }
    };
    // The axis covers the ratios at which anything happens, and a little on either side.
    let points = by_size
        .iter()
        .flat_map(|each| [&each.with.points, &each.without.points]);
    let moving =
        points.flat_map(|points| points.iter().tuple_windows().filter(|(a, b)| a.1 != b.1));
    let (low, high) = moving
        .flat_map(|(a, b)| [a.0, b.0])
        .minmax()
        .into_option()
        .unwrap_or((0.0, 2.0));
    let range = ((low - 0.1).max(0.0), high + 0.1);
    let mut plots = SIZES.into_iter().zip(by_size).map(plot).collect_vec();
    for curve in plots.iter_mut().flat_map(|plot| &mut plot.curves) {
        curve
            .points
            .retain(|point| (range.0..=range.1).contains(&point.0));
    }
    let x = Axis::new("Force ratio", range, Ticks::Numbers);
    let title = EN.rule(*rule).into();
    let both = matches!(rule, Rule::Superiority(_)) || rule.key() == "hopeless";
    let file = format!(
        "survey-{}{}",
        rule.key(),
        if both {
            format!("-{}", rule.sides())
        } else {
            String::new()
        }
    );
    curves(
        title,
        "Capture by the number of attackers for each defender.".into(),
        &x,
        plots,
    )
    .saved_as(file)
}

fn cliff(
    Cliff {
        battle,
        arm,
        group,
        before,
        after,
    }: &Cliff,
) -> String {
    let (armies, before, after) = (EN.versus(battle), EN.chance(*before), EN.chance(*after));
    match group {
        Group::Flank => format!(
            "A lone flanker cancels a fortified line: {armies} win {before}; with one {arm} on the flank, {after}."
        ),
        _ => format!("{armies} win {before}; with one {arm} added, {after}."),
    }
}

fn inert(inert: Inert) -> &'static str {
    match inert {
        Inert::Rule(rule) => EN.rule(rule),
        Inert::Weather => "Weather",
        Inert::Terrain => "Terrain's effect on unit values",
    }
}

/// Runs of consecutive numbers, such as "1–3 and 7".
pub(super) fn runs(numbers: impl IntoIterator<Item = usize>) -> Vec<(usize, usize)> {
    let single = numbers.into_iter().map(|number| (number, number));
    single
        .coalesce(|a, b| {
            if a.1 + 1 == b.0 {
                Ok((a.0, b.1))
            } else {
                Err((a, b))
            }
        })
        .collect()
}

fn warnings(doc: &mut Doc, warnings: &Warnings) {
    doc.section("Cliffs, where one unit swings a battle", |doc| {
        doc.list(warnings.cliffs.iter().map(cliff))
    });
    doc.section("Rounding and ties", |doc| {
        let sizes = runs(warnings.luckless.iter().map(|&size| size as usize));
        doc.paragraph(
            match EN.list(sizes.iter().take(8).map(|&run| EN.span(run))) {
                sizes if sizes.is_empty() => {
                    "Luck can change the TCV of an army of any size.".into()
                }
                sizes => format!("Rounding leaves luck no say in armies of {sizes} units."),
            },
        );
        let mut table = Table::new(["Equal armies of", "Possible TCVs", "Tie"]);
        for ties in &warnings.ties {
            table.row(cells![EN.whole(ties.size), ties.tcvs as u64, ties.tie]);
        }
        doc.table(table);
    });
    doc.section("Arms and rules that make no difference", |doc| {
        let by_arm = warnings
            .never_better
            .chunk_by(|a, b| a.0 == b.0)
            .map(|pairs| {
                let (arm, rivals) = (pairs[0].0, pairs.iter().map(|pair| pair.1).join(" or "));
                format!(
                    "One {arm} is never worth more than one {rivals}, except through superiority."
                )
            });
        let rules = warnings
            .inert
            .iter()
            .map(|&each| format!("{} can never change a result.", inert(each)));
        let none = warnings
            .inert
            .is_empty()
            .then(|| "Every rule can change a result.".into());
        doc.list(chain!(by_arm, rules, none));
    });
}

fn json(survey: &Survey) -> Value {
    let rule = |RuleSurvey { rule, curves }: &RuleSurvey| {
        let sizes = izip!(SIZES, curves)
            .map(|(size, c)| json!({ "defenders": size, "with": c.with, "without": c.without }));
        json!({ "rule": rule.key(), "side": rule.sides(), "sizes": sizes.collect::<Value>() })
    };
    let cliff = |Cliff {
                     battle,
                     arm,
                     group,
                     before,
                     after,
                 }: &Cliff| {
        json!({
            "attacker": battle.armies[Group::Attacker].to_string(),
            "defender": battle.armies[Group::Defender].to_string(),
            "fortified": battle.conditions[Condition::Fortified],
            "add": arm, "to": group, "before": before, "after": after,
        })
    };
    let ruling = |Ruling { key, value, shifts }: &Ruling| {
        let shifts = izip!(SIZES, shifts)
            .map(|(size, s)| json!({ "defenders": size, "from": s.from, "to": s.to }));
        json!({ "key": key.to_string(), "value": value, "largest": shifts.collect::<Value>() })
    };
    let warnings = &survey.warnings;
    json!({
        "rules": survey.rules.iter().map(rule).collect::<Value>(),
        "cliffs": warnings.cliffs.iter().map(cliff).collect::<Value>(),
        "luckless_sizes": warnings.luckless,
        "ties": warnings.ties,
        "never_better": warnings.never_better.iter().map(|(arm, than)| json!({ "arm": arm, "than": than })).collect::<Value>(),
        "inert": warnings.inert.iter().map(|&each| inert(each)).collect::<Value>(),
        "rulings": survey.rulings.iter().map(ruling).collect::<Value>(),
    })
}
