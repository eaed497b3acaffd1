//! The answers of `odds` and `simulate`.

mod records;

use itertools::chain;
use serde::Serialize;

pub(super) use records::Figures;
pub use records::SummaryRow;

use super::estimate::{estimate_cells, estimate_headings, exact_cell, sampling_line};
pub use super::spreads::distribution_headings;
use super::spreads::{self, Pair};
use super::{BattleAnswer, worksheet};
use crate::analysis::odds::{Chances, Explanation, Odds, Simulation};
use crate::engine::monte_carlo::Sampling;
use crate::engine::{Chance, Outcome, Spreads};
use crate::error::Result;
use crate::render::chart::Chart;
use crate::render::chart::histogram::Source;
use crate::render::format::csv::Csv;
use crate::render::{Cell, Doc, Table, Words, capitalised};
use crate::rules::{Side, Weather, all};
use crate::scenario::Scenario;

/// A battle's odds, with as much detail as was worked out.
pub struct OddsAnswer<'a> {
    pub scenario: Scenario,
    pub words: Words<'a>,
    pub chances: Chances,
    pub spreads: Option<Spreads>,
    pub explanation: Option<Explanation>,
    pub simulation: Option<Simulation>,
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
    pub fn new(scenario: Scenario, words: Words<'a>, detail: Detail<'_>) -> Result<Self> {
        let (battle, rules) = (&scenario.battle, words.rules);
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
            words,
            chances,
            spreads,
            explanation,
            simulation,
        })
    }

    fn simulated_spreads(&self) -> Option<&Spreads> {
        Some(&self.simulation.as_ref()?.spreads)
    }

    fn pairs(&self) -> Vec<Pair<'_>> {
        let pairs = |exact| spreads::pairs(exact, self.simulated_spreads());
        self.spreads.as_ref().map(pairs).unwrap_or_default()
    }

    fn source(&self, mark_exact: bool) -> Option<Source<'_>> {
        Some(Source {
            scenario: &self.scenario,
            exact: self.spreads.as_ref()?,
            simulated: self.simulated_spreads(),
            mark_exact,
            words: self.words,
        })
    }

    /// Both TCVs, for a small picture inside a document.
    pub fn small_chart(&self) -> Option<Chart> {
        self.source(false)?.tcv_chart()
    }

    pub fn headline(&self) -> String {
        self.headline_with(self.words.chance(self.chances.capture()))
    }

    /// `chance` is the chance of capture, as it is to be written.
    pub(super) fn headline_with(&self, chance: String) -> String {
        let words = self.words;
        let verdict = match self.chances.capture() {
            Chance::CERTAIN => t!(words, "odds-certain", chance = &chance),
            Chance::IMPOSSIBLE => t!(words, "odds-impossible", chance = &chance),
            _ => t!(words, "odds-headline", chance = &chance),
        };
        match self.chances.outcomes[Outcome::NoBattle] {
            Chance::CERTAIN => words.no_battle(&self.scenario.battle, verdict),
            _ => verdict,
        }
    }

    fn remark(&self, outcome: Outcome) -> String {
        let (words, outcomes) = (self.words, &self.chances.outcomes);
        match outcome {
            Outcome::Tie if words.rules.ties == Side::Attacker => t!(words, "odds-tie-attacker"),
            Outcome::Tie => t!(words, "odds-tie-defender"),
            Outcome::NoBattle => words.unfought(&self.scenario.battle),
            Outcome::AttackerHigher if !outcomes[Outcome::Capture].reaches(outcomes[outcome]) => {
                t!(words, "odds-air-alone")
            }
            _ => String::new(),
        }
    }

    /// The five outcomes, with the simulated figures and each weather's where there are any.
    pub fn outcomes(&self, doc: &mut Doc) {
        if let Some(simulation) = &self.simulation {
            doc.paragraph(sampling_line(simulation.runs, simulation.seed, self.words));
            doc.table(self.simulated_table(simulation));
        }
        if self.simulation.is_none() || !self.chances.by_weather.is_empty() {
            doc.table(self.exact_table());
        }
    }

    fn simulated_table(&self, simulation: &Simulation) -> Table {
        let (words, runs) = (self.words, simulation.runs);
        let mut table = Table::new(chain!(
            [t!(words, "heading-outcome")],
            estimate_headings(words),
            [t!(words, "heading-exact"), String::new()]
        ));
        for (outcome, exact) in self.chances.outcomes {
            table.row(chain!(
                cells![words.outcome(outcome)],
                estimate_cells(simulation.estimate(outcome), Some(exact), runs, words),
                cells![exact_cell(exact, runs, words), self.remark(outcome)]
            ));
        }
        table
    }

    fn exact_table(&self) -> Table {
        let (words, by_weather) = (self.words, &self.chances.by_weather);
        let weathers = by_weather
            .iter()
            .map(|&(weather, _)| capitalised(&words.weather(weather)));
        let mut table = Table::new(chain!(
            [t!(words, "heading-outcome"), t!(words, "heading-exact")],
            weathers,
            [String::new()]
        ));
        for (outcome, exact) in self.chances.outcomes {
            let weathers = by_weather.iter().map(|(_, each)| each[outcome].into());
            let remark = self.simulation.is_none().then(|| self.remark(outcome));
            table.row(chain!(
                cells![words.outcome(outcome), exact],
                weathers,
                cells![remark]
            ));
        }
        table
    }

    /// The best and worst case of a battle with ranges.
    pub fn extremes(&self, doc: &mut Doc) {
        let words = self.words;
        let extremes = self
            .explanation
            .iter()
            .flat_map(|each| each.extremes.iter().flatten());
        doc.list(extremes.map(|(side, (battle, capture))| {
            let (capture, armies) = (words.chance(*capture), words.versus(battle));
            match side {
                Side::Attacker => t!(
                    words,
                    "odds-best-case",
                    capture = &capture,
                    armies = &armies
                ),
                Side::Defender => t!(
                    words,
                    "odds-worst-case",
                    capture = &capture,
                    armies = &armies
                ),
            }
        }));
    }

    pub fn worksheet(&self, doc: &mut Doc) {
        if let Some(explanation) = &self.explanation {
            worksheet::describe(
                doc,
                &explanation.worksheet,
                &self.scenario,
                self.words,
                None,
            );
        }
    }

    fn capture_in(&self, weather: Weather) -> Option<Chance> {
        let mut by_weather = self.chances.by_weather.iter();
        let (_, outcomes) = by_weather.find(|(each, _)| *each == weather)?;
        Some(outcomes[Outcome::Capture])
    }
}

impl BattleAnswer for OddsAnswer<'_> {
    fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    fn summary_headings(&self) -> Vec<String> {
        let words = self.words;
        chain!(
            [words.outcome(Outcome::Capture)],
            self.simulation
                .iter()
                .flat_map(|_| estimate_headings(words)),
            all().skip(1).map(|outcome| words.outcome(outcome)),
            all::<Weather>().map(|weather| t!(words, &format!("if-weather-{weather}"))),
            [String::new()]
        )
        .collect()
    }

    fn summary(&self) -> Vec<Cell<'static>> {
        let (outcomes, capture) = (self.chances.outcomes, self.chances.capture());
        let simulated = self.simulation.iter().flat_map(|simulation| {
            let estimate = simulation.estimate(Outcome::Capture);
            estimate_cells(estimate, Some(capture), simulation.runs, self.words)
        });
        let may_be_unfought = outcomes[Outcome::NoBattle] != Chance::IMPOSSIBLE;
        chain!(
            cells![capture],
            simulated,
            outcomes.into_values().skip(1).map(Cell::from),
            all().map(|weather| self.capture_in(weather).into()),
            cells![may_be_unfought.then(|| self.remark(Outcome::NoBattle))]
        )
        .collect()
    }

    fn describe(&self, doc: &mut Doc) {
        let words = self.words;
        doc.section(words.title(&self.scenario), |doc| {
            doc.paragraph(words.scene(&self.scenario.battle));
            doc.paragraph(&self.scenario.labels.notes);
            doc.lead(self.headline());
            self.outcomes(doc);
            self.extremes(doc);
            doc.section(t!(words, "heading-worksheet"), |doc| self.worksheet(doc));
            doc.section(t!(words, "odds-tcv"), |doc| {
                doc.table(spreads::statistics(&self.pairs(), words));
                let shown = self.simulated_spreads().or(self.spreads.as_ref());
                doc.blocks
                    .extend(shown.and_then(|shown| spreads::histogram(shown, words)));
            });
        });
    }

    fn rows(&self, csv: &mut Csv) {
        csv.row(&SummaryRow::of(self));
    }

    fn more_rows(&self, csv: &mut Csv) {
        for pair in self.pairs() {
            pair.rows(self.scenario.name(), csv);
        }
    }

    fn json(&self) -> impl Serialize {
        records::Json::of(self)
    }

    fn charts(&self) -> Vec<Chart> {
        let simulated = self.simulation.is_some();
        let Some(source) = self.source(simulated) else {
            return Vec::new();
        };
        let engine = if simulated { "" } else { "exact-" };
        let tcv = source
            .tcv_chart()
            .map(|chart| chart.saved_as(format!("{engine}tcv")));
        let margin = source
            .margin_chart()
            .map(|chart| chart.saved_as(format!("{engine}margin")));
        chain!(tcv, margin).collect()
    }
}
