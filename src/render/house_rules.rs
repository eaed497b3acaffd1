//! The keys and values of house rules, in words that `--set` reads back.

use itertools::{Itertools, chain};

use super::{Lang, Words};
use crate::rules::Rules;
use crate::scenario::{Axis, Key, RuleKey, RuleValue, Term};

/// The most characters of rules in the note on them, which every answer and chart carries.
const NOTE_LENGTH: usize = 200;
/// The longest value that a shortened note still gives.
const SHORT_VALUE: usize = 40;

/// The keys that are not standard, with their values.
pub(super) fn changed(rules: &Rules) -> Vec<(RuleKey, RuleValue)> {
    if rules == Rules::standard() {
        return Vec::new();
    }
    let standard = Rules::standard().entries();
    let mut entries = rules.entries();
    entries.retain(|entry| !standard.contains(entry));
    entries
}

fn fits(items: &[String]) -> bool {
    items.join("; ").chars().count() <= NOTE_LENGTH
}

impl Words<'_> {
    /// A dotted key of the rules in this language.
    pub fn key(self, key: &str) -> String {
        // A declaration is found only by the name that it was given.
        if key.starts_with("new.") {
            return Lang::key(*self, key);
        }
        key.split('.').map(|word| self.key_word(word)).join(".")
    }

    fn key_word(self, word: &str) -> String {
        let terms = &self.rules.terms;
        match terms.all().find(|&term| terms.names(term).key == word) {
            Some(term @ Term::Arm(_)) => self.name(term, ""),
            Some(term) if !term.is_standard() => self.name(term, ""),
            _ => Lang::key(*self, word),
        }
    }

    /// A number or a keyword that is the value of a key.
    pub fn key_value(self, value: &str) -> String {
        let word = self.with_decimal_sign(&Lang::key(*self, value));
        self.message_or(&format!("choice-{value}"), &word)
    }

    /// The same for a value that may be a table or a list, whose commas must stay its own.
    pub fn value_text(self, value: &str) -> String {
        if !value.contains(',') && !value.starts_with('{') {
            return self.key_value(value);
        }
        value.split(' ').map(|word| self.key_word(word)).join(" ")
    }

    pub(super) fn rule_value(self, value: &RuleValue) -> String {
        match value {
            RuleValue::Table(entries) => {
                let entry = |(key, value): &(String, RuleValue)| {
                    format!("{} = {}", self.key_word(key), self.rule_value(value))
                };
                format!("{{ {} }}", entries.iter().map(entry).join(", "))
            }
            RuleValue::List(_) => value.text(),
            _ => self.key_value(&value.text()),
        }
    }

    /// Names the rules that are not standard, briefly if there are many; empty if there are none.
    pub fn house_rules(self) -> String {
        self.house_rules_held(&[])
    }

    /// The same without the keys that are varied, whose values in the rules are not used.
    pub fn house_rules_held(self, varied: &[Axis]) -> String {
        let mut held = changed(self.rules);
        held.retain(|&(key, _)| varied.iter().all(|axis| axis.key != Key::Rule(key)));
        let whole = self.changes(&held, usize::MAX);
        if whole.is_empty() {
            return String::new();
        }
        if fits(&whole) {
            return t!(self, "house-rules", changed = whole.join("; "));
        }
        // What changes the game's shape is the last to be left out.
        held.sort_by_key(|(key, _)| match key {
            RuleKey::Price(_) | RuleKey::Budget => 2,
            RuleKey::Unit(..) | RuleKey::Modifier(_) => 1,
            _ => 0,
        });
        let brief = self.changes(&held, SHORT_VALUE);
        let shown = (1..=brief.len()).take_while(|&count| fits(&brief[..count]));
        let shown = shown.last().unwrap_or(1);
        let changed = brief[..shown].join("; ");
        match brief.len() - shown {
            0 => t!(self, "house-rules-brief", changed = changed),
            more => t!(self, "house-rules-some", changed = changed, more = more),
        }
    }

    /// The new words as one item, and then each changed key, with its value unless that is too long.
    fn changes(self, changed: &[(RuleKey, RuleValue)], longest: usize) -> Vec<String> {
        let terms = &self.rules.terms;
        let added = terms.all().filter(|term| !term.is_standard());
        let added = added.map(|term| self.name(term, "")).join(", ");
        let added = (!added.is_empty()).then(|| t!(self, "house-rules-new", names = added));

        let assignment = |(key, value): &(RuleKey, RuleValue)| {
            let name = self.key(&key.name(terms));
            match key {
                RuleKey::New(..) => None,
                _ if value.text().len() > longest => Some(format!("{name} = …")),
                _ => Some(format!("{name} = {}", self.rule_value(value))),
            }
        };
        chain!(added, changed.iter().filter_map(assignment)).collect()
    }

    /// Every rule that is not standard, as a rules file has it in any language.
    pub fn house_rule_list(self) -> String {
        let changed = self.rules.nonstandard().into_iter();
        changed
            .map(|(key, value)| format!("{key} = {value}"))
            .join("; ")
    }
}
