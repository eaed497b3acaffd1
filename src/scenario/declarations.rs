//! The keys under `new`, which add the names of arms, terrains and conditions.
//!
//! Names are added before a layer's other keys are read, so that those can use them. What else a
//! declaration says is an ordinary setting.

use indexmap::IndexMap;
use itertools::Itertools;

use super::entries::Entry;
use super::keys::{NAME_WORDS, is_key_word};
use super::names::Term;
use super::number::unreadable;
use super::rule_keys::is_rule_word;
use super::text::{clean, excerpt, phrase};
use super::tokens::is_notation_word;
use super::words::{BOTH, Vocabulary};
use crate::error::{Cause, Error, Result, Wanted};
use crate::limits::Limit;
use crate::rules::{
    Arm, ArmTerm, Condition, ConditionTerm, Names, Side, Terms, Terrain, TerrainTerm, Weather,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Arm,
    Terrain,
    Condition,
}

/// One key of a declaration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Field {
    Also,
    Ground,
    Like,
    Side,
    Flankable,
    /// Only the standard game names a modifier otherwise than its condition.
    Modifier,
}

impl Kind {
    fn of(term: Term) -> Self {
        match term {
            Term::Arm(_) => Self::Arm,
            Term::Terrain(_) => Self::Terrain,
            Term::Condition(_) => Self::Condition,
        }
    }

    fn find(word: &str) -> Option<Self> {
        match word {
            "arms" | "aselajit" => Some(Self::Arm),
            "terrains" | "maastot" => Some(Self::Terrain),
            "conditions" | "olosuhteet" | "ehdot" => Some(Self::Condition),
            _ => None,
        }
    }

    fn field(self, word: &str) -> Option<Field> {
        match (self, word) {
            (_, "also" | "myos") => Some(Field::Also),
            (Self::Arm, "ground" | "maajoukko") => Some(Field::Ground),
            (Self::Terrain, "like" | "kuten") => Some(Field::Like),
            (Self::Condition, "side" | "osapuoli") => Some(Field::Side),
            (Self::Condition, "flankable" | "koukattava") => Some(Field::Flankable),
            (Self::Condition, "modifier") => Some(Field::Modifier),
            _ => None,
        }
    }
}

/// Whether the first part of a key is `new`.
pub(super) fn is_new(table: &str) -> bool {
    ["new", "uudet", "uusi"].contains(&&*phrase(table))
}

/// What a key under `new` speaks of.
pub(super) struct Declaring<'a> {
    kind: Kind,
    name: &'a str,
    pub field: Option<Field>,
}

impl<'a> Declaring<'a> {
    pub fn find(key: &'a str) -> Option<Self> {
        let mut parts = key.splitn(4, '.');
        if !is_new(parts.next()?) {
            return None;
        }
        let kind = Kind::find(&phrase(parts.next()?))?;
        let name = parts.next()?;
        let field = match parts.next() {
            Some(word) => Some(kind.field(&phrase(word))?),
            None => None,
        };
        Some(Self { kind, name, field })
    }

    /// What has been declared by this very name.
    pub fn term(&self, terms: &Terms) -> Option<Term> {
        let name = phrase(self.name);
        terms
            .all()
            .find(|&term| Kind::of(term) == self.kind && terms.names(term).folded[0] == name)
    }

    /// The usual spelling of a declaration's key.
    pub fn key(term: Term, field: Option<Field>, terms: &Terms) -> String {
        let table = match term {
            Term::Arm(_) => "arms",
            Term::Terrain(_) => "terrains",
            Term::Condition(_) => "conditions",
        };
        let field = field.map(|field| format!(".{field}")).unwrap_or_default();
        format!("new.{table}.{}{field}", terms.names(term).key)
    }
}

/// An error, and the entry that caused it.
pub(super) struct Refusal<'a> {
    pub entry: &'a Entry<'a>,
    pub error: Error,
}

/// An entry under `new`, and what its key speaks of.
struct Declaration<'a> {
    entry: &'a Entry<'a>,
    new: Declaring<'a>,
}

impl<'a> Declaration<'a> {
    fn find(entry: &'a Entry<'a>) -> Option<Self> {
        Some(Self {
            entry,
            new: Declaring::find(&entry.key)?,
        })
    }

    fn refusal(&self, error: Error) -> Refusal<'a> {
        Refusal {
            entry: self.entry,
            error: error.of(excerpt(&self.entry.key)),
        }
    }
}

/// `earlier` with the names that the entries declare. One that house rules declared in an earlier
/// layer may be declared again, to change what is said of it.
pub(super) fn declare<'a>(
    entries: &[&'a Entry<'a>],
    earlier: &Terms,
) -> Result<Terms, Refusal<'a>> {
    let mut declarations = entries
        .iter()
        .copied()
        .filter_map(Declaration::find)
        .collect_vec();
    let is_standard_game = earlier.arms.is_empty();
    if !is_standard_game {
        // Ids follow the names, so that the order of the keys makes no difference.
        declarations.sort_by_cached_key(|Declaration { new, .. }| {
            (phrase(new.name), new.field.is_some(), new.name)
        });
    }
    let mut terms = earlier.clone();
    for each in &declarations {
        add(&each.new, &each.entry.text, &mut terms, is_standard_game)
            .map_err(|error| each.refusal(error))?;
    }
    if !is_standard_game {
        check_declarations(&declarations, earlier, &terms)?;
    }
    Ok(terms)
}

/// Refuses a term whose name is taken or whose declaration is incomplete, at its first entry.
fn check_declarations<'a>(
    declarations: &[Declaration<'a>],
    earlier: &Terms,
    terms: &Terms,
) -> Result<(), Refusal<'a>> {
    let mut by_term = IndexMap::<Term, Vec<&Declaration<'a>>>::new();
    for each in declarations {
        if let Some(term) = each.new.term(terms) {
            by_term.entry(term).or_default().push(each);
        }
    }
    for (term, own) in by_term {
        let first = own[0];
        check_names(term, terms).map_err(|error| first.refusal(error))?;
        let has = |field| own.iter().any(|each| each.new.field == Some(field));
        let is_new = first.new.term(earlier).is_none();
        let error = match term {
            _ if term.is_standard() => taken(first.new.name),
            _ if has(Field::Modifier) => Cause::UnknownDeclaration.into(),
            Term::Terrain(_) if is_new && !has(Field::Like) => Cause::MissingLike.into(),
            Term::Condition(_) if is_new && !has(Field::Side) => Cause::MissingSide.into(),
            _ => continue,
        };
        return Err(first.refusal(error));
    }
    Ok(())
}

fn add(new: &Declaring<'_>, text: &str, terms: &mut Terms, is_standard_game: bool) -> Result<()> {
    let term = match new.term(terms) {
        Some(term) => term,
        None => push(new.kind, names(new.name, "")?, terms, is_standard_game)?,
    };
    if new.field == Some(Field::Also) {
        let own = match term {
            Term::Arm(arm) => &mut terms[arm].names,
            Term::Terrain(terrain) => &mut terms[terrain].names,
            Term::Condition(condition) => &mut terms[condition].names,
        };
        *own = names(&own.key, text)?;
    }
    Ok(())
}

fn push(kind: Kind, names: Names, terms: &mut Terms, is_standard_game: bool) -> Result<Term> {
    let next = |count: usize, limit: Limit| limit.check(count as u64 + 1).map(|_| count as u8);
    Ok(match kind {
        Kind::Arm => {
            let arm = Arm(next(terms.arms.len(), Limit::Arms)?);
            terms.arms.push(ArmTerm {
                names,
                ground: true,
            });
            Term::Arm(arm)
        }
        Kind::Terrain => {
            let terrain = Terrain(next(terms.terrains.len(), Limit::Terrains)?);
            let like = if is_standard_game {
                terrain
            } else {
                Terrain::NORMAL
            };
            terms.terrains.push(TerrainTerm { names, like });
            Term::Terrain(terrain)
        }
        Kind::Condition => {
            let condition = Condition(next(terms.conditions.len(), Limit::Conditions)?);
            let modifier = names.key.clone();
            terms.conditions.push(ConditionTerm {
                names,
                side: Side::Defender,
                flankable: false,
                modifier,
            });
            Term::Condition(condition)
        }
    })
}

/// `also` is a list of other spellings, with or without TOML's brackets and quotes.
fn names(key: &str, also: &str) -> Result<Names> {
    let listed = also
        .split([',', ';'])
        .map(|each| each.trim_matches([' ', '[', ']', '"', '\'']));
    let also: Vec<String> = listed
        .filter(|each| !each.is_empty())
        .map(parse_word)
        .try_collect()?;
    Limit::Spellings.check(also.len() as u64)?;
    let key = parse_word(key)?;
    let folded = [&key]
        .into_iter()
        .chain(&also)
        .map(|name| phrase(name))
        .unique()
        .collect();
    Ok(Names { key, also, folded })
}

/// A name must do as a flag's value, a column's heading and part of a file's name.
fn parse_word(text: &str) -> Result<String> {
    const MOST_LETTERS: usize = 40;
    let name = clean(text);
    let words = || name.split([' ', '-', '_']);
    let is_usable = name.starts_with(char::is_alphabetic)
        && name.chars().count() <= MOST_LETTERS
        && words().count() <= NAME_WORDS
        && words().all(|word| !word.is_empty() && word.chars().all(char::is_alphanumeric))
        && phrase(&name).split(' ').count() == words().count();
    if is_usable {
        Ok(name)
    } else {
        Err(unreadable(text, Wanted::Name))
    }
}

fn taken(word: &str) -> Error {
    Cause::WordTaken {
        word: excerpt(word),
    }
    .into()
}

/// Refuses a name that means something without this term, as a whole or word by word.
fn check_names(term: Term, terms: &Terms) -> Result<()> {
    let others = || terms.all().filter(move |&other| other != term);
    let is_taken =
        |word: &str| is_reserved(word) || others().any(|other| terms.names(other).has(word));
    let names = terms.names(term);
    for name in [&names.key].into_iter().chain(&names.also) {
        let folded = phrase(name);
        if is_taken(&folded) || folded.split(' ').all(is_taken) {
            return Err(taken(name));
        }
    }
    if matches!(term, Term::Arm(_)) {
        check_digits_in_arms(terms)?;
    }
    Ok(())
}

/// "JV2" is two infantry, so it cannot be an arm as well.
fn check_digits_in_arms(terms: &Terms) -> Result<()> {
    for name in terms.arms.iter().flat_map(|arm| &arm.names.folded) {
        let letters = name
            .split(|c: char| c.is_ascii_digit())
            .next()
            .unwrap_or_default();
        if letters != name && terms.find_arm(letters).is_some() {
            return Err(taken(name));
        }
    }
    Ok(())
}

/// Whether a folded word has a meaning under any rules.
fn is_reserved(word: &str) -> bool {
    /// The page's address holds these beside a battle's keys.
    const PAGE: &[&str] = &[
        "chance",
        "cost",
        "do",
        "example",
        "goal",
        "job",
        "lang",
        "pin",
        "reserve",
        "seed",
        "side",
        "total",
        "unswapped",
    ];
    is_key_word(word)
        || is_rule_word(word)
        || is_notation_word(word)
        || Weather::named(word).is_some()
        || bool::named(word).is_some()
        || BOTH.contains(&word)
        || is_new(word)
        || PAGE.contains(&word)
        // An attack in a campaign has this key beside its conditions.
        || word == "by"
}
