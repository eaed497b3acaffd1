//! The keys of a battle that do not bear on its odds.

use std::ops::{Deref, DerefMut};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::number::{decimal, has_three_decimals, unreadable};
use crate::error::{Result, Wanted};
use crate::rules::{BySide, Percent, Span};

/// Inclusive bounds on the chance of capture, as fractions of 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    /// The least chance.
    pub min: f64,
    /// The greatest chance.
    pub max: f64,
}

impl Bounds {
    /// Reads `20%..40%`, `..40%`, `20-40 %`, `>= 20%` or `100%`. Without the sign, `20..40`
    /// and `0.2..0.4` are clear too, but `..1` and `0.5..60` have two readings.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        // Only the impossible and the certain can be expected exactly.
        let exact = matches!(decimal(text), Some(0.0 | 100.0)).then_some(Span::at(text));
        let ends = split_range(text).or(exact)?;
        let number = |end: &str| match end.trim() {
            "" => Some(None),
            _ => decimal(end).map(Some),
        };
        let (min, max) = (number(ends.low)?, number(ends.high)?);
        let highest = max.or(min)?;
        let has_fraction = [min, max]
            .iter()
            .flatten()
            .any(|&end| 0.0 < end && end < 1.0);
        let whole = if text.contains('%') {
            100.0
        } else if has_fraction {
            (highest <= 1.0).then_some(1.0)?
        } else {
            (highest != 1.0).then_some(100.0)?
        };
        let min = min.map_or(0.0, |min| min / whole);
        let max = max.map_or(1.0, |max| max / whole);
        Some(Self { min, max }).filter(Self::are_valid)
    }

    fn are_valid(&self) -> bool {
        0.0 <= self.min && self.min <= self.max && self.max <= 1.0
    }

    /// Refuses bounds, built in code, that no file could state.
    pub(super) fn check(self) -> Result<()> {
        if self.are_valid() {
            return Ok(());
        }
        let text = format!("{}..{}", self.min, self.max);
        Err(unreadable(&text, Wanted::Bounds).of("expect"))
    }
}

/// The two ends of `1..2`, `1-2`, `..2` or `>= 1`. An open end is empty.
pub(super) fn split_range(text: &str) -> Option<Span<&str>> {
    let after = |signs: [&str; 2]| signs.into_iter().find_map(|sign| text.strip_prefix(sign));
    let joins = ["...", "..", "…", "–", "-"];
    if let Some(low) = after([">=", "≥"]) {
        Some(Span { low, high: "" })
    } else if let Some(high) = after(["<=", "≤"]) {
        Some(Span { low: "", high })
    } else {
        let (low, high) = joins.into_iter().find_map(|join| text.split_once(join))?;
        Some(Span { low, high })
    }
}

/// A battle's name, and through `Deref` its [`Details`].
#[derive(Clone, Debug, Default)]
pub struct Labels {
    /// Empty if the battle has none of its own.
    pub name: String,
    /// Most rows of a long sheet have none.
    details: Option<Box<Details>>,
}

/// The labels that few battles have.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Details {
    /// Free text.
    pub notes: String,
    /// Each side's nation; empty if it is not named.
    pub nations: BySide<String>,
    /// What the chance of capture should be.
    pub expect: Option<Bounds>,
    /// Luck that was rolled by hand.
    pub luck: BySide<Option<Percent>>,
    /// The area attacked, which names a battle that has no other name.
    pub target: String,
    /// The area that the attackers start from.
    pub from: String,
    /// As typed, so that a column of this name stops no command that has no use for it.
    pub(super) worth: String,
}

impl Details {
    /// The battle's weight among others.
    pub fn worth(&self) -> Result<f64> {
        if self.worth.is_empty() {
            return Ok(1.0);
        }
        let worth = weight(&self.worth).filter(|worth| (0.0..=1e9).contains(worth));
        worth.ok_or_else(|| unreadable(&self.worth, Wanted::Worth).of("worth"))
    }
}

/// A percent is a hundredth, as in a spreadsheet. "1,000" has two readings, and "0,125" only one.
fn weight(text: &str) -> Option<f64> {
    let number = decimal(text)?;
    if text.contains('%') {
        return Some(number / 100.0);
    }
    (number < 1.0 || !has_three_decimals(text)).then_some(number)
}

impl PartialEq for Labels {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && **self == **other
    }
}

impl Deref for Labels {
    type Target = Details;

    fn deref(&self) -> &Details {
        static NONE: LazyLock<Details> = LazyLock::new(Details::default);
        self.details.as_deref().unwrap_or(&NONE)
    }
}

impl DerefMut for Labels {
    fn deref_mut(&mut self) -> &mut Details {
        self.details.get_or_insert_default()
    }
}
