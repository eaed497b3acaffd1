//! Numbers as people type them: with a decimal comma, a percent sign or a suffix.

use super::text::{excerpt, fold};
use super::tokens::lone_whole;
use crate::error::{Cause, Error, Result, Wanted};
use crate::limits::Limit;
use crate::rules::{Likelihood, Percent};

pub fn unreadable(text: &str, wanted: Wanted) -> Error {
    Cause::Unreadable {
        text: excerpt(text),
        wanted,
        nearest: None,
    }
    .into()
}

/// A finite number. A percent sign after it is passed over.
pub fn decimal(text: &str) -> Option<f64> {
    let bare = text.trim().trim_end_matches('%').trim_end();
    let typed = || bare.replace(',', ".").replace(['−', '–'], "-").parse();
    bare.parse()
        .or_else(|_| typed())
        .ok()
        .filter(|number: &f64| number.is_finite())
}

/// A number in whole tenths.
pub(super) fn tenths(text: &str) -> Option<i64> {
    let scaled = decimal(text)? * 10.0;
    ((scaled - scaled.round()).abs() < 1e-6 && scaled.abs() < 1e15).then_some(scaled.round() as i64)
}

/// "1,000" and "1.000" are one to some and a thousand to others.
pub(super) fn has_three_decimals(text: &str) -> bool {
    let decimals = text.trim().split_once(['.', ',']);
    decimals.is_some_and(|(_, decimals)| decimals.len() == 3)
}

pub(super) fn percent(text: &str) -> Result<Percent> {
    percent_of(tenths(text).ok_or_else(|| unreadable(text, Wanted::Percent))?)
}

pub(super) fn percent_of(tenths: i64) -> Result<Percent> {
    Limit::Percent.check(tenths.unsigned_abs().div_ceil(10))?;
    Ok(Percent(tenths as i32))
}

pub fn whole(text: &str, least: u32, limit: Limit) -> Result<u32> {
    let number = lone_whole(text).filter(|&number| number >= least.into());
    let number = number.ok_or_else(|| unreadable(text, Wanted::Whole { least }))?;
    Ok(limit.check(number)? as u32)
}

/// A probability, from `90%`, `90` or `0.9`.
pub fn fraction(text: &str) -> Result<f64> {
    let is_percent = |number| text.contains('%') || number > 1.0;
    decimal(text)
        .map(|number| number / if is_percent(number) { 100.0 } else { 1.0 })
        .filter(|p| (0.0..=1.0).contains(p))
        .ok_or_else(|| unreadable(text, Wanted::Chance))
}

/// A chance in percent, down to hundredths. A percent sign after it is passed over.
pub(super) fn likelihood(text: &str) -> Option<Likelihood> {
    let scaled = decimal(text)? * 100.0;
    let is_whole = (scaled - scaled.round()).abs() < 1e-6;
    let hundredths = (is_whole && scaled >= 0.0).then_some(scaled.round() as u16)?;
    Likelihood::from_hundredths(hundredths)
}

/// A number of runs, from `1000003`, `1,000,000`, `1e6`, `100M` or `1.5G`.
pub fn runs(text: &str) -> Result<u64> {
    let folded = fold(text).replace('_', "");
    let suffixes = [('k', 1e3), ('m', 1e6), ('g', 1e9), ('b', 1e9), ('t', 1e12)];
    let (digits, times) = suffixes
        .into_iter()
        .find_map(|(suffix, times)| Some((folded.strip_suffix(suffix)?, times)))
        .unwrap_or((&folded, 1.0));
    // Without a suffix or an exponent, "1.000" is one to some and a thousand to others.
    let may_have_decimals = times > 1.0 || digits.contains('e');
    let number = match lone_whole(digits) {
        Some(whole) => Some(whole as f64),
        None if may_have_decimals => decimal(digits),
        None => None,
    };
    let is_whole = |runs: f64| (runs - runs.round()).abs() < 1e-2;
    match number.map(|number| number * times) {
        Some(runs) if runs >= 1.0 && is_whole(runs) => Limit::Runs.check(runs.round() as u64),
        _ => Err(unreadable(text, Wanted::Runs)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_are_read_as_typed() {
        let typed = [
            ("100M", 100_000_000),
            ("1.1k", 1100),
            ("1e6", 1_000_000),
            ("10T", 10_000_000_000_000),
            ("1,000", 1000),
        ];
        for (text, count) in typed
            .into_iter()
            .chain([("1_000_003", 1_000_003), ("1,5 m", 1_500_000)])
        {
            assert_eq!(runs(text), Ok(count), "{text}");
        }
        for text in ["0", "-5", "1.5", "1.000", "", "many", "10.1T", "nan", "1-5"] {
            assert!(runs(text).is_err(), "{text}");
        }
    }

    #[test]
    fn percents_go_down_to_tenths() {
        assert_eq!(percent("12,5 %"), Ok(Percent(125)));
        assert_eq!(percent("−20"), Ok(Percent(-200)));
        assert!(percent("12.55").is_err());
    }
}
