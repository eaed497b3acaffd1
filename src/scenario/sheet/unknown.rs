//! Watches the columns that are no key, so that no game data in them is dropped.

use std::collections::BTreeMap;

use super::cells::{Content, content, is_blank};
use super::columns::{Columns, Role};
use super::headings::counts_units;
use super::rows::Row;
use crate::error::{Cause, Error, Place, SheetFault};
use crate::rules::Terms;
use crate::scenario::text::{excerpt, fold};

const TURNS: [&str; 4] = ["turn", "round", "vuoro", "kierros"];

struct Example {
    line: usize,
    cell: String,
}

/// What has been seen in one column.
#[derive(Default)]
struct Seen {
    counts_units: bool,
    game_data: Option<Example>,
    /// A mark is a yes, a no or a chance.
    first_mark: Option<Example>,
    marks: usize,
    other_cells: usize,
    /// Under a heading such as "Turn": the first cell, and the first that differs from it.
    turns: Vec<Example>,
    numbers_turns: bool,
}

impl Seen {
    fn add(&mut self, cell: &str, line: usize, in_battle: bool, terms: &Terms) {
        let example = || Example {
            line,
            cell: excerpt(cell),
        };
        let is_new = self.turns.len() < 2 && self.turns.iter().all(|turn| turn.cell != cell);
        if self.numbers_turns && in_battle && is_new {
            self.turns.push(example());
        }
        match content(cell, terms) {
            Content::Army => self.game_data = Some(example()),
            // Nothing else can bear on a battle from a row that has none.
            _ if !in_battle => {}
            Content::Circumstance => self.game_data = Some(example()),
            Content::Count if self.counts_units => self.game_data = Some(example()),
            Content::Likelihood => {
                self.marks += 1;
                self.first_mark.get_or_insert_with(example);
            }
            Content::Other => self.other_cells += 1,
            Content::Count | Content::Nothing => {}
        }
    }

    /// An odd "no" among free text is a remark, but a column of them is a condition.
    fn into_game_data(self) -> Option<Example> {
        let mostly_marks = self.marks >= self.other_cells;
        self.game_data.or(self.first_mark.filter(|_| mostly_marks))
    }
}

/// The columns that are no key and have some cell, by position.
#[derive(Default)]
pub(super) struct UnknownColumns(BTreeMap<usize, Seen>);

impl UnknownColumns {
    pub fn add(&mut self, columns: &Columns, row: &Row<'_>, in_battle: bool) {
        for (at, cell) in row.cells.iter().enumerate() {
            let role = columns.role(at);
            if matches!(role, Role::Key(_)) || is_blank(cell) {
                continue;
            }
            let seen = self.0.entry(at).or_insert_with(|| Seen {
                counts_units: counts_units(columns.heading(at), &columns.terms),
                numbers_turns: TURNS.contains(&&*fold(columns.heading(at))),
                ..Seen::default()
            });
            if role == Role::Unknown && seen.game_data.is_none() {
                seen.add(cell, row.start.line, in_battle, &columns.terms);
            }
        }
    }

    /// The names of the columns that are passed over: all that have a heading or a cell.
    pub fn names(&self, columns: &Columns) -> Vec<String> {
        let end = self.0.keys().last().map_or(0, |last| last + 1);
        (0..end.max(columns.width))
            .filter(|&at| !matches!(columns.role(at), Role::Key(_)))
            .filter(|&at| !columns.heading(at).is_empty() || self.0.contains_key(&at))
            .map(|at| columns.name(at))
            .collect()
    }

    /// The refusal of a sheet that numbers several turns, for when it is read as one.
    pub fn several_turns(&self, columns: &Columns) -> Option<Error> {
        self.0.iter().find_map(|(&at, seen)| {
            let place = Place {
                line: Some(seen.turns.get(1)?.line),
                key: Some(columns.name(at)),
                file: None,
            };
            Some(
                Cause::from(SheetFault::SeveralTurns {
                    column: columns.name(at),
                })
                .at(&place),
            )
        })
    }

    /// One for each column that holds game data, unless `ignore` names it.
    pub fn errors(self, columns: &Columns, ignore: &[String]) -> Vec<Error> {
        let refuse = |(at, seen): (usize, Seen)| {
            let Example { line, cell } = seen.into_game_data()?;
            let column = columns.name(at);
            let place = Place {
                line: Some(line),
                key: Some(column.clone()),
                ..Place::default()
            };
            let fault = match columns.heading(at) {
                "" => SheetFault::DataWithoutHeading { cell, column },
                _ => SheetFault::DataInUnknownColumn { cell, column },
            };
            (!columns.is_among(at, ignore)).then(|| Cause::from(fault).at(&place))
        };
        self.0.into_iter().filter_map(refuse).collect()
    }
}
