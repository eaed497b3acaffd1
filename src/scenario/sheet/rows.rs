//! Splits a sheet's text into rows, and knows the line that each begins on.

use csv::{Reader, ReaderBuilder, StringRecord};

#[derive(Clone, Copy)]
pub(super) struct Position {
    pub offset: usize,
    pub line: usize,
}

impl Position {
    pub const START: Self = Self { offset: 0, line: 1 };
}

pub(super) struct Row<'a> {
    pub cells: &'a StringRecord,
    /// The row as it was typed, with its quotes and separators.
    pub raw: &'a str,
    pub start: Position,
}

pub(super) struct Rows<'a> {
    reader: Reader<&'a [u8]>,
    text: &'a str,
    /// The offset that the reader counts from.
    origin: usize,
    latest: Position,
    cells: StringRecord,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: u8, from: Position) -> Self {
        let reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator)
            .from_reader(&text.as_bytes()[from.offset..]);
        Self {
            reader,
            text,
            origin: from.offset,
            latest: from,
            cells: StringRecord::new(),
        }
    }

    fn offset(&self) -> usize {
        self.origin + self.reader.position().byte() as usize
    }

    /// Each row borrows the same cells, so this cannot be an `Iterator`.
    pub fn next(&mut self) -> Option<Row<'_>> {
        let begin = self.offset();
        // Rows may be of any length and the text is valid, so reading cannot fail.
        if !self.reader.read_record(&mut self.cells).unwrap_or(false) {
            return None;
        }
        let raw = self.text[begin..self.offset()].trim_start_matches(['\r', '\n']);
        let offset = self.offset() - raw.len();
        let line = self.latest.line + line_ends(&self.text[self.latest.offset..offset]);
        self.latest = Position { offset, line };
        Some(Row {
            cells: &self.cells,
            raw,
            start: self.latest,
        })
    }
}

fn line_ends(text: &str) -> usize {
    let bytes = text.as_bytes();
    memchr::memchr2_iter(b'\n', b'\r', bytes)
        .filter(|&at| !bytes[at..].starts_with(b"\r\n"))
        .count()
}
