//! A battle's keys, defined once for flags, TOML, sheets, `--vary` and the page's URL.

use itertools::{Itertools, chain, iproduct};

use super::text::{excerpt, fold, nearest, words};
use super::words::Vocabulary;
use crate::error::{Cause, Result};
use crate::rules::{Arm, Condition, Group, Side, Terms, all};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BattleKey {
    Name,
    Notes,
    Nation(Side),
    Army(Group),
    Count(Group, Arm),
    Terrain,
    Weather,
    Condition(Condition),
    /// One key for both sides' hopelessness, whose value names the side.
    Hopeless,
    Expect,
    Luck(Side),
    /// The area attacked, and the name of a battle that has no other.
    Target,
    /// The area that the attackers start from.
    From,
    /// The battle's weight among others.
    Worth,
}

/// What one word of a key says.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Side(Side),
    Arm(Arm),
    Flank,
    Luck,
    Nation,
    /// Says nothing, as in "attacker units".
    Filler,
    Key(BattleKey),
}

#[rustfmt::skip]
const PARTS: &[(Part, &[&str])] = &[
    (Part::Key(BattleKey::Name), &["name", "area", "battle", "scenario", "nimi", "alue", "alueen",
        "taistelu", "taistelun"]),
    (Part::Key(BattleKey::Notes), &["notes", "note", "comment", "comments", "description",
        "huomautus", "huomautukset", "huomiot", "huom", "muistiinpanot", "kommentti", "kommentit",
        "lisatiedot", "kuvaus"]),
    (Part::Key(BattleKey::Terrain), &["terrain", "maasto", "maastotyyppi", "aluetyyppi"]),
    (Part::Key(BattleKey::Weather), &["weather", "saa", "saatila", "saatyyppi"]),
    (Part::Key(BattleKey::Hopeless), &["hopeless", "hopelessness", "toivoton", "toivottomuus",
        "toivoton taistelu"]),
    (Part::Key(BattleKey::Expect), &["expect", "expected", "odotus", "odotettu", "tavoite"]),
    (Part::Key(BattleKey::Target), &["target", "to", "kohde", "kohdealue", "mihin", "minne"]),
    (Part::Key(BattleKey::From), &["from", "mista"]),
    (Part::Key(BattleKey::Worth), &["worth", "arvo"]),
    (Part::Flank, &["flank", "flanks", "flankers", "flanking", "sivusta", "sivustan", "koukkaus",
        "koukkaajat", "koukkaajien", "koukkauksen", "sivustahyokkays"]),
    (Part::Luck, &["luck", "sattuma", "onni", "tuuri", "heitto", "noppa", "roll"]),
    (Part::Nation, &["nation", "valtio", "maa"]),
    (Part::Filler, &["s", "army", "units", "troops", "force", "forces", "count", "joukot",
        "yksikot", "armeija", "maara", "kpl", "puolustus", "border", "raja"]),
];

/// The most words in a declared name.
pub(super) const NAME_WORDS: usize = 4;
/// The most words in a key.
const KEY_WORDS: usize = 12;

fn fixed_spellings<'a>() -> impl Iterator<Item = (&'a str, Part)> {
    let sides = Side::WORDS
        .iter()
        .map(|&(side, words)| (Part::Side(side), words));
    let parts = sides.chain(PARTS.iter().copied());
    parts.flat_map(|(part, words)| words.iter().map(move |&word| (word, part)))
}

/// Whether a folded word has a meaning in keys under any rules.
pub(super) fn is_key_word(word: &str) -> bool {
    fixed_spellings().any(|(each, _)| each == word)
}

fn spellings(terms: &Terms) -> impl Iterator<Item = (&str, Part)> {
    let arms = terms.arms().map(|arm| (&terms[arm].names, Part::Arm(arm)));
    let conditions = terms
        .conditions()
        .map(|each| (&terms[each].names, Part::Key(BattleKey::Condition(each))));
    let declared = arms
        .chain(conditions)
        .flat_map(|(names, part)| names.folded.iter().map(move |name| (name.as_str(), part)));
    fixed_spellings().chain(declared)
}

fn meaning(phrase: &str, terms: &Terms) -> Option<Part> {
    spellings(terms).find_map(|(each, part)| (each == phrase).then_some(part))
}

/// What each word says, or nothing for an unknown one. The longest known phrase counts as one word.
fn parts(folded: &str, meaning: &impl Fn(&str) -> Option<Part>) -> Vec<Option<Part>> {
    let words = words(folded).take(KEY_WORDS + 1).collect_vec();
    let mut parts = Vec::new();
    if words.len() > KEY_WORDS {
        // The words that were cut off are unknown.
        parts.push(None);
    }
    let mut rest = &words[..];
    while !rest.is_empty() {
        let known = |length: usize| Some((length, meaning(&rest[..length].join(" "))?));
        let longest = (1..=rest.len().min(NAME_WORDS)).rev().find_map(known);
        let (length, part) = match longest {
            Some((length, part)) => (length, Some(part)),
            None => (1, None),
        };
        parts.push(part);
        rest = &rest[length..];
    }
    parts
}

impl BattleKey {
    /// Reads a key in either language, in any letter case and word order.
    pub fn parse(text: &str, terms: &Terms) -> Result<Self> {
        Self::find(text, terms).ok_or_else(|| {
            let nearest = Self::intended(text, terms).map(|key| key.name(terms));
            Cause::UnknownKey { nearest }.of(excerpt(text))
        })
    }

    pub fn find(text: &str, terms: &Terms) -> Option<Self> {
        Self::read(text, terms, |word| meaning(word, terms))
    }

    /// Whether a heading that is no key still speaks of something that moves the odds.
    pub fn is_vague(text: &str, terms: &Terms) -> bool {
        let parts = parts(&fold(text), &|word| meaning(word, terms));
        let telling = |part: &Part| {
            matches!(
                part,
                Part::Flank | Part::Luck | Part::Key(Self::Condition(_) | Self::Hopeless)
            )
        };
        let is_note = parts.contains(&Some(Part::Key(Self::Notes)));
        let is_bare_term = terms.find_arm(text).is_some() || terms.find_terrain(text).is_some();
        is_bare_term || (!is_note && parts.iter().flatten().any(telling))
    }

    /// The key that `text` is a typo of.
    pub(super) fn intended(text: &str, terms: &Terms) -> Option<Self> {
        // Short words are too like one another for a slip to be told from another word.
        let guess = |word: &str| {
            let long = spellings(terms)
                .filter(|(each, _)| each.len() > 4 && each.contains(' ') == word.contains(' '));
            meaning(word, terms).or_else(|| nearest(word, long))
        };
        let letters = |text: &str| words(&fold(text)).join("");
        let run_together = || {
            let names = Self::all(terms)
                .map(|key| (letters(&key.name(terms)), key))
                .collect_vec();
            nearest(
                &letters(text),
                names.iter().map(|(name, key)| (name.as_str(), *key)),
            )
        };
        // Columns such as "Form" and "North" are no slips of these.
        let is_telling = |key: &Self| !matches!(key, Self::From | Self::Worth | Self::Target);
        Self::read(text, terms, guess)
            .or_else(run_together)
            .filter(is_telling)
    }

    fn read(text: &str, terms: &Terms, meaning: impl Fn(&str) -> Option<Part>) -> Option<Self> {
        let folded = fold(text);
        // What follows an opening bracket is a unit or a hint, as in "Luck (%)", unless it is known.
        let (head, hint) = folded.split_once(['(', '[']).unwrap_or((&folded, ""));
        let mut said: Vec<Part> = parts(head, &meaning).into_iter().collect::<Option<_>>()?;
        let hinted = parts(hint, &meaning).into_iter().flatten();
        said.extend(hinted.filter(|part| matches!(part, Part::Side(_) | Part::Arm(_))));
        said.retain(|&part| part != Part::Filler);
        said.dedup();
        said.sort_by_key(|part| match part {
            Part::Side(_) => 0,
            Part::Flank => 1,
            _ => 2,
        });
        Self::of_parts(&said, terms)
    }

    /// `parts` has any side first, and then any flank.
    fn of_parts(parts: &[Part], terms: &Terms) -> Option<Self> {
        Some(match *parts {
            [Part::Key(key)] => key,
            // "Hopeless battle" and "target area" end in a word that alone would mean the name.
            [Part::Key(Self::Hopeless), Part::Key(Self::Name)] => Self::Hopeless,
            [Part::Key(Self::Target), Part::Key(Self::Name)] => Self::Target,
            [Part::Side(side)] => Self::Army(Group::main(side)),
            [Part::Side(side), Part::Arm(arm)] => Self::Count(Group::main(side), arm),
            [Part::Flank] | [Part::Side(Side::Attacker), Part::Flank] => Self::Army(Group::Flank),
            [Part::Flank, Part::Arm(arm)]
            | [Part::Side(Side::Attacker), Part::Flank, Part::Arm(arm)] => {
                Self::Count(Group::Flank, arm)
            }
            [Part::Side(side), Part::Luck] => Self::Luck(side),
            [Part::Side(side), Part::Nation | Part::Key(Self::Name)] => Self::Nation(side),
            [Part::Side(side), Part::Key(Self::Hopeless)] => {
                Self::Condition(Condition::hopeless(side))
            }
            [
                Part::Side(side),
                Part::Key(key @ Self::Condition(condition)),
            ] if terms[condition].side == side => key,
            _ => return None,
        })
    }

    /// Every key but `Hopeless`, which says nothing that the others cannot.
    pub fn all(terms: &Terms) -> impl Iterator<Item = Self> + use<> {
        chain!(
            [Self::Name],
            all().map(Self::Nation),
            all().map(Self::Army),
            iproduct!(all(), terms.arms()).map(|(group, arm)| Self::Count(group, arm)),
            [Self::Terrain, Self::Weather],
            terms.conditions().map(Self::Condition),
            all().map(Self::Luck),
            [
                Self::Expect,
                Self::Notes,
                Self::Target,
                Self::From,
                Self::Worth
            ],
        )
    }

    /// Whether it gives an army, or one of its counts.
    pub fn gives_units(self) -> bool {
        matches!(self, Self::Army(_) | Self::Count(..))
    }

    /// Whether it bears on the odds.
    pub fn shapes_battle(self) -> bool {
        self.gives_units()
            || matches!(
                self,
                Self::Terrain | Self::Weather | Self::Condition(_) | Self::Hopeless
            )
    }

    /// Its usual spelling.
    pub fn name(self, terms: &Terms) -> String {
        match self {
            Self::Name => "name".into(),
            Self::Notes => "notes".into(),
            Self::Nation(side) => format!("{side}-name"),
            Self::Army(group) => group.to_string(),
            Self::Count(group, arm) => format!("{group}.{}", terms[arm].names.key),
            Self::Terrain => "terrain".into(),
            Self::Weather => "weather".into(),
            Self::Condition(condition) => terms[condition].names.key.clone(),
            Self::Hopeless => "hopeless".into(),
            Self::Expect => "expect".into(),
            Self::Luck(side) => format!("{side}-luck"),
            Self::Target => "target".into(),
            Self::From => "from".into(),
            Self::Worth => "worth".into(),
        }
    }
}
