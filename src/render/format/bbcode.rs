//! For forums. Only the tags that every forum has are used, so tables go in `[code]`.

use itertools::{Itertools, chain};

use super::plain_table::PlainTable;
use crate::render::{Block, Doc, Lang};

pub fn write(doc: &Doc) -> String {
    blocks(&doc.blocks, doc.lang) + "\n"
}

/// BBCode has no escape that all forums share, but none reads a tag across a zero-width space.
fn escape(text: &str) -> String {
    text.replace('[', "[\u{200b}")
}

pub fn table_lines(table: &PlainTable) -> impl Iterator<Item = String> {
    let lines = table.aligned_lines().map(|line| escape(&line));
    chain!(["[code]".into()], lines, ["[/code]".into()])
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
            Block::Table(table) => table_lines(&PlainTable::of(table, lang)).join("\n"),
            Block::Link { text, url } => format!("[url={url}]{}[/url]", escape(text)),
            // These lines may be copied back into a file, and only a closing tag could end them.
            Block::Fixed(lines) => {
                format!("[code]\n{}\n[/code]", lines.replace("[/", "[\u{200b}/"))
            }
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
