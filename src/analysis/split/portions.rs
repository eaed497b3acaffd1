//! Every portion of a reserve, numbered so that a table can hold a value for each.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::rules::{Arm, Units};

/// One arm as a digit of a portion's number.
#[derive(Clone, Copy)]
struct Digit {
    arm: Arm,
    /// From none of its units to all.
    counts: usize,
    /// What one unit adds to the number.
    step: usize,
}

/// Numbers add up as the portions do: 0 is nothing, and the last is the whole reserve.
/// A *row* is a run of portions that differ only in the most numerous arm.
pub struct Portions {
    /// The most numerous arm first.
    digits: Vec<Digit>,
    pub count: usize,
}

impl Portions {
    /// How many a reserve has, however large it is.
    pub fn count_of(reserve: &Units) -> f64 {
        let counts = reserve.present().map(|(_, units)| f64::from(units) + 1.0);
        counts.product()
    }

    /// In how many ways two portions can be taken from it.
    pub fn pairs_of(reserve: &Units) -> f64 {
        let pairs = |units: f64| (units + 1.0) * (units + 2.0) / 2.0;
        let each_arm = reserve.present().map(|(_, units)| pairs(units.into()));
        each_arm.product()
    }

    pub fn of(reserve: &Units) -> Self {
        let (mut digits, mut count) = (Vec::new(), 1);
        for (arm, units) in reserve
            .present()
            .sorted_by_key(|&(_, units)| Reverse(units))
        {
            let counts = units as usize + 1;
            digits.push(Digit {
                arm,
                counts,
                step: count,
            });
            count *= counts;
        }
        Self { digits, count }
    }

    pub fn whole(&self) -> usize {
        self.count - 1
    }

    pub fn row_length(&self) -> usize {
        self.digits.first().map_or(1, |digit| digit.counts)
    }

    pub fn units(&self, portion: usize) -> Units {
        let mut units = Units::default();
        for digit in &self.digits {
            units[digit.arm] = (portion / digit.step % digit.counts) as u32;
        }
        units
    }

    /// The portions that have one unit less.
    pub fn just_below(&self, portion: usize) -> impl Iterator<Item = usize> {
        let has_some = move |digit: &&Digit| !(portion / digit.step).is_multiple_of(digit.counts);
        let present = self.digits.iter().filter(has_some);
        present.map(move |digit| portion - digit.step)
    }
}

pub fn fits(part: &Units, whole: &Units) -> bool {
    let counts = part.0.iter().zip(&whole.0);
    // Without an early exit, all the arms are compared in one vector instruction.
    counts.fold(true, |fits, (part, whole)| fits & (part <= whole))
}
