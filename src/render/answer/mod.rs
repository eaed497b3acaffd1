//! Each analysis as a document, as CSV rows, as JSON and as charts.

pub mod campaign;
pub mod effects;
pub mod estimate;
pub mod need;
pub mod odds;
pub mod report;
pub mod roll;
pub mod rules;
mod spreads;
pub mod survey;
pub mod sweep;
pub mod tune;
pub mod worksheet;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::Serialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::chart::Chart;
use super::format::csv::Csv;
use super::{Cell, Doc};
use crate::engine::{Outcome, Outcomes};
use crate::rules::all;
use crate::scenario::fold;

/// What a command says of one battle among any number.
pub trait BattleAnswer {
    /// The battle's row in a table of them all, with the table's headings.
    fn summary(&self) -> Vec<(&'static str, Cell<'static>)>;
    /// A heading that must stand as it is, in any language.
    fn title(&self) -> Option<&str> {
        None
    }
    /// The whole answer, under the battle's name.
    fn describe(&self, doc: &mut Doc);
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
    pub csv: Vec<u8>,
    pub json: Value,
}

/// The five outcome columns' headings, each after `prefix`.
pub fn outcome_headings(prefix: &str) -> impl Iterator<Item = String> {
    all::<Outcome>().map(move |outcome| format!("{prefix}{}", <&str>::from(outcome)))
}

fn outcome_cells<'a>(outcomes: &Outcomes) -> impl Iterator<Item = Cell<'a>> + use<'a> {
    outcomes.into_values().map(Cell::Chance)
}

/// Gives names file names that are safe on any system, and never the same one twice.
#[derive(Default)]
pub struct FileNames(FxHashSet<String>);

impl FileNames {
    pub fn claim(&mut self, name: &str) -> String {
        let folded = fold(name);
        let words = folded
            .split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty());
        let mut stem: String = words.format("-").to_string().chars().take(60).collect();
        // A mark of the whole name keeps apart names that lose letters, from one run to the next too.
        if stem != name.to_lowercase().replace(' ', "-") {
            let mark = Sha256::digest(name)[..3]
                .iter()
                .map(|byte| format!("{byte:02x}"))
                .join("");
            stem = format!("{stem}-{mark}").trim_start_matches('-').into();
        }
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let free = [stem.clone()]
            .into_iter()
            .chain(numbered)
            .find(|each| self.0.insert(each.clone()));
        free.expect("numbers never run out")
    }
}
