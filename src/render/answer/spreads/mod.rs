//! TCV and margin distributions: their statistics, and a histogram in characters.

mod margins;
mod records;

use itertools::{Itertools, chain};

pub use margins::margin_table;
pub use records::{PairJson, distribution_headings};

use crate::engine::{Distribution, Grid, Spreads};
use crate::render::{Block, Table, Words};
use crate::rules::{Side, Span, all};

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

/// The length of the longest bar, in characters.
const BAR_COLUMNS: usize = 24;

/// Both TCVs side by side, in a dozen lines or so.
pub(super) fn histogram(spreads: &Spreads, is_exact: bool, words: Words<'_>) -> Option<Block> {
    let sides = [&spreads.tcv[Side::Attacker], &spreads.tcv[Side::Defender]];
    let lowest = sides.iter().map(|each| each.bounds.low).min()?;
    let highest = sides.iter().map(|each| each.bounds.high).max()?;
    let grid = Grid::shared(&sides, 16);
    let sides = sides.map(|each| each.clone().regrouped(grid));
    let cells = sides.iter().flat_map(|each| &each.cells);
    let (first, last) = cells
        .clone()
        .map(|cell| cell.value)
        .minmax()
        .into_option()?;
    let heaviest = cells.map(|cell| cell.weight).fold(0.0, f64::max);

    let heading = |side| format!("{:>7} {}", "", words.side(side));
    let mut rows = vec![[
        t!(words, "heading-tcv"),
        heading(Side::Attacker),
        heading(Side::Defender),
    ]];
    for start in (first..=last).step_by(grid.width() as usize) {
        let values = Span {
            low: start.max(lowest),
            high: (start + grid.width() - 1).min(highest),
        };
        let [left, right] = sides
            .each_ref()
            .map(|each| bar(each, start, heaviest, is_exact, words));
        rows.push([words.span(values), left, right]);
    }
    let width = rows.iter().map(|[label, ..]| label.chars().count()).max()?;
    let line = |[label, left, right]: &[String; 3]| {
        format!("{label:>width$} {left:<0$} {right}", BAR_COLUMNS + 8)
            .trim_end()
            .to_owned()
    };
    Some(Block::Fixed(rows.iter().map(line).join("\n")))
}

/// The chance of the bin at `start`, and a bar as long.
fn bar(
    distribution: &Distribution,
    start: i64,
    heaviest: f64,
    is_exact: bool,
    words: Words<'_>,
) -> String {
    let (weight, total) = (distribution.weight_at(start), distribution.total);
    if weight == 0.0 {
        return String::new();
    }
    let eighths = (weight / heaviest * (8 * BAR_COLUMNS) as f64).ceil() as usize;
    let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    let chance = words.share(weight / total, is_exact && weight == total, 1);
    format!("{chance:>7} {}{tip}", "█".repeat(eighths / 8))
}
