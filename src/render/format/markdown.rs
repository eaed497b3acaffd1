//! For forums, pull requests and repository browsers.

use itertools::Itertools;

use crate::render::{Block, Cell, Doc, Lang, Table};

/// With `images`, each chart is a link to its SVG file beside the document.
pub fn write(doc: &Doc, images: bool) -> String {
    blocks(&doc.blocks, doc.lang, images, if images { 1 } else { 2 }) + "\n"
}

fn escape(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '&' => out.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => out.extend(['\\', c]),
            _ => out.push(c),
        }
    }
    out
}

/// At the start of a line, a dash or a numeral would also begin a list.
fn line(text: &str) -> String {
    let mut out = escape(text);
    let digits = out.len() - out.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let marks: &[&str] = if digits == 0 {
        &["-", "+", "="]
    } else {
        &[". ", ") "]
    };
    if marks.iter().any(|mark| out[digits..].starts_with(mark)) {
        out.insert(digits, '\\');
    }
    out
}

fn blocks(all: &[Block], lang: Lang, images: bool, level: usize) -> String {
    let block = |block: &Block| {
        Some(match block {
            Block::Lead(text, _) => format!("**{}**", escape(text)),
            Block::Paragraph(text) => line(text),
            Block::List(items) => items
                .iter()
                .map(|item| format!("- {}", line(item)))
                .join("\n"),
            Block::Table(rows) => table(rows, lang),
            Block::Fixed(lines) => format!("```text\n{lines}\n```"),
            Block::Chart(chart) if images => {
                format!("![{}]({}.svg)", escape(&chart.title), chart.file)
            }
            Block::Chart(_) => return None,
            Block::Section {
                title,
                blocks: inner,
                ..
            } => {
                let inner = blocks(inner, lang, images, level + 1);
                format!("{} {}\n\n{inner}", "#".repeat(level), escape(title))
            }
        })
    };
    all.iter().filter_map(block).join("\n\n")
}

fn table(table: &Table, lang: Lang) -> String {
    let cell = |cell: &Cell<'_>| match cell {
        Cell::Alert(text) => format!("**{}**", escape(text)),
        _ => escape(&cell.shown(lang)),
    };
    let headings = table
        .headings
        .iter()
        .map(|heading| escape(heading))
        .join(" | ");
    let rule = table
        .numeric()
        .iter()
        .map(|&right| if right { "--:" } else { "---" })
        .join(" | ");
    let rows = table
        .rows
        .iter()
        .map(|row| row.iter().map(cell).join(" | "));
    [headings, rule]
        .into_iter()
        .chain(rows)
        .map(|row| format!("| {row} |"))
        .join("\n")
}
