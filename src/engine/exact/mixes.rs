//! Every way that a mix can be drawn, with its multinomial weight.

use super::variants::{EXACT, LEAST_WEIGHT};
use crate::engine::Weighted;
use crate::rules::{Mix, Units};

/// How many draws there are: for each total, the ways to divide it among the parts.
pub fn count(mix: &Mix) -> f64 {
    let ways = |total: u32| {
        let factors = (1..mix.parts.len() as u32).map(|k| f64::from(total + k) / f64::from(k));
        factors.product::<f64>()
    };
    (mix.total.low..=mix.total.high).map(ways).sum()
}

/// Weights are whole numbers where those are exact, and chances otherwise.
pub fn for_each_draw(mix: &Mix, take: impl FnMut(Weighted<Units>)) {
    let most = mix.total.high;
    let sum = f64::from(mix.weight());
    let fits = powers(sum, most)[most as usize] * f64::from(most) < EXACT;
    let unit = if fits { 1.0 } else { sum };
    let shares: Vec<_> = mix
        .parts
        .iter()
        .map(|part| f64::from(part.weight) / unit)
        .collect();
    let mut listing = Listing {
        mix,
        last_powers: powers(shares[shares.len() - 1], most),
        shares,
        take,
    };
    // Every total must weigh the same, so a smaller one is scaled up for the units that it lacks.
    let scales = powers(sum / unit, most);
    for total in mix.total.low..=most {
        let scale = scales[(most - total) as usize];
        listing.divide(0, total, Weighted::new(Units::default(), scale));
    }
}

/// By repeated multiplication, because `powi` may differ between machines.
fn powers(base: f64, most: u32) -> Vec<f64> {
    let powers = std::iter::successors(Some(1.0), |power| Some(power * base));
    powers.take(most as usize + 1).collect()
}

struct Listing<'a, F> {
    mix: &'a Mix,
    /// Each part's weight, or its chance.
    shares: Vec<f64>,
    /// The powers of the last share, whose part takes all the units that are left.
    last_powers: Vec<f64>,
    take: F,
}

impl<F: FnMut(Weighted<Units>)> Listing<'_, F> {
    /// Lists the ways to divide `left` units among the parts from `at` on.
    fn divide(&mut self, at: usize, left: u32, drawn: Weighted<Units>) {
        let arm = self.mix.parts[at].arm;
        let with = |count| arm.map_or(drawn.value, |arm| drawn.value.plus(&Units::of(arm, count)));
        if at + 1 == self.shares.len() {
            let weight = drawn.weight * self.last_powers[left as usize];
            (self.take)(Weighted::new(with(left), weight.max(LEAST_WEIGHT)));
            return;
        }
        // C(left, count) × share^count, each from the one before.
        let mut ways = 1.0;
        for count in 0..=left {
            let drawn = Weighted::new(with(count), drawn.weight * ways);
            self.divide(at + 1, left - count, drawn);
            ways = ways * f64::from(left - count) / f64::from(count + 1) * self.shares[at];
        }
    }
}
