//! Spells out both readings of an army that has two, so that the user can choose one.

use itertools::Itertools;

use super::grammar::{Body, Entry};
use super::meaning::Reader;
use crate::error::{Cause, Error};
use crate::scenario::text::excerpt_of;
use crate::scenario::tokens::Token;

impl Reader<'_> {
    /// For `20 infantry, 2 air or 3 armour`, where either the comma or the "or" binds tighter.
    pub fn sum_or_choice(self, entries: &[Entry<'_>]) -> Error {
        let bracketed = |run: &[Entry<'_>]| match run {
            [_] => self.quote(run),
            _ => format!("({})", self.quote(run)),
        };
        let plus = if self.implied.is_some() { " + " } else { ", " };
        let as_sum = entries
            .chunk_by(|_, next| next.or().is_some())
            .map(bracketed)
            .join(plus);
        let as_choice = entries
            .chunk_by(|_, next| next.or().is_none())
            .map(bracketed)
            .join(&or_word(entries));
        self.two_readings(entries, &as_sum, &as_choice)
    }

    /// For `maybe 2 air or 3 armour` and `3 armour or 1 or 2 air`, where the "maybe" or the list
    /// of counts may belong to one alternative or to the whole choice.
    pub fn inner_or_outer(self, entries: &[Entry<'_>]) -> Error {
        let or = or_word(entries);
        let inner = entries
            .iter()
            .map(|entry| format!("({})", self.typed(entry.tokens)))
            .join(&or);
        let flat = entries
            .iter()
            .flat_map(|entry| self.each_count(entry))
            .join(&or);
        let outer = match entries.iter().find(|entry| entry.maybe) {
            Some(entry) => format!("{} ({flat})", entry.tokens[0].text),
            None => flat,
        };
        self.two_readings(entries, &inner, &outer)
    }

    /// An entry written out once for each of its counts, without any "maybe".
    fn each_count(self, entry: &Entry<'_>) -> Vec<String> {
        let tokens = &entry.tokens[usize::from(entry.maybe)..];
        let Body::Units {
            counts: counts @ [first, .., last],
            ..
        } = entry.body
        else {
            return vec![self.typed(tokens)];
        };
        let before = &tokens[..tokens.partition_point(|token| token.at < first.at)];
        let after = &tokens[tokens.partition_point(|token| token.at <= last.at)..];
        let (before, after) = (self.typed(before), self.typed(after));
        let written =
            |count: &Token<'_>| format!("{before} {} {after}", count.text).trim().to_owned();
        // Every other token is the "or" between two counts.
        counts.iter().step_by(2).map(written).collect()
    }

    fn two_readings(self, entries: &[Entry<'_>], first: &str, second: &str) -> Error {
        let (first, second) = (excerpt_of(first, 400), excerpt_of(second, 400));
        Cause::TwoReadings {
            text: self.quote(entries),
            first,
            second,
        }
        .into()
    }
}

/// "or" in the language that it was typed in, between spaces.
fn or_word(entries: &[Entry<'_>]) -> String {
    let typed = entries.iter().find_map(Entry::or);
    format!(" {} ", typed.map_or("or", |or| or.text))
}
