//! Chooses how to draw a battle, from estimates in steps of about a nanosecond.
//!
//! The choice rests on the battle and the runs alone, never on the machine.

use super::block_mix::MOST_ROLLED;
use crate::rules::{Army, Battle, Item, Mix, Rules};

/// What it costs to keep one crowd apart, through one unknown.
const CROWD_STEPS: f64 = 150.0;
/// More crowds than this are never held at once.
const MOST_CROWDS: f64 = 120_000.0;
/// A shorter batch is not worth handing to another thread.
const LEAST_BATCH_STEPS: f64 = 200_000.0;
/// A batch this long hides the cost of its histograms.
const AMPLE_BATCH_STEPS: f64 = 8_000_000.0;
/// Runs are cut into this many batches if they can be, so that many threads have work.
const BATCHES: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Crowds,
    Blocks,
}

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub method: Method,
    /// The runs in a batch.
    pub batch: u64,
    pub steps: f64,
}

/// The steps that a method takes.
#[derive(Clone, Copy)]
pub struct Cost {
    pub for_batch: f64,
    pub for_run: f64,
}

impl Plan {
    pub fn new(battle: &Battle, rules: &Rules, runs: u64) -> Self {
        let blocks = Self::with(Method::Blocks, Cost::of_blocks(battle, rules), runs);
        let crowds =
            Cost::of_crowds(battle, rules, runs).map(|cost| Self::with(Method::Crowds, cost, runs));
        match crowds {
            Some(crowds) if crowds.steps < blocks.steps => crowds,
            _ => blocks,
        }
    }

    fn with(method: Method, cost: Cost, runs: u64) -> Self {
        let all_steps = runs as f64 * cost.for_run;
        let ample = (50.0 * cost.for_batch).max(AMPLE_BATCH_STEPS);
        // A batch is long enough to repay its fixed cost, but there are two if the runs allow.
        let batch_steps = (all_steps / BATCHES)
            .clamp(10.0 * cost.for_batch, ample)
            .min(all_steps / 2.0)
            .max(LEAST_BATCH_STEPS);
        // A power of two shares evenly among the usual numbers of threads.
        let batches = ((all_steps / batch_steps) as u64)
            .next_power_of_two()
            .min(1 << 30);
        Self {
            method,
            batch: runs.div_ceil(batches),
            steps: batches as f64 * cost.for_batch + all_steps,
        }
    }
}

impl Cost {
    pub fn of_blocks(battle: &Battle, rules: &Rules) -> Self {
        let armies: f64 = battle.armies.values().map(block_steps).sum();
        let for_run = 4.0 + armies + uncertain_conditions(battle, rules) as f64 / 2.0;
        Self {
            for_batch: 2000.0 + 200.0 * for_run,
            for_run,
        }
    }

    /// Gives nothing if the crowds might be too many to hold.
    fn of_crowds(battle: &Battle, rules: &Rules, runs: u64) -> Option<Self> {
        let (mut crowds, mut splits, mut bits) = (1.0, 0.0, 12.0);
        for army in battle.armies.values() {
            let growth = Growth::of(army);
            splits += crowds * growth.splits;
            crowds *= growth.crowds;
            bits += growth.bits;
        }
        let weathers = battle.weather.possible().count() as u64;
        let lineups = crowds * (weathers << uncertain_conditions(battle, rules)) as f64;
        // Luck is rolled side by side for the largest crowds, and one by one for the rest.
        let luck = lineups.min(200.0) * 15.0 * rules.faces().len().pow(2) as f64;
        let thin_crowds = if lineups > 500.0 { 2.0 } else { 0.0 };
        (lineups <= MOST_CROWDS).then(|| Self {
            for_batch: CROWD_STEPS * (splits + lineups) + luck.min(2.0 * runs as f64),
            for_run: bits / 25.0 + thin_crowds,
        })
    }
}

fn uncertain_conditions(battle: &Battle, rules: &Rules) -> usize {
    rules
        .terms
        .conditions()
        .filter(|&each| battle.conditions[each].known().is_none())
        .count()
}

/// What an army adds to each run in a block, which takes the steps of every alternative.
fn block_steps(army: &Army) -> f64 {
    let steps = |item: &Item| match item {
        Item::Units(..) => 0.3,
        Item::Choice(alternatives) => {
            let each = alternatives
                .iter()
                .map(|each| 0.3 + block_steps(&each.army));
            each.sum()
        }
        Item::Mix(mix) => {
            let units = f64::from(mix.total.high);
            match mix.total.high {
                ..=MOST_ROLLED => units * f64::from(7 + mix.weight().ilog2()) / 25.0,
                _ => (mix.parts.len() - 1) as f64 * (30.0 + units / 16.0),
            }
        }
    };
    army.items().iter().map(steps).sum()
}

/// What drawing some units makes of one crowd, at the most.
struct Growth {
    crowds: f64,
    /// The crowds that are made on the way.
    splits: f64,
    /// What each battle takes from the generator.
    bits: f64,
}

impl Growth {
    fn of(army: &Army) -> Self {
        let mut growth = Self {
            crowds: 1.0,
            splits: 0.0,
            bits: 0.0,
        };
        if army.is_known() {
            return growth;
        }
        // Crowds with equal counts are merged.
        let most = army.most();
        let arms = most.present().map(|(arm, _)| army.bounds(arm).choices());
        let different: f64 = arms.map(f64::from).product();
        for item in army.items().iter().map(Self::of_item) {
            growth.splits += growth.crowds * item.splits;
            growth.crowds = different.min(growth.crowds * item.crowds);
            growth.bits += item.bits;
        }
        growth
    }

    fn of_item(item: &Item) -> Self {
        match item {
            Item::Units(_, count) => Self {
                crowds: count.choices().into(),
                splits: count.choices().into(),
                bits: f64::from((2 * count.choices() - 1).ilog2()) * 1.3,
            },
            Item::Choice(alternatives) => {
                let each: Vec<_> = alternatives
                    .iter()
                    .map(|each| Self::of(&each.army))
                    .collect();
                Self {
                    crowds: each.iter().map(|each| each.crowds).sum(),
                    splits: each.iter().map(|each| each.crowds + each.splits).sum(),
                    bits: each.iter().map(|each| 1.0 + each.bits / 2.0).sum(),
                }
            }
            Item::Mix(mix) => Self::of_mix(mix),
        }
    }

    fn of_mix(Mix { total, parts }: &Mix) -> Self {
        let units = f64::from(total.high + total.low) / 2.0;
        let parts = parts.len() as u32;
        // The ways to share the units among the parts.
        let ways = (1..parts).map(|part| units / f64::from(part) + 1.0);
        let crowds = f64::from(total.choices()) * ways.product::<f64>();
        Self {
            crowds,
            splits: crowds * (1.0 + units / f64::from(4 * parts)),
            bits: units * f64::from(parts),
        }
    }
}
