//! For forums, pull requests and repository browsers.

use itertools::{Itertools, chain};
use maud::html;

use super::plain_table::PlainTable;
use crate::render::{Block, Cell, Doc, Lang, Table};

/// With `images` it is for a repository browser: each chart is a link to its SVG file beside the
/// document, links lead to their sections, and details are folded.
pub fn write(doc: &Doc, images: bool) -> String {
    blocks(&doc.blocks, doc.lang, images, if images { 1 } else { 2 }) + "\n"
}

/// Whether a site would read a mention, a reference to an issue, an address or an emoji across
/// this point. No escape prevents those, but a zero-width space does.
pub(super) fn completes_link(before: &str, after: &str) -> bool {
    let ends_with = |end: &str| {
        let tail = before.get(before.len().saturating_sub(end.len())..);
        tail.is_some_and(|tail| tail.eq_ignore_ascii_case(end))
    };
    let in_emoji = |c: char| c.is_ascii_alphanumeric() || "_+-".contains(c);
    let is_emoji =
        || after.starts_with(in_emoji) && after.trim_start_matches(in_emoji).starts_with(':');
    (ends_with("@") && after.starts_with(char::is_alphanumeric))
        || ((ends_with("#") || ends_with("gh-")) && after.starts_with(|c: char| c.is_ascii_digit()))
        || (ends_with(":") && (after.starts_with("//") || is_emoji()))
        || (ends_with("www") && after.starts_with('.'))
}

fn escape(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        if completes_link(&text[..at], &text[at..]) {
            out.push('\u{200b}');
        }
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
            Block::Table(rows) => table(rows, lang, images),
            Block::Link { text, url } => format!("[{}](<{url}>)", escape(text)),
            Block::Fixed(lines) => format!("```text\n{lines}\n```"),
            Block::Chart(chart) if images => {
                format!("![{}]({}.svg)", escape(&chart.title), chart.file)
            }
            Block::Chart(_) => return None,
            Block::Section {
                id,
                title,
                blocks: inner,
                folded,
            } => {
                let inner = blocks(inner, lang, images, level + 1);
                let anchor = html! { @if images && !id.is_empty() { a id=(id) {} } }.into_string();
                if images && *folded {
                    let title = html! { (title) }.into_string();
                    format!("<details><summary>{anchor}{title}</summary>\n\n{inner}\n\n</details>")
                } else {
                    let marks = "#".repeat(level);
                    format!("{marks} {anchor}{}\n\n{inner}", escape(title))
                }
            }
        })
    };
    all.iter().filter_map(block).join("\n\n")
}

fn table(table: &Table, lang: Lang, links: bool) -> String {
    let cell = |cell: &Cell<'_>| match cell {
        Cell::Alert(text) => format!("**{}**", escape(text)),
        Cell::Link(text, id) if links => format!("[{}](#{id})", escape(text)),
        _ => escape(&cell.shown(lang)),
    };
    let rows = table.rows.iter().map(|row| table_row(row.iter().map(cell)));
    chain!(header(&table.headings, &table.numeric()), rows).join("\n")
}

pub fn table_lines(table: &PlainTable) -> impl Iterator<Item = String> {
    let rows = table
        .rows()
        .map(|row| table_row(row.into_iter().map(escape)));
    chain!(header(&table.headings(), &table.numeric()), rows)
}

fn header(headings: &[impl AsRef<str>], numeric: &[bool]) -> [String; 2] {
    let headings = headings.iter().map(|heading| escape(heading.as_ref()));
    let rule = numeric
        .iter()
        .map(|&right| if right { "--:" } else { "---" }.into());
    [table_row(headings), table_row(rule)]
}

fn table_row(mut cells: impl Iterator<Item = String>) -> String {
    format!("| {} |", cells.join(" | "))
}
