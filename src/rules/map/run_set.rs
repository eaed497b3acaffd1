//! Sets of a campaign's runs, with a bit for each.

use std::ops::{BitAnd, BitOrAssign, Sub};

/// Some of a fixed number of runs.
#[derive(Clone, Debug)]
pub(crate) struct RunSet(Vec<u64>);

impl RunSet {
    pub fn none(runs: usize) -> Self {
        Self(vec![0; runs.div_ceil(64)])
    }

    pub fn all(runs: usize) -> Self {
        let word = |first: usize| u64::MAX >> (first + 64).saturating_sub(runs);
        Self((0..runs).step_by(64).map(word).collect())
    }

    /// The runs that `keep` leaves, when it is given them 64 at a time.
    pub fn thinned(&self, keep: impl FnMut(u64) -> u64) -> Self {
        Self(self.0.iter().copied().map(keep).collect())
    }

    #[inline]
    pub fn insert_if(&mut self, run: usize, wanted: bool) {
        self.0[run / 64] |= u64::from(wanted) << (run % 64);
    }

    pub fn count(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    pub fn list(&self) -> RunList {
        let words = self.0.iter().enumerate();
        RunList::of(words.map(|(at, &bits)| Word { at, bits }))
    }
}

impl BitOrAssign<&Self> for RunSet {
    fn bitor_assign(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word |= other;
        }
    }
}

impl BitAnd for &RunSet {
    type Output = RunSet;

    fn bitand(self, other: Self) -> RunSet {
        let pairs = self.0.iter().zip(&other.0);
        RunSet(pairs.map(|(own, other)| own & other).collect())
    }
}

impl Sub for &RunSet {
    type Output = RunSet;

    fn sub(self, other: Self) -> RunSet {
        let pairs = self.0.iter().zip(&other.0);
        RunSet(pairs.map(|(own, other)| own & !other).collect())
    }
}

/// A set without its empty words, so that a small one is quick to go through.
#[derive(Clone, Debug)]
pub(crate) struct RunList(Vec<Word>);

#[derive(Clone, Copy, Debug)]
struct Word {
    at: usize,
    bits: u64,
}

impl RunList {
    fn of(words: impl ExactSizeIterator<Item = Word>) -> Self {
        let mut words: Vec<_> = words.collect();
        words.retain(|word| word.bits != 0);
        words.shrink_to_fit();
        Self(words)
    }

    /// Those of the runs that are in `set`, or those that are not.
    pub fn part(&self, set: &RunSet, inside: bool) -> Self {
        let flip = if inside { 0 } else { u64::MAX };
        Self::of(self.0.iter().map(|&Word { at, bits }| Word {
            at,
            bits: bits & (set.0[at] ^ flip),
        }))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn count(&self) -> u64 {
        let counts = self.0.iter().map(|word| word.bits.count_ones());
        counts.map(u64::from).sum()
    }

    /// In ascending order.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().flat_map(|&Word { at, mut bits }| {
            std::iter::from_fn(move || {
                let run = 64 * at + bits.trailing_zeros() as usize;
                bits &= bits.checked_sub(1)?;
                Some(run)
            })
        })
    }
}
