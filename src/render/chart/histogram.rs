//! Both sides' TCV overlaid, and the margin coloured by who wins.

use std::cmp::Ordering;

use itertools::{Itertools, chain};
use plotters::style::{Color, RGBAColor, RGBColor};

use super::{
    ATTACKER, Axis, Chart, DEFENDER, INK, Mark, NEUTRAL, Panel, Point, Shape, Ticks, short_name,
};
use crate::engine::{Distribution, Grid, Spreads};
use crate::render::Words;
use crate::rules::{Side, Span};
use crate::scenario::Scenario;

/// Where an axis would need room for more values than this, neighbours share a bar.
const MOST_VALUES: f64 = 170.0;
/// How many bars there then are, at most.
const MOST_BARS: usize = 80;
/// The same where the values have wide gaps between them.
const SPARSE_BARS: usize = 20;

/// What a histogram shows: the exact figures, or a simulation.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub scenario: &'a Scenario,
    /// What the bars are laid out for: the exact figures, or a simulation that has none beside it.
    pub frame: &'a Spreads,
    pub simulated: Option<&'a Spreads>,
    /// Whether to mark the exact figures on the simulated bars, which takes a large chart.
    pub mark_exact: bool,
    pub words: Words<'a>,
}

/// The bars that some distributions are drawn in.
struct Bins {
    grid: Grid,
    /// The distance between the closest two bars.
    pitch: f64,
    range: (f64, f64),
}

impl Bins {
    fn of(shown: &[&Distribution]) -> Self {
        let bounds = shown.iter().map(|each| each.bounds).reduce(Span::union);
        let Span { low, high } = bounds.unwrap_or_default();
        let span = (high - low) as f64;
        let neighbours = shown
            .iter()
            .flat_map(|each| each.cells.iter().tuple_windows());
        let gaps = neighbours.map(|(a, b)| (b.value - a.value) as f64);
        let closest = gaps
            .clone()
            .reduce(f64::min)
            .unwrap_or(span / 40.0)
            .max(1.0);
        let is_binned = shown.iter().any(|each| each.grid.width() > 1);
        let (grid, pitch) = if is_binned || span / closest > MOST_VALUES {
            // Narrow bins would catch values that lie far apart unevenly, and look like a comb.
            let is_sparse = gaps.fold(0.0, f64::max) > span / MOST_BARS as f64;
            let grid = Grid::shared(shown, if is_sparse { SPARSE_BARS } else { MOST_BARS });
            (grid, grid.width() as f64)
        } else {
            (shown[0].grid, closest)
        };
        // Narrow distributions get room around them, so that a lone bar is not the whole chart.
        let room = (pitch + span * 0.02).max((7.0 * pitch - span) / 2.0);
        let floor = if low > 0 {
            -0.6 * pitch - 0.02 * span
        } else {
            f64::MIN
        };
        Self {
            grid,
            pitch,
            range: ((low as f64 - room).max(floor), high as f64 + room),
        }
    }

    /// Bins touch. Single values take only this `share` of the room.
    fn bar_width(&self, share: f64) -> f64 {
        self.pitch * if self.grid.width() > 1 { 1.0 } else { share }
    }

    fn bars(&self, distribution: &Distribution) -> Vec<Point> {
        let middle = (self.grid.width() - 1) as f64 / 2.0;
        let binned = distribution.clone().regrouped(self.grid);
        binned
            .chances()
            .map(|(start, chance)| (start as f64 + middle, chance))
            .collect()
    }
}

/// Bars of one colour.
struct Series {
    name: String,
    fill: RGBAColor,
    width: f64,
    bars: Vec<Point>,
    /// The same bars by the source's `frame`.
    frame: Vec<Point>,
}

/// The series that share an axis.
struct Histogram {
    bins: Bins,
    series: Vec<Series>,
}

impl Source<'_> {
    /// Gives nothing if no battle is fought.
    pub fn tcv_chart(&self) -> Option<Chart> {
        let words = self.words;
        let histograms = if self.is_lopsided() {
            vec![self.tcvs(&[Side::Attacker]), self.tcvs(&[Side::Defender])]
        } else {
            vec![self.tcvs(&[Side::Attacker, Side::Defender])]
        };
        let note = if self.is_lopsided() {
            t!(words, "chart-own-axes")
        } else {
            words.shared_weather(&self.scenario.battle)
        };
        let chart = self.chart(t!(words, "chart-tcv"), t!(words, "heading-tcv"), histograms)?;
        Some(chart.with_note(note))
    }

    /// Whether one side would be a sliver on an axis that has room for the other.
    fn is_lopsided(&self) -> bool {
        let [attacker, defender] =
            [Side::Attacker, Side::Defender].map(|side| self.frame.tcv[side].bounds);
        attacker.low > 5 * defender.high || defender.low > 5 * attacker.high
    }

    fn tcvs(&self, sides: &[Side]) -> Histogram {
        let frames = sides.iter().map(|&side| &self.frame.tcv[side]);
        let bins = Bins::of(&frames.collect_vec());
        let series = |&side: &Side| {
            // The defender's bars are narrower, so that neither side hides the other.
            let (fill, width) = match side {
                Side::Attacker => (ATTACKER.mix(0.7), 0.88),
                Side::Defender => (DEFENDER.mix(0.68), 0.5),
            };
            Series {
                name: self.words.party(side, &self.scenario.labels),
                fill,
                width: bins.bar_width(width),
                bars: bins.bars(&self.simulated.unwrap_or(self.frame).tcv[side]),
                frame: bins.bars(&self.frame.tcv[side]),
            }
        };
        let series = sides.iter().map(series).collect();
        Histogram { bins, series }
    }

    /// Gives nothing if no battle is fought, or the margin was not worked out.
    pub fn margin_chart(&self) -> Option<Chart> {
        let (words, frame) = (self.words, self.frame.margin.as_ref()?);
        let bins = Bins::of(&[frame]);
        let shown = bins.bars(self.simulated.unwrap_or(self.frame).margin.as_ref()?);
        let series = |name, colour: RGBColor, against_zero| {
            let belongs = |bar: &Point| bar.0.total_cmp(&0.0) == against_zero;
            Series {
                name,
                fill: colour.mix(0.9),
                width: bins.bar_width(0.88),
                bars: shown.iter().copied().filter(belongs).collect(),
                frame: bins.bars(frame).into_iter().filter(belongs).collect(),
            }
        };
        let tie_winner = words.side(words.rules.ties).to_lowercase();
        let series = vec![
            series(t!(words, "spread-defender-wins"), DEFENDER, Ordering::Less),
            series(
                t!(words, "chart-tie", winner = tie_winner),
                NEUTRAL,
                Ordering::Equal,
            ),
            series(
                t!(words, "spread-attacker-wins"),
                ATTACKER,
                Ordering::Greater,
            ),
        ];
        let (what, axis) = (t!(words, "chart-margin"), t!(words, "chart-margin-axis"));
        self.chart(what, axis, vec![Histogram { bins, series }])
    }

    fn chart(&self, what: String, axis: String, histograms: Vec<Histogram>) -> Option<Chart> {
        let words = self.words;
        let panels = histograms.iter().map(|each| self.panel(each, &axis));
        let panels = panels.collect::<Option<_>>()?;
        let drawn = histograms.iter().flat_map(|each| &each.series);
        let drawn = drawn.filter(|series| !series.frame.is_empty());
        let legend = chain!(
            drawn.map(|series| (series.name.clone(), Mark::Fill(series.fill))),
            self.mark_exact
                .then(|| (t!(words, "heading-exact"), Mark::Line(INK)))
        );
        let title = format!("{}: {what}", short_name(&words.title(self.scenario)));
        let mut subtitle = words.scene(&self.scenario.battle);
        if let Some(simulated) = self.simulated {
            let runs = words.whole(simulated.tcv[Side::Attacker].total as u64);
            subtitle = t!(words, "chart-runs", runs = &runs, scene = subtitle);
        }
        Some(Chart::new(title, subtitle, panels, words).with_legend(legend))
    }

    /// Gives nothing if there are no bars.
    fn panel(&self, Histogram { bins, series }: &Histogram, axis: &str) -> Option<Panel> {
        let words = self.words;
        let bars = series
            .iter()
            .flat_map(|each| chain!(&each.bars, &each.frame));
        let top = bars.map(|&(_, height)| height).reduce(f64::max)?;
        let mut shapes = Vec::new();
        for each in series.iter().filter(|each| !each.bars.is_empty()) {
            shapes.push(Shape::Bars(each.bars.clone(), each.width, each.fill));
        }
        if self.mark_exact {
            shapes.extend(series.iter().flat_map(|each| exact_marks(each, bins)));
        }
        let axis = match bins.grid.width() {
            1 => axis.into(),
            width => t!(
                words,
                "chart-binned",
                axis = axis,
                width = words.whole(width)
            ),
        };
        let x = Axis::new(axis, bins.range, Ticks::Whole);
        let y = Axis::new(
            t!(words, "heading-chance"),
            (0.0, top * 1.06),
            Ticks::Percent,
        );
        Some(Panel::new(x, y, shapes))
    }
}

/// A level stroke across each bar, at its exact height.
fn exact_marks(series: &Series, bins: &Bins) -> impl Iterator<Item = Shape> {
    let (low, high) = bins.range;
    let half = (series.width / 2.0).max((high - low) / 400.0);
    series
        .frame
        .iter()
        .map(move |&(x, y)| Shape::Path(vec![(x - half, y), (x + half, y)], Mark::Fill(INK.into())))
}
