//! Flattens any source of keys into one list of dotted keys and texts.

use super::declarations::is_new;
use super::keys::BattleKey;
use super::rule_keys::RuleKey;
use super::tree::{Node, Value};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::Terms;

/// The keys that a source may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Accepts {
    Battle,
    Rules,
    Both,
}

/// A key and its value, both still text.
pub(super) struct Entry<'a> {
    /// The key of the pair that it came from, which may have held a whole table.
    pub source: &'a str,
    pub key: String,
    pub text: String,
    pub line: Option<usize>,
}

pub(super) struct Entries<'a> {
    pub accepts: Accepts,
    pub terms: &'a Terms,
    pub found: Vec<Entry<'a>>,
}

impl<'a> Entries<'a> {
    /// Adds every value under a node, which stands at `key`.
    pub fn add(&mut self, source: &'a str, key: &str, node: &Node) -> Result<()> {
        let line = node.place.line;
        let entry = |text: String| Entry {
            source,
            key: key.into(),
            text,
            line,
        };
        let Value::Table(children) = &node.value else {
            self.found.push(entry(node.listing()?));
            return Ok(());
        };
        // Each value below keeps a copy of the key.
        Limit::NameLength
            .check(key.chars().count() as u64)
            .map_err(|error| error.at(&node.place))?;
        let below = |name: &str| {
            if key.is_empty() {
                name.to_owned()
            } else {
                format!("{key}.{name}")
            }
        };
        // "flanking" is a battle's key as well as a table of rules.
        let holds_rules = children
            .iter()
            .any(|(name, _)| RuleKey::find(&below(name), self.terms).is_some());
        let may_be_battle_key = self.accepts != Accepts::Rules && !holds_rules;
        match BattleKey::find(key, self.terms).filter(|_| may_be_battle_key) {
            // A table of counts is a whole army.
            Some(BattleKey::Army(_)) => self.found.push(entry(String::new())),
            Some(_) => {
                self.found.push(entry(node.listing()?));
                return Ok(());
            }
            None if is_declaration(key) => self.found.push(entry(String::new())),
            None => {}
        }
        children
            .iter()
            .try_for_each(|(name, child)| self.add(source, &below(name), child))
    }
}

/// A table such as `new.arms.marines` says something even when it is empty.
fn is_declaration(key: &str) -> bool {
    key.split('.').count() == 3 && key.split('.').next().is_some_and(is_new)
}
