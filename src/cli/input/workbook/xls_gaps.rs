//! Closes the gaps between the rows of an .xls file.
//!
//! calamine lays each sheet out in full, so a stray cell in the last corner would take a gigabyte.
//! The rows that hold cells are therefore renumbered from 0 before it reads them. A row has only
//! 256 columns, so those may stay.

use itertools::Itertools;

/// The records that hold a value. Each begins with its row.
const CELL_RECORDS: [usize; 8] = [0x06, 0xBD, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E];
/// Every part of the container is made of whole blocks of this size.
const BLOCK: usize = 64;
/// A stream that is shorter than this is kept inside the root's stream.
const SHORT_STREAM: usize = 4096;

/// The true number of each renumbered row.
#[derive(Default)]
pub(super) struct Numbering(Vec<usize>);

impl Numbering {
    pub fn row(&self, renumbered: usize) -> u32 {
        *self.0.get(renumbered).unwrap_or(&renumbered) as u32
    }
}

/// A file that is not laid out as expected is left as it is, for calamine to judge.
pub(super) fn close(file: &mut [u8]) -> Numbering {
    let Some(blocks) = Container::open(file).and_then(|container| container.workbook()) else {
        return Numbering::default();
    };
    let mut stream = gather(file, &blocks);
    let numbering = renumber(&mut stream);
    for (&at, block) in blocks.iter().zip(stream.chunks(BLOCK)) {
        file[at..at + BLOCK].copy_from_slice(block);
    }
    numbering
}

/// A little-endian number of `size` bytes.
fn number(bytes: &[u8], at: usize, size: usize) -> Option<usize> {
    let bytes = bytes.get(at..at + size)?.iter().rev();
    Some(bytes.fold(0, |number, &byte| number << 8 | usize::from(byte)))
}

fn gather(file: &[u8], blocks: &[usize]) -> Vec<u8> {
    let bytes = blocks.iter().flat_map(|&at| &file[at..at + BLOCK]);
    bytes.copied().collect()
}

fn renumber(stream: &mut [u8]) -> Numbering {
    let mut cells = Vec::new();
    let mut at = 0;
    while let (Some(kind), Some(length)) = (number(stream, at, 2), number(stream, at + 2, 2)) {
        let row = number(stream, at + 4, 2).filter(|_| CELL_RECORDS.contains(&kind) && length >= 2);
        cells.extend(row.map(|row| CellRecord { row, at: at + 4 }));
        at += 4 + length;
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
    row: usize,
    /// Where in the stream its row is written.
    at: usize,
}

/// The small file system that an .xls file is: Microsoft's Compound File Binary format.
struct Container<'a> {
    file: &'a [u8],
    sector_size: usize,
    /// For each sector, the next one of its stream.
    next_sector: Vec<usize>,
}

impl<'a> Container<'a> {
    fn open(file: &'a [u8]) -> Option<Self> {
        let sector_size = 1 << number(file, 30, 2).filter(|power| [9, 12].contains(power))?;
        let sector = |index: usize| file.get((index + 1) * sector_size..(index + 2) * sector_size);
        let table_length = number(file, 44, 4).filter(|&n| n <= file.len() / sector_size)?;
        // The header lists the first sectors of the table, and a chain of sectors lists the rest.
        let mut table_sectors = numbers(file.get(76..512)?);
        let mut more = number(file, 68, 4)?;
        while table_sectors.len() < table_length {
            table_sectors.extend(numbers(sector(more)?));
            more = table_sectors.pop()?;
        }
        let table = table_sectors[..table_length]
            .iter()
            .map(|&index| sector(index));
        let table: Vec<_> = table.collect::<Option<_>>()?;
        let mut next_sector = numbers(&table.concat());
        next_sector.truncate(file.len() / sector_size);
        Some(Self {
            file,
            sector_size,
            next_sector,
        })
    }

    /// Where in the file the blocks of a stream are.
    fn blocks(&self, first_sector: usize) -> Vec<usize> {
        let sectors = chain(first_sector, &self.next_sector);
        let starts = sectors.map(|index| (index + 1) * self.sector_size);
        let blocks = starts.flat_map(|start| (start..start + self.sector_size).step_by(BLOCK));
        blocks
            .take_while(|at| at + BLOCK <= self.file.len())
            .collect()
    }

    /// The stream whose first sector the header names at `field`.
    fn listed_in_header(&self, field: usize) -> Option<Vec<u8>> {
        Some(gather(
            self.file,
            &self.blocks(number(self.file, field, 4)?),
        ))
    }

    /// The blocks of the stream that holds the sheets.
    fn workbook(&self) -> Option<Vec<usize>> {
        let directory = self.listed_in_header(48)?;
        let name = "Workbook\0"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect_vec();
        let entries = directory
            .chunks(128)
            .filter(|entry| entry.starts_with(&name));
        let entry = entries.exactly_one().ok()?;
        let first_sector = |entry: &[u8]| number(entry, 116, 4);
        if number(entry, 120, 4)? >= SHORT_STREAM {
            return Some(self.blocks(first_sector(entry)?));
        }
        let root_blocks = self.blocks(first_sector(&directory)?);
        let mut next_block = numbers(&self.listed_in_header(60)?);
        next_block.truncate(root_blocks.len());
        Some(
            chain(first_sector(entry)?, &next_block)
                .map(|index| root_blocks[index])
                .collect(),
        )
    }
}

fn numbers(bytes: &[u8]) -> Vec<usize> {
    bytes
        .chunks(4)
        .filter_map(|each| number(each, 0, 4))
        .collect()
}

/// Follows links until one leads out of the table. Links that run in a circle end too.
fn chain(first: usize, next: &[usize]) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(first), |&index| next.get(index).copied())
        .take_while(|&index| index < next.len())
        .take(next.len())
}
