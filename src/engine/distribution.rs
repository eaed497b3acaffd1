//! Distributions of whole numbers, in the one shape that both engines fill.

use super::Weighted;
use super::weights::merge_equal;
use crate::rules::{BySide, Rules, Side, Span};

/// A distribution with more values than this is given in bins.
pub(super) const MOST_VALUES: usize = 2000;

/// Bins of equal width, a power of two. One of them starts at `origin`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub(super) origin: i64,
    pub(super) shift: u32,
}

impl Grid {
    /// The origin of a margin's bins: one edge lies between the margins that win and that lose.
    pub(super) fn margin_origin(rules: &Rules) -> i64 {
        (rules.ties == Side::Defender).into()
    }

    /// The finest grid that covers the values in at most `most` bins.
    pub(super) fn covering(values: Span<i64>, origin: i64, most: usize) -> Self {
        let mut grid = Self { origin, shift: 0 };
        while grid.bin(values.high) - grid.bin(values.low) >= most as i64 {
            grid.shift += 1;
        }
        grid
    }

    /// The finest grid that all the distributions can be regrouped to, in at most `most` bins.
    pub(crate) fn shared(distributions: &[&Distribution], most: usize) -> Self {
        let values = distributions
            .iter()
            .map(|each| each.bounds)
            .reduce(Span::union);
        let origin = distributions[0].grid.origin;
        let fitting = Self::covering(values.unwrap_or_default(), origin, most);
        distributions
            .iter()
            .map(|each| each.grid)
            .fold(fitting, Self::coarser)
    }

    pub(crate) fn coarser(self, other: Self) -> Self {
        if other.shift > self.shift {
            other
        } else {
            self
        }
    }

    /// How many values a bin holds.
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
    /// The bins, which are single values unless there are too many.
    pub grid: Grid,
    /// Each bin that has any weight, ascending.
    pub cells: Vec<Weighted<i64>>,
    /// The weight of all cases, those without a battle included.
    pub total: f64,
    /// The lowest and highest value that occurs.
    pub bounds: Span<i64>,
    /// The mean over the battles fought.
    pub mean: f64,
    /// Their standard deviation.
    pub deviation: f64,
}

/// What an engine reports of the TCVs.
#[derive(Clone, Debug, PartialEq)]
pub struct Spreads {
    /// Each side's TCV.
    pub tcv: BySide<Distribution>,
    /// The attacker's TCV less the defender's, if it was asked for.
    pub margin: Option<Distribution>,
}

impl Spreads {
    /// Readies simulated distributions to be shown: beside the exact ones, if there are any.
    pub fn align(&mut self, exact: Option<&mut Self>) {
        let mut exact = exact.into_iter().flat_map(Self::each_mut);
        for simulated in self.each_mut() {
            match exact.next() {
                Some(exact) => simulated.align(exact),
                None => simulated.coarsen(),
            }
        }
    }

    fn each_mut(&mut self) -> impl Iterator<Item = &mut Distribution> {
        self.tcv.values_mut().chain(&mut self.margin)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Moments {
    pub weight: f64,
    pub mean: f64,
    pub variance: f64,
}

impl Moments {
    pub fn of(values: impl Iterator<Item = Weighted<f64>> + Clone) -> Self {
        let weight: f64 = values.clone().map(|each| each.weight).sum();
        if weight == 0.0 {
            return Self::default();
        }
        let mean = values
            .clone()
            .map(|each| each.value * each.weight)
            .sum::<f64>()
            / weight;
        let square = |each: Weighted<f64>| (each.value - mean) * (each.value - mean) * each.weight;
        Self {
            weight,
            mean,
            variance: values.map(square).sum::<f64>() / weight,
        }
    }
}

impl Distribution {
    /// From ascending cells on `grid`. Each counts at its middle towards the mean and deviation.
    pub(super) fn new(cells: Vec<Weighted<i64>>, grid: Grid, total: f64) -> Self {
        let to_middle = (grid.width() - 1) as f64 / 2.0;
        let middle =
            |cell: &Weighted<i64>| Weighted::new(cell.value as f64 + to_middle, cell.weight);
        let Moments { mean, variance, .. } = Moments::of(cells.iter().map(middle));
        let bounds = Span {
            low: cells.first().map_or(0, |cell| cell.value),
            high: cells.last().map_or(0, |cell| cell.value + grid.width() - 1),
        };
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
    pub(super) fn of_values(cells: Vec<Weighted<i64>>, origin: i64, total: f64) -> Self {
        let whole = Self::new(cells, Grid { origin, shift: 0 }, total);
        if whole.cells.len() <= MOST_VALUES {
            return whole;
        }
        let grid = Grid::covering(whole.bounds, origin, MOST_VALUES);
        whole.regrouped(grid)
    }

    /// The same weights in the bins of a coarser grid.
    pub(crate) fn regrouped(self, grid: Grid) -> Self {
        let binned =
            |cell: &Weighted<i64>| Weighted::new(grid.start(grid.bin(cell.value)), cell.weight);
        let mut cells = self.cells.iter().map(binned).collect();
        merge_equal(&mut cells);
        Self {
            cells,
            grid,
            ..self
        }
    }

    /// Puts a simulated distribution in the bins of the exact one, so that they can be shown side by
    /// side. Only if its own bins are wider does the exact one take those instead.
    pub fn align(&mut self, exact: &mut Self) {
        let grid = exact.grid.coarser(self.grid);
        for each in [self, exact] {
            *each = std::mem::take(each).regrouped(grid);
        }
    }

    /// Widens the bins of a simulated distribution that is shown alone, if it has too many.
    fn coarsen(&mut self) {
        if self.cells.len() > MOST_VALUES {
            let fitting = Grid::covering(self.bounds, self.grid.origin, MOST_VALUES);
            *self = std::mem::take(self).regrouped(fitting);
        }
    }

    /// The lowest value, or bin, at which `percent` of the battles fought are reached.
    pub fn percentile(&self, percent: u32) -> Option<i64> {
        let fought: f64 = self.cells.iter().map(|cell| cell.weight).sum();
        let mut below = 0.0;
        let reached = self.cells.iter().find(|cell| {
            below += cell.weight;
            below * 100.0 >= fought * f64::from(percent)
        });
        reached.or(self.cells.last()).map(|cell| cell.value)
    }

    /// Each value or bin with its probability.
    pub fn chances(&self) -> impl Iterator<Item = (i64, f64)> + Clone {
        self.cells
            .iter()
            .map(|cell| (cell.value, cell.weight / self.total))
    }

    /// The weight of the value or bin that starts at `value`.
    pub fn weight_at(&self, value: i64) -> f64 {
        let found = self.cells.binary_search_by_key(&value, |cell| cell.value);
        found.map_or(0.0, |at| self.cells[at].weight)
    }
}
