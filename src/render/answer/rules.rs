//! The rules in force: as a file to edit, and as a note on other answers.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::Answer;
use crate::render::format::csv::Csv;
use crate::render::{Block, Cell, Doc, Lang};
use crate::rules::{Arm, Modifier, Rules};
use crate::scenario::RuleKey;

/// Names the rules that are not standard; empty if all are.
pub fn note(rules: &Rules, lang: Lang) -> String {
    match rules
        .nonstandard()
        .iter()
        .map(|(key, value)| format!("{key} = {value}"))
        .join("; ")
    {
        changed if changed.is_empty() => changed,
        changed => tr!(lang, "House rules: {changed}.", "Omat säännöt: {changed}."),
    }
}

/// A value that is written as TOML, as JSON.
fn typed(value: &str) -> Value {
    let quoted = value.split(' ').map(|word| match word {
        "=" => ":".into(),
        _ if word.starts_with(char::is_alphabetic) => format!("\"{word}\""),
        _ => word.into(),
    });
    serde_json::from_str(&quoted.format(" ").to_string()).unwrap_or(Value::Null)
}

/// The same as `note`, by key.
pub fn note_json(rules: &Rules) -> Value {
    rules
        .nonstandard()
        .into_iter()
        .map(|(key, value)| (key, typed(&value)))
        .collect()
}

fn comment(key: RuleKey) -> &'static str {
    match key {
        RuleKey::Unit(Arm::Infantry, ..) => {
            "One unit's value: a whole number, or a table of them by terrain, by weather or by both."
        }
        RuleKey::Unit(..) => "",
        RuleKey::Superiority => "Multiplies any arm that the enemy lacks altogether.",
        RuleKey::Modifier(Modifier::Fortification) => {
            "Percents, down to tenths. For the defender, if no ground unit crosses an open border."
        }
        RuleKey::Modifier(Modifier::Encirclement) => "For a defender with nowhere to retreat to.",
        RuleKey::Modifier(Modifier::Homeland) => {
            "For the defender of a city held since the game began."
        }
        RuleKey::Modifier(Modifier::Hopeless) => {
            "For either side, if its nation has lost all its cities."
        }
        RuleKey::LuckRange => {
            "Each side rolls a percent from -range to +range, in steps that divide the range."
        }
        RuleKey::LuckStep => {
            "In place of both, list equally likely results: faces = [-20, -10, 0, 0, 10, 20]"
        }
        RuleKey::LuckFaces => {
            "Equally likely results of each side's roll, in place of range and step."
        }
        RuleKey::LuckOrder => {
            "\"summed\" with the other percents, or applied \"last\" to what they give."
        }
        RuleKey::Halves => "A TCV that ends in a half is rounded \"up\", \"down\" or to \"even\".",
        RuleKey::Ties => "Equal TCVs go to the \"defender\" or the \"attacker\".",
    }
}

/// A rules file that gives exactly these rules.
pub fn file(rules: &Rules) -> String {
    let mut lines = vec![
        "# The rules in force. A kta-rules.toml needs only the keys that it changes.".to_owned(),
    ];
    let mut table = String::new();
    for (key, value) in RuleKey::all().filter_map(|key| Some((key, key.value(rules)?))) {
        let path = key.to_string();
        let (parent, name) = path.split_once('.').unwrap_or_default();
        if parent != table {
            lines.push(format!("\n[{parent}]"));
            table = parent.into();
        }
        lines.extend(
            Some(comment(key))
                .filter(|text| !text.is_empty())
                .map(|text| format!("# {text}")),
        );
        let standard = key.value(&Rules::default());
        let changed = match standard {
            Some(standard) if standard == value => String::new(),
            Some(standard) => format!("  # standard: {standard}"),
            None => "  # not standard".into(),
        };
        let quote = if value.starts_with(char::is_alphabetic) {
            "\""
        } else {
            ""
        };
        lines.push(format!("{name} = {quote}{value}{quote}{changed}"));
    }
    lines.join("\n")
}

pub fn answer(rules: &Rules) -> Answer {
    let mut csv = Csv::with_header(["key", "value", "standard"]);
    let mut tables = Map::new();
    for (key, value) in RuleKey::all().filter_map(|key| Some((key, key.value(rules)?))) {
        let path = key.to_string();
        let (parent, name) = path.split_once('.').unwrap_or_default();
        tables.entry(parent).or_insert(json!({}))[name] = typed(&value);
        csv.row(cells![
            path.as_str(),
            Cell::figure(value),
            key.value(&Rules::default()).map(Cell::figure)
        ]);
    }
    let doc = Doc {
        lang: Lang::En,
        blocks: vec![Block::Fixed(file(rules))],
    };
    Answer {
        doc,
        csv: csv.into_bytes(),
        json: tables.into(),
    }
}
