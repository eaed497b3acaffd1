//! The notation for what is known of the weather.

use super::number::{tenths, unreadable};
use super::text::fold;
use super::tokens::{Kind, Pair, Token, pairs, tokens};
use super::words::Vocabulary;
use crate::error::{Result, Wanted};
use crate::limits::Limit;
use crate::rules::{ByWeather, Forecast, Weather, all};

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

/// Reads `any`, `bad`, `good or bad`, `good..bad`, `good 2, bad 1` or `good 70%, bad 30%`.
pub fn parse_forecast(text: &str) -> Result<Forecast> {
    let folded = fold(text);
    if UNKNOWN.contains(&folded.as_str()) {
        return Ok(Forecast::default());
    } else if let Some(weather) = Weather::named(&folded) {
        return Ok(Forecast::sure(weather));
    }
    let weights = match weather_range(&folded) {
        Some(range) => ByWeather::from_fn(|weather| range.contains(&weather).into()),
        None if folded.trim_end_matches('.').contains("..") => ByWeather::default(),
        None => listed_weights(text)?,
    };
    let adds_up = !text.contains('%') || weights.values().sum::<u16>() == 100;
    let forecast = Forecast::new(weights).filter(|_| adds_up);
    forecast.ok_or_else(|| unreadable(text, Wanted::Weather))
}

/// The weathers from one to another, in that order, as in `good..bad`.
pub(super) fn weather_range(text: &str) -> Option<Vec<Weather>> {
    let joins = ["...", "..", "…", "–", "-", " to "];
    let (first, last) = joins.into_iter().find_map(|join| text.split_once(join))?;
    let position = |word: &str| Weather::named(&fold(word)).map(|weather| weather as usize);
    let (first, last) = (position(first)?, position(last)?);
    let mut range: Vec<_> = all()
        .take(first.max(last) + 1)
        .skip(first.min(last))
        .collect();
    if first > last {
        range.reverse();
    }
    Some(range)
}

fn listed_weights(text: &str) -> Result<ByWeather<u16>> {
    let refuse = || unreadable(text, Wanted::Weather);
    let mut items = tokens(text, None).map_err(|_| refuse())?;
    items.retain(|item| !["weather", "saa", "saatila"].contains(&&*fold(item.text)));
    for item in items.iter_mut().filter(|item| item.kind == Kind::Or) {
        item.kind = Kind::Separator;
    }
    let pairs = pairs(&items);
    let is_weighted = pairs.iter().any(|pair| pair.number.is_some());
    let mut weights = ByWeather::<Option<u16>>::default();
    for Pair { word, number } in pairs {
        let weather = Weather::parse(word.ok_or_else(refuse)?.text)?;
        let weight = if is_weighted {
            number.and_then(weight).ok_or_else(refuse)?
        } else {
            1
        };
        let weight = Limit::WeatherWeight.check(weight)? as u16;
        if weights[weather].replace(weight).is_some() {
            return Err(refuse());
        }
    }
    Ok(weights.map(|_, weight| weight.unwrap_or(0)))
}

fn weight(number: Token<'_>) -> Option<u64> {
    match number.kind {
        Kind::Count(count) if count.is_known() => Some(count.low),
        Kind::Percent => tenths(number.text)
            .filter(|tenths| tenths % 10 == 0)
            .map(|tenths| tenths as u64 / 10),
        _ => None,
    }
}
