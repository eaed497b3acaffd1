//! Each command: its inputs, its analysis and its outputs.

pub mod armies;
mod battles;
mod campaign;
pub(super) mod compare;
mod report;
pub mod roll;
mod serve;
mod setup;
pub(super) mod split;
mod sweep;

use super::args::{Cli, Command, Format};
use super::failure::{Done, Failure};
use super::session::Session;
use crate::error::Result;
use crate::limits::Limit;

/// Returns the exit status.
pub fn run(Cli { command, options }: Cli) -> Done<u8> {
    if let Some(threads) = options.threads {
        // This fails only if threads are running already, and the result is the same with those.
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads as usize)
            .build_global()
            .ok();
    }
    let (mut session, rules) = Session::start(&options)?;
    let (session, rules) = (&mut session, &rules);
    if !command.reads_battles()
        && let Some(key) = session.reader.battle_key_set()
    {
        let key = key.name(rules.terms());
        return Err(Failure::Other(t!(
            session.style.lang,
            "set-without-battle",
            key = key
        )));
    }
    match command {
        Command::Report(args) => return report::run(session, rules, &args),
        Command::Odds(args) => battles::odds(session, rules, &args),
        Command::Simulate(args) => battles::simulate(session, rules, &args),
        Command::Need(args) => battles::need(session, rules, &args),
        Command::Split(args) => split::run(session, rules, &args),
        Command::Effects(args) => battles::effects(session, rules, &args),
        Command::Roll(args) => roll::roll(session, rules, args),
        Command::Seed { text } => roll::seed(session, rules, text),
        Command::Campaign(args) => campaign::run(session, rules, &args),
        Command::Sweep(args) => sweep::sweep(session, rules, args),
        Command::Tune(args) => sweep::tune(session, rules, args),
        Command::Compare(args) => compare::run(session, rules, &args, &options),
        Command::Armies(args) => armies::run(session, rules, &args),
        Command::Serve(args) => serve::serve(session, rules, &args),
        Command::Page { module } => serve::static_page(session, rules, &module),
        Command::Rules if options.format == Format::Chat => {
            Err(Failure::Other(t!(session.style.lang, "chat-not-for-rules")))
        }
        Command::Rules => setup::rules(session, rules),
        Command::Init { folder } => setup::init(rules, &folder),
        Command::Completions { shell } => setup::completions(session, shell),
    }?;
    Ok(0)
}

/// The runs of a command that simulates `subjects` things.
fn total_runs(runs: u64, subjects: usize) -> Result<u64> {
    Limit::Runs.check(runs.saturating_mul(subjects as u64))
}
