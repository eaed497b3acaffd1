//! The commands and their flags.

use std::net::IpAddr;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use encoding_rs::Encoding;

pub use super::input::Input;
use crate::analysis::need::Goal;
use crate::analysis::roll::Seed;
use crate::engine::{Chance, runs_for_precision};
use crate::error::{Result, Wanted};
use crate::limits::Limit;
use crate::render::Lang;
use crate::rules::{ByArm, Side};
use crate::scenario::number::{self, unreadable};
use crate::scenario::{Axis, Vocabulary, clean, parse_prices, parse_reserve};

/// Battle odds and balance for a Finnish turn-based wargame.
#[derive(Parser)]
#[command(
    name = "kta",
    version,
    max_term_width = 110,
    after_help = "\
Examples:
  kta odds -a \"40 infantry\" -d \"30 infantry\" --fortified
  kta init                     writes example scenarios to start from
  kta simulate scenarios/fortified-city.toml --runs 100M --out out/

Exit status: 0 done, 1 a balance check failed, 2 bad input or I/O."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args)]
#[command(next_help_heading = "Every command")]
pub struct Options {
    /// How the result is printed
    #[arg(long, global = true, value_enum, ignore_case = true, default_value_t)]
    pub format: Format,
    /// House rules [default: kta-rules.toml, if it is there]
    #[arg(long, global = true, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    /// Change one rule, such as modifiers.fortification=40; may be repeated
    #[arg(long, global = true, value_name = "KEY=VALUE", value_parser = assignment)]
    pub set: Vec<(String, String)>,
    /// en or fi, for odds, simulate, need and roll, and mistakes in their input
    #[arg(long, global = true, default_value_t)]
    pub lang: Lang,
    /// The encoding of input files that have no byte-order mark, such as windows-1252
    #[arg(long, global = true, default_value = "utf-8", value_parser = encoding)]
    pub encoding: &'static Encoding,
    /// How many threads to use; the result is the same with any [default: one for each core]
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
}

#[derive(Subcommand)]
pub enum Command {
    /// What are my chances, exactly, and why?
    #[command(after_help = "\
Examples:
  kta odds -a \"10 infantry, 2 armour\" -d \"8-12 infantry\" --terrain city
  kta odds scenarios/turn-7.csv --weather bad --format csv")]
    Odds(Odds),
    /// What happens when the battle is fought millions of times?
    #[command(after_help = "\
Examples:
  kta simulate scenarios/fortified-city.toml --runs 100M --out out/
  kta simulate -a \"13 infantry\" -d \"10 infantry\" --fortified --precision 0.01%")]
    Simulate(Simulate),
    /// What is the least that I must add?
    #[command(after_help = "\
Examples:
  kta need -d \"30 infantry, 2 armour\" --fortified --cost \"1 infantry, 4 armour, 3 air\"
  kta need -a \"40 infantry\" -d \"20 infantry\" --side defender --reserve \"15 infantry, 1 air\"")]
    Need(Need),
    /// How did this real battle end?
    #[command(after_help = "\
Examples:
  kta roll scenarios/turn-7.csv --seed \"turn 7 kuusi\" --format bbcode --lang fi
  kta roll -a \"12 infantry\" -d \"10 infantry\" --attacker-luck 5 --defender-luck -12")]
    Roll(Roll),
    /// Make a seed for a turn's rolls, with the SHA-256 to publish beforehand
    #[command(after_help = "\
Examples:
  kta seed                     a fresh seed
  kta seed \"turn 7 kuusi\"      the SHA-256 of this one")]
    Seed {
        /// [default: a fresh one from the operating system]
        #[arg(value_parser = seed)]
        text: Option<Seed>,
    },
    /// Who holds each area after these turns?
    #[command(after_help = "\
Keys: name, notes, nations, hopeless; for each of [areas] owner, terrain, homeland, borders, fortified;
for each of [[turns]] weather; for each of [[turns.attacks]] target, by, from, defender.

Examples:
  kta campaign scenarios/campaigns/cut-the-retreat.toml --out out/")]
    Campaign(Campaign),
    /// What is each rule worth? With no battle, in the game as a whole
    #[command(after_help = "\
Examples:
  kta effects -a \"40 infantry\" -d \"30 infantry\" --fortified --out out/
  kta effects --set luck.range=10")]
    Effects(Odds),
    /// How do the odds move with these keys?
    #[command(after_help = "\
Examples:
  kta sweep -d \"30 infantry\" --vary attacker.infantry=1..60 --vary fortified=false,true --out out/
  kta sweep scenarios/fortified-city.toml --vary modifiers.fortification=0..50:5")]
    Sweep(Sweep),
    /// Which values of a rule meet every scenario's expect?
    #[command(after_help = "\
Examples:
  kta tune scenarios/ --vary modifiers.fortification=0..60 --out out/")]
    Tune(Tune),
    /// Is the game still balanced? Writes a report, and exits with 1 if not
    #[command(after_help = "\
Examples:
  kta report scenarios/ --out reports/
  kta report scenarios/ --out out/ --baseline reports/balance.json --tolerance 2 --format markdown")]
    Report(Report),
    /// Print the rules in force, as a file to edit
    #[command(after_help = "\
Examples:
  kta rules --set modifiers.fortification=40 > my-rules.toml")]
    Rules,
    /// Serve the odds page
    #[command(after_help = "\
Examples:
  kta serve --port 0 --rules scenarios/rules/deep-trenches.toml")]
    Serve(Serve),
    /// Print the page as one static file; src/web/build.sh runs this
    #[command(hide = true)]
    Page {
        /// The folder that wasm-bindgen wrote
        module: PathBuf,
    },
    /// Write a starter folder: the example scenarios and a rules file
    #[command(after_help = "\
Examples:
  kta init my-game")]
    Init {
        #[arg(default_value = ".")]
        folder: PathBuf,
    },
    /// Print a shell's completion script
    #[command(after_help = "\
Examples:
  kta completions bash > ~/.local/share/bash-completion/completions/kta")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args, Default)]
pub struct Output {
    /// Write the CSV files and the charts, as SVG and PNG, to this folder
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// With --out, draw charts for at most this many battles
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub charts: usize,
}

#[derive(Args)]
pub struct Draws {
    /// The same seed gives the same counts
    #[arg(long, default_value_t = 1, value_parser = whole_seed)]
    pub seed: u64,
}

#[derive(Args)]
pub struct Odds {
    #[command(flatten)]
    pub output: Output,
    /// Explain every battle, even when there are more than ten
    #[arg(long)]
    pub details: bool,
    #[command(flatten)]
    pub input: Input,
}

#[derive(Args)]
pub struct Simulate {
    /// How many times to fight each battle
    #[arg(long, default_value = "10M", value_parser = number::runs)]
    pub runs: u64,
    /// Fight often enough for every 95 % interval to be within this either way, such as 0.01%
    #[arg(long, conflicts_with = "runs", value_parser = precision)]
    pub precision: Option<u64>,
    #[command(flatten)]
    pub draws: Draws,
    #[command(flatten)]
    pub odds: Odds,
}

#[derive(Args)]
pub struct Need {
    /// The chance to reach
    #[arg(long, default_value = "90%", value_parser = Goal::parse_chance)]
    pub chance: Chance,
    /// attacker, to take the area, or defender, to hold it
    #[arg(long, default_value = "attacker", value_parser = Side::parse)]
    pub side: Side,
    /// Prices, such as "1 infantry, 4 armour" [default: 1 each]
    #[arg(long, value_name = "ARMY", value_parser = parse_prices)]
    pub cost: Option<ByArm<u32>>,
    /// The units that are available; an arm left out is not [default: any number]
    #[arg(long, value_name = "ARMY", value_parser = parse_reserve)]
    pub reserve: Option<ByArm<u32>>,
    /// Explain every battle, even when there are more than ten
    #[arg(long)]
    pub details: bool,
    #[command(flatten)]
    pub input: Input,
}

#[derive(Args)]
pub struct Roll {
    /// Any text. With a battle's name it decides the rolls [default: a fresh one, which is printed]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = seed)]
    pub seed: Option<Seed>,
    #[command(flatten)]
    pub input: Input,
}

#[derive(Args)]
pub struct Campaign {
    /// A campaign's .toml file
    pub file: PathBuf,
    /// How many times to play it
    #[arg(long, default_value = "1M", value_parser = number::runs)]
    pub runs: u64,
    #[command(flatten)]
    pub draws: Draws,
    /// Write the CSV file and the chart, as SVG and PNG, to this folder
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct Sweep {
    /// A key of the battle or the rules, with 1..60, 0..50:5 or good,bad; may be repeated
    #[arg(long, required = true, value_name = "KEY=VALUES", value_parser = Axis::parse)]
    pub vary: Vec<Axis>,
    /// Also simulate each point this many times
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
    /// A key of the rules or the battle, with 1..60, 0..50:5 or good,bad
    #[arg(long, value_name = "KEY=VALUES", value_parser = Axis::parse)]
    pub vary: Axis,
    /// Write the CSV file and the charts, as SVG and PNG, to this folder
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub input: Input,
}

#[derive(Args)]
pub struct Report {
    /// Write index.html, README.md, balance.csv, balance.json and the charts to this folder
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// An earlier report's balance.json to compare with
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// Also fail if a scenario has moved from the baseline by more points than this, or has gone
    #[arg(long, value_name = "POINTS", requires = "baseline", value_parser = tolerance)]
    pub tolerance: Option<f64>,
    /// How many times to fight each scenario; the verdict does not depend on it
    #[arg(long, default_value = "10M", value_parser = number::runs)]
    pub runs: u64,
    #[command(flatten)]
    pub draws: Draws,
    #[command(flatten)]
    pub input: Input,
}

#[derive(Args)]
pub struct Serve {
    /// 0 picks a free one
    #[arg(long, default_value_t = 8080)]
    pub port: u16,
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, default_value = "127.0.0.1")]
    pub host: IpAddr,
}

fn assignment(text: &str) -> Result<(String, String)> {
    let (key, value) = text
        .split_once('=')
        .ok_or_else(|| unreadable(text, Wanted::Assignment))?;
    Ok((
        key.trim().into(),
        value.trim().trim_matches(['"', '\'']).into(),
    ))
}

fn encoding(label: &str) -> std::result::Result<&'static Encoding, &'static str> {
    Encoding::for_label(label.as_bytes()).ok_or("not a known encoding; try utf-8 or windows-1252")
}

fn threads(text: &str) -> Result<u32> {
    number::whole(text, 1, Limit::Threads)
}

fn whole_seed(text: &str) -> Result<u64> {
    text.trim()
        .parse()
        .map_err(|_| unreadable(text, Wanted::Whole { least: 0 }))
}

fn precision(text: &str) -> Result<u64> {
    Limit::Runs.check(runs_for_precision(number::fraction(text)?))
}

fn tolerance(text: &str) -> Result<f64> {
    number::decimal(text)
        .filter(|&points| points >= 0.0)
        .ok_or_else(|| unreadable(text, Wanted::Size))
}

fn seed(text: &str) -> std::result::Result<Seed, &'static str> {
    // The seed is printed with the rolls, and must be the same when copied from there.
    let printable = Seed::new(text).filter(|seed| seed.text() == clean(seed.text()));
    printable.ok_or("write one line of text, with no invisible characters")
}
