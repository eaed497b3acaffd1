//! The command line: the only part that touches the disk, the terminal or the network.

mod args;
mod battle_flags;
mod commands;
mod console;
mod each_battle;
mod failure;
mod input;
mod manifest;
mod out_dir;
mod session;

use std::process::ExitCode;
use std::sync::OnceLock;

use clap::Parser;

use args::Cli;

/// The exit status of a failed balance check.
const UNBALANCED: u8 = 1;
/// The exit status for bad input and I/O.
const FAILED: u8 = 2;

static LANG: OnceLock<crate::render::Lang> = OnceLock::new();

/// The language of this run, for notes and errors that arise anywhere in it.
pub fn lang() -> crate::render::Lang {
    LANG.get().copied().unwrap_or_default()
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let lang = *LANG.get_or_init(|| cli.options.lang);
    ExitCode::from(commands::run(cli).unwrap_or_else(|failure| {
        failure.report(lang);
        FAILED
    }))
}
