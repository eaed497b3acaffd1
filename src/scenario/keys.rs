//! A battle's keys, defined once for flags, TOML, CSV, `--vary` and the page's URL.

use std::fmt;

use super::text::{fold, nearest};
use super::words::Vocabulary;
use crate::error::{Cause, Result};
use crate::rules::{Arm, Condition, Group, Side, Terrain, all};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleKey {
    Name,
    Notes,
    Nation(Side),
    Army(Group),
    Count(Group, Arm),
    Terrain,
    Weather,
    Condition(Condition),
    /// A sheet's one column for hopelessness, whose value names the side.
    Hopeless,
    Expect,
    Luck(Side),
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
    (Part::Key(BattleKey::Condition(Condition::Fortified)), &["fortified", "fortification",
        "fortifications", "fort", "linnoitettu", "linnoitteet", "linnoite", "linnoitus",
        "linnoitukset"]),
    (Part::Key(BattleKey::Condition(Condition::Encircled)), &["encircled", "encirclement",
        "saarrostus", "saarrettu", "saarto", "saarrostettu", "saarrostusuhka", "motti"]),
    (Part::Key(BattleKey::Condition(Condition::Homeland)), &["homeland", "kotimaa", "kotimaan"]),
    (Part::Key(BattleKey::Hopeless), &["hopeless", "hopelessness", "toivoton", "toivottomuus"]),
    (Part::Key(BattleKey::Expect), &["expect", "expected", "odotus", "odotettu", "tavoite"]),
    (Part::Flank, &["flank", "flanks", "flankers", "flanking", "sivusta", "sivustan", "koukkaus",
        "koukkaajat", "koukkaajien", "koukkauksen", "sivustahyokkays"]),
    (Part::Luck, &["luck", "sattuma", "onni", "tuuri", "heitto", "noppa", "roll"]),
    (Part::Nation, &["nation", "valtio", "maa"]),
    (Part::Filler, &["s", "army", "units", "troops", "force", "forces", "count", "joukot",
        "yksikot", "armeija", "maara", "kpl", "puolustus", "border", "raja"]),
];

fn spellings() -> impl Iterator<Item = (&'static str, Part)> {
    let sides = Side::WORDS
        .iter()
        .map(|&(side, words)| (Part::Side(side), words));
    let arms = Arm::WORDS
        .iter()
        .map(|&(arm, words)| (Part::Arm(arm), words));
    let all = sides.chain(arms).chain(PARTS.iter().copied());
    all.flat_map(|(part, words)| words.iter().map(move |&word| (word, part)))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

fn meaning(word: &str) -> Option<Part> {
    spellings().find(|each| each.0 == word).map(|each| each.1)
}

impl BattleKey {
    /// Reads a key in either language, in any letter case and word order.
    pub fn parse(text: &str) -> Result<Self> {
        Self::find(text).ok_or_else(|| {
            let nearest = Self::intended(text).map(|key| key.to_string());
            Cause::UnknownKey { nearest }.of(super::text::excerpt(text))
        })
    }

    pub fn find(text: &str) -> Option<Self> {
        Self::read(text, meaning)
    }

    /// Whether a heading that is no key still speaks of something that moves the odds.
    pub(super) fn is_vague(text: &str) -> bool {
        let folded = fold(text);
        let parts: Vec<_> = words(&folded).filter_map(meaning).collect();
        let telling = |part: &Part| {
            matches!(
                part,
                Part::Flank | Part::Luck | Part::Key(Self::Condition(_) | Self::Hopeless)
            )
        };
        (parts.iter().any(telling) && !parts.contains(&Part::Key(Self::Notes)))
            || Arm::named(&folded).is_some()
            || Terrain::named(&folded).is_some()
    }

    /// The key that `text` is a typo of.
    pub(super) fn intended(text: &str) -> Option<Self> {
        let letters = |key: &str| key.replace(|c: char| !c.is_alphanumeric(), "");
        let names: Vec<_> = Self::all()
            .map(|key| (letters(&key.to_string()), key))
            .collect();
        let whole = || {
            nearest(
                &letters(&fold(text)),
                names.iter().map(|(n, k)| (n.as_str(), *k)),
            )
        };
        // Short words are too like one another for a slip to be told from another word.
        let guess = |word: &str| {
            meaning(word).or_else(|| nearest(word, spellings().filter(|each| each.0.len() > 4)))
        };
        Self::read(text, guess).or_else(whole)
    }

    fn read(text: &str, meaning: impl Fn(&str) -> Option<Part>) -> Option<Self> {
        let folded = fold(text);
        // What follows an opening bracket is a unit or a hint, as in "Luck (%)", unless it is known.
        let (head, hint) = folded.split_once(['(', '[']).unwrap_or((&folded, ""));

        let mut parts: Vec<Part> = words(head).take(6).map(&meaning).collect::<Option<_>>()?;
        let telling = |part: &Part| matches!(part, Part::Side(_) | Part::Arm(_));
        parts.extend(words(hint).take(6).filter_map(&meaning).filter(telling));
        parts.retain(|&part| part != Part::Filler);
        parts.dedup();
        parts.sort_by_key(|part| (!matches!(part, Part::Side(_)), *part != Part::Flank));
        Some(match parts[..] {
            [Part::Key(key)] | [Part::Key(key @ Self::Hopeless), Part::Key(Self::Name)] => key,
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
                Part::Side(Side::Defender),
                Part::Key(key @ Self::Condition(_)),
            ] => key,
            _ => return None,
        })
    }

    /// Every key, in the order that they are applied: an army before its counts.
    pub fn all() -> impl Iterator<Item = Self> {
        let counts = all().flat_map(|group| all().map(move |arm| Self::Count(group, arm)));
        ([Self::Name]
            .into_iter()
            .chain(all().map(Self::Nation))
            .chain(all().map(Self::Army)))
        .chain(counts)
        .chain([Self::Terrain, Self::Weather])
        .chain(all().map(Self::Condition))
        .chain(all().map(Self::Luck))
        .chain([Self::Expect, Self::Notes])
    }

    /// Whether it gives an army, or one of its counts.
    pub(super) fn gives_units(self) -> bool {
        matches!(self, Self::Army(_) | Self::Count(..))
    }

    /// Whether it bears on the odds.
    pub fn shapes_battle(self) -> bool {
        !matches!(
            self,
            Self::Name | Self::Notes | Self::Nation(_) | Self::Expect | Self::Luck(_)
        )
    }
}

impl fmt::Display for BattleKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name => out.write_str("name"),
            Self::Notes => out.write_str("notes"),
            Self::Nation(side) => write!(out, "{side}-name"),
            Self::Army(group) => group.fmt(out),
            Self::Count(group, arm) => write!(out, "{group}.{arm}"),
            Self::Terrain => out.write_str("terrain"),
            Self::Weather => out.write_str("weather"),
            Self::Condition(condition) => condition.fmt(out),
            Self::Hopeless => out.write_str("hopeless"),
            Self::Expect => out.write_str("expect"),
            Self::Luck(side) => write!(out, "{side}-luck"),
        }
    }
}
