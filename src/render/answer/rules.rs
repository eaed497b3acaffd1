//! The rules in force: as a file to edit, and as JSON beside other answers.

use itertools::Itertools;
use serde::Serialize;
use serde_json::Value;

use super::Answer;
use crate::render::format::csv::Csv;
use crate::render::format::json::Entries;
use crate::render::{Block, Doc, Lang, Words};
use crate::rules::Rules;
use crate::scenario::RuleKey;

/// A rule in force. Its values are written as in a rules file.
#[derive(Default, Serialize)]
struct Row {
    key: String,
    value: String,
    standard: Option<String>,
}

impl Row {
    fn all(rules: &Rules) -> Vec<Self> {
        let standard = Rules::default();
        let row = |key: RuleKey| {
            Some(Self {
                key: key.to_string(),
                value: key.value(rules)?,
                standard: key.value(&standard),
            })
        };
        RuleKey::all().filter_map(row).collect()
    }

    /// The TOML table that it stands in.
    fn table(&self) -> &str {
        self.key.split_once('.').unwrap_or_default().0
    }

    /// Its key within that table.
    fn name(&self) -> &str {
        self.key.split_once('.').unwrap_or_default().1
    }

    fn assignment(&self, words: Words<'_>) -> String {
        let (name, value) = (self.name(), &self.value);
        let quote = if value.starts_with(char::is_alphabetic) {
            "\""
        } else {
            ""
        };
        let assignment = format!("{name} = {quote}{value}{quote}");
        let remark = match &self.standard {
            Some(standard) if standard == value => return assignment,
            Some(standard) => t!(words, "rules-standard", standard = standard),
            None => t!(words, "rules-not-standard"),
        };
        format!("{assignment}  # {remark}")
    }
}

fn tables(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|a, b| a.table() == b.table())
}

/// A value that is written as TOML, as JSON.
fn typed(value: &str) -> Value {
    let mut quoted = value.split(' ').map(|word| match word {
        "=" => ":".into(),
        _ if word.starts_with(char::is_alphabetic) => format!("\"{word}\""),
        _ => word.into(),
    });
    serde_json::from_str(&quoted.join(" ")).unwrap_or(Value::Null)
}

/// The rules that are not standard, by key.
pub fn house_rules_json(rules: &Rules) -> Value {
    let changed = rules.nonstandard().into_iter();
    changed.map(|(key, value)| (key, typed(&value))).collect()
}

/// The comment on a key or a table, if it has one.
fn comment(key: &str, words: Words<'_>) -> Option<String> {
    let id = format!("rule-comment-{}", key.replace('.', "-"));
    Some(format!(
        "# {}",
        words.find_message(&id, &Default::default())?
    ))
}

/// A rules file that gives exactly these rules, with English comments.
pub fn file(rules: &Rules) -> String {
    file_in(Words::new(Lang::En, rules))
}

pub fn file_in(words: Words<'_>) -> String {
    let title = t!(words, "rules-title");
    let mut lines = vec![format!("# {title}")];
    for rows in tables(&Row::all(words.rules)) {
        lines.push(format!("\n[{}]", rows[0].table()));
        lines.extend(comment(rows[0].table(), words));
        for row in rows {
            lines.extend(comment(&row.key, words));
            lines.push(row.assignment(words));
        }
    }
    lines.join("\n")
}

/// The answer of `rules`, in English.
pub fn answer(rules: &Rules) -> Answer {
    answer_in(Words::new(Lang::En, rules))
}

pub fn answer_in(words: Words<'_>) -> Answer {
    let rows = Row::all(words.rules);
    let values = |rows: &[Row]| -> Entries<Value> {
        rows.iter()
            .map(|row| (row.name().into(), typed(&row.value)))
            .collect()
    };
    let json: Entries<_> = tables(&rows)
        .map(|rows| (rows[0].table().into(), values(rows)))
        .collect();
    let mut doc = Doc::new(words.lang);
    doc.blocks.push(Block::Fixed(file_in(words)));
    Answer::new(doc, Csv::of(rows, words.lang), json)
}
