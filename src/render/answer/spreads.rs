//! TCV and margin distributions: their statistics, a histogram in characters, rows and JSON.

use itertools::{Itertools, chain};
use serde::Serialize;

use crate::engine::{Distribution, Grid, Spreads};
use crate::render::format::csv::{Csv, Number, Text, headings};
use crate::render::{Block, Table, Words};
use crate::rules::Side;

const PERCENTILES: [u32; 5] = [5, 25, 50, 75, 95];

/// One distribution from each engine.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    /// Nothing for the margin.
    side: Option<Side>,
    pub(super) exact: &'a Distribution,
    pub(super) simulated: Option<&'a Distribution>,
}

/// The attacker's TCV, the defender's, and the margin if there is one.
pub(super) fn pairs<'a>(exact: &'a Spreads, simulated: Option<&'a Spreads>) -> Vec<Pair<'a>> {
    let tcvs = exact.tcv.iter().map(|(side, exact)| Pair {
        side: Some(side),
        exact,
        simulated: simulated.map(|spreads| &spreads.tcv[side]),
    });
    let simulated = simulated.and_then(|spreads| spreads.margin.as_ref());
    tcvs.chain(exact.margin.as_ref().map(|exact| Pair {
        side: None,
        exact,
        simulated,
    }))
    .collect()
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
            Some(simulated) => vec![
                (t!(words, "spread-simulated", name = &name), simulated),
                (t!(words, "spread-exact", name = &name), pair.exact),
            ],
        };
        for (label, each) in rows.into_iter().filter(|(_, each)| !each.cells.is_empty()) {
            let width = words.whole(each.grid.width());
            let binned =
                (each.grid.width() > 1).then(|| t!(words, "spread-binned", width = &width));
            let percentiles = PERCENTILES.map(|percent| each.percentile(percent).into());
            let first = cells![label, each.mean, each.deviation, each.bounds.0];
            table.row(chain!(first, percentiles, cells![each.bounds.1, binned]));
        }
    }
    table
}

/// The length of the longest bar, in characters.
const BAR_COLUMNS: usize = 24;

/// Both TCVs side by side, in a dozen lines or so.
pub(super) fn histogram(spreads: &Spreads, words: Words<'_>) -> Option<Block> {
    let sides = [&spreads.tcv[Side::Attacker], &spreads.tcv[Side::Defender]];
    let lowest = sides.iter().map(|each| each.bounds.0).min()?;
    let highest = sides.iter().map(|each| each.bounds.1).max()?;
    let grid = Grid::shared(&sides, 16);
    let sides = sides.map(|each| each.clone().regrouped(grid));
    let cells = sides.iter().flat_map(|each| &each.cells);
    let (first, last) = cells
        .clone()
        .map(|&(start, _)| start)
        .minmax()
        .into_option()?;
    let heaviest = cells.map(|&(_, weight)| weight).fold(0.0, f64::max);

    let heading = |side| format!("{:>7} {}", "", words.side(side));
    let mut rows = vec![[
        t!(words, "heading-tcv"),
        heading(Side::Attacker),
        heading(Side::Defender),
    ]];
    for start in (first..=last).step_by(grid.width() as usize) {
        let values = (start.max(lowest), (start + grid.width() - 1).min(highest));
        let [left, right] = sides
            .each_ref()
            .map(|each| bar(each, start, heaviest, words));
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
fn bar(distribution: &Distribution, start: i64, heaviest: f64, words: Words<'_>) -> String {
    let (weight, total) = (distribution.weight_at(start), distribution.total);
    if weight == 0.0 {
        return String::new();
    }
    let eighths = (weight / heaviest * (8 * BAR_COLUMNS) as f64).ceil() as usize;
    let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    let chance = words.share(weight / total, weight == total, 1);
    format!("{chance:>7} {}{tip}", "█".repeat(eighths / 8))
}

#[derive(Default, Serialize)]
struct Row<'a> {
    name: Text<'a>,
    series: &'a str,
    value: i64,
    bin_width: i64,
    exact: Number,
    #[serde(skip_serializing_if = "Option::is_none")]
    simulation: Option<RunColumns>,
}

#[derive(Default, Serialize)]
struct RunColumns {
    simulated: Number,
    runs: u64,
}

pub fn distribution_headings(simulated: bool) -> Vec<String> {
    let sample = Row {
        simulation: simulated.then(RunColumns::default),
        ..Row::default()
    };
    headings(&sample, &[])
}

#[derive(Serialize)]
struct Bin {
    value: i64,
    exact: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    runs: Option<u64>,
}

#[derive(Serialize)]
struct Statistics {
    mean: f64,
    deviation: f64,
    min: i64,
    p5: i64,
    p25: i64,
    p50: i64,
    p75: i64,
    p95: i64,
    max: i64,
}

impl Statistics {
    fn of(each: &Distribution) -> Option<Self> {
        let [p5, p25, p50, p75, p95] = PERCENTILES.map(|percent| each.percentile(percent));
        let Distribution {
            mean,
            deviation,
            bounds: (min, max),
            ..
        } = *each;
        Some(Self {
            mean,
            deviation,
            min,
            p5: p5?,
            p25: p25?,
            p50: p50?,
            p75: p75?,
            p95: p95?,
            max,
        })
    }
}

#[derive(Serialize)]
pub(super) struct PairJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    tcv: Option<Vec<Bin>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<Vec<Bin>>,
    bin_width: i64,
    exact: Option<Statistics>,
    #[serde(skip_serializing_if = "Option::is_none")]
    simulated: Option<Statistics>,
}

impl Pair<'_> {
    fn bins(&self) -> impl Iterator<Item = Bin> {
        self.exact.chances().map(|(value, exact)| Bin {
            value,
            exact,
            runs: self.simulated.map(|each| each.weight_at(value) as u64),
        })
    }

    pub(super) fn json(&self) -> PairJson {
        let bins = Some(self.bins().collect());
        let (tcv, values) = if self.side.is_some() {
            (bins, None)
        } else {
            (None, bins)
        };
        let (exact, simulated) = (
            Statistics::of(self.exact),
            self.simulated.and_then(Statistics::of),
        );
        PairJson {
            tcv,
            values,
            bin_width: self.exact.grid.width(),
            exact,
            simulated,
        }
    }

    pub(super) fn rows(&self, name: &str, csv: &mut Csv) {
        let series = self.side.map_or("margin".into(), |side| side.to_string());
        for Bin { value, exact, runs } in self.bins() {
            let simulation = runs.zip(self.simulated).map(|(runs, all)| RunColumns {
                simulated: Number(runs as f64 / all.total),
                runs,
            });
            csv.row(&Row {
                name: Text::of(name),
                series: &series,
                value,
                bin_width: self.exact.grid.width(),
                exact: Number(exact),
                simulation,
            });
        }
    }
}
