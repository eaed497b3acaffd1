//! The balance report, and its summary for a terminal or a pull request.

mod comparison;
mod records;

use itertools::{Itertools, chain};
use maud::html;

use super::estimate::{estimate_cells, estimate_headings};
use super::odds::OddsAnswer;
use super::{Answer, FileNames, rules, survey};
use crate::analysis::balance::{Balance, Check};
use crate::analysis::survey::Survey;
use crate::engine::Outcome;
use crate::render::format::csv::Csv;
use crate::render::format::html;
use crate::render::{Block, Cell, Doc, Lang, Table, Tone, Words, sentences};

/// The most rows, or items of a list, in the summary.
const BRIEF: usize = 40;

pub struct Report<'a> {
    pub battles: &'a [OddsAnswer<'a>],
    pub balance: &'a Balance,
    pub words: Words<'a>,
    pub runs: u64,
    pub seed: u64,
}

impl Report<'_> {
    /// The summary, and figures that are the same in every language.
    pub fn answer(&self) -> Answer {
        Answer::new(self.summary(), Csv::of(self.rows(), Lang::En), self.json())
    }

    fn title(&self) -> String {
        t!(self.words, "report-title")
    }

    fn name(&self, at: usize) -> &str {
        self.battles[at].scenario.name()
    }

    fn verdict(&self) -> Block {
        let (words, count) = (self.words, self.battles.len());
        let scenarios = t!(
            words,
            "report-scenarios",
            shown = words.whole(count),
            count = count
        );
        if self.balance.passed() {
            return Block::Lead(self.passed(scenarios), Tone::Good);
        }
        Block::Lead(
            t!(
                words,
                "report-failed",
                scenarios = &scenarios,
                faults = words.list(self.faults())
            ),
            Tone::Bad,
        )
    }

    fn passed(&self, mut scenarios: String) -> String {
        let words = self.words;
        let unbounded = self
            .battles
            .iter()
            .filter(|each| each.scenario.labels.expect.is_none())
            .count();
        if unbounded > 0 {
            scenarios = t!(
                words,
                "report-unbounded",
                scenarios = scenarios,
                count = words.whole(unbounded)
            );
        }
        match self.balance.tolerance {
            Some(points) => t!(
                words,
                "report-passed-still",
                scenarios = &scenarios,
                points = words.brief(points)
            ),
            None => t!(words, "report-passed", scenarios = &scenarios),
        }
    }

    /// How many scenarios fail in each way.
    fn faults(&self) -> Vec<String> {
        let (words, checks) = (self.words, &self.balance.checks);
        let if_any = |count: usize| (count > 0).then(|| words.whole(count));
        let outside = if_any(checks.iter().filter(|each| each.miss.is_some()).count());
        let moved = if_any(checks.iter().filter(|each| each.moved_too_far).count());
        let points = words.brief(self.balance.tolerance.unwrap_or_default());
        chain!(
            outside.map(|count| t!(words, "report-count-outside", count = &count)),
            moved.map(|count| t!(
                words,
                "report-count-moved",
                count = &count,
                points = &points
            )),
            if_any(self.balance.gone().len()).map(|count| t!(
                words,
                "report-count-gone",
                count = &count
            ))
        )
        .collect()
    }

    fn fault(&self, check: &Check) -> Option<String> {
        let words = self.words;
        let outside = check.miss.map(|_| t!(words, "report-outside"));
        let moved = check
            .moved_too_far
            .then(|| t!(words, "report-moved-too-far"));
        (!check.passed()).then(|| words.list(chain!(outside, moved)))
    }

    /// A scenario's chance, with enough decimals to see whether it is within its bounds.
    fn capture(&self, at: usize) -> String {
        let capture = self.balance.checks[at].capture;
        match self.battles[at].scenario.labels.expect {
            Some(bounds) => self.words.chance_against(capture, bounds),
            None => self.words.chance(capture),
        }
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

    fn table_row(&self, at: usize, name: Cell<'static>) -> Vec<Cell<'static>> {
        let (words, battle, check) = (self.words, &self.battles[at], &self.balance.checks[at]);
        let expected = battle
            .scenario
            .labels
            .expect
            .map(|bounds| words.bounds(bounds));
        let simulated = battle.simulation.iter().flat_map(|simulation| {
            estimate_cells(
                simulation.estimate(Outcome::Capture),
                Some(check.capture),
                self.runs,
                words,
            )
        });
        let endings = [
            Outcome::AttackerHigher,
            Outcome::Tie,
            Outcome::DefenderHigher,
        ];
        let change = self
            .balance
            .comparison
            .as_ref()
            .map(|_| match check.change() {
                Some(change) => words.points(change),
                None => t!(words, "report-new"),
            });
        chain!(
            cells![
                name,
                Cell::figure(self.capture(at)),
                expected.map(Cell::figure)
            ],
            simulated,
            endings.map(|each| battle.chances.outcomes[each].into()),
            cells![change.map(Cell::figure), self.fault(check).map(Cell::Alert)]
        )
        .collect()
    }

    /// The scenarios that fail come first, and then those that moved most.
    fn by_urgency(&self) -> impl Iterator<Item = usize> {
        let checks = &self.balance.checks;
        let moved = |at: usize| checks[at].change().unwrap_or(0.0).abs();
        (0..checks.len()).sorted_by(|&a, &b| {
            let failures_first = checks[a].passed().cmp(&checks[b].passed());
            failures_first.then(moved(b).total_cmp(&moved(a)))
        })
    }

    /// Short enough for a comment, however many scenarios there are.
    fn summary(&self) -> Doc {
        let (words, mut table) = (self.words, self.empty_table());
        for at in self.by_urgency().take(BRIEF) {
            table.row(self.table_row(at, self.name(at).to_owned().into()));
        }
        let mut doc = Doc::new(words.lang);
        doc.section(self.title(), |doc| {
            doc.blocks.push(self.verdict());
            doc.table(table);
            if self.battles.len() > BRIEF {
                doc.paragraph(t!(
                    words,
                    "report-more",
                    count = words.whole(self.battles.len() - BRIEF)
                ));
            }
            self.comparison(doc, BRIEF / 2);
            doc.paragraph(self.method());
        });
        doc
    }

    fn method(&self) -> String {
        t!(
            self.words,
            "report-method",
            runs = self.words.whole(self.runs),
            seed = self.seed.to_string()
        )
    }

    /// The whole report.
    pub fn document(&self, survey: &Survey) -> Doc {
        let (words, mut names, mut table) = (self.words, FileNames::default(), self.empty_table());
        let ids = (0..self.battles.len())
            .map(|at| names.claim(self.name(at)))
            .collect_vec();
        for (at, id) in ids.iter().enumerate() {
            table.row(self.table_row(at, Cell::Link(self.name(at).into(), id.clone())));
        }
        let mut doc = Doc::new(words.lang);
        doc.section(self.title(), |doc| {
            doc.blocks.push(self.verdict());
            doc.paragraph(words.house_rules());
            doc.table(table);
            self.comparison(doc, usize::MAX);
            survey::describe(doc, survey, words);
            doc.section(t!(words, "report-heading-scenarios"), |doc| {
                for (at, id) in ids.iter().enumerate() {
                    doc.section_at(id, self.name(at), |doc| self.describe(doc, at, id));
                }
            });
            doc.section(t!(words, "report-heading-rules"), |doc| {
                doc.paragraph(self.method());
                doc.blocks.push(Block::Fixed(rules::file_in(words)));
            });
        });
        doc
    }

    fn describe(&self, doc: &mut Doc, at: usize, id: &str) {
        let (words, battle) = (self.words, &self.battles[at]);
        doc.paragraph(&battle.scenario.labels.notes);
        doc.paragraph(words.scene(&battle.scenario.battle));
        let expected = battle
            .scenario
            .labels
            .expect
            .map(|bounds| t!(words, "report-expected", bounds = words.bounds(bounds)));
        let lead = sentences(chain!([battle.headline_with(self.capture(at))], expected));
        let tone = if self.balance.checks[at].passed() {
            Tone::Plain
        } else {
            Tone::Bad
        };
        doc.blocks.push(Block::Lead(lead, tone));
        let weathers = battle.chances.by_weather.iter();
        doc.paragraph(
            words.by_weather(weathers.map(|(weather, each)| (*weather, each[Outcome::Capture]))),
        );
        battle.extremes(doc);
        battle.worksheet(doc);
        doc.chart(
            battle
                .small_chart()
                .map(|chart| chart.saved_as(format!("{id}-tcv"))),
        );
    }

    /// The `document` as one page.
    pub fn page(&self, document: &Doc) -> String {
        let body = html! { main { (html::write(document, 1)) } };
        html::page(&self.title(), self.words.lang, html! {}, body)
    }
}
