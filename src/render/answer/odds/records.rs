//! The CSV and JSON of `odds` and `simulate`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::OddsAnswer;
use super::cases::{BestAndWorst, CaseJson, MixJson, ScoutingJson};
use crate::analysis::odds::{Simulated, Simulation};
use crate::engine::{Chance, Distribution, Outcome, Outcomes};
use crate::render::answer::columns::{ExactColumns, SimulatedColumns};
use crate::render::answer::spreads::{Pair, PairJson};
use crate::render::format::csv::{Number, Text, headings};

#[derive(Default, Serialize)]
pub struct SummaryRow<'a> {
    name: Text<'a>,
    exact: ExactColumns,
    #[serde(skip_serializing_if = "Option::is_none")]
    simulation: Option<SimulationColumns>,
    /// For a file that travels with nothing else to name them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub house_rules: Option<String>,
}

impl<'a> SummaryRow<'a> {
    pub fn headings(simulated: bool) -> Vec<String> {
        let sample = Self {
            simulation: simulated.then(SimulationColumns::default),
            ..Self::default()
        };
        headings(&sample, &[])
    }

    pub fn of(answer: &'a OddsAnswer<'_>) -> Self {
        let columns = |simulation| SimulationColumns::of(simulation, &answer.pairs());
        Self {
            name: Text::of(answer.scenario.name()),
            exact: answer
                .chances()
                .map(|each| ExactColumns::of(&each.outcomes))
                .unwrap_or_default(),
            simulation: answer.simulation().map(columns),
            house_rules: None,
        }
    }
}

#[derive(Default, Serialize)]
struct SimulationColumns {
    shares: SimulatedColumns,
    runs: u64,
    seed: u64,
    simulated_attacker_mean: Option<Number>,
    simulated_attacker_deviation: Option<Number>,
    attacker_mean: Option<Number>,
    attacker_deviation: Option<Number>,
    simulated_defender_mean: Option<Number>,
    simulated_defender_deviation: Option<Number>,
    defender_mean: Option<Number>,
    defender_deviation: Option<Number>,
    simulated_margin_mean: Option<Number>,
    simulated_margin_deviation: Option<Number>,
    margin_mean: Option<Number>,
    margin_deviation: Option<Number>,
}

impl SimulationColumns {
    fn of(simulation: &Simulation, pairs: &[Pair<'_>]) -> Self {
        let [attacker, defender, margin] = [0, 1, 2].map(|at| pairs.get(at));
        Self {
            shares: SimulatedColumns::of(
                &simulation.tally.outcomes(),
                simulation.estimate(Outcome::Capture),
            ),
            runs: simulation.runs,
            seed: simulation.seed,
            simulated_attacker_mean: mean(attacker.and_then(|pair| pair.simulated)),
            simulated_attacker_deviation: deviation(attacker.and_then(|pair| pair.simulated)),
            attacker_mean: mean(attacker.and_then(|pair| pair.exact)),
            attacker_deviation: deviation(attacker.and_then(|pair| pair.exact)),
            simulated_defender_mean: mean(defender.and_then(|pair| pair.simulated)),
            simulated_defender_deviation: deviation(defender.and_then(|pair| pair.simulated)),
            defender_mean: mean(defender.and_then(|pair| pair.exact)),
            defender_deviation: deviation(defender.and_then(|pair| pair.exact)),
            simulated_margin_mean: mean(margin.and_then(|pair| pair.simulated)),
            simulated_margin_deviation: deviation(margin.and_then(|pair| pair.simulated)),
            margin_mean: mean(margin.and_then(|pair| pair.exact)),
            margin_deviation: deviation(margin.and_then(|pair| pair.exact)),
        }
    }
}

/// Nothing where no battle is fought.
fn mean(distribution: Option<&Distribution>) -> Option<Number> {
    Some(Number(
        distribution.filter(|each| !each.cells.is_empty())?.mean,
    ))
}

fn deviation(distribution: Option<&Distribution>) -> Option<Number> {
    Some(Number(
        distribution
            .filter(|each| !each.cells.is_empty())?
            .deviation,
    ))
}

#[derive(Serialize)]
pub(super) struct Json<'a> {
    #[serde(flatten)]
    figures: Figures<'a>,
    extremes: Option<BestAndWorst<Chance>>,
    cases: Option<BestAndWorst<CaseJson>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mixes: Vec<MixJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scouting: Option<ScoutingJson>,
    attacker: Option<PairJson>,
    defender: Option<PairJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<PairJson>,
}

impl<'a> Json<'a> {
    pub(super) fn of(answer: &'a OddsAnswer<'_>) -> Self {
        let pairs = answer.pairs();
        let [attacker, defender, margin] = [0, 1, 2].map(|at| pairs.get(at).map(Pair::json));
        let (words, extremes) = (answer.words, answer.best_and_worst());
        let mixes = answer
            .explanation()
            .into_iter()
            .flat_map(|each| &each.mixes);
        let scouting = answer.explanation().and_then(|each| each.scouting.as_ref());
        Self {
            figures: Figures::of(answer),
            extremes: extremes.map(|both| BestAndWorst::of(both, |case| case.capture)),
            cases: extremes.map(|both| BestAndWorst::of(both, |case| CaseJson::of(case, words))),
            mixes: mixes.map(|mix| MixJson::of(mix, words)).collect(),
            scouting: scouting.map(|scouting| ScoutingJson::of(scouting, words)),
            attacker,
            defender,
            margin,
        }
    }
}

/// A battle's odds without its distributions.
#[derive(Serialize)]
struct Figures<'a> {
    name: &'a str,
    exact: Option<Outcomes>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    by_weather: BTreeMap<String, Outcomes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    simulated: Option<Simulated>,
}

impl<'a> Figures<'a> {
    fn of(answer: &'a OddsAnswer<'_>) -> Self {
        let by_weather = answer
            .chances()
            .into_iter()
            .flat_map(|each| &each.by_weather);
        Self {
            name: answer.scenario.name(),
            exact: answer.chances().map(|each| each.outcomes),
            by_weather: by_weather
                .map(|(weather, outcomes)| (weather.to_string(), *outcomes))
                .collect(),
            simulated: answer.simulation().map(Simulated::of),
        }
    }
}
