//! What a cell looks like, whatever column it stands in.

use crate::rules::{Arm, Terrain, Weather};
use crate::scenario::Vocabulary;
use crate::scenario::text::fold;

/// Words that may stand between the items of an army or a forecast.
#[rustfmt::skip]
const JOINERS: [&str; 18] = [
    "and", "or", "to", "of", "x", "maybe", "about", "unit", "units", "weather",
    "ja", "tai", "kpl", "ehka", "noin", "yksikko", "yksikkoa", "saa",
];
const DASHES: [&str; 3] = ["-", "–", "—"];
const TICKS: [&str; 9] = ["x", "×", "✓", "✔", "✔️", "☑", "✅", "true", "tosi"];
const TOTALS: [&str; 6] = ["total", "totals", "sum", "yhteensa", "yht", "summa"];
const DITTO_WORDS: [&str; 3] = ["ditto", "same", "sama"];
const DITTO_SIGNS: [char; 6] = ['"', '”', '“', '〃', '″', '»'];

/// What a cell would tell of a battle, if its column were known.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Content {
    /// Blank, or a dash.
    Nothing,
    Army,
    /// A terrain, a weather or a tick.
    Circumstance,
    /// A word for yes or no, which may as well be a short remark or an initial.
    YesOrNo,
    /// A whole number or a range.
    Count,
    Other,
}

pub(super) fn content(cell: &str) -> Content {
    let folded = fold(cell);
    if folded.is_empty() || DASHES.contains(&&*folded) {
        Content::Nothing
    } else if is_count(&folded) {
        Content::Count
    } else if lists_arms(&folded) {
        Content::Army
    } else if TICKS.contains(&&*folded) || is_terrain(&folded) || lists(&folded, is_weather) {
        Content::Circumstance
    } else if bool::named(&folded).is_some() {
        Content::YesOrNo
    } else {
        Content::Other
    }
}

/// The runs of letters in a text.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
}

pub(super) fn is_arm(word: &str) -> bool {
    Arm::named(word).is_some()
}

fn is_terrain(word: &str) -> bool {
    Terrain::named(word).is_some()
}

pub(super) fn is_weather(word: &str) -> bool {
    Weather::named(word).is_some()
}

/// Whether the text has some word of a kind, and no word of another.
fn lists(folded: &str, is_item: impl Fn(&str) -> bool) -> bool {
    let mut items = words(folded)
        .filter(|word| !JOINERS.contains(word))
        .peekable();
    items.peek().is_some() && items.all(is_item)
}

/// Looser than the notation, since an army that is written wrongly must not be dropped either.
fn lists_arms(folded: &str) -> bool {
    has_digit(folded) && lists(folded, |word| is_arm(word.trim_matches('x')))
}

fn is_count(text: &str) -> bool {
    has_digit(text)
        && text
            .chars()
            .all(|c| c.is_ascii_digit() || " -–.".contains(c))
}

pub(super) fn is_army(cell: &str) -> bool {
    has_digit(cell) && lists_arms(&fold(cell))
}

pub(super) fn is_forecast(cell: &str) -> bool {
    lists(&fold(cell), is_weather)
}

pub(super) fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty()
}

pub(super) fn has_digit(cell: &str) -> bool {
    cell.bytes().any(|byte| byte.is_ascii_digit())
}

pub(super) fn says_no(cell: &str) -> bool {
    bool::named(&fold(cell)) == Some(false)
}

pub(super) fn says_total(cell: &str) -> bool {
    TOTALS.contains(&fold(cell).trim_end_matches(['.', ':']))
}

/// Whether the cell says "as above": `"`, `-"-`, `''`, `-||-` or a word for it.
pub(super) fn is_ditto(cell: &str) -> bool {
    let sign = cell.trim_matches([' ', '-', '–', '—']);
    let is_word = |word: &&str| sign.eq_ignore_ascii_case(word);
    (!sign.is_empty() && sign.trim_matches(DITTO_SIGNS).is_empty())
        || ["''", "||", ",,"].contains(&sign)
        || DITTO_WORDS.iter().any(is_word)
}

/// Whether the cell is a spreadsheet's error value, such as `#REF!`, `#N/A` or `Err:502`.
pub(super) fn is_error(cell: &str) -> bool {
    let cell = cell.trim();
    match cell.strip_prefix('#') {
        Some("N/A" | "PUUTTUU") => true,
        Some(code) => {
            code.ends_with(['!', '?'])
                && code.starts_with(char::is_uppercase)
                && !code.contains(char::is_lowercase)
        }
        None => cell.starts_with("Err:") || cell.starts_with("Virhe:5"),
    }
}
