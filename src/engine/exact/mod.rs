//! Exact odds: every weather, count and luck roll, counted.

mod margin;
mod model;
mod spread;

pub use model::Model;

use super::Tally;
use crate::error::Result;
use crate::rules::{Battle, ByWeather, Matchup, Rules, Side};

/// How the battle ends. A battle without ranges allocates nothing.
pub fn tally(battle: &Battle, rules: &Rules) -> Result<Tally> {
    Ok(by_weather(battle, rules)?.into_values().sum())
}

/// The same, by weather. Where the weather does not matter, one stands for all.
pub fn by_weather(battle: &Battle, rules: &Rules) -> Result<ByWeather<Tally>> {
    if battle.has_range() {
        return Ok(Model::of(battle, rules)?.by_weather());
    }
    let mut tally = ByWeather::default();
    battle.for_each_situation(rules, |situation| {
        let matchup = situation.matchup(rules);
        add(&mut tally, &matchup, rules, || {
            compare_known(&matchup, rules)
        });
    });
    Ok(tally)
}

/// An estimate of the steps that the battle's exact odds take. A step is about a nanosecond.
pub fn work(battle: &Battle, rules: &Rules) -> u64 {
    if battle.has_range() {
        model::Plan::new(matchups(battle, rules)).work(rules)
    } else {
        400 + 10 * rules.faces().len() as u64
    }
}

fn matchups(battle: &Battle, rules: &Rules) -> Vec<Matchup> {
    let mut matchups = Vec::new();
    battle.for_each_situation(rules, |situation| matchups.push(situation.matchup(rules)));
    matchups
}

/// Adds a matchup's cases, comparing the TCVs only if the battle is fought.
fn add(
    tallies: &mut ByWeather<Tally>,
    matchup: &Matchup,
    rules: &Rules,
    compare: impl FnOnce() -> [f64; 3],
) {
    let tally = &mut tallies[matchup.weather];
    if matchup.stakes.fought {
        let weights = compare().map(|cases| cases * f64::from(matchup.weight));
        tally.add_fought(matchup.stakes, weights, rules);
    } else {
        tally.add_unfought(matchup.stakes, matchup.cases(rules));
    }
}

fn compare_known(matchup: &Matchup, rules: &Rules) -> [f64; 3] {
    let forces = [Side::Attacker, Side::Defender].map(|side| &matchup.forces[side]);
    let [attacker, defender] = forces.map(|force| force.tcv_bounds(rules));
    let pairs = rules.faces().len().pow(2) as f64;
    if attacker.0 > defender.1 {
        return [pairs, 0.0, 0.0];
    } else if attacker.1 < defender.0 {
        return [0.0, 0.0, pairs];
    }
    let [attacker, defender] = forces.map(|force| {
        force
            .multipliers(rules)
            .map(|multiplier| (multiplier.apply(force.base) as i64, 1.0))
    });
    spread::compare(attacker, defender)
}
