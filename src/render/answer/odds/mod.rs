//! The answers of `odds` and `simulate`.

mod assumptions;
mod cases;
mod outcomes;
mod records;

use itertools::chain;
use serde::Serialize;

pub use records::SummaryRow;

use super::estimate::{estimate_cells, estimate_headings};
pub use super::spreads::distribution_headings;
use super::spreads::{self, Pair};
use super::{BattleAnswer, worksheet};
use crate::analysis::assessment::{Assessment, Explanation};
use crate::analysis::cases::Extremes;
use crate::analysis::odds::{Chances, Simulation};
use crate::engine::{Chance, Outcome, Spreads};
use crate::render::chart::Chart;
use crate::render::chart::histogram::Source;
use crate::render::format::csv::Csv;
use crate::render::{Block, Cell, Doc, Words, sentences};
use crate::rules::{Weather, all};
use crate::scenario::Scenario;

/// A battle's odds, with as much detail as was worked out.
pub struct OddsAnswer<'a> {
    pub scenario: Scenario,
    pub words: Words<'a>,
    pub assessment: Assessment,
    /// Whether to leave nothing out, and to list the chance of winning by each margin.
    pub details: bool,
}

impl<'a> OddsAnswer<'a> {
    pub fn new(scenario: Scenario, words: Words<'a>, assessment: Assessment) -> Self {
        Self {
            scenario,
            words,
            assessment,
            details: false,
        }
    }

    /// Nothing if the battle is too large to count.
    pub fn chances(&self) -> Option<&Chances> {
        Some(&self.assessment.exact.as_ref()?.chances)
    }

    pub fn simulation(&self) -> Option<&Simulation> {
        self.assessment.simulation.as_ref()
    }

    fn exact(&self, outcome: Outcome) -> Option<Chance> {
        Some(self.chances()?.outcomes[outcome])
    }

    fn capture_in(&self, weather: Weather) -> Option<Chance> {
        let mut by_weather = self.chances()?.by_weather.iter();
        let (_, outcomes) = by_weather.find(|(each, _)| *each == weather)?;
        Some(outcomes[Outcome::Capture])
    }

    fn best_and_worst(&self) -> Option<&Extremes> {
        self.assessment.exact.as_ref()?.extremes.as_ref()
    }

    fn explanation(&self) -> Option<&Explanation> {
        self.assessment.exact.as_ref()?.explanation.as_ref()
    }

    fn exact_spreads(&self) -> Option<&Spreads> {
        self.assessment.exact.as_ref()?.spreads.as_ref()
    }

    fn simulated_spreads(&self) -> Option<&Spreads> {
        Some(&self.simulation()?.spreads)
    }

    fn pairs(&self) -> Vec<Pair<'_>> {
        spreads::pairs(self.exact_spreads(), self.simulated_spreads())
    }

    fn source(&self, mark_exact: bool) -> Option<Source<'_>> {
        Some(Source {
            scenario: &self.scenario,
            frame: self.exact_spreads().or(self.simulated_spreads())?,
            simulated: self.simulated_spreads(),
            mark_exact: mark_exact && self.exact_spreads().is_some(),
            words: self.words,
        })
    }

    /// A small picture for a document: the margin, or both TCVs if that was not worked out.
    pub fn small_chart(&self) -> Option<Chart> {
        let source = self.source(false)?;
        let exact = Source {
            simulated: None,
            ..source
        };
        let margin = source.margin_chart().or_else(|| exact.margin_chart());
        margin.or_else(|| source.tcv_chart())
    }

    /// Each side's base and the bonuses that apply, in a line.
    pub fn why(&self, doc: &mut Doc) {
        let words = self.words;
        let line = |side| {
            let worksheet = &self.explanation()?.worksheet;
            let sums = worksheet::summary(worksheet, side, &self.scenario, words)?;
            // The ends of an uncertain army's base may both be far from what is likely.
            let spreads = self
                .exact_spreads()
                .filter(|_| !self.scenario.battle.is_known());
            let mean = spreads.map(|spreads| words.decimal(spreads.tcv[side].mean, 1));
            let mean = mean.map(|mean| t!(words, "why-mean", mean = mean));
            Some(sentences(chain!([sums], mean)))
        };
        doc.list(all().filter_map(line));
    }

    /// How an uncertain battle may turn out, what to scout, and what was assumed.
    pub fn extremes(&self, doc: &mut Doc) {
        let (words, battle) = (self.words, &self.scenario.battle);
        doc.list(self.cases());
        if let Some(scouting) = self.explanation().and_then(|each| each.scouting.as_ref()) {
            doc.paragraph(cases::scouting(scouting, words));
        }
        doc.folded(t!(words, "odds-assumed"), |doc| {
            doc.list(assumptions::of(battle, words))
        });
    }

    pub fn worksheet(&self, doc: &mut Doc) {
        let describe = if self.details {
            worksheet::describe_in_full
        } else {
            worksheet::describe
        };
        if let Some(Explanation { worksheet, .. }) = self.explanation() {
            describe(doc, worksheet, &self.scenario, self.words, None);
        }
    }

    /// What is drawn in characters: the simulation, if there is one.
    fn drawn_spreads(&self) -> Option<&Spreads> {
        self.simulated_spreads().or(self.exact_spreads())
    }

    fn margin_histogram(&self) -> Option<Block> {
        let margin = self.drawn_spreads()?.margin.as_ref()?;
        spreads::margin_histogram(margin, self.simulation().is_none(), self.words)
    }

    fn tcvs(&self, doc: &mut Doc) {
        let (words, is_exact) = (self.words, self.simulation().is_none());
        doc.table(spreads::statistics(&self.pairs(), words));
        let histogram = self
            .drawn_spreads()
            .filter(|spreads| self.details || spreads.margin.is_none())
            .and_then(|spreads| spreads::tcv_histogram(spreads, is_exact, words));
        if let Some(histogram) = histogram {
            doc.blocks.push(histogram);
            doc.paragraph(words.shared_weather(&self.scenario.battle));
        }
    }

    fn margins(&self, doc: &mut Doc) {
        let unfought = self.exact(Outcome::NoBattle).unwrap_or_default();
        if let [_, _, margin] = &self.pairs()[..] {
            for side in all() {
                doc.table(spreads::margin_table(margin, side, unfought, self.words));
            }
        }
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
            self.simulation()
                .into_iter()
                .flat_map(|_| estimate_headings(words)),
            all().skip(1).map(|outcome| words.outcome(outcome)),
            all::<Weather>().map(|weather| t!(words, &format!("if-weather-{weather}"))),
            [String::new()]
        )
        .collect()
    }

    fn summary(&self) -> Vec<Cell<'static>> {
        let capture = self.exact(Outcome::Capture);
        let simulated = self.simulation().into_iter().flat_map(|simulation| {
            let estimate = simulation.estimate(Outcome::Capture);
            estimate_cells(estimate, capture, simulation.runs, self.words)
        });
        let remark = match self.exact(Outcome::NoBattle) {
            None => t!(self.words, "odds-uncounted-remark"),
            Some(Chance::IMPOSSIBLE) => String::new(),
            Some(Chance::CERTAIN) => self.remark(Outcome::NoBattle),
            Some(_) => t!(
                self.words,
                "odds-no-battle-if",
                reason = self.remark(Outcome::NoBattle)
            ),
        };
        // A column that stays empty for every battle is left out.
        let outcome = |outcome| match outcome {
            Outcome::NoBattle if self.says_nothing(outcome) => Cell::Empty,
            Outcome::AttackerHigher if !self.details && self.exact(outcome) == capture => {
                Cell::Empty
            }
            _ => self.exact(outcome).into(),
        };
        chain!(
            cells![capture],
            simulated,
            all().skip(1).map(outcome),
            all().map(|weather| self.capture_in(weather).into()),
            cells![remark]
        )
        .collect()
    }

    fn describe(&self, doc: &mut Doc) {
        let words = self.words;
        doc.section(words.title(&self.scenario), |doc| {
            doc.paragraph(words.scene(&self.scenario.battle));
            doc.paragraph(&self.scenario.labels.notes);
            doc.lead(self.headline());
            self.why(doc);
            self.outcomes(doc);
            doc.blocks.extend(self.margin_histogram());
            self.extremes(doc);
            doc.folded(t!(words, "heading-worksheet"), |doc| self.worksheet(doc));
            doc.folded(t!(words, "odds-tcv"), |doc| self.tcvs(doc));
            if self.details {
                doc.folded(t!(words, "odds-margins"), |doc| self.margins(doc));
            }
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
        let simulated = self.simulation().is_some();
        let Some(source) = self.source(simulated) else {
            return Vec::new();
        };
        let engine = if simulated { "" } else { "exact-" };
        let tcv = source
            .tcv_chart()
            .map(|chart| chart.saved_as(format!("{engine}tcv")));
        let margin = source.margin_chart().map(|chart| {
            chart
                .with_note(self.headline())
                .saved_as(format!("{engine}margin"))
        });
        chain!(margin, tcv).collect()
    }
}
