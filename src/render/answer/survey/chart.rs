//! One rule's curves against the force ratio, for each size of army.

use std::ops::RangeInclusive;

use itertools::{Itertools, izip};

use crate::analysis::rule::Rule;
use crate::analysis::survey::{RatioCurve, RuleSurvey, SIZES};
use crate::engine::Chance;
use crate::render::chart::curves::{Curve, Plot, curves};
use crate::render::chart::{Axis, Chart, Mark, SERIES, Ticks};
use crate::render::{Words, sentences};

pub(super) fn of(survey: &RuleSurvey, words: Words<'_>) -> Chart {
    let all = survey.curves.iter();
    let shown = ratios_that_matter(all.flat_map(|each| [&each.with, &each.without]));
    let mut subtitle = vec![t!(words, "survey-chart-key")];
    let mut plots = Vec::new();
    for (size, each) in izip!(SIZES, &survey.curves) {
        let size = words.whole(size);
        let mut plot = Plot {
            title: t!(words, "survey-chart-defenders", size = &size),
            ..Plot::default()
        };
        for (id, mark, curve) in [
            ("effects-without", Mark::Dashes(SERIES[0]), &each.without),
            ("effects-with", Mark::Line(SERIES[1]), &each.with),
        ] {
            let name = t!(words, id);
            match curve.constant() {
                Some(chance) => subtitle.push(flat(&name, &size, chance, words)),
                None => plot.curves.push(line(name, mark, curve, &shown)),
            }
        }
        plots.push(plot);
    }
    let x = Axis::new(
        t!(words, "survey-chart-ratio"),
        (*shown.start(), *shown.end()),
        Ticks::Numbers,
    );
    curves(
        words.rule(survey.rule),
        sentences(subtitle),
        &x,
        plots,
        words,
    )
    .saved_as(file_name(survey.rule, words))
}

/// What is said of a curve that is too flat to draw.
pub fn flat(name: &str, size: &str, chance: Chance, words: Words<'_>) -> String {
    t!(
        words,
        "survey-chart-flat",
        curve = name,
        size = size,
        chance = words.chance(chance)
    )
}

pub fn line(name: String, mark: Mark, curve: &RatioCurve, shown: &RangeInclusive<f64>) -> Curve {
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
}

/// The ratios at which any curve moves, and a little on either side.
pub fn ratios_that_matter<'a>(curves: impl Iterator<Item = &'a RatioCurve>) -> RangeInclusive<f64> {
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
