//! `roll` and `seed`.

use std::collections::HashSet;

use rand::TryRng;
use rand::rngs::SysRng;

use crate::analysis::roll::{Roll, Seed};
use crate::cli::args::{self, Output};
use crate::cli::each_battle::{CsvFile, Question};
use crate::cli::failure::{Done, Failure};
use crate::cli::lang;
use crate::cli::session::Session;
use crate::error::{Cause, Result};
use crate::render::answer::notes::Caution;
use crate::render::answer::roll::{RollAnswer, SeedRecord, headings, seed_answer, seed_lines};
use crate::rules::{Rules, Weather};
use crate::scenario::Scenario;

fn given_or_fresh(seed: Option<Seed>) -> Done<Seed> {
    let fresh = || {
        let mut bytes = [0; 16];
        SysRng.try_fill_bytes(&mut bytes).ok()?;
        Seed::new(&format!("{:032x}", u128::from_le_bytes(bytes)))
    };
    seed.or_else(fresh)
        .ok_or_else(|| Failure::Other(t!(lang(), "roll-no-seed")))
}

/// What the battles of one turn have had so far.
#[derive(Default)]
struct Turn {
    /// In lower case.
    names: HashSet<Box<str>>,
    weathers: HashSet<Weather>,
}

impl Turn {
    /// A name decides its battle's rolls, so it must be one that players can guess.
    fn add(&mut self, scenario: &Scenario) -> Result<()> {
        self.weathers.extend(scenario.battle.weather.known());
        let name = scenario.name();
        if !scenario.named && scenario.place.file.is_some() {
            Err(Cause::Unnamed.into())
        } else if !self.names.insert(name.to_lowercase().into()) {
            Err(Cause::RepeatedName { name: name.into() }.into())
        } else {
            Ok(())
        }
    }
}

pub fn roll(session: &mut Session, rules: &Rules, args: args::Roll) -> Done {
    let (seed, words) = (&given_or_fresh(args.seed)?, session.words(rules));
    let input = session.reader.open(&args.input, rules)?;
    let mut turn = Turn::default();
    let weigh = |scenario: &Scenario| Roll::check(scenario, rules).map(|_| 0);
    let battles = input.checked(weigh, |scenario| turn.add(scenario))?;
    if turn.weathers.len() > 1 {
        session.cautions.push(Caution::MixedWeather);
    }
    drop(turn);
    let question = Question {
        command: "roll",
        files: vec![CsvFile::new("roll.csv", headings())],
        details: true,
        preface: seed_lines(seed, words).into(),
        fields: serde_json::to_value(SeedRecord::of(seed, String::from)).ok(),
    };
    let answer = |scenario, _| {
        let roll = Roll::of(&scenario, rules, seed)?;
        Ok(RollAnswer {
            scenario,
            seed,
            roll,
            words,
        })
    };
    session.each_battle(question, battles, rules, &Output::default(), answer)?;
    session.finish(None)
}

pub fn seed(session: &mut Session, rules: &Rules, text: Option<Seed>) -> Done {
    session.print(&seed_answer(&given_or_fresh(text)?, session.words(rules)))?;
    session.finish(None)
}
