//! The units that each battle of a block draws from a mix.

use num_integer::gcd;

use super::column::Column;
use super::dice::Dice;
use super::dice_set::{DiceSet, Faces};
use crate::rules::{Arm, Count, Fraction, Mix};

/// More units than this are quicker to draw as a crowd.
pub const MOST_ROLLED: u32 = 150;

/// Every unit of a mix rolls a die with a face for each unit of the parts' weights.
pub struct MixDraw {
    pub total: Count,
    faces: u32,
    die: DiceSet,
    /// The parts that have an arm.
    pub parts: Vec<PartDraw>,
}

pub struct PartDraw {
    pub arm: Arm,
    faces: Faces,
    pub counts: Column<u32>,
}

impl MixDraw {
    pub fn new(mix: &Mix) -> Self {
        let common = mix.parts.iter().map(|part| part.weight).fold(0, gcd);
        let mut faces = Faces::default();
        let parts = mix.parts.iter().filter_map(|part| {
            faces = faces.next(part.weight / common);
            Some(PartDraw {
                arm: part.arm?,
                faces,
                counts: Column::default(),
            })
        });
        Self {
            total: mix.total,
            faces: mix.weight() / common,
            die: DiceSet::new(&[mix.weight() / common]),
            parts: parts.collect(),
        }
    }

    #[inline(always)]
    pub fn draw(&mut self, totals: &Column<u32>, dice: &mut Dice) {
        match totals.iter().fold(0, |most, &total| total.max(most)) {
            most @ ..=MOST_ROLLED => self.roll_units(most, totals, dice),
            _ => self.split_units(totals, dice),
        }
    }

    /// In each battle, the units that are not of an earlier part draw whether they are of the next.
    fn split_units(&mut self, totals: &Column<u32>, dice: &mut Dice) {
        for (at, &total) in totals.iter().enumerate() {
            let (mut left, mut whole) = (total, self.faces);
            for each in &mut self.parts {
                let part = each.faces.count;
                each.counts[at] = dice.fork(left.into(), Fraction { part, whole }) as u32;
                left -= each.counts[at];
                whole -= part;
            }
        }
    }

    #[inline(always)]
    fn roll_units(&mut self, most: u32, totals: &Column<u32>, dice: &mut Dice) {
        self.parts.iter_mut().for_each(|part| part.counts.fill(0));
        for unit in 0..most {
            let roll = &self.die.roll(dice)[0];
            for part in &mut self.parts {
                let (faces, counts) = (part.faces, &mut part.counts);
                *counts = Column::from_fn(|at| {
                    counts[at] + u32::from((unit < totals[at]) & faces.contain(roll[at]))
                });
            }
        }
    }
}
