//! Each analysis as a document, as CSV rows, as JSON and as charts.

pub mod armies;
pub mod campaign;
mod columns;
pub mod compare;
pub mod effects;
pub mod estimate;
mod file_names;
pub mod need;
pub mod notes;
pub mod odds;
pub mod report;
pub mod roll;
pub mod rules;
pub mod split;
mod spreads;
pub mod survey;
pub mod sweep;
pub mod tune;
pub mod worksheet;

use serde::Serialize;
use serde_json::Value;

pub use file_names::FileNames;

use super::chart::Chart;
use super::format::csv::{Csv, CsvBytes};
use super::{Cell, Doc, Table, Words};
use crate::scenario::Scenario;

/// What a command says of one battle among any number.
pub trait BattleAnswer: Send {
    fn scenario(&self) -> &Scenario;
    /// The headings of `summary`, which are the same for every battle.
    fn summary_headings(&self) -> Vec<String>;
    /// The battle's row in a table of them all, after its name.
    fn summary(&self) -> Vec<Cell<'static>>;
    /// The whole answer, under the battle's name.
    fn describe(&self, doc: &mut Doc);
    /// The answer in a few lines, for a chat.
    fn post(&self, words: Words<'_>, doc: &mut Doc) {
        let mut summary = Table::new(self.summary_headings());
        summary.row(self.summary());
        doc.section(words.title(self.scenario()), |doc| {
            doc.paragraph(words.scene(&self.scenario().battle));
            doc.table(summary);
        });
    }
    /// Rows for the command's first CSV file, which is also what `--format csv` prints.
    fn rows(&self, csv: &mut Csv);
    /// Rows for its second, if it has one.
    fn more_rows(&self, _csv: &mut Csv) {}
    fn json(&self) -> impl Serialize;
    /// Each chart's `file` is what follows the battle's own part of the file name.
    fn charts(&self) -> Vec<Chart> {
        Vec::new()
    }
}

/// What a command says when it has only one thing to say.
pub struct Answer {
    /// Its charts are the ones that `--out` writes.
    pub doc: Doc,
    pub csv: CsvBytes,
    pub json: Value,
}

impl Answer {
    pub fn new(doc: Doc, csv: CsvBytes, record: impl Serialize) -> Self {
        let json = serde_json::to_value(record).expect("a record's keys are text");
        Self { doc, csv, json }
    }
}

/// The file name of one of several charts, counted from 0: `tune`, `tune-2` and so on.
fn page_name(stem: &str, page: usize) -> String {
    if page == 0 {
        stem.into()
    } else {
        format!("{stem}-{}", page + 1)
    }
}
