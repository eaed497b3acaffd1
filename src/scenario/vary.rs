//! `KEY=VALUES`: one key of the battle or the rules, and the values that it takes in turn.

use std::borrow::Cow;
use std::fmt;

use super::draft::Orders;
use super::keys::BattleKey;
use super::number::{tenths, unreadable};
use super::rule_keys::RuleKey;
use super::text::clean;
use crate::error::{Cause, Error, Result, Wanted};
use crate::limits::Limit;
use crate::rules::HouseRules;

/// A key of a battle or of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Battle(BattleKey),
    Rule(RuleKey),
}

impl Key {
    pub fn parse(text: &str) -> Result<Self> {
        RuleKey::parse(text).map(Self::Rule).or_else(|as_rule| {
            let as_battle = BattleKey::parse(text).map(Self::Battle);
            as_battle.map_err(|as_battle| {
                if as_battle.suggests_key() {
                    as_battle
                } else {
                    as_rule
                }
            })
        })
    }

    /// The rules are copied only if the key is theirs.
    pub fn set(
        self,
        orders: &mut Orders,
        house: &mut Cow<'_, HouseRules>,
        text: &str,
    ) -> Result<()> {
        match self {
            Self::Battle(key) => orders.set(key, text),
            Self::Rule(key) if text.starts_with('{') => house.to_mut().set(&key.to_string(), text),
            Self::Rule(key) => key.set(house.to_mut(), text),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Battle(key) => key.fmt(out),
            Self::Rule(key) => key.fmt(out),
        }
    }
}

#[derive(Clone, Debug)]
enum Values {
    /// In tenths.
    Steps {
        first: i64,
        step: i64,
        count: usize,
    },
    Listed(Vec<String>),
}

/// A key and its values.
#[derive(Clone, Debug)]
pub struct Axis {
    pub key: Key,
    values: Values,
}

impl Axis {
    /// Reads `attacker.infantry=1..60`, `luck.range=0..50:5` or `weather=good,bad`.
    pub fn parse(text: &str) -> Result<Self> {
        let (key, values) = text
            .split_once('=')
            .ok_or_else(|| unreadable(text, Wanted::Values))?;
        let (name, key) = (key, Key::parse(key)?);
        if matches!(key, Key::Battle(key) if !key.shapes_battle()) {
            return Err(Cause::NotVariable.of(key));
        }
        let checked = || {
            let axis = Self {
                key,
                values: parse_values(values)?,
            };
            // Steps that start and end well, and take a good second value, are good throughout.
            let samples = match axis.values {
                Values::Steps { count, .. } => vec![0, 1.min(count - 1), count - 1],
                Values::Listed(_) => (0..axis.count()).collect(),
            };
            let (mut orders, mut house) = Default::default();
            samples
                .into_iter()
                .try_for_each(|at| key.set(&mut orders, &mut house, &axis.value(at)))?;
            Ok(axis)
        };
        // "fortification" is a battle's yes-or-no key too, but with numbers the rule was meant.
        checked().map_err(|error: Error| match RuleKey::parse(name) {
            Err(rule)
                if matches!(key, Key::Battle(BattleKey::Condition(_))) && rule.suggests_key() =>
            {
                rule
            }
            _ => error.of(key),
        })
    }

    /// How many values there are; at least one.
    pub fn count(&self) -> usize {
        match &self.values {
            Values::Steps { count, .. } => *count,
            Values::Listed(values) => values.len(),
        }
    }

    pub fn value(&self, at: usize) -> Cow<'_, str> {
        match &self.values {
            Values::Steps { first, step, .. } => match first + step * at as i64 {
                tenths if tenths % 10 == 0 => itoa::Buffer::new().format(tenths / 10).to_owned(),
                tenths => (tenths as f64 / 10.0).to_string(),
            }
            .into(),
            Values::Listed(values) => values[at].as_str().into(),
        }
    }

    /// The value, if it is a number.
    pub fn number(&self, at: usize) -> Option<f64> {
        match &self.values {
            Values::Steps { first, step, .. } => Some(first + step * at as i64),
            Values::Listed(values) => tenths(&values[at]),
        }
        .map(|tenths| tenths as f64 / 10.0)
    }
}

fn parse_values(text: &str) -> Result<Values> {
    let refuse = || unreadable(text, Wanted::Values);
    let (span, step) = text.split_once(':').unwrap_or((text, "1"));
    if let Some((first, last)) = span.split_once("..")
        && let Some(first) = tenths(first)
    {
        let (last, step) = tenths(last.trim_start_matches('='))
            .zip(tenths(step))
            .ok_or_else(refuse)?;
        if step <= 0 || last < first {
            return Err(refuse());
        }
        let count = Limit::SweepPoints.check(((last - first) / step + 1) as u64)? as usize;
        return Ok(Values::Steps { first, step, count });
    }
    // Semicolons part values that have commas of their own, such as armies.
    let values: Vec<_> = text
        .split(if text.contains(';') { ';' } else { ',' })
        .map(clean)
        .collect();
    // "1,000" is a thousand with its digits grouped, not the values 1 and 0.
    let is_fragment =
        |value: &String| value.is_empty() || matches!(value.as_bytes(), [b'0', b'0'..=b'9', ..]);
    if values.iter().any(is_fragment) {
        Err(refuse())
    } else {
        Ok(Values::Listed(values))
    }
}
