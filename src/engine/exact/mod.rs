//! Exact odds: every weather, army, condition and luck roll, counted.
//!
//! A known battle is compared directly. Any other goes through these steps:
//!
//! 1. `variants` lists what each side's army may be, keeping ranges whole.
//! 2. `classes` groups the variants that the rules cannot tell apart except by their sums.
//! 3. `situations` pairs the classes in each weather, which gives each side's `force`.
//! 4. `plan` keeps the forces that differ, and estimates the work that is left.
//! 5. `model` applies every luck face to every base, and compares the two sides.

mod classes;
mod curve;
mod draws;
mod extremes;
mod force;
mod known;
mod ladder;
mod margin;
mod mixes;
mod model;
mod plan;
mod reinforced;
mod situations;
mod spread;
mod variants;

pub use curve::Curve;
pub use draws::{Draw, draws};
pub use extremes::best_lineup;
pub use known::{overturned, tally as known_tally};
pub use model::Model;
pub use plan::{Matchup, Plan};
pub use reinforced::Reinforced;
pub use situations::{Situation, Situations};

use super::{Meter, Tally};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{Battle, ByWeather, Rules};

/// How the battle ends.
pub fn tally(battle: &Battle, rules: &Rules) -> Result<Tally> {
    Ok(by_weather(battle, rules)?.into_values().sum())
}

/// The same, by weather. Where the weather does not matter, one stands for all.
pub fn by_weather(battle: &Battle, rules: &Rules) -> Result<ByWeather<Tally>> {
    match known::by_weather(battle, rules) {
        Some(tallies) => Ok(tallies),
        None => Ok(Model::of(battle, rules)?.by_weather()),
    }
}

/// The same as one step of a search, whose `meter` pays for it.
pub fn by_weather_within(
    battle: &Battle,
    rules: &Rules,
    meter: &Meter,
) -> Result<ByWeather<Tally>> {
    if let Some(tallies) = known::by_weather(battle, rules) {
        meter.spend(known::work(rules) as f64)?;
        return Ok(tallies);
    }
    let limit = meter.limit().for_one_count();
    let plan = Plan::of(&Situations::of(battle, rules, limit)?);
    meter.spend(limit.check(plan.work(rules))? as f64)?;
    Ok(Model::new(plan, rules)?.by_weather())
}

/// An estimate of the steps that the battle's exact odds take; a step is about a nanosecond.
/// Refuses a battle that would take more than `limit`.
pub fn work_within(battle: &Battle, rules: &Rules, limit: Limit) -> Result<u64> {
    if battle.is_known() {
        return Ok(known::work(rules));
    }
    limit.check(Plan::of(&Situations::of(battle, rules, limit)?).work(rules))
}

/// The same, with the most that there is for a battle that is too large to count.
pub fn work(battle: &Battle, rules: &Rules) -> u64 {
    work_within(battle, rules, Limit::ExactWork).unwrap_or(u64::MAX)
}
