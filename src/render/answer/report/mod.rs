//! The balance report, and its summary for a terminal or a pull request.

mod comparison;
mod decimals;
mod document;
mod findings;
mod game;
mod records;
mod scenarios;
mod verdict;

pub use scenarios::ScenarioSection;

use super::Answer;
use crate::analysis::balance::{Balance, BalanceFile, Game};
use crate::render::format::csv::Csv;
use crate::render::{Doc, Lang, Words};
use comparison::Room;
use records::Row;
use scenarios::Columns;

/// The most rows in the summary.
const BRIEF_ROWS: usize = 40;
const BRIEF_LISTS: Room = Room {
    items: 20,
    characters: 300,
};

pub struct Report<'a> {
    pub balance: &'a Balance,
    pub game: &'a Game,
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
        let (words, mut table) = (self.words, self.empty_table(Columns::Exact));
        for check in self.balance.by_urgency().take(BRIEF_ROWS) {
            let name = check.figures.name.clone().into();
            table.row(self.table_row(check, name, Columns::Exact));
        }
        let left_out = self.balance.checks.len() - table.rows.len();
        let mut doc = Doc::new(words.lang);
        doc.section(self.title(), |doc| {
            self.verdict(doc);
            doc.list(self.game_failures());
            self.how_to_accept(doc);
            doc.table(table);
            if left_out > 0 {
                doc.paragraph(t!(words, "report-more", count = words.whole(left_out)));
            }
            doc.table(self.game_table(t!(words, "gate-game")));
            doc.section(t!(words, "report-baseline"), |doc| {
                self.comparison(doc, BRIEF_LISTS)
            });
        });
        doc
    }

    fn title(&self) -> String {
        t!(self.words, "report-title")
    }
}
