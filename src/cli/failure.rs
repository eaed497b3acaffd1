//! Why a command stopped, and the one place where that is printed.

use std::io;
use std::path::Path;

use super::console::notice;
use crate::error::Error;
use crate::render::Lang;

/// A file may be wrong on every row; after this many the rest are only counted.
const MOST_SHOWN: usize = 1000;

#[derive(Debug)]
pub enum Failure {
    Input(Vec<Error>),
    Other(String),
}

pub type Done<T = ()> = Result<T, Failure>;

impl Failure {
    /// For `map_err` on a file operation.
    pub fn io(action: &str, path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Other(format!("cannot {action} {}: {error}", path.display()))
    }

    /// Fails with all the errors, if there are any.
    pub fn if_any(errors: Vec<Error>) -> Done {
        if errors.is_empty() {
            Ok(())
        } else {
            Err(Self::Input(errors))
        }
    }

    pub fn report(&self, lang: Lang) {
        match self {
            Self::Other(message) => notice("error", message),
            Self::Input(errors) => {
                errors
                    .iter()
                    .take(MOST_SHOWN)
                    .for_each(|error| notice("error", &lang.placed_error(error)));
                if errors.len() > MOST_SHOWN {
                    notice("error", &format!("and {} more", errors.len() - MOST_SHOWN));
                }
            }
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(vec![error])
    }
}
