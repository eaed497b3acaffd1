//! The answer of `effects` for the rule set as a whole.

pub(super) mod chart;
pub mod cliffs;
mod records;

use std::ops::RangeInclusive;

use itertools::{Itertools, chain, izip};

use super::Answer;
use crate::analysis::survey::{Inert, RuleSurvey, Ruling, SIZES, Shift, Survey, Warnings};
use crate::engine::Outcome;
use crate::render::format::csv::Csv;
use crate::render::{Cell, Doc, Table, Words};
use crate::rules::Span;

pub fn answer(survey: &Survey, words: Words<'_>) -> Answer {
    let mut doc = Doc::new(words.lang);
    describe(&mut doc, survey, words);
    let csv = Csv::of(records::rows(survey, words), words.lang);
    Answer::new(doc, csv, records::Json::of(survey, words))
}

fn describe(doc: &mut Doc, survey: &Survey, words: Words<'_>) {
    doc.section(t!(words, "heading-survey"), |doc| {
        doc.lead(headline(survey, words));
        rule_by_rule(doc, survey, words);
        doc.section(t!(words, "survey-cliffs"), |doc| {
            cliffs::describe(doc, &survey.warnings.cliffs, words)
        });
        small_print(doc, survey, words);
    });
}

pub(super) fn rule_by_rule(doc: &mut Doc, survey: &Survey, words: Words<'_>) {
    doc.paragraph(t!(
        words,
        "survey-key",
        arm = words.arm(survey.arm),
        superior = words.arm(survey.superior_arm)
    ));
    for each in &survey.rules {
        doc.section(words.rule(each.rule), |doc| {
            doc.table(ratios(each, words));
            if each.is_flat() {
                doc.paragraph(t!(words, "survey-flat"));
            } else {
                doc.chart(chart::of(each, words));
            }
        });
    }
}

/// Rounding, rules that do nothing, and other readings of the text.
pub(super) fn small_print(doc: &mut Doc, survey: &Survey, words: Words<'_>) {
    let warnings = &survey.warnings;
    doc.section(t!(words, "survey-rounding"), |doc| {
        rounding(doc, warnings, words)
    });
    doc.section(t!(words, "survey-idle"), |doc| {
        doc.list(no_difference(warnings, words))
    });
    doc.section(t!(words, "survey-rulings"), |doc| {
        rulings(doc, &survey.rulings, words)
    });
}

/// With the decimals that give back the number of attackers.
fn ratio(ratio: Option<f64>, defenders: u32, words: Words<'_>) -> String {
    let places = defenders.ilog10().max(2) as usize;
    ratio.map_or_else(
        || t!(words, "figure-never"),
        |ratio| words.decimal(ratio, places),
    )
}

pub(super) fn headline(survey: &Survey, words: Words<'_>) -> String {
    let fortified = survey.fortification();
    let [even_with, _, certain_with] = fortified
        .with
        .needed
        .map(|each| ratio(each, SIZES[1], words));
    let [even_without, _, certain_without] = fortified
        .without
        .needed
        .map(|each| ratio(each, SIZES[1], words));
    t!(
        words,
        "survey-headline",
        even_without = &even_without,
        even_with = &even_with,
        certain_without = &certain_without,
        certain_with = &certain_with,
        size = words.whole(SIZES[1]),
        arm = words.unit(survey.arm)
    )
}

fn ratios(survey: &RuleSurvey, words: Words<'_>) -> Table {
    let mut table = Table::new([
        t!(words, "survey-defenders"),
        t!(words, "survey-for-even"),
        t!(words, "survey-for-likely"),
        t!(words, "survey-for-certain"),
    ]);
    for (size, curves) in izip!(SIZES, &survey.curves) {
        let ratio = |needed| ratio(needed, size, words);
        let change = |(from, to)| Cell::figure(format!("{} → {}", ratio(from), ratio(to)));
        let needed = izip!(curves.without.needed, curves.with.needed).map(change);
        table.row(chain!(cells![words.whole(size)], needed));
    }
    table
}

fn rulings(doc: &mut Doc, rulings: &[Ruling], words: Words<'_>) {
    doc.paragraph(t!(words, "survey-rulings-key"));
    let mut table = Table::new(chain!(
        [t!(words, "survey-if-instead")],
        SIZES.map(|size| words.whole(size)),
        [String::new()]
    ));
    for Ruling { key, value, shifts } in rulings {
        let largest = shifts
            .iter()
            .max_by(|a, b| a.points().abs().total_cmp(&b.points().abs()));
        let example = largest
            .filter(|shift| shift.points() != 0.0)
            .map(|shift| example(shift, words));
        let points = shifts
            .iter()
            .map(|shift| Cell::figure(words.points(shift.points())));
        table.row(chain!(
            cells![format!("{} = {}", words.key(key), words.key_value(value))],
            points,
            cells![example]
        ));
    }
    doc.table(table);
}

fn example(Shift { battle, from, to }: &Shift, words: Words<'_>) -> String {
    format!(
        "{}: {} → {}",
        words.battle(battle),
        words.chance(*from),
        words.chance(*to)
    )
}

/// Runs of consecutive numbers, such as 1–3 and 7.
pub(super) fn runs(numbers: impl IntoIterator<Item = usize>) -> Vec<RangeInclusive<usize>> {
    let mut runs: Vec<RangeInclusive<usize>> = Vec::new();
    for number in numbers {
        match runs.last_mut() {
            Some(run) if run.end() + 1 == number => *run = *run.start()..=number,
            _ => runs.push(number..=number),
        }
    }
    runs
}

fn rounding(doc: &mut Doc, warnings: &Warnings, words: Words<'_>) {
    let luckless = runs(warnings.luckless.iter().map(|&size| size as usize));
    let sizes = words.list(luckless.into_iter().take(8).map(|run| {
        words.span(Span {
            low: *run.start(),
            high: *run.end(),
        })
    }));
    doc.paragraph(if words.rules.faces().iter().all_equal() {
        t!(words, "survey-no-luck")
    } else if sizes.is_empty() {
        t!(words, "survey-luck-everywhere")
    } else {
        t!(words, "survey-luckless", sizes = &sizes)
    });
    let mut table = Table::new([
        t!(words, "survey-equal-armies"),
        t!(words, "survey-possible-tcvs"),
        words.outcome(Outcome::Tie),
    ]);
    for ties in &warnings.ties {
        table.row(cells![words.whole(ties.size), ties.tcvs as u64, ties.tie]);
    }
    doc.table(table);
}

fn inert(inert: Inert, words: Words<'_>) -> String {
    match inert {
        Inert::Rule(rule) => words.rule(rule),
        Inert::Weather => t!(words, "heading-weather"),
        Inert::Terrain => t!(words, "survey-terrain"),
    }
}

fn no_difference(warnings: &Warnings, words: Words<'_>) -> Vec<String> {
    let arms = warnings
        .never_better
        .chunk_by(|a, b| a.0 == b.0)
        .map(|pairs| {
            let or = format!(" {} ", t!(words, "word-or"));
            let rivals = pairs.iter().map(|&(_, rival)| words.unit(rival)).join(&or);
            t!(
                words,
                "survey-never-better",
                rivals = &rivals,
                arm = words.unit(pairs[0].0)
            )
        });
    let rules = warnings
        .inert
        .iter()
        .map(|&each| t!(words, "survey-inert", rule = inert(each, words)));
    let none = warnings
        .inert
        .is_empty()
        .then(|| t!(words, "survey-none-inert"));
    chain!(arms, rules, none).collect()
}
