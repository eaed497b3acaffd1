//! The portions that are worth sending to each front.

use itertools::Itertools;

use super::portions::Portions;
use super::scoring::{self, Scoring};
use super::{Front, Objective};
use crate::engine::Chance;
use crate::engine::exact::Reinforced;
use crate::error::Result;
use crate::rules::Units;

/// A portion that gives a front a better chance than any part of it does.
#[derive(Clone, Copy)]
pub struct Choice {
    pub portion: usize,
    pub units: Units,
    chance: Chance,
    /// The chance's place among those of all fronts. Rounding noise does not part two ranks.
    pub rank: u32,
    /// What it brings to the objective.
    pub score: f64,
}

/// In the order of their portions. Sending nothing is always the first.
pub fn of_front(mut front: Reinforced<'_>, portions: &Portions) -> Result<Vec<Choice>> {
    let mut choices = Vec::new();
    let mut best_within: Vec<Chance> = Vec::with_capacity(portions.count);
    for portion in 0..portions.count {
        let with_less = portions.just_below(portion).map(|less| best_within[less]);
        let with_less = with_less.max_by(|a, b| a.get().total_cmp(&b.get()));
        if with_less == Some(Chance::CERTAIN) {
            best_within.push(Chance::CERTAIN);
            continue;
        }
        let units = portions.units(portion);
        let chance = front.success(&units)?;
        if let Some(as_good) = with_less.filter(|less| less.reaches(chance)) {
            best_within.push(as_good);
            continue;
        }
        best_within.push(chance);
        choices.push(Choice {
            portion,
            units,
            chance,
            rank: 0,
            score: 0.0,
        });
    }
    choices.shrink_to_fit();
    Ok(choices)
}

/// Fills in the ranks and scores.
pub fn grade(choices: &mut [Vec<Choice>], fronts: &[Front], objective: Objective) {
    rank(choices);
    for (choices, front) in choices.iter_mut().zip(fronts) {
        let is_fixed = choices.len() == 1;
        for choice in choices {
            choice.score = match objective {
                Objective::Total => front.worth * choice.chance.get(),
                // As the weakest, a front that nothing helps would make all divisions tie.
                Objective::Weakest if is_fixed => f64::INFINITY,
                Objective::Weakest => choice.rank.into(),
            };
        }
    }
}

/// Changes `Weakest` scores into `NextWeakest` ones, and drops the choices that fall short of the
/// best `weakest` score. Very many divisions may share that score, but few share the new one too.
pub fn grade_above(choices: &mut [Vec<Choice>], weakest: f64) {
    for front in choices {
        front.retain(|choice| choice.score >= weakest);
        for choice in front {
            let rises = choice.score > weakest && choice.score.is_finite();
            choice.score = if rises {
                scoring::above_lowest(choice.rank)
            } else {
                Scoring::NextWeakest.of_no_fronts()
            };
        }
    }
}

fn rank(choices: &mut [Vec<Choice>]) {
    let all = choices.iter_mut().flatten();
    let ascending = all.sorted_unstable_by(|a, b| a.chance.get().total_cmp(&b.chance.get()));
    let (mut rank, mut lowest_of_rank) = (0, Chance::IMPOSSIBLE);
    for choice in ascending {
        if !lowest_of_rank.reaches(choice.chance) {
            rank += 1;
            lowest_of_rank = choice.chance;
        }
        choice.rank = rank;
    }
}
