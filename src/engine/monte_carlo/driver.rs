//! Shares runs among threads so that the result does not depend on how many there are.

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::Dice;

/// How much to simulate.
#[derive(Clone, Copy)]
pub struct Sampling<'a> {
    pub runs: u64,
    pub seed: u64,
    /// Told of each batch's runs as it ends, from any thread.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

impl Sampling<'_> {
    /// Without progress reports.
    pub fn new(runs: u64, seed: u64) -> Self {
        Self {
            runs,
            seed,
            progress: &|_| (),
        }
    }
}

/// Something that can be run any number of times.
pub(in crate::engine) trait Trial: Sync {
    /// Whole numbers only, so that the order of merging cannot matter.
    type Counts: Send;

    /// The runs in a batch: enough to hide a batch's fixed costs, and no more.
    fn batch(&self) -> u64;
    fn empty(&self) -> Self::Counts;
    fn run(&self, runs: u64, dice: &mut Dice, counts: &mut Self::Counts);
    fn merge(counts: &mut Self::Counts, more: Self::Counts);
}

/// Runs fixed batches, each with a ChaCha key of its own from the seed, `subject` and its number.
pub(in crate::engine) fn drive<T: Trial>(
    trial: &T,
    subject: &[u8],
    plan: Sampling<'_>,
) -> T::Counts {
    let digest = Sha256::new()
        .chain_update(plan.seed.to_le_bytes())
        .chain_update(subject)
        .finalize();
    let size = trial.batch();
    let run_batch = |mut counts: T::Counts, batch: u32| {
        let mut key: [u8; 32] = digest.into();
        key[28..].copy_from_slice(&batch.to_le_bytes());
        let runs = size.min(plan.runs - u64::from(batch) * size);
        trial.run(runs, &mut Dice::new(key), &mut counts);
        (plan.progress)(runs);
        counts
    };
    (0..plan.runs.div_ceil(size) as u32)
        .into_par_iter()
        .with_max_len(1)
        .fold(|| trial.empty(), run_batch)
        .reduce_with(|mut counts, more| {
            T::merge(&mut counts, more);
            counts
        })
        .unwrap_or_else(|| trial.empty())
}
