//! The Monte Carlo engine: every battle is drawn from ChaCha8, in parallel.
//!
//! There are two ways to draw, `crowds` and `blocks`, and `plan` chooses the quicker.

mod block_armies;
mod block_mix;
mod blocks;
mod bounds;
mod column;
mod counter;
mod crowds;
mod dice;
mod dice_set;
mod driver;
mod flank_table;
mod plan;
mod record;
mod subject;
#[cfg(test)]
pub(super) mod tests;

pub(super) use blocks::Blocks;
pub(super) use column::block_sizes;
pub(super) use dice::Dice;
pub use driver::Sampling;
pub(super) use driver::{Trial, drive};
pub(super) use plan::Cost;
use plan::{Method, Plan};
use record::Histograms;
pub(super) use record::Record;

use super::{Spreads, Tally};
use crate::rules::{Battle, Rules};

/// What a simulation counted.
#[derive(Clone, Debug, PartialEq)]
pub struct Simulated {
    pub tally: Tally,
    /// In fine bins, which [`Spreads::align`] widens for showing.
    pub spreads: Spreads,
}

/// Fights the battle `sampling.runs` times.
pub fn simulate(
    battle: &Battle,
    rules: &Rules,
    with_margin: bool,
    sampling: Sampling<'_>,
) -> Simulated {
    let histograms = || Some(Histograms::new(battle, rules, with_margin));
    let record = run(battle, rules, &histograms, 0, sampling);
    let histograms = record.histograms.expect("every batch has histograms");
    Simulated {
        tally: record.tally,
        spreads: histograms.spreads(sampling.runs),
    }
}

/// Only the outcomes. Each `stream` has draws of its own.
pub fn tally(battle: &Battle, rules: &Rules, stream: u64, sampling: Sampling<'_>) -> Tally {
    run(battle, rules, &|| None, stream, sampling).tally
}

/// Estimated steps, of about a nanosecond each, for so many runs.
pub fn work(battle: &Battle, rules: &Rules, runs: u64) -> u64 {
    Plan::new(battle, rules, runs).steps as u64
}

type NewHistograms<'a> = &'a (dyn Fn() -> Option<Histograms> + Sync);

fn run(
    battle: &Battle,
    rules: &Rules,
    histograms: NewHistograms<'_>,
    stream: u64,
    sampling: Sampling<'_>,
) -> Record {
    let trial = Battles {
        battle,
        rules,
        histograms,
        plan: Plan::new(battle, rules, sampling.runs),
    };
    drive(&trial, &subject::of(battle, stream), sampling)
}

struct Battles<'a> {
    battle: &'a Battle,
    rules: &'a Rules,
    histograms: NewHistograms<'a>,
    plan: Plan,
}

impl Trial for Battles<'_> {
    type Counts = Record;

    fn batch(&self) -> u64 {
        self.plan.batch
    }

    fn run(&self, runs: u64, dice: &mut Dice) -> Record {
        let mut record = Record {
            tally: Tally::default(),
            histograms: (self.histograms)(),
        };
        match self.plan.method {
            Method::Crowds => crowds::run(self.battle, self.rules, runs, dice, &mut record),
            Method::Blocks => blocks::run(self.battle, self.rules, runs, dice, &mut record),
        }
        record
    }

    fn merge(record: Record, more: Record) -> Record {
        record.merge(more)
    }
}
