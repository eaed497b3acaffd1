//! `report`: the balance report and its gate.

use std::path::Path;

use itertools::Itertools;
use rayon::prelude::*;

use super::battles::countable;
use super::total_runs;
use crate::analysis::balance::{Balance, Baseline};
use crate::analysis::name_faults;
use crate::analysis::survey::Survey;
use crate::cli::console::{Progress, notice};
use crate::cli::failure::{Done, Failure};
use crate::cli::out_dir::OutDir;
use crate::cli::session::Session;
use crate::cli::{UNBALANCED, args};
use crate::engine::monte_carlo::Sampling;
use crate::error::Result;
use crate::render::answer::Answer;
use crate::render::answer::odds::{Detail, OddsAnswer};
use crate::render::answer::report::Report;
use crate::render::chart::Size;
use crate::render::format::markdown;
use crate::rules::Rules;

const FIGURES: &str = "balance.json";
/// Takes the figures of a failed run whose baseline is the folder's own `balance.json`.
const FAILED_FIGURES: &str = "balance-failed.json";

pub fn run(session: &mut Session, rules: &Rules, args: &args::Report) -> Done<u8> {
    // A gate must not pass on examples because its own scenarios are missing.
    session.reader.examples = false;
    let scenarios = session
        .reader
        .scenarios(&args.input, |draft| countable(draft, rules))?;
    Failure::if_any(name_faults(&scenarios))?;
    let baseline = args
        .baseline
        .as_deref()
        .map(|path| read_baseline(session, path))
        .transpose()?;
    let mut dir = session.out_dir(args.out.as_deref(), "report")?;
    if let Some(dir) = &mut dir {
        dir.released = args
            .baseline
            .as_ref()
            .and_then(|path| path.canonicalize().ok());
        ["README.md", "index.html", "balance.csv", FIGURES]
            .into_iter()
            .try_for_each(|name| dir.check(name))?;
    }

    let progress = Progress::new(total_runs(args.runs, scenarios.len())?, "battles");
    let sampling = Some(Sampling {
        runs: args.runs,
        seed: args.draws.seed,
        progress: &|done| progress.advance(done),
    });
    let detail = Detail {
        explanation: dir.is_some(),
        sampling,
        ..Detail::default()
    };
    let words = session.words(rules);
    let battles = scenarios
        .into_par_iter()
        .map(|scenario| OddsAnswer::new(scenario, words, detail));
    let battles: Vec<_> = battles.collect::<Result<_>>()?;
    drop(progress);

    let results = battles
        .iter()
        .map(|battle| (&battle.scenario, battle.chances.capture()))
        .collect_vec();
    let balance = Balance::of(&results, rules, baseline.as_ref(), args.tolerance);
    let report = Report {
        battles: &battles,
        balance: &balance,
        words,
        runs: args.runs,
        seed: args.draws.seed,
    };
    let mut answer = report.answer();
    session.add_notes(&mut answer.doc, rules);
    session.print(&answer)?;
    dir.iter()
        .try_for_each(|dir| write(dir, &report, &answer))?;
    session.finish(dir, true)?;
    Ok(if balance.passed() { 0 } else { UNBALANCED })
}

fn read_baseline(session: &mut Session, path: &Path) -> Done<Baseline> {
    // `--encoding` is for the user's files; kta wrote this one.
    session.reader.encoding = encoding_rs::UTF_8;
    Ok(Baseline::from_json(
        &session.reader.text(path)?,
        &path.display().to_string(),
    )?)
}

fn write(dir: &OutDir, report: &Report<'_>, answer: &Answer) -> Done {
    let document = report.document(&Survey::of(report.words.rules));
    dir.put("index.html", report.page(&document))?;
    dir.put("README.md", markdown::write(&document, true))?;
    dir.put("balance.csv", &answer.csv.standard)?;
    let figures = format!("{:#}\n", answer.json);
    if report.balance.passed()
        || ![FIGURES, FAILED_FIGURES]
            .iter()
            .any(|name| dir.is_released(name))
    {
        dir.put(FIGURES, figures)?;
    } else if dir.is_released(FIGURES) {
        notice(
            "note",
            &t!(report.words, "note-baseline-kept", file = FAILED_FIGURES),
        );
        dir.put(FAILED_FIGURES, figures)?;
    }
    document
        .charts()
        .par_iter()
        .try_for_each(|chart| dir.put_chart(&chart.file, chart, Size::SMALL))
}
