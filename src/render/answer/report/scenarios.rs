//! The scenarios: in one chart, in a table, and each in full.

use itertools::{Itertools, chain};

use super::Report;
use super::decimals::{self, Movement};
use crate::analysis::assessment::Assessment;
use crate::analysis::balance::{Check, Figures};
use crate::engine::Outcome;
use crate::render::answer::estimate::{estimate_cells, estimate_headings};
use crate::render::answer::odds::OddsAnswer;
use crate::render::chart::Chart;
use crate::render::chart::standings::{Standing, standings};
use crate::render::{Block, Cell, Doc, Table, Tone, Words, sentences};
use crate::scenario::Scenario;

/// The most scenarios that the chart has room for.
const CHART_ROWS: usize = 20;

/// What the whole report says of one scenario. It is far smaller than the assessment behind it.
pub struct ScenarioSection {
    pub(super) body: Doc,
    pub(super) chart: Option<Chart>,
}

impl ScenarioSection {
    pub fn new(
        scenario: Scenario,
        assessment: Assessment,
        check: &Check,
        words: Words<'_>,
    ) -> Self {
        let figures = &check.figures;
        let weathers = assessment
            .exact
            .iter()
            .flat_map(|exact| &exact.chances.by_weather);
        let by_weather =
            words.by_weather(weathers.map(|(weather, each)| (*weather, each[Outcome::Capture])));
        let bounds = figures.expect.map(|bounds| words.bounds(bounds));
        let expected = bounds.map(|bounds| t!(words, "report-expected", bounds = bounds));
        let tone = if figures.passed {
            Tone::Plain
        } else {
            Tone::Bad
        };

        let mut body = Doc::new(words.lang);
        body.paragraph(&scenario.labels.notes);
        body.paragraph(words.scene(&scenario.battle));
        let odds = OddsAnswer::new(scenario, words, assessment);
        let headline = odds.headline_with(decimals::capture(figures, words));
        body.blocks
            .push(Block::Lead(sentences(chain!([headline], expected)), tone));
        body.paragraph(by_weather);
        odds.extremes(&mut body);
        odds.worksheet(&mut body);
        Self {
            body,
            chart: odds.small_chart(),
        }
    }
}

/// Whether a table has the columns of the simulation.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Columns {
    Exact,
    WithSimulated,
}

impl Report<'_> {
    /// The most urgent scenarios are drawn, and the rest counted.
    pub(super) fn overview(&self) -> Chart {
        let words = self.words;
        let mut scenarios = self.balance.by_urgency().map(|check| &check.figures);
        let drawn = scenarios.by_ref().take(CHART_ROWS);
        let drawn = drawn.map(|each| self.standing(each)).collect_vec();
        let failing = scenarios.filter(|each| !each.passed).count();
        let subtitle = match self.balance.checks.len() - drawn.len() {
            0 => String::new(),
            rest => t!(
                words,
                "gate-overview-rest",
                passing = words.whole(rest - failing),
                failing = words.whole(failing)
            ),
        };
        standings(t!(words, "gate-overview"), subtitle, &drawn, words).saved_as("overview")
    }

    fn standing(&self, figures: &Figures) -> Standing {
        let moved_from = figures.baseline.filter(|_| figures.distance() > 0.0);
        Standing {
            name: figures.name.clone(),
            capture: figures.capture().get(),
            figure: decimals::capture(figures, self.words),
            bounds: figures.expect,
            moved_from: moved_from.map(|was| was.get()),
            passed: figures.passed,
        }
    }

    pub(super) fn empty_table(&self, columns: Columns) -> Table {
        let words = self.words;
        let simulated = (columns == Columns::WithSimulated).then(|| estimate_headings(words));
        Table::new(chain!(
            [
                t!(words, "heading-scenario"),
                words.outcome(Outcome::Capture),
                t!(words, "heading-expected")
            ],
            simulated.into_iter().flatten(),
            [
                t!(words, "heading-win"),
                words.outcome(Outcome::Tie),
                t!(words, "heading-loss"),
                t!(words, "heading-change"),
                String::new()
            ]
        ))
    }

    pub(super) fn table_row(
        &self,
        check: &Check,
        name: Cell<'static>,
        columns: Columns,
    ) -> Vec<Cell<'static>> {
        let (words, figures) = (self.words, &check.figures);
        let capture = Cell::figure(decimals::capture(figures, words));
        let expected = figures
            .expect
            .map(|bounds| Cell::figure(words.bounds(bounds)));
        let simulated = figures
            .estimate()
            .filter(|_| columns == Columns::WithSimulated)
            .map(|estimate| estimate_cells(estimate, Some(figures.capture()), self.runs, words));
        let endings = [
            Outcome::AttackerHigher,
            Outcome::Tie,
            Outcome::DefenderHigher,
        ];
        let change = self.balance.comparison.as_ref().map(|comparison| {
            match Movement::of(figures, comparison.tolerance, words) {
                Some(movement) => movement.points,
                None => t!(words, "report-new"),
            }
        });
        let remark = self.fault_remark(check.faults);
        chain!(
            cells![name, capture, expected],
            simulated.into_iter().flatten(),
            endings.map(|ending| figures.exact[ending].into()),
            cells![change.map(Cell::figure), remark.map(Cell::Alert)]
        )
        .collect()
    }
}
