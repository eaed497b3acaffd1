//! The CSV rows and JSON of a distribution.

use serde::Serialize;

use super::{PERCENTILES, Pair};
use crate::engine::Distribution;
use crate::render::format::csv::{Csv, Number, Text, headings};

#[derive(Default, Serialize)]
struct Row<'a> {
    name: Text<'a>,
    series: &'a str,
    value: i64,
    bin_width: i64,
    exact: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    simulation: Option<RunColumns>,
    /// The chance of this bin or a lower one: exact, or else simulated.
    cumulative: Number,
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
    exact: Option<f64>,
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
        Some(Self {
            mean: each.mean,
            deviation: each.deviation,
            min: each.bounds.low,
            p5: p5?,
            p25: p25?,
            p50: p50?,
            p75: p75?,
            p95: p95?,
            max: each.bounds.high,
        })
    }
}

#[derive(Serialize)]
pub struct PairJson {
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
        self.best.chances().map(|(value, chance)| Bin {
            value,
            exact: self.exact.map(|_| chance),
            runs: self.simulated.map(|each| each.weight_at(value) as u64),
        })
    }

    pub fn json(&self) -> PairJson {
        let is_tcv = self.side.is_some();
        PairJson {
            tcv: is_tcv.then(|| self.bins().collect()),
            values: (!is_tcv).then(|| self.bins().collect()),
            bin_width: self.best.grid.width(),
            exact: self.exact.and_then(Statistics::of),
            simulated: self.simulated.and_then(Statistics::of),
        }
    }

    pub fn rows(&self, name: &str, csv: &mut Csv) {
        let series = self.side.map_or("margin".into(), |side| side.to_string());
        let mut so_far = 0.0;
        for (bin, cell) in self.bins().zip(&self.best.cells) {
            so_far += cell.weight;
            let simulation = bin.runs.zip(self.simulated).map(|(runs, all)| RunColumns {
                simulated: Number(runs as f64 / all.total),
                runs,
            });
            csv.row(&Row {
                name: Text::of(name),
                series: &series,
                value: bin.value,
                bin_width: self.best.grid.width(),
                exact: bin.exact.map(Number),
                simulation,
                cumulative: Number((so_far / self.best.total).min(1.0)),
            });
        }
    }
}
