//! The notation for armies, and for the prices and forecasts that are written like them.

use super::number::unreadable;
use super::text::{excerpt, fold};
use super::tokens::{Token, pairs, tokens};
use super::words::Vocabulary;
use crate::error::{Cause, Error, Result, Wanted};
use crate::limits::Limit;
use crate::rules::{Arm, Army, ByArm, ByWeather, Count, Forecast, Weather};

/// What people write for no units at all.
const NOTHING: [&str; 8] = ["", "0", "-", "–", "—", "none", "ei", "ei mitaan"];

/// Reads an army such as `10 infantry, 2-4 armour` or `JV 10, PA 2`.
pub fn parse_army(text: &str) -> Result<Army> {
    let mut army = Army::default();
    each_arm(text, |arm, count| {
        army.0[arm] = army.0[arm].plus(count)?;
        Ok(())
    })?;
    Ok(army)
}

/// Reads one arm's count or range.
pub fn parse_count(text: &str) -> Result<Count> {
    let folded = fold(text);
    match tokens(&folded).as_deref() {
        _ if NOTHING.contains(&folded.as_str()) => Ok(Count::default()),
        Ok(&[Token::Count { low, high }]) => Count::between(low, high),
        Ok(_) => Err(or_date(text, unreadable(text, Wanted::Count))),
        Err(error) => Err(or_date(text, error.clone())),
    }
}

/// Reads unit prices. An arm that is left out costs 1.
pub fn parse_prices(text: &str) -> Result<ByArm<u32>> {
    let mut prices = ByArm::<Option<u32>>::default();
    each_arm(text, |arm, price| match price.low() {
        _ if price.is_range() => Err(Cause::RangeNotAllowed.into()),
        0 => Err(unreadable("0", Wanted::Whole { least: 1 })),
        price => prices[arm]
            .replace(price)
            .map_or(Ok(()), |_| Err(Cause::RepeatedKey.of(arm))),
    })?;
    Ok(prices.map(|_, price| price.unwrap_or(1)))
}

/// Reads the units that are available.
pub fn parse_reserve(text: &str) -> Result<ByArm<u32>> {
    let army = parse_army(text)?;
    if army.has_range() {
        Err(Cause::RangeNotAllowed.into())
    } else {
        Ok(army.0.map(|_, n| n.low()))
    }
}

fn each_arm(text: &str, mut visit: impl FnMut(Arm, Count) -> Result<()>) -> Result<()> {
    let folded = fold(text);
    if NOTHING.contains(&folded.as_str()) {
        return Ok(());
    }
    let mut named = false;
    let item = |word: &str, count: Option<(u64, u64)>| {
        // The "x" of "3xJV" runs into the word.
        let arm = Arm::named(word).or_else(|| Arm::named(word.trim_matches('x')));
        let unknown = || Cause::UnknownArm {
            word: excerpt(word),
            nearest: Arm::intended(word),
        };
        let arm = arm.ok_or_else(unknown)?;
        let (low, high) = count.ok_or_else(|| Cause::ArmWithoutCount(word.into()))?;
        named = true;
        visit(arm, Count::between(low, high)?)
    };
    tokens(&folded)
        .and_then(|tokens| pairs(&tokens, item))
        .map_err(|error| or_date(text, error))?;
    if named {
        Ok(())
    } else {
        Err(unreadable(text, Wanted::Army))
    }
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
        Cause::Date(excerpt(text)).into()
    } else {
        error
    }
}

/// Reads `any`, `bad`, `good or bad`, `good 2, bad 1` or `good 70%, bad 30%`.
pub(super) fn parse_forecast(text: &str) -> Result<Forecast> {
    const UNKNOWN: [&str; 8] = [
        "",
        "any",
        "unknown",
        "?",
        "mika tahansa",
        "tuntematon",
        "ei tiedossa",
        "kaikki",
    ];
    let folded = fold(text);
    if UNKNOWN.contains(&folded.as_str()) {
        return Ok(Forecast::default());
    }
    let refuse = || unreadable(text, Wanted::Weather);
    let mut items = tokens(&folded).map_err(|_| refuse())?;
    items.retain(|item| !matches!(item, Token::Word("%" | "weather" | "saa" | "saatila")));
    let weighted = items.iter().any(|item| matches!(item, Token::Count { .. }));
    let mut weights = ByWeather::<u32>::default();
    let read = pairs(&items, |word, count| {
        let weather = Weather::parse(word)?;
        weights[weather] = match count {
            _ if weights[weather] > 0 => return Err(refuse()),
            None if !weighted => 1,
            Some((low, high)) if low == high => Limit::WeatherWeight.check(low)? as u32,
            _ => return Err(refuse()),
        };
        Ok(())
    });
    read.map_err(|e| {
        if matches!(e.cause(), Cause::CountWithoutArm(_)) {
            refuse()
        } else {
            e
        }
    })?;
    let incomplete = text.contains('%') && weights.values().sum::<u32>() != 100;
    Forecast::new(weights)
        .filter(|_| !incomplete)
        .ok_or_else(refuse)
}
