//! What can be wrong with a question, as data. `render` puts it into words.

mod cause;
mod sheet;

use std::sync::Arc;

pub use cause::{Cause, FileKind, Wanted};
pub use sheet::SheetFault;

use crate::limits::Limit;

/// A result whose error names a cause and a place.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A cause and where it was found.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<(Cause, Place)>);

/// Where in the input something stands. Flags and URLs have no file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The file's name as the user gave it.
    pub file: Option<Arc<str>>,
    /// The line, counted from 1.
    pub line: Option<usize>,
    /// The key, column or flag.
    pub key: Option<String>,
}

impl Error {
    /// Why the question has no answer.
    pub fn cause(&self) -> &Cause {
        &self.0.0
    }

    /// Where the cause was found.
    pub fn place(&self) -> &Place {
        &self.0.1
    }

    /// Whether it is about an unknown key that is nearly a known one.
    pub(crate) fn suggests_key(&self) -> bool {
        matches!(self.cause(), Cause::UnknownKey { nearest: Some(_) })
    }

    /// Fills in whatever parts of the place are not known yet.
    pub(crate) fn at(mut self, outer: &Place) -> Self {
        let place = &mut self.0.1;
        place.file = place.file.take().or_else(|| outer.file.clone());
        place.line = place.line.or(outer.line);
        place.key = place.key.take().or_else(|| outer.key.clone());
        self
    }

    /// Names the key, unless a closer one is named already.
    pub(crate) fn of(mut self, key: impl ToString) -> Self {
        self.0.1.key.get_or_insert_with(|| key.to_string());
        self
    }
}

impl Cause {
    pub(crate) fn at(self, place: &Place) -> Error {
        Error::from(self).at(place)
    }

    pub(crate) fn of(self, key: impl ToString) -> Error {
        Error::from(self).of(key)
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self(Box::new((cause, Place::default())))
    }
}

impl Limit {
    /// Passes `value` on if it is within the limit.
    pub(crate) fn check(self, value: u64) -> Result<u64> {
        if value <= self.max() {
            Ok(value)
        } else {
            Err(Cause::PastLimit { limit: self }.into())
        }
    }
}
