//! A document, or records, as bytes. Each format keeps users' text as text.

pub mod bbcode;
pub mod chat;
pub mod csv;
pub mod html;
pub mod json;
pub mod markdown;
pub mod plain_table;
pub mod text;
