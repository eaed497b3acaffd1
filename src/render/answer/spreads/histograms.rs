//! Histograms in characters.

use itertools::{Itertools, chain};

use crate::engine::{Distribution, Grid, Spreads};
use crate::render::{Block, Words};
use crate::rules::{Side, Span};

/// The length of the longest bar, in characters.
const BAR_COLUMNS: usize = 24;
/// The room for the chance before a bar.
const CHANCE_COLUMNS: usize = 7;
const MOST_ROWS: usize = 14;

/// The margin, with each bar in the column of the side that wins by it.
pub fn margin_histogram(margin: &Distribution, is_exact: bool, words: Words<'_>) -> Option<Block> {
    let won_by = |side| {
        let mut part = margin.clone();
        // No bin holds margins that win for both sides, so its first tells the winner.
        part.cells.retain(|cell| match cell.value {
            ..0 => side == Side::Defender,
            0 => side == words.rules.ties,
            1.. => side == Side::Attacker,
        });
        Column {
            heading: t!(words, &format!("spread-{side}-wins")),
            distribution: part,
        }
    };
    let columns = [Side::Attacker, Side::Defender].map(won_by);
    side_by_side(t!(words, "spread-margin"), &columns, is_exact, words)
}

pub fn tcv_histogram(spreads: &Spreads, is_exact: bool, words: Words<'_>) -> Option<Block> {
    let columns = [Side::Attacker, Side::Defender].map(|side| Column {
        heading: words.side(side),
        distribution: spreads.tcv[side].clone(),
    });
    side_by_side(t!(words, "heading-tcv"), &columns, is_exact, words)
}

struct Column {
    heading: String,
    distribution: Distribution,
}

/// A row for each bin of the `quantity`. Gives nothing if no battle is fought.
fn side_by_side(
    quantity: String,
    columns: &[Column],
    is_exact: bool,
    words: Words<'_>,
) -> Option<Block> {
    let columns = columns
        .iter()
        .filter(|column| !column.distribution.cells.is_empty());
    let distributions = columns
        .clone()
        .map(|column| &column.distribution)
        .collect_vec();
    let bounds = distributions
        .iter()
        .map(|each| each.bounds)
        .reduce(Span::union)?;
    let grid = Grid::shared(&distributions, MOST_ROWS);
    let binned = distributions
        .iter()
        .map(|&each| each.clone().regrouped(grid))
        .collect_vec();
    let cells = binned.iter().flat_map(|each| &each.cells);
    let (first, last) = cells
        .clone()
        .map(|cell| cell.value)
        .minmax()
        .into_option()?;
    let heaviest = cells.map(|cell| cell.weight).fold(0.0, f64::max);

    let headings = columns.map(|column| format!("{:CHANCE_COLUMNS$} {}", "", column.heading));
    let mut rows = vec![chain!([quantity], headings).collect_vec()];
    for start in (first..=last).step_by(grid.width() as usize) {
        let low = start.max(bounds.low);
        let high = (start + grid.width() - 1).min(bounds.high);
        // A dash between two numbers would be lost among minus signs.
        let label = if bounds.low < 0 && low < high {
            format!("{}…{}", words.whole(low), words.whole(high))
        } else {
            words.span(Span { low, high })
        };
        let bars = binned
            .iter()
            .map(|each| bar(each, start, heaviest, is_exact, words));
        rows.push(chain!([label], bars).collect());
    }
    let label_width = rows.iter().map(|row| row[0].chars().count()).max()?;
    let line = |row: &Vec<String>| {
        let width = CHANCE_COLUMNS + 1 + BAR_COLUMNS;
        let bars = row[1..].iter().map(|bar| format!("{bar:width$}")).join(" ");
        format!("{:>label_width$} {bars}", row[0])
            .trim_end()
            .to_owned()
    };
    Some(Block::Fixed(rows.iter().map(line).join("\n")))
}

/// The chance of the bin at `start`, and a bar as long.
fn bar(
    distribution: &Distribution,
    start: i64,
    heaviest: f64,
    is_exact: bool,
    words: Words<'_>,
) -> String {
    let (weight, total) = (distribution.weight_at(start), distribution.total);
    if weight == 0.0 {
        return String::new();
    }
    let eighths = (weight / heaviest * (8 * BAR_COLUMNS) as f64).ceil() as usize;
    let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    let chance = words.share(weight / total, is_exact && weight == total, 1);
    format!("{chance:>CHANCE_COLUMNS$} {}{tip}", "█".repeat(eighths / 8))
}
