//! `sweep` and `tune`.

use std::ops::Range;

use itertools::{Itertools, chain};
use rayon::prelude::*;

use super::total_runs;
use crate::analysis::sweep::Sweep;
use crate::analysis::tune::Tuning;
use crate::cli::args::{self, Format};
use crate::cli::console::Progress;
use crate::cli::failure::Done;
use crate::cli::out_dir::{OutDir, Staged};
use crate::cli::session::Session;
use crate::engine::monte_carlo::Sampling;
use crate::render::answer::sweep::{Point, SweepAnswer};
use crate::render::answer::tune;
use crate::render::chart::Size;
use crate::render::format::csv::{Csv, CsvBytes};
use crate::render::{Doc, Lang};
use crate::rules::Rules;

/// How many parts of the rows are in memory at once.
const WAVE: usize = 64;

pub fn sweep(session: &mut Session, rules: &Rules, args: args::Sweep) -> Done {
    let inputs = session.reader.drafts(&args.input)?;
    let sweep = &Sweep::new(&inputs, args.vary, rules)?;
    total_runs(args.runs.unwrap_or(0), sweep.points())?;
    let sampling = args.runs.map(|runs| Sampling::new(runs, args.draws.seed));
    let answer = SweepAnswer::new(sweep, sampling, session.words(rules));
    let dir = session.out_dir(args.output.out.as_deref(), "sweep")?;

    let mut doc = Doc::new(session.style.lang);
    if session.style.is_prose() {
        answer.describe(&mut doc);
    }
    session.add_notes(&mut doc, rules);
    session.console.print(session.style.write(&doc))?;
    if !session.style.is_prose() || dir.is_some() {
        stream(session, rules, &answer, dir.as_ref())?;
    }
    if let Some(dir) = &dir {
        for chart in answer.charts(args.output.charts) {
            dir.put_chart(&chart.file, &chart, Size::FULL)?;
        }
    }
    session.finish(dir, false)
}

/// The output of some neighbouring points.
struct Part {
    rows: CsvBytes,
    /// Kept only for JSON.
    points: Vec<Point>,
}

/// Every point, to the CSV file and to standard output, as each is wanted.
fn stream(
    session: &mut Session,
    rules: &Rules,
    answer: &SweepAnswer<'_>,
    dir: Option<&OutDir>,
) -> Done {
    let format = session.style.format;
    let spreadsheet = dir.map_or(Lang::En, |_| session.style.lang);
    let progress = Progress::new(answer.points() as u64, "points");
    let part = |numbers: Range<usize>| {
        let (mut csv, mut points) = (Csv::new(spreadsheet), Vec::new());
        for point in numbers.clone().map(|number| answer.evaluate(number)) {
            if dir.is_some() || format == Format::Csv {
                csv.row(&answer.row(&point));
            }
            if format == Format::Json {
                points.push(point);
            }
        }
        progress.advance(numbers.len() as u64);
        Part {
            rows: csv.finish(),
            points,
        }
    };
    let header = Part {
        rows: Csv::with_header(&answer.headings(), spreadsheet).finish(),
        points: Vec::new(),
    };
    let mut file = dir.map(|dir| dir.stage("sweep.csv")).transpose()?;
    let mut saved_parts =
        chain!([header], in_waves(answer.points(), part)).map(|part| -> Done<Part> {
            if let Some(file) = &mut file {
                file.write(part.rows.for_spreadsheet())?;
            }
            Ok(part)
        });
    saved_parts
        .by_ref()
        .process_results(|parts| print(session, rules, answer, parts))??;
    if dir.is_some() {
        // The file gets every point, however many were printed.
        saved_parts.try_for_each(|part| part.map(drop))?;
    }
    drop(saved_parts);
    file.into_iter().for_each(Staged::finish);
    Ok(())
}

/// The parts in order. A wave of them is worked out in parallel when its first is wanted.
fn in_waves(
    points: usize,
    part: impl Fn(Range<usize>) -> Part + Sync,
) -> impl Iterator<Item = Part> {
    let size = (points / WAVE / 4).clamp(1, 1024);
    (0..points).step_by(WAVE * size).flat_map(move |first| {
        let starts = (first..points.min(first + WAVE * size))
            .into_par_iter()
            .step_by(size);
        starts
            .map(|start| part(start..points.min(start + size)))
            .collect::<Vec<_>>()
    })
}

fn print(
    session: &mut Session,
    rules: &Rules,
    answer: &SweepAnswer<'_>,
    parts: impl Iterator<Item = Part>,
) -> Done {
    if session.style.format == Format::Json {
        let points = parts
            .flat_map(|part| part.points)
            .map(|point| answer.json(point));
        session.print_listing(answer.json_head(), rules, "points", points)?;
    } else if session.style.format == Format::Csv {
        for part in parts {
            session.console.print(part.rows.standard)?;
            if session.console.is_closed() {
                break;
            }
        }
    }
    Ok(())
}

pub fn tune(session: &mut Session, rules: &Rules, args: args::Tune) -> Done {
    let tuning = Tuning::of(session.reader.drafts(&args.input)?, args.vary, rules)?;
    let dir = session.out_dir(args.out.as_deref(), "tune")?;
    let answer = tune::answer(&tuning, session.words(rules));
    session.answer(answer, rules, dir.zip(Some("tune.csv")))
}
