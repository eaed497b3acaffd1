//! Drawing the battles of one situation: the counts within their ranges, and both luck rolls.

use std::array;

use itertools::iproduct;
use multiversion::multiversion;

use super::dice::{Dice, Handful, roll, roll_all};
use crate::rules::{Die, Matchup, Multiplier, Rules, Side, Stakes};

/// Rolling side by side pays once this many battles share each pair of luck faces.
const CROWD: u64 = 4;
/// Otherwise each step is taken for this many battles at once, in vector instructions.
const BLOCK: usize = 64;

/// The attacker's TCV, the defender's, and how many battles had them.
pub type Fought = (u64, u64, u64);

/// Takes the TCVs of the battles fought.
pub trait Record {
    fn record(&mut self, battles: impl Iterator<Item = Fought> + Clone);
}

/// For callers who want only the outcomes.
impl Record for () {
    #[inline(always)]
    fn record(&mut self, _: impl Iterator<Item = Fought> + Clone) {}
}

/// Ranges that are drawn from one word, each with its side.
struct Ranges {
    handful: Handful,
    dice: Vec<(usize, Die)>,
}

/// One situation prepared for drawing. Arrays hold the attacker, then the defender.
pub struct Clash {
    pub stakes: Stakes,
    bases: [u64; 2],
    multipliers: [Vec<Multiplier>; 2],
    /// The first handful also holds both luck rolls.
    ranges: Vec<Ranges>,
}

/// How many battles had the attacker's TCV higher, and equal.
#[derive(Default)]
struct Score {
    higher: u64,
    equal: u64,
}

impl Score {
    #[inline(always)]
    fn add(&mut self, battles: impl Iterator<Item = Fought> + Clone, tcvs: &mut impl Record) {
        for (attacker, defender, count) in battles.clone() {
            self.higher += count * u64::from(attacker > defender);
            self.equal += count * u64::from(attacker == defender);
        }
        tcvs.record(battles);
    }
}

impl Clash {
    pub fn new(matchup: &Matchup, rules: &Rules) -> Self {
        let forces = [Side::Attacker, Side::Defender].map(|side| &matchup.forces[side]);
        let luck = Handful::of(rules.faces().len().pow(2) as u64);
        let mut ranges = vec![Ranges {
            handful: luck,
            dice: Vec::new(),
        }];
        for (side, force) in forces.into_iter().enumerate() {
            for &die in &force.dice {
                if let Some(last) = ranges.last_mut()
                    && let Some(handful) = last.handful.with(die.faces.into())
                {
                    last.handful = handful;
                    last.dice.push((side, die));
                } else {
                    ranges.push(Ranges {
                        handful: Handful::of(die.faces.into()),
                        dice: vec![(side, die)],
                    });
                }
            }
        }
        Self {
            stakes: matchup.stakes,
            bases: forces.map(|force| force.base),
            multipliers: forces.map(|force| force.multipliers(rules).collect()),
            ranges,
        }
    }

    /// In how many runs the attacker's TCV was higher, equal and lower.
    #[inline]
    pub fn run(&self, runs: u64, dice: &mut Dice, tcvs: &mut impl Record) -> [f64; 3] {
        let mut score = Score::default();
        let pairs = self.multipliers[0].len().pow(2);
        if self.ranges[0].dice.is_empty() && runs >= CROWD * pairs as u64 {
            self.side_by_side(runs, dice, &mut score, tcvs);
        } else {
            if runs >= BLOCK as u64 {
                blocks(self, runs / BLOCK as u64, dice, &mut score, tcvs);
            }
            (0..runs % BLOCK as u64).for_each(|_| self.draw::<1>(dice, &mut score, tcvs));
        }
        [score.higher, score.equal, runs - score.higher - score.equal].map(|count| count as f64)
    }

    /// With no range to draw, the formula is applied once for each luck face.
    fn side_by_side(&self, runs: u64, dice: &mut Dice, score: &mut Score, tcvs: &mut impl Record) {
        let [attacker, defender]: [Vec<u64>; 2] = array::from_fn(|side| {
            self.multipliers[side]
                .iter()
                .map(|each| each.apply(self.bases[side]))
                .collect()
        });
        let counts = roll_all(runs, attacker.len() * defender.len(), |group| {
            dice.toss(group)
        });
        score.add(
            iproduct!(&attacker, &defender)
                .zip(&counts)
                .map(|((&a, &d), &count)| (a, d, count)),
            tcvs,
        );
    }

    #[inline(always)]
    fn draw<const N: usize>(&self, dice: &mut Dice, score: &mut Score, tcvs: &mut impl Record) {
        let faces = self.multipliers[0].len() as u32;
        let (mut words, mut luck) = ([0; N], [[0; N]; 2]);
        let mut values = [[self.bases[0]; N], [self.bases[1]; N]];
        for (number, ranges) in self.ranges.iter().enumerate() {
            dice.throw(ranges.handful, &mut words);
            for side in luck.iter_mut().filter(|_| number == 0) {
                for (face, word) in side.iter_mut().zip(&mut words) {
                    *face = roll(word, faces);
                }
            }
            for &(side, die) in &ranges.dice {
                for (base, word) in values[side].iter_mut().zip(&mut words) {
                    *base += u64::from(roll(word, die.faces)) * u64::from(die.step);
                }
            }
        }
        for side in 0..2 {
            Multiplier::apply_each(
                &self.multipliers[side],
                &luck[side],
                self.bases[side],
                &mut values[side],
            );
        }
        score.add(
            values[0].iter().zip(&values[1]).map(|(&a, &d)| (a, d, 1)),
            tcvs,
        );
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+bmi2", "x86_64+avx2+bmi2"))]
fn blocks<R: Record>(clash: &Clash, count: u64, dice: &mut Dice, score: &mut Score, tcvs: &mut R) {
    for _ in 0..count {
        clash.draw::<BLOCK>(dice, score, tcvs);
    }
}
