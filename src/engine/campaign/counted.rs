//! Exact odds of a campaign.
//!
//! There is a map, called a line, for each way that the attacks can end. Bit `n` of a line's number
//! says whether attack `n` takes its area. Before that attack only the lines below 2^`n` differ, so
//! only they have weights yet.

use super::{AttackEndings, Endings, Engine, Fought, play};
use crate::engine::{Outcome, Split, Tally, exact};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::map::{Attack, Campaign, FrontRuns, RunSet};
use crate::rules::{Battle, ByWeather, Forecast, Rules};

/// Campaigns with up to this many attacks get exact figures.
pub const MOST_EXACT_ATTACKS: usize = 20;
/// What even the smallest battle costs to set up and count.
const LEAST_BATTLE_STEPS: u64 = 5_000;

/// Gives nothing for a campaign with too many attacks, or too much work in their battles.
pub fn exact(campaign: &Campaign, rules: &Rules) -> Option<Endings> {
    if campaign.attacks.len() > MOST_EXACT_ATTACKS {
        return None;
    }
    // A rehearsal meets every battle that can come about, and only adds up their work.
    let mut work = 0;
    let rehearse = |battle: &Battle| {
        let steps = exact::work(battle, rules).max(LEAST_BATTLE_STEPS);
        work = Limit::ExactWork.check(steps.saturating_add(work))?;
        Ok(None)
    };
    play(campaign, &mut Counted::new(campaign, rules, rehearse)).ok()?;
    let count = |battle: &Battle| exact::tally(battle, rules).map(Some);
    play(campaign, &mut Counted::new(campaign, rules, count)).ok()
}

struct Counted<'a, F> {
    campaign: &'a Campaign,
    rules: &'a Rules,
    /// A battle's tally, or nothing in a rehearsal.
    count: F,
    forecast: Forecast,
    /// Each line's probability, by this turn's weather.
    weights: Vec<ByWeather<f64>>,
}

impl<'a, F: FnMut(&Battle) -> Result<Option<Tally>>> Counted<'a, F> {
    fn new(campaign: &'a Campaign, rules: &'a Rules, count: F) -> Self {
        Self {
            campaign,
            rules,
            count,
            forecast: Forecast::default(),
            // Any weather will do, since a turn begins by sharing the weight out again.
            weights: vec![ByWeather::from_array([1.0, 0.0, 0.0])],
        }
    }

    /// The battle's chances in each of this turn's weathers.
    fn chances(&mut self, battle: &Battle) -> Result<ByWeather<Tally>> {
        let mut chances = ByWeather::default();
        for (weather, _) in self.forecast.possible() {
            let battle = battle.clone().with_weather(Forecast::sure(weather));
            if let Some(tally) = (self.count)(&battle)? {
                chances[weather] = tally.scaled(tally.total().recip());
            }
        }
        Ok(chances)
    }
}

impl<F: FnMut(&Battle) -> Result<Option<Tally>>> Engine for Counted<'_, F> {
    fn runs(&self) -> usize {
        1 << self.campaign.attacks.len()
    }

    fn begin_turn(&mut self, forecast: Forecast) {
        self.forecast = forecast;
        let mut shares = ByWeather::default();
        for (weather, weight) in forecast.possible() {
            shares[weather] = f64::from(weight) / f64::from(forecast.total());
        }
        for weights in &mut self.weights {
            let total = total(weights);
            *weights = shares.map(|_, share: f64| share * total);
        }
    }

    fn attack(&mut self, attack: &Attack, fronts: &[FrontRuns]) -> Result<Fought> {
        let lines = self.weights.len();
        let mut captured = RunSet::none(self.runs());
        let mut tally = Tally::default();
        // What is left in `skipped` is the lines in which the attack does not happen.
        let mut skipped = std::mem::take(&mut self.weights);
        self.weights = skipped.clone();
        self.weights.resize(2 * lines, ByWeather::default());
        for each in fronts {
            let battle = self
                .campaign
                .battle(attack, each.front, &self.rules.terms)?;
            let chances = self.chances(&battle)?;
            let captures = chances.map(|_, tally| tally.split(Outcome::Capture));
            let mut reached = ByWeather::<f64>::default();
            for line in each.runs.iter().take_while(|&line| line < lines) {
                for (weather, weight) in std::mem::take(&mut skipped[line]) {
                    self.weights[line][weather] = weight * captures[weather].misses;
                    self.weights[line + lines][weather] = weight * captures[weather].hits;
                    reached[weather] += weight;
                }
            }
            for (weather, weight) in reached {
                tally += chances[weather].scaled(weight);
            }
            // `lines` is also the bit that stands for this attack.
            for line in each.runs.iter() {
                captured.insert_if(line, line & lines != 0);
            }
        }
        let skipped = skipped.iter().map(total).sum();
        let endings = AttackEndings { skipped, tally };
        Ok(Fought { endings, captured })
    }

    fn weigh(&self, lines: &RunSet) -> Split {
        let others = &RunSet::all(self.runs()) - lines;
        let weight = |lines: &RunSet| -> f64 {
            lines
                .list()
                .iter()
                .map(|line| total(&self.weights[line]))
                .sum()
        };
        match lines.count() {
            // Most of a large map is the same in every line.
            0 => Split {
                hits: 0.0,
                misses: 1.0,
            },
            count if count == self.runs() as u64 => Split {
                hits: 1.0,
                misses: 0.0,
            },
            _ => Split {
                hits: weight(lines),
                misses: weight(&others),
            },
        }
    }
}

fn total(weights: &ByWeather<f64>) -> f64 {
    weights.values().sum()
}
