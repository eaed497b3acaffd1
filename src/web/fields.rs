//! The text in each of the form's fields, to and from a query string.

use itertools::Itertools;

use crate::rules::{Army, ByArm, Group, all};
use crate::scenario::{BattleKey, Key, parse_army, parse_count};

pub const ACTION: &str = "do";
pub const LANG: &str = "lang";
pub const PIN: &str = "pin";
/// The keys of `need`, as its flags name them.
pub const GOAL: [&str; 4] = ["chance", "side", "reserve", "cost"];

/// The form has fewer fields than this; the rest of a longer query is not read.
const MOST: usize = 200;

/// What an empty link opens with.
const OPENING: &str = "attacker=40+infantry&defender=30+infantry&fortified=true";

/// Texts by key, as typed. Keys are in their usual spelling, and a missing one is empty.
#[derive(Clone, Debug, Default)]
pub struct Fields(Vec<(String, String)>);

fn is_own(key: &str) -> bool {
    [ACTION, LANG, PIN].contains(&key) || GOAL.contains(&key)
}

impl Fields {
    pub fn parse(query: &str) -> Self {
        let mut fields = Self::default();
        fields.add(query.trim_start_matches('?'));
        if fields.0.iter().all(|(key, _)| is_own(key)) {
            fields.add(OPENING);
        }
        all().for_each(|group| fields.spread(group));
        fields
    }

    fn add(&mut self, query: &str) {
        for (key, text) in form_urlencoded::parse(query.as_bytes()).take(MOST) {
            match Key::parse(&key) {
                _ if is_own(&key) => self.set(&key, text),
                Ok(key) => self.set(key, text),
                // Sites add keys of their own to links. A typo is kept, to be shown as one.
                Err(typo) if typo.suggests_key() => self.set(&key, text),
                Err(_) => {}
            }
        }
    }

    /// Moves an army that can be read into the fields of its arms, where those are empty.
    pub fn spread(&mut self, group: Group) {
        let Ok(army) = parse_army(self.get(group)) else {
            return;
        };
        self.remove(group);
        for (arm, count) in army.units() {
            if self.get(BattleKey::Count(group, arm)).trim().is_empty() {
                self.set(BattleKey::Count(group, arm), count.to_string());
            }
        }
    }

    pub fn get(&self, key: impl ToString) -> &str {
        let key = key.to_string();
        self.0
            .iter()
            .find(|field| field.0 == key)
            .map_or("", |field| &field.1)
    }

    pub fn set(&mut self, key: impl ToString, text: impl Into<String>) {
        let key = key.to_string();
        self.remove(&key);
        self.0.push((key, text.into()));
    }

    pub fn remove(&mut self, key: impl ToString) -> String {
        let key = key.to_string();
        self.0
            .extract_if(.., |field| field.0 == key)
            .map(|field| field.1)
            .collect()
    }

    pub fn retain(&mut self, keep: impl Fn(&str) -> bool) {
        self.0.retain(|field| keep(&field.0));
    }

    /// The filled fields of the battle and the rules, and any mistyped keys.
    pub fn stated(&self) -> impl Iterator<Item = (&str, &str)> {
        self.filled().filter(|field| !is_own(field.0))
    }

    fn filled(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(key, text)| (&**key, &**text))
            .filter(|field| !field.1.trim().is_empty())
    }

    /// The query that opens these fields again, with each army in one key where it can be read.
    pub fn link(&self) -> String {
        let (mut rest, mut armies) = (self.clone(), Vec::new());
        for group in all::<Group>().filter(|&group| self.get(group).is_empty()) {
            let counts =
                ByArm::try_from_fn(|arm| parse_count(self.get(BattleKey::Count(group, arm))));
            let Ok(army) = counts.map(Army) else { continue };
            all().for_each(|arm| drop(rest.remove(BattleKey::Count(group, arm))));
            armies.extend(
                (group != Group::Flank || !army.is_empty())
                    .then(|| (group.to_string(), army.to_string())),
            );
        }
        let armies = armies.iter().map(|(key, text)| (&**key, &**text));
        let pairs = armies.chain(
            rest.filled()
                .sorted_by_key(|field| (is_own(field.0), field.0)),
        );
        form_urlencoded::Serializer::new(String::new())
            .extend_pairs(pairs)
            .finish()
    }

    /// The same for the battle and its rules alone.
    pub fn battle_link(&self) -> String {
        let mut battle = self.clone();
        battle.retain(|key| !is_own(key));
        battle.link()
    }
}
