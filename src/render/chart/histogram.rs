//! Both sides' TCV overlaid, and the margin coloured by who wins.

use itertools::Itertools;
use plotters::style::{Color, RGBAColor};

use super::{ATTACKER, Axis, Chart, DEFENDER, INK, Mark, NEUTRAL, Panel, Point, Shape, Ticks};
use crate::engine::{Distribution, Grid, Outcome, Spreads};
use crate::render::Words;
use crate::rules::Side;
use crate::scenario::Scenario;

/// With more values than this, neighbours share a bar.
const MOST_VALUES: usize = 170;
/// How many bars there then are, at most.
const MOST_BARS: usize = 80;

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
        let few = shown
            .iter()
            .all(|each| each.cells.len() <= MOST_VALUES && each.grid.width() == 1);
        let grid = if few {
            shown[0].grid
        } else {
            Grid::shared(shown, MOST_BARS)
        };
        let gaps = shown.iter().flat_map(|each| {
            each.cells
                .iter()
                .tuple_windows()
                .map(|(a, b)| b.value - a.value)
        });
        let ends = shown
            .iter()
            .flat_map(|each| [each.bounds.low, each.bounds.high]);
        let (low, high) = ends.minmax().into_option().unwrap_or_default();
        let span = (high - low) as f64;
        let pitch = if few {
            gaps.min().map_or(span / 40.0, |gap| gap as f64).max(1.0)
        } else {
            grid.width() as f64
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

    fn bars(&self, distribution: &Distribution) -> Vec<Point> {
        let middle = (self.grid.width() - 1) as f64 / 2.0;
        let binned = distribution.clone().regrouped(self.grid);
        binned
            .chances()
            .map(|(start, chance)| (start as f64 + middle, chance))
            .collect()
    }
}

impl Source<'_> {
    /// Gives nothing if no battle is fought.
    pub fn tcv_chart(&self) -> Option<Chart> {
        let words = self.words;
        let sides = [
            (Side::Attacker, ATTACKER.mix(0.7), 0.88),
            (Side::Defender, DEFENDER.mix(0.68), 0.5),
        ];
        let bins = Bins::of(&sides.map(|(side, ..)| &self.frame.tcv[side]));
        let series = sides.map(|(side, fill, width)| Series {
            name: words.party(side, &self.scenario.labels),
            fill,
            // The defender's bars are narrower, so that neither side hides the other.
            width: bins.pitch * if bins.grid.width() > 1 { 1.0 } else { width },
            bars: bins.bars(&self.simulated.unwrap_or(self.frame).tcv[side]),
            frame: bins.bars(&self.frame.tcv[side]),
        });
        let what = t!(words, "chart-tcv");
        let chart = self.chart(what, t!(words, "heading-tcv"), &bins, series.into())?;
        Some(chart.with_note(words.shared_weather(&self.scenario.battle)))
    }

    pub fn margin_chart(&self) -> Option<Chart> {
        let (words, frame) = (self.words, self.frame.margin.as_ref()?);
        let bins = Bins::of(&[frame]);
        let shown = bins.bars(self.simulated.unwrap_or(self.frame).margin.as_ref()?);
        let tie = t!(
            words,
            "chart-tie",
            winner = words.side(words.rules.ties).to_lowercase()
        );
        let parts = [
            (words.outcome(Outcome::DefenderHigher), DEFENDER, -1),
            (tie, NEUTRAL, 0),
            (words.outcome(Outcome::AttackerHigher), ATTACKER, 1),
        ];
        let series = parts.map(|(name, colour, sign)| {
            let belongs = |bar: &Point| bar.0.total_cmp(&0.0) as i32 == sign;
            Series {
                name,
                fill: colour.mix(0.9),
                width: bins.pitch * if bins.grid.width() > 1 { 1.0 } else { 0.88 },
                bars: shown.iter().copied().filter(belongs).collect(),
                frame: bins.bars(frame).into_iter().filter(belongs).collect(),
            }
        });
        let axis = t!(words, "chart-margin-axis");
        self.chart(t!(words, "chart-margin"), axis, &bins, series.into())
    }

    fn chart(
        &self,
        what: String,
        axis: String,
        bins: &Bins,
        mut series: Vec<Series>,
    ) -> Option<Chart> {
        let words = self.words;
        series.retain(|each| !each.frame.is_empty());
        let heights = series
            .iter()
            .flat_map(|each| each.bars.iter().chain(&each.frame));
        let top = heights.map(|bar| bar.1).reduce(f64::max)?;
        let mut legend = series
            .iter()
            .map(|each| (each.name.clone(), Mark::Fill(each.fill)))
            .collect_vec();
        let mut shapes = series
            .iter()
            .map(|s| Shape::Bars(s.bars.clone(), s.width, s.fill))
            .collect_vec();
        let mut subtitle = words.scene(&self.scenario.battle);
        if let Some(simulated) = self.simulated {
            let runs = words.whole(simulated.tcv[Side::Attacker].total as u64);
            subtitle = t!(words, "chart-runs", runs = &runs, scene = subtitle);
        }
        if self.mark_exact {
            legend.push((t!(words, "heading-exact"), Mark::Line(INK)));
            for each in &series {
                let half = (each.width / 2.0).max((bins.range.1 - bins.range.0) / 400.0);
                let tick = |&(x, y): &Point| {
                    Shape::Path(vec![(x - half, y), (x + half, y)], Mark::Fill(INK.into()))
                };
                shapes.extend(each.frame.iter().map(tick));
            }
        }
        let axis = match words.whole(bins.grid.width()) {
            _ if bins.grid.width() == 1 => axis,
            width => t!(words, "chart-binned", axis = &axis, width = &width),
        };
        let x = Axis::new(axis, bins.range, Ticks::Whole);
        let y = Axis::new(
            t!(words, "heading-chance"),
            (0.0, top * 1.06),
            Ticks::Percent,
        );
        let title = format!("{}: {what}", words.title(self.scenario));
        Some(Chart::new(title, subtitle, vec![Panel::new(x, y, shapes)], words).with_legend(legend))
    }
}

struct Series {
    name: String,
    fill: RGBAColor,
    width: f64,
    bars: Vec<Point>,
    frame: Vec<Point>,
}
