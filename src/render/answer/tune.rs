//! The answer of `tune`.

use itertools::{Itertools, chain};
use serde_json::{Value, json};

use super::Answer;
use super::survey::runs;
use super::sweep::{chart_axis, value_cell, value_json};
use crate::analysis::tune::{Response, Tuning};
use crate::render::chart::curves::{Curve, Plot, curves};
use crate::render::chart::{Chart, Mark, SERIES};
use crate::render::format::csv::Csv;
use crate::render::{Block, Cell, Doc, Lang, Table, Tone};

const EN: Lang = Lang::En;
/// The most scenarios on one chart.
const PANELS: usize = 12;

pub fn answer(tuning: &Tuning) -> Answer {
    let Tuning {
        axis,
        responses,
        meeting_all,
        conflict,
        ..
    } = tuning;
    let mut csv = Csv::with_header([
        &*axis.key.to_string(),
        "name",
        "capture",
        "expect_min",
        "expect_max",
        "met",
    ]);
    for (step, response) in (0..axis.count()).cartesian_product(responses) {
        let (
            Response {
                name,
                bounds,
                capture,
            },
            met,
        ) = (response, response.miss(step).is_none());
        csv.row(cells![
            value_cell(axis, step),
            name.as_str(),
            capture[step],
            bounds.min,
            bounds.max,
            met.to_string()
        ]);
    }
    let values = |steps: &[usize]| {
        steps
            .iter()
            .map(|&step| value_json(axis, step))
            .collect::<Value>()
    };
    let scenario = |each: &Response| json!({ "name": each.name, "expect": each.bounds, "meeting": values(&each.meeting()) });
    let conflicting = conflict
        .iter()
        .flat_map(|conflict| &conflict.between)
        .map(|&at| &*responses[at].name);
    let json = json!({
        "key": axis.key.to_string(),
        "meeting_all": values(meeting_all),
        "nearest": conflict.as_ref().map(|conflict| value_json(axis, conflict.nearest)),
        "conflicting": conflicting.collect::<Value>(),
        "scenarios": responses.iter().map(scenario).collect::<Value>(),
    });
    let mut doc = Doc::new(EN);
    doc.section(format!("Tuning {}", axis.key), |doc| describe(doc, tuning));
    Answer {
        doc,
        csv: csv.into_bytes(),
        json,
    }
}

fn describe(doc: &mut Doc, tuning: &Tuning) {
    let Tuning {
        axis,
        responses,
        meeting_all,
        conflict,
        ignored,
    } = tuning;
    let key = axis.key;
    let values = |steps: &[usize]| {
        let run = |&(first, last): &(usize, usize)| match axis.number(first) {
            Some(_) if last > first + 1 => format!("{} to {}", axis.value(first), axis.value(last)),
            _ => (first..=last).map(|step| axis.value(step)).join(", "),
        };
        let runs = runs(steps.iter().copied());
        let more = (runs.len() > 8).then(|| "…".into());
        if steps.is_empty() {
            "none".into()
        } else {
            chain!(runs.iter().take(8).map(run), more).join(", ")
        }
    };
    let shown = conflict.as_ref().map_or_else(
        || meeting_all[meeting_all.len() / 2],
        |conflict| conflict.nearest,
    );
    if let Some(conflict) = conflict {
        let lead = format!(
            "No value of {key} meets every scenario. The nearest is {}.",
            axis.value(shown)
        );
        doc.blocks.push(Block::Lead(lead, Tone::Bad));
        let names = EN.list(
            conflict
                .between
                .iter()
                .map(|&at| format!("\"{}\"", responses[at].name)),
        );
        doc.paragraph(match responses[conflict.between[0]].meeting().len() {
            0 => format!("None of these values meets {names}."),
            _ => format!("The conflict is between {names}."),
        });
    } else {
        doc.blocks.push(Block::Lead(
            format!(
                "Every scenario is met with {key} at {}.",
                values(meeting_all)
            ),
            Tone::Good,
        ));
    }
    let mut table = Table::new([
        "Scenario",
        "Expected",
        "Met at",
        &format!("At {}", axis.value(shown)),
        "",
    ]);
    for each in responses {
        let miss = each.miss(shown).map(|points| match points.is_finite() {
            true => Cell::Alert(format!(
                "misses by {} points",
                EN.points(points).trim_start_matches('+')
            )),
            false => Cell::Alert("impossible".into()),
        });
        let expected = Cell::figure(EN.bounds(each.bounds));
        table.row(cells![
            each.name.clone(),
            expected,
            values(&each.meeting()),
            each.capture[shown],
            miss
        ]);
    }
    doc.table(table);
    if *ignored > 0 {
        doc.paragraph(format!("Left out for having no expect: {ignored}."));
    }
    // The scenarios that the key moves come first.
    let ranked = responses
        .iter()
        .sorted_by_key(|each| each.capture.iter().all_equal())
        .collect_vec();
    for (page, some) in ranked.chunks(PANELS).enumerate() {
        doc.chart(chart(tuning, some).saved_as(if page == 0 {
            "tune".into()
        } else {
            format!("tune-{}", page + 1)
        }));
    }
}

fn chart(tuning: &Tuning, responses: &[&Response]) -> Chart {
    let (x, steps) = chart_axis(&tuning.axis, 200);
    let plot = |each: &&Response| {
        let points = steps
            .iter()
            .map(|&(step, x)| (x, each.capture[step]))
            .collect();
        let curve = Curve {
            name: "Exact chance".into(),
            mark: Mark::Line(SERIES[0]),
            points,
        };
        Plot {
            title: each.name.clone(),
            curves: vec![curve],
            bounds: Some(each.bounds),
        }
    };
    let title = format!("Each scenario against its bounds, by {}", tuning.axis.key);
    curves(
        title,
        String::new(),
        &x,
        responses.iter().map(plot).collect(),
    )
}
