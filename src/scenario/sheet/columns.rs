//! What each column of a sheet is.

use std::sync::Arc;

use csv::StringRecord;

use super::cells::says_no;
use super::header::{Header, Heading};
use super::headings;
use crate::error::{Cause, Error, SheetFault};
use crate::limits::Limit;
use crate::rules::{Group, Side, Terms};
use crate::scenario::text::{excerpt, fold, says_nothing};
use crate::scenario::{BattleKey, Vocabulary};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Key(BattleKey),
    /// Passed over, unless its cells turn out to be game data.
    Unknown,
    /// Passed over, whatever it holds.
    Ignored,
}

#[derive(Clone, Copy)]
pub(super) struct KeyColumn {
    pub at: usize,
    pub key: BattleKey,
}

pub(super) struct Columns {
    pub header: Header,
    /// The words of the rules in force.
    pub terms: Arc<Terms>,
    /// One for each heading.
    roles: Vec<Role>,
    /// From left to right.
    pub keys: Vec<KeyColumn>,
    /// One past the last column that has a heading.
    pub width: usize,
    /// Whether rows on one area will be joined into one battle.
    pub on_map: bool,
}

/// Whether most commands have no use for it.
fn is_remark(key: BattleKey) -> bool {
    matches!(key, BattleKey::Notes | BattleKey::From | BattleKey::Worth)
}

/// A column's name in a spreadsheet: A to Z, then AA.
fn letters(at: usize) -> String {
    let before = if at < 26 {
        String::new()
    } else {
        letters(at / 26 - 1)
    };
    format!("{before}{}", char::from(b'A' + (at % 26) as u8))
}

impl Columns {
    /// Gives also what is wrong with the header. `ignore` names the columns to pass over.
    pub fn new(header: Header, ignore: &[String], terms: Arc<Terms>) -> (Self, Vec<Error>) {
        let has_text = |heading: &Heading| !heading.text.is_empty();
        let named = header.headings.iter().filter(|each| has_text(each)).count();
        let mut columns = Self {
            width: header
                .headings
                .iter()
                .rposition(has_text)
                .map_or(0, |last| last + 1),
            header,
            terms,
            roles: Vec::new(),
            keys: Vec::new(),
            on_map: false,
        };
        if let Err(error) = Limit::Columns.check(named as u64) {
            return (columns, vec![error]);
        }
        let mut errors = Vec::new();
        for at in 0..columns.header.headings.len() {
            let role = if columns.is_among(at, ignore) {
                Ok(Role::Ignored)
            } else {
                columns.choose_role(at)
            };
            columns.roles.push(role.unwrap_or_else(|cause| {
                errors.push(cause.of(columns.name(at)));
                Role::Ignored
            }));
        }
        let key_column = |(at, role): (usize, &Role)| match *role {
            Role::Key(key) => Some(KeyColumn { at, key }),
            _ => None,
        };
        columns.keys = columns
            .roles
            .iter()
            .enumerate()
            .filter_map(key_column)
            .collect();
        (columns, errors)
    }

    /// The role of the column after those that have one.
    fn choose_role(&mut self, at: usize) -> Result<Role, Cause> {
        let Heading { text, key } = &self.header.headings[at];
        let key = match *key {
            Some(key) => key,
            None if text.is_empty() => return Ok(Role::Unknown),
            None => {
                return headings::fault(text, &self.name(at), &self.terms)
                    .map_or(Ok(Role::Unknown), Err);
            }
        };
        let Some(earlier) = self.position(key) else {
            return Ok(Role::Key(key));
        };
        // Any number of columns may hold remarks; the first is kept.
        if is_remark(key) || key == BattleKey::Target {
            return Ok(Role::Unknown);
        }
        // Beside "Attacker's army", "Attacker" is the nation.
        let nation = |at: usize| {
            let side = Side::named(&fold(&self.header.headings[at].text));
            side.map(BattleKey::Nation)
        };
        match (nation(earlier), nation(at)) {
            (None, Some(nation)) => Ok(Role::Key(nation)),
            (Some(nation), None) => {
                self.roles[earlier] = Role::Key(nation);
                Ok(Role::Key(key))
            }
            _ => Err(SheetFault::RepeatedColumn {
                other: self.name(earlier),
                letters: letters(at),
            }
            .into()),
        }
    }

    fn position(&self, key: BattleKey) -> Option<usize> {
        self.roles.iter().position(|&role| role == Role::Key(key))
    }

    pub fn role(&self, at: usize) -> Role {
        self.roles.get(at).copied().unwrap_or(Role::Unknown)
    }

    pub fn heading(&self, at: usize) -> &str {
        self.header.headings.get(at).map_or("", |each| &each.text)
    }

    /// Its heading, or else its letters.
    pub fn name(&self, at: usize) -> String {
        match self.heading(at) {
            "" => letters(at),
            heading => excerpt(heading),
        }
    }

    /// Whether one of `names` is its heading or, unless some column is headed so, its letters.
    pub fn is_among(&self, at: usize, names: &[String]) -> bool {
        names.iter().any(|name| {
            let folded = fold(name);
            let is_headed_so = |at| {
                let lowest = self.header.rows.last().and_then(|row| row.cells.get(at));
                fold(self.heading(at)) == folded || lowest.is_some_and(|cell| fold(cell) == folded)
            };
            let is_position = *name == letters(at) || *name == (at + 1).to_string();
            is_headed_so(at)
                || (!self.heading(at).is_empty() && *name == self.name(at))
                || (is_position && !(0..self.width).any(is_headed_so))
        })
    }

    pub fn has(&self, key: BattleKey) -> bool {
        self.keys.iter().any(|column| column.key == key)
    }

    /// Blank if the row or the sheet has no such cell.
    pub fn cell<'a>(&self, row: &'a StringRecord, key: BattleKey) -> &'a str {
        let column = self.keys.iter().find(|column| column.key == key);
        column
            .and_then(|column| row.get(column.at))
            .unwrap_or_default()
    }

    /// The row's name, or else its target.
    pub fn battle_name<'a>(&self, row: &'a StringRecord) -> &'a str {
        match self.cell(row, BattleKey::Name).trim() {
            "" => self.cell(row, BattleKey::Target),
            name => name,
        }
    }

    pub fn has_counts(&self, group: Group) -> bool {
        let is_count =
            |column: &KeyColumn| matches!(column.key, BattleKey::Count(of, _) if of == group);
        self.keys.iter().any(is_count)
    }

    /// False for a row that says nothing under any key, and for a copy of the header.
    pub fn is_battle(&self, row: &StringRecord) -> bool {
        let says_something = |column: &KeyColumn| {
            let cell = row.get(column.at).unwrap_or_default();
            // Unticked boxes and weights are often filled down far past the last battle.
            match column.key {
                BattleKey::From | BattleKey::Worth => false,
                BattleKey::Condition(_) => !says_nothing(cell) && !says_no(cell),
                _ => !says_nothing(cell),
            }
        };
        self.keys.iter().any(says_something) && !self.is_header(row)
    }

    pub fn is_header(&self, row: &StringRecord) -> bool {
        self.header.rows.iter().any(|line| line.cells == *row)
    }
}
