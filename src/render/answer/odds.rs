//! The answers of `odds` and `simulate`.

use std::collections::BTreeMap;

use itertools::{chain, iproduct};
use serde::Serialize;

use super::estimate::{estimate_cells, exact_cell, sampling_line};
use super::spreads::{self, Pair, PairJson};
use super::{BattleAnswer, outcome_cells, outcome_headings, worksheet};
use crate::analysis::odds::{Chances, Explanation, Odds, Simulation};
use crate::engine::monte_carlo::Sampling;
use crate::engine::{Chance, Outcome, Outcomes, Spreads};
use crate::error::Result;
use crate::render::chart::Chart;
use crate::render::chart::histogram::Source;
use crate::render::format::csv::Csv;
use crate::render::{Cell, Doc, Lang, Table, capitalised};
use crate::rules::{Rules, Side, Weather, all};
use crate::scenario::Scenario;

/// A battle's odds, with as much detail as was worked out.
pub struct OddsAnswer<'a> {
    pub scenario: &'a Scenario,
    pub rules: &'a Rules,
    pub lang: Lang,
    pub chances: Chances,
    pub spreads: Option<Spreads>,
    pub explanation: Option<Explanation>,
    pub simulation: Option<Simulation>,
}

/// The headings of the summary and of the distribution.
pub fn headings(simulated: bool) -> [Vec<String>; 2] {
    let words = |words: &[&str]| {
        words
            .iter()
            .map(|&word| word.into())
            .collect::<Vec<String>>()
    };
    let mut summary = Vec::from_iter(chain!(["name".into()], outcome_headings("")));
    let mut distribution = words(&["name", "series", "value", "bin_width", "exact"]);
    if simulated {
        summary.extend(chain!(
            outcome_headings("simulated_"),
            words(&["interval_low", "interval_high", "runs", "seed"])
        ));
        let moments = iproduct!(
            ["attacker", "defender", "margin"],
            ["simulated_", ""],
            ["mean", "deviation"]
        );
        summary
            .extend(moments.map(|(series, engine, moment)| format!("{engine}{series}_{moment}")));
        distribution.extend(words(&["simulated", "runs"]));
    }
    [summary, distribution]
}

/// How much of a battle's odds to work out, beyond its chances.
#[derive(Clone, Copy, Default)]
pub struct Detail<'a> {
    pub spreads: bool,
    pub margin: bool,
    pub explanation: bool,
    pub sampling: Option<Sampling<'a>>,
}

impl<'a> OddsAnswer<'a> {
    pub fn new(
        scenario: &'a Scenario,
        rules: &'a Rules,
        lang: Lang,
        detail: Detail<'_>,
    ) -> Result<Self> {
        let battle = &scenario.battle;
        let (chances, spreads, simulation) = if detail.spreads || detail.sampling.is_some() {
            let odds = Odds::of(battle, rules, detail.margin)?;
            let simulation = detail
                .sampling
                .map(|plan| Simulation::of(battle, rules, &odds, plan));
            (odds.chances, Some(odds.spreads), simulation)
        } else {
            (Chances::of(battle, rules)?, None, None)
        };
        let explanation = detail
            .explanation
            .then(|| Explanation::of(battle, rules))
            .transpose()?;
        Ok(Self {
            scenario,
            rules,
            lang,
            chances,
            spreads,
            explanation,
            simulation,
        })
    }

    fn pairs(&self) -> Vec<Pair<'_>> {
        let simulated = self
            .simulation
            .as_ref()
            .map(|simulation| &simulation.spreads);
        self.spreads
            .iter()
            .flat_map(|exact| spreads::pairs(exact, simulated))
            .collect()
    }

    pub fn source(&self) -> Option<Source<'_>> {
        let simulated = self
            .simulation
            .as_ref()
            .map(|simulation| &simulation.spreads);
        let (exact, mark_exact) = (self.spreads.as_ref()?, simulated.is_some());
        Some(Source {
            scenario: self.scenario,
            exact,
            simulated,
            mark_exact,
            lang: self.lang,
        })
    }

    pub fn headline(&self) -> String {
        let (lang, capture) = (self.lang, self.chances.capture());
        let chance = lang.chance(capture);
        let verdict = match capture {
            Chance::CERTAIN => {
                tr!(
                    lang,
                    "Capture is certain: {chance}.",
                    "Valtaus on varma: {chance}."
                )
            }
            Chance::IMPOSSIBLE => {
                tr!(
                    lang,
                    "The area cannot be taken: {chance}.",
                    "Valtaus on mahdoton: {chance}."
                )
            }
            _ => tr!(
                lang,
                "The attacker takes the area {chance} of the time.",
                "Alueen valtauksen todennäköisyys on {chance}."
            ),
        };
        let reason = lang.unfought(&self.scenario.battle);
        match self.chances.outcomes[Outcome::NoBattle] {
            Chance::CERTAIN => {
                tr!(
                    lang,
                    "No battle: {reason}. {verdict}",
                    "Ei taistelua: {reason}. {verdict}"
                )
            }
            _ => verdict,
        }
    }

    fn remark(&self, outcome: Outcome) -> String {
        let (lang, outcomes) = (self.lang, &self.chances.outcomes);
        match outcome {
            Outcome::Tie => lang.tie_ruling(self.rules.ties).into(),
            Outcome::NoBattle => lang.unfought(&self.scenario.battle),
            Outcome::AttackerHigher if !outcomes[Outcome::Capture].reaches(outcomes[outcome]) => {
                tr!(
                    lang,
                    "air alone takes nothing",
                    "pelkät ilmavoimat eivät valtaa aluetta"
                )
            }
            _ => String::new(),
        }
    }

    /// The five outcomes, with the simulated figures and each weather's where there are any.
    pub fn outcomes(&self, doc: &mut Doc) {
        let (
            lang,
            Chances {
                outcomes,
                by_weather,
            },
        ) = (self.lang, &self.chances);
        let label = |outcome| Cell::from(lang.outcome(outcome));
        let (outcome, exact) = (tr!(lang, "Outcome", "Tulos"), tr!(lang, "Exact", "Tarkka"));
        if let Some(simulation) = &self.simulation {
            doc.paragraph(sampling_line(simulation.runs, simulation.seed, lang));
            let simulated = [
                tr!(lang, "Simulated", "Simuloitu"),
                tr!(lang, "95 % interval", "95 %:n väli"),
            ];
            let mut table = Table::new(chain!(
                [outcome.clone()],
                simulated,
                [exact.clone(), String::new()]
            ));
            for (each, &exact) in outcomes {
                let estimate = estimate_cells(
                    simulation.estimate(each),
                    Some(exact),
                    simulation.runs,
                    lang,
                );
                let rest = [
                    exact_cell(exact, simulation.runs, lang),
                    self.remark(each).into(),
                ];
                table.row(chain!([label(each)], estimate, rest));
            }
            doc.table(table);
        }
        if self.simulation.is_none() || !by_weather.is_empty() {
            let weathers = by_weather
                .iter()
                .map(|&(weather, _)| capitalised(lang.weather(weather)));
            let mut table = Table::new(chain!([outcome, exact], weathers, [String::new()]));
            for (each, &exact) in outcomes {
                let weathers = by_weather.iter().map(|(_, outcomes)| outcomes[each].into());
                let remark = self.simulation.is_none().then(|| self.remark(each));
                table.row(chain!(
                    [label(each), exact.into()],
                    weathers,
                    [remark.into()]
                ));
            }
            doc.table(table);
        }
    }

    /// The best and worst case of a battle with ranges.
    pub fn extremes(&self, doc: &mut Doc) {
        let lang = self.lang;
        let extremes = self
            .explanation
            .iter()
            .flat_map(|each| each.extremes.iter().flatten());
        doc.list(extremes.map(|(side, (battle, capture))| {
            let (capture, armies) = (lang.chance(*capture), lang.versus(battle));
            match side {
                Side::Attacker => tr!(
                    lang,
                    "Best case {capture}: {armies}.",
                    "Parhaimmillaan {capture}: {armies}."
                ),
                Side::Defender => tr!(
                    lang,
                    "Worst case {capture}: {armies}.",
                    "Huonoimmillaan {capture}: {armies}."
                ),
            }
        }));
    }

    pub fn worksheet(&self, doc: &mut Doc) {
        if let Some(explanation) = &self.explanation {
            worksheet::describe(
                doc,
                &explanation.worksheet,
                &self.scenario.labels,
                self.rules,
                None,
            );
        }
    }

    /// Without distributions.
    pub(super) fn figures(&self) -> Figures<'_> {
        Figures {
            name: self.scenario.name(),
            exact: self.chances.outcomes,
            by_weather: self
                .chances
                .by_weather
                .iter()
                .map(|(sky, each)| (sky.to_string(), *each))
                .collect(),
            simulated: self.simulation.as_ref().map(|simulation| Simulated {
                shares: simulation.tally.outcomes(),
                runs: simulation.runs,
                seed: simulation.seed,
                interval: simulation.estimate(Outcome::Capture).interval,
                intervals: all()
                    .map(|outcome| (outcome, simulation.estimate(outcome).interval))
                    .collect(),
            }),
        }
    }
}

impl BattleAnswer for OddsAnswer<'_> {
    fn summary(&self) -> Vec<(&'static str, Cell<'static>)> {
        let (
            lang,
            Chances {
                outcomes,
                by_weather,
            },
        ) = (self.lang, &self.chances);
        let mut row = Vec::from_iter(
            outcomes
                .iter()
                .map(|(each, &chance)| (lang.outcome(each), chance.into())),
        );
        if let Some(simulation) = &self.simulation {
            let estimate = simulation.estimate(Outcome::Capture);
            let cells = estimate_cells(
                estimate,
                Some(self.chances.capture()),
                simulation.runs,
                lang,
            );
            row.splice(
                1..1,
                lang.pick(["Simulated", "95 % interval"], ["Simuloitu", "95 %:n väli"])
                    .into_iter()
                    .zip(cells),
            );
        }
        let headings = lang.pick(
            ["If good", "If variable", "If bad"],
            ["Hyvä sää", "Vaihteleva", "Huono"],
        );
        row.extend(
            headings
                .into_iter()
                .zip(all::<Weather>())
                .map(|(heading, weather)| {
                    let outcomes = by_weather.iter().find(|each| each.0 == weather);
                    (
                        heading,
                        outcomes.map(|each| each.1[Outcome::Capture]).into(),
                    )
                }),
        );
        let unfought = outcomes[Outcome::NoBattle] != Chance::IMPOSSIBLE;
        row.push(("", unfought.then(|| self.remark(Outcome::NoBattle)).into()));
        row
    }

    fn describe(&self, doc: &mut Doc) {
        let lang = self.lang;
        doc.paragraph(lang.scene(&self.scenario.battle));
        doc.paragraph(&self.scenario.labels.notes);
        doc.lead(self.headline());
        self.outcomes(doc);
        self.extremes(doc);
        doc.section(tr!(lang, "Worksheet", "Laskelma"), |doc| {
            self.worksheet(doc)
        });
        doc.section(
            tr!(lang, "Total combat value", "Kokonaistaisteluarvo"),
            |doc| {
                doc.table(spreads::statistics(&self.pairs(), lang));
                let shown = self
                    .simulation
                    .as_ref()
                    .map(|simulation| &simulation.spreads)
                    .or(self.spreads.as_ref());
                doc.blocks
                    .extend(shown.and_then(|spreads| spreads::histogram(spreads, lang)));
            },
        );
    }

    fn rows(&self, csv: &mut Csv) {
        let exact = chain!(
            [self.scenario.name().into()],
            outcome_cells(&self.chances.outcomes)
        );
        let Some(simulation) = &self.simulation else {
            return csv.row(exact);
        };
        let [low, high] = simulation.estimate(Outcome::Capture).interval;
        let sampling = cells![
            low,
            high,
            simulation.runs,
            Cell::figure(simulation.seed.to_string())
        ];
        let pairs = self.pairs();
        csv.row(chain!(
            exact,
            outcome_cells(&simulation.tally.outcomes()),
            sampling,
            pairs.iter().flat_map(Pair::moments)
        ));
    }

    fn more_rows(&self, csv: &mut Csv) {
        self.pairs()
            .iter()
            .for_each(|pair| pair.rows(self.scenario.name(), csv));
    }

    fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Whole<'a> {
            #[serde(flatten)]
            figures: Figures<'a>,
            attacker: Option<PairJson>,
            defender: Option<PairJson>,
            #[serde(skip_serializing_if = "Option::is_none")]
            margin: Option<PairJson>,
        }
        let pairs = self.pairs();
        let [attacker, defender, margin] = [0, 1, 2].map(|at| pairs.get(at).map(Pair::json));
        Whole {
            figures: self.figures(),
            attacker,
            defender,
            margin,
        }
    }

    fn charts(&self) -> Vec<Chart> {
        let Some(source) = self.source() else {
            return Vec::new();
        };
        let engine = if self.simulation.is_some() {
            ""
        } else {
            "exact-"
        };
        let charts = [
            ("tcv", source.tcv_chart()),
            ("margin", source.margin_chart(self.rules.ties)),
        ];
        charts
            .into_iter()
            .filter_map(|(kind, chart)| Some(chart?.saved_as(format!("{engine}{kind}"))))
            .collect()
    }
}

#[derive(Serialize)]
pub(super) struct Figures<'a> {
    name: &'a str,
    exact: Outcomes,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    by_weather: BTreeMap<String, Outcomes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    simulated: Option<Simulated>,
}

#[derive(Serialize)]
struct Simulated {
    #[serde(flatten)]
    shares: Outcomes,
    runs: u64,
    seed: u64,
    interval: [f64; 2],
    intervals: enum_map::EnumMap<Outcome, [f64; 2]>,
}
