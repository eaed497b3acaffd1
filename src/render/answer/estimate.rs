//! Simulated figures in words.

use crate::analysis::odds::Estimate;
use crate::engine::Chance;
use crate::render::{Cell, Lang};

pub fn sampling_line(runs: u64, seed: u64, lang: Lang) -> String {
    let runs = lang.whole(runs);
    tr!(
        lang,
        "Simulated {runs} times with seed {seed}.",
        "Simuloitu {runs} kertaa siemenellä {seed}."
    )
}

/// As many decimals of a percent as the runs can tell apart.
fn places(runs: u64) -> usize {
    (runs.ilog10() as usize / 2).saturating_sub(1).clamp(1, 5)
}

/// A simulated share and its interval.
/// Neither reads 0 % or 100 % unless the exact chance is known to be that.
pub(super) fn estimate_cells(
    estimate: Estimate,
    exact: Option<Chance>,
    runs: u64,
    lang: Lang,
) -> [Cell<'static>; 2] {
    let places = places(runs);
    let settled = exact.is_some_and(Chance::is_settled);
    let [low, high] = estimate.interval.map(|end| lang.share(end, false, places));
    let interval = if low == high {
        high
    } else {
        low.replace(" %", "–") + &high
    };
    [
        Cell::figure(lang.share(estimate.share.get(), settled, places)),
        (!settled).then(|| Cell::figure(interval)).into(),
    ]
}

/// A chance to the same decimals as `estimate_cells`.
pub(super) fn exact_cell(exact: Chance, runs: u64, lang: Lang) -> Cell<'static> {
    Cell::figure(lang.share(exact.get(), exact.is_settled(), places(runs)))
}
