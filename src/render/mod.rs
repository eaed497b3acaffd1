//! Results into words, tables and pictures. Nothing here decides anything.

#[macro_use]
mod lang;
#[macro_use]
mod doc;
#[macro_use]
mod messages;

pub mod answer;
pub mod chart;
mod errors;
pub mod format;
mod terms;

pub use doc::{Block, Cell, Doc, Table, Tone};
pub use lang::Lang;
pub use terms::capitalised;
