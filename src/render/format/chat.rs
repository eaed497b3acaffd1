//! For Discord: short lines in its Markdown, with no tables, cut into messages that it accepts.

use itertools::{Itertools, chain};

use super::markdown::completes_link;
use super::plain_table::PlainTable;
use crate::render::{Block, Doc, Lang};

/// The most characters in one message.
const MESSAGE: usize = 2000;
/// What a part may hold, so that it still fits if the line before it is copied too.
const PART: usize = MESSAGE - 30;
/// The longest address that fits in a part, with the words of its link.
pub const LONGEST_URL: usize = PART - 50;
/// The most characters of text in a line. Escaping makes it at most three times as long.
const LINE: usize = 600;

/// A blank line follows each section, and that is where a message ends if it can.
pub fn write(doc: &Doc) -> String {
    let text = lines(&doc.blocks, doc.lang).join("\n");
    text.trim_end_matches('\n').to_owned() + "\n"
}

/// A line for each row, in which each cell follows its heading.
pub fn table_lines(table: &PlainTable) -> impl Iterator<Item = String> {
    let headings = table.headings();
    let labelled = |(&heading, cell): (&&str, &str)| match heading {
        "" => cell.to_owned(),
        _ => format!("{heading}: {cell}"),
    };
    table.rows().flat_map(move |row| {
        let filled = headings
            .iter()
            .zip(row)
            .filter(|(_, cell)| !cell.is_empty());
        text_lines(&filled.map(labelled).join("; "))
    })
}

fn lines(blocks: &[Block], lang: Lang) -> Vec<String> {
    let of_block = |block: &Block| match block {
        Block::Lead(text, _) => marked("**", text),
        Block::Paragraph(text) => text_lines(text),
        Block::List(items) => items.iter().flat_map(|item| text_lines(item)).collect(),
        Block::Table(table) => table_lines(&PlainTable::of(table, lang)).collect(),
        // The angle brackets keep Discord from adding a preview of the page.
        Block::Link { text, url } => vec![format!("[{}](<{url}>)", escape(text))],
        Block::Fixed(_) | Block::Chart(_) => Vec::new(),
        Block::Section { title, blocks, .. } => {
            chain!(marked("__", title), lines(blocks, lang), [String::new()]).collect()
        }
    };
    blocks.iter().flat_map(of_block).collect()
}

fn marked(mark: &str, text: &str) -> Vec<String> {
    let lines = text_lines(text).into_iter();
    lines.map(|line| format!("{mark}{line}{mark}")).collect()
}

/// The text escaped, in one line unless it is very long.
fn text_lines(mut text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    while let Some((limit, _)) = text.char_indices().nth(LINE) {
        let end = text[..limit].rfind(' ').unwrap_or(limit);
        lines.push(escape(&text[..end]));
        text = text[end..].trim_start();
    }
    lines.push(escape(text));
    lines
}

fn escape(line: &str) -> String {
    let mut out = String::with_capacity(line.len());
    for (at, c) in line.char_indices() {
        let (before, after) = line.split_at(at);
        // No backslash stops a mention or an invitation, but a zero-width space does.
        let is_invitation = before.ends_with('.') && after.starts_with("gg/");
        if before.ends_with('@') || is_invitation || completes_link(before, after) {
            out.push('\u{200b}');
        }
        let begins_list = (at == 0 && c == '-')
            || (at > 0
                && after.starts_with(". ")
                && before.bytes().all(|byte| byte.is_ascii_digit()));
        if begins_list || r"\`*_~|#[]<>".contains(c) {
            out.push('\\');
        }
        out.push(c);
    }
    out
}

/// An emoji may count as two characters.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Cuts a post into parts as it is written.
#[derive(Default)]
pub struct Parts {
    finished: usize,
    /// The length of the part that is being written.
    length: usize,
}

impl Parts {
    /// The text, with a numbered line wherever a new part begins. A paragraph stays in one part
    /// unless it is too long for any.
    pub fn add(&mut self, text: &str) -> String {
        let mut out = String::new();
        for paragraph in text.split_inclusive("\n\n") {
            if length(paragraph) <= PART {
                self.add_whole(paragraph, &mut out);
            } else {
                let lines = paragraph.split_inclusive('\n');
                lines.for_each(|line| self.add_whole(line, &mut out));
            }
        }
        out
    }

    fn add_whole(&mut self, text: &str, out: &mut String) {
        if self.length + length(text) > PART {
            if text.trim().is_empty() {
                return;
            }
            self.finished += 1;
            self.length = 0;
            *out += &format!("----- ✂ {} -----\n", self.finished + 1);
        }
        self.length += length(text);
        *out += text;
    }
}
