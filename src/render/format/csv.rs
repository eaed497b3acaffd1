//! For spreadsheets and scripts: numbers at full precision.

use csv::{Writer, WriterBuilder};

use crate::render::Cell;

/// Rows gathered in memory, so that threads can each write a part of one file.
pub struct Csv(Writer<Vec<u8>>);

const IN_MEMORY: &str = "writing to memory cannot fail";

impl Default for Csv {
    fn default() -> Self {
        Self(WriterBuilder::new().flexible(true).from_writer(Vec::new()))
    }
}

impl Csv {
    pub fn with_header(headings: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut csv = Self::default();
        csv.row(
            headings
                .into_iter()
                .map(|heading| heading.as_ref().to_owned().into()),
        );
        csv
    }

    pub fn row<'a>(&mut self, cells: impl IntoIterator<Item = Cell<'a>>) {
        cells
            .into_iter()
            .try_for_each(|cell| self.cell(&cell))
            .expect(IN_MEMORY);
        self.0.write_record(None::<&[u8]>).expect(IN_MEMORY);
    }

    fn cell(&mut self, cell: &Cell<'_>) -> csv::Result<()> {
        match cell {
            Cell::Empty => self.0.write_field(""),
            Cell::Text(text) => self.text(text),
            Cell::Link(text, _) | Cell::Alert(text) => self.text(text),
            Cell::Figure(text) => self.0.write_field(text.as_bytes()),
            Cell::Whole(number) => self.0.write_field(itoa::Buffer::new().format(*number)),
            Cell::Real(number) | Cell::Number(number) => self.real(*number),
            Cell::Chance(chance) => self.real(chance.get()),
        }
    }

    /// An apostrophe keeps a spreadsheet from running text as a formula.
    fn text(&mut self, text: &str) -> csv::Result<()> {
        if text.starts_with(['=', '+', '-', '@']) {
            self.0.write_field(format!("'{text}"))
        } else {
            self.0.write_field(text)
        }
    }

    fn real(&mut self, number: f64) -> csv::Result<()> {
        match number as i64 {
            whole if whole as f64 == number => {
                self.0.write_field(itoa::Buffer::new().format(whole))
            }
            _ => self.0.write_field(zmij::Buffer::new().format(number)),
        }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.0.into_inner().expect(IN_MEMORY)
    }
}
