//! The one writer of output files. It stages them all, and only then renames them into place.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use super::failure::{Done, Failure};
use super::manifest::{self, Checksum, Entry, Manifest};
use crate::render::chart::{Chart, Size};

/// What to remove if the command does not finish. Holding the lock keeps Ctrl-C waiting.
static UNFINISHED: Mutex<Option<Scaffold>> = Mutex::new(None);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The staging folder, and the folders that were made to hold it, innermost first.
struct Scaffold {
    staging: PathBuf,
    made: Vec<PathBuf>,
}

impl Drop for Scaffold {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.staging).ok();
        // Only an empty folder goes, so this spares the one that received the files.
        self.made.iter().try_for_each(fs::remove_dir).ok();
    }
}

pub struct OutDir {
    folder: PathBuf,
    staging: PathBuf,
    command: &'static str,
    earlier: Manifest,
    inputs: Vec<PathBuf>,
    /// A file that may be replaced although it is an input, or was edited.
    pub released: Option<PathBuf>,
    staged: Mutex<Manifest>,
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
        let entry = Entry {
            checksum: self.checksum.text(),
            command: self.dir.command.into(),
        };
        lock(&self.dir.staged).0.insert(self.name, entry);
    }
}

impl OutDir {
    /// `inputs` are canonical paths.
    pub fn open(folder: &Path, command: &'static str, inputs: &[PathBuf]) -> Done<Self> {
        static CTRL_C: Once = Once::new();
        CTRL_C.call_once(|| {
            let tidy_and_exit = || {
                let mut unfinished = lock(&UNFINISHED);
                *unfinished = None;
                std::process::exit(130);
            };
            ctrlc::set_handler(tidy_and_exit).ok();
        });
        let failed = Failure::io("write to", folder);
        let mut unfinished = lock(&UNFINISHED);
        let is_new = |path: &&Path| !path.as_os_str().is_empty() && !path.exists();
        let made = folder
            .ancestors()
            .take_while(is_new)
            .map(PathBuf::from)
            .collect();
        fs::create_dir_all(folder).map_err(&failed)?;
        let earlier = Manifest::read(folder)?;
        let staging = tempfile::Builder::new()
            .prefix(".kta-staging-")
            .tempdir_in(folder)
            .map_err(&failed)?
            .keep();
        *unfinished = Some(Scaffold {
            staging: staging.clone(),
            made,
        });
        let (folder, inputs) = (folder.into(), inputs.into());
        Ok(Self {
            folder,
            staging,
            command,
            earlier,
            inputs,
            released: None,
            staged: Mutex::default(),
        })
    }

    /// Refuses a name whose place is taken by a file that must be kept.
    pub fn check(&self, name: &str) -> Done {
        let target = self.folder.join(name);
        if target.symlink_metadata().is_err() || self.is_released(name) {
            return Ok(());
        }
        let reason = if self.is_input(&target) {
            "it is an input"
        } else if self.earlier.vouches_for(&target) {
            return Ok(());
        } else if self.earlier.0.contains_key(name) {
            "it has been edited since kta wrote it"
        } else {
            "kta did not write it"
        };
        Err(Failure::Other(format!(
            "will not replace {}: {reason}; move it, or choose another --out",
            target.display()
        )))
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

    /// Moves every file into place, and returns how many there were. With `replacing_all`, this
    /// command's earlier files that were not written again are removed.
    pub fn commit(self, replacing_all: bool) -> Done<usize> {
        let failed = Failure::io("write to", &self.folder);
        let _no_interrupt = lock(&UNFINISHED);
        // Another kta may be writing here too. Not every system can lock a folder.
        let _turn = File::open(&self.folder).and_then(|folder| folder.lock().map(|()| folder));
        let (mut manifest, staged) = (
            Manifest::read(&self.folder)?,
            std::mem::take(&mut lock(&self.staged).0),
        );

        let is_outdated = |name: &String, entry: &mut Entry| {
            replacing_all
                && entry.command == self.command
                && !staged.contains_key(name)
                && !self.is_input(&self.folder.join(name))
        };
        let outdated = Manifest(manifest.0.extract_if(.., is_outdated).collect());
        let names: Vec<_> = staged
            .keys()
            .cloned()
            .chain([manifest::FILE.into()])
            .collect();
        manifest.0.extend(staged);
        fs::write(self.staging.join(manifest::FILE), manifest.text()).map_err(&failed)?;
        for name in &names {
            fs::rename(self.staging.join(name), self.folder.join(name)).map_err(&failed)?;
        }
        for file in outdated.0.keys().map(|name| self.folder.join(name)) {
            if outdated.vouches_for(&file) {
                fs::remove_file(file).map_err(&failed)?;
            }
        }
        Ok(names.len() - 1)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }
}

impl Drop for OutDir {
    fn drop(&mut self) {
        *lock(&UNFINISHED) = None;
    }
}
