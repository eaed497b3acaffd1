//! Makes typed text comparable.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Characters that take no space, or that would reorder the text around them.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
    ) || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// A letter, or something that `fold` drops from among letters.
pub(super) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || (!c.is_ascii() && (is_combining_mark(c) || is_invisible(c)))
}

/// Text for display: one trimmed line in NFC, with plain spaces and nothing that a terminal would act on.
pub fn clean(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.trim().into();
    }
    let visible = text.replace("\r\n", "\n").replace(is_invisible, "");
    visible
        .replace(|c: char| c.is_control() || c.is_whitespace(), " ")
        .trim()
        .nfc()
        .collect()
}

/// Text for matching: lower case, trimmed, without accents.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.trim().to_ascii_lowercase();
    }
    let plain = text
        .nfd()
        .filter(|&c| !is_combining_mark(c) && !is_invisible(c));
    plain
        .flat_map(char::to_lowercase)
        .collect::<String>()
        .trim()
        .into()
}

/// The runs of letters and digits in a folded text.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

/// A name for matching: folded, with one space between its words whatever parted them.
pub(super) fn phrase(text: &str) -> String {
    let folded = fold(text);
    if folded.chars().all(char::is_alphanumeric) {
        folded
    } else {
        words(&folded).join(" ")
    }
}

/// The start of a text, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    excerpt_of(text, 60)
}

pub(super) fn excerpt_of(text: &str, most_characters: usize) -> String {
    let mut start = clean(&text.chars().take(most_characters).collect::<String>());
    if text.chars().nth(most_characters).is_some() {
        start.push('…');
    }
    start
}

/// The candidate that `word`, which is folded, is most likely a typo of.
pub(super) fn nearest<'a, T>(
    word: &str,
    candidates: impl IntoIterator<Item = (&'a str, T)>,
) -> Option<T> {
    // A very short word is near too many others.
    if word.len() <= 2 {
        return None;
    }
    let mut nearest = None;
    let mut fewest_typos = usize::MAX;
    for (candidate, meaning) in candidates {
        if candidate.len().abs_diff(word.len()) > 2 {
            continue;
        }
        let allowed = if candidate.len() > 7 { 2 } else { 1 };
        let typos = strsim::osa_distance(word, candidate);
        if typos <= allowed && typos < fewest_typos {
            nearest = Some(meaning);
            fewest_typos = typos;
        }
    }
    nearest
}

/// Whether it is blank, or has only dashes.
pub(super) fn says_nothing(text: &str) -> bool {
    text.chars()
        .all(|c| c.is_whitespace() || ['-', '–', '—'].contains(&c))
}
