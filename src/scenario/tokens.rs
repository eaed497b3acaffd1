//! Splits lists such as `10-14 infantry, 2 x armour 30%` into tokens that remember their text.

use std::borrow::Cow;

use winnow::ascii::digit1;
use winnow::combinator::{alt, not, opt, preceded, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::names::Term;
use super::text::{excerpt, fold, is_invisible, is_letter};
use super::words::MAYBE;
use crate::error::{Cause, Result};
use crate::limits::Limit;
use crate::rules::{Arm, Span, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A whole number or a range. One too large for any limit stays too large.
    Count(Span<u64>),
    /// A number with decimals.
    Fraction,
    /// A number and a percent sign.
    Percent,
    Arm(Arm),
    /// What stands between two items.
    Separator,
    Or,
    Of,
    Maybe,
    None,
    About,
    Open,
    Close,
    /// The word "units", which is passed over like `Filler`.
    Units,
    /// Says nothing, like the "x" of "3 x JV".
    Filler,
    /// Any other run of letters, or any one sign that has no meaning.
    Word,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    /// As it was typed.
    pub text: &'a str,
    /// Where it starts in the whole text.
    pub at: usize,
    pub before_units: bool,
}

const DASHES: [char; 6] = ['-', '–', '—', '−', '‑', '‒'];

fn keyword(folded: &str) -> Option<Kind> {
    Some(match folded {
        "and" | "ja" => Kind::Separator,
        "or" | "tai" => Kind::Or,
        "of" | "suhteessa" | "joukosta" => Kind::Of,
        "none" | "no" | "ei" | "tyhjaa" => Kind::None,
        "about" | "around" | "roughly" | "noin" => Kind::About,
        "unit" | "units" | "kpl" | "yksikko" | "yksikkoa" => Kind::Units,
        "x" | "force" | "mitaan" | "joukkoja" => Kind::Filler,
        _ if MAYBE.contains(&folded) => Kind::Maybe,
        _ => return None,
    })
}

/// Whether a folded word has a meaning of its own in an army.
pub(super) fn is_notation_word(word: &str) -> bool {
    keyword(word).is_some() || word == "to"
}

/// Words are arms only if `terms` are given.
pub(super) fn tokens<'a>(text: &'a str, terms: Option<&Terms>) -> Result<Vec<Token<'a>>> {
    Limit::ListLength.check(text.len() as u64)?;
    let mut found: Vec<Token<'a>> = Vec::with_capacity(8);
    let mut rest = text.trim_start_matches(is_space);
    while let Some(first) = rest.chars().next() {
        let at = text.len() - rest.len();
        let kind = if let Ok(number) = number(&mut rest) {
            number
        } else if first.is_alphabetic() {
            word(&mut rest, terms)
        } else {
            rest = &rest[first.len_utf8()..];
            sign(first, rest, found.last()).ok_or_else(|| Cause::NegativeCount {
                text: excerpt(text),
            })?
        };
        match (kind, found.last_mut()) {
            (Kind::Units, Some(last)) => last.before_units = true,
            (Kind::Units | Kind::Filler, _) => {}
            _ => found.push(Token {
                kind,
                text: &text[at..text.len() - rest.len()],
                at,
                before_units: false,
            }),
        }
        rest = rest.trim_start_matches(is_space);
    }
    Ok(found)
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Gives nothing for a minus sign.
fn sign(sign: char, after: &str, last: Option<&Token<'_>>) -> Option<Kind> {
    let after_word = last.is_some_and(|last| matches!(last.kind, Kind::Arm(_) | Kind::Word));
    Some(match sign {
        ',' | ';' | '+' | '&' => Kind::Separator,
        '×' | '*' | ':' | '=' => Kind::Filler,
        '(' => Kind::Open,
        ')' => Kind::Close,
        '~' | '≈' => Kind::About,
        // The full stop of an abbreviation or a sentence.
        '.' if after_word && !starts_with_digit(after) => Kind::Filler,
        _ if DASHES.contains(&sign) && starts_with_digit(after.trim_start()) => return None,
        _ => Kind::Word,
    })
}

fn word(rest: &mut &str, terms: Option<&Terms>) -> Kind {
    if let Some((arm, after)) = terms.and_then(|terms| declared_arm(rest, terms)) {
        *rest = after;
        return Kind::Arm(arm);
    }
    let (typed, after) = rest.split_at(rest.find(|c| !is_letter(c)).unwrap_or(rest.len()));
    *rest = after;
    let is_folded = typed.bytes().all(|byte| byte.is_ascii_lowercase());
    let folded: Cow<'_, str> = if is_folded {
        typed.into()
    } else {
        fold(typed).into()
    };
    let arm = |name: &str| terms?.arm_of_phrase(name).map(Kind::Arm);
    // The "x" of "3xJV" runs into the word.
    let found = keyword(&folded)
        .or_else(|| arm(&folded))
        .or_else(|| arm(folded.trim_matches('x')));
    match found {
        Some(Kind::Arm(_)) => *rest = without_case_ending(rest),
        // A message is to quote all of "anti-tanks".
        None if terms.is_some() => *rest = rest.trim_start_matches(|c| is_letter(c) || c == '-'),
        _ => {}
    }
    found.unwrap_or(Kind::Word)
}

/// Finnish inflects an abbreviation after a colon, as in "10 JV:tä".
fn without_case_ending(text: &str) -> &str {
    let endings = [":tä", ":ta", ":ää", ":aa", ":ä", ":a"].into_iter();
    let mut rests = endings.filter_map(|ending| text.strip_prefix(ending));
    rests
        .find(|rest| !rest.starts_with(is_letter))
        .unwrap_or(text)
}

/// The longest name of a house-rule arm that `text` starts with. Such a name may have digits or
/// several words.
fn declared_arm<'a>(text: &'a str, terms: &Terms) -> Option<(Arm, &'a str)> {
    let declared = terms.arms().filter(|&arm| !Term::Arm(arm).is_standard());
    let names =
        declared.flat_map(|arm| terms[arm].names.folded.iter().map(move |name| (arm, name)));
    let matches = names.filter_map(|(arm, name)| Some((arm, strip_name(text, name)?)));
    matches.min_by_key(|(_, after)| after.len())
}

fn strip_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    name.split(' ').try_fold(text, |rest, word| {
        let rest = rest.trim_start_matches(|c| is_space(c) || c == '_' || DASHES.contains(&c));
        let has_digit = word.contains(char::is_numeric);
        let end = rest.find(|c: char| !(is_letter(c) || has_digit && c.is_numeric()));
        let (typed, after) = rest.split_at(end.unwrap_or(rest.len()));
        (fold(typed) == word).then_some(after)
    })
}

type Lexed<T> = std::result::Result<T, EmptyError>;

fn spaces(input: &mut &str) -> Lexed<()> {
    take_while(0.., is_space).void().parse_next(input)
}

fn decimals<'a>(input: &mut &'a str) -> Lexed<&'a str> {
    preceded(one_of(['.', ',']), digit1).parse_next(input)
}

fn percent_sign(input: &mut &str) -> Lexed<()> {
    (spaces, '%').void().parse_next(input)
}

fn number(input: &mut &str) -> Lexed<Kind> {
    let low = whole(input)?;
    if opt((opt(decimals), percent_sign))
        .parse_next(input)?
        .is_some()
    {
        return Ok(Kind::Percent);
    }
    let mut is_whole = zero_decimals(input)?;
    let to = winnow::ascii::Caseless("to");
    let join = alt((
        alt(("...", "..", "…", to, "--")).void(),
        one_of(DASHES).void(),
    ));
    let high = opt(preceded((spaces, join, spaces), whole)).parse_next(input)?;
    is_whole &= high.is_none() || zero_decimals(input)?;
    let count = Span {
        low,
        high: high.unwrap_or(low),
    };
    Ok(if is_whole {
        Kind::Count(count)
    } else {
        Kind::Fraction
    })
}

/// Passes over any decimals. A spreadsheet may write 12 as "12,0" or "12.00", but "12.000" may
/// mean thousands.
fn zero_decimals(input: &mut &str) -> Lexed<bool> {
    Ok(matches!(
        opt(decimals).parse_next(input)?,
        None | Some("0" | "00")
    ))
}

/// A whole number, whose thousands may be grouped.
fn whole(input: &mut &str) -> Lexed<u64> {
    let digits = digit1.parse_next(input)?;
    let mut value = digits.parse().unwrap_or(u64::MAX);
    let mark = one_of([',', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'']);
    let group = digit1
        .verify(|group: &str| group.len() == 3)
        .parse_to::<u64>();
    let mut thousands = opt(preceded(mark, terminated(group, not(percent_sign))));
    while digits.len() <= 3
        && value > 0
        && let Some(group) = thousands.parse_next(input)?
    {
        value = value.saturating_mul(1000).saturating_add(group);
    }
    Ok(value)
}

/// The number, if that is all that the text holds.
pub(super) fn lone_whole(text: &str) -> Option<u64> {
    match tokens(text, None).ok()?[..] {
        [
            Token {
                kind: Kind::Count(count),
                ..
            },
        ] if count.is_known() => Some(count.low),
        _ => None,
    }
}

/// A word and the number on either side of it. One of the two may be missing.
pub(super) struct Pair<'a> {
    pub word: Option<Token<'a>>,
    pub number: Option<Token<'a>>,
}

/// Reads a flat list, such as prices or a forecast.
pub(super) fn pairs<'a>(tokens: &[Token<'a>]) -> Vec<Pair<'a>> {
    let is_number =
        |token: &Token<'_>| matches!(token.kind, Kind::Count(_) | Kind::Fraction | Kind::Percent);
    let mut pairs = Vec::new();
    for item in tokens.split(|token| token.kind == Kind::Separator) {
        let mut rest = item.iter().copied().peekable();
        while let Some(first) = rest.next() {
            let second = rest.next_if(|next| is_number(next) != is_number(&first));
            pairs.push(if is_number(&first) {
                Pair {
                    word: second,
                    number: Some(first),
                }
            } else {
                Pair {
                    word: Some(first),
                    number: second,
                }
            });
        }
    }
    pairs
}
