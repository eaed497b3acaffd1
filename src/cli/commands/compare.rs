//! `compare`.

use std::path::{Path, PathBuf};

use clap::Args;
use itertools::Itertools;

use crate::analysis::compare::{ComparedBattle, RuleComparison, RuleSet, RuleSets};
use crate::cli::args::{Input, Options};
use crate::cli::failure::{Done, Failure};
use crate::cli::input::RULES_FILE;
use crate::cli::session::Session;
use crate::render::answer::compare::{CURRENT, STANDARD, answer};
use crate::render::chart::SERIES;
use crate::rules::Rules;
use crate::scenario::{Key, Layer};

/// With the rules in force, each set then has a colour of its own.
const MOST_OTHERS: usize = SERIES.len() - 1;

#[derive(Args)]
pub struct Compare {
    #[arg(long, required = true, num_args = 1.., value_name = "RULES")]
    against: Vec<PathBuf>,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
}

pub fn run(session: &mut Session, rules: &Rules, args: &Compare, options: &Options) -> Done {
    let lang = session.style.lang;
    if args.against.len() > MOST_OTHERS {
        return Err(Failure::Other(t!(
            lang,
            "compare-too-many",
            most = MOST_OTHERS
        )));
    }
    let in_force = RuleSet::new(name_in_force(session, rules, options), rules.clone());
    let others = args.against.iter().map(|path| read(session, path));
    let others: Vec<_> = others.try_collect()?;
    let sets = RuleSets::new(in_force, others).map_err(|error| error.of("--against"))?;
    let battles = battles(session, &args.input, &sets)?;
    let dir = session.out_dir(args.out.as_deref(), "compare")?;
    let answer = answer(&RuleComparison::new(sets, battles), lang);
    session.answer(answer, rules, dir.zip(Some("compare.csv")))
}

fn name_in_force(session: &Session, rules: &Rules, options: &Options) -> String {
    let mut set_keys = session.reader.sets.iter().flat_map(Layer::keys);
    if rules == Rules::standard() {
        STANDARD.into()
    } else if set_keys.any(|key| !matches!(key, Key::Battle(_))) {
        CURRENT.into()
    } else {
        stem(options.rules.as_deref().unwrap_or(Path::new(RULES_FILE)))
    }
}

fn stem(path: &Path) -> String {
    crate::scenario::stem(&path.to_string_lossy())
}

/// A file changes the standard rules, as it does after `--rules`.
fn read(session: &mut Session, path: &Path) -> Done<RuleSet> {
    if path == STANDARD {
        return Ok(RuleSet::new(STANDARD, Rules::default()));
    }
    if path.is_dir() {
        let folder = path.display().to_string();
        return Err(Failure::Other(t!(
            session.style.lang,
            "compare-folder",
            folder = folder
        )));
    }
    let rules = Rules::from_toml(&session.reader.text(path)?, &path.display().to_string())?;
    Ok(RuleSet::new(stem(path), rules))
}

fn battles(session: &mut Session, input: &Input, sets: &RuleSets) -> Done<Vec<ComparedBattle>> {
    let has_keys = !input.flags.is_empty() || session.reader.battle_key_set().is_some();
    if input.paths.is_empty() && !has_keys {
        return Ok(Vec::new());
    }
    let vocabulary = sets.vocabulary();
    let battles = session.reader.open(input, vocabulary)?;
    battles.collect(|draft| sets.fight(&draft.finish(vocabulary.terms())?))
}
