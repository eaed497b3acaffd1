//! Finds the header among a sheet's first rows: one row, or two that are read together.

use csv::StringRecord;
use itertools::{Itertools, chain};

use super::cells::{Content, content, has_digit, is_army, is_blank, is_weather, says_no, words};
use super::headings::{joint_key, key, sets_aside};
use super::rows::{Position, Rows};
use crate::rules::{Group, Side, Terms, all};
use crate::scenario::BattleKey;
use crate::scenario::text::{clean, fold};

/// The header is looked for among this many rows; titles may stand above it.
const FIRST_ROWS: usize = 30;
/// It is also looked for only in this many bytes, and is judged by this many columns.
const FIRST_BYTES: usize = 2 << 20;
const FIRST_COLUMNS: usize = 200;

#[derive(Clone)]
pub(super) struct Heading {
    /// Both rows' text, in a header of two.
    pub text: String,
    pub key: Option<BattleKey>,
}

#[derive(Clone)]
pub(super) struct Line {
    pub cells: StringRecord,
    pub start: Position,
}

pub(super) struct Header {
    pub separator: u8,
    pub headings: Vec<Heading>,
    /// Its one or two rows.
    pub rows: Vec<Line>,
    /// The rows above it.
    pub titles: Vec<Line>,
}

impl Header {
    /// The separator and rows that give the most keys, an army among them.
    pub fn find(text: &str, separators: &[u8], terms: &Terms) -> Option<Self> {
        let text = &text[..text.floor_char_boundary(FIRST_BYTES)];
        let (mut best, mut most_keys) = (None, 0);
        for &separator in separators {
            let lines = first_lines(text, separator);
            for height in [1, 2] {
                for (at, rows) in lines.windows(height).enumerate() {
                    let keys = count_keys(&headings(rows, FIRST_COLUMNS, terms));
                    if keys > most_keys {
                        most_keys = keys;
                        best = Some(Self::new(separator, &lines[..at], rows, terms));
                    }
                }
            }
        }
        best
    }

    fn new(separator: u8, titles: &[Line], rows: &[Line], terms: &Terms) -> Self {
        let mut headings = headings(rows, usize::MAX, terms);
        if let Some(upper) = chain!(titles, rows).nth_back(1) {
            set_aside(&mut headings, &upper.cells);
        }
        Self {
            separator,
            headings,
            rows: rows.to_vec(),
            titles: titles.to_vec(),
        }
    }

    /// The first title that holds an army, or is a row of another table of battles.
    pub fn battle_above(&self, terms: &Terms) -> Option<&Line> {
        let is_header = |line: &Line| {
            let keys = line.cells.iter().filter_map(|cell| key(cell, terms));
            keys.filter(|key| key.gives_units()).count() > 1
        };
        let mut other_table = self.titles.iter().skip_while(|line| !is_header(line));
        let has_army = |line: &&Line| line.cells.iter().any(|cell| is_army(cell, terms));
        (self.titles.iter().find(has_army))
            .or_else(|| other_table.find(|line| line.cells.iter().any(has_digit)))
    }

    /// The keys that titles give a value, such as "Sää: huono", each with its title.
    pub fn keys_above(&self, terms: &Terms) -> Vec<(BattleKey, &Line)> {
        let labelled = self.titles.iter().flat_map(|line| {
            let parts = line.cells.iter().flat_map(|cell| cell.split([':', '=']));
            let pairs = parts.filter(|part| !is_blank(part)).tuple_windows();
            pairs.filter_map(move |(label, value)| {
                let is_value = matches!(
                    content(value, terms),
                    Content::Circumstance | Content::Likelihood
                );
                let key =
                    key(label, terms).filter(|key| key.shapes_battle() && !key.gives_units())?;
                (is_value && !says_no(value)).then_some((key, line))
            })
        });
        let weather = self
            .weather_above(terms)
            .map(|line| (BattleKey::Weather, line));
        chain!(labelled, weather)
            .unique_by(|&(key, _)| key)
            .collect()
    }

    /// Weather is told in prose, or in a little table, so its two words may stand far apart.
    fn weather_above(&self, terms: &Terms) -> Option<&Line> {
        let has_word = |line: &Line, is_wanted: &dyn Fn(&str) -> bool| {
            line.cells
                .iter()
                .any(|cell| words(&fold(cell)).any(is_wanted))
        };
        let is_label = |word: &str| key(word, terms) == Some(BattleKey::Weather);
        let at = self
            .titles
            .iter()
            .position(|line| has_word(line, &is_label))?;
        self.titles[at..]
            .iter()
            .find(|line| has_word(line, &is_weather))
    }
}

pub(super) fn first_lines(text: &str, separator: u8) -> Vec<Line> {
    let mut rows = Rows::new(text, separator, Position::START);
    let mut lines = Vec::new();
    while lines.len() < FIRST_ROWS
        && let Some(row) = rows.next()
    {
        if !row.cells.iter().all(is_blank) {
            let (cells, start) = (row.cells.clone(), row.start);
            lines.push(Line { cells, start });
        }
    }
    lines
}

/// Zero if no heading gives units.
fn count_keys(headings: &[Heading]) -> usize {
    let mut keys = Vec::new();
    for key in headings.iter().filter_map(|heading| heading.key) {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    let has_units = keys.iter().any(|key| key.gives_units());
    if has_units { keys.len() } else { 0 }
}

fn headings(rows: &[Line], most: usize, terms: &Terms) -> Vec<Heading> {
    match rows {
        [row] => {
            let mut headings = row
                .cells
                .iter()
                .take(most)
                .map(|cell| alone(cell, terms))
                .collect_vec();
            follow_sides(&mut headings, terms);
            headings
        }
        [upper, lower] if !lower.cells.iter().any(|cell| is_figure(cell, terms)) => {
            stack(&upper.cells, &lower.cells, most, terms)
        }
        _ => Vec::new(),
    }
}

fn is_figure(cell: &str, terms: &Terms) -> bool {
    cell.trim().starts_with(|c: char| c.is_ascii_digit()) || is_army(cell, terms)
}

fn alone(text: &str, terms: &Terms) -> Heading {
    Heading {
        text: clean(text),
        key: key(text, terms),
    }
}

/// Reads two rows together. An upper heading reaches over the blank cells after it, as it does
/// when it is merged.
fn stack(upper: &StringRecord, lower: &StringRecord, most: usize, terms: &Terms) -> Vec<Heading> {
    let mut over = "";
    let columns = upper.iter().zip_longest(lower).take(most);
    let headings = columns.map(|cells| {
        let (own, under) = cells.or("", "");
        if is_blank(under) || under == own {
            over = if is_blank(own) { over } else { own };
            return alone(own, terms);
        } else if !is_blank(own) {
            over = own;
        } else if key(under, terms) == Some(BattleKey::Name) {
            over = "";
        }
        match (joint_key(over, under, terms), key(under, terms)) {
            (None, Some(_)) => alone(under, terms),
            (key, _) => Heading {
                text: clean(&format!("{over} {under}")),
                key,
            },
        }
    });
    headings.collect()
}

/// Takes the key from an army or a count that stands under "Losses" or "In reserve".
fn set_aside(headings: &mut [Heading], upper: &StringRecord) {
    let mut over = "";
    // What begins in the first column is over the whole sheet.
    for (at, heading) in headings.iter_mut().enumerate().skip(1) {
        over = upper.get(at).filter(|cell| !is_blank(cell)).unwrap_or(over);
        let is_title = upper.get(0) == Some(over);
        if heading.key.is_some_and(BattleKey::gives_units) && !is_title && sets_aside(over) {
            heading.text = clean(&format!("{over} {}", heading.text));
            heading.key = None;
        }
    }
}

/// Gives a side the headings that follow it, as in `Hyökkääjä;JV;PA;Puolustaja;JV;PA`.
///
/// Both sides must have the like, or else a last column would be taken for the defender's.
fn follow_sides(headings: &mut [Heading], terms: &Terms) {
    let followers = followers(headings, terms);
    let is_count = |key| matches!(key, BattleKey::Count(..));
    for follower in &followers {
        let text = fold(&headings[follower.column].text);
        let is_alike = |other: &&Follower| {
            (is_count(follower.key) && is_count(other.key))
                || fold(&headings[other.column].text) == text
        };
        let has_alike = |side: Side| {
            let mut alike = followers.iter().filter(is_alike);
            alike.any(|other| other.group.side() == side)
        };
        if all::<Side>().all(has_alike) {
            headings[follower.column].key = Some(follower.key);
        }
    }
}

/// A heading that would name `key` if it belonged to the group before it.
struct Follower {
    column: usize,
    group: Group,
    key: BattleKey,
}

fn followers(headings: &[Heading], terms: &Terms) -> Vec<Follower> {
    let mut found: Vec<Follower> = Vec::new();
    let mut current = None;
    let mut arms_begun = false;
    for (column, heading) in headings.iter().enumerate().take(FIRST_COLUMNS) {
        let lacks_side = matches!(heading.key, None | Some(BattleKey::Hopeless));
        if let Some(group) = heading.key.and_then(group_named) {
            (current, arms_begun) = (Some(group), false);
        } else if let Some(group) = current
            && lacks_side
            && let Some(key) = joint_key(&group.to_string(), &heading.text, terms)
            && !heading.text.is_empty()
        {
            arms_begun |= key.gives_units();
            found.push(Follower { column, group, key });
        } else if arms_begun && !heading.text.is_empty() {
            // Arms after another column, such as "Reserve", may be that column's.
            current = None;
        }
    }
    found
}

fn group_named(key: BattleKey) -> Option<Group> {
    match key {
        BattleKey::Army(group) | BattleKey::Count(group, _) => Some(group),
        BattleKey::Nation(side) => Some(Group::main(side)),
        _ => None,
    }
}
