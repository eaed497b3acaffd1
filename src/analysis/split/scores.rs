//! The best score that the later fronts can make with each portion, by dynamic programming.

use multiversion::multiversion;
use rayon::prelude::*;

use super::choices::Choice;
use super::portions::{Portions, fits};
use super::scoring::{Scoring, TOO_SMALL};
use crate::rules::Units;

/// A score for each portion. Units may be left over, so a larger portion never has a lower one.
pub type Scores = Vec<f64>;

/// For each front, the scores of all the fronts after it.
pub fn after_each(fronts: &[Vec<Choice>], portions: &Portions, scoring: Scoring) -> Vec<Scores> {
    let mut tables = vec![vec![scoring.of_no_fronts(); portions.count]];
    for choices in fronts.iter().skip(1).rev() {
        tables.push(match &tables[..] {
            [_, .., later] => with_front(choices, later, portions, scoring),
            _ => of_last_front(choices, portions),
        });
    }
    tables.reverse();
    tables
}

/// The best score of all the fronts, given the tables of `after_each`.
pub fn best(
    fronts: &[Vec<Choice>],
    later: &[Scores],
    portions: &Portions,
    scoring: Scoring,
) -> f64 {
    let score = |choice: &Choice| {
        scoring.combine(choice.score, later[0][portions.whole() - choice.portion])
    };
    let first_front = fronts.first().into_iter().flatten();
    first_front.map(score).fold(0.0, f64::max)
}

fn of_last_front(choices: &[Choice], portions: &Portions) -> Scores {
    let mut scores = vec![TOO_SMALL; portions.count];
    for choice in choices {
        scores[choice.portion] = choice.score;
    }
    for portion in 0..portions.count {
        let with_less = portions.just_below(portion).map(|less| scores[less]);
        scores[portion] = with_less.fold(scores[portion], f64::max);
    }
    scores
}

/// A front's choices in one row of portions.
struct Row<'a> {
    /// The row's first portion, and its units.
    start: usize,
    units: Units,
    choices: &'a [Choice],
}

/// Tries each of a front's choices with each portion that it leaves to the later fronts.
fn with_front(choices: &[Choice], later: &Scores, portions: &Portions, scoring: Scoring) -> Scores {
    let length = portions.row_length();
    let row = |choices| {
        let choices: &[Choice] = choices;
        let start = choices[0].portion / length * length;
        Row {
            start,
            units: portions.units(start),
            choices,
        }
    };
    let rows = choices.chunk_by(|a, b| a.portion / length == b.portion / length);
    let rows: Vec<_> = rows.map(row).collect();

    let mut scores = vec![TOO_SMALL; portions.count];
    let to_fill = scores.par_chunks_mut(length).enumerate();
    to_fill.for_each(|(number, scores)| {
        let start = number * length;
        let units = portions.units(start);
        let earlier = rows.iter().take_while(|row| row.start <= start);
        for row in earlier.filter(|row| fits(&row.units, &units)) {
            raise(scores, row, &later[start - row.start..][..length], scoring);
        }
    });
    scores
}

/// Raises a row of scores to what a row of choices makes together with a row of later scores.
#[multiversion(targets("x86_64+avx2"))]
fn raise(scores: &mut [f64], row: &Row<'_>, later: &[f64], scoring: Scoring) {
    for choice in row.choices {
        let affordable = &mut scores[choice.portion - row.start..];
        for (score, &later) in affordable.iter_mut().zip(later) {
            let together = scoring.combine(choice.score, later);
            // Unlike `f64::max`, this is one instruction.
            *score = if together > *score { together } else { *score };
        }
    }
}
