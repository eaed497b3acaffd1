//! What can be wrong with a question, as data. `render` puts it into words.

mod cause;
mod map;
mod sheet;

use std::sync::Arc;

pub(crate) use cause::{Cause, FileKind, Wanted};
pub(crate) use map::MapFault;
pub(crate) use sheet::SheetFault;

use crate::limits::Limit;

/// A result whose error names a cause and a place.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a question has no answer. It displays as an English message with the place and the fix.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<PlacedCause>);

#[derive(Clone, Debug, PartialEq)]
struct PlacedCause {
    cause: Cause,
    place: Place,
}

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
    pub(crate) fn cause(&self) -> &Cause {
        &self.0.cause
    }

    /// Where the cause was found.
    pub fn place(&self) -> &Place {
        &self.0.place
    }

    /// Whether the input is past a limit on size or work, rather than mistaken.
    pub fn is_past_limit(&self) -> bool {
        matches!(self.cause(), Cause::PastLimit { .. })
    }

    /// Whether it is about an unknown key that is nearly a known one.
    pub(crate) fn suggests_key(&self) -> bool {
        matches!(self.cause(), Cause::UnknownKey { nearest: Some(_) })
    }

    /// Fills in whatever parts of the place are not known yet.
    pub(crate) fn at(mut self, outer: &Place) -> Self {
        let place = &mut self.0.place;
        place.file = place.file.take().or_else(|| outer.file.clone());
        place.line = place.line.or(outer.line);
        place.key = place.key.take().or_else(|| outer.key.clone());
        self
    }

    /// Names the key, unless a closer one is named already.
    pub(crate) fn of(mut self, key: impl ToString) -> Self {
        self.0.place.key.get_or_insert_with(|| key.to_string());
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
        Self(Box::new(PlacedCause {
            cause,
            place: Place::default(),
        }))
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
