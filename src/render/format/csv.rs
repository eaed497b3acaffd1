//! For spreadsheets and scripts: a row is a serde record, whose field names are the headings.
//!
//! A record inside a record adds its own columns. A list holds the columns that only the rules or
//! the command line can name.

use std::borrow::Cow;

use csv::{Writer, WriterBuilder};
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::engine::Chance;
use crate::render::Lang;

const IN_MEMORY: &str = "a record can be written to memory";
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A number at full precision, with no decimals if it is whole.
#[derive(Clone, Copy, Default)]
pub struct Number(pub f64);

impl From<Chance> for Number {
    fn from(chance: Chance) -> Self {
        Self(chance.get())
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i64;
        if whole as f64 == self.0 {
            out.serialize_i64(whole)
        } else {
            out.serialize_f64(self.0)
        }
    }
}

/// A user's text. An apostrophe keeps a spreadsheet from running it as a formula.
#[derive(Clone, Default)]
pub struct Text<'a>(pub Cow<'a, str>);

impl<'a> Text<'a> {
    pub fn of(text: impl Into<Cow<'a, str>>) -> Self {
        Self(text.into())
    }
}

impl Serialize for Text<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if self.0.starts_with(['=', '+', '-', '@']) {
            out.serialize_str(&format!("'{}", self.0))
        } else {
            out.serialize_str(&self.0)
        }
    }
}

/// The field names of a `sample` record, with `listed` in place of its list.
pub fn headings(sample: &impl Serialize, listed: &[String]) -> Vec<String> {
    fn names(record: &Value, listed: &[String]) -> Vec<String> {
        let fields = record.as_object().into_iter().flatten();
        fields
            .flat_map(|(name, value)| match value {
                Value::Object(_) => names(value, listed),
                Value::Array(_) => listed.to_vec(),
                _ => vec![name.clone()],
            })
            .collect()
    }
    names(&serde_json::to_value(sample).expect(IN_MEMORY), listed)
}

/// Rows gathered in memory, so that threads can each write a part of one file.
pub struct Csv {
    standard: Writer<Vec<u8>>,
    /// The same rows as a Finnish spreadsheet reads them.
    finnish: Option<Writer<Vec<u8>>>,
}

/// Finished rows.
#[derive(Default)]
pub struct CsvBytes {
    /// The same in every language, for programs.
    pub standard: Vec<u8>,
    finnish: Option<Vec<u8>>,
}

impl CsvBytes {
    /// For a file that a spreadsheet opens.
    pub fn for_spreadsheet(&self) -> &[u8] {
        self.finnish.as_ref().unwrap_or(&self.standard)
    }
}

fn writer(delimiter: u8, start: &str) -> Writer<Vec<u8>> {
    WriterBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .from_writer(start.into())
}

impl Csv {
    /// Rows from the middle of a file, for a spreadsheet in this language.
    pub fn new(spreadsheet: Lang) -> Self {
        Self::starting_with("", spreadsheet)
    }

    /// The start of a file.
    pub fn with_header(headings: &[String], spreadsheet: Lang) -> Self {
        let mut csv = Self::starting_with(BYTE_ORDER_MARK, spreadsheet);
        csv.row(&headings);
        csv
    }

    /// A whole file.
    pub fn of<R: Serialize + Default>(
        rows: impl IntoIterator<Item = R>,
        spreadsheet: Lang,
    ) -> CsvBytes {
        let mut csv = Self::with_header(&headings(&R::default(), &[]), spreadsheet);
        rows.into_iter().for_each(|row| csv.row(&row));
        csv.finish()
    }

    fn starting_with(finnish_start: &str, spreadsheet: Lang) -> Self {
        Self {
            standard: writer(b',', ""),
            finnish: (spreadsheet == Lang::Fi).then(|| writer(b';', finnish_start)),
        }
    }

    pub fn row(&mut self, record: &impl Serialize) {
        self.standard.serialize(record).expect(IN_MEMORY);
        if let Some(finnish) = &mut self.finnish {
            let fields = finnish_fields(serde_json::to_value(record).expect(IN_MEMORY));
            finnish.write_record(fields).expect(IN_MEMORY);
        }
    }

    pub fn finish(self) -> CsvBytes {
        let bytes = |writer: Writer<Vec<u8>>| writer.into_inner().expect(IN_MEMORY);
        CsvBytes {
            standard: bytes(self.standard),
            finnish: self.finnish.map(bytes),
        }
    }
}

/// Only numbers get a decimal comma: a battle named 7.1 keeps its name.
fn finnish_fields(value: Value) -> Vec<String> {
    match value {
        Value::Object(fields) => fields.into_values().flat_map(finnish_fields).collect(),
        Value::Array(items) => items.into_iter().flat_map(finnish_fields).collect(),
        Value::Number(number) => vec![number.to_string().replace('.', ",")],
        Value::String(text) => vec![text],
        Value::Bool(truth) => vec![truth.to_string()],
        Value::Null => vec![String::new()],
    }
}
