//! `roll` and `seed`.

use itertools::Itertools;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::analysis::roll::{Roll, Seed};
use crate::analysis::roll_name_faults;
use crate::cli::args::{self, Output};
use crate::cli::each_battle::{CsvFile, Question};
use crate::cli::failure::{Done, Failure};
use crate::cli::lang;
use crate::cli::session::Session;
use crate::render::answer::notes::Caution;
use crate::render::answer::roll::{RollAnswer, SeedRecord, headings, seed_answer, seed_lines};
use crate::rules::Rules;

fn given_or_fresh(seed: Option<Seed>) -> Done<Seed> {
    let fresh = || {
        let mut bytes = [0; 16];
        SysRng.try_fill_bytes(&mut bytes).ok()?;
        Seed::new(&format!("{:032x}", u128::from_le_bytes(bytes)))
    };
    seed.or_else(fresh)
        .ok_or_else(|| Failure::Other(t!(lang(), "roll-no-seed")))
}

pub fn roll(session: &mut Session, rules: &Rules, args: args::Roll) -> Done {
    let (seed, words) = (&given_or_fresh(args.seed)?, session.words(rules));
    let scenarios = session.reader.scenarios(&args.input, |draft| {
        let scenario = draft.finish()?;
        Roll::check(&scenario, rules).map(|()| scenario)
    })?;
    Failure::if_any(roll_name_faults(&scenarios))?;
    if !scenarios
        .iter()
        .filter_map(|each| each.battle.weather.known())
        .all_equal()
    {
        session.notes.cautions.push(Caution::MixedWeather);
    }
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
    session.each_battle(
        question,
        scenarios.into(),
        rules,
        &Output::default(),
        answer,
    )?;
    session.finish(None, false)
}

pub fn seed(session: &mut Session, rules: &Rules, text: Option<Seed>) -> Done {
    session.print(&seed_answer(&given_or_fresh(text)?, session.words(rules)))?;
    session.finish(None, false)
}
