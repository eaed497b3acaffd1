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
use crate::cli::values::of_flag;
use crate::engine::monte_carlo::Sampling;
use crate::error::Result;
use crate::render::answer::FileNames;
use crate::render::answer::sweep::SweepAnswer;
use crate::render::answer::tune::TuneAnswer;
use crate::render::chart::Size;
use crate::render::format::csv::Csv;
use crate::render::{Doc, Lang};
use crate::rules::Rules;
use crate::scenario::Axis;

/// Refuses an unreadable `--vary` in that flag's name, which the analyses do not know.
fn check_vary(text: &str, rules: &Rules) -> Done {
    of_flag("--vary", text, |text| Axis::parse(text, rules.terms())).map(drop)
}

pub fn sweep(session: &mut Session, rules: &Rules, args: args::Sweep) -> Done {
    for text in &args.vary {
        check_vary(text, rules)?;
    }
    let inputs = session.reader.drafts(&args.input, rules)?;
    let sweep = Sweep::new(inputs, &args.vary, rules)?;
    let points = sweep.layout.points();
    total_runs(args.runs.unwrap_or(0), points)?;
    let sampling = args.runs.map(|runs| Sampling::new(runs, args.draws.seed));
    let answer = SweepAnswer::new(
        &sweep.layout,
        sweep.first_battle(),
        sampling,
        session.words(rules),
    );
    let dir = session.out_dir(args.output.out.as_deref(), "sweep")?;

    let mut doc = Doc::new(session.style.lang);
    if session.style.is_prose() {
        answer.describe(&mut doc, sweep.summary(sampling)?);
    }
    print(session, doc, rules)?;
    let rows = Rows {
        sweep: &sweep,
        file: "sweep.csv",
        headings: answer.headings(),
    };
    rows.write(session, dir.as_ref(), |number, csv| {
        csv.row(&answer.row(&sweep.point(number, sampling)?));
        Ok(())
    })?;
    if session.style.format == Format::Json {
        let part = |numbers: Range<usize>| {
            numbers
                .map(|number| sweep.point(number, sampling))
                .collect_vec()
        };
        sweep
            .in_parts(points, part)
            .flatten()
            .process_results(|points| {
                session.print_listing(
                    answer.json_head(),
                    rules,
                    "points",
                    points.map(|point| answer.json(point)),
                )
            })??;
    }
    if let Some(dir) = &dir {
        let mut names = FileNames::default();
        for picture in sweep.pictures(args.output.charts) {
            let chart = answer.chart(picture?, &mut names);
            dir.put_chart(&chart.file, &chart, Size::FULL)?;
        }
    }
    session.finish(dir)
}

pub fn tune(session: &mut Session, rules: &Rules, args: args::Tune) -> Done {
    check_vary(&args.vary, rules)?;
    let inputs = session.reader.drafts(&args.input, rules)?;
    let tuning = Tuning::new(inputs, &args.vary, rules)?;
    let (sweep, layout) = (&tuning.sweep, tuning.layout());
    let answer = TuneAnswer {
        layout,
        findings: &tuning.findings,
        words: session.words(rules),
    };
    let dir = session.out_dir(args.out.as_deref(), "tune")?;

    let mut doc = Doc::new(session.style.lang);
    if session.style.is_prose() {
        answer.describe(&mut doc);
    }
    print(session, doc, rules)?;
    let rows = Rows {
        sweep,
        file: "tune.csv",
        headings: answer.headings(),
    };
    rows.write(session, dir.as_ref(), |number, csv| {
        csv.row(&answer.row(&tuning.reading(number)?));
        Ok(())
    })?;
    if session.style.format == Format::Json {
        session.print_listing(
            answer.json_head(),
            rules,
            "scenarios",
            answer.json_scenarios(),
        )?;
    }
    if let Some(dir) = &dir {
        let steps = layout.sample(0, 200);
        let captures = (0..layout.inputs.len()).map(|input| sweep.captures(input, &[], &steps));
        let charts = answer.charts(&steps, captures.try_collect()?);
        charts
            .par_iter()
            .try_for_each(|chart| dir.put_chart(&chart.file, chart, Size::FULL))?;
    }
    session.finish(dir)
}

fn print(session: &mut Session, mut doc: Doc, rules: &Rules) -> Done {
    session.add_notes(&mut doc, rules);
    session.console.print(session.style.write(&doc))
}

/// A CSV with a row for each point of a sweep.
struct Rows<'a> {
    sweep: &'a Sweep<'a>,
    file: &'static str,
    headings: Vec<String>,
}

impl Rows<'_> {
    /// To the folder and to standard output, as each wants them. `row` adds one point's.
    fn write(
        &self,
        session: &mut Session,
        dir: Option<&OutDir>,
        row: impl Fn(usize, &mut Csv) -> Result<()> + Sync,
    ) -> Done {
        let printed = session.style.format == Format::Csv;
        let mut file = dir.map(|dir| dir.stage(self.file)).transpose()?;
        let spreadsheet = dir.map_or(Lang::En, |_| session.style.lang);
        let points = self.sweep.layout.points();
        let progress = Progress::new(points as u64, "points");
        let part = |mut numbers: Range<usize>| {
            progress.advance(numbers.len() as u64);
            let mut csv = Csv::new(spreadsheet);
            numbers
                .try_for_each(|number| row(number, &mut csv))
                .map(|()| csv.finish())
        };
        let header = Csv::with_header(&self.headings, spreadsheet).finish();
        let mut parts = chain!([Ok(header)], self.sweep.in_parts(points, part));
        while file.is_some() || (printed && !session.console.is_closed()) {
            let Some(rows) = parts.next().transpose()? else {
                break;
            };
            if let Some(file) = &mut file {
                file.write(rows.for_spreadsheet())?;
            }
            if printed {
                session.console.print(rows.standard)?;
            }
        }
        file.into_iter().for_each(Staged::finish);
        Ok(())
    }
}
