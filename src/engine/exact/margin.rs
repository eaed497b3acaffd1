//! The distribution of the attacker's TCV less the defender's.

use itertools::Itertools;
use rayon::prelude::*;

use super::spread::{Spread, ends, gather, hull};
use crate::engine::distribution::{MOST_VALUES, moments};
use crate::engine::{Distribution, Grid};

/// Up to this many pairs of TCVs are simply listed.
const MOST_PAIRS: usize = 200_000;

/// Both sides' TCVs in one situation.
pub(super) struct Duel<'a> {
    pub attacker: &'a Spread,
    pub defender: &'a Spread,
    pub weight: f64,
}

pub(super) fn distribution(duels: &[Duel<'_>], origin: i64, total: f64) -> Distribution {
    let bounds = hull(duels.iter().map(|duel| {
        let (attacker, defender) = (ends(duel.attacker), ends(duel.defender));
        (attacker.0 - defender.1, attacker.1 - defender.0)
    }));
    let pairs = duels
        .iter()
        .map(|duel| duel.attacker.len() as u64 * duel.defender.len() as u64);
    let pairs: u64 = pairs.sum();
    if pairs <= MOST_PAIRS as u64 {
        let cells = duels.iter().flat_map(|duel| {
            let pairs = duel.attacker.iter().cartesian_product(duel.defender);
            pairs.map(|(a, d)| (a.0 - d.0, a.1 * d.1 * duel.weight))
        });
        return Distribution::of_values(gather(bounds, pairs as usize, cells), origin, total);
    }

    let grid = Grid::covering(bounds.0, bounds.1, origin, MOST_VALUES);
    let parts: Vec<_> = duels.par_iter().map(|duel| duel.binned(grid)).collect();
    let bins = (grid.bin(bounds.0), grid.bin(bounds.1));
    let inside = parts
        .into_iter()
        .flatten()
        .filter(|cell| (bins.0..=bins.1).contains(&cell.0));
    let cells = gather(bins, MOST_VALUES, inside)
        .into_iter()
        .map(|(bin, w)| (grid.start(bin), w));

    // Bins would blur the mean and deviation, so they come from each situation's own.
    let each: Vec<_> = duels.iter().map(Duel::moments).collect();
    let (_, mean, between) = moments(each.iter().map(|&(cases, mean, _)| (mean, cases)));
    let (_, within, _) = moments(each.iter().map(|&(cases, _, variance)| (variance, cases)));
    let deviation = (between + within).sqrt();
    Distribution {
        grid,
        cells: cells.collect(),
        total,
        bounds,
        mean,
        deviation,
    }
}

impl Duel<'_> {
    /// The cases, mean and variance of the margin.
    fn moments(&self) -> (f64, f64, f64) {
        let [a, d] = [self.attacker, self.defender]
            .map(|tcvs| moments(tcvs.iter().map(|&(tcv, cases)| (tcv as f64, cases))));
        (a.0 * d.0 * self.weight, a.1 - d.1, a.2 + d.2)
    }

    /// The weight of each bin, without visiting every pair.
    ///
    /// Write both values as whole bins and a remainder. Their difference falls in the difference
    /// of the bins, or one lower if the defender's remainder is the larger. Taken in order of
    /// remainder, each attacking value thus adds one shifted copy of the defender's bins.
    fn binned(&self, grid: Grid) -> Vec<(i64, f64)> {
        let split = |tcvs: &Spread, grid: Grid| {
            let parts = tcvs
                .iter()
                .map(|&(tcv, w)| (tcv - grid.start(grid.bin(tcv)), grid.bin(tcv), w));
            let (low, high) = ends(tcvs);
            (
                parts.sorted_by_key(|part| part.0),
                grid.bin(low),
                grid.bin(high),
            )
        };
        let (attacker, attacker_low, attacker_high) = split(self.attacker, grid);
        let (defender, defender_low, defender_high) =
            split(self.defender, Grid { origin: 0, ..grid });

        let slot = |bin: i64| (defender_high - bin) as usize;
        let mut copy = vec![0.0; slot(defender_low) + 2];
        defender
            .clone()
            .for_each(|(_, bin, weight)| copy[slot(bin)] += weight);
        let mut sums = vec![0.0; (attacker_high - attacker_low) as usize + copy.len()];
        let mut defender = defender.peekable();
        for (remainder, bin, cases) in attacker {
            while let Some((_, bin, weight)) = defender.next_if(|part| part.0 <= remainder) {
                copy[slot(bin)] = (copy[slot(bin)] - weight).max(0.0);
                copy[slot(bin) + 1] += weight;
            }
            let weight = cases * self.weight;
            let shifted = &mut sums[(bin - attacker_low) as usize..];
            shifted
                .iter_mut()
                .zip(&copy)
                .for_each(|(sum, part)| *sum += weight * part);
        }
        (attacker_low - defender_high - 1..).zip(sums).collect()
    }
}
