//! TCV and margin distributions: their statistics, and a histogram in characters.

mod histograms;
mod margins;
mod records;

use itertools::chain;

pub(super) use histograms::{margin_histogram, tcv_histogram};
pub use margins::margin_table;
pub use records::{PairJson, distribution_headings};

use crate::engine::{Distribution, Spreads};
use crate::render::{Table, Words};
use crate::rules::{Side, all};

const PERCENTILES: [u32; 5] = [5, 25, 50, 75, 95];

/// One distribution, from either engine or from both.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    /// Nothing for the margin.
    side: Option<Side>,
    pub exact: Option<&'a Distribution>,
    pub simulated: Option<&'a Distribution>,
    /// The exact one, or else the simulated.
    best: &'a Distribution,
}

/// The attacker's TCV, the defender's, and the margin, as far as they were worked out.
pub(super) fn pairs<'a>(
    exact: Option<&'a Spreads>,
    simulated: Option<&'a Spreads>,
) -> Vec<Pair<'a>> {
    let pair = |side: Option<Side>| {
        let pick = |spreads: &'a Spreads| match side {
            Some(side) => Some(&spreads.tcv[side]),
            None => spreads.margin.as_ref(),
        };
        let (exact, simulated) = (exact.and_then(pick), simulated.and_then(pick));
        Some(Pair {
            side,
            exact,
            simulated,
            best: exact.or(simulated)?,
        })
    };
    chain!(all().map(Some), [None]).filter_map(pair).collect()
}

pub(super) fn statistics(pairs: &[Pair<'_>], words: Words<'_>) -> Table {
    let named = [
        t!(words, "heading-tcv"),
        t!(words, "spread-mean"),
        t!(words, "spread-deviation"),
    ];
    let percentiles = PERCENTILES.map(|percent| format!("{percent} %"));
    let (min, max) = (t!(words, "spread-lowest"), t!(words, "spread-highest"));
    let mut table = Table::new(chain!(named, [min], percentiles, [max, String::new()]));
    for pair in pairs {
        let name = pair
            .side
            .map_or_else(|| t!(words, "spread-margin"), |side| words.side(side));
        let rows = match pair.simulated {
            None => vec![(name, pair.exact)],
            Some(_) => vec![
                (t!(words, "spread-simulated", name = &name), pair.simulated),
                (t!(words, "spread-exact", name = &name), pair.exact),
            ],
        };
        for (label, each) in rows {
            let Some(each) = each.filter(|each| !each.cells.is_empty()) else {
                continue;
            };
            let width = words.whole(each.grid.width());
            let binned =
                (each.grid.width() > 1).then(|| t!(words, "spread-binned", width = &width));
            let percentiles = PERCENTILES.map(|percent| each.percentile(percent).into());
            let first = cells![label, each.mean, each.deviation, each.bounds.low];
            table.row(chain!(first, percentiles, cells![each.bounds.high, binned]));
        }
    }
    table
}
