//! Drawing battles: the weather, the unknown counts and both luck rolls.

use super::dice::{Dice, Handful, Throw, roll_all};
use crate::engine::Tally;
use crate::rules::{Battle, Matchup, Multiplier, Rules, Share, Side, Stakes};

/// Rolling side by side pays once this many battles share each pair of luck faces.
const CROWD: u64 = 4;

/// Takes the TCVs of the battles fought.
pub trait Record {
    fn record(&mut self, attacker: u64, defender: u64, battles: u64);
}

/// For callers who want only the outcomes.
impl Record for () {
    #[inline(always)]
    fn record(&mut self, _: u64, _: u64, _: u64) {}
}

/// A battle prepared for drawing: its tree of situations.
pub enum Fight {
    Fork(Share, Box<[Fight; 2]>),
    Situation(Clash),
}

impl Fight {
    pub fn new(battle: &Battle, rules: &Rules) -> Self {
        battle.fold_situations(
            rules,
            &mut |situation| Self::Situation(Clash::new(&situation.matchup(rules), rules)),
            &|odds, first, second| Self::Fork(odds, Box::new([first, second])),
        )
    }

    /// Fights the battle `runs` times.
    pub fn run(
        &self,
        runs: u64,
        dice: &mut Dice,
        rules: &Rules,
        tally: &mut Tally,
        tcvs: &mut impl Record,
    ) {
        match self {
            _ if runs == 0 => {}
            Self::Fork(odds, branches) => {
                let first = dice.fork(runs, *odds);
                branches[0].run(first, dice, rules, tally, tcvs);
                branches[1].run(runs - first, dice, rules, tally, tcvs);
            }
            Self::Situation(clash) if clash.stakes.fought => {
                tally.add_fought(clash.stakes, clash.run(runs, dice, tcvs), rules);
            }
            Self::Situation(clash) => tally.add_unfought(clash.stakes, runs as f64),
        }
    }
}

/// The ranges that are drawn from one word.
struct Ranges {
    handful: Handful,
    /// Each range's faces and step. The defender's steps stand in the upper 32 bits, so that one
    /// sum serves both sides; the limits keep either half below 2^27.
    dice: Vec<(u64, u64)>,
}

impl Ranges {
    #[inline(always)]
    fn sum(&self, mut throw: Throw) -> u64 {
        self.dice.iter().map(|&(faces, step)| throw.roll(faces) * step).sum()
    }
}

/// One situation prepared for drawing. Arrays hold the attacker, then the defender.
pub struct Clash {
    stakes: Stakes,
    bases: [u64; 2],
    multipliers: [Vec<Multiplier>; 2],
    /// The first handful also holds both luck rolls.
    ranges: Vec<Ranges>,
}

impl Clash {
    fn new(matchup: &Matchup, rules: &Rules) -> Self {
        let forces = [Side::Attacker, Side::Defender].map(|side| &matchup.forces[side]);
        let luck = Handful::of(rules.faces().len().pow(2) as u64);
        let mut ranges = vec![Ranges { handful: luck, dice: Vec::new() }];
        for (force, shift) in forces.into_iter().zip([0, 32]) {
            for die in &force.dice {
                let die = (u64::from(die.faces), u64::from(die.step) << shift);
                if let Some(last) = ranges.last_mut()
                    && let Some(handful) = last.handful.with(die.0)
                {
                    last.handful = handful;
                    last.dice.push(die);
                } else {
                    ranges.push(Ranges { handful: Handful::of(die.0), dice: vec![die] });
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
    fn run(&self, runs: u64, dice: &mut Dice, tcvs: &mut impl Record) -> [f64; 3] {
        let [attacker, defender] = &self.multipliers;
        let faces = attacker.len();
        let (first, more) = (&self.ranges[0], &self.ranges[1..]);
        let (mut higher, mut equal) = (0, 0);
        let mut fight = |luck: [usize; 2], extra: u64, battles: u64| {
            let attacking = attacker[luck[0]].apply(self.bases[0] + (extra & 0xffff_ffff));
            let defending = defender[luck[1]].apply(self.bases[1] + (extra >> 32));
            higher += battles * u64::from(attacking > defending);
            equal += battles * u64::from(attacking == defending);
            tcvs.record(attacking, defending, battles);
        };
        if first.dice.is_empty() && runs >= CROWD * (faces * faces) as u64 {
            let pairs = roll_all(runs, faces * faces, |group| dice.toss(group));
            for (attacker_luck, row) in pairs.chunks(faces).enumerate() {
                for (defender_luck, &battles) in row.iter().enumerate() {
                    fight([attacker_luck, defender_luck], 0, battles);
                }
            }
        } else {
            for _ in 0..runs {
                let mut throw = dice.throw(first.handful);
                let luck = [throw.roll(faces as u64) as usize, throw.roll(faces as u64) as usize];
                let rest = more.iter().map(|ranges| ranges.sum(dice.throw(ranges.handful)));
                fight(luck, first.sum(throw) + rest.sum::<u64>(), 1);
            }
        }
        [higher, equal, runs - higher - equal].map(|count| count as f64)
    }
}
