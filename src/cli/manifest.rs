//! The record, kept in an output folder, of the files that kta wrote there.
//!
//! Each line is `CHECKSUM COMMAND NAME`. While a file is being replaced it has a line for each
//! version, so that it is known as kta's own wherever the run stops.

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
    fn of_file(path: &Path) -> io::Result<String> {
        let mut checksum = Self::default();
        io::copy(&mut File::open(path)?, &mut checksum)?;
        Ok(checksum.text())
    }

    pub fn add(&mut self, bytes: &[u8]) {
        let mut start = 0;
        for end in memchr::memchr_iter(b'\r', bytes) {
            self.0.update(&bytes[start..end]);
            start = end + 1;
        }
        self.0.update(&bytes[start..]);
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

/// One version of a file.
#[derive(Clone, PartialEq)]
pub struct Version {
    pub checksum: String,
    /// The command that wrote it.
    pub command: String,
}

/// The versions that each file may be, by its name.
#[derive(Default)]
pub struct Manifest(BTreeMap<String, Vec<Version>>);

impl Manifest {
    pub fn read(folder: &Path) -> Done<Self> {
        let path = folder.join(FILE);
        let text = match fs::read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            read => read.map_err(Failure::io("read", &path))?,
        };
        let mut manifest = Self::default();
        let lines = text.lines().map(|line| line.splitn(3, ' '));
        for (checksum, command, name) in lines.filter_map(Itertools::collect_tuple) {
            // A line must not lead to a file outside the folder.
            if Path::new(name).file_name() == Some(name.as_ref()) {
                let version = Version {
                    checksum: checksum.into(),
                    command: command.into(),
                };
                manifest.add(name, version);
            }
        }
        Ok(manifest)
    }

    pub fn text(&self) -> String {
        self.versions()
            .map(|(name, version)| format!("{} {} {name}\n", version.checksum, version.command))
            .collect()
    }

    pub fn versions(&self) -> impl Iterator<Item = (&str, &Version)> {
        self.0
            .iter()
            .flat_map(|(name, versions)| versions.iter().map(move |version| (&**name, version)))
    }

    pub fn lists(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn add(&mut self, name: &str, version: Version) {
        let versions = self.0.entry(name.into()).or_default();
        if !versions.contains(&version) {
            versions.push(version);
        }
    }

    pub fn forget(&mut self, name: &str) {
        self.0.remove(name);
    }

    /// The version that a file in the folder is, if kta wrote it and it is unchanged since.
    pub fn version_of(&self, file: &Path) -> Option<&Version> {
        let versions = self.0.get(file.file_name()?.to_str()?)?;
        if !file.symlink_metadata().ok()?.is_file() {
            return None;
        }
        let checksum = Checksum::of_file(file).ok()?;
        versions.iter().find(|version| version.checksum == checksum)
    }

    pub fn vouches_for(&self, file: &Path) -> bool {
        self.version_of(file).is_some()
    }
}
