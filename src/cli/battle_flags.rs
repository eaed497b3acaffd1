//! A flag for each of a battle's keys.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use itertools::Itertools;

use super::failure::{Done, Failure};
use super::{lang, values};
use crate::rules::{Condition, Group, Rules};
use crate::scenario::{BattleKey, Layer};

/// The flags as typed, since what they mean depends on the rules in force.
#[derive(Clone, Debug, Default)]
pub struct BattleFlags {
    keys: Vec<(BattleKey, String)>,
    /// Each `--with`: a condition's name, and perhaps `=` and a value.
    conditions: Vec<String>,
}

impl BattleFlags {
    pub fn is_empty(&self) -> bool {
        self.keys.is_empty() && self.conditions.is_empty()
    }

    /// All the flags are one layer.
    pub fn layer(&self, rules: &Rules) -> Done<Layer> {
        let mut keys: Vec<_> = self
            .keys
            .iter()
            .map(|(key, text)| (*key, &**text))
            .collect();
        for text in &self.conditions {
            let (name, value) = text.split_once('=').unwrap_or((text, "true"));
            let condition = rules
                .condition(name)
                .ok_or_else(|| no_condition(text, rules))?;
            keys.push((BattleKey::Condition(condition), value));
        }
        Ok(Layer::of_cells(keys, rules.terms()).strict()?)
    }
}

fn no_condition(text: &str, rules: &Rules) -> Failure {
    let terms = rules.terms();
    let name = |condition: Condition| lang().key(&terms[condition].names.key);
    let conditions = terms.conditions().map(name).join(", ");
    values::invalid(
        "--with",
        text,
        &t!(lang(), "bad-condition", conditions = conditions),
    )
}

/// The keys of the standard game, which have flags of their own.
fn standard_keys() -> impl Iterator<Item = BattleKey> {
    BattleKey::all(Rules::standard().terms()).chain([BattleKey::Hopeless])
}

fn name(key: BattleKey) -> String {
    key.name(Rules::standard().terms())
}

fn flag(key: BattleKey) -> Arg {
    let arg = Arg::new(name(key)).long(name(key)).help_heading("battle");
    let value = match key {
        BattleKey::Condition(_) => {
            return arg
                .num_args(0..=1)
                .require_equals(true)
                .default_missing_value("true")
                .value_name("CHANCE");
        }
        BattleKey::Army(_) => "ARMY",
        BattleKey::Terrain => "TERRAIN",
        BattleKey::Weather => "WEATHER",
        BattleKey::Name | BattleKey::Nation(_) | BattleKey::Notes => "TEXT",
        BattleKey::Target | BattleKey::From => "NAME",
        BattleKey::Worth => "WORTH",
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
        let with = Arg::new("with")
            .long("with")
            .value_name("CONDITION")
            .action(ArgAction::Append)
            .help_heading("battle");
        command.args(standard_keys().map(flag)).arg(with)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for BattleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |key| Some((key, matches.get_one::<String>(&name(key))?.clone()));
        Ok(Self {
            keys: standard_keys().filter_map(given).collect(),
            conditions: matches
                .get_many("with")
                .unwrap_or_default()
                .cloned()
                .collect(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
