//! The rules in force: as a file to edit, and as JSON beside other answers.

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::Answer;
use crate::render::format::csv::Csv;
use crate::render::format::text::lines;
use crate::render::{Block, Doc, Words, house_rules};
use crate::rules::{Expectations, Prices, Rules};
use crate::scenario::{RuleValue, toml_key};

/// Lines to take into use by removing the comment sign, each under the table that it belongs to.
const DECLARING: &str = r#"[new.arms]
marines = { ground = true, also = ["merijalkaväki", "MJV"] }
[new.terrains]
mountain = { like = "broken", also = ["vuoristo"] }
[new.conditions]
river = { side = "attacker", flankable = false, also = ["joki"] }"#;
const DECLARED_VALUES: [(&str, &str); 2] = [
    ("units", "marines = { attacker = 1.5, defender = 1 }"),
    ("modifiers", "river = -15"),
];
const PRICING: &str = "[prices]\ninfantry = 1\narmour = 3.5\nbudget = 30";
const EXPECTING: &str = "[expect]\nfortification = \"1.2..1.4\"\ncliff = 20";

const COMMENT_WIDTH: usize = 100;

/// A rule in force.
struct Entry {
    /// The TOML table that it stands in.
    table: String,
    name: String,
    value: RuleValue,
    standard: Option<String>,
}

impl Entry {
    fn all(rules: &Rules) -> Vec<Self> {
        let mut standard = Rules::standard().values();
        let mut entries = Vec::new();
        for (key, value) in rules.entries().into_iter().chain(rules.bound_entries()) {
            let key = key.name(&rules.terms);
            let (table, name) = key.rsplit_once('.').expect("every key is in a table");
            entries.push(Self {
                table: table.into(),
                name: name.into(),
                value,
                standard: standard.remove(&key),
            });
        }
        entries
    }

    fn key(&self) -> String {
        format!("{}.{}", self.table, self.name)
    }

    fn assignment(&self, words: Words<'_>) -> String {
        let assignment = format!("{} = {}", toml_key(&self.name), self.value);
        let remark = match &self.standard {
            Some(standard) if *standard == self.value.text() => return assignment,
            Some(standard) => t!(words, "rules-standard", standard = standard),
            None => t!(words, "rules-not-standard"),
        };
        format!("{assignment}  # {remark}")
    }
}

/// Its values are written as `--set` takes them.
#[derive(Default, Serialize)]
struct Row {
    key: String,
    value: String,
    standard: Option<String>,
}

/// The rules that are not standard, by key.
pub fn house_rules_json(rules: &Rules) -> Value {
    let changed = house_rules::changed(rules).into_iter();
    changed
        .map(|(key, value)| (key.name(&rules.terms), json!(value)))
        .collect()
}

fn commented(text: &str) -> String {
    let wrapped = text.lines().flat_map(|line| lines(line, COMMENT_WIDTH));
    wrapped.map(|line| format!("# {line}")).join("\n")
}

/// The comment on a key or a table, if it has one.
fn comment(key: &str, words: Words<'_>) -> Option<String> {
    let id = format!("rule-comment-{}", key.replace('.', "-"));
    Some(commented(&words.find_message(&id, &Default::default())?))
}

/// A rules file that gives exactly these rules.
pub fn file(words: Words<'_>) -> String {
    // Rules that declare something are their own example.
    let needs_example = words.rules.terms.all().all(|term| term.is_standard());
    let mut parts = vec![commented(&t!(words, "rules-title"))];
    if needs_example {
        parts.push(commented(&format!(
            "{}\n{DECLARING}",
            t!(words, "rules-declaring")
        )));
    }
    let entries = Entry::all(words.rules);
    let tables = entries.chunk_by(|a, b| a.table == b.table);
    parts.extend(tables.map(|entries| table(entries, needs_example, words)));
    if words.rules.prices == Prices::default() {
        parts.push(commented(&format!(
            "{}\n{PRICING}",
            t!(words, "rule-comment-prices")
        )));
    }
    if words.rules.expect == Expectations::default() {
        let about = t!(words, "rule-comment-expect");
        parts.push(commented(&format!("{about}\n{EXPECTING}")));
    }
    parts.join("\n\n")
}

fn table(entries: &[Entry], with_example: bool, words: Words<'_>) -> String {
    let name = &entries[0].table;
    let mut lines = vec![format!("[{name}]")];
    lines.extend(comment(name, words));
    for entry in entries {
        lines.extend(comment(&entry.key(), words));
        lines.push(entry.assignment(words));
    }
    let examples = DECLARED_VALUES
        .iter()
        .filter(|(table, _)| with_example && table == name);
    lines.extend(examples.map(|(_, line)| commented(line)));
    lines.join("\n")
}

/// The answer of `rules`.
pub fn answer(words: Words<'_>) -> Answer {
    let entries = Entry::all(words.rules);
    let mut json = json!({});
    for entry in &entries {
        let table = entry
            .table
            .split('.')
            .fold(&mut json, |outer, name| &mut outer[name]);
        table[&entry.name] = json!(entry.value);
    }
    let rows = entries.into_iter().map(|entry| Row {
        key: entry.key(),
        value: entry.value.text(),
        standard: entry.standard,
    });
    let mut doc = Doc::new(words.lang);
    doc.blocks.push(Block::Fixed(file(words)));
    Answer::new(doc, Csv::of(rows, words.lang), json)
}
