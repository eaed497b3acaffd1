//! For forums. Only the tags that every forum has are used, so tables go in `[code]`.

use itertools::Itertools;

use super::text::aligned;
use crate::render::{Block, Doc, Lang};

pub fn write(doc: &Doc) -> String {
    blocks(&doc.blocks, doc.lang) + "\n"
}

/// BBCode has no escape that all forums share, but none reads a tag across a zero-width space.
fn escape(text: &str) -> String {
    text.replace('[', "[\u{200b}")
}

fn blocks(all: &[Block], lang: Lang) -> String {
    let block = |block: &Block| {
        Some(match block {
            Block::Lead(text, _) => format!("[b]{}[/b]", escape(text)),
            Block::Paragraph(text) => escape(text),
            Block::List(items) => {
                format!(
                    "[list]\n{}[/list]",
                    items.iter().map(|i| format!("[*]{}\n", escape(i))).join("")
                )
            }
            Block::Table(table) => format!("[code]\n{}\n[/code]", escape(&aligned(table, lang))),
            Block::Fixed(lines) => format!("[code]\n{}\n[/code]", escape(lines)),
            Block::Chart(_) => return None,
            Block::Section {
                title,
                blocks: inner,
                ..
            } => {
                format!("[b][u]{}[/u][/b]\n{}", escape(title), blocks(inner, lang))
            }
        })
    };
    all.iter().filter_map(block).join("\n\n")
}
