//! Reads and writes the `[expect]` table of a rules file.

use super::labels::split_range;
use super::number::{decimal, has_three_decimals, tenths, unreadable};
use super::rule_keys::RuleKey;
use super::rule_values::RuleValue;
use crate::error::{Result, Wanted};
use crate::rules::{Allowed, Measure, Rules, Tenths, all};

/// The spellings of the table, folded.
pub(super) const EXPECT: &[&str] = &["expect", "odotus", "odotukset"];

/// The highest bound on attackers for each defender. No army is larger.
const HIGHEST_RATIO: f64 = 10_000.0;
const TENTHS_OF_A_POINT: f64 = 1_000.0;

/// The measure that a folded key of the table names.
pub(super) fn find_measure(name: &str) -> Option<Measure> {
    match name {
        "fortification" | "linnoitteet" | "linnoitus" => Some(Measure::Fortification),
        "cliff" | "kynnys" => Some(Measure::Cliff),
        "reliance" | "riippuvuus" => Some(Measure::Reliance),
        _ => None,
    }
}

pub(super) fn parse_allowed(measure: Measure, text: &str) -> Result<Allowed> {
    match measure {
        Measure::Fortification => ratios(text).ok_or_else(|| unreadable(text, Wanted::Ratios)),
        _ => most_points(text).ok_or_else(|| unreadable(text, Wanted::Points)),
    }
}

/// Reads `1.2..1.4`, `..1.4` or `>= 1.2`. A lone number would not say which end it is.
fn ratios(text: &str) -> Option<Allowed> {
    let ends = split_range(text.trim())?;
    let end = |end: &str| match end.trim() {
        "" => Some(None),
        end => ratio(end).map(Some),
    };
    let (min, max) = (end(ends.low)?, end(ends.high)?);
    let allowed = Allowed {
        min: min.unwrap_or(0.0),
        max,
    };
    let has_an_end = min.or(max).is_some();
    (has_an_end && allowed.contains(allowed.min)).then_some(allowed)
}

/// Down to hundredths, which is one attacker against 100 defenders.
fn ratio(text: &str) -> Option<f64> {
    let ratio = decimal(text).filter(|ratio| (0.0..=HIGHEST_RATIO).contains(ratio))?;
    let is_in_hundredths = (ratio * 100.0).round() / 100.0 == ratio && !has_three_decimals(text);
    (is_in_hundredths && !text.contains('%')).then_some(ratio.abs())
}

fn most_points(text: &str) -> Option<Allowed> {
    let most = tenths(text)? as f64 / TENTHS_OF_A_POINT;
    (0.0..=1.0).contains(&most).then_some(Allowed {
        min: 0.0,
        max: Some(most),
    })
}

/// The value that reads back as these bounds.
pub(super) fn written(measure: Measure, Allowed { min, max }: Allowed) -> Option<RuleValue> {
    Some(match measure {
        Measure::Fortification => {
            let max = max.map(|max| max.to_string()).unwrap_or_default();
            RuleValue::Word(format!("{min}..{max}"))
        }
        _ => RuleValue::Amount(Tenths((max? * TENTHS_OF_A_POINT).round() as u64)),
    })
}

impl Rules {
    /// The bounds that are set. They are not among the `entries`, since they change no odds.
    pub(crate) fn bound_entries(&self) -> impl Iterator<Item = (RuleKey, RuleValue)> {
        let keys = all().map(RuleKey::Expect);
        keys.filter_map(|key| Some((key, key.value(self)?)))
    }
}
