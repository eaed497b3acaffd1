//! The notation for armies, and for the prices that are written like them.
//!
//! `grammar` finds the shape of a text, `meaning` makes an army of that or says why it cannot, and
//! `write` goes the other way.

mod grammar;
mod meaning;
mod two_readings;
mod write;

pub use write::{Canonical, Wording, write_army, write_count};

use super::number::{has_three_decimals, tenths, unreadable};
use super::text::{excerpt, fold, is_invisible};
use super::tokens::{Kind, Pair, Token, pairs, tokens};
use super::words::NOTHING;
use crate::error::{Cause, Error, Result, Wanted};
use crate::limits::Limit;
use crate::rules::{Arm, Army, ByArm, Rules, Tenths, Terms, Units};
use meaning::Reader;

/// Reads an army such as `10 infantry, 2-4 armour`, `JV 10, PA 2` or `20 jv, (2 iv or 3 pa)`.
pub fn parse_army(text: &str, terms: &Terms) -> Result<Army> {
    read(Reader {
        text,
        terms,
        implied: None,
    })
}

/// Reads one arm's units, written without the arm: `10`, `2-4`, `0 or 3`, `maybe 3` or `3 30%`.
pub fn parse_count(text: &str, arm: Arm, terms: &Terms) -> Result<Army> {
    read(Reader {
        text,
        terms,
        implied: Some(arm),
    })
}

fn read(reader: Reader<'_>) -> Result<Army> {
    // What cannot be seen must not split a number.
    if !reader.text.is_ascii() && reader.text.contains(is_invisible) {
        let text = &reader.text.replace(is_invisible, "");
        return read(Reader { text, ..reader });
    }
    reader.read().or_else(|error| {
        if is_nothing(reader.text) {
            Ok(Army::default())
        } else {
            Err(or_date(reader.text, error))
        }
    })
}

fn is_nothing(text: &str) -> bool {
    NOTHING.contains(&&*fold(text))
}

/// Reads the units that are available.
pub fn parse_reserve(text: &str, terms: &Terms) -> Result<Units> {
    parse_army(text, terms)?
        .known()
        .ok_or_else(|| Cause::RangeNotAllowed.into())
}

/// Reads unit prices such as `1 infantry, 3.5 armour`. A bare number is every arm's price.
pub fn parse_prices(text: &str, terms: &Terms) -> Result<ByArm<Option<Tenths>>> {
    let mut prices = ByArm::default();
    if is_nothing(text) {
        return Ok(prices);
    }
    let pairs = pairs(&tokens(text, Some(terms))?);
    if let [
        Pair {
            word: None,
            number: Some(number),
        },
    ] = pairs[..]
    {
        let price = price(number)?;
        terms.arms().for_each(|arm| prices[arm] = Some(price));
        return Ok(prices);
    }
    for pair in pairs {
        let (word, number) = pair
            .word
            .zip(pair.number)
            .ok_or_else(|| unreadable(text, Wanted::Prices))?;
        let Kind::Arm(arm) = word.kind else {
            return Err(terms.unknown_arm(word.text));
        };
        if prices[arm].replace(price(number)?).is_some() {
            return Err(Cause::RepeatedKey.of(&terms[arm].names.key));
        }
    }
    Ok(prices)
}

fn price(number: Token<'_>) -> Result<Tenths> {
    let price = match number.kind {
        Kind::Count(count) if count.is_known() => Some(count.low.saturating_mul(10)),
        Kind::Count(_) => return Err(Cause::RangeNotAllowed.into()),
        Kind::Fraction if !has_three_decimals(number.text) => {
            tenths(number.text).map(i64::unsigned_abs)
        }
        _ => None,
    };
    let wanted = || Wanted::Tenths { least_tenths: 1 };
    let price = price
        .filter(|&price| price > 0)
        .ok_or_else(|| unreadable(number.text, wanted()))?;
    Limit::Price.check(price.div_ceil(10))?;
    Ok(Tenths(price))
}

/// A spreadsheet turns a typed `8-12` into a date; say so rather than what is wrong with the date.
fn or_date(text: &str, error: Error) -> Error {
    const MONTHS: [&str; 24] = [
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
        "tammi", "helmi", "maalis", "huhti", "touko", "kesa", "heina", "elo", "syys", "loka",
        "marras", "joulu",
    ];
    let folded = fold(text);
    let parts: Vec<_> = folded
        .split(['.', '/', '-'])
        .take(4)
        .map(str::trim)
        .collect();
    let is_number = |part: &str| part.parse::<u16>().is_ok();
    let is_month = |part: &str| MONTHS.iter().any(|month| part.starts_with(month));
    let is_date = match parts[..] {
        [a, b, ..] if (is_month(a) && is_number(b)) || (is_number(a) && is_month(b)) => true,
        [a, b] => is_number(a) && is_number(b) && folded.contains('/'),
        [a, b, _, ..] => is_number(a) && is_number(b) && b.len() <= 2,
        _ => false,
    };
    if is_date {
        Cause::Date {
            text: excerpt(text),
        }
        .into()
    } else {
        error
    }
}

impl Army {
    /// Reads an army as users write it, with the arms of these rules.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self> {
        parse_army(text, &rules.terms)
    }

    /// Text that [`Army::parse`] reads as this army.
    ///
    /// # Panics
    ///
    /// If the army has an arm that the rules lack.
    pub fn notation(&self, rules: &Rules) -> String {
        write_army(self, &Canonical(&rules.terms))
    }
}
