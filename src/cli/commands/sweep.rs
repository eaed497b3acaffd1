//! `sweep` and `tune`.

use rayon::prelude::*;
use serde_json::{Map, Value};

use super::total_runs;
use crate::analysis::sweep::Sweep;
use crate::analysis::tune::Tuning;
use crate::cli::args::{self, Format};
use crate::cli::console::Progress;
use crate::cli::failure::Done;
use crate::cli::out_dir::OutDir;
use crate::cli::session::Session;
use crate::engine::monte_carlo::Sampling;
use crate::render::answer::sweep::SweepAnswer;
use crate::render::answer::{FileNames, tune};
use crate::render::chart::Size;
use crate::render::format::csv::Csv;
use crate::render::{Doc, Lang};
use crate::rules::Rules;

/// How many parts of the rows are in memory at once.
const WAVE: usize = 64;

pub fn sweep(session: &mut Session, rules: &Rules, args: args::Sweep) -> Done {
    let inputs = session.reader.drafts(&args.input)?;
    let sweep = &Sweep::new(&inputs, args.vary, rules)?;
    total_runs(args.runs.unwrap_or(0), sweep.points())?;
    let answer = SweepAnswer {
        sweep,
        sampling: args.runs.map(|runs| Sampling::new(runs, args.draws.seed)),
    };
    let dir = session.out_dir(args.output.out.as_deref(), "sweep")?;

    let mut doc = Doc::new(Lang::En);
    if session.style.is_prose() {
        answer.describe(&mut doc);
    }
    session.name_house_rules(&mut doc, rules);
    session.console.print(session.style.write(&doc))?;
    if !session.style.is_prose() || dir.is_some() {
        stream(session, rules, &answer, dir.as_ref())?;
    }
    if let Some(dir) = &dir {
        let mut names = FileNames::default();
        for (input, chart) in answer.charts(args.output.charts) {
            let stem = input.map_or("sweep".into(), |at| {
                names.claim(&inputs[at].name()) + ".sweep"
            });
            dir.put_chart(&stem, &chart, Size::FULL)?;
        }
    }
    session.finish(dir, false)
}

/// Every point, to the CSV file and to standard output, as each is wanted.
fn stream(
    session: &mut Session,
    rules: &Rules,
    answer: &SweepAnswer<'_>,
    dir: Option<&OutDir>,
) -> Done {
    let (format, points) = (session.style.format, answer.sweep.points());
    let mut file = dir.map(|dir| dir.stage("sweep.csv")).transpose()?;
    let wanted = (
        file.is_some() || format == Format::Csv,
        format == Format::Json,
    );
    if format == Format::Json {
        let keys: Value = answer
            .sweep
            .axes
            .iter()
            .map(|axis| axis.key.to_string())
            .collect();
        let sampling = answer
            .sampling
            .iter()
            .flat_map(|plan| [("runs", plan.runs), ("seed", plan.seed)]);
        let fields = sampling
            .map(|(key, number)| (key.into(), number.into()))
            .chain([("keys".into(), keys)]);
        session.open_json(Map::from_iter(fields), "points", rules)?;
    }
    let progress = Progress::new(points as u64, "points");
    let size = (points / WAVE / 4).clamp(1, 1024);
    let rows = |start: usize| {
        let part = start..points.min(start + size);
        let rows = answer.rows(part.clone(), wanted.0, wanted.1);
        progress.advance(part.len() as u64);
        rows
    };
    let mut parts = vec![[Csv::with_header(answer.headings()).into_bytes(), Vec::new()]];
    for wave in (0..points).step_by(WAVE * size) {
        parts.par_extend(
            (wave..points.min(wave + WAVE * size))
                .into_par_iter()
                .step_by(size)
                .map(rows),
        );
        for [csv, json] in parts.drain(..) {
            file.iter_mut().try_for_each(|file| file.write(&csv))?;
            session
                .console
                .print(if format == Format::Csv { csv } else { json })?;
        }
        if session.console.is_closed() && file.is_none() {
            break;
        }
    }
    file.into_iter().for_each(|file| file.finish());
    if format == Format::Json {
        session.close_json()
    } else {
        Ok(())
    }
}

pub fn tune(session: &mut Session, rules: &Rules, args: args::Tune) -> Done {
    let tuning = Tuning::of(session.reader.drafts(&args.input)?, args.vary, rules)?;
    let dir = session.out_dir(args.out.as_deref(), "tune")?;
    session.answer(tune::answer(&tuning), rules, dir.zip(Some("tune.csv")))
}
