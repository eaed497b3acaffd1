//! `report`: the balance report and its gate.

use std::path::Path;

use rayon::prelude::*;

use super::battles::countable;
use super::total_runs;
use crate::analysis::assessment::{Assessment, Detail};
use crate::analysis::balance::{BalanceFile, Check, Game, Gate};
use crate::analysis::name_faults;
use crate::cli::args::Format;
use crate::cli::console::{Progress, notice};
use crate::cli::failure::{Done, Failure};
use crate::cli::out_dir::OutDir;
use crate::cli::session::Session;
use crate::cli::{UNBALANCED, args};
use crate::engine::monte_carlo::Sampling;
use crate::error::Result;
use crate::limits::Limit;
use crate::render::Words;
use crate::render::answer::Answer;
use crate::render::answer::report::{Report, ScenarioSection};
use crate::render::chart::Size;
use crate::render::format::markdown;
use crate::rules::Rules;
use crate::scenario::Scenario;

const README: &str = "README.md";
const PAGE: &str = "index.html";
const TABLE: &str = "balance.csv";
const FIGURES: &str = "balance.json";
/// Takes the figures of a failed run whose baseline is the folder's own `balance.json`.
const FAILED_FIGURES: &str = "balance-failed.json";

pub fn run(session: &mut Session, rules: &Rules, args: &args::Report) -> Done<u8> {
    // A gate must not pass on examples because its own scenarios are missing.
    session.reader.examples = false;
    let finish = |draft| countable(draft, rules);
    let scenarios = session.reader.scenarios(&args.input, rules, finish)?;
    Limit::Scenarios.check(scenarios.len() as u64)?;
    Failure::if_any(name_faults(&scenarios))?;
    let baseline = args.baseline.as_deref();
    let baseline = baseline
        .map(|path| read_baseline(session, path))
        .transpose()?;
    let dir = open_dir(session, args)?;

    let words = session.words(rules);
    let gate = Gate::new(rules, baseline.as_ref(), args.tolerance);
    let game = Game::of(rules)?;
    // The summary shows nothing that is simulated.
    let simulates = dir.is_some() || matches!(session.style.format, Format::Json | Format::Csv);
    let Judged { checks, sections } = judge(scenarios, &gate, args, simulates, words)?;
    let balance = gate.balance(checks, &game);
    let report = Report {
        balance: &balance,
        game: &game,
        words,
        runs: args.runs,
        seed: args.draws.seed,
    };
    let mut answer = report.answer();
    session.add_notes(&mut answer.doc, rules);
    session.print(&answer)?;
    if let Some(dir) = &dir {
        write_figures(dir, &report, answer)?;
        write_document(dir, &report, sections)?;
    }
    session.finish(dir)?;
    Ok(if balance.passed() { 0 } else { UNBALANCED })
}

fn read_baseline(session: &mut Session, path: &Path) -> Done<BalanceFile> {
    // `--encoding` is for the user's files; kta wrote this one.
    session.reader.encoding = encoding_rs::UTF_8;
    let text = session.reader.text(path)?;
    Ok(BalanceFile::from_json(&text, &path.display().to_string())?)
}

/// Refuses a folder whose files cannot be replaced before any work is done.
fn open_dir(session: &Session, args: &args::Report) -> Done<Option<OutDir>> {
    let Some(mut dir) = session.out_dir(args.out.as_deref(), "report")? else {
        return Ok(None);
    };
    dir.released = args
        .baseline
        .as_ref()
        .and_then(|path| path.canonicalize().ok());
    for name in [README, PAGE, TABLE, FIGURES] {
        dir.check(name)?;
    }
    Ok(Some(dir))
}

struct Judged {
    checks: Vec<Check>,
    /// Empty unless the whole report is to be written.
    sections: Vec<ScenarioSection>,
}

/// No assessment outlives its scenario's turn, since the distributions in it may be large.
fn judge(
    scenarios: Vec<Scenario>,
    gate: &Gate<'_>,
    args: &args::Report,
    simulates: bool,
    words: Words<'_>,
) -> Done<Judged> {
    let progress = Progress::new(total_runs(args.runs, scenarios.len())?, "battles");
    let is_whole = args.out.is_some();
    let advance = |done| progress.advance(done);
    let detail = Detail {
        spreads: is_whole,
        explanation: is_whole,
        sampling: simulates.then_some(Sampling {
            runs: args.runs,
            seed: args.draws.seed,
            progress: &advance,
        }),
        ..Detail::default()
    };
    let judge_one = |scenario: Scenario| {
        let assessment = Assessment::of(&scenario.battle, words.rules, detail)?;
        let check = gate.check(&scenario, &assessment)?;
        let section = is_whole.then(|| ScenarioSection::new(scenario, assessment, &check, words));
        Ok((check, section))
    };
    let (checks, sections): (Vec<_>, Vec<_>) = scenarios
        .into_par_iter()
        .map(judge_one)
        .collect::<Result<_>>()?;
    Ok(Judged {
        checks,
        sections: sections.into_iter().flatten().collect(),
    })
}

/// A run that fails never replaces its own baseline, or the same run would then pass.
fn write_figures(dir: &OutDir, report: &Report<'_>, answer: Answer) -> Done {
    dir.put(TABLE, answer.csv.standard)?;
    let figures = format!("{:#}\n", answer.json);
    if report.balance.passed() {
        dir.put(FIGURES, figures)
    } else if dir.is_released(FIGURES) {
        let note = t!(report.words, "note-baseline-kept", file = FAILED_FIGURES);
        notice("note", &note);
        dir.put(FAILED_FIGURES, figures)
    } else if dir.is_released(FAILED_FIGURES) {
        Ok(())
    } else {
        dir.put(FIGURES, figures)
    }
}

fn write_document(dir: &OutDir, report: &Report<'_>, sections: Vec<ScenarioSection>) -> Done {
    let document = report.document(sections);
    dir.put(PAGE, report.page(&document))?;
    dir.put(README, markdown::write(&document, true))?;
    let charts = document.charts().into_par_iter();
    charts.try_for_each(|chart| dir.put(&format!("{}.svg", chart.file), chart.svg(Size::SMALL)))
}
