//! What a given division achieves. These chances are counted as `odds` counts them.

use itertools::Itertools;

use super::{Front, Objective, Pool};
use crate::engine::{Chance, Meter, Split, Tally, exact};
use crate::error::Result;
use crate::rules::{Battle, ByWeather, Forecast, Rules, Side, Units};

/// A front with its part of the reserve.
pub struct Outcome {
    side: Side,
    worth: f64,
    /// Nothing if the weather makes no difference there.
    forecast: Option<Forecast>,
    tallies: ByWeather<Tally>,
}

impl Outcome {
    pub fn of(
        front: &Front,
        added: Units,
        side: Side,
        rules: &Rules,
        meter: &Meter,
    ) -> Result<Self> {
        let battle: Battle = front.battle.reinforced(front.group(side), added)?;
        Ok(Self {
            side,
            worth: front.worth,
            forecast: battle.weather_matters(rules).then_some(battle.weather),
            tallies: exact::by_weather_within(&battle, rules, meter)?,
        })
    }

    pub fn chance(&self) -> Chance {
        let tally: Tally = self.tallies.into_values().sum();
        tally.success(self.side)
    }
}

pub fn score(outcomes: &[Outcome], objective: Objective) -> f64 {
    let each = outcomes.iter();
    match objective {
        Objective::Total => each.fold(0.0, |sum, front| sum + front.worth * front.chance().get()),
        Objective::Weakest => each.fold(1.0, |lowest, front| front.chance().get().min(lowest)),
    }
}

/// The chance of success everywhere. Gives nothing if the fronts where the weather makes a
/// difference cannot share it, because their forecasts differ.
pub fn all_succeed(outcomes: &[Outcome]) -> Option<Chance> {
    let forecasts = outcomes.iter().filter_map(|front| front.forecast);
    let shared = forecasts.dedup().at_most_one().ok()?.unwrap_or_default();
    let mut all = Split::default();
    for (weather, weight) in shared.possible() {
        // Once the weather is known, the fronts are independent.
        let mut so_far = Split {
            hits: weight.into(),
            misses: 0.0,
        };
        for front in outcomes {
            let chance = match front.forecast {
                Some(_) => front.tallies[weather].success(front.side),
                None => front.chance(),
            };
            so_far.misses += so_far.hits * (1.0 - chance.get());
            so_far.hits *= chance.get();
        }
        all += so_far;
    }
    Some(all.chance())
}

/// The reserve dealt out like cards, one arm after another.
pub fn dealt_evenly(pool: &Pool, fronts: usize) -> Vec<Units> {
    let mut hands = vec![Units::default(); fronts];
    let mut turns = (0..fronts).cycle();
    for (arm, count) in pool.reserve.present() {
        for front in turns.by_ref().take(count as usize) {
            hands[front][arm] += 1;
        }
    }
    hands
}
