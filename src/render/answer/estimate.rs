//! Simulated figures in words.

use crate::analysis::odds::Estimate;
use crate::engine::Chance;
use crate::render::{Cell, Words};

pub fn sampling_line(runs: u64, seed: u64, words: Words<'_>) -> String {
    let runs = words.whole(runs);
    t!(
        words,
        "sampling-line",
        runs = &runs,
        seed = seed.to_string()
    )
}

/// As many decimals of a percent as the runs can tell apart.
fn places(runs: u64) -> usize {
    (runs.ilog10() as usize / 2).saturating_sub(1).clamp(1, 5)
}

/// The headings of `estimate_cells`.
pub(super) fn estimate_headings(words: Words<'_>) -> [String; 2] {
    [
        t!(words, "heading-simulated"),
        t!(words, "heading-interval"),
    ]
}

/// It never reads 0 % or 100 %, since runs cannot show that.
pub fn simulated_share(estimate: Estimate, runs: u64, words: Words<'_>) -> String {
    words.share(estimate.share.get(), false, places(runs))
}

pub fn interval(estimate: Estimate, runs: u64, words: Words<'_>) -> String {
    let [low, high] = estimate
        .interval
        .map(|end| words.share(end, false, places(runs)));
    if low == high {
        high
    } else {
        low.replace(" %", "–") + &high
    }
}

/// A simulated share and its interval.
/// Neither reads 0 % or 100 % unless the exact chance is known to be that.
pub(super) fn estimate_cells(
    estimate: Estimate,
    exact: Option<Chance>,
    runs: u64,
    words: Words<'_>,
) -> [Cell<'static>; 2] {
    if exact.is_some_and(Chance::is_settled) {
        return cells![estimate.share, Cell::Empty];
    }
    [
        simulated_share(estimate, runs, words),
        interval(estimate, runs, words),
    ]
    .map(Cell::figure)
}

/// A chance to the same decimals as `estimate_cells`.
pub(super) fn exact_cell(exact: Chance, runs: u64, words: Words<'_>) -> Cell<'static> {
    Cell::figure(words.share(exact.get(), exact.is_settled(), places(runs)))
}
