//! What one side's army may be: every choice made and every mix drawn, but ranges kept whole.

use itertools::iproduct;
use num_integer::gcd;
use rustc_hash::FxHashMap;

use super::mixes;
use crate::engine::{Meter, Weighted};
use crate::error::Result;
use crate::rules::{Alternative, Arm, Army, Battle, Count, Group, Item, Side, Units};

/// Whole numbers below this are exact in `f64`.
pub const EXACT: f64 = (1u64 << 53) as f64;
/// A freak draw keeps this much weight, so that it never rounds to impossible.
pub const LEAST_WEIGHT: f64 = 1e-70;
/// Weights are scaled down beyond this, so that their products stay finite.
const MOST_WEIGHT: f64 = 1e50;
/// The ranges of one variant are added up in `u128`.
const MOST_CASES: f64 = 1e38;
/// The steps that a variant counts for. Most of them stand for its memory.
pub const VARIANT_WORK: f64 = 600.0;

/// From 0 to `more` further units of an arm, each count equally likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Range {
    pub group: Group,
    pub arm: Arm,
    pub more: u32,
}

/// A side's units with every range at its low end, and those ranges.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    pub main: Units,
    pub flank: Units,
    pub ranges: Vec<Range>,
}

/// Each weight is that of one way in which the variant's ranges can fall.
pub type Variants = Vec<Weighted<Variant>>;

impl Variant {
    fn of(group: Group, units: Units) -> Self {
        let mut variant = Self::default();
        *variant.units_mut(group) = units;
        variant
    }

    pub fn units_mut(&mut self, group: Group) -> &mut Units {
        if group == Group::Flank {
            &mut self.flank
        } else {
            &mut self.main
        }
    }

    /// The main body and the flank together.
    pub fn units(&self) -> Units {
        self.main.plus(&self.flank)
    }

    /// With every range at its high end.
    pub fn highest(&self) -> Self {
        let mut highest = Self {
            ranges: Vec::new(),
            ..*self
        };
        for range in &self.ranges {
            highest.units_mut(range.group)[range.arm] += range.more;
        }
        highest
    }

    /// One group's army, ranges included.
    pub fn army(&self, group: Group) -> Result<Army> {
        let units = if group == Group::Flank {
            self.flank
        } else {
            self.main
        };
        let known = units
            .present()
            .map(|(arm, count)| Item::Units(arm, Count::at(count)));
        let ranges = self.ranges.iter().filter(|range| range.group == group);
        let ranges = ranges.map(|range| {
            Item::Units(
                range.arm,
                Count {
                    low: 0,
                    high: range.more,
                },
            )
        });
        Army::new(known.chain(ranges))
    }

    /// In how many ways its ranges can fall.
    pub fn cases(&self) -> f64 {
        self.ranges
            .iter()
            .map(|range| f64::from(range.more + 1))
            .product()
    }

    fn plus(&self, other: &Self) -> Self {
        Self {
            main: self.main.plus(&other.main),
            flank: self.flank.plus(&other.flank),
            ranges: [&self.ranges[..], &other.ranges[..]].concat(),
        }
    }
}

pub fn of_side(battle: &Battle, side: Side, meter: &Meter) -> Result<Variants> {
    let groups = side
        .groups()
        .iter()
        .map(|&group| of_army(&battle.armies[group], group, meter));
    sum(groups, meter)
}

fn of_army(army: &Army, group: Group, meter: &Meter) -> Result<Variants> {
    sum(
        army.items().iter().map(|item| of_item(item, group, meter)),
        meter,
    )
}

fn of_item(item: &Item, group: Group, meter: &Meter) -> Result<Variants> {
    match item {
        &Item::Units(arm, count) => {
            let mut variant = Variant::of(group, Units::of(arm, count.low));
            if !count.is_known() {
                variant.ranges.push(Range {
                    group,
                    arm,
                    more: count.high - count.low,
                });
            }
            Ok(vec![Weighted::new(variant, 1.0)])
        }
        Item::Choice(alternatives) => of_choice(alternatives, group, meter),
        Item::Mix(mix) => {
            let count = mixes::count(mix);
            meter.spend(count * VARIANT_WORK)?;
            let mut variants = Vec::with_capacity(count.round() as usize);
            mixes::for_each_draw(mix, |draw| {
                variants.push(Weighted::new(Variant::of(group, draw.value), draw.weight));
            });
            Ok(variants)
        }
    }
}

/// The alternatives are brought to a common denominator, so that their weights stay whole.
fn of_choice(alternatives: &[Alternative], group: Group, meter: &Meter) -> Result<Variants> {
    let expanded = alternatives
        .iter()
        .map(|each| of_army(&each.army, group, meter));
    let expanded = expanded.collect::<Result<Vec<_>>>()?;
    let denominator = expanded.iter().map(total).fold(1.0, common_multiple);
    let mut all = Variants::new();
    for (alternative, mut variants) in alternatives.iter().zip(expanded) {
        let factor = f64::from(alternative.weight) * (denominator / total(&variants));
        scale(&mut variants, factor);
        all.append(&mut variants);
    }
    Ok(all)
}

/// The least common multiple while that is exact. Beyond it, any number serves.
fn common_multiple(a: f64, b: f64) -> f64 {
    let is_exact = |number: f64| (1.0..EXACT).contains(&number) && number.fract() == 0.0;
    if is_exact(a) && is_exact(b) {
        a / gcd(a as u64, b as u64) as f64 * b
    } else {
        a
    }
}

/// The variants of independent parts together.
fn sum(parts: impl Iterator<Item = Result<Variants>>, meter: &Meter) -> Result<Variants> {
    let nothing = [Weighted::new(Variant::default(), 1.0)];
    let mut sum = nothing.to_vec();
    for part in parts {
        // Adding nothing to a mix would still go through all its draws.
        sum = match part? {
            part if part == nothing => continue,
            part if sum == nothing => part,
            part => pair_up(sum, part, meter)?,
        };
        let weight = total(&sum);
        if weight > MOST_WEIGHT {
            scale(&mut sum, weight.recip());
        }
    }
    Ok(sum)
}

fn pair_up(first: Variants, second: Variants, meter: &Meter) -> Result<Variants> {
    let most_cases = |variants: &Variants| {
        variants
            .iter()
            .map(|each| each.value.cases())
            .fold(1.0, f64::max)
    };
    if most_cases(&first) * most_cases(&second) > MOST_CASES {
        return Err(meter.exhausted());
    }
    let together = |a: &Weighted<Variant>, b: &Weighted<Variant>| {
        Weighted::new(
            a.value.plus(&b.value),
            (a.weight * b.weight).max(LEAST_WEIGHT),
        )
    };
    let (few, mut many) = if first.len() <= second.len() {
        (first, second)
    } else {
        (second, first)
    };
    if let [only] = &few[..] {
        // No variant is new, and none can become equal to another.
        meter.spend(many.len() as f64 * VARIANT_WORK / 20.0)?;
        many.iter_mut()
            .for_each(|each| *each = together(only, each));
        return Ok(many);
    }
    meter.spend(few.len() as f64 * many.len() as f64 * VARIANT_WORK)?;
    Ok(merged(iproduct!(&few, &many).map(|(a, b)| together(a, b))))
}

/// Equal variants become one, where the first of them stood.
fn merged(variants: impl Iterator<Item = Weighted<Variant>>) -> Variants {
    let mut positions = FxHashMap::default();
    let mut merged = Variants::new();
    for variant in variants {
        let at = *positions
            .entry(variant.value.clone())
            .or_insert(merged.len());
        match merged.get_mut(at) {
            Some(earlier) => earlier.weight += variant.weight,
            None => merged.push(variant),
        }
    }
    merged
}

fn total(variants: &Variants) -> f64 {
    variants
        .iter()
        .map(|each| each.weight * each.value.cases())
        .sum()
}

fn scale(variants: &mut Variants, factor: f64) {
    for variant in variants {
        variant.weight = (variant.weight * factor).max(LEAST_WEIGHT);
    }
}
