//! For programs: JSON whose long list is written while it is being worked out.

use std::cell::RefCell;
use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

/// A list that takes its items from an iterator as it is written.
pub struct Streamed<I>(RefCell<I>);

impl<I> Streamed<I> {
    pub fn new(items: I) -> Self {
        Self(RefCell::new(items))
    }
}

impl<I: Iterator<Item: Serialize>> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(&mut *self.0.borrow_mut())
    }
}

/// An object whose keys are known only at run time.
pub struct Entries<V>(pub Vec<(String, V)>);

impl<V> FromIterator<(String, V)> for Entries<V> {
    fn from_iter<I: IntoIterator<Item = (String, V)>>(entries: I) -> Self {
        Self(Vec::from_iter(entries))
    }
}

impl<V: Serialize> Serialize for Entries<V> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

/// Writes an object compactly, but with a line for each record in its list.
pub fn write_listing(mut out: impl Write, listing: &impl Serialize) -> io::Result<()> {
    listing.serialize(&mut serde_json::Serializer::with_formatter(
        &mut out,
        RecordLines::default(),
    ))?;
    out.write_all(b"\n")?;
    out.flush()
}

#[derive(Default)]
struct RecordLines {
    open_objects: usize,
    open_lists: usize,
    has_records: bool,
}

impl RecordLines {
    fn is_in_outer_list(&self) -> bool {
        self.open_objects == 1 && self.open_lists == 1
    }
}

impl Formatter for RecordLines {
    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        if self.is_in_outer_list() {
            self.has_records = true;
            out.write_all(b"\n")?;
        }
        self.open_objects += 1;
        out.write_all(b"{")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open_objects -= 1;
        out.write_all(b"}")
    }

    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open_lists += 1;
        out.write_all(b"[")
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        if self.is_in_outer_list() && self.has_records {
            out.write_all(b"\n")?;
        }
        self.open_lists -= 1;
        out.write_all(b"]")
    }
}
