//! A set of rules as data: each key with a value that reads back as the same rules.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::expect;
use super::names::Term;
use super::rule_keys::RuleKey;
use crate::rules::{Arm, Field, Percent, Rules, Side, Tenths, Terrain, Weather, all};

/// Displayed as TOML, and serialised as the same value in JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum RuleValue {
    Amount(Tenths),
    Percent(Percent),
    Flag(bool),
    /// A keyword or a declared name, so it holds nothing that needs escaping.
    Word(String),
    List(Vec<RuleValue>),
    #[serde(serialize_with = "serialize_table")]
    Table(Vec<(String, RuleValue)>),
}

fn serialize_table<S: Serializer>(
    table: &[(String, RuleValue)],
    out: S,
) -> Result<S::Ok, S::Error> {
    out.collect_map(table.iter().map(|(key, value)| (key, value)))
}

/// One part of a dotted key, in quotes if TOML needs them.
pub fn toml_key(name: &str) -> String {
    let is_bare = name
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    if is_bare {
        name.into()
    } else {
        format!("\"{name}\"")
    }
}

impl fmt::Display for RuleValue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Amount(amount) => amount.fmt(out),
            Self::Percent(percent) => percent.fmt(out),
            Self::Flag(holds) => holds.fmt(out),
            Self::Word(word) => write!(out, "\"{word}\""),
            Self::List(items) => write!(out, "[{}]", items.iter().format(", ")),
            Self::Table(entries) => {
                let entries = entries
                    .iter()
                    .map(|(key, value)| format!("{} = {value}", toml_key(key)));
                write!(out, "{{ {} }}", entries.format(", "))
            }
        }
    }
}

impl RuleValue {
    /// As `--set` takes it and a baseline stores it: TOML, but a lone word has no quotes.
    pub fn text(&self) -> String {
        match self {
            Self::Word(word) => word.clone(),
            other => other.to_string(),
        }
    }

    fn word(word: impl ToString) -> Self {
        Self::Word(word.to_string())
    }

    /// The value that all the entries share, or else a table of those that have one.
    fn shared(entries: impl Iterator<Item = (String, Option<Self>)>) -> Option<Self> {
        let entries = entries.collect_vec();
        if let Ok(shared) = entries.iter().map(|(_, value)| value).all_equal_value() {
            return shared.clone();
        }
        let stated = entries
            .into_iter()
            .filter_map(|(key, value)| Some((key, value?)));
        Some(Self::Table(stated.collect()))
    }
}

impl RuleKey {
    /// The value of one of [`RuleKey::all`], or nothing if the key is not in use.
    pub fn value(self, rules: &Rules) -> Option<RuleValue> {
        Some(match self {
            Self::New(term, _) => declaration(term, rules),
            Self::Unit(arm, _) => by_side(arm, rules)?,
            Self::Superiority => RuleValue::Amount(rules.superiority.multiplier[Side::Attacker]),
            Self::Modifier(condition) => RuleValue::Percent(rules.modifiers[condition]?),
            Self::SuperiorityRatio => rules
                .superiority
                .ratio
                .map_or(RuleValue::word("none"), RuleValue::Amount),
            Self::SuperiorityCounts => RuleValue::word(rules.superiority.counts),
            Self::FlankEffect => RuleValue::word(rules.flanking.effect),
            Self::FlankShare => RuleValue::Percent(rules.flanking.share),
            Self::LuckRange | Self::LuckStep if rules.luck.listed.is_some() => return None,
            Self::LuckRange => RuleValue::Percent(rules.luck.range),
            Self::LuckStep => RuleValue::Percent(rules.luck.step),
            Self::LuckFaces => {
                let faces = rules.luck.listed.as_ref()?;
                RuleValue::List(faces.iter().copied().map(RuleValue::Percent).collect())
            }
            Self::LuckOrder => RuleValue::word(rules.luck_order),
            Self::Halves => RuleValue::word(rules.halves),
            Self::Ties => RuleValue::word(rules.ties),
            Self::Price(arm) => RuleValue::Amount(rules.prices.units[arm]?),
            Self::Budget => RuleValue::Amount(rules.prices.budget?),
            Self::Expect(measure) => expect::written(measure, rules.expect.0[measure]?)?,
        })
    }
}

fn by_side(arm: Arm, rules: &Rules) -> Option<RuleValue> {
    let entry = |side: Side| (side.to_string(), by_terrain(arm, side, rules));
    RuleValue::shared(all().map(entry))
}

/// A new terrain is listed only with values of its own, so that it goes on following its like.
fn by_terrain(arm: Arm, side: Side, rules: &Rules) -> Option<RuleValue> {
    let terms = &rules.terms;
    let stated = terms
        .terrains()
        .filter_map(|terrain| {
            Some((
                terms[terrain].names.key.clone(),
                by_weather(arm, side, terrain, rules)?,
            ))
        })
        .collect_vec();
    let names_new_terrain = stated.len() > Rules::standard().terms.terrains.len();
    if names_new_terrain {
        Some(RuleValue::Table(stated))
    } else {
        RuleValue::shared(stated.into_iter().map(|(name, value)| (name, Some(value))))
    }
}

fn by_weather(arm: Arm, side: Side, terrain: Terrain, rules: &Rules) -> Option<RuleValue> {
    let entry = |weather: Weather| {
        let stated = rules.units[arm].stated(side, Field { terrain, weather });
        (weather.to_string(), stated.map(RuleValue::Amount))
    };
    RuleValue::shared(all().map(entry))
}

fn declaration(term: Term, rules: &Rules) -> RuleValue {
    let terms = &rules.terms;
    let mut fields = match term {
        Term::Arm(arm) => vec![("ground", RuleValue::Flag(terms[arm].ground))],
        Term::Terrain(terrain) => vec![(
            "like",
            RuleValue::word(&terms[terms[terrain].like].names.key),
        )],
        Term::Condition(condition) => vec![
            ("side", RuleValue::word(terms[condition].side)),
            ("flankable", RuleValue::Flag(terms[condition].flankable)),
        ],
    };
    let also = &terms.names(term).also;
    if !also.is_empty() {
        fields.push((
            "also",
            RuleValue::List(also.iter().map(RuleValue::word).collect()),
        ));
    }
    RuleValue::Table(
        fields
            .into_iter()
            .map(|(key, value)| (key.into(), value))
            .collect(),
    )
}

/// Rule values by key, as a baseline stores them.
pub type RuleValues = BTreeMap<String, String>;

/// A key whose value differs between two sets of rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RuleChange {
    pub key: String,
    pub from: Option<String>,
    pub to: Option<String>,
}

/// The keys that a baseline of format 1 lacks, because they could only be standard.
const LATER_KEYS: [RuleKey; 4] = [
    RuleKey::SuperiorityRatio,
    RuleKey::SuperiorityCounts,
    RuleKey::FlankEffect,
    RuleKey::FlankShare,
];

impl Rules {
    /// Every key in use with its value, in the order of a rules file.
    pub(crate) fn entries(&self) -> Vec<(RuleKey, RuleValue)> {
        RuleKey::all(&self.terms)
            .filter_map(|key| Some((key, key.value(self)?)))
            .collect()
    }

    /// The same as text.
    pub(crate) fn values(&self) -> RuleValues {
        let entries = self.entries().into_iter();
        entries
            .map(|(key, value)| (key.name(&self.terms), value.text()))
            .collect()
    }

    /// How these rules differ from earlier ones.
    pub(crate) fn changes_from(&self, earlier: &RuleValues) -> Vec<RuleChange> {
        let mut earlier = earlier.clone();
        let mut changes = Vec::new();
        for key in RuleKey::all(&self.terms) {
            let text = |rules| key.value(rules).map(|value| value.text());
            let name = key.name(&self.terms);
            let from = match earlier.remove(&name) {
                None if LATER_KEYS.contains(&key) => text(Self::standard()),
                stated => stated,
            };
            changes.push(RuleChange {
                key: name,
                from,
                to: text(self),
            });
        }
        let gone = earlier.into_iter().map(|(key, from)| RuleChange {
            key,
            from: Some(from),
            to: None,
        });
        changes.extend(gone);
        changes.retain(|change| change.from != change.to);
        changes
    }

    /// The keys that are not standard, with their values.
    pub(crate) fn nonstandard(&self) -> Vec<(String, String)> {
        let changes = self.changes_from(&Self::standard().values()).into_iter();
        changes
            .filter_map(|change| Some((change.key, change.to?)))
            .collect()
    }
}
