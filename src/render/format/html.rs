//! For the report and the page.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use rayon::prelude::*;

use crate::render::chart::Size;
use crate::render::{Block, Cell, Doc, Lang, Table};

/// A whole page that needs no other file. `head` adds to its head.
pub fn page(title: &str, lang: Lang, head: Markup, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                link rel="icon" href="data:,";
                style { (PreEscaped(include_str!("style.css"))) }
                (head)
            }
            body { (body) }
        }
    };
    page.into_string() + "\n"
}

/// The document's outermost sections get headings of this `level`.
pub fn write(doc: &Doc, level: usize) -> Markup {
    blocks(&doc.blocks, doc.lang, level)
}

fn blocks(all: &[Block], lang: Lang, level: usize) -> Markup {
    // A long report has a chart to draw in each of its many sections.
    let parts: Vec<_> = all
        .par_iter()
        .with_min_len(16)
        .map(|each| block(each, lang, level))
        .collect();
    html! { @for part in parts { (part) "\n" } }
}

fn block(block: &Block, lang: Lang, level: usize) -> Markup {
    html! {
        @match block {
            Block::Lead(text, tone) => p class={ "lead " (tone) } { (unbroken(text)) },
            Block::Paragraph(text) => p { (unbroken(text)) },
            Block::List(items) => ul { @for item in items { li { (unbroken(item)) } } },
            Block::Table(rows) => (table(rows, lang)),
            Block::Link { text, url } => p { a href=(url) { (text) } },
            Block::Fixed(lines) => pre tabindex="0" { (lines) },
            Block::Chart(chart) => figure role="img" aria-label=(chart.title) {
                (PreEscaped(chart.svg(Size::INLINE)))
            },
            Block::Section { id, title, blocks: inner, folded: true } => details.folded id=[(!id.is_empty()).then_some(id)] {
                summary { (title) }
                (blocks(inner, lang, level + 1))
            },
            Block::Section { id, title, blocks: inner, .. } => section id=[(!id.is_empty()).then_some(id)] {
                @match level {
                    1 => h1 { (title) },
                    2 => h2 { (title) },
                    _ => h3 { (title) },
                }
                (blocks(inner, lang, level + 1))
            },
        }
    }
}

/// Keeps a percent sign on the line of its number.
fn unbroken(text: &str) -> String {
    text.replace(" %", "\u{a0}%")
}

fn table(table: &Table, lang: Lang) -> Markup {
    // Remarks go under the row's first cell, where a phone has room for them.
    let has_remarks =
        table.headings.len() > 1 && table.headings.last().is_some_and(String::is_empty);
    let columns = table.headings.len() - usize::from(has_remarks);
    let classes: Vec<_> = table
        .numeric()
        .into_iter()
        .map(|right| right.then_some("n"))
        .collect();
    let content = |cell: &Cell<'_>| {
        html! {
            @match cell {
                Cell::Link(text, id) => a href={ "#" (id) } { (text) },
                Cell::Alert(text) => strong.bad { (text) },
                _ => (cell.shown(lang)),
            }
        }
    };
    html! {
        div.table { table.wide[columns > 3] style={ "--across:" ((columns - 1).min(4)) } {
            thead { tr {
                @for (heading, class) in table.headings[..columns].iter().zip(&classes) {
                    th scope="col" class=[class] { (heading) }
                }
            } }
            tbody { @for row in &table.rows { tr {
                @for (at, cell) in row[..columns].iter().enumerate() {
                    td class=[classes[at]] {
                        (content(cell))
                        @if at == 0 && has_remarks { small { (content(&row[columns])) } }
                    }
                }
            } "\n" } }
        } }
    }
}
