//! All that one side brings to the formula in one situation, and the TCVs that it can have.

use itertools::iproduct;
use num_integer::gcd;

use super::spread::{self, Spread};
use crate::engine::Weighted;
use crate::rules::{Multiplier, Percent, Rules, Side, Span, Stakes, Strength};

/// A range's part of a base: `step` times a number below `faces`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die {
    pub faces: u32,
    pub step: u64,
}

/// The base of one variant: a fixed part, and a die for each range.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum {
    pub fixed: u64,
    pub dice: Vec<Die>,
}

impl Sum {
    pub fn bounds(&self) -> Span<u64> {
        let top = |die: &Die| u64::from(die.faces - 1) * die.step;
        Span {
            low: self.fixed,
            high: self.fixed + self.dice.iter().map(top).sum::<u64>(),
        }
    }

    fn cases(&self) -> f64 {
        self.dice.iter().map(|die| f64::from(die.faces)).product()
    }

    /// The common divisor of its steps.
    fn stride(&self) -> u64 {
        self.dice.iter().map(|die| die.step).fold(0, gcd)
    }

    /// How many multiples of the stride its values span.
    fn length(&self) -> usize {
        ((self.bounds().high - self.fixed) / self.stride().max(1)) as usize + 1
    }

    /// Each value with the ways to roll it. Adding a die is a moving sum, exact in `u128`.
    pub fn values(&self) -> impl Iterator<Item = Weighted<i64>> + use<> {
        let (stride, length) = (self.stride().max(1), self.length());
        let mut ways = vec![0u128; length];
        ways[0] = 1;
        for die in &self.dice {
            let step = (die.step / stride) as usize;
            let window = step * die.faces as usize;
            (step..length).for_each(|at| ways[at] += ways[at - step]);
            (window..length)
                .rev()
                .for_each(|at| ways[at] -= ways[at - window]);
        }
        let values = (self.fixed as i64..).step_by(stride as usize).zip(ways);
        values
            .filter(|&(_, ways)| ways > 0)
            .map(|(base, ways)| Weighted::new(base, ways as f64))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Force {
    pub side: Side,
    /// The base is one of these. No die has a step of 0.
    pub sums: Vec<Weighted<Sum>>,
    /// What the modifiers may add up to, ascending.
    pub modifiers: Vec<Weighted<Percent>>,
}

/// Upper bounds on how much a force's spreads hold.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// The entries that adding up its dice goes through.
    pub rolled: f64,
    pub bases: f64,
    /// Pairs of a modifier and a luck face.
    pub multipliers: f64,
    pub tcvs: f64,
    /// Whether the TCVs are so close together that a table with a place for each value pays.
    pub dense: bool,
}

impl Force {
    /// The weight of all its cases, luck included.
    pub fn total(&self, rules: &Rules) -> f64 {
        let bases: f64 = self
            .sums
            .iter()
            .map(|sum| sum.weight * sum.value.cases())
            .sum();
        let modifiers: f64 = self.modifiers.iter().map(|modifier| modifier.weight).sum();
        bases * modifiers * rules.faces().len() as f64
    }

    /// The lowest base with the lowest modifier, and the highest with the highest.
    pub fn strengths(&self) -> Span<Strength> {
        let bases = self
            .sums
            .iter()
            .map(|sum| sum.value.bounds())
            .reduce(Span::union);
        let bases = bases.unwrap_or_default();
        Span {
            low: Strength {
                base: bases.low,
                modifier: self.modifiers[0].value,
            },
            high: Strength {
                base: bases.high,
                modifier: self.modifiers[self.modifiers.len() - 1].value,
            },
        }
    }

    /// Every base with every modifier.
    pub fn each_strength(&self) -> Vec<Weighted<Strength>> {
        let strength = |(base, modifier): (Weighted<i64>, &Weighted<Percent>)| {
            let strength = Strength {
                base: base.value as u64,
                modifier: modifier.value,
            };
            Weighted::new(strength, base.weight * modifier.weight)
        };
        iproduct!(self.bases(), &self.modifiers)
            .map(strength)
            .collect()
    }

    pub fn tcv_bounds(&self, rules: &Rules) -> Span<u64> {
        let (strengths, faces) = (self.strengths(), rules.faces());
        Span {
            low: strengths.low.tcv(self.side, faces[0], rules),
            high: strengths.high.tcv(self.side, faces[faces.len() - 1], rules),
        }
    }

    /// One for each modifier and luck face.
    pub fn multipliers(&self, rules: &Rules) -> impl Iterator<Item = Weighted<Multiplier>> {
        self.modifiers.iter().flat_map(move |modifier| {
            let by_face = Multiplier::each(modifier.value, Stakes::floor(self.side), rules);
            by_face.map(move |multiplier| Weighted::new(multiplier, modifier.weight))
        })
    }

    pub fn bases(&self) -> Spread {
        let mut bases = Spread::new();
        let mut sorted = 0;
        for sum in &self.sums {
            bases.extend(
                sum.value
                    .values()
                    .map(|base| Weighted::new(base.value, base.weight * sum.weight)),
            );
            // Many sums overlap, so merging as they come keeps the list short.
            if bases.len() > 4 * sorted + 10_000 {
                bases = spread::sorted(bases);
                sorted = bases.len();
            }
        }
        spread::sorted(bases)
    }

    pub fn tcvs(&self, rules: &Rules) -> Spread {
        let bases = &self.bases();
        let tcvs = self.multipliers(rules).flat_map(|multiplier| {
            bases.iter().map(move |base| {
                let tcv = multiplier.value.apply(base.value as u64);
                Weighted::new(tcv as i64, base.weight * multiplier.weight)
            })
        });
        let count = bases.len() * self.modifiers.len() * rules.faces().len();
        spread::gather(self.tcv_bounds(rules).map(|tcv| tcv as i64), count, tcvs)
    }

    pub fn extent(&self, rules: &Rules) -> Extent {
        let sums = || self.sums.iter().map(|sum| &sum.value);
        let Span { low, high } = self.strengths().map(|strength| strength.base);
        let stride = sums()
            .map(|sum| gcd(sum.stride(), sum.fixed - low))
            .fold(0, gcd);
        let listed: f64 = sums().map(|sum| sum.cases().min(sum.length() as f64)).sum();
        let bases = listed.min(((high - low) / stride.max(1) + 1) as f64);
        let multipliers = (self.modifiers.len() * rules.faces().len()) as f64;
        let tcvs = self.tcv_bounds(rules);
        let spanned = (tcvs.high - tcvs.low + 1) as f64;
        Extent {
            rolled: sums().map(|sum| sum.length() as f64).sum(),
            bases,
            multipliers,
            tcvs: spanned.min(bases * multipliers),
            dense: spanned <= 2.0 * bases * multipliers,
        }
    }
}

impl Extent {
    /// The steps that `Force::tcvs` takes. What is kept in memory counts extra, so that a limit
    /// on steps bounds memory too.
    pub fn work(&self) -> f64 {
        const KEPT: f64 = 48.0;
        2.0 * self.bases * self.multipliers + KEPT * (self.tcvs + 2.0 * self.rolled)
    }
}
