//! `split`.

use clap::{Args, ValueEnum};

use super::battles::countable;
use crate::analysis::split::{Division, Front, Objective, Pool};
use crate::cli::args::Input;
use crate::cli::failure::Done;
use crate::cli::session::Session;
use crate::cli::values::of_flag;
use crate::error::Result;
use crate::limits::Limit;
use crate::render::answer::split::SplitAnswer;
use crate::rules::{Rules, Side};
use crate::scenario::{Map, Scenario, Vocabulary, parse_reserve};

#[derive(Args)]
pub struct Split {
    #[arg(long, value_name = "ARMY")]
    reserve: String,
    #[arg(long, default_value = "attacker", value_parser = Side::parse)]
    side: Side,
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    goal: Goal,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Goal {
    #[default]
    #[value(alias = "summa")]
    Total,
    #[value(alias = "heikoin")]
    Weakest,
}

pub fn run(session: &mut Session, rules: &Rules, args: &Split) -> Done {
    let read_reserve = |text: &str| parse_reserve(text, rules.terms());
    let pool = Pool {
        side: args.side,
        reserve: of_flag("--reserve", &args.reserve, read_reserve)?,
        objective: match args.goal {
            Goal::Total => Objective::Total,
            Goal::Weakest => Objective::Weakest,
        },
    };
    let words = session.words(rules);
    let mut input = session.reader.open(&args.input, rules)?;
    Limit::Fronts.check(input.count() as u64)?;
    input.allow_empty(pool.side);
    let map = input.map.as_ref().map(|input| &input.map);
    let named_fronts = input.collect(|draft| {
        let scenario = countable(draft, rules)?;
        Ok((words.title(&scenario), front(scenario, map)?))
    })?;
    let (names, fronts): (Vec<_>, Vec<_>) = named_fronts.into_iter().unzip();
    let answer = SplitAnswer {
        names: &names,
        fronts: &fronts,
        division: &Division::of(&fronts, rules, pool)?,
        words,
    };
    session.answer(answer.answer(), rules, None)
}

/// On a map, added attackers cross the border that the row's `from` names.
fn front(scenario: Scenario, map: Option<&Map>) -> Result<Front> {
    let worth = scenario.labels.worth();
    Ok(Front {
        worth: worth.map_err(|error| error.at(&scenario.place))?,
        joins: map.map(|map| map.reinforced_group(&scenario)).transpose()?,
        battle: scenario.battle,
    })
}
