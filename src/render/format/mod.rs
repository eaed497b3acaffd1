//! A document, or rows of cells, as bytes. Each format keeps users' text as text.

pub mod bbcode;
pub mod csv;
pub mod html;
pub mod markdown;
pub mod text;
