//! For a terminal.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::plain_table::PlainTable;
use crate::render::{Block, Doc, Lang, Tone};

/// Paragraphs are wrapped to this many columns.
const WIDTH: usize = 96;

pub fn write(doc: &Doc, colour: bool) -> String {
    blocks(&doc.blocks, doc.lang, colour, 0) + "\n"
}

fn blocks(all: &[Block], lang: Lang, colour: bool, depth: usize) -> String {
    let styled = |code: &str, text: String| {
        if colour {
            format!("\x1b[{code}m{text}\x1b[0m")
        } else {
            text
        }
    };
    let block = |block: &Block| {
        Some(match block {
            Block::Lead(text, Tone::Plain) => styled("1", wrapped(text, "")),
            Block::Lead(text, Tone::Good) => styled("1;32", wrapped(text, "")),
            Block::Lead(text, Tone::Bad) => styled("1;31", wrapped(text, "")),
            Block::Paragraph(text) => wrapped(text, ""),
            Block::List(items) => items
                .iter()
                .map(|item| format!("- {}", wrapped(item, "  ")))
                .join("\n"),
            Block::Table(table) => PlainTable::of(table, lang).aligned_lines().join("\n"),
            Block::Link { text, url } => format!("{text}: {url}"),
            Block::Fixed(lines) => lines.clone(),
            Block::Chart(_) => return None,
            Block::Section {
                title,
                blocks: inner,
                ..
            } => {
                let rule = if depth == 0 { "=" } else { "-" }.repeat(title.width().min(WIDTH));
                format!(
                    "{}\n{rule}\n{}",
                    styled("1", title.clone()),
                    blocks(inner, lang, colour, depth + 1)
                )
            }
        })
    };
    all.iter().filter_map(block).join("\n\n")
}

fn wrapped(text: &str, indent: &str) -> String {
    lines(text, WIDTH - 2).join(&format!("\n{indent}"))
}

/// Breaks text at spaces into lines of at most `width` columns, or one word.
pub fn lines(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width).break_words(false);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    // A percent sign stays with its number.
    let unbroken = text.replace(" %", "\u{a0}%");
    let lines = textwrap::wrap(&unbroken, options).into_iter();
    lines.map(|line| line.replace("\u{a0}%", " %")).collect()
}
