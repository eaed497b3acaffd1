//! The hidden folder in which a run's files wait until all are complete.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

const PREFIX: &str = ".kta-staging-";
/// A run keeps this file in its staging folder locked. The system unlocks it however the run ends.
const IN_USE: &str = ".in-use";

/// Removed when dropped.
pub struct Staging {
    path: PathBuf,
    in_use: Option<File>,
    /// The folders that were made to hold it, innermost first.
    made: Vec<PathBuf>,
}

impl Staging {
    /// Makes `folder` if need be, and clears what killed runs have left in it.
    pub fn create(folder: &Path) -> io::Result<Self> {
        let made = folder
            .ancestors()
            .take_while(|path| !path.as_os_str().is_empty() && !path.exists())
            .map(PathBuf::from)
            .collect();
        fs::create_dir_all(folder)?;
        let _turn = wait_for_turn(folder);
        clear_abandoned(folder)?;
        let staging = tempfile::Builder::new().prefix(PREFIX).tempdir_in(folder)?;
        let in_use = File::create(staging.path().join(IN_USE))?;
        // On a disk that has no locks, no staging folder is ever taken for abandoned.
        in_use.lock().ok();
        Ok(Self {
            path: staging.keep(),
            in_use: Some(in_use),
            made,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        // A network disk will not remove a folder that has an open file.
        self.in_use = None;
        fs::remove_dir_all(&self.path).ok();
        // Only an empty folder goes, so this spares the one that received the files.
        self.made.iter().try_for_each(fs::remove_dir).ok();
    }
}

/// Keeps other runs from changing the folder until the result is dropped.
/// Not every system can lock a folder.
pub fn wait_for_turn(folder: &Path) -> Option<File> {
    let turn = File::open(folder).ok()?;
    turn.lock().ok()?;
    Some(turn)
}

fn clear_abandoned(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)?.flatten() {
        let is_staging = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_dir());
        if is_staging && is_abandoned(&entry.path()) {
            // One that cannot be removed is in nobody's way.
            fs::remove_dir_all(entry.path()).ok();
        }
    }
    Ok(())
}

fn is_abandoned(staging: &Path) -> bool {
    match File::open(staging.join(IN_USE)) {
        Ok(in_use) => in_use.try_lock_shared().is_ok(),
        Err(error) => error.kind() == io::ErrorKind::NotFound,
    }
}
