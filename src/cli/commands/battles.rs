//! `odds`, `simulate`, `need` and `effects`.

use super::total_runs;
use crate::analysis::effects::Effects;
use crate::analysis::need::{Goal, Need};
use crate::analysis::survey::Survey;
use crate::cli::args::{self, Output};
use crate::cli::console::{Progress, notice};
use crate::cli::each_battle::{CsvFile, Question, Uses};
use crate::cli::failure::Done;
use crate::cli::session::Session;
use crate::engine::exact;
use crate::engine::monte_carlo::Sampling;
use crate::error::Result;
use crate::limits::Limit;
use crate::render::answer::effects::{self, EffectsAnswer};
use crate::render::answer::estimate::sampling_line;
use crate::render::answer::need::{self, NeedAnswer};
use crate::render::answer::notes::Caution;
use crate::render::answer::odds::{Detail, OddsAnswer, SummaryRow, distribution_headings};
use crate::render::answer::survey;
use crate::rules::Rules;
use crate::scenario::{Draft, Scenario};

/// Finishes a draft, unless its exact odds would take too long.
pub(super) fn countable(draft: Draft, rules: &Rules) -> Result<Scenario> {
    let scenario = draft.finish()?;
    Limit::ExactWork
        .check(exact::work(&scenario.battle, rules))
        .map_err(|error| error.at(&scenario.place))?;
    Ok(scenario)
}

/// The battles whose odds are asked for. Any luck rolled for them has no part in that.
fn before_luck(session: &mut Session, input: &args::Input, rules: &Rules) -> Done<Vec<Scenario>> {
    let scenarios = session
        .reader
        .scenarios(input, |draft| countable(draft, rules))?;
    if scenarios
        .iter()
        .any(|each| each.labels.luck.values().any(Option::is_some))
    {
        notice("note", &t!(session.style.lang, "note-luck-unused"));
    }
    Ok(scenarios)
}

pub fn odds(session: &mut Session, rules: &Rules, args: &args::Odds) -> Done {
    let (scenarios, words) = (
        before_luck(session, &args.input, rules)?,
        session.words(rules),
    );
    let question = Question {
        command: "odds",
        files: vec![
            CsvFile::new("odds.csv", SummaryRow::headings(false)),
            CsvFile::new("odds-distribution.csv", distribution_headings(false)),
        ],
        details: args.details,
        ..Question::default()
    };
    let answer = |scenario, uses: Uses| {
        let detail = Detail {
            spreads: uses.description || uses.json || uses.files,
            margin: uses.files,
            explanation: uses.description,
            sampling: None,
        };
        OddsAnswer::new(scenario, words, detail)
    };
    let dir = session.each_battle(question, scenarios.into(), rules, &args.output, answer)?;
    session.finish(dir, false)
}

pub fn simulate(session: &mut Session, rules: &Rules, args: &args::Simulate) -> Done {
    let (runs, seed) = (args.precision.unwrap_or(args.runs), args.draws.seed);
    let words = session.words(rules);
    let scenarios = before_luck(session, &args.odds.input, rules)?;
    let progress = Progress::new(total_runs(runs, scenarios.len())?, "battles");
    let detail = Detail {
        margin: true,
        sampling: Some(Sampling {
            runs,
            seed,
            progress: &|done| progress.advance(done),
        }),
        ..Detail::default()
    };
    let question = Question {
        command: "simulate",
        files: vec![
            CsvFile::new("summary.csv", SummaryRow::headings(true)),
            CsvFile::new("distribution.csv", distribution_headings(true)),
        ],
        details: args.odds.details,
        preface: Vec::from_iter((scenarios.len() > 1).then(|| sampling_line(runs, seed, words))),
        ..Question::default()
    };
    let answer = |scenario, _| OddsAnswer::new(scenario, words, detail);
    let dir = session.each_battle(question, scenarios.into(), rules, &args.odds.output, answer)?;
    drop(progress);
    session.finish(dir, false)
}

pub fn need(session: &mut Session, rules: &Rules, args: &args::Need) -> Done {
    let goal = Goal {
        side: args.side,
        chance: args.chance,
        prices: args.cost.unwrap_or(Goal::default().prices),
        reserve: args.reserve,
    };
    let scenarios = session.reader.scenarios(&args.input, |mut draft| {
        draft.orders.allow_empty(goal.side);
        countable(draft, rules)
    })?;
    if scenarios.len() > 1 && goal.reserve.is_some() {
        session.notes.cautions.push(Caution::ReserveForEach);
    }
    let words = session.words(rules);
    let question = Question {
        command: "need",
        files: vec![CsvFile::new("need.csv", need::headings(words))],
        details: args.details,
        ..Question::default()
    };
    let progress = Progress::new(scenarios.len() as u64, "battles");
    let answer = |scenario: Scenario, _| {
        let need = Need::of(&scenario.battle, rules, goal, Limit::SearchWork)?;
        progress.advance(1);
        Ok(NeedAnswer {
            scenario,
            need,
            words,
        })
    };
    session.each_battle(
        question,
        scenarios.into(),
        rules,
        &Output::default(),
        answer,
    )?;
    drop(progress);
    session.finish(None, false)
}

pub fn effects(session: &mut Session, rules: &Rules, args: &args::Odds) -> Done {
    let words = session.words(rules);
    if args.input.paths.is_empty() && args.input.flags.is_empty() {
        let dir = session.out_dir(args.output.out.as_deref(), "effects")?;
        let answer = survey::answer(&Survey::of(rules), words);
        return session.answer(answer, rules, dir.zip(Some("survey.csv")));
    }
    let scenarios = session.reader.scenarios(&args.input, |draft| {
        let scenario = draft.finish()?;
        Effects::check(&scenario.battle, rules, Limit::SearchWork)
            .map_err(|error| error.at(&scenario.place))?;
        Ok(scenario)
    })?;
    let question = Question {
        command: "effects",
        files: vec![CsvFile::new("effects.csv", effects::headings())],
        details: args.details,
        ..Question::default()
    };
    let progress = Progress::new(scenarios.len() as u64, "battles");
    let answer = |scenario: Scenario, _| {
        let effects = Effects::of(&scenario.battle, rules, Limit::SearchWork)?;
        progress.advance(1);
        Ok(EffectsAnswer {
            scenario,
            effects,
            words,
        })
    };
    let dir = session.each_battle(question, scenarios.into(), rules, &args.output, answer)?;
    drop(progress);
    session.finish(dir, false)
}
