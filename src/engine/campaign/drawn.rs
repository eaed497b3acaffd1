//! Simulated campaigns, in which every run draws its own weather and battles.

use super::{AttackEndings, Endings, Engine, Fought, play};
use crate::engine::monte_carlo::{Blocks, Cost, Dice, Record, Sampling, Trial, block_sizes, drive};
use crate::engine::{Split, Tally};
use crate::error::Result;
use crate::rules::map::{Attack, Campaign, FrontRuns, RunSet};
use crate::rules::{Forecast, Fraction, Rules, Weather};

/// Enough runs to hide the cost of preparing each battle, and few enough to keep the maps small.
const BATCH: u64 = 1 << 16;

pub fn simulate(campaign: &Campaign, rules: &Rules, sampling: Sampling<'_>) -> Endings {
    drive(&Campaigns { campaign, rules }, b"campaign", sampling)
}

/// Estimated steps, of about a nanosecond each, to simulate so many runs.
pub fn work(campaign: &Campaign, rules: &Rules, runs: u64) -> u64 {
    let claimants = campaign.claimants();
    let steps = |attack: &Attack| {
        let battle = campaign
            .full_battle(attack, &rules.terms)
            .unwrap_or_default();
        let cost = Cost::of_blocks(&battle, rules);
        // Each starting area that can change hands doubles the fronts, and so do a few conditions.
        let origins = attack
            .from
            .iter()
            .filter(|(area, _)| claimants[*area].len() > 1);
        let fronts = (4 << origins.count()).min(BATCH).min(runs);
        let preparations = (fronts * runs.div_ceil(BATCH)) as f64;
        let holders = claimants[attack.target].len() as f64;
        runs as f64 * (cost.for_run + holders / 50.0) + preparations * cost.for_batch
    };
    let ending = runs as f64 * campaign.nations.len() as f64 / 50.0;
    (campaign.attacks.iter().map(steps).sum::<f64>() + ending) as u64
}

struct Campaigns<'a> {
    campaign: &'a Campaign,
    rules: &'a Rules,
}

impl Trial for Campaigns<'_> {
    type Counts = Endings;

    fn batch(&self) -> u64 {
        BATCH
    }

    fn run(&self, runs: u64, dice: &mut Dice) -> Endings {
        let mut engine = Drawn {
            campaign: self.campaign,
            rules: self.rules,
            runs: runs as usize,
            dice,
            weathers: Vec::new(),
        };
        play(self.campaign, &mut engine).expect("a checked campaign has only possible battles")
    }

    fn merge(mut sum: Endings, more: Endings) -> Endings {
        for (sum, more) in sum.attacks.iter_mut().zip(more.attacks) {
            sum.skipped += more.skipped;
            sum.tally += more.tally;
        }
        let owners = sum.owners.iter_mut().flatten();
        for (sum, more) in owners.zip(more.owners.iter().flatten()) {
            sum.weight += more.weight;
        }
        for (sum, more) in sum.hopeless.iter_mut().zip(more.hopeless) {
            *sum += more;
        }
        sum
    }
}

struct Drawn<'a> {
    campaign: &'a Campaign,
    rules: &'a Rules,
    runs: usize,
    dice: &'a mut Dice,
    /// The runs that have each weather this turn.
    weathers: Vec<(Weather, RunSet)>,
}

impl Engine for Drawn<'_> {
    fn runs(&self) -> usize {
        self.runs
    }

    fn begin_turn(&mut self, forecast: Forecast) {
        let (mut left, mut whole) = (RunSet::all(self.runs), forecast.total());
        self.weathers.clear();
        for (weather, part) in forecast.possible() {
            let drawn = match part == whole {
                true => left.clone(),
                false => left.thinned(|runs| self.dice.pick(runs, Fraction { part, whole })),
            };
            left = &left - &drawn;
            whole -= part;
            self.weathers.push((weather, drawn));
        }
    }

    fn attack(&mut self, attack: &Attack, fronts: &[FrontRuns]) -> Result<Fought> {
        let mut captured = RunSet::none(self.runs);
        let mut record = Record {
            tally: Tally::default(),
            histograms: None,
        };
        for each in fronts {
            let battle = self
                .campaign
                .battle(attack, each.front, &self.rules.terms)?;
            let mut blocks = Blocks::new(&battle, self.rules);
            for (weather, in_weather) in &self.weathers {
                let runs = each.runs.part(in_weather, true);
                let mut numbers = runs.iter();
                for size in block_sizes(runs.count()) {
                    blocks.fight(*weather, size, self.dice, &mut record);
                    for (&taken, run) in blocks.captures(size)[..size].iter().zip(&mut numbers) {
                        captured.insert_if(run, taken);
                    }
                }
            }
        }
        let endings = AttackEndings {
            skipped: self.runs as f64 - record.tally.total(),
            tally: record.tally,
        };
        Ok(Fought { endings, captured })
    }

    fn weigh(&self, runs: &RunSet) -> Split {
        let hits = runs.count() as f64;
        Split {
            hits,
            misses: self.runs as f64 - hits,
        }
    }
}
