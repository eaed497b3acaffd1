//! A histogram whose size does not depend on the runs.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::engine::distribution::MOST_VALUES;
use crate::engine::{Distribution, Grid, Weighted};
use crate::rules::Span;

/// The most bins in one histogram; three of them should stay in the processor's cache.
const MOST_BINS: usize = 1 << 15;

/// A value, and the runs that had it.
#[derive(Clone, Copy)]
pub struct Counted<T> {
    pub value: T,
    pub runs: u64,
}

/// Counts values for one distribution.
pub struct Counter {
    grid: Grid,
    /// The first and the last bin that a value can fall in.
    room: Span<i64>,
    /// Empty for as long as the values are listed.
    bins: Vec<u64>,
    /// Values that bins would blur are listed singly, until there are too many.
    listed: FxHashMap<i64, u64>,
    /// The lowest and highest value in bins that are wider than 1.
    seen: Option<Span<i64>>,
}

impl Counter {
    /// For values within `bounds`, on a grid that has a bin starting at `origin`.
    pub fn new(bounds: Span<i64>, origin: i64) -> Self {
        let grid = Grid::covering(bounds, origin, MOST_BINS);
        let mut counter = Self {
            grid,
            room: bounds.map(|value| grid.bin(value)),
            bins: Vec::new(),
            listed: FxHashMap::default(),
            seen: None,
        };
        if grid.width() == 1 {
            counter.stop_listing();
        }
        counter
    }

    #[inline(always)]
    pub fn add(&mut self, values: impl Iterator<Item = Counted<i64>> + Clone) {
        if self.grid.width() == 1 {
            let (first, bins) = (self.grid.start(self.room.low), &mut self.bins[..]);
            values.for_each(|each| bins[(each.value - first) as usize] += each.runs);
        } else if self.bins.is_empty() {
            self.list(values.filter(|each| each.runs > 0));
        } else {
            self.add_to_wide_bins(values.filter(|each| each.runs > 0));
        }
    }

    /// Adds values of one run each.
    #[inline(always)]
    pub fn add_each(&mut self, values: &[i64]) {
        if self.grid.width() > 1 {
            return self.add(values.iter().map(|&value| Counted { value, runs: 1 }));
        }
        // Several to a turn of the loop, which is the hottest in the simulator.
        let (first, bins) = (self.grid.start(self.room.low), &mut self.bins[..]);
        let (eights, rest) = values.as_chunks::<8>();
        let mut count = |&value: &i64| bins[(value - first) as usize] += 1;
        for eight in eights {
            eight.iter().for_each(&mut count);
        }
        rest.iter().for_each(count);
    }

    fn list(&mut self, values: impl Iterator<Item = Counted<i64>>) {
        values.for_each(|each| *self.listed.entry(each.value).or_default() += each.runs);
        if self.listed.len() > MOST_VALUES {
            self.stop_listing();
        }
    }

    #[inline(always)]
    fn add_to_wide_bins(&mut self, values: impl Iterator<Item = Counted<i64>> + Clone) {
        let seen = Span::of(values.clone().map(|each| each.value));
        self.seen = self.seen.into_iter().chain(seen).reduce(Span::union);
        let (grid, first, bins) = (self.grid, self.room.low, &mut self.bins[..]);
        values.for_each(|each| bins[(grid.bin(each.value) - first) as usize] += each.runs);
    }

    fn stop_listing(&mut self) {
        let bins = (self.room.high - self.room.low) as usize + 1;
        self.bins.resize(bins, 0);
        let listed = std::mem::take(&mut self.listed);
        self.add_to_wide_bins(counted(&listed));
    }

    pub fn merge(&mut self, other: Self) {
        if other.bins.is_empty() {
            return self.add(counted(&other.listed));
        }
        self.stop_listing();
        self.seen = self.seen.into_iter().chain(other.seen).reduce(Span::union);
        for (runs, more) in self.bins.iter_mut().zip(other.bins) {
            *runs += more;
        }
    }

    pub fn distribution(&self, runs: u64) -> Distribution {
        if self.bins.is_empty() {
            let listed = self.listed.iter().sorted();
            let cells = listed.map(|(&value, &runs)| Weighted::new(value, runs as f64));
            return Distribution::of_values(cells.collect(), self.grid.origin, runs as f64);
        }
        let cells = (self.room.low..)
            .zip(&self.bins)
            .filter(|&(_, &runs)| runs > 0)
            .map(|(bin, &runs)| Weighted::new(self.grid.start(bin), runs as f64));
        let mut distribution = Distribution::new(cells.collect(), self.grid, runs as f64);
        // The edges of wide bins need not be values that can occur.
        if let Some(seen) = self.seen {
            distribution.bounds = seen;
            distribution.mean = distribution.mean.clamp(seen.low as f64, seen.high as f64);
        }
        distribution
    }
}

fn counted(listed: &FxHashMap<i64, u64>) -> impl Iterator<Item = Counted<i64>> + Clone {
    listed.iter().map(|(&value, &runs)| Counted { value, runs })
}
