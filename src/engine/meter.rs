//! Counts estimated steps of work against a limit. No clock is read, so a refusal is repeatable.

use std::cell::Cell;

use crate::error::{Cause, Error, Result};
use crate::limits::Limit;

/// Counts with more work than this take turns, so that memory does not multiply by the threads.
pub const HEAVY_WORK: u64 = 100_000_000;

pub struct Meter {
    limit: Limit,
    spent: Cell<u64>,
}

impl Meter {
    pub fn new(limit: Limit) -> Self {
        Self {
            limit,
            spent: Cell::new(0),
        }
    }

    /// To be called before the work is done.
    pub fn spend(&self, steps: f64) -> Result<()> {
        self.spent
            .set(self.spent.get().saturating_add(steps as u64));
        self.limit.check(self.spent.get()).map(drop)
    }

    pub fn limit(&self) -> Limit {
        self.limit
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// The refusal, for work that no count of steps describes.
    pub fn exhausted(&self) -> Error {
        Cause::PastLimit { limit: self.limit }.into()
    }
}

impl Limit {
    /// What a single count may take, in work that has this limit as a whole.
    pub(crate) fn for_one_count(self) -> Self {
        if self.max() < Self::ExactWork.max() {
            self
        } else {
            Self::ExactWork
        }
    }
}
