//! What is kept of the battles drawn: how they ended and, if wanted, their TCVs.

use super::bounds;
use super::column::Column;
use super::counter::{Counted, Counter};
use crate::engine::{Comparison, Grid, Spreads, Tally};
use crate::rules::{Battle, BySide, Rules, Side, Span, Stakes};

pub struct Record {
    pub tally: Tally,
    pub histograms: Option<Histograms>,
}

pub struct Histograms {
    tcv: BySide<Counter>,
    margin: Option<Counter>,
}

/// How many battles had the attacker's TCV higher, and equal.
#[inline(always)]
fn compare(margins: impl Iterator<Item = Counted<i64>>) -> Comparison {
    let (mut all, mut higher, mut equal) = (0, 0, 0);
    for Counted { value, runs } in margins {
        all += runs;
        higher += runs * u64::from(value > 0);
        equal += runs * u64::from(value == 0);
    }
    Comparison {
        higher: higher as f64,
        equal: equal as f64,
        lower: (all - higher - equal) as f64,
    }
}

impl Record {
    /// The first `runs` battles of a block, which were fought with these TCVs.
    #[inline(always)]
    pub fn add_block(
        &mut self,
        stakes: Stakes,
        tcvs: &BySide<Column<i64>>,
        runs: usize,
        rules: &Rules,
    ) {
        let margins = Column::from_fn(|at| tcvs[Side::Attacker][at] - tcvs[Side::Defender][at]);
        let margins = &margins[..runs];
        let comparison = compare(margins.iter().map(|&value| Counted { value, runs: 1 }));
        self.tally.add_fought(stakes, comparison, rules);
        if let Some(histograms) = &mut self.histograms {
            for (side, tcvs) in tcvs {
                histograms.tcv[side].add_each(&tcvs[..runs]);
            }
            if let Some(counter) = &mut histograms.margin {
                counter.add_each(margins);
            }
        }
    }

    /// Battles that were fought, counted in a row for each of the attacker's `tcvs` and a column
    /// for each of the defender's.
    pub fn add_table(
        &mut self,
        stakes: Stakes,
        tcvs: &BySide<Vec<i64>>,
        table: &[u64],
        rules: &Rules,
    ) {
        let (attackers, defenders) = (&tcvs[Side::Attacker], &tcvs[Side::Defender]);
        for (&attacker, row) in attackers.iter().zip(table.chunks(defenders.len())) {
            let defenders =
                (defenders.iter().zip(row)).map(|(&value, &runs)| Counted { value, runs });
            let margins = defenders.clone().map(|defender| Counted {
                value: attacker - defender.value,
                runs: defender.runs,
            });
            self.tally
                .add_fought(stakes, compare(margins.clone()), rules);
            if let Some(Histograms { tcv, margin }) = &mut self.histograms {
                let attacker = Counted {
                    value: attacker,
                    runs: row.iter().sum(),
                };
                tcv[Side::Attacker].add(std::iter::once(attacker));
                tcv[Side::Defender].add(defenders);
                if let Some(counter) = margin {
                    counter.add(margins);
                }
            }
        }
    }

    pub fn merge(mut self, more: Self) -> Self {
        self.tally += more.tally;
        if let (Some(own), Some(more)) = (&mut self.histograms, more.histograms) {
            let counters = own.tcv.values_mut().chain(&mut own.margin);
            for (counter, more) in counters.zip(more.tcv.into_values().chain(more.margin)) {
                counter.merge(more);
            }
        }
        self
    }
}

impl Histograms {
    pub fn new(battle: &Battle, rules: &Rules, with_margin: bool) -> Self {
        let tcv = BySide::from_fn(|side| bounds::tcv(battle, side, rules).map(|tcv| tcv as i64));
        let margin = Span {
            low: tcv[Side::Attacker].low - tcv[Side::Defender].high,
            high: tcv[Side::Attacker].high - tcv[Side::Defender].low,
        };
        Self {
            tcv: tcv.map(|_, bounds| Counter::new(bounds, 0)),
            margin: with_margin.then(|| Counter::new(margin, Grid::margin_origin(rules))),
        }
    }

    pub fn spreads(self, runs: u64) -> Spreads {
        Spreads {
            tcv: self.tcv.map(|_, counter| counter.distribution(runs)),
            margin: self.margin.map(|counter| counter.distribution(runs)),
        }
    }
}
