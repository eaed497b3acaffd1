//! Ascending weighted values, and how two such lists compare.

use itertools::Itertools;
use itertools::MinMaxResult::MinMax;

use crate::engine::weights::merge_equal;
use crate::engine::{Comparison, Weighted};
use crate::rules::Span;

/// Ascending values, each with the weight of the cases that give it.
pub type Spread = Vec<Weighted<i64>>;

/// The lowest and highest value.
pub fn bounds(spread: &Spread) -> Span<i64> {
    Span {
        low: spread[0].value,
        high: spread[spread.len() - 1].value,
    }
}

/// Sorts about `count` weighted values that lie within `bounds`, and merges the equal ones.
pub fn gather(
    bounds: Span<i64>,
    count: usize,
    values: impl Iterator<Item = Weighted<i64>>,
) -> Spread {
    let Span { low, high } = bounds;
    // Dense values are sorted by counting, and sparse ones by comparing.
    if high - low > 2 * count as i64 {
        return sorted(values.collect());
    }
    let mut weights = vec![0.0; (high - low + 1) as usize];
    values.for_each(|each| weights[(each.value - low) as usize] += each.weight);
    let values = (low..)
        .zip(weights)
        .map(|(value, weight)| Weighted::new(value, weight));
    values.filter(|each| each.weight > 0.0).collect()
}

/// The same for values whose bounds are not known.
pub fn merged(values: Vec<Weighted<i64>>) -> Spread {
    match values.iter().map(|each| each.value).minmax() {
        MinMax(low, high) => gather(Span { low, high }, values.len(), values.into_iter()),
        _ => values,
    }
}

/// Sorts weighted values, and merges the equal ones.
pub fn sorted<T: Ord + Copy>(mut values: Vec<Weighted<T>>) -> Vec<Weighted<T>> {
    values.sort_by_key(|each| each.value);
    merge_equal(&mut values);
    values
}

/// Compares every attacking value with every defending one, in one pass over both.
#[inline]
pub fn compare(
    attacker: impl Iterator<Item = Weighted<i64>>,
    defender: impl Iterator<Item = Weighted<i64>>,
) -> Comparison {
    let (mut attacker, mut defender) = (Cursor::new(attacker), Cursor::new(defender));
    let mut pairs = Comparison::default();
    loop {
        let value = attacker.next.value.min(defender.next.value);
        if value == END.value {
            return pairs;
        }
        let (attacking, defending) = (attacker.take(value), defender.take(value));
        pairs.higher += attacking * defender.passed;
        pairs.equal += attacking * defending;
        pairs.lower += defending * attacker.passed;
        attacker.passed += attacking;
        defender.passed += defending;
    }
}

const END: Weighted<i64> = Weighted {
    value: i64::MAX,
    weight: 0.0,
};

struct Cursor<I> {
    next: Weighted<i64>,
    rest: I,
    /// The weight of the values below the one being compared.
    passed: f64,
}

impl<I: Iterator<Item = Weighted<i64>>> Cursor<I> {
    fn new(mut rest: I) -> Self {
        Self {
            next: rest.next().unwrap_or(END),
            rest,
            passed: 0.0,
        }
    }

    /// Moves past `value`, and returns its weight.
    #[inline(always)]
    fn take(&mut self, value: i64) -> f64 {
        let mut weight = 0.0;
        while self.next.value == value {
            weight += self.next.weight;
            self.next = self.rest.next().unwrap_or(END);
        }
        weight
    }
}
