//! The command line: the only part that touches the disk, the terminal or the network.

mod args;
mod battle_flags;
mod commands;
mod console;
mod each_battle;
mod failure;
mod help;
mod input;
mod interrupt;
mod manifest;
mod out_dir;
mod server;
mod session;
mod site;
mod staging;
mod usage;
mod values;

use std::process::ExitCode;
use std::sync::OnceLock;

use clap::Parser;

use crate::render::Lang;
use args::Cli;

/// The exit status of a failed balance check.
const UNBALANCED: u8 = 1;
/// The exit status for bad input and I/O.
const FAILED: u8 = 2;

static LANG: OnceLock<Lang> = OnceLock::new();

/// The language of this run, for notes and errors that arise anywhere in it.
pub fn lang() -> Lang {
    LANG.get().copied().unwrap_or_default()
}

/// Runs the `kta` program with this process's arguments.
pub fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => {
            let lang = *LANG.get_or_init(usage::language_asked_for);
            return ExitCode::from(usage::explain(&error, lang));
        }
    };
    let lang = *LANG.get_or_init(|| cli.options.lang);
    ExitCode::from(commands::run(cli).unwrap_or_else(|failure| {
        failure.report(lang);
        FAILED
    }))
}
