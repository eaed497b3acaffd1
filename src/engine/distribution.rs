//! Distributions of whole numbers, in the one shape that both engines fill.

use itertools::Itertools;

use crate::rules::BySide;

/// A distribution with more values than this is given in bins.
pub(super) const MOST_VALUES: usize = 2000;

/// Bins of equal width, a power of two. One of them starts at `origin`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub(super) origin: i64,
    pub(super) shift: u32,
}

impl Grid {
    /// The finest grid that covers the values from `low` to `high` in at most `most` bins.
    pub(super) fn covering(low: i64, high: i64, origin: i64, most: usize) -> Self {
        let mut grid = Self { origin, shift: 0 };
        while grid.bin(high) - grid.bin(low) >= most as i64 {
            grid.shift += 1;
        }
        grid
    }

    /// The finest grid that all the distributions can be regrouped to, in at most `most` bins.
    pub fn shared(distributions: &[&Distribution], most: usize) -> Self {
        let ends = distributions
            .iter()
            .flat_map(|each| [each.bounds.0, each.bounds.1]);
        let (low, high) = ends.minmax().into_option().unwrap_or_default();
        let grids = distributions.iter().map(|each| each.grid);
        let fitting = Self::covering(low, high, distributions[0].grid.origin, most);
        grids.fold(fitting, |widest, grid| {
            if grid.shift > widest.shift {
                grid
            } else {
                widest
            }
        })
    }

    pub fn width(self) -> i64 {
        1 << self.shift
    }

    #[inline(always)]
    pub(super) fn bin(self, value: i64) -> i64 {
        (value - self.origin) >> self.shift
    }

    /// The lowest value in a bin.
    pub(super) fn start(self, bin: i64) -> i64 {
        (bin << self.shift) + self.origin
    }
}

/// A TCV or a margin over the cases in which a battle is fought.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Distribution {
    pub grid: Grid,
    /// The lowest value of each bin that has any weight, ascending, with that weight.
    pub cells: Vec<(i64, f64)>,
    /// The weight of all cases, those without a battle included.
    pub total: f64,
    /// The lowest and highest value that can occur.
    pub bounds: (i64, i64),
    pub mean: f64,
    pub deviation: f64,
}

/// What an engine reports of the TCVs.
#[derive(Clone, Debug, PartialEq)]
pub struct Spreads {
    pub tcv: BySide<Distribution>,
    /// The attacker's TCV less the defender's, if it was asked for.
    pub margin: Option<Distribution>,
}

/// The total weight, mean and variance of weighted values.
pub(super) fn moments(cells: impl Iterator<Item = (f64, f64)> + Clone) -> (f64, f64, f64) {
    let total: f64 = cells.clone().map(|(_, weight)| weight).sum();
    if total == 0.0 {
        return (0.0, 0.0, 0.0);
    }
    let mean = cells
        .clone()
        .map(|(value, weight)| value * weight)
        .sum::<f64>()
        / total;
    let squares: f64 = cells
        .map(|(value, weight)| (value - mean) * (value - mean) * weight)
        .sum();
    (total, mean, squares / total)
}

impl Distribution {
    /// From ascending cells on `grid`. Each counts at its middle towards the mean and deviation.
    pub(super) fn new(cells: Vec<(i64, f64)>, grid: Grid, total: f64) -> Self {
        let middle = (grid.width() - 1) as f64 / 2.0;
        let (_, mean, variance) = moments(cells.iter().map(|&(low, w)| (low as f64 + middle, w)));
        let end = |cell: Option<&(i64, f64)>| cell.map_or(0, |cell| cell.0);
        let bounds = (end(cells.first()), end(cells.last()) + grid.width() - 1);
        Self {
            grid,
            cells,
            total,
            bounds,
            mean,
            deviation: variance.sqrt(),
        }
    }

    /// From every value by itself, binned only if there are too many.
    pub(super) fn of_values(cells: Vec<(i64, f64)>, origin: i64, total: f64) -> Self {
        let whole = Self::new(cells, Grid { origin, shift: 0 }, total);
        if whole.cells.len() <= MOST_VALUES {
            return whole;
        }
        let grid = Grid::covering(whole.bounds.0, whole.bounds.1, origin, MOST_VALUES);
        whole.regrouped(grid)
    }

    /// The same weights in the bins of a coarser grid.
    pub fn regrouped(self, grid: Grid) -> Self {
        let binned = self
            .cells
            .iter()
            .map(|&(value, w)| (grid.start(grid.bin(value)), w));
        Self {
            cells: merge_equal(binned).collect(),
            grid,
            ..self
        }
    }

    /// The lowest value, or bin, at which `percent` of the battles fought are reached.
    pub fn percentile(&self, percent: u32) -> Option<i64> {
        let fought: f64 = self.cells.iter().map(|cell| cell.1).sum();
        let mut below = 0.0;
        let reached = |cell: &&(i64, f64)| {
            below += cell.1;
            below * 100.0 >= fought * f64::from(percent)
        };
        self.cells
            .iter()
            .find(reached)
            .or(self.cells.last())
            .map(|cell| cell.0)
    }

    /// Each value or bin with its probability.
    pub fn chances(&self) -> impl Iterator<Item = (i64, f64)> + Clone {
        self.cells
            .iter()
            .map(|&(value, weight)| (value, weight / self.total))
    }

    /// The weight of the value or bin that starts at `value`.
    pub fn weight_at(&self, value: i64) -> f64 {
        self.cells
            .binary_search_by_key(&value, |cell| cell.0)
            .map_or(0.0, |at| self.cells[at].1)
    }
}

/// Adds up the weights of neighbours with the same value.
pub(super) fn merge_equal(
    cells: impl Iterator<Item = (i64, f64)>,
) -> impl Iterator<Item = (i64, f64)> {
    cells.coalesce(|a, b| {
        if a.0 == b.0 {
            Ok((a.0, a.1 + b.1))
        } else {
            Err((a, b))
        }
    })
}
