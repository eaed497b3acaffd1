//! The English and Finnish words for the game's terms, as `fold` leaves them.

use super::text::{excerpt, fold, nearest};
use crate::error::{Cause, Result, Wanted};
use crate::rules::{Arm, Halves, LuckOrder, Side, Terrain, Weather};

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
            let nearest = Self::intended(&word);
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
impl Vocabulary for Arm {
    const WANTED: Wanted = Wanted::Army;
    const WORDS: &'static [(Self, &'static [&'static str])] = &[
        (Self::Infantry, &["infantry", "inf", "jv", "jalkavaki", "jalkavakea", "jalkavaen"]),
        (Self::Artillery, &["artillery", "art", "arty", "gun", "guns", "ty", "tykisto", "tykistoa",
            "tykiston", "tykistot", "tykki", "tykkia", "tykit"]),
        (Self::Armour, &["armour", "armor", "armours", "armors", "arm", "tank", "tanks", "tankki", "tankkia", "tankit",
            "pa", "panssari",
            "panssaria", "panssarin", "panssarit", "panssareita", "panssarivaunu", "panssarivaunua"]),
        (Self::Air, &["air", "aircraft", "airforce", "plane", "planes", "iv", "ilmavoimat",
            "ilmavoimia", "ilmavoima", "ilmavoimaa", "ilmavoimien", "lentokone", "lentokonetta",
            "lentokoneet"]),
    ];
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

impl Vocabulary for Terrain {
    const WANTED: Wanted = Wanted::Terrain;
    const WORDS: &'static [(Self, &'static [&'static str])] = &[
        (
            Self::Normal,
            &["normal", "tavallinen", "normaali", "tavallinen maasto"],
        ),
        (
            Self::Broken,
            &["broken", "rough", "rikkonainen", "rikkonainen maasto"],
        ),
        (
            Self::City,
            &["city", "kaupunki", "kaupunkialue", "kaupungissa"],
        ),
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
        (Self::Summed, &["summed", "summattu"]),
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
