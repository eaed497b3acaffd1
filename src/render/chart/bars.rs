//! Horizontal bars, one row for each name.

use itertools::Itertools;
use plotters::style::{Color, RGBColor};

use super::{ATTACKER, Axis, Chart, DEFENDER, INK, Mark, Panel, SERIES, Shape, Ticks};
use crate::render::Words;
use crate::scenario::fold;

/// One change in the attacker's chance.
pub struct Swing {
    pub name: String,
    pub points: f64,
    /// A what-if is drawn paler.
    pub real: bool,
}

fn row(at: usize, from: f64, to: f64, colour: RGBColor, opacity: f64) -> Shape {
    Shape::Area(
        (from, at as f64 - 0.36),
        (to, at as f64 + 0.36),
        colour.mix(opacity),
    )
}

/// The largest change at the top.
pub fn tornado(title: String, subtitle: String, mut swings: Vec<Swing>, words: Words<'_>) -> Chart {
    swings.sort_by(|a, b| a.points.abs().total_cmp(&b.points.abs()));
    let points = swings.iter().map(|swing| swing.points);
    let (low, high) = (
        points.clone().fold(0.0, f64::min),
        points.fold(0.0, f64::max),
    );
    let room = (high - low).max(1.0) * 0.2;
    let mut shapes = Vec::new();
    for (at, &Swing { points, real, .. }) in swings.iter().enumerate() {
        let colour = if points < 0.0 { DEFENDER } else { ATTACKER };
        shapes.push(row(at, 0.0, points, colour, if real { 1.0 } else { 0.4 }));
        shapes.push(Shape::Label {
            at: (points, at as f64),
            text: words.points(points),
            ends: points < 0.0,
        });
    }
    shapes.push(Shape::Path(
        vec![(0.0, -0.5), (0.0, swings.len() as f64 - 0.5)],
        Mark::Fill(INK.into()),
    ));
    let label = t!(words, "chart-change");
    let x = Axis::new(label, (low - room, high + room), Ticks::Numbers);
    let y = Axis::named("", swings.into_iter().map(|swing| swing.name).collect());
    Chart::new(title, subtitle, vec![Panel::new(x, y, shapes)], words).with_legend([
        (
            t!(words, "chart-helps-defender"),
            Mark::Fill(DEFENDER.into()),
        ),
        (
            t!(words, "chart-helps-attacker"),
            Mark::Fill(ATTACKER.into()),
        ),
        (t!(words, "chart-what-if"), Mark::Fill(DEFENDER.mix(0.4))),
    ])
}

/// A colour for each name. A nation called Red should not be drawn in blue.
fn palette<'a>(names: impl Iterator<Item = &'a str>) -> Vec<RGBColor> {
    const NAMED: [[&str; 2]; 3] = [
        ["blue", "sininen"],
        ["red", "punainen"],
        ["green", "vihrea"],
    ];
    let own = names
        .map(|name| NAMED.iter().position(|words| words.contains(&&*fold(name))))
        .collect_vec();
    let mut free = (0..SERIES.len())
        .filter(|&at| !own.contains(&Some(at)))
        .cycle();
    own.iter()
        .filter_map(|own| own.or_else(|| free.next()))
        .map(|at| SERIES[at])
        .collect()
}

/// A row of shares that add up to 1.
pub struct Stack {
    pub name: String,
    /// Each part's position among the names of the parts, and its share.
    pub shares: Vec<(usize, f64)>,
    /// Whether a share of 1 is a certainty, which a simulation cannot show.
    pub is_exact: bool,
}

/// Pale enough to read a caption on.
const STACK_OPACITY: f64 = 0.55;

/// Colours repeat among many nations, so a part with room for it carries its name too.
fn caption(name: &str, figure: String, share: f64) -> Option<String> {
    const LETTERS_IN_ROW: f64 = 60.0;
    let fits = |text: &String| (text.chars().count() + 1) as f64 <= share * LETTERS_IN_ROW;
    [format!("{name} {figure}"), figure].into_iter().find(fits)
}

pub fn stacked(
    title: String,
    subtitle: String,
    parts: &[&str],
    rows: &[Stack],
    words: Words<'_>,
) -> Chart {
    let used = rows
        .iter()
        .flat_map(|row| row.shares.iter().map(|&(part, _)| part))
        .sorted()
        .dedup()
        .collect_vec();
    let colours = palette(used.iter().map(|&part| parts[part]));
    let colour = |part| colours[used.binary_search(&part).unwrap_or(0)];
    let mut shapes = Vec::new();
    for (at, stack) in rows.iter().rev().enumerate() {
        let mut start = 0.0;
        for &(part, share) in stack.shares.iter().sorted_by_key(|(part, _)| part) {
            shapes.push(row(at, start, start + share, colour(part), STACK_OPACITY));
            let figure = words.share(share, stack.is_exact && share == 1.0, 0);
            shapes.extend(
                caption(parts[part], figure, share).map(|text| Shape::Label {
                    at: (start, at as f64),
                    text,
                    ends: false,
                }),
            );
            start += share;
        }
    }
    let legend = used.iter().map(|&part| {
        (
            parts[part].to_owned(),
            Mark::Fill(colour(part).mix(STACK_OPACITY)),
        )
    });
    let y = Axis::named("", rows.iter().rev().map(|row| row.name.clone()).collect());
    let panel = Panel::new(
        Axis::new(t!(words, "heading-chance"), (0.0, 1.0), Ticks::Percent),
        y,
        shapes,
    );
    Chart::new(title, subtitle, vec![panel], words).with_legend(legend)
}
