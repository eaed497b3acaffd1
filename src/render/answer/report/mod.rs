//! The balance report, and its summary for a terminal or a pull request.

mod comparison;
mod decimals;
mod records;
mod verdict;

use itertools::{Itertools, chain, izip};
use maud::html;

use super::estimate::{estimate_cells, estimate_headings};
use super::odds::OddsAnswer;
use super::{Answer, FileNames, rules, survey};
use crate::analysis::assessment::Assessment;
use crate::analysis::balance::{Balance, BalanceFile, Check};
use crate::analysis::survey::Survey;
use crate::engine::Outcome;
use crate::render::chart::Chart;
use crate::render::format::csv::Csv;
use crate::render::format::html;
use crate::render::{Block, Cell, Doc, Lang, Table, Tone, Words, sentences};
use crate::scenario::Scenario;
use comparison::Room;
use decimals::Movement;
use records::Row;

/// The most rows in the summary.
const BRIEF_ROWS: usize = 40;
const BRIEF_LISTS: Room = Room {
    items: 20,
    characters: 300,
};

/// What the whole report says of one scenario. It is far smaller than the assessment behind it.
pub struct ScenarioSection {
    body: Doc,
    chart: Option<Chart>,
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

pub struct Report<'a> {
    pub balance: &'a Balance,
    pub words: Words<'a>,
    pub runs: u64,
    pub seed: u64,
}

impl Report<'_> {
    /// The summary, and figures that are the same in every language.
    pub fn answer(&self) -> Answer {
        let checks = self.balance.checks.iter();
        let csv = Csv::of(checks.map(|check| Row::of(&check.figures)), Lang::En);
        let json = BalanceFile::of(self.balance, self.words.rules, self.runs, self.seed);
        Answer::new(self.summary(), csv, json)
    }

    /// Short enough for a comment, however many scenarios there are.
    fn summary(&self) -> Doc {
        let (words, mut table) = (self.words, self.empty_table());
        for check in self.by_urgency().take(BRIEF_ROWS) {
            table.row(self.table_row(check, check.figures.name.clone().into()));
        }
        let left_out = self.balance.checks.len() - table.rows.len();
        let mut doc = Doc::new(words.lang);
        doc.section(self.title(), |doc| {
            self.verdict(doc);
            doc.table(table);
            if left_out > 0 {
                doc.paragraph(t!(words, "report-more", count = words.whole(left_out)));
            }
            self.comparison(doc, BRIEF_LISTS);
            doc.paragraph(self.method());
        });
        doc
    }

    /// The scenarios that fail come first, and then those that moved most.
    fn by_urgency(&self) -> impl Iterator<Item = &Check> {
        self.balance.checks.iter().sorted_by(|a, b| {
            let (a, b) = (&a.figures, &b.figures);
            let failures_first = a.passed.cmp(&b.passed);
            failures_first.then(b.distance().total_cmp(&a.distance()))
        })
    }

    /// The whole report. `sections` are in the scenarios' order.
    pub fn document(&self, survey: &Survey, sections: Vec<ScenarioSection>) -> Doc {
        let (words, mut table) = (self.words, self.empty_table());
        let mut ids = FileNames::default();
        let mut scenarios = Doc::new(words.lang);
        for (check, section) in izip!(&self.balance.checks, sections) {
            let name = &check.figures.name;
            let id = ids.claim(name);
            scenarios.section_at(&id, name, |doc| {
                *doc = section.body;
                doc.chart(
                    section
                        .chart
                        .map(|chart| chart.saved_as(format!("{id}-tcv"))),
                );
            });
            table.row(self.table_row(check, Cell::Link(name.clone(), id)));
        }

        let mut doc = Doc::new(words.lang);
        doc.section(self.title(), |doc| {
            self.verdict(doc);
            doc.paragraph(words.house_rules());
            doc.table(table);
            self.comparison(doc, Room::AMPLE);
            survey::describe(doc, survey, words);
            doc.section(t!(words, "report-heading-scenarios"), |doc| {
                *doc = scenarios
            });
            doc.section(t!(words, "report-heading-rules"), |doc| {
                doc.paragraph(self.method());
                doc.blocks.push(Block::Fixed(rules::file(words)));
            });
        });
        doc
    }

    /// The `document` as one page.
    pub fn page(&self, document: &Doc) -> String {
        let body = html! { main { (html::write(document, 1)) } };
        html::page(&self.title(), self.words.lang, html! {}, body)
    }

    fn title(&self) -> String {
        t!(self.words, "report-title")
    }

    fn method(&self) -> String {
        let (runs, seed) = (self.words.whole(self.runs), self.seed.to_string());
        t!(self.words, "report-method", runs = runs, seed = seed)
    }

    fn empty_table(&self) -> Table {
        let words = self.words;
        Table::new(chain!(
            [
                t!(words, "heading-scenario"),
                words.outcome(Outcome::Capture),
                t!(words, "heading-expected")
            ],
            estimate_headings(words),
            [
                t!(words, "heading-win"),
                words.outcome(Outcome::Tie),
                t!(words, "heading-loss"),
                t!(words, "heading-change"),
                String::new()
            ]
        ))
    }

    fn table_row(&self, check: &Check, name: Cell<'static>) -> Vec<Cell<'static>> {
        let (words, figures) = (self.words, &check.figures);
        let capture = Cell::figure(decimals::capture(figures, words));
        let expected = figures
            .expect
            .map(|bounds| Cell::figure(words.bounds(bounds)));
        let simulated = figures
            .estimate()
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
            simulated.unwrap_or_default(),
            endings.map(|ending| figures.exact[ending].into()),
            cells![change.map(Cell::figure), remark.map(Cell::Alert)]
        )
        .collect()
    }
}
