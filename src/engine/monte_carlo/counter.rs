//! Histograms whose size does not depend on the runs.

use crate::engine::{Distribution, Grid};

/// The most cells in one histogram; three of them should stay in the processor's cache.
const MOST_CELLS: usize = 1 << 14;

/// Counts values for one distribution.
#[derive(Clone)]
pub(super) struct Counter {
    /// The grid that the counts are reported on.
    reported: Grid,
    /// The grid that they are counted on, finer if it can be, for the mean and deviation.
    fine: Grid,
    /// The values themselves, where they are few and too far apart for a grid.
    listed: Option<Vec<i64>>,
    counts: Vec<u64>,
}

impl Counter {
    /// Takes only its layout from `exact`, so that the two line up.
    pub(super) fn shaped_like(exact: &Distribution) -> Self {
        let (low, high) = exact.bounds;
        let mut fine = Grid::covering(low, high, exact.grid.origin, MOST_CELLS);
        fine.origin = fine.start(fine.bin(low));
        let listed: Option<Vec<i64>> = (fine.width() > exact.grid.width())
            .then(|| exact.cells.iter().map(|cell| cell.0).collect());
        let cells = listed
            .as_ref()
            .map_or(fine.bin(high) as usize + 1, Vec::len);
        Self {
            reported: exact.grid,
            fine,
            listed,
            counts: vec![0; cells],
        }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, values: impl Iterator<Item = (i64, u64)>) {
        let (counts, fine) = (&mut self.counts[..], self.fine);
        match &self.listed {
            // Most battles need no bins, and their loop is the shorter for not shifting.
            None if fine.shift == 0 => {
                values.for_each(|(value, runs)| counts[(value - fine.origin) as usize] += runs)
            }
            None => values.for_each(|(value, runs)| counts[fine.bin(value) as usize] += runs),
            Some(listed) => {
                values.for_each(|(value, runs)| counts[position(listed, value)] += runs)
            }
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.counts
            .iter_mut()
            .zip(&other.counts)
            .for_each(|(count, more)| *count += more);
    }

    pub(super) fn distribution(&self, runs: u64) -> Distribution {
        let counted = self
            .counts
            .iter()
            .enumerate()
            .filter(|&(_, &count)| count > 0);
        let value = |at: usize| {
            self.listed
                .as_ref()
                .map_or(self.fine.start(at as i64), |all| all[at])
        };
        let cells = counted
            .map(|(at, &count)| (value(at), count as f64))
            .collect();
        let grid = if self.listed.is_some() {
            self.reported
        } else {
            self.fine
        };
        Distribution::new(cells, grid, runs as f64).regrouped(self.reported)
    }
}

#[inline(never)]
fn position(values: &[i64], value: i64) -> usize {
    values
        .binary_search(&value)
        .expect("both engines apply one formula to the same cases")
}
