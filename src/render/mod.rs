//! Results into words, tables and pictures. Nothing here decides anything.

#[macro_use]
mod messages;
#[macro_use]
mod doc;

pub mod answer;
pub mod chart;
mod errors;
pub mod format;
mod house_rules;
mod lang;
mod phrases;
mod terms;

pub use doc::{Block, Cell, Doc, Table, Tone};
pub use lang::Lang;
pub use phrases::sentences;
pub use terms::{Words, capitalised};
