//! What can be wrong with a question, as data. `render` puts it into words.

mod sheet;

use std::sync::Arc;

pub use sheet::SheetFault;

use crate::limits::Limit;

/// A result whose error names a cause and a place.
pub type Result<T> = std::result::Result<T, Error>;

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

/// The kind of value that a key takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Army,
    Count,
    YesOrNo,
    Side,
    Terrain,
    Weather,
    Percent,
    Size,
    Chance,
    Bounds,
    Whole { least: u32 },
    Runs,
    Values,
    Assignment,
    LuckOrder,
    Halves,
    Text,
    Table,
    Neighbours,
}

/// What a TOML file describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Battle,
    Rules,
    Campaign,
}

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    PastLimit(Limit),
    // Values
    Unreadable {
        text: String,
        wanted: Wanted,
        nearest: Option<&'static str>,
    },
    UnknownArm {
        word: String,
        nearest: Option<&'static str>,
    },
    NegativeCount(String),
    FractionalCount(String),
    BackwardRange(String),
    Date(String),
    CountWithoutArm(String),
    ArmWithoutCount(String),
    TwoRanges,
    RangeNotAllowed,
    // Keys and files
    UnknownKey {
        nearest: Option<String>,
    },
    RepeatedKey,
    MissingKey,
    MissingArmy,
    HopelessWithoutSide,
    Toml(String),
    WrongFile(FileKind),
    Sheet(SheetFault),
    Baseline(String),
    BaselineVersion(u64),
    // The rules
    HomelandOutsideCity,
    HopelessInCity,
    StepDoesNotDivide,
    FacesAndRange,
    NotALuckFace,
    UnknownWeatherMatters,
    // Campaigns
    UnknownArea {
        name: String,
        nearest: Option<String>,
    },
    UnknownNation {
        name: String,
        nearest: Option<String>,
    },
    SimilarNations(String, String),
    NoBorder(String, String),
    AttackedTwice(String),
    HopelessWithCity(String),
    // Questions
    Unnamed,
    RepeatedName(String),
    NotVariable,
    Unused,
    NoExpectations,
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
            Err(Cause::PastLimit(self).into())
        }
    }
}
