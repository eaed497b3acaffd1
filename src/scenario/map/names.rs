//! The names of a map's areas or nations.

use rustc_hash::FxHashMap;

use crate::error::{Cause, Result};
use crate::scenario::draft::parse_name;
use crate::scenario::text::{clean, excerpt, fold, nearest};

/// Names in order of appearance. Letter case does not tell two apart, but an accent does.
#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    pub listed: Vec<String>,
    positions: FxHashMap<String, usize>,
}

impl Names {
    pub fn position(&self, name: &str) -> Option<usize> {
        self.positions.get(&clean(name).to_lowercase()).copied()
    }

    pub fn find(&self, name: &str, unknown: fn(String, Option<String>) -> Cause) -> Result<usize> {
        self.position(name).ok_or_else(|| {
            let folded: Vec<_> = self.listed.iter().map(|known| fold(known)).collect();
            let nearest = nearest(
                &fold(name),
                folded.iter().map(String::as_str).zip(&self.listed),
            );
            unknown(excerpt(name), nearest.cloned()).into()
        })
    }

    pub fn intern(&mut self, name: &str) -> Result<usize> {
        let name = parse_name(name)?;
        if name.is_empty() {
            return Err(Cause::MissingKey.into());
        }
        Ok(*self
            .positions
            .entry(name.to_lowercase())
            .or_insert_with(|| {
                self.listed.push(name);
                self.listed.len() - 1
            }))
    }
}
