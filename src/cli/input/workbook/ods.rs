//! The cells of an .ods file, as a CSV would have them.
//!
//! calamine tells neither the merged cells nor the percents of this format, and lays each sheet out
//! in full, so that one stray cell can take gigabytes. The XML is therefore read here.

use std::collections::HashSet;
use std::io::{self, Cursor};

use calamine::Dimensions;
use roxmltree::{Document, Node};
use zip::ZipArchive;

use super::grid::{Grid, Room, number, percent};
use super::{Fault, Tab};

/// More tags and attributes than a spreadsheet fits into the file limit.
const MOST_MARKUP: usize = 4_500_000;
/// Far deeper than a spreadsheet nests its tags.
const MOST_DEPTH: usize = 100;

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Tab>, Fault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let xml = io::read_to_string(archive.by_name("content.xml")?)?;
    check_shape(&xml)?;
    let document = Document::parse(&xml)?;
    let hides = |node: &Node<'_, '_>| {
        is(*node, "table-properties") && attribute(*node, "display") == Some("false")
    };
    let hiding_styles: HashSet<_> = (document.descendants().filter(hides))
        .filter_map(|properties| attribute(properties.parent()?, "name"))
        .collect();
    let is_sheet = |node: &Node<'_, '_>| {
        is(*node, "table")
            && node
                .parent()
                .is_some_and(|parent| is(parent, "spreadsheet"))
    };
    let mut room = Room::new();
    let read_tab = |table| {
        let mut grid = Grid::new(&mut room);
        read_table(table, &mut grid)?;
        let name = attribute(table, "name").unwrap_or_default().into();
        let style = attribute(table, "style-name");
        grid.into_tab(
            name,
            style.is_some_and(|style| hiding_styles.contains(style)),
        )
    };
    document
        .descendants()
        .filter(is_sheet)
        .map(read_tab)
        .collect()
}

/// The parser takes memory for each tag and attribute, and stack for each level of tags.
fn check_shape(xml: &str) -> Result<(), Fault> {
    let mut depth = 0_usize;
    for tag in xml.split('<').skip(1) {
        let (inside, _) = tag.split_once('>').unwrap_or_default();
        if inside.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !inside.ends_with('/') && !inside.starts_with(['?', '!']) {
            depth += 1;
        }
        if depth > MOST_DEPTH {
            return Err(Fault::TooLarge);
        }
    }
    let markup = memchr::memchr2_iter(b'<', b'=', xml.as_bytes()).count();
    if markup > MOST_MARKUP {
        Err(Fault::TooLarge)
    } else {
        Ok(())
    }
}

fn is(node: Node<'_, '_>, tag: &str) -> bool {
    node.tag_name().name() == tag
}

fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    let found = node.attributes().find(|each| each.name() == name);
    found.map(|each| each.value())
}

/// How many times a row or cell is repeated, or how many it spans.
fn count(node: Node<'_, '_>, name: &str) -> u32 {
    let stated = attribute(node, name).and_then(|count| count.parse().ok());
    stated.unwrap_or(1).max(1)
}

fn read_table(table: Node<'_, '_>, grid: &mut Grid<'_>) -> Result<(), Fault> {
    let (mut top, mut merged) = (0_u32, Vec::new());
    for row in table.descendants().filter(|&node| is(node, "table-row")) {
        let rows = top..top.saturating_add(count(row, "number-rows-repeated"));
        let mut left = 0_u32;
        for cell in row.children().filter(Node::is_element) {
            let columns = left..left.saturating_add(count(cell, "number-columns-repeated"));
            left = columns.end;
            let text = text(cell);
            if text.is_empty() || is(cell, "covered-table-cell") {
                continue;
            }
            for (row, column) in itertools::iproduct!(rows.clone(), columns.clone()) {
                grid.put(row, column, &text)?;
                merged.extend(merged_area(cell, row, column));
            }
        }
        top = rows.end;
    }
    merged.into_iter().try_for_each(|area| grid.merge(area))
}

fn merged_area(cell: Node<'_, '_>, row: u32, column: u32) -> Option<Dimensions> {
    let last = |first: u32, span| first.saturating_add(count(cell, span) - 1);
    let start = (row, column);
    let end = (
        last(row, "number-rows-spanned"),
        last(column, "number-columns-spanned"),
    );
    (end != start).then_some(Dimensions { start, end })
}

fn text(cell: Node<'_, '_>) -> String {
    let value = attribute(cell, "value").and_then(|value| value.parse().ok());
    let is_error =
        (cell.attributes()).any(|each| each.name() == "value-type" && each.value() == "error");
    let stated = match attribute(cell, "value-type") {
        _ if is_error => None,
        Some("percentage") => value.map(percent),
        Some("float" | "currency") => value.map(number),
        Some("boolean") => attribute(cell, "boolean-value").map(String::from),
        Some("date") => attribute(cell, "date-value").map(String::from),
        _ => None,
    };
    stated.unwrap_or_else(|| shown_text(cell))
}

/// The cell's paragraphs, without a comment that is attached to it.
fn shown_text(cell: Node<'_, '_>) -> String {
    let paragraphs = cell.children().filter(|&node| is(node, "p"));
    let pieces = paragraphs.flat_map(|paragraph| paragraph.descendants());
    let text: String = pieces
        .map(|node| match node.tag_name().name() {
            "p" | "s" | "tab" | "line-break" => " ",
            _ if node.is_text() => node.text().unwrap_or_default(),
            _ => "",
        })
        .collect();
    text.trim().into()
}
