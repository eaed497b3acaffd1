//! A spread with its running totals, for asking how much of it lies below a value.

use super::spread::{self, Spread};
use crate::engine::{Split, Weighted};
use crate::rules::{Multiplier, Rules, Side, Stakes};

pub struct Ladder {
    pub rungs: Spread,
    /// For each rung, and for the top: the weight below it as hits, and the rest as misses.
    /// Each is summed from its own end, so that a tiny weight is never lost in a subtraction.
    splits: Vec<Split>,
    /// Whether there is a rung for every whole number, so that none has to be searched for.
    gapless: bool,
}

impl Ladder {
    pub fn new(rungs: Spread) -> Self {
        let mut splits = vec![Split::default(); rungs.len() + 1];
        for (at, rung) in rungs.iter().enumerate() {
            splits[at + 1].hits = splits[at].hits + rung.weight;
        }
        for (at, rung) in rungs.iter().enumerate().rev() {
            splits[at].misses = splits[at + 1].misses + rung.weight;
        }
        let bounds = spread::bounds(&rungs);
        Self {
            gapless: (bounds.high - bounds.low) as usize + 1 == rungs.len(),
            rungs,
            splits,
        }
    }

    /// With a rung of no weight in each gap, unless there would be too many.
    pub fn filled(spread: Spread) -> Self {
        let bounds = spread::bounds(&spread);
        if bounds.high - bounds.low > 2 * spread.len() as i64 {
            return Self::new(spread);
        }
        let mut rungs: Spread = (bounds.low..=bounds.high)
            .map(|value| Weighted::new(value, 0.0))
            .collect();
        spread
            .into_iter()
            .for_each(|rung| rungs[(rung.value - bounds.low) as usize] = rung);
        Self::new(rungs)
    }

    /// The cases in which a side with this base ends up with the area, against the rest.
    /// The rungs are its enemy's TCVs.
    pub fn success_of(
        &self,
        side: Side,
        base: u64,
        multipliers: impl Iterator<Item = Weighted<Multiplier>>,
        stakes: Stakes,
        rules: &Rules,
    ) -> Split {
        let tie_bonus = i64::from(rules.ties == side);
        let mut wins = Split::default();
        for multiplier in multipliers {
            let beaten = self.below(multiplier.value.apply(base) as i64 + tie_bonus);
            wins += beaten.scaled(multiplier.weight);
        }
        let foregone = stakes.foregone(side);
        foregone.map_or(wins, |foregone| foregone.scaled(wins.total()))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.rungs[..]) + size_of_val(&self.splits[..])
    }

    /// The weight of the first `rungs`, against the rest.
    #[inline(always)]
    pub fn first(&self, rungs: usize) -> Split {
        self.splits[rungs]
    }

    /// The weight of the values below this one, against the rest.
    #[inline(always)]
    pub fn below(&self, value: i64) -> Split {
        self.first(if self.gapless {
            (value - self.rungs[0].value).clamp(0, self.rungs.len() as i64) as usize
        } else {
            self.rungs.partition_point(|rung| rung.value < value)
        })
    }
}
