//! The whole report: the verdict first, then the findings, and the details folded away.

use itertools::{Itertools, chain, izip};
use maud::html;

use super::comparison::Room;
use super::scenarios::{Columns, ScenarioSection};
use super::{Report, decimals};
use crate::render::answer::{FileNames, rules, survey};
use crate::render::format::html;
use crate::render::{Block, Cell, Doc, Table};

/// The parts of the report that tell of the scenarios.
struct Scenarios {
    table: Table,
    /// A folded section for each, as in `passing`.
    failing: Doc,
    passing: Doc,
}

impl Report<'_> {
    /// `sections` are in the scenarios' order.
    pub fn document(&self, sections: Vec<ScenarioSection>) -> Doc {
        let parts = self.parts(self.scenarios(sections));
        let mut doc = Doc::new(self.words.lang);
        doc.section(self.title(), |doc| {
            self.verdict(doc);
            doc.list(self.game_failures().chain(self.scenario_failures()));
            doc.chart(self.overview());
            self.how_to_accept(doc);
            doc.table(self.contents(&parts));
            doc.blocks.extend(parts.blocks);
        });
        doc
    }

    /// The `document` as one page.
    pub fn page(&self, document: &Doc) -> String {
        let body = html! { main { (html::write(document, 1)) } };
        html::page(&self.title(), self.words.lang, html! {}, body)
    }

    fn contents(&self, parts: &Doc) -> Table {
        let mut table = Table::new([t!(self.words, "gate-contents")]);
        for part in &parts.blocks {
            if let Block::Section { id, title, .. } = part {
                table.row([Cell::Link(title.clone(), id.clone())]);
            }
        }
        table
    }

    /// No scenario's id has an underscore.
    fn parts(&self, scenarios: Scenarios) -> Doc {
        let words = self.words;
        let mut doc = Doc::new(words.lang);
        doc.section_at("the_game", t!(words, "gate-game"), |doc| {
            doc.table(self.game_table(t!(words, "gate-heading-measure")))
        });
        doc.section_at("the_rules", t!(words, "gate-worth"), |doc| {
            self.ranked_rules(doc)
        });
        doc.section_at("the_cliffs", t!(words, "gate-cliffs"), |doc| {
            self.cliffs(doc)
        });
        doc.section_at("the_armies", t!(words, "gate-armies"), |doc| {
            self.armies(doc)
        });
        doc.section_at("the_failures", t!(words, "gate-failing"), |doc| {
            *doc = scenarios.failing
        });
        doc.section_at("the_details", t!(words, "gate-details"), |doc| {
            self.details(doc, scenarios.table)
        });
        doc.section_at("the_rest", t!(words, "gate-passing"), |doc| {
            *doc = scenarios.passing
        });
        doc
    }

    fn details(&self, doc: &mut Doc, scenarios: Table) {
        let (words, survey) = (self.words, &self.game.survey);
        doc.folded(t!(words, "report-baseline"), |doc| {
            self.comparison(doc, Room::AMPLE)
        });
        doc.folded(t!(words, "gate-table"), |doc| doc.table(scenarios));
        doc.folded(t!(words, "heading-survey"), |doc| {
            survey::rule_by_rule(doc, survey, words);
            survey::small_print(doc, survey, words);
        });
        doc.folded(t!(words, "report-heading-rules"), |doc| {
            let (runs, seed) = (words.whole(self.runs), self.seed.to_string());
            doc.paragraph(t!(words, "report-method", runs = runs, seed = seed));
            doc.blocks.push(Block::Fixed(rules::file(words)));
        });
    }

    fn scenarios(&self, sections: Vec<ScenarioSection>) -> Scenarios {
        let words = self.words;
        // Claimed in the scenarios' own order, so that no verdict renames a file.
        let mut ids = FileNames::default();
        let mut named: Vec<_> = izip!(&self.balance.checks, sections)
            .map(|(check, section)| (check, ids.claim(&check.figures.name), section))
            .collect();
        named.sort_by(|(a, ..), (b, ..)| a.urgency_order(b));

        let mut table = self.empty_table(Columns::WithSimulated);
        let (mut failing, mut passing) = (Doc::new(words.lang), Doc::new(words.lang));
        for (check, id, ScenarioSection { body, chart }) in named {
            let (figures, name) = (&check.figures, &check.figures.name);
            let odds = format!("{name}: {}", decimals::capture(figures, words));
            let title = chain!([odds], self.fault_remark(check.faults)).join(", ");
            let group = if figures.passed {
                &mut passing
            } else {
                &mut failing
            };
            group.folded_at(&id, title, |doc| {
                *doc = body;
                doc.chart(chart.map(|chart| chart.saved_as(format!("{id}-tcv"))));
            });
            let link = Cell::Link(name.clone(), id);
            table.row(self.table_row(check, link, Columns::WithSimulated));
        }
        Scenarios {
            table,
            failing,
            passing,
        }
    }
}
