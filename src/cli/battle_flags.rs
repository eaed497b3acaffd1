//! A flag for each of a battle's keys.

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use crate::error::Result;
use crate::rules::{Condition, Group};
use crate::scenario::{BattleKey, Draft};

/// The keys given as flags, in the order that they apply.
#[derive(Clone, Debug, Default)]
pub struct BattleFlags(Vec<(BattleKey, String)>);

impl BattleFlags {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn apply(&self, draft: &mut Draft) -> Result<()> {
        self.0
            .iter()
            .try_for_each(|(key, text)| draft.set(*key, text))
    }
}

fn flag(key: BattleKey) -> Arg {
    let arg = Arg::new(key.to_string())
        .long(key.to_string())
        .help_heading("Battle (also keys in TOML and columns in CSV)");
    let (value, help) = match key {
        BattleKey::Condition(condition) => {
            let arg = arg
                .num_args(0..=1)
                .require_equals(true)
                .default_missing_value("true")
                .value_name("BOOL");
            return arg.help(match condition {
                Condition::Fortified => "The borders that the attacker crosses are fortified",
                Condition::Encircled => "The defender has nowhere to retreat to",
                Condition::Homeland => "A city held since the game began [default: true in a city]",
                Condition::AttackerHopeless => "The attacker's nation has lost all its cities",
                Condition::DefenderHopeless => "The defender's nation has lost all its cities",
            });
        }
        BattleKey::Army(Group::Attacker) => (
            "ARMY",
            "Such as \"10 infantry, 3 artillery, 1 armour, 2 air\" or \"10jv 2pa\"",
        ),
        BattleKey::Army(Group::Flank) => {
            ("ARMY", "More attackers, who cross an unfortified border")
        }
        BattleKey::Army(Group::Defender) => (
            "ARMY",
            "A count that you don't know may be a range: \"10-14 infantry\"",
        ),
        BattleKey::Terrain => ("TERRAIN", "normal, broken or city [default: normal]"),
        BattleKey::Weather => (
            "WEATHER",
            "good, variable, bad, any, or weights: \"good 2, bad 1\" [default: any]",
        ),
        BattleKey::Name => ("TEXT", "The battle's name"),
        BattleKey::Nation(_) => ("TEXT", "That side's nation, for display"),
        BattleKey::Luck(_) => ("PERCENT", "For roll: that side's luck, rolled by hand"),
        BattleKey::Expect => (
            "BOUNDS",
            "For tune and report: bounds on capture, such as 20%..40%",
        ),
        BattleKey::Notes => ("TEXT", "A line on what the battle shows"),
        BattleKey::Count(..) | BattleKey::Hopeless => ("COUNT", ""),
    };
    let short = match key {
        BattleKey::Army(Group::Attacker) => Some('a'),
        BattleKey::Army(Group::Defender) => Some('d'),
        _ => None,
    };
    arg.short(short)
        .value_name(value)
        .allow_hyphen_values(true)
        .help(help)
        .hide(help.is_empty())
}

impl Args for BattleFlags {
    fn augment_args(command: Command) -> Command {
        command.args(BattleKey::all().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for BattleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let given =
            |key: BattleKey| Some((key, matches.get_one::<String>(&key.to_string())?.clone()));
        Ok(Self(BattleKey::all().filter_map(given).collect()))
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
