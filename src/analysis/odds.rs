//! What are my chances, exactly? And what happens when the battle is fought millions of times?

use super::worksheet::Worksheet;
use crate::engine::exact::{self, Model};
use crate::engine::monte_carlo::{self, Sampling};
use crate::engine::{Chance, Outcome, Outcomes, Spreads, Tally, wilson_interval};
use crate::error::Result;
use crate::rules::{Battle, BySide, ByWeather, Count, Forecast, Rules, Side, Weather};

/// A battle's exact chances.
#[derive(Clone, Debug)]
pub struct Chances {
    /// Over all weathers and counts.
    pub outcomes: Outcomes,
    /// Each weather by itself. Empty where the weather is known or does not matter.
    pub by_weather: Vec<(Weather, Outcomes)>,
}

impl Chances {
    /// Counts the outcomes alone, which is far quicker than [`Odds::of`].
    pub fn of(battle: &Battle, rules: &Rules) -> Result<Self> {
        exact::by_weather(battle, rules).map(Self::new)
    }

    fn new(tallies: ByWeather<Tally>) -> Self {
        let by_weather = weathers_that_differ(&tallies)
            .map(|(sky, tally)| (sky, tally.outcomes()))
            .collect();
        Self {
            outcomes: tallies.into_values().sum::<Tally>().outcomes(),
            by_weather,
        }
    }

    /// The chance that the attacker takes the area.
    pub fn capture(&self) -> Chance {
        self.outcomes[Outcome::Capture]
    }
}

/// Each weather that has cases, unless one stands for all.
pub(super) fn weathers_that_differ(
    tallies: &ByWeather<Tally>,
) -> impl Iterator<Item = (Weather, &Tally)> {
    let possible = tallies.iter().filter(|(_, tally)| tally.total() > 0.0);
    let several = possible.clone().count() > 1;
    possible.filter(move |_| several)
}

/// A battle's exact chances and distributions.
#[derive(Clone, Debug)]
pub struct Odds {
    /// How the battle ends.
    pub chances: Chances,
    /// Both TCVs, and their margin if it was asked for.
    pub spreads: Spreads,
}

impl Odds {
    /// The margin is optional because with wide ranges it costs several times the rest.
    pub fn of(battle: &Battle, rules: &Rules, with_margin: bool) -> Result<Self> {
        let model = Model::of(battle, rules)?;
        Ok(Self {
            chances: Chances::new(model.by_weather()),
            spreads: model.spreads(with_margin),
        })
    }
}

/// Why the odds are what they are.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub worksheet: Worksheet,
    /// With ranges, the counts that suit each side best, and the chance of capture with them.
    pub extremes: Option<BySide<(Battle, Chance)>>,
}

impl Explanation {
    pub fn of(battle: &Battle, rules: &Rules) -> Result<Self> {
        let extremes = battle
            .has_range()
            .then(|| BySide::try_from_fn(|s| best(battle, rules, s)));
        Ok(Self {
            worksheet: Worksheet::of(battle, rules),
            extremes: extremes.transpose()?,
        })
    }
}

/// Within a situation more units always help, so the best counts are at a corner of one.
fn best(battle: &Battle, rules: &Rules, side: Side) -> Result<(Battle, Chance)> {
    let mut best: Option<(Battle, Tally)> = None;
    for situation in battle
        .with_weather(Forecast::sure(Weather::Good))
        .situations(rules)
    {
        let corner = battle.with_armies(situation.armies.map(|group, army| {
            army.pick(if group.side() == side {
                Count::high
            } else {
                Count::low
            })
        }));
        let tally = exact::tally(&corner, rules)?;
        if best.is_none_or(|(_, best)| tally.success(side) >= best.success(side)) {
            best = Some((corner, tally));
        }
    }
    let (corner, tally) = best.expect("a battle has a situation");
    Ok((corner, tally.capture()))
}

/// A simulated share with its 95 % interval.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The share of the runs.
    pub share: Chance,
    /// The Wilson interval.
    pub interval: [f64; 2],
}

impl Estimate {
    pub(crate) fn new((hits, misses): (f64, f64)) -> Self {
        Self {
            share: Chance::of(hits, misses),
            interval: wilson_interval(hits, misses),
        }
    }
}

/// A battle fought many times.
#[derive(Clone, Debug)]
pub struct Simulation {
    /// How many times.
    pub runs: u64,
    /// The seed that gives these counts again.
    pub seed: u64,
    /// How the runs ended.
    pub tally: Tally,
    /// The runs by TCV and margin, in the same bins as the exact figures.
    pub spreads: Spreads,
}

impl Simulation {
    /// Draws every battle afresh. `odds` only says which bins to count in.
    pub fn of(battle: &Battle, rules: &Rules, odds: &Odds, plan: Sampling<'_>) -> Self {
        let (tally, spreads) = monte_carlo::simulate(battle, rules, &odds.spreads, plan);
        Self {
            runs: plan.runs,
            seed: plan.seed,
            tally,
            spreads,
        }
    }

    /// How often an outcome came up.
    pub fn estimate(&self, outcome: Outcome) -> Estimate {
        Estimate::new(self.tally.weights(outcome))
    }
}
