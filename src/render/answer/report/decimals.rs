//! A scenario's figures, with enough decimals to see why it passes or fails.

use crate::analysis::balance::{Figures, miss, moves_more_than};
use crate::engine::Chance;
use crate::render::Words;

const MOST_PLACES: usize = 12;

/// The chance of capture, to stand beside its bounds.
pub(super) fn capture(figures: &Figures, words: Words<'_>) -> String {
    match figures.expect {
        Some(bounds) => words.chance_against(figures.capture(), bounds),
        None => words.chance(figures.capture()),
    }
}

/// How a scenario has moved from the baseline.
pub(super) struct Movement {
    pub from: String,
    pub to: String,
    pub points: String,
}

impl Movement {
    /// Nothing for a scenario that the baseline lacks.
    pub(super) fn of(figures: &Figures, tolerance: Option<f64>, words: Words<'_>) -> Option<Self> {
        let (was, change) = (figures.baseline?, figures.change()?);
        let places = (1..MOST_PLACES).find(|&places| is_clear(figures, was, tolerance, places));
        let show = |chance: Chance| {
            words.share(
                chance.get(),
                chance.is_settled(),
                places.unwrap_or(MOST_PLACES),
            )
        };
        let sign = if change < 0.0 { '−' } else { '+' };
        Some(Self {
            from: show(was),
            to: show(figures.capture()),
            points: match places {
                Some(places) => format!("{sign}{}", words.decimal(change.abs(), places)),
                None => words.points(change),
            },
        })
    }
}

/// Whether the rounded figures show that it moved, and lead to the same verdicts as the exact ones.
fn is_clear(figures: &Figures, was: Chance, tolerance: Option<f64>, places: usize) -> bool {
    let scale = 10f64.powi(places as i32);
    let round = |points: f64| (points * scale).round() / scale;
    let rounded =
        |chance: Chance| Chance::new(round(100.0 * chance.get()) / 100.0).unwrap_or(chance);
    let (now, distance) = (figures.capture(), round(figures.distance()));

    let shows_move = distance > 0.0 && rounded(was) != rounded(now);
    let shows_tolerance = tolerance.is_none_or(|points| {
        let too_far = moves_more_than(points, was, now);
        too_far == (distance > points)
            && too_far == moves_more_than(points, rounded(was), rounded(now))
    });
    let shows_bounds = figures
        .expect
        .is_none_or(|bounds| miss(rounded(now), bounds).is_some() == miss(now, bounds).is_some());
    shows_move && shows_tolerance && shows_bounds
}
