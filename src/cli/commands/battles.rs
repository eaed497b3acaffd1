//! `odds`, `simulate`, `need` and `effects`.

use super::total_runs;
use crate::analysis::assessment::{Assessment, Detail};
use crate::analysis::effects::Effects;
use crate::analysis::need::{Goal, Need};
use crate::analysis::survey::Survey;
use crate::cli::args::{self, Output};
use crate::cli::console::{Progress, notice};
use crate::cli::each_battle::{CsvFile, Question, Uses};
use crate::cli::failure::Done;
use crate::cli::input::{Battles, Stream};
use crate::cli::lang;
use crate::cli::session::Session;
use crate::cli::values::of_flag;
use crate::engine::exact;
use crate::engine::monte_carlo::Sampling;
use crate::error::Result;
use crate::limits::Limit;
use crate::render::Words;
use crate::render::answer::effects::{self, EffectsAnswer};
use crate::render::answer::estimate::sampling_line;
use crate::render::answer::need::{self, NeedAnswer};
use crate::render::answer::notes::Caution;
use crate::render::answer::odds::{OddsAnswer, SummaryRow, distribution_headings};
use crate::render::answer::survey;
use crate::rules::{Group, Rules};
use crate::scenario::{Draft, Scenario, parse_prices, parse_reserve};

/// Finishes a draft, unless its exact odds would take too long.
pub(super) fn countable(draft: Draft, rules: &Rules) -> Result<Scenario> {
    let scenario = draft.finish(rules.terms())?;
    counting_work(&scenario, rules).map_err(|error| error.at(&scenario.place))?;
    Ok(scenario)
}

fn counting_work(scenario: &Scenario, rules: &Rules) -> Result<u64> {
    exact::work_within(&scenario.battle, rules, Limit::ExactWork)
}

/// The battles whose odds are asked for. Any luck rolled for them has no part in that.
fn before_luck<'a>(
    input: &'a Battles<'_>,
    weigh: impl Fn(&Scenario) -> Result<u64> + Sync,
) -> Done<Stream<'a>> {
    let mut has_luck = false;
    let battles = input.checked(weigh, |scenario| {
        has_luck |= scenario.labels.luck.values().any(Option::is_some);
        Ok(())
    })?;
    if has_luck {
        notice("note", &t!(lang(), "note-luck-unused"));
    }
    Ok(battles)
}

/// `details` is the flag.
fn assess<'a>(
    scenario: Scenario,
    words: Words<'a>,
    detail: Detail<'_>,
    details: bool,
) -> Result<OddsAnswer<'a>> {
    let assessment = Assessment::of(&scenario.battle, words.rules, detail)?;
    let mut answer = OddsAnswer::new(scenario, words, assessment);
    answer.details = details;
    Ok(answer)
}

pub fn odds(session: &mut Session, rules: &Rules, args: &args::Odds) -> Done {
    let words = session.words(rules);
    let input = session.reader.open(&args.input, rules)?;
    let battles = before_luck(&input, |scenario| counting_work(scenario, rules))?;
    let question = Question {
        command: "odds",
        files: vec![
            CsvFile::new("odds.csv", SummaryRow::headings(false)),
            CsvFile::new("odds-distribution.csv", distribution_headings(false)),
        ],
        details: args.details,
        ..Question::default()
    };
    let answer = |scenario: Scenario, uses: Uses| {
        let spreads = uses.description || uses.json || uses.files;
        let detail = Detail {
            spreads,
            margin: uses.files || (spreads && args.details),
            explanation: uses.description || (uses.json && !scenario.battle.is_known()),
            ..Detail::default()
        };
        assess(scenario, words, detail, args.details)
    };
    let dir = session.each_battle(question, battles, rules, &args.output, answer)?;
    session.finish(dir)
}

pub fn simulate(session: &mut Session, rules: &Rules, args: &args::Simulate) -> Done {
    let (runs, seed) = (args.precision.unwrap_or(args.runs), args.draws.seed);
    let words = session.words(rules);
    let input = session.reader.open(&args.odds.input, rules)?;
    let progress = Progress::new(total_runs(runs, input.count())?, "battles");
    let battles = before_luck(&input, |scenario| Ok(exact::work(&scenario.battle, rules)))?;
    let sampling = Sampling {
        runs,
        seed,
        progress: &|done| progress.advance(done),
    };
    let question = Question {
        command: "simulate",
        files: vec![
            CsvFile::new("summary.csv", SummaryRow::headings(true)),
            CsvFile::new("distribution.csv", distribution_headings(true)),
        ],
        details: args.odds.details,
        preface: Vec::from_iter((battles.count > 1).then(|| sampling_line(runs, seed, words))),
        ..Question::default()
    };
    let detail = Detail {
        spreads: true,
        margin: true,
        sampling: Some(sampling),
        ..Detail::default()
    };
    let answer = |scenario, _| assess(scenario, words, detail, args.odds.details);
    let dir = session.each_battle(question, battles, rules, &args.odds.output, answer)?;
    drop(progress);
    session.finish(dir)
}

fn goal(args: &args::Need, rules: &Rules) -> Done<Goal> {
    let mut goal = Goal {
        side: args.side,
        chance: args.chance,
        ..Goal::default()
    };
    if let Some(text) = &args.cost {
        goal.prices = of_flag("--cost", text, |text| parse_prices(text, rules.terms()))?;
    }
    if let Some(text) = &args.reserve {
        let reserve = of_flag("--reserve", text, |text| parse_reserve(text, rules.terms()))?;
        goal.reserve = Some(reserve);
    }
    Ok(goal)
}

pub fn need(session: &mut Session, rules: &Rules, args: &args::Need) -> Done {
    let goal = goal(args, rules)?;
    let mut input = session.reader.open(&args.input, rules)?;
    input.allow_empty(goal.side);
    let battles = input.checked(|scenario| counting_work(scenario, rules), |_| Ok(()))?;
    if battles.count > 1 && goal.reserve.is_some() {
        session.cautions.push(Caution::ReserveForEach);
    }
    let words = session.words(rules);
    let question = Question {
        command: "need",
        files: vec![CsvFile::new("need.csv", need::headings(words))],
        details: args.details,
        ..Question::default()
    };
    let progress = Progress::new(battles.count as u64, "battles");
    let answer = |scenario: Scenario, _| {
        // On a map, an attack that crosses only open borders has no other main body.
        let only_flanks = scenario.battle.armies[Group::Attacker].is_empty();
        let map = input.map.as_ref().filter(|_| only_flanks);
        let joins = map.map(|input| input.map.reinforced_group(&scenario));
        let goal = Goal {
            joins: joins.transpose()?,
            ..goal
        };
        let need = Need::of(&scenario.battle, rules, goal)?;
        progress.advance(1);
        Ok(NeedAnswer {
            scenario,
            need,
            words,
        })
    };
    session.each_battle(question, battles, rules, &Output::default(), answer)?;
    drop(progress);
    session.finish(None)
}

pub fn effects(session: &mut Session, rules: &Rules, args: &args::Odds) -> Done {
    let words = session.words(rules);
    let has_keys = !args.input.flags.is_empty() || session.reader.battle_key_set().is_some();
    if args.input.paths.is_empty() && args.input.map.is_none() && !has_keys {
        let dir = session.out_dir(args.output.out.as_deref(), "effects")?;
        let answer = survey::answer(&Survey::of(rules), words);
        return session.answer(answer, rules, dir.zip(Some("survey.csv")));
    }
    let input = session.reader.open(&args.input, rules)?;
    let weigh = |scenario: &Scenario| Effects::work(&scenario.battle, rules, Limit::EffectsWork);
    let battles = input.checked(weigh, |_| Ok(()))?;
    let question = Question {
        command: "effects",
        files: vec![CsvFile::new("effects.csv", effects::headings())],
        details: args.details,
        ..Question::default()
    };
    let progress = Progress::new(battles.count as u64, "battles");
    let answer = |scenario: Scenario, _| {
        let effects = Effects::of(&scenario.battle, rules)?;
        progress.advance(1);
        Ok(EffectsAnswer {
            scenario,
            effects,
            words,
        })
    };
    let dir = session.each_battle(question, battles, rules, &args.output, answer)?;
    drop(progress);
    session.finish(dir)
}
