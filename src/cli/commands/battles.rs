//! `odds`, `simulate`, `need` and `effects`.

use super::total_runs;
use crate::analysis::effects::Effects;
use crate::analysis::need::{Goal, Need};
use crate::analysis::survey::Survey;
use crate::cli::args::{self, Output};
use crate::cli::console::{Progress, notice};
use crate::cli::each_battle::{Question, Uses};
use crate::cli::failure::Done;
use crate::cli::session::Session;
use crate::engine::exact;
use crate::engine::monte_carlo::Sampling;
use crate::error::Result;
use crate::limits::Limit;
use crate::render::Lang;
use crate::render::answer::effects::{self, EffectsAnswer};
use crate::render::answer::estimate::sampling_line;
use crate::render::answer::need::{self, NeedAnswer};
use crate::render::answer::odds::{self, Detail, OddsAnswer};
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
        notice(
            "note",
            "luck rolled by hand counts only in `kta roll`; these odds are over every roll",
        );
    }
    Ok(scenarios)
}

pub(super) fn table(name: &'static str, headings: &[&str]) -> Vec<(&'static str, Vec<String>)> {
    vec![(
        name,
        headings.iter().map(|&heading| heading.into()).collect(),
    )]
}

pub fn odds(session: &mut Session, rules: &Rules, args: &args::Odds) -> Done {
    let scenarios = before_luck(session, &args.input, rules)?;
    let tables = ["odds.csv", "odds-distribution.csv"]
        .into_iter()
        .zip(odds::headings(false))
        .collect();
    let question = Question {
        command: "odds",
        tables,
        details: args.details,
        ..Question::default()
    };
    let lang = session.style.lang;
    let dir = session.each_battle(
        question,
        (&scenarios, rules),
        &args.output,
        |scenario, uses| {
            let Uses {
                description,
                json,
                files,
            } = uses;
            let spreads = description || json || files;
            let detail = Detail {
                spreads,
                margin: files,
                explanation: description,
                sampling: None,
            };
            OddsAnswer::new(scenario, rules, lang, detail)
        },
    )?;
    session.finish(dir, false)
}

pub fn simulate(session: &mut Session, rules: &Rules, args: &args::Simulate) -> Done {
    let (runs, seed, lang) = (
        args.precision.unwrap_or(args.runs),
        args.draws.seed,
        session.style.lang,
    );
    let scenarios = before_luck(session, &args.odds.input, rules)?;
    let progress = Progress::new(total_runs(runs, scenarios.len())?, "battles");
    let sampling = Some(Sampling {
        runs,
        seed,
        progress: &|done| progress.advance(done),
    });
    let question = Question {
        command: "simulate",
        tables: ["summary.csv", "distribution.csv"]
            .into_iter()
            .zip(odds::headings(true))
            .collect(),
        details: args.odds.details,
        preface: Vec::from_iter((scenarios.len() > 1).then(|| sampling_line(runs, seed, lang))),
        ..Question::default()
    };
    let dir = session.each_battle(
        question,
        (&scenarios, rules),
        &args.odds.output,
        |scenario, _| {
            OddsAnswer::new(
                scenario,
                rules,
                lang,
                Detail {
                    margin: true,
                    sampling,
                    ..Detail::default()
                },
            )
        },
    )?;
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
    let tables = table("need.csv", &need::HEADINGS);
    let question = Question {
        command: "need",
        tables,
        details: args.details,
        ..Question::default()
    };
    let (lang, progress) = (
        session.style.lang,
        Progress::new(scenarios.len() as u64, "battles"),
    );
    session.each_battle(
        question,
        (&scenarios, rules),
        &Output::default(),
        |scenario, _| {
            let need = Need::of(&scenario.battle, rules, goal, Limit::SearchWork)?;
            progress.advance(1);
            Ok(NeedAnswer {
                scenario,
                need,
                lang,
            })
        },
    )?;
    drop(progress);
    session.finish(None, false)
}

pub fn effects(session: &mut Session, rules: &Rules, args: &args::Odds) -> Done {
    session.style.lang = Lang::En;
    if args.input.paths.is_empty() && args.input.flags.is_empty() {
        let dir = session.out_dir(args.output.out.as_deref(), "effects")?;
        return session.answer(
            survey::answer(&Survey::of(rules)),
            rules,
            dir.zip(Some("survey.csv")),
        );
    }
    let scenarios = session.reader.scenarios(&args.input, |draft| {
        let scenario = draft.finish()?;
        Effects::check(&scenario.battle, rules, Limit::SearchWork)
            .map_err(|error| error.at(&scenario.place))?;
        Ok(scenario)
    })?;
    let tables = table("effects.csv", &effects::HEADINGS);
    let question = Question {
        command: "effects",
        tables,
        details: args.details,
        ..Question::default()
    };
    let progress = Progress::new(scenarios.len() as u64, "battles");
    let dir = session.each_battle(
        question,
        (&scenarios, rules),
        &args.output,
        |scenario, _| {
            let effects = Effects::of(&scenario.battle, rules, Limit::SearchWork)?;
            progress.advance(1);
            Ok(EffectsAnswer {
                scenario,
                effects,
                lang: Lang::En,
            })
        },
    )?;
    drop(progress);
    session.finish(dir, false)
}
