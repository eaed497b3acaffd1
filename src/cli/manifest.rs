//! The record, kept in an output folder, of the files that kta wrote there.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use itertools::Itertools;

use super::failure::{Done, Failure};

pub const FILE: &str = ".kta-manifest";

/// A checksum that leaves out carriage returns, which git may add on checkout.
#[derive(Default)]
pub struct Checksum(crc32fast::Hasher);

impl Checksum {
    pub fn add(&mut self, bytes: &[u8]) {
        if bytes.contains(&b'\r') {
            bytes
                .split(|&byte| byte == b'\r')
                .for_each(|part| self.0.update(part));
        } else {
            self.0.update(bytes);
        }
    }

    pub fn text(self) -> String {
        format!("{:08x}", self.0.finalize())
    }
}

impl Write for Checksum {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.add(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Entry {
    pub checksum: String,
    /// The command that wrote the file.
    pub command: String,
}

/// By file name.
#[derive(Default)]
pub struct Manifest(pub BTreeMap<String, Entry>);

impl Manifest {
    pub fn read(folder: &Path) -> Done<Self> {
        let path = folder.join(FILE);
        let text = match fs::read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            read => read.map_err(Failure::io("read", &path))?,
        };
        let entry = |line: &str| {
            let (checksum, command, name) = line.split(' ').map(String::from).collect_tuple()?;
            Some((name, Entry { checksum, command }))
        };
        Ok(Self(text.lines().filter_map(entry).collect()))
    }

    pub fn text(&self) -> String {
        self.0
            .iter()
            .map(|(name, entry)| format!("{} {} {name}\n", entry.checksum, entry.command))
            .collect()
    }

    /// Whether a file in the folder is one that kta wrote, unchanged since.
    pub fn vouches_for(&self, file: &Path) -> bool {
        let is_plain = file.symlink_metadata().is_ok_and(|about| about.is_file());
        let entry = file
            .file_name()
            .and_then(|name| self.0.get(name.to_str()?))
            .filter(|_| is_plain);
        entry.is_some_and(|entry| {
            let mut checksum = Checksum::default();
            let read = File::open(file).and_then(|mut file| io::copy(&mut file, &mut checksum));
            read.is_ok() && checksum.text() == entry.checksum
        })
    }
}
