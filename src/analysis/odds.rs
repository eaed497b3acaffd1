//! What are my chances, exactly? And what happens when the battle is fought millions of times?

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use crate::engine::exact::{self, Model};
use crate::engine::monte_carlo::{self, Sampling};
use crate::engine::{Chance, Outcome, Outcomes, Split, Spreads, Tally, wilson_interval};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{Battle, ByWeather, Rules, Weather};

/// A battle's exact chances.
#[derive(Clone, Debug)]
pub struct Chances {
    /// Over all that is unknown.
    pub outcomes: Outcomes,
    /// Each weather by itself. Empty where the weather is known or does not matter.
    pub by_weather: Vec<(Weather, Outcomes)>,
}

impl Chances {
    /// Counts the outcomes alone, which is far quicker than [`Odds::of`].
    pub fn of(battle: &Battle, rules: &Rules) -> Result<Self> {
        battle.check_terms(&rules.terms)?;
        exact::by_weather(battle, rules).map(Self::new)
    }

    pub(super) fn new(tallies: ByWeather<Tally>) -> Self {
        let by_weather =
            weathers_that_differ(&tallies).map(|(weather, tally)| (weather, tally.outcomes()));
        Self {
            by_weather: by_weather.collect(),
            outcomes: tallies.into_values().sum::<Tally>().outcomes(),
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
    /// Refuses a battle that is too large to count; a [`Simulation`] takes any.
    pub fn of(battle: &Battle, rules: &Rules, with_margin: bool) -> Result<Self> {
        battle.check_terms(&rules.terms)?;
        let model = Model::of(battle, rules)?;
        Ok(Self {
            chances: Chances::new(model.by_weather()),
            spreads: model.spreads(with_margin),
        })
    }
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
    pub(crate) fn new(runs: Split) -> Self {
        Self {
            share: runs.chance(),
            interval: wilson_interval(runs.hits, runs.misses),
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
    /// The runs by TCV and margin.
    pub spreads: Spreads,
    pub(crate) tally: Tally,
}

impl Simulation {
    /// Draws every battle afresh, however large it is.
    pub fn of(battle: &Battle, rules: &Rules, sampling: Sampling<'_>) -> Result<Self> {
        battle.check_terms(&rules.terms)?;
        Limit::Runs.check(sampling.runs)?;
        let mut simulation = Self::new(battle, rules, true, sampling);
        simulation.spreads.align(None);
        Ok(simulation)
    }

    pub(super) fn new(
        battle: &Battle,
        rules: &Rules,
        with_margin: bool,
        sampling: Sampling<'_>,
    ) -> Self {
        let simulated = monte_carlo::simulate(battle, rules, with_margin, sampling);
        Self {
            runs: sampling.runs,
            seed: sampling.seed,
            spreads: simulated.spreads,
            tally: simulated.tally,
        }
    }

    /// In how many runs an outcome came up.
    pub fn count(&self, outcome: Outcome) -> u64 {
        self.tally.split(outcome).hits as u64
    }

    /// That as a share, with its interval.
    pub fn estimate(&self, outcome: Outcome) -> Estimate {
        Estimate::new(self.tally.split(outcome))
    }
}

/// A simulation as the JSON of `simulate` and of a baseline records it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Simulated {
    #[serde(flatten)]
    pub shares: Outcomes,
    pub runs: u64,
    pub seed: u64,
    /// Of the share of captures.
    pub interval: [f64; 2],
    pub intervals: EnumMap<Outcome, [f64; 2]>,
}

impl Simulated {
    pub fn of(simulation: &Simulation) -> Self {
        let interval = |outcome| simulation.estimate(outcome).interval;
        Self {
            shares: simulation.tally.outcomes(),
            runs: simulation.runs,
            seed: simulation.seed,
            interval: interval(Outcome::Capture),
            intervals: EnumMap::from_fn(interval),
        }
    }
}
