//! Why a command stopped, and the one place where that is printed.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::console::notice;
use super::lang;
use crate::error::Error;
use crate::render::Lang;

/// A file may be wrong on every row; after this many the rest are only counted.
const MOST_SHOWN: usize = 1000;

/// All that is wrong with the input.
#[derive(Debug, Default)]
pub struct Errors {
    shown: Vec<Error>,
    more: usize,
}

impl Errors {
    pub fn add(&mut self, error: Error) {
        if self.shown.len() < MOST_SHOWN {
            self.shown.push(error);
        } else {
            self.more += 1;
        }
    }

    /// Fails with the errors in the order of their lines, if there are any.
    pub fn check(mut self) -> Done {
        if self.shown.is_empty() {
            return Ok(());
        }
        self.shown
            .sort_by_key(|error| (error.place().file.clone(), error.place().line));
        Err(Failure::Input(self))
    }
}

impl FromIterator<Error> for Errors {
    fn from_iter<I: IntoIterator<Item = Error>>(errors: I) -> Self {
        let mut all = Self::default();
        errors.into_iter().for_each(|error| all.add(error));
        all
    }
}

#[derive(Debug)]
pub enum Failure {
    Input(Errors),
    Other(String),
}

pub type Done<T = ()> = Result<T, Failure>;

impl Failure {
    /// For `map_err` on a file operation. `"write to"` is worded by the message `cannot-write-to`.
    pub fn io(action: &str, path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| {
            let id = format!("cannot-{}", action.replace(' ', "-"));
            let (path, reason) = (path.display().to_string(), reason(&error));
            Self::Other(t!(lang(), &id, path = path, reason = reason))
        }
    }

    /// Fails with all the errors, if there are any.
    pub fn if_any(errors: Vec<Error>) -> Done {
        Errors::from_iter(errors).check()
    }

    pub fn report(&self, lang: Lang) {
        match self {
            Self::Other(message) => notice("error", message),
            Self::Input(Errors { shown, more }) => {
                for error in shown {
                    notice("error", &lang.placed_error(error));
                }
                if *more > 0 {
                    notice("error", &t!(lang, "more-errors", count = more.to_string()));
                }
            }
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(Errors::from_iter([error]))
    }
}

/// What went wrong. A rare cause is given in the operating system's own words.
pub fn reason(error: &io::Error) -> String {
    let id = match error.kind() {
        ErrorKind::NotFound => "io-not-found",
        ErrorKind::PermissionDenied => "io-permission-denied",
        ErrorKind::AlreadyExists => "io-already-exists",
        ErrorKind::IsADirectory => "io-is-a-folder",
        ErrorKind::NotADirectory => "io-not-a-folder",
        ErrorKind::ReadOnlyFilesystem => "io-read-only",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "io-disk-full",
        ErrorKind::FileTooLarge => "io-too-large",
        ErrorKind::InvalidFilename => "io-bad-name",
        ErrorKind::ResourceBusy => "io-busy",
        ErrorKind::AddrInUse => "io-address-in-use",
        ErrorKind::AddrNotAvailable => "io-address-not-available",
        _ => return error.to_string(),
    };
    t!(lang(), id)
}
