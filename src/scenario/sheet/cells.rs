//! What a cell looks like, whatever column it stands in.

use crate::rules::{Terms, Weather};
use crate::scenario::text::{fold, phrase, says_nothing};
use crate::scenario::{Bounds, Vocabulary, parse_army, parse_likelihood};

/// Words that may stand between the items of an army or a forecast.
#[rustfmt::skip]
const JOINERS: [&str; 16] = [
    "and", "or", "to", "of", "x", "maybe", "about", "weather",
    "ja", "tai", "kpl", "ehka", "noin", "saa", "suhteessa", "joukosta",
];
const UNITS: [&str; 4] = ["unit", "units", "yksikko", "yksikkoa"];
/// Words that may stand among the numbers of an uncertain count.
const DOUBTS: [&str; 6] = ["or", "maybe", "about", "tai", "ehka", "noin"];
const TICKS: [&str; 9] = ["x", "×", "✓", "✔", "✔️", "☑", "✅", "true", "tosi"];
const UNKNOWN: [&str; 8] = [
    "",
    "unknown",
    "not known",
    "tbd",
    "n/a",
    "tuntematon",
    "ei tiedossa",
    "ei tietoa",
];
const DITTO_WORDS: [&str; 3] = ["ditto", "same", "sama"];
const DITTO_SIGNS: [char; 6] = ['"', '”', '“', '〃', '″', '»'];

/// What a cell would tell of a battle, if its column were known.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Content {
    /// Blank, or a dash.
    Nothing,
    Army,
    /// A terrain, a weather, a condition, a tick or bounds on capture.
    Circumstance,
    /// Yes, no, maybe or a chance, which may as well be a short remark or an initial.
    Likelihood,
    /// A whole number, a range or a few alternatives.
    Count,
    Other,
}

pub(super) fn content(cell: &str, terms: &Terms) -> Content {
    if says_nothing(cell) {
        return Content::Nothing;
    }
    let folded = fold(cell);
    // An army may follow its owner, as in "Savo: 5 JV".
    let after_label = folded.split_once(':').map(|(_, rest)| rest);
    if is_count(&folded) {
        Content::Count
    } else if is_army(&folded, terms) || after_label.is_some_and(|rest| is_army(rest, terms)) {
        Content::Army
    } else if is_circumstance(&folded, terms) || is_bounds(&folded) {
        Content::Circumstance
    } else if parse_likelihood(folded.trim_start_matches('+')).is_ok() {
        Content::Likelihood
    } else {
        Content::Other
    }
}

/// The runs of letters in a text.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
}

fn is_circumstance(folded: &str, terms: &Terms) -> bool {
    let names_condition = |item: &str| {
        let name = phrase(item);
        terms.conditions().any(|each| terms[each].names.has(&name))
    };
    let is_item = |item: &str| terms.find_terrain(item).is_some() || names_condition(item);
    let is_items = |part: &str| is_item(part) || part.trim().split(' ').all(is_item);
    TICKS.contains(&folded) || folded.split([',', '+']).all(is_items) || lists(folded, is_weather)
}

fn is_bounds(folded: &str) -> bool {
    folded.contains('%') && folded.contains("..") && Bounds::parse(folded).is_some()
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

fn is_count(folded: &str) -> bool {
    let is_sign = |c: char| c.is_ascii_digit() || "-–.".contains(c);
    let is_part = |part: &str| part.chars().all(is_sign) || DOUBTS.contains(&part);
    has_digit(folded) && folded.split(' ').all(is_part)
}

/// Looser than the notation, since an army that is written wrongly must not be dropped either.
pub(super) fn is_army(cell: &str, terms: &Terms) -> bool {
    if !has_digit(cell) || !cell.contains(char::is_alphabetic) {
        return false;
    }
    let names_units = |word: &str| {
        let mut spellings = [word, word.trim_matches('x')].into_iter();
        UNITS.contains(&word) || spellings.any(|word| terms.arm_of_phrase(word).is_some())
    };
    // Only the notation knows an arm whose name has several words.
    lists(&fold(cell), names_units) || parse_army(cell, terms).is_ok()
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

/// Whether it is only question marks, or words for that.
pub(super) fn says_unknown(cell: &str) -> bool {
    UNKNOWN.contains(&fold(cell).trim_end_matches('?'))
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
