//! Shares runs among threads so that the result does not depend on how many there are.

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::Dice;

/// How much to simulate.
#[derive(Clone, Copy)]
pub struct Sampling<'a> {
    /// How many times the battle is fought.
    pub runs: u64,
    /// The same seed gives the same counts.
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

    /// The runs in a batch.
    fn batch(&self) -> u64;
    fn run(&self, runs: u64, dice: &mut Dice) -> Self::Counts;
    fn merge(counts: Self::Counts, more: Self::Counts) -> Self::Counts;
}

/// Runs fixed batches, each with a ChaCha key of its own from the seed, `subject` and its number.
pub(in crate::engine) fn drive<T: Trial>(
    trial: &T,
    subject: &[u8],
    sampling: Sampling<'_>,
) -> T::Counts {
    let digest = Sha256::new()
        .chain_update(sampling.seed.to_le_bytes())
        .chain_update(subject)
        .finalize();
    let size = trial.batch().max(1);
    let run_batch = |batch: u32| {
        let mut key: [u8; 32] = digest.into();
        key[28..].copy_from_slice(&batch.to_le_bytes());
        let runs = size.min(sampling.runs - u64::from(batch) * size);
        let counts = trial.run(runs, &mut Dice::new(key));
        (sampling.progress)(runs);
        counts
    };
    (0..sampling.runs.div_ceil(size) as u32)
        .into_par_iter()
        .with_max_len(1)
        .map(run_batch)
        .reduce_with(T::merge)
        .unwrap_or_else(|| run_batch(0))
}
