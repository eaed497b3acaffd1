//! The one writer of output files. It stages them all, and only then renames them into place.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use itertools::Itertools;

use super::failure::{Done, Failure};
use super::interrupt::{INTERRUPTED, on_interrupt};
use super::lang;
use super::manifest::{self, Checksum, Manifest, Version};
use super::staging::{Staging, wait_for_turn};
use crate::render::chart::{Chart, Size};

/// What to remove if the command does not finish. Holding the lock keeps Ctrl-C waiting.
static UNFINISHED: Mutex<Option<Staging>> = Mutex::new(None);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn tidy_and_exit() {
    let mut unfinished = lock(&UNFINISHED);
    *unfinished = None;
    std::process::exit(INTERRUPTED);
}

/// Complete files, by name.
type Files = BTreeMap<String, Version>;

pub struct OutDir {
    folder: PathBuf,
    staging: PathBuf,
    command: &'static str,
    /// The folder's manifest when it was last read.
    earlier: Mutex<Manifest>,
    inputs: Vec<PathBuf>,
    /// A file that may be replaced although it is an input, or was edited.
    pub released: Option<PathBuf>,
    staged: Mutex<Files>,
}

/// A file on its way into the folder.
pub struct Staged<'a> {
    dir: &'a OutDir,
    name: String,
    file: File,
    checksum: Checksum,
}

impl Staged<'_> {
    pub fn write(&mut self, bytes: &[u8]) -> Done {
        self.checksum.add(bytes);
        self.file
            .write_all(bytes)
            .map_err(Failure::io("write", &self.dir.folder.join(&self.name)))
    }

    pub fn finish(self) {
        let version = Version {
            checksum: self.checksum.text(),
            command: self.dir.command.into(),
        };
        lock(&self.dir.staged).insert(self.name, version);
    }
}

impl OutDir {
    /// `inputs` are canonical paths.
    pub fn open(folder: &Path, command: &'static str, inputs: &[PathBuf]) -> Done<Self> {
        static HANDLER: Once = Once::new();
        HANDLER.call_once(|| on_interrupt(tidy_and_exit));
        let mut unfinished = lock(&UNFINISHED);
        let staging = Staging::create(folder).map_err(Failure::io("write to", folder))?;
        let earlier = Manifest::read(folder)?;
        Ok(Self {
            folder: folder.into(),
            staging: unfinished.insert(staging).path().into(),
            command,
            earlier: Mutex::new(earlier),
            inputs: inputs.into(),
            released: None,
            staged: Mutex::default(),
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Refuses a name whose place is taken by a file that must be kept.
    pub fn check(&self, name: &str) -> Done {
        let mut earlier = lock(&self.earlier);
        if self.check_against(&earlier, name).is_ok() {
            return Ok(());
        }
        // Another run may have written the file since the manifest was read.
        let _turn = wait_for_turn(&self.folder);
        *earlier = Manifest::read(&self.folder)?;
        self.check_against(&earlier, name)
    }

    fn check_against(&self, manifest: &Manifest, name: &str) -> Done {
        let target = self.folder.join(name);
        if target.symlink_metadata().is_err() || self.is_released(name) {
            return Ok(());
        }
        let refusal = if self.is_input(&target) {
            "out-is-input"
        } else if manifest.vouches_for(&target) {
            return Ok(());
        } else if manifest.lists(name) {
            // A file that cannot be read, as when another program holds it, is not known to be edited.
            File::open(&target).map_err(Failure::io("replace", &target))?;
            "out-is-edited"
        } else {
            "out-is-foreign"
        };
        let file = target.display().to_string();
        Err(Failure::Other(t!(lang(), refusal, file = file)))
    }

    fn is_input(&self, file: &Path) -> bool {
        file.canonicalize()
            .is_ok_and(|path| self.inputs.contains(&path))
    }

    pub fn is_released(&self, name: &str) -> bool {
        self.released.is_some() && self.folder.join(name).canonicalize().ok() == self.released
    }

    pub fn stage(&self, name: &str) -> Done<Staged<'_>> {
        self.check(name)?;
        let _no_interrupt = lock(&UNFINISHED);
        let file = File::create(self.staging.join(name))
            .map_err(Failure::io("write", &self.folder.join(name)))?;
        Ok(Staged {
            dir: self,
            name: name.into(),
            file,
            checksum: Checksum::default(),
        })
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> Done {
        let mut file = self.stage(name)?;
        file.write(bytes.as_ref()).map(|()| file.finish())
    }

    /// As SVG and as PNG.
    pub fn put_chart(&self, stem: &str, chart: &Chart, size: Size) -> Done {
        self.put(&format!("{stem}.svg"), chart.svg(size))?;
        self.put(&format!("{stem}.png"), chart.png(size))
    }

    /// Moves every file into place, removes those that they make outdated, and returns how many
    /// were written.
    pub fn commit(self) -> Done<usize> {
        let files = std::mem::take(&mut *lock(&self.staged));
        let _turn = wait_for_turn(&self.folder);
        let mut manifest = Manifest::read(&self.folder)?;
        // A file may have been edited while the command ran.
        for name in files.keys() {
            self.check_against(&manifest, name)?;
        }

        let _no_interrupt = lock(&UNFINISHED);
        // Both versions are listed first, so that a failure below leaves no file looking edited.
        for (name, version) in &files {
            manifest.add(name, version.clone());
        }
        self.save(&manifest)?;
        for (name, version) in &files {
            self.move_into_place(name)?;
            manifest.forget(name);
            manifest.add(name, version.clone());
        }
        self.remove_outdated(&mut manifest, &files)?;
        self.save(&manifest)?;
        Ok(files.len())
    }

    fn save(&self, manifest: &Manifest) -> Done {
        fs::write(self.staging.join(manifest::FILE), manifest.text())
            .map_err(Failure::io("write to", &self.folder))?;
        self.move_into_place(manifest::FILE)
    }

    fn move_into_place(&self, name: &str) -> Done {
        let target = self.folder.join(name);
        fs::rename(self.staging.join(name), &target).map_err(Failure::io("replace", &target))
    }

    /// Removes what is left of an earlier answer to the same question, unless it is edited or an
    /// input.
    fn remove_outdated(&self, manifest: &mut Manifest, written: &Files) -> Done {
        let answered: Vec<_> = written
            .iter()
            .map(|(name, version)| question(name, version))
            .unique()
            .collect();
        let outdated: Vec<_> = manifest
            .versions()
            .filter(|(name, version)| answered.contains(&question(name, version)))
            .filter(|(name, _)| !written.contains_key(*name))
            .map(|(name, _)| name.to_owned())
            .collect();
        for name in outdated {
            let file = self.folder.join(&name);
            let is_untouched = manifest
                .version_of(&file)
                .is_some_and(|version| version.command == self.command);
            if is_untouched && !self.is_input(&file) {
                fs::remove_file(&file).map_err(Failure::io("remove", &file))?;
            }
            if !file.exists() {
                manifest.forget(&name);
            }
        }
        Ok(())
    }
}

impl Drop for OutDir {
    fn drop(&mut self) {
        *lock(&UNFINISHED) = None;
    }
}

/// The question that a file answers. Each command has one, but `effects` also surveys the game,
/// and a map is the game's state, which only a newer map may replace.
fn question<'a>(name: &str, version: &'a Version) -> &'a str {
    match &*version.command {
        "effects" if !name.contains("effects.") => "survey",
        "roll" if name == "map.toml" => "map",
        command => command,
    }
}
