//! TCV and margin distributions: their statistics, a histogram in characters, rows and JSON.

use itertools::{Itertools, chain};
use serde::Serialize;

use crate::engine::{Distribution, Grid, Spreads};
use crate::render::format::csv::Csv;
use crate::render::{Block, Cell, Lang, Table};
use crate::rules::Side;

const PERCENTILES: [u32; 5] = [5, 25, 50, 75, 95];

/// One distribution from each engine.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    /// Nothing for the margin.
    side: Option<Side>,
    exact: &'a Distribution,
    simulated: Option<&'a Distribution>,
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

pub(super) fn statistics(pairs: &[Pair<'_>], lang: Lang) -> Table {
    let named = [
        tr!(lang, "TCV", "KTA"),
        tr!(lang, "Mean", "Keskiarvo"),
        tr!(lang, "Deviation", "Hajonta"),
    ];
    let percentiles = PERCENTILES.map(|percent| format!("{percent} %"));
    let (min, max) = (
        tr!(lang, "Lowest", "Pienin"),
        tr!(lang, "Highest", "Suurin"),
    );
    let mut table = Table::new(chain!(named, [min], percentiles, [max, String::new()]));
    for pair in pairs {
        let name = pair
            .side
            .map_or(lang.pick("Margin", "Erotus"), |side| lang.side(side));
        let rows = match pair.simulated {
            None => vec![(name.into(), pair.exact)],
            Some(simulated) => vec![
                (
                    tr!(lang, "{name}, simulated", "{name}, simuloitu"),
                    simulated,
                ),
                (tr!(lang, "{name}, exact", "{name}, tarkka"), pair.exact),
            ],
        };
        for (label, each) in rows.into_iter().filter(|(_, each)| !each.cells.is_empty()) {
            let width = lang.whole(each.grid.width());
            let binned = (each.grid.width() > 1)
                .then(|| tr!(lang, "in bins of {width}", "luokkaväli {width}"));
            let percentiles = PERCENTILES.map(|percent| each.percentile(percent).into());
            let first = cells![label, each.mean, each.deviation, each.bounds.0];
            table.row(chain!(first, percentiles, cells![each.bounds.1, binned]));
        }
    }
    table
}

/// Both TCVs side by side, in a dozen lines or so.
pub(super) fn histogram(spreads: &Spreads, lang: Lang) -> Option<Block> {
    const COLUMNS: usize = 24;
    let sides = [&spreads.tcv[Side::Attacker], &spreads.tcv[Side::Defender]];
    let grid = Grid::shared(&sides, 16);
    let sides = sides.map(|each| each.clone().regrouped(grid));
    let cells = sides.iter().flat_map(|each| &each.cells);
    let (first, last) = cells.clone().map(|cell| cell.0).minmax().into_option()?;
    let top = cells.map(|cell| cell.1).fold(0.0, f64::max);
    let bar = |each: &Distribution, start| {
        let weight = each.weight_at(start);
        let eighths = (weight / top * (8 * COLUMNS) as f64).ceil() as usize;
        let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        let chance =
            (weight > 0.0).then(|| lang.share(weight / each.total, weight == each.total, 1));
        format!(
            "{:>7} {}{tip}",
            chance.unwrap_or_default(),
            "█".repeat(eighths / 8)
        )
    };
    let heading = |side| format!("{:>7} {}", "", lang.side(side));
    let rows = (first..=last).step_by(grid.width() as usize).map(|start| {
        (
            lang.span((start, start + grid.width() - 1)),
            bar(&sides[0], start),
            bar(&sides[1], start),
        )
    });
    let rows = chain!(
        [(
            tr!(lang, "TCV", "KTA"),
            heading(Side::Attacker),
            heading(Side::Defender)
        )],
        rows
    )
    .collect_vec();
    let width = rows.iter().map(|row| row.0.chars().count()).max()?;
    let line = |(label, left, right): &(String, String, String)| {
        format!("{label:>width$} {left:<0$} {right}", COLUMNS + 8)
            .trim_end()
            .to_owned()
    };
    Some(Block::Fixed(rows.iter().map(line).join("\n")))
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
            let simulated = runs
                .zip(self.simulated)
                .map(|(runs, all)| cells![runs as f64 / all.total, runs]);
            let first = cells![name, series.as_str(), value, self.exact.grid.width(), exact];
            csv.row(chain!(first, simulated.into_iter().flatten()));
        }
    }

    /// The simulated mean and deviation, then the exact ones.
    pub(super) fn moments<'a>(&self) -> impl Iterator<Item = Cell<'a>> {
        chain!(self.simulated, [self.exact]).flat_map(|each| {
            [each.mean, each.deviation]
                .map(|figure| (!each.cells.is_empty()).then_some(figure).into())
        })
    }
}
