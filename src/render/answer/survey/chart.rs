//! One rule's curves against the force ratio, for each size of army.

use std::ops::RangeInclusive;

use itertools::{Itertools, izip};

use crate::analysis::rule::Rule;
use crate::analysis::survey::{RatioCurve, RuleSurvey, SIZES};
use crate::render::Words;
use crate::render::chart::curves::{Curve, Plot, curves};
use crate::render::chart::{Axis, Chart, Mark, SERIES, Ticks};

pub(super) fn of(survey: &RuleSurvey, words: Words<'_>) -> Chart {
    let shown = ratios_that_matter(survey);
    let curve = |name, mark, curve: &RatioCurve| {
        let points = curve
            .points
            .iter()
            .filter(|(ratio, _)| shown.contains(ratio));
        Curve {
            name,
            mark,
            points: points
                .map(|&(ratio, chance)| (ratio, Some(chance)))
                .collect(),
        }
    };
    let plots = izip!(SIZES, &survey.curves).map(|(size, each)| Plot {
        title: t!(words, "survey-chart-defenders", size = words.whole(size)),
        curves: vec![
            curve(
                t!(words, "effects-without"),
                Mark::Dashes(SERIES[0]),
                &each.without,
            ),
            curve(t!(words, "effects-with"), Mark::Line(SERIES[1]), &each.with),
        ],
        bounds: None,
    });
    let x = Axis::new(
        t!(words, "survey-chart-ratio"),
        (*shown.start(), *shown.end()),
        Ticks::Numbers,
    );
    let subtitle = t!(words, "survey-chart-key");
    curves(
        words.rule(survey.rule),
        subtitle,
        &x,
        plots.collect(),
        words,
    )
    .saved_as(file_name(survey.rule, words))
}

/// The ratios at which any curve moves, and a little on either side.
fn ratios_that_matter(survey: &RuleSurvey) -> RangeInclusive<f64> {
    let curves = survey
        .curves
        .iter()
        .flat_map(|each| [&each.with, &each.without]);
    let moving = curves
        .flat_map(|curve| curve.points.iter().tuple_windows())
        .filter(|((_, before), (_, after))| before != after)
        .flat_map(|(&(from, _), &(to, _))| [from, to]);
    let (low, high) = moving.minmax().into_option().unwrap_or((0.0, 2.0));
    (low - 0.1).max(0.0)..=high + 0.1
}

/// A rule that each side has is told apart by its side.
fn file_name(rule: Rule, words: Words<'_>) -> String {
    let key = words.rule_key(rule);
    let namesakes = words
        .switchable_rules()
        .filter(|&each| words.rule_key(each) == key);
    if namesakes.count() > 1 {
        format!("survey-{key}-{}", words.rule_sides(rule))
    } else {
        format!("survey-{key}")
    }
}
