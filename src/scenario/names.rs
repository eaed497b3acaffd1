//! Finds arms, terrains and conditions by their names under the rules in force.

use super::text::{excerpt, nearest, phrase};
use crate::error::{Cause, Error, Result, Wanted};
use crate::rules::{Arm, Condition, Names, Terms, Terrain};

/// Something that a rules file declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Term {
    Arm(Arm),
    Terrain(Terrain),
    Condition(Condition),
}

impl Term {
    /// Whether the standard game has it.
    pub fn is_standard(self) -> bool {
        match self {
            Self::Arm(arm) => arm <= Arm::AIR,
            Self::Terrain(terrain) => terrain <= Terrain::CITY,
            Self::Condition(condition) => condition.is_standard(),
        }
    }
}

impl Names {
    /// `folded` is as `phrase` leaves it.
    pub(super) fn has(&self, folded: &str) -> bool {
        self.folded.iter().any(|own| own == folded)
    }
}

/// The key of what `text` is a typo of.
fn intended<'a>(text: &str, candidates: impl Iterator<Item = &'a Names>) -> Option<String> {
    let spellings =
        candidates.flat_map(|names| names.folded.iter().map(move |each| (&**each, names)));
    nearest(&phrase(text), spellings).map(|names| names.key.clone())
}

impl Terms {
    /// Every arm, terrain and condition.
    pub fn all(&self) -> impl Iterator<Item = Term> + use<> {
        let arms = self.arms().map(Term::Arm);
        let terrains = self.terrains().map(Term::Terrain);
        arms.chain(terrains)
            .chain(self.conditions().map(Term::Condition))
    }

    pub fn names(&self, term: Term) -> &Names {
        match term {
            Term::Arm(arm) => &self[arm].names,
            Term::Terrain(terrain) => &self[terrain].names,
            Term::Condition(condition) => &self[condition].names,
        }
    }

    /// The arm that has this name or spelling, in any letter case.
    pub fn find_arm(&self, text: &str) -> Option<Arm> {
        self.arm_of_phrase(&phrase(text))
    }

    pub(super) fn arm_of_phrase(&self, folded: &str) -> Option<Arm> {
        self.arms().find(|&arm| self[arm].names.has(folded))
    }

    pub fn find_terrain(&self, text: &str) -> Option<Terrain> {
        let name = phrase(text);
        self.terrains()
            .find(|&terrain| self[terrain].names.has(&name))
    }

    pub fn parse_terrain(&self, text: &str) -> Result<Terrain> {
        self.parse_terrain_among(text, self.terrains())
    }

    pub(super) fn parse_terrain_among(
        &self,
        text: &str,
        allowed: impl Iterator<Item = Terrain> + Clone,
    ) -> Result<Terrain> {
        // "city?" and "-city" say something else than "city".
        let is_name = text.trim().starts_with(char::is_alphabetic) && !text.contains('?');
        let found = self
            .find_terrain(text)
            .filter(|&found| is_name && allowed.clone().any(|each| each == found));
        found.ok_or_else(|| {
            let names = allowed.map(|terrain| &self[terrain].names);
            let terrains = names.clone().map(|names| names.key.clone()).collect();
            let (text, nearest) = (excerpt(text), intended(text, names));
            Cause::Unreadable {
                text,
                wanted: Wanted::Terrain { terrains },
                nearest,
            }
            .into()
        })
    }

    pub(super) fn unknown_arm(&self, word: &str) -> Error {
        let names = self.arms.iter().map(|arm| &arm.names);
        Cause::UnknownArm {
            word: excerpt(word),
            nearest: intended(word, names.clone()),
            arms: names.map(|names| names.key.clone()).collect(),
        }
        .into()
    }
}
