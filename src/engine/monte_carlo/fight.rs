//! Drawing each battle's weather, and whether each range that may be zero is.

use super::clash::{Clash, Record};
use super::dice::Dice;
use crate::engine::Tally;
use crate::rules::{Battle, Rules, Share};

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
