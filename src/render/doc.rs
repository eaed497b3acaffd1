//! The one model of a document, from which every format is written.

use std::borrow::Cow;

use super::Lang;
use super::chart::Chart;
use crate::engine::Chance;

/// One value in a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Cell<'a> {
    #[default]
    Empty,
    /// Words, which may be a user's.
    Text(Cow<'a, str>),
    /// Words that lead to the section with this id, where the format has links.
    Link(String, String),
    /// Words that must not be missed.
    Alert(String),
    /// A number that is already written out.
    Figure(Cow<'a, str>),
    Whole(i64),
    /// Shown to two decimals.
    Real(f64),
    /// Shown with the decimals that it has.
    Number(f64),
    Chance(Chance),
}

impl<'a> Cell<'a> {
    pub fn figure(text: impl Into<Cow<'a, str>>) -> Self {
        Self::Figure(text.into())
    }

    /// As a person reads it.
    pub(super) fn shown(&self, lang: Lang) -> Cow<'_, str> {
        match self {
            Self::Empty => "".into(),
            Self::Text(text) | Self::Figure(text) => Cow::Borrowed(text),
            Self::Link(text, _) | Self::Alert(text) => text.into(),
            Self::Whole(number) => lang.whole(*number).into(),
            Self::Real(number) => lang.decimal(*number, 2).into(),
            Self::Number(number) => lang.brief(*number).into(),
            Self::Chance(chance) => lang.chance(*chance).into(),
        }
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(
            self,
            Self::Figure(_) | Self::Whole(_) | Self::Real(_) | Self::Number(_) | Self::Chance(_)
        )
    }

    fn is_empty(&self) -> bool {
        matches!(self, Self::Empty) || matches!(self, Self::Text(text) if text.is_empty())
    }
}

impl<'a> From<&'a str> for Cell<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Cell<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<Chance> for Cell<'_> {
    fn from(chance: Chance) -> Self {
        Self::Chance(chance)
    }
}

impl From<f64> for Cell<'_> {
    fn from(number: f64) -> Self {
        Self::Real(number)
    }
}

impl From<i64> for Cell<'_> {
    fn from(number: i64) -> Self {
        Self::Whole(number)
    }
}

impl From<u64> for Cell<'_> {
    fn from(number: u64) -> Self {
        Self::Whole(number as i64)
    }
}

impl<'a, T: Into<Cell<'a>>> From<Option<T>> for Cell<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

/// A row from values of any of the types that a cell takes.
macro_rules! cells {
    ($($value:expr),* $(,)?) => { [$($crate::render::Cell::from($value)),*] };
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    /// If the last is empty, its column holds remarks on the rows.
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Cell<'static>>>,
}

impl Table {
    pub fn new(headings: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            headings: headings.into_iter().map(Into::into).collect(),
            rows: Vec::new(),
        }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = Cell<'static>>) {
        let mut row = Vec::from_iter(cells);
        row.resize(self.headings.len(), Cell::Empty);
        self.rows.push(row);
    }

    fn without_empty_columns(mut self) -> Self {
        for column in (0..self.headings.len()).rev() {
            if self.rows.iter().all(|row| row[column].is_empty()) {
                self.headings.remove(column);
                self.rows
                    .iter_mut()
                    .for_each(|row| drop(row.remove(column)));
            }
        }
        self
    }

    /// For each column, whether it holds numbers, which are aligned to the right.
    pub(super) fn numeric(&self) -> Vec<bool> {
        (0..self.headings.len())
            .map(|at| self.rows.iter().any(|row| row[at].is_number()))
            .collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

#[derive(Clone, Debug)]
pub enum Block {
    /// The answer in a sentence.
    Lead(String, Tone),
    Paragraph(String),
    List(Vec<String>),
    Table(Table),
    /// A line that leads to a page. The address has no spaces, quotes or brackets.
    Link {
        text: String,
        url: String,
    },
    /// Lines whose spacing matters. No user's text goes here.
    Fixed(String),
    /// Shown by the formats that can hold a picture.
    Chart(Chart),
    Section {
        id: String,
        title: String,
        blocks: Vec<Block>,
        /// Whether it is detail, which stays closed until opened where the format can do that.
        folded: bool,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Doc {
    pub lang: Lang,
    pub blocks: Vec<Block>,
}

impl Doc {
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            blocks: Vec::new(),
        }
    }

    pub fn lead(&mut self, text: String) {
        self.blocks.push(Block::Lead(text, Tone::Plain));
    }

    /// Like the other additions, it is left out if empty.
    pub fn paragraph(&mut self, text: impl Into<String>) {
        self.blocks.extend(
            Some(text.into())
                .filter(|text| !text.is_empty())
                .map(Block::Paragraph),
        );
    }

    pub fn list(&mut self, items: impl IntoIterator<Item = String>) {
        self.blocks.extend(
            Some(Vec::from_iter(items))
                .filter(|all| !all.is_empty())
                .map(Block::List),
        );
    }

    /// Columns with nothing in them are left out.
    pub fn table(&mut self, table: Table) {
        if !table.rows.is_empty() {
            self.blocks
                .push(Block::Table(table.without_empty_columns()));
        }
    }

    pub fn chart(&mut self, chart: impl Into<Option<Chart>>) {
        self.blocks.extend(chart.into().map(Block::Chart));
    }

    pub fn section(&mut self, title: impl Into<String>, fill: impl FnOnce(&mut Self)) {
        self.section_at("", title, fill);
    }

    /// A section that links can lead to.
    pub fn section_at(&mut self, id: &str, title: impl Into<String>, fill: impl FnOnce(&mut Self)) {
        self.add_section(id, title.into(), false, fill);
    }

    /// A section of detail, which a page shows only when it is opened.
    pub fn folded(&mut self, title: impl Into<String>, fill: impl FnOnce(&mut Self)) {
        self.folded_at("", title, fill);
    }

    /// A section of detail that links can lead to.
    pub fn folded_at(&mut self, id: &str, title: impl Into<String>, fill: impl FnOnce(&mut Self)) {
        self.add_section(id, title.into(), true, fill);
    }

    fn add_section(&mut self, id: &str, title: String, folded: bool, fill: impl FnOnce(&mut Self)) {
        let mut inner = Self::new(self.lang);
        fill(&mut inner);
        if !inner.blocks.is_empty() {
            self.blocks.push(Block::Section {
                id: id.into(),
                title,
                blocks: inner.blocks,
                folded,
            });
        }
    }

    /// Every chart, in order.
    pub fn charts(&self) -> Vec<&Chart> {
        fn within(block: &Block) -> Vec<&Chart> {
            match block {
                Block::Chart(chart) => vec![chart],
                Block::Section { blocks, .. } => blocks.iter().flat_map(within).collect(),
                _ => Vec::new(),
            }
        }
        self.blocks.iter().flat_map(within).collect()
    }
}
