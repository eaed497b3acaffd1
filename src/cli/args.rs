//! The commands and their flags. Their help is in `locales/*/cli.ftl`, which `help` reads.

use std::net::IpAddr;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use encoding_rs::Encoding;

pub use super::input::Input;
use super::values::{
    assignment, chance, encoding, language, precision, seed, threads, tolerance, whole_seed,
};
use crate::analysis::roll::Seed;
use crate::engine::Chance;
use crate::render::Lang;
use crate::rules::Side;
use crate::scenario::Vocabulary;
use crate::scenario::number;

pub const LANG_VARIABLE: &str = "KTA_LANG";

#[derive(Parser)]
#[command(name = "kta", version, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args)]
#[command(next_help_heading = "global")]
pub struct Options {
    #[arg(long, global = true, value_enum, ignore_case = true, default_value_t)]
    pub format: Format,
    #[arg(long, global = true, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    #[arg(long, global = true, value_name = "KEY=VALUE", value_parser = assignment)]
    pub set: Vec<(String, String)>,
    #[arg(long, global = true, env = LANG_VARIABLE, default_value_t, value_parser = language)]
    pub lang: Lang,
    #[arg(long, global = true, default_value = "utf-8", value_parser = encoding)]
    pub encoding: &'static Encoding,
    #[arg(long, global = true, value_name = "N", value_parser = threads)]
    pub threads: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Csv,
    #[value(alias = "md")]
    Markdown,
    Bbcode,
    Chat,
}

#[derive(Subcommand)]
pub enum Command {
    Odds(Odds),
    Simulate(Simulate),
    Need(Need),
    Split(super::commands::split::Split),
    Roll(super::commands::roll::RollArgs),
    Seed {
        #[arg(value_parser = seed)]
        text: Option<Seed>,
    },
    Campaign(Campaign),
    Effects(Odds),
    Sweep(Sweep),
    Tune(Tune),
    Compare(super::commands::compare::Compare),
    Armies(super::commands::armies::Args),
    Report(Report),
    Rules,
    Serve(Serve),
    #[command(hide = true)]
    Page {
        module: PathBuf,
    },
    Init {
        #[arg(default_value = ".")]
        folder: PathBuf,
    },
    Completions {
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub fn reads_battles(&self) -> bool {
        matches!(
            self,
            Self::Odds(_)
                | Self::Simulate(_)
                | Self::Need(_)
                | Self::Split(_)
                | Self::Roll(_)
                | Self::Effects(_)
                | Self::Sweep(_)
                | Self::Tune(_)
                | Self::Compare(_)
                | Self::Armies(_)
                | Self::Report(_)
        )
    }
}

#[derive(Args, Default)]
pub struct Output {
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub charts: usize,
}

#[derive(Args)]
pub struct Draws {
    #[arg(long, default_value_t = 1, value_parser = whole_seed)]
    pub seed: u64,
}

#[derive(Args)]
pub struct Odds {
    #[command(flatten)]
    pub output: Output,
    #[arg(long)]
    pub details: bool,
    #[command(flatten)]
    pub input: Input,
}

#[derive(Args)]
pub struct Simulate {
    #[arg(long, default_value = "10M", value_parser = number::runs)]
    pub runs: u64,
    #[arg(long, conflicts_with = "runs", value_parser = precision)]
    pub precision: Option<u64>,
    #[command(flatten)]
    pub draws: Draws,
    #[command(flatten)]
    pub odds: Odds,
}

#[derive(Args)]
pub struct Need {
    #[arg(long, default_value = "90%", value_parser = chance)]
    pub chance: Chance,
    #[arg(long, default_value = "attacker", value_parser = Side::parse)]
    pub side: Side,
    #[arg(long, value_name = "ARMY")]
    pub cost: Option<String>,
    #[arg(long, value_name = "ARMY")]
    pub reserve: Option<String>,
    #[arg(long)]
    pub details: bool,
    #[command(flatten)]
    pub input: Input,
}

#[derive(Args)]
pub struct Campaign {
    pub file: PathBuf,
    #[arg(long, default_value = "1M", value_parser = number::runs)]
    pub runs: u64,
    #[command(flatten)]
    pub draws: Draws,
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct Sweep {
    #[arg(long, required = true, value_name = "KEY=VALUES")]
    pub vary: Vec<String>,
    #[arg(long, value_parser = number::runs)]
    pub runs: Option<u64>,
    #[command(flatten)]
    pub draws: Draws,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub input: Input,
}

#[derive(Args)]
pub struct Tune {
    #[arg(long, value_name = "KEY=VALUES")]
    pub vary: String,
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub input: Input,
}

#[derive(Args)]
pub struct Report {
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    #[arg(long, value_name = "POINTS", requires = "baseline", value_parser = tolerance)]
    pub tolerance: Option<f64>,
    #[arg(long, default_value = "10M", value_parser = number::runs)]
    pub runs: u64,
    #[command(flatten)]
    pub draws: Draws,
    #[command(flatten)]
    pub input: Input,
}

#[derive(Args)]
pub struct Serve {
    #[arg(long, default_value_t = 8080)]
    pub port: u16,
    #[arg(long, default_value = "127.0.0.1")]
    pub host: IpAddr,
}
