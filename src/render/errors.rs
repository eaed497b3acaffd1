//! Errors in words: the place, the cause and the fix.

use std::fmt;

use fluent_bundle::FluentArgs;
use itertools::Itertools;
use serde_json::{Value, json};

use super::Lang;
use crate::error::{Cause, Error};

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&Lang::En.placed_error(self))
    }
}

impl std::error::Error for Error {}

impl Lang {
    /// The place, the cause and its fix.
    pub fn placed_error(self, error: &Error) -> String {
        let place = error.place();
        let line = place
            .line
            .map(|line| t!(self, "place-line", line = line.to_string()));
        // A key that was not understood, or a column's heading, is shown as it was typed.
        let as_typed = matches!(
            error.cause(),
            Cause::UnknownKey { .. }
                | Cause::UnknownDeclaration
                | Cause::UnknownMeasure
                | Cause::Undeclared { .. }
                | Cause::Sheet(_)
        );
        let key = place
            .key
            .as_deref()
            .map(|key| if as_typed { key.into() } else { self.key(key) });
        let parts = [place.file.as_deref(), line.as_deref(), key.as_deref()];
        match parts.into_iter().flatten().join(", ") {
            nowhere if nowhere.is_empty() => self.error(error),
            place => format!("{place}: {}", self.error(error)),
        }
    }

    /// The cause and its fix.
    pub fn error(self, error: &Error) -> String {
        match error.cause() {
            Cause::Sheet(fault) => self.worded("sheet", &self.translated(json!(fault))),
            Cause::Map(fault) => self.worded("map", &self.translated(json!(fault))),
            Cause::PastLimit { limit } => {
                let what = self.worded("limit", &json!({ "id": limit }));
                t!(
                    self,
                    "error-past-limit",
                    max = self.whole(limit.max()),
                    what = what
                )
            }
            cause => {
                let mut fields = self.translated(json!(cause));
                let key = error.place().key.as_deref().unwrap_or_default();
                // Fluent's selectors have no dots.
                fields["key"] = key.replace('.', "-").into();
                self.worded("error", &fields)
            }
        }
    }

    /// A key or a keyword in this language, word by word. Declared names and flags stay as they are.
    pub fn key(self, key: &str) -> String {
        let word = |word: &str| self.find_message(&format!("word-{word}"), &FluentArgs::new());
        key.split('.')
            .map(|part| word(part).unwrap_or_else(|| part.into()))
            .join(".")
    }

    /// The fields of a cause, with the game's own words in this language.
    fn translated(self, mut fields: Value) -> Value {
        for (name, value) in fields.as_object_mut().into_iter().flatten() {
            *value = match (name.as_str(), value.take()) {
                ("wanted", wanted) => self.worded("wanted", &self.translated(wanted)).into(),
                ("key" | "nearest" | "side" | "terrain" | "weather", Value::String(key)) => {
                    self.key(&key).into()
                }
                ("arms", Value::Array(keys)) => self.key_list(&keys, "list-and").into(),
                ("terrains", Value::Array(keys)) => self.key_list(&keys, "list-or").into(),
                ("least_tenths", tenths) => self
                    .brief(tenths.as_f64().unwrap_or_default() / 10.0)
                    .into(),
                (_, other) => other,
            };
        }
        fields
    }

    fn key_list(self, keys: &[Value], message: &str) -> String {
        let mut words = keys
            .iter()
            .filter_map(Value::as_str)
            .map(|key| self.key(key));
        let last = words.next_back().unwrap_or_default();
        t!(
            self,
            &format!("error-{message}"),
            first = words.join(", "),
            last = last
        )
    }
}

#[cfg(test)]
mod tests {
    use itertools::chain;
    use strum::VariantNames;

    use super::*;
    use crate::error::Wanted;
    use crate::limits::Limit;
    use crate::rules::Rules;
    use crate::scenario::{BattleKey, Key, RuleKey, Scenario};

    #[test]
    fn every_cause_limit_and_wanted_kind_has_a_message() {
        let files = [
            include_str!("../../locales/en.ftl"),
            include_str!("../../locales/fi.ftl"),
        ];
        let causes = Cause::VARIANTS
            .iter()
            .filter(|name| !["sheet", "map"].contains(name));
        for id in chain!(
            causes.map(|name| format!("error-{name}")),
            Limit::VARIANTS.iter().map(|name| format!("limit-{name}")),
            Wanted::VARIANTS.iter().map(|name| format!("wanted-{name}")),
        ) {
            assert!(
                files.iter().all(|file| file.contains(&format!("\n{id} ="))),
                "{id}"
            );
        }
    }

    #[test]
    fn every_key_has_a_finnish_name_that_reads_back() {
        let rules =
            Rules::from_toml(include_str!("../../scenarios/rules/marines.toml"), "").unwrap();
        let terms = rules.terms();
        let standard = BattleKey::all(Rules::standard().terms()).map(Key::Battle);
        for key in standard.chain(RuleKey::all(terms).map(Key::Rule)) {
            let finnish = Lang::Fi.key(&key.name(terms));
            assert_ne!(finnish, key.name(terms));
            assert_eq!(Key::parse(&finnish, terms), Ok(key), "{finnish}");
        }
    }

    #[test]
    fn a_finnish_message_has_finnish_terms_and_quotes_what_was_typed() {
        let error = Scenario::new([("attacker", "5 Ratsuväkeä")]).unwrap_err();
        assert_eq!(
            Lang::Fi.placed_error(&error),
            "hyökkääjä: \"Ratsuväkeä\" ei ole aselaji; aselajit ovat jalkaväki, tykistö, panssari ja ilmavoimat"
        );
        let error = Scenario::new([("terrain", "suo")]).unwrap_err();
        assert_eq!(
            Lang::Fi.error(&error),
            "\"suo\" ei kelpaa; kirjoita tavallinen, rikkonainen tai kaupunki"
        );
    }
}
