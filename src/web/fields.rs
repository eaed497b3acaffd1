//! The text in each of the form's fields.

use std::sync::Arc;

use itertools::Itertools;

use super::job::Job;
use super::{fronts, guesses};
use crate::error::Cause;
use crate::rules::{HouseRules, Rules, Terms, all};
use crate::scenario::{BattleKey, Key, Layer, RuleKey};

pub const ACTION: &str = "do";
/// The action that the script sends while the user types.
pub const EDIT: &str = "edit";
/// The same once the typing has stopped, if the last answer left its slow sections out.
pub const FINISH: &str = "finish";
pub const JOB: &str = "job";
pub const SEED: &str = "seed";
/// What a split makes the most of, as the flag of `split` names it.
pub const OBJECTIVE: &str = "goal";
pub const LANG: &str = "lang";
/// The query of a plan to compare with.
pub const PIN: &str = "pin";
/// The name of the example that the battle is, until it is edited.
pub const EXAMPLE: &str = "example";
/// The query of the battle before a swap that lost something.
pub const UNSWAPPED: &str = "unswapped";
/// For each job, the query of its own fields as they were left. These hold a player's whole plan,
/// or a seed, so they stay out of another job's link.
pub const LEFT: [&str; 3] = ["left-in-battle", "left-in-fronts", "left-in-roll"];
/// The page's own state, which has no visible field.
pub const HIDDEN: [&str; 8] = [
    JOB, LANG, PIN, EXAMPLE, UNSWAPPED, LEFT[0], LEFT[1], LEFT[2],
];
pub const SIDE: &str = "side";
pub const RESERVE: &str = "reserve";
/// The keys of `need`, as its flags name them.
pub const GOAL: [&str; 4] = ["chance", SIDE, RESERVE, "cost"];

/// A query with more keys than this, or more values, is refused unread.
const MOST_KEYS: usize = 1_000;
pub const MOST_VALUES: usize = 200;

/// What an empty link opens with.
const OPENING: [(&str, &str); 3] = [
    ("attacker", "40 infantry"),
    ("defender", "30 infantry"),
    ("fortified", "true"),
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    /// In its usual spelling, if it has one.
    pub key: String,
    /// As typed. A blank field says nothing.
    pub text: String,
}

impl Field {
    pub fn is_filled(&self) -> bool {
        !self.text.trim().is_empty()
    }

    /// Whether it is the page's, rather than a key of the battle or the rules.
    pub fn is_own(&self) -> bool {
        let key = self.key.as_str();
        [ACTION, SEED, OBJECTIVE].contains(&key)
            || HIDDEN.contains(&key)
            || GOAL.contains(&key)
            || self.is_of_front()
    }

    /// Whether it is one of the page's own that only the job in hand shows.
    pub fn is_of_job(&self) -> bool {
        self.is_own() && !HIDDEN.contains(&self.key.as_str())
    }

    pub fn is_of_front(&self) -> bool {
        fronts::number_in(&self.key).is_some()
    }

    fn is_guess(&self) -> bool {
        all().flat_map(guesses::keys).any(|key| key == self.key)
    }

    pub fn is_of_battle(&self, terms: &Terms) -> bool {
        let is_key = !self.is_own() && BattleKey::find(&self.key, terms).is_some();
        self.is_guess() || (is_key && !self.is_table_of_rules(terms))
    }

    pub fn is_of_rules(&self, terms: &Terms) -> bool {
        RuleKey::find(&self.key, terms).is_some() || self.is_table_of_rules(terms)
    }

    /// Such as `flanking={share=20}`, whose key alone would mean the flankers.
    fn is_table_of_rules(&self, terms: &Terms) -> bool {
        if !self.text.trim_start().starts_with('{') {
            return false;
        }
        let table = self.key.split('.').next().unwrap_or_default();
        let reading = Layer::read([(self.key.as_str(), self.text.as_str())], terms);
        names_rules(table, terms) || reading.layer.keys().any(|key| matches!(key, Key::Rule(_)))
    }
}

/// A key that is given twice stays twice, so that the layer refuses it whatever the order.
#[derive(Clone, Debug)]
pub struct Fields {
    all: Vec<Field>,
    /// The site's terms, and those that the fields declare.
    pub terms: Arc<Terms>,
    pub too_many: bool,
}

impl Fields {
    /// The same as `parse`, but a query that says nothing of a battle gets the opening one.
    pub fn of_query(query: &str, site: &Rules) -> Self {
        let mut fields = Self::parse(query, site);
        let says_nothing = |field: &Field| field.is_own() && !field.is_of_front();
        let has_pool = fields.job() == Job::Fronts && fields.has(RESERVE);
        if fields.all.iter().all(says_nothing) && !fields.too_many && !has_pool {
            for (key, text) in OPENING {
                fields.set(key, text);
            }
        }
        fields
    }

    pub fn parse(query: &str, site: &Rules) -> Self {
        let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        let given = pairs.take(MOST_KEYS + 1).map(|(key, text)| Field {
            key: key.into(),
            text: text.into(),
        });
        let mut fields = Self {
            all: given.collect(),
            terms: site.terms.clone(),
            too_many: false,
        };
        if fields.all.len() > MOST_KEYS || fields.filled().count() > MOST_VALUES {
            fields.retain(|field| field.is_own() && !field.is_of_front());
            fields.too_many = true;
        }

        let reading = Layer::read(fields.stated(), &site.terms);
        let mut house = HouseRules::clone(site);
        reading.layer.apply_to_house(&mut house);
        fields.terms = house.terms;
        fields.respell();
        fields
    }

    /// Gives each key its usual spelling, and drops what other sites add to links.
    fn respell(&mut self) {
        // The form sends only keys that it shows, and a key may be unknown for just a keystroke.
        let is_typed = [EDIT, FINISH].contains(&self.get(ACTION));
        let terms = &self.terms;
        self.all.retain_mut(|field| {
            let has_no_key = field.is_own() || field.is_guess() || field.is_table_of_rules(terms);
            if has_no_key || (is_typed && !field.is_filled()) {
                return true;
            }
            match Key::parse(&field.key, terms) {
                Ok(Key::Rule(RuleKey::New(..))) => {}
                Ok(key) => field.key = key.name(terms),
                Err(error) => {
                    let is_foreign = *error.cause() == Cause::UnknownKey { nearest: None };
                    return is_typed || !is_foreign || begins_like_a_key(&field.key, terms);
                }
            }
            true
        });
    }

    /// The fields whose keys have a prefix, without it.
    pub fn under(&self, prefix: &str, terms: Arc<Terms>) -> Self {
        let inner = |field: &Field| {
            let key = field.key.strip_prefix(prefix)?;
            let usual = BattleKey::find(key, &terms).map(|key| key.name(&terms));
            Some(Field {
                key: usual.unwrap_or(key.into()),
                text: field.text.clone(),
            })
        };
        Self {
            all: self.all.iter().filter_map(inner).collect(),
            terms,
            too_many: false,
        }
    }

    /// Drops blank fields, and those that only say the same again.
    pub fn drop_needless(&mut self) {
        self.all = self.filled().unique().cloned().collect();
    }

    /// The text of the key's first field. A missing one is empty.
    pub fn get(&self, key: &str) -> &str {
        let found = self.all.iter().find(|field| field.key == key);
        found.map_or("", |field| &field.text)
    }

    pub fn has(&self, key: &str) -> bool {
        !self.get(key).trim().is_empty()
    }

    /// Replaces the text of the key's first field.
    pub fn set(&mut self, key: &str, text: impl Into<String>) {
        let text = text.into();
        match self.all.iter_mut().find(|field| field.key == key) {
            Some(field) => field.text = text,
            None => self.push(key, text),
        }
    }

    pub fn push(&mut self, key: impl Into<String>, text: impl Into<String>) {
        self.all.push(Field {
            key: key.into(),
            text: text.into(),
        });
    }

    /// Takes out all the key's fields, and gives the last one's text.
    pub fn remove(&mut self, key: &str) -> String {
        let removed = self.all.extract_if(.., |field| field.key == key);
        removed.last().map(|field| field.text).unwrap_or_default()
    }

    pub fn retain(&mut self, keep: impl Fn(&Field) -> bool) {
        self.all.retain(keep);
    }

    /// Gives each of two keys the other's fields.
    pub fn exchange(&mut self, one: &str, other: &str) {
        for field in &mut self.all {
            if field.key == one {
                field.key = other.into();
            } else if field.key == other {
                field.key = one.into();
            }
        }
    }

    /// Takes the battle and the rules from other fields, and keeps the page's own.
    pub fn load(&mut self, other: Self) {
        self.all.retain(Field::is_own);
        let stated = other.all.into_iter().filter(|field| !field.is_own());
        self.all.extend(stated);
        self.terms = other.terms;
    }

    pub fn iter(&self) -> impl Iterator<Item = &Field> {
        self.all.iter()
    }

    pub fn filled(&self) -> impl Iterator<Item = &Field> {
        self.all.iter().filter(|field| field.is_filled())
    }

    /// The layer's keys and texts: the battle, the rules, and any mistyped keys.
    /// They are sorted, so that a conflict is worded the same in the form and in its link.
    pub fn stated(&self) -> impl Iterator<Item = (&str, &str)> {
        let stated = self
            .filled()
            .filter(|field| !field.is_own() && !field.is_guess());
        stated
            .map(|field| (field.key.as_str(), field.text.as_str()))
            .sorted()
    }

    pub fn job(&self) -> Job {
        self.get(JOB).parse().unwrap_or_default()
    }

    /// The name of a battle key's field.
    pub fn name(&self, key: BattleKey) -> String {
        key.name(&self.terms)
    }
}

/// Whether an unknown key such as `attacker.marines` is surely meant for this page.
fn begins_like_a_key(key: &str, terms: &Terms) -> bool {
    let Some((table, _)) = key.split_once('.') else {
        return false;
    };
    BattleKey::find(table, terms).is_some() || names_rules(table, terms)
}

/// Whether a word such as `luck` is the name of a table of the rules.
fn names_rules(table: &str, terms: &Terms) -> bool {
    let is_in_table = |key: RuleKey| key.name(terms).split('.').next() == Some(table);
    table == "new" || RuleKey::all(terms).any(is_in_table)
}
