//! The distribution of the attacker's TCV less the defender's.

use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use super::spread::{self, Spread};
use crate::engine::distribution::{MOST_VALUES, Moments};
use crate::engine::{Distribution, Grid, Weighted};
use crate::rules::Span;

/// Up to this many pairs of TCVs are simply listed.
const MOST_PAIRS: f64 = 200_000.0;
/// How many pairings' bins are in memory at once.
const BATCH: usize = 256;

/// Both sides' TCVs in one matchup.
pub struct Pairing<'a> {
    pub attacker: &'a Spread,
    pub defender: &'a Spread,
    pub weight: f64,
}

pub fn distribution(pairings: &[Pairing<'_>], origin: i64, total: f64) -> Distribution {
    let bounds = pairings
        .iter()
        .map(Pairing::bounds)
        .reduce(Span::union)
        .unwrap_or_default();
    let pairs: f64 = pairings.iter().map(Pairing::pairs).sum();
    if pairs <= MOST_PAIRS {
        let margins = pairings.iter().flat_map(Pairing::margins);
        let cells = spread::gather(bounds, pairs as usize, margins);
        return Distribution::of_values(cells, origin, total);
    }

    let grid = Grid::covering(bounds, origin, MOST_VALUES);
    // Bins would blur the mean and deviation, so they come from each pairing's own.
    let moments = combined_moments(pairings);
    Distribution {
        grid,
        cells: binned_cells(pairings, grid, bounds),
        total,
        bounds,
        mean: moments.mean,
        deviation: moments.variance.sqrt(),
    }
}

/// The weight of each bin over all the pairings, by the lowest margin in it.
fn binned_cells(pairings: &[Pairing<'_>], grid: Grid, bounds: Span<i64>) -> Spread {
    let bins = bounds.map(|margin| grid.bin(margin));
    let bin_batch = |batch: &[Pairing<'_>]| -> Vec<Spread> {
        batch
            .par_iter()
            .map(|pairing| pairing.binned(grid))
            .collect()
    };
    let inside = pairings
        .chunks(BATCH)
        .flat_map(bin_batch)
        .flatten()
        .filter(|bin| (bins.low..=bins.high).contains(&bin.value));
    let mut cells = spread::gather(bins, MOST_VALUES, inside);
    for cell in &mut cells {
        cell.value = grid.start(cell.value);
    }
    cells
}

/// By the law of total variance: the variance of the means, plus the mean of the variances.
fn combined_moments(pairings: &[Pairing<'_>]) -> Moments {
    let each: Vec<Moments> = pairings.iter().map(Pairing::moments).collect();
    let means = Moments::of(each.iter().map(|own| Weighted::new(own.mean, own.weight)));
    let variances = Moments::of(
        each.iter()
            .map(|own| Weighted::new(own.variance, own.weight)),
    );
    Moments {
        variance: means.variance + variances.mean,
        ..means
    }
}

/// A value as whole bins and what is left over.
#[derive(Clone, Copy)]
struct Divided {
    bin: i64,
    remainder: i64,
    weight: f64,
}

/// In order of remainder.
fn divided(tcvs: &Spread, grid: Grid) -> Vec<Divided> {
    let divide = |tcv: &Weighted<i64>| {
        let bin = grid.bin(tcv.value);
        Divided {
            bin,
            remainder: tcv.value - grid.start(bin),
            weight: tcv.weight,
        }
    };
    tcvs.iter()
        .map(divide)
        .sorted_by_key(|each| each.remainder)
        .collect()
}

impl Pairing<'_> {
    fn bounds(&self) -> Span<i64> {
        let (attacker, defender) = (spread::bounds(self.attacker), spread::bounds(self.defender));
        Span {
            low: attacker.low - defender.high,
            high: attacker.high - defender.low,
        }
    }

    fn pairs(&self) -> f64 {
        self.attacker.len() as f64 * self.defender.len() as f64
    }

    fn margins(&self) -> impl Iterator<Item = Weighted<i64>> {
        iproduct!(self.attacker, self.defender).map(|(attacker, defender)| {
            let weight = attacker.weight * defender.weight * self.weight;
            Weighted::new(attacker.value - defender.value, weight)
        })
    }

    fn moments(&self) -> Moments {
        let [attacker, defender] = [self.attacker, self.defender].map(|tcvs| {
            Moments::of(
                tcvs.iter()
                    .map(|tcv| Weighted::new(tcv.value as f64, tcv.weight)),
            )
        });
        Moments {
            weight: attacker.weight * defender.weight * self.weight,
            mean: attacker.mean - defender.mean,
            variance: attacker.variance + defender.variance,
        }
    }

    /// The weight of each bin, without visiting every pair.
    ///
    /// The difference of two values falls in the difference of their bins, or one lower if the
    /// defender's remainder is the larger. Taken in order of remainder, each attacking value thus
    /// adds one shifted copy of the defender's bins, and that copy changes by one value at a time.
    fn binned(&self, grid: Grid) -> Spread {
        let defender_grid = Grid { origin: 0, ..grid };
        let attacker_bins = spread::bounds(self.attacker).map(|tcv| grid.bin(tcv));
        let defender_bins = spread::bounds(self.defender).map(|tcv| defender_grid.bin(tcv));
        let defenders = divided(self.defender, defender_grid);

        // The defender's bins in descending order. Every remainder starts out as the larger.
        let slot = |bin: i64| (defender_bins.high - bin) as usize;
        let mut copy = vec![0.0; slot(defender_bins.low) + 2];
        for defender in &defenders {
            copy[slot(defender.bin)] += defender.weight;
        }

        let mut sums = vec![0.0; (attacker_bins.high - attacker_bins.low) as usize + copy.len()];
        let mut defenders = defenders.into_iter().peekable();
        for attacker in divided(self.attacker, grid) {
            while let Some(passed) = defenders.next_if(|each| each.remainder <= attacker.remainder)
            {
                let at = slot(passed.bin);
                copy[at] = (copy[at] - passed.weight).max(0.0);
                copy[at + 1] += passed.weight;
            }
            let weight = attacker.weight * self.weight;
            let shifted = &mut sums[(attacker.bin - attacker_bins.low) as usize..];
            shifted
                .iter_mut()
                .zip(&copy)
                .for_each(|(sum, part)| *sum += weight * part);
        }
        let bins = attacker_bins.low - defender_bins.high - 1..;
        bins.zip(sums)
            .map(|(bin, weight)| Weighted::new(bin, weight))
            .collect()
    }
}
