//! A table whose cells are already text, kept compactly enough for a million rows.

use std::iter::{from_fn, repeat_n};

use itertools::{Itertools, chain};
use unicode_width::UnicodeWidthStr;

use crate::render::{Cell, Lang, Table};

/// Ends each cell in the buffer.
const END: char = '\0';

#[derive(Clone, Copy, Default)]
struct Column {
    /// Of its widest cell. A column of width 0 is empty, and is left out.
    width: usize,
    numeric: bool,
}

#[derive(Default)]
pub struct PlainTable {
    headings: Vec<String>,
    columns: Vec<Column>,
    cells: String,
}

impl PlainTable {
    pub fn new(headings: Vec<String>) -> Self {
        Self {
            columns: vec![Column::default(); headings.len()],
            headings,
            cells: String::new(),
        }
    }

    pub fn of(table: &Table, lang: Lang) -> Self {
        let mut plain = Self::new(table.headings.clone());
        table.rows.iter().for_each(|row| plain.row(row, lang));
        plain
    }

    pub fn row(&mut self, cells: &[Cell<'_>], lang: Lang) {
        for (cell, column) in cells.iter().zip_eq(&mut self.columns) {
            let shown = cell.shown(lang);
            column.width = column.width.max(shown.width());
            column.numeric |= cell.is_number();
            self.cells.extend(shown.split(END));
            self.cells.push(END);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Adds the rows of a table that has the same headings.
    pub fn append(&mut self, more: Self) {
        if self.is_empty() {
            *self = more;
            return;
        }
        for (column, other) in self.columns.iter_mut().zip(more.columns) {
            column.width = column.width.max(other.width);
            column.numeric |= other.numeric;
        }
        self.cells.push_str(&more.cells);
    }

    /// One item for each column that is not empty.
    fn in_use<T>(&self, row: impl Iterator<Item = T>) -> Vec<T> {
        let cells = self.columns.iter().zip(row);
        cells
            .filter(|(column, _)| column.width > 0)
            .map(|(_, cell)| cell)
            .collect()
    }

    pub(super) fn headings(&self) -> Vec<&str> {
        self.in_use(self.headings.iter().map(String::as_str))
    }

    pub(super) fn numeric(&self) -> Vec<bool> {
        self.in_use(self.columns.iter().map(|column| column.numeric))
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = Vec<&str>> {
        let mut cells = self.cells.split_terminator(END).peekable();
        from_fn(move || cells.peek().is_some().then(|| self.in_use(&mut cells)))
    }

    /// The headings and the rows, in columns of fixed width.
    pub fn aligned_lines(&self) -> impl Iterator<Item = String> {
        let widened = self
            .columns
            .iter()
            .zip(&self.headings)
            .map(|(column, heading)| Column {
                width: column.width.max(heading.width()),
                ..*column
            });
        let columns = self.in_use(widened);
        chain!([self.headings()], self.rows()).map(move |row| aligned(&row, &columns))
    }
}

fn aligned(row: &[&str], columns: &[Column]) -> String {
    let mut line = String::new();
    for (cell, column) in row.iter().zip(columns) {
        let padding = column.width - cell.width();
        let before = if column.numeric { padding } else { 0 };
        line.extend(repeat_n(' ', before));
        line.push_str(cell);
        line.extend(repeat_n(' ', padding - before + 2));
    }
    line.truncate(line.trim_end_matches(' ').len());
    line
}
