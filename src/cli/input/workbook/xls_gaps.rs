//! Closes the gaps between the rows of an .xls file.
//!
//! calamine lays each sheet out in full, so a stray cell in the last corner would take a gigabyte.
//! The rows that hold cells are therefore renumbered from 0 before it reads them. A row has only
//! 256 columns, so those may stay.

use std::io::{self, Cursor, Read, Seek, Write};

use cfb::CompoundFile;
use itertools::Itertools;

/// The records that hold a value. Each begins with its row.
const CELL_RECORDS: [u16; 8] = [0x06, 0xBD, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E];

/// The true number of each renumbered row.
#[derive(Default)]
pub(super) struct Numbering(Vec<u16>);

impl Numbering {
    pub fn row(&self, renumbered: usize) -> u32 {
        self.0
            .get(renumbered)
            .map_or(renumbered as u32, |&row| row.into())
    }
}

/// Fails on a file that is not laid out as expected.
pub(super) fn close(file: &mut [u8]) -> io::Result<Numbering> {
    let mut container = CompoundFile::open(Cursor::new(file))?;
    let mut stream = container.open_stream("Workbook")?;
    let mut records = Vec::new();
    stream.read_to_end(&mut records)?;
    let numbering = renumber(&mut records);
    stream.rewind()?;
    stream.write_all(&records)?;
    stream.flush()?;
    Ok(numbering)
}

fn number(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

/// A record is two bytes for its kind, two for its length, and its contents.
fn renumber(stream: &mut [u8]) -> Numbering {
    let mut cells = Vec::new();
    let mut at = 0;
    while let (Some(kind), Some(length)) = (number(stream, at), number(stream, at + 2)) {
        let row = number(stream, at + 4).filter(|_| CELL_RECORDS.contains(&kind) && length >= 2);
        cells.extend(row.map(|row| CellRecord { row, at: at + 4 }));
        at += 4 + usize::from(length);
    }
    let rows = cells
        .iter()
        .map(|cell| cell.row)
        .sorted()
        .dedup()
        .collect_vec();
    for CellRecord { row, at } in cells {
        let rank = rows.partition_point(|&other| other < row) as u16;
        stream[at..at + 2].copy_from_slice(&rank.to_le_bytes());
    }
    Numbering(rows)
}

struct CellRecord {
    row: u16,
    /// Where in the stream its row is written.
    at: usize,
}
