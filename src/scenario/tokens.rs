//! Splits lists such as `10-14 infantry, 2 x armour` into counts and words.

use super::text::excerpt;
use crate::error::{Cause, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Count {
        low: u64,
        high: u64,
    },
    /// A run of letters, or any one sign that has no other meaning.
    Word(&'a str),
    /// What stands between two items.
    Separator,
}

const DASHES: [char; 6] = ['-', '–', '—', '−', '‑', '‒'];

/// `text` is folded.
pub(super) fn tokens(text: &str) -> Result<Vec<Token<'_>>> {
    let mut found = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        if first.is_ascii_digit() {
            found.push(count(&mut rest)?);
        } else if DASHES.contains(&first) && starts_with_digit(after.trim_start()) {
            return Err(Cause::NegativeCount(excerpt(text)).into());
        } else if first.is_alphabetic() {
            match take(&mut rest, char::is_alphabetic) {
                "and" | "or" | "ja" | "tai" => found.push(Token::Separator),
                "x" | "unit" | "units" | "kpl" | "yksikko" | "yksikkoa" | "force" => {}
                word => found.push(Token::Word(word)),
            }
        } else {
            match first {
                ',' | ';' | '+' | '&' => found.push(Token::Separator),
                '×' | '*' | ':' | '=' => {}
                // The full stop of an abbreviation or a sentence.
                '.' if matches!(found.last(), Some(Token::Word(_)))
                    && !starts_with_digit(after) => {}
                _ => found.push(Token::Word(&rest[..first.len_utf8()])),
            }
            rest = after;
        }
        rest = rest.trim_start();
    }
    Ok(found)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

fn take<'a>(rest: &mut &'a str, belongs: impl Fn(char) -> bool) -> &'a str {
    let (taken, after) = rest.split_at(rest.find(|c| !belongs(c)).unwrap_or(rest.len()));
    *rest = after;
    taken
}

fn count(rest: &mut &str) -> Result<Token<'static>> {
    let low = number(rest)?;
    let after = rest.trim_start();
    let joins = ["...", "..", "…", "to", "--"]
        .into_iter()
        .find_map(|join| after.strip_prefix(join));
    match joins
        .or_else(|| after.strip_prefix(DASHES))
        .map(str::trim_start)
    {
        Some(end) if starts_with_digit(end) => {
            *rest = end;
            Ok(Token::Count {
                low,
                high: number(rest)?,
            })
        }
        _ => Ok(Token::Count { low, high: low }),
    }
}

/// A whole number, whose thousands may be grouped. One too large for any limit stays too large.
fn number(rest: &mut &str) -> Result<u64> {
    let whole = *rest;
    let digits = |rest: &mut &str| {
        let digits = take(rest, |c| c.is_ascii_digit());
        (digits.len(), digits.parse().unwrap_or(u64::MAX))
    };
    let (length, mut value) = digits(rest);
    while length <= 3
        && value > 0
        && let Some(mut group) =
            rest.strip_prefix([',', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\''])
        && let (3, thousands) = digits(&mut group)
    {
        value = value.saturating_mul(1000).saturating_add(thousands);
        *rest = group;
    }
    if let Some(mut decimals) = rest
        .strip_prefix(['.', ','])
        .filter(|at| starts_with_digit(at))
    {
        // A spreadsheet may write 12 as "12,0" or "12.00", but "12.000" may mean thousands.
        let all_zero = matches!(digits(&mut decimals), (1..=2, 0));
        if !all_zero {
            let typed = &whole[..whole.len() - decimals.len()];
            return Err(Cause::FractionalCount(excerpt(typed)).into());
        }
        *rest = decimals;
    }
    Ok(value)
}

/// Pairs each word with the count on either side of it.
pub(super) fn pairs<'a>(
    tokens: &[Token<'a>],
    mut visit: impl FnMut(&'a str, Option<(u64, u64)>) -> Result<()>,
) -> Result<()> {
    let mut rest = tokens;
    loop {
        rest = match *rest {
            [] => return Ok(()),
            [Token::Separator, ref more @ ..] => more,
            [Token::Count { low, high }, Token::Word(word), ref more @ ..]
            | [Token::Word(word), Token::Count { low, high }, ref more @ ..] => {
                visit(word, Some((low, high)))?;
                more
            }
            [Token::Word(word), ref more @ ..] => {
                visit(word, None)?;
                more
            }
            [Token::Count { low, high }, ..] => {
                let typed = if low == high {
                    low.to_string()
                } else {
                    format!("{low}-{high}")
                };
                return Err(Cause::CountWithoutArm(typed).into());
            }
        }
    }
}
