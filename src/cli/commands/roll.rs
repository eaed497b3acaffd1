//! `roll` and `seed`.

use rand::TryRng;
use rand::rngs::SysRng;
use serde_json::{Map, Value};

use super::battles::table;
use crate::analysis::name_faults;
use crate::analysis::roll::{Roll, Seed};
use crate::cli::args::{self, Output};
use crate::cli::each_battle::Question;
use crate::cli::failure::{Done, Failure};
use crate::cli::session::Session;
use crate::render::Doc;
use crate::render::answer::Answer;
use crate::render::answer::roll::{HEADINGS, RollAnswer, seed_lines};
use crate::render::format::csv::Csv;
use crate::rules::Rules;

fn given_or_fresh(seed: Option<Seed>) -> Done<Seed> {
    let fresh = || {
        let mut bytes = [0; 16];
        SysRng.try_fill_bytes(&mut bytes).ok()?;
        Seed::new(&format!("{:032x}", u128::from_le_bytes(bytes)))
    };
    seed.or_else(fresh).ok_or(Failure::Other(
        "the operating system gave no seed; pass one".into(),
    ))
}

fn fields(seed: &Seed) -> Map<String, Value> {
    Map::from_iter([
        ("seed".into(), seed.text().into()),
        ("seed_sha256".into(), seed.commitment().into()),
    ])
}

pub fn roll(session: &mut Session, rules: &Rules, args: args::Roll) -> Done {
    let (seed, lang) = (&given_or_fresh(args.seed)?, session.style.lang);
    let scenarios = session.reader.scenarios(&args.input, |draft| {
        let scenario = draft.finish()?;
        Roll::check(&scenario, rules).map(|()| scenario)
    })?;
    if scenarios.len() > 1 {
        Failure::if_any(name_faults(&scenarios))?;
    }
    let question = Question {
        command: "roll",
        tables: table("roll.csv", &HEADINGS),
        details: true,
        preface: seed_lines(seed, lang).into(),
        fields: fields(seed),
    };
    session.each_battle(
        question,
        (&scenarios, rules),
        &Output::default(),
        |scenario, _| {
            Ok(RollAnswer {
                scenario,
                rules,
                seed,
                roll: Roll::of(scenario, rules, seed)?,
                lang,
            })
        },
    )?;
    session.finish(None, false)
}

pub fn seed(session: &mut Session, text: Option<Seed>) -> Done {
    let (seed, mut doc) = (given_or_fresh(text)?, Doc::new(session.style.lang));
    seed_lines(&seed, doc.lang)
        .into_iter()
        .for_each(|line| doc.paragraph(line));
    let mut csv = Csv::with_header(fields(&seed).keys());
    csv.row(cells![seed.text(), seed.commitment()]);
    session.print(&Answer {
        doc,
        csv: csv.into_bytes(),
        json: fields(&seed).into(),
    })?;
    session.finish(None, false)
}
