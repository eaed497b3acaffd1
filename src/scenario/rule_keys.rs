//! The keys of the house rules, in English and Finnish.

use itertools::{Itertools, chain};

use super::declarations::{Declaring, Field, is_new};
use super::expect::{EXPECT, find_measure};
use super::keys::BattleKey;
use super::names::Term;
use super::text::{excerpt, nearest, phrase};
use super::words::Vocabulary;
use crate::error::{Cause, Result};
use crate::rules::{Arm, Condition, Measure, Side, Terms, UnitScope, Weather};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleKey {
    /// The declaration of an arm, a terrain or a condition, or one field of it.
    New(Term, Option<Field>),
    Unit(Arm, UnitScope),
    /// The multiplier.
    Superiority,
    /// Of the conditions that share a modifier, the first stands for all.
    Modifier(Condition),
    SuperiorityRatio,
    SuperiorityCounts,
    FlankEffect,
    FlankShare,
    LuckRange,
    LuckStep,
    LuckFaces,
    LuckOrder,
    Halves,
    Ties,
    Price(Arm),
    Budget,
    /// It changes no odds, so it is not among [`RuleKey::all`].
    Expect(Measure),
}

/// The spellings of a table or of a key in one, folded, with the usual one first.
type Spellings = &'static [&'static str];

const UNITS: Spellings = &["units", "yksikot", "taisteluarvot"];
const MODIFIERS: Spellings = &["modifiers", "muuttujat", "lisat"];
const SUPERIORITY: Spellings = &[
    "superiority",
    "ylivertainen aseistus",
    "ylivertaisuus",
    "ylivoima",
];
const FLANKING: Spellings = &["flanking", "koukkaus", "sivusta"];
const LUCK: Spellings = &["luck", "sattuma"];
const OUTCOME: Spellings = &["outcome", "lopputulos", "tulos"];
const PRICES: Spellings = &["prices", "hinnat"];

/// The keys that all rules have, each with its table and its name there.
#[rustfmt::skip]
const FIXED: [(RuleKey, Spellings, Spellings); 12] = [
    (RuleKey::Superiority, MODIFIERS, SUPERIORITY),
    (RuleKey::SuperiorityRatio, SUPERIORITY, &["ratio", "suhde"]),
    (RuleKey::SuperiorityCounts, SUPERIORITY, &["counts", "koskee"]),
    (RuleKey::FlankEffect, FLANKING, &["effect", "vaikutus"]),
    (RuleKey::FlankShare, FLANKING, &["share", "osuus"]),
    (RuleKey::LuckRange, LUCK, &["range", "vaihteluvali", "vali"]),
    (RuleKey::LuckStep, LUCK, &["step", "askel"]),
    (RuleKey::LuckFaces, LUCK, &["faces", "tulokset", "arvot"]),
    (RuleKey::LuckOrder, LUCK, &["applied", "lasketaan"]),
    (RuleKey::Halves, OUTCOME, &["halves", "puolikkaat"]),
    (RuleKey::Ties, OUTCOME, &["ties", "tasapelit", "tasapeli"]),
    (RuleKey::Budget, PRICES, &["budget", "budjetti"]),
];

/// Whether a folded word names a table, or a key that stands beside declared names in one.
pub(super) fn is_rule_word(word: &str) -> bool {
    let mut beside_names = FIXED.iter().filter(|(_, table, _)| *table == PRICES);
    FIXED.iter().any(|(_, table, _)| table.contains(&word))
        || beside_names.any(|(.., names)| names.contains(&word))
        || UNITS.contains(&word)
}

impl RuleKey {
    /// Every key in the order of a rules file, with each arm's values and each declaration as one.
    pub fn all(terms: &Terms) -> impl Iterator<Item = Self> {
        let declared = terms.all().filter(|term| !term.is_standard());
        let modifiers = terms.conditions().unique_by(|&each| &terms[each].modifier);
        let tables = FIXED
            .iter()
            .map(|&(key, ..)| key)
            .filter(|key| !matches!(key, Self::Superiority | Self::Budget));
        chain!(
            declared.map(|term| Self::New(term, None)),
            terms
                .arms()
                .map(|arm| Self::Unit(arm, UnitScope::default())),
            [Self::Superiority],
            modifiers.map(Self::Modifier),
            tables,
            terms.arms().map(Self::Price),
            [Self::Budget],
        )
    }

    pub fn find(text: &str, terms: &Terms) -> Option<Self> {
        if let Some(new) = Declaring::find(text) {
            return Some(Self::New(new.term(terms)?, new.field));
        }
        let parts = text.splitn(6, '.').map(phrase).collect_vec();
        let parts = parts.iter().map(String::as_str).collect_vec();
        match parts[..] {
            [table, arm, ref scope @ ..] if UNITS.contains(&table) => {
                Some(Self::Unit(terms.find_arm(arm)?, find_scope(scope, terms)?))
            }
            [table, name] => Self::find_in(table, name, terms),
            _ => None,
        }
    }

    fn find_in(table: &str, name: &str, terms: &Terms) -> Option<Self> {
        let fixed = FIXED
            .iter()
            .find(|(_, tables, names)| tables.contains(&table) && names.contains(&name));
        match fixed {
            Some(&(key, ..)) => Some(key),
            None if EXPECT.contains(&table) => find_measure(name).map(Self::Expect),
            None if PRICES.contains(&table) => terms.find_arm(name).map(Self::Price),
            None if MODIFIERS.contains(&table) => find_modifier(name, terms).map(Self::Modifier),
            None => None,
        }
    }

    pub fn parse(text: &str, terms: &Terms) -> Result<Self> {
        Self::find(text, terms).ok_or_else(|| Self::why_unknown(text, terms).of(excerpt(text)))
    }

    fn why_unknown(text: &str, terms: &Terms) -> Cause {
        let parts = text.splitn(6, '.').collect_vec();
        let (table, names) = (&*phrase(parts[0]), &parts[1..]);
        if is_new(parts[0]) {
            return Cause::UnknownDeclaration;
        }
        if EXPECT.contains(&table) {
            return Cause::UnknownMeasure;
        }
        if let [arm, scope @ ..] = names
            && UNITS.contains(&table)
        {
            return why_unknown_unit(arm, scope, terms);
        }
        let nearest = Self::intended(text, terms).map(|key| key.name(terms));
        match names {
            [name] if nearest.is_none() && MODIFIERS.contains(&table) => {
                undeclared(name, "conditions")
            }
            _ => Cause::UnknownKey { nearest },
        }
    }

    /// The key whose last part is most like that of `text`.
    fn intended(text: &str, terms: &Terms) -> Option<Self> {
        let last = |key: &str| phrase(key.rsplit('.').next().unwrap_or_default());
        let keys = Self::all(terms).filter(|key| !matches!(key, Self::New(..)));
        let usual = keys.map(|key| (last(&key.name(terms)), key)).collect_vec();
        let others = FIXED
            .iter()
            .flat_map(|&(key, _, names)| names.iter().map(move |&name| (name, key)));
        let usual = usual.iter().map(|(name, key)| (name.as_str(), *key));
        let guessed = ["multiplier", "kerroin"].map(|name| (name, Self::Superiority));
        nearest(&last(text), chain!(usual, others, guessed))
    }

    /// Its usual spelling: its table, a dot, and its name there.
    pub fn name(self, terms: &Terms) -> String {
        match self {
            Self::New(term, field) => Declaring::key(term, field, terms),
            Self::Unit(arm, scope) => {
                let side = scope.side.map(|side| side.to_string());
                let terrain = scope.terrain.map(|each| terms[each].names.key.clone());
                let weather = scope.weather.map(|weather| weather.to_string());
                let table = format!("units.{}", terms[arm].names.key);
                chain!([table], side, terrain, weather).join(".")
            }
            Self::Modifier(condition) => format!("modifiers.{}", terms[condition].modifier),
            Self::Expect(measure) => format!("expect.{measure}"),
            Self::Price(arm) => format!("prices.{}", terms[arm].names.key),
            _ => {
                let own = FIXED.iter().filter(|(key, ..)| *key == self);
                own.map(|(_, table, names)| format!("{}.{}", table[0], names[0]))
                    .collect()
            }
        }
    }
}

/// What is wrong with a key under `units`.
fn why_unknown_unit(arm: &str, scope: &[&str], terms: &Terms) -> Cause {
    if terms.find_arm(arm).is_none() {
        return match terms.unknown_arm(arm).cause() {
            Cause::UnknownArm { nearest: None, .. } => undeclared(arm, "arms"),
            typo => typo.clone(),
        };
    }
    let is_known = |word: &str| find_scope(&[&phrase(word)], terms).is_some();
    match scope.iter().find(|word| !is_known(word)) {
        Some(word) => undeclared(word, "terrains"),
        None => Cause::UnknownKey { nearest: None },
    }
}

fn undeclared(word: &str, table: &'static str) -> Cause {
    Cause::Undeclared {
        word: excerpt(word),
        table,
    }
}

/// A side, a terrain and a weather, each at most once.
fn find_scope(words: &[&str], terms: &Terms) -> Option<UnitScope> {
    let mut scope = UnitScope::default();
    for word in words {
        let repeated = if let Some(side) = Side::named(word) {
            scope.side.replace(side).is_some()
        } else if let Some(weather) = Weather::named(word) {
            scope.weather.replace(weather).is_some()
        } else {
            scope.terrain.replace(terms.find_terrain(word)?).is_some()
        };
        if repeated {
            return None;
        }
    }
    Some(scope)
}

/// A modifier goes by any name of its condition.
fn find_modifier(name: &str, terms: &Terms) -> Option<Condition> {
    match BattleKey::find(name, terms)? {
        BattleKey::Hopeless => Some(Condition::ATTACKER_HOPELESS),
        // One side's name would seem to change that side's modifier alone.
        BattleKey::Condition(Condition::ATTACKER_HOPELESS | Condition::DEFENDER_HOPELESS) => None,
        BattleKey::Condition(condition) => Some(condition),
        _ => None,
    }
}
