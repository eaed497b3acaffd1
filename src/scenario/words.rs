//! The English and Finnish words that no rules file changes, as `fold` leaves them.

use super::text::{excerpt, fold, nearest};
use crate::error::{Cause, Result, Wanted};
use crate::rules::{FlankEffect, Halves, LuckOrder, Multiplied, Side, Weather};

/// A type whose values are written as words.
pub trait Vocabulary: Copy + 'static {
    /// Each value with its spellings, the usual one first.
    const WORDS: &'static [(Self, &'static [&'static str])];
    const WANTED: Wanted;

    /// The value that a folded word means.
    fn named(word: &str) -> Option<Self> {
        Self::WORDS
            .iter()
            .find(|(_, words)| words.contains(&word))
            .map(|&(value, _)| value)
    }

    /// The usual spelling of what a folded word is a typo of.
    fn intended(word: &str) -> Option<&'static str> {
        let spellings = Self::WORDS.iter().map(|(_, words)| words);
        nearest(
            word,
            spellings.flat_map(|words| words.iter().map(|&each| (each, words[0]))),
        )
    }

    fn parse(text: &str) -> Result<Self> {
        let word = fold(text);
        Self::named(&word).ok_or_else(|| {
            let nearest = Self::intended(&word).map(String::from);
            Cause::Unreadable {
                text: excerpt(text),
                wanted: Self::WANTED,
                nearest,
            }
            .into()
        })
    }
}

#[rustfmt::skip]
impl Vocabulary for Side {
    const WANTED: Wanted = Wanted::Side;
    const WORDS: &'static [(Self, &'static [&'static str])] = &[
        (Self::Attacker, &["attacker", "attackers", "attacking", "att", "atk", "hyokkaaja",
            "hyokkaajan", "hyokkaajat", "hyokkaajalla", "hyokkaava", "hyokk", "hyok"]),
        (Self::Defender, &["defender", "defenders", "defending", "def", "puolustaja", "puolustajan",
            "puolustajat", "puolustajalla", "puolustava", "puol"]),
    ];
}

impl Vocabulary for Weather {
    const WANTED: Wanted = Wanted::Weather;
    const WORDS: &'static [(Self, &'static [&'static str])] = &[
        (Self::Good, &["good", "hyva"]),
        (Self::Variable, &["variable", "vaihteleva"]),
        (Self::Bad, &["bad", "huono"]),
    ];
}

impl Vocabulary for bool {
    const WANTED: Wanted = Wanted::YesOrNo;
    const WORDS: &'static [(Self, &'static [&'static str])] = &[
        (
            true,
            &[
                "true", "yes", "y", "x", "1", "on", "kylla", "k", "tosi", "joo", "✓", "✔",
            ],
        ),
        (
            false,
            &[
                "false", "no", "n", "", "0", "off", "ei", "e", "epatosi", "-", "–",
            ],
        ),
    ];
}

impl Vocabulary for LuckOrder {
    const WANTED: Wanted = Wanted::LuckOrder;
    const WORDS: &'static [(Self, &'static [&'static str])] = &[
        (Self::Summed, &["summed", "summattu", "summattuna"]),
        (Self::Last, &["last", "viimeisena"]),
    ];
}

impl Vocabulary for Halves {
    const WANTED: Wanted = Wanted::Halves;
    const WORDS: &'static [(Self, &'static [&'static str])] = &[
        (Self::Up, &["up", "ylos", "ylospain"]),
        (Self::Down, &["down", "alas", "alaspain"]),
        (Self::Even, &["even", "parillinen", "parilliseen"]),
    ];
}

impl Vocabulary for Multiplied {
    const WANTED: Wanted = Wanted::Multiplied;
    const WORDS: &'static [(Self, &'static [&'static str])] = &[
        (Self::All, &["all", "kaikki"]),
        (Self::Excess, &["excess", "ylimenevat", "ylijaama"]),
    ];
}

impl Vocabulary for FlankEffect {
    const WANTED: Wanted = Wanted::FlankEffect;
    const WORDS: &'static [(Self, &'static [&'static str])] = &[
        (Self::Cancels, &["cancels", "kumoaa"]),
        (Self::Proportional, &["proportional", "suhteellinen"]),
    ];
}

/// What people write for no units, or no value, at all.
pub(super) const NOTHING: [&str; 8] = ["", "0", "-", "–", "—", "none", "ei", "ei mitaan"];
/// An even chance.
pub(super) const MAYBE: [&str; 2] = ["maybe", "ehka"];
/// Both sides.
pub(super) const BOTH: [&str; 2] = ["both", "molemmat"];
