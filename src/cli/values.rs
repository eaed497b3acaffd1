//! Reads the values of flags.

use std::fmt;

use encoding_rs::Encoding;

use super::failure::{Done, Failure};
use super::lang;
use crate::analysis::roll::Seed;
use crate::engine::{Chance, runs_for_precision};
use crate::error::{Error, Wanted};
use crate::limits::Limit;
use crate::render::Lang;
use crate::scenario::clean;
use crate::scenario::number::{self, unreadable};

/// A mistake that only a flag can have, as the id of its message.
#[derive(Debug)]
pub struct BadValue(pub &'static str);

impl fmt::Display for BadValue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&t!(Lang::En, self.0))
    }
}

impl std::error::Error for BadValue {}

/// A `BadValue` or an `Error`.
type AnyMistake = Box<dyn std::error::Error + Send + Sync>;

/// Reads a value that needs the rules in force, which clap does not have.
pub fn of_flag<T>(flag: &str, text: &str, parse: impl Fn(&str) -> Result<T, Error>) -> Done<T> {
    parse(text).map_err(|error| invalid(flag, text, &lang().placed_error(&error)))
}

pub fn invalid(flag: &str, text: &str, reason: &str) -> Failure {
    let message = t!(
        lang(),
        "usage-invalid-value",
        flag = flag,
        value = text,
        reason = reason
    );
    Failure::Other(message)
}

pub fn assignment(text: &str) -> Result<(String, String), Error> {
    let (key, value) = text
        .split_once('=')
        .ok_or_else(|| unreadable(text, Wanted::Assignment))?;
    let value = value.trim().trim_matches(['"', '\'']);
    Ok((key.trim().into(), value.into()))
}

pub fn encoding(label: &str) -> Result<&'static Encoding, BadValue> {
    Encoding::for_label(label.as_bytes()).ok_or(BadValue("bad-encoding"))
}

pub fn language(code: &str) -> Result<Lang, BadValue> {
    match code {
        // An environment variable that is empty counts as not set.
        "" => Ok(Lang::default()),
        _ => code.parse().map_err(|_| BadValue("bad-language")),
    }
}

pub fn threads(text: &str) -> Result<u32, Error> {
    number::whole(text, 1, Limit::Threads)
}

pub fn whole_seed(text: &str) -> Result<u64, Error> {
    text.trim()
        .parse()
        .map_err(|_| unreadable(text, Wanted::Whole { least: 0 }))
}

/// The runs that a precision takes. A bare 0.01 is as likely to mean 0.01 % as 1 %.
pub fn precision(text: &str) -> Result<u64, AnyMistake> {
    if !text.contains('%') {
        return Err(BadValue("bad-precision").into());
    }
    let runs = runs_for_precision(number::fraction(text)?);
    Ok(Limit::Runs.check(runs)?)
}

/// `90%`, `90` or `0.9`. A bare 1 could be either a percent or a fraction.
pub fn chance(text: &str) -> Result<Chance, AnyMistake> {
    if !text.contains('%') && number::decimal(text) == Some(1.0) {
        return Err(BadValue("bad-chance").into());
    }
    let chance = Chance::new(number::fraction(text)?);
    Ok(chance.ok_or_else(|| unreadable(text, Wanted::Chance))?)
}

pub fn tolerance(text: &str) -> Result<f64, Error> {
    number::decimal(text)
        .filter(|&points| points >= 0.0)
        .ok_or_else(|| unreadable(text, Wanted::Size))
}

pub fn seed(text: &str) -> Result<Seed, BadValue> {
    // The seed is printed with the rolls, and must be the same when copied from there.
    Seed::new(text)
        .filter(|seed| seed.text() == clean(seed.text()))
        .ok_or(BadValue("bad-seed"))
}
