//! A flag for each of a battle's keys.

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use crate::error::Result;
use crate::rules::Group;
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
        .help_heading("battle");
    let value = match key {
        BattleKey::Condition(_) => {
            return arg
                .num_args(0..=1)
                .require_equals(true)
                .default_missing_value("true")
                .value_name("BOOL");
        }
        BattleKey::Army(_) => "ARMY",
        BattleKey::Terrain => "TERRAIN",
        BattleKey::Weather => "WEATHER",
        BattleKey::Name | BattleKey::Nation(_) | BattleKey::Notes => "TEXT",
        BattleKey::Luck(_) => "PERCENT",
        BattleKey::Expect => "BOUNDS",
        BattleKey::Count(..) | BattleKey::Hopeless => "COUNT",
    };
    let short = match key {
        BattleKey::Army(Group::Attacker) => Some('a'),
        BattleKey::Army(Group::Defender) => Some('d'),
        _ => None,
    };
    arg.short(short)
        .value_name(value)
        .allow_hyphen_values(true)
        .hide(matches!(key, BattleKey::Count(..) | BattleKey::Hopeless))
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
