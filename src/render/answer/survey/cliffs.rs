//! The cliffs in words, as a chart, and as flags of `odds`.

use itertools::{Itertools, chain};

use crate::analysis::survey::{Cliff, CliffKind, LARGEST_ARMY, SMALLEST_ARMY};
use crate::render::chart::curves::{Curve, Plot, curves};
use crate::render::chart::{Axis, Chart, Mark, SERIES, Ticks};
use crate::render::doc::Block;
use crate::render::{Doc, Words, capitalised};
use crate::rules::{Condition, Group, Span, all};

/// How many counts a chart shows on either side of the steps.
const MARGIN: u32 = 6;

/// Each cliff's battle, their chart, and the commands that ask about them.
pub fn describe(doc: &mut Doc, cliffs: &[Cliff], words: Words<'_>) {
    doc.paragraph(explanation(words));
    if cliffs.is_empty() {
        return doc.paragraph(t!(words, "survey-no-cliffs"));
    }
    doc.list(cliffs.iter().map(|each| sentence(each, words)));
    doc.chart(chart(cliffs, words));
    let command = |cliff| format!("kta odds {}", flags(cliff, words));
    doc.paragraph(t!(words, "cliffs-commands"));
    doc.blocks
        .push(Block::Fixed(cliffs.iter().map(command).join("\n")));
}

/// What a cliff's height is, and where cliffs are looked for.
pub fn explanation(words: Words<'_>) -> String {
    let sizes = words.span(Span {
        low: SMALLEST_ARMY,
        high: LARGEST_ARMY,
    });
    t!(words, "cliffs-key", sizes = sizes)
}

pub fn flanker_name(conditions: &[Condition], words: Words<'_>) -> String {
    let mut names = conditions.iter().map(|&each| words.condition(each));
    t!(
        words,
        "cliff-name-flanker",
        conditions = names.join(" + ").to_lowercase()
    )
}

/// A few words that tell it from the other cliffs of its rules: "Armour", "Flanker: fortification".
pub fn name(cliff: &Cliff, words: Words<'_>) -> String {
    match (&cliff.kind, cliff.group) {
        (CliffKind::Flanking(conditions), _) => flanker_name(conditions, words),
        (_, Group::Defender) => capitalised(&t!(
            words,
            "cliff-name-defender",
            arm = words.arm(cliff.arm)
        )),
        _ => capitalised(&words.arm(cliff.arm)),
    }
}

/// The battle, what the unit does to it, and the cliff's height.
pub fn sentence(cliff: &Cliff, words: Words<'_>) -> String {
    t!(
        words,
        &format!("cliff-{}", cliff.group),
        battle = words.battle(&cliff.battle),
        before = words.chance(cliff.before),
        arm = words.unit(cliff.arm),
        after = words.chance(cliff.after),
        height = words.decimal(cliff.height(), 1)
    )
}

/// The battle before the unit joins, as the flags of `odds`.
pub(super) fn flags(cliff: &Cliff, words: Words<'_>) -> String {
    let battle = &cliff.battle;
    let armies = all::<Group>()
        .filter(|&group| !battle.armies[group].is_empty())
        .map(|group| {
            let army = words.army_notation(&battle.armies[group]);
            format!("--{group} \"{army}\"")
        });
    let terrain = (!words.is_usual_terrain(battle.terrain))
        .then(|| format!("--terrain {}", words.terrain_key(battle.terrain)));
    let is_city = words.rules.terms.is_city(battle.terrain);
    let not_homeland = is_city.then(|| "--homeland=no".to_owned());
    let conditions = words
        .conditions()
        .filter(|&each| battle.conditions[each].is_possible())
        .map(|each| {
            let flag = if each.is_standard() { "--" } else { "--with " };
            flag.to_owned() + &words.condition_key(each)
        });
    let weather = battle.weather.known();
    let weather = weather.map(|weather| format!("--weather {weather}"));
    chain!(armies, terrain, not_homeland, conditions, weather).join(" ")
}

/// Capture against the count of the unit, with the step marked: a plot for each cliff.
pub fn chart(cliffs: &[Cliff], words: Words<'_>) -> Option<Chart> {
    let counts = Span::of(cliffs.iter().map(|cliff| cliff.count))?;
    let first = counts.low.saturating_sub(MARGIN);
    let last = LARGEST_ARMY.min(counts.high + MARGIN);
    let plot = |cliff: &Cliff| {
        let point = |count: u32| (count.into(), Some(cliff.by_count[count as usize]));
        let curve = |id, mark, from, to| Curve {
            name: t!(words, id),
            mark,
            points: (from..=to).map(point).collect(),
        };
        let (line, step) = (Mark::Line(SERIES[0]), Mark::Line(SERIES[1]));
        Plot {
            title: name(cliff, words),
            curves: vec![
                curve("outcome-capture", line, first, last),
                curve("cliffs-chart-step", step, cliff.count, cliff.count + 1),
            ],
            bounds: None,
        }
    };
    let subtitle = match cliffs {
        [only] => sentence(only, words),
        _ => t!(words, "cliffs-chart-key"),
    };
    let range = (first.into(), last.into());
    let x = Axis::new(t!(words, "cliffs-chart-count"), range, Ticks::Whole);
    let plots = cliffs.iter().map(plot).collect();
    let chart = curves(t!(words, "survey-cliffs"), subtitle, &x, plots, words);
    Some(chart.saved_as("survey-cliffs"))
}
