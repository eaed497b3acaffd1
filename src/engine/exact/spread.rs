//! One side's possible bases and TCVs, and how two sides' TCVs compare.

use num_integer::gcd;

use crate::engine::distribution::merge_equal;
use crate::rules::{Force, MAX_BASE, Rules};

/// Ascending values, each with the number of equally likely cases that give it.
pub(super) type Spread = Vec<(i64, f64)>;

/// The common divisor of a force's steps, and how many multiples of it its bases span.
fn lattice(force: &Force) -> (u32, usize) {
    let unit = force.dice.iter().map(|die| die.step).fold(0, gcd).max(1);
    (
        unit,
        ((force.top_base() - force.base) / u64::from(unit)) as usize + 1,
    )
}

/// Adds up the force's ranges. Each is a moving sum, exact in `u128`.
pub(super) fn bases(force: &Force) -> Spread {
    let (unit, len) = lattice(force);
    let mut ways = vec![0u128; len];
    ways[0] = force
        .dice
        .iter()
        .filter(|die| die.step == 0)
        .map(|d| u128::from(d.faces))
        .product();
    for die in force.dice.iter().filter(|die| die.step > 0) {
        let step = (die.step / unit) as usize;
        let window = step * die.faces as usize;
        (step..len).for_each(|at| ways[at] += ways[at - step]);
        (window..len)
            .rev()
            .for_each(|at| ways[at] -= ways[at - window]);
    }
    let values = (force.base as i64..).step_by(unit as usize);
    values
        .zip(ways)
        .filter(|&(_, ways)| ways > 0)
        .map(|(base, ways)| (base, ways as f64))
        .collect()
}

/// The TCVs that every luck face makes of every base, once `adjust`, which never descends, has
/// changed the base.
pub(super) fn tcvs(
    force: &Force,
    bases: &Spread,
    rules: &Rules,
    adjust: impl Fn(u64) -> u64,
) -> Spread {
    let bases: Vec<_> = bases
        .iter()
        .map(|&(base, ways)| (adjust(base as u64).min(MAX_BASE), ways))
        .collect();
    let (low, high) = force.tcv_between(bases[0].0, bases[bases.len() - 1].0, rules);
    let cells = force.multipliers(rules).flat_map(|multiplier| {
        bases
            .iter()
            .map(move |&(base, ways)| (multiplier.apply(base) as i64, ways))
    });
    gather(
        (low as i64, high as i64),
        bases.len() * rules.faces().len(),
        cells,
    )
}

/// Sorts about `count` weighted values that lie within `bounds`, and merges the equal ones.
pub(super) fn gather(
    (low, high): (i64, i64),
    count: usize,
    cells: impl Iterator<Item = (i64, f64)>,
) -> Spread {
    if high - low > 2 * count as i64 {
        let mut cells: Spread = cells.collect();
        cells.sort_by_key(|cell| cell.0);
        return merge_equal(cells.into_iter()).collect();
    }
    let mut weights = vec![0.0; (high - low + 1) as usize];
    cells.for_each(|(value, weight)| weights[(value - low) as usize] += weight);
    (low..)
        .zip(weights)
        .filter(|&(_, weight)| weight > 0.0)
        .collect()
}

/// The steps that `bases` and `tcvs` take, and the most TCVs that they can give.
/// What is kept in memory counts extra, so that a limit on steps bounds memory too.
pub(super) fn estimate(force: &Force, rules: &Rules) -> (f64, f64) {
    const KEPT: f64 = 48.0;
    let len = lattice(force).1 as f64;
    let entries = (len * rules.faces().len() as f64).min(force.cases(rules));
    let (low, high) = force.tcv_bounds(rules);
    let values = entries.min((high - low + 1) as f64);
    (2.0 * entries + KEPT * (values + 2.0 * len), values)
}

/// The weights with which the attacker's value is higher, equal and lower, in one pass over both
/// ascending sequences.
#[inline]
pub(super) fn compare(
    attacker: impl Iterator<Item = (i64, f64)>,
    defender: impl Iterator<Item = (i64, f64)>,
) -> [f64; 3] {
    let (mut attacker, mut defender) = (Cursor::new(attacker), Cursor::new(defender));
    let [mut higher, mut equal, mut lower] = [0.0; 3];
    let [mut attacker_below, mut defender_below] = [0.0; 2];
    loop {
        let value = attacker.head.0.min(defender.head.0);
        if value == END.0 {
            return [higher, equal, lower];
        }
        let (attacking, defending) = (attacker.take(value), defender.take(value));
        higher += attacking * defender_below;
        equal += attacking * defending;
        lower += defending * attacker_below;
        attacker_below += attacking;
        defender_below += defending;
    }
}

const END: (i64, f64) = (i64::MAX, 0.0);

struct Cursor<I> {
    head: (i64, f64),
    rest: I,
}

impl<I: Iterator<Item = (i64, f64)>> Cursor<I> {
    fn new(mut rest: I) -> Self {
        Self {
            head: rest.next().unwrap_or(END),
            rest,
        }
    }

    /// Moves past `value`, and returns its weight.
    #[inline(always)]
    fn take(&mut self, value: i64) -> f64 {
        let mut weight = 0.0;
        while self.head.0 == value {
            weight += self.head.1;
            self.head = self.rest.next().unwrap_or(END);
        }
        weight
    }
}

/// The lowest and highest value.
pub(super) fn ends(spread: &Spread) -> (i64, i64) {
    (spread[0].0, spread[spread.len() - 1].0)
}

/// The least bounds that hold all the others.
pub(super) fn hull(bounds: impl Iterator<Item = (i64, i64)>) -> (i64, i64) {
    bounds
        .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
        .unwrap_or_default()
}
