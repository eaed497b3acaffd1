//! Charts as shapes on axes. Each kind only places shapes; `draw` puts any of them on a backend.

pub mod bars;
pub mod curves;
mod draw;
pub mod heat_map;
pub mod histogram;
mod layout;
pub mod matrix;
#[cfg(feature = "png")]
mod png;
pub mod ranking;
mod scale;
pub mod standings;

use plotters::style::{RGBAColor, RGBColor};

use super::{Lang, Words};
use layout::shortened;

// Okabe and Ito's palette, which stays distinct under every common colour blindness.
const ATTACKER: RGBColor = RGBColor(0xd5, 0x5e, 0x00);
const DEFENDER: RGBColor = RGBColor(0x00, 0x72, 0xb2);
const NEUTRAL: RGBColor = RGBColor(0x99, 0x99, 0x99);
const GREEN: RGBColor = RGBColor(0x00, 0x9e, 0x73);
/// The style sheet knows this colour and `FAINT` by value, and swaps them in the dark.
const INK: RGBColor = RGBColor(0x22, 0x22, 0x22);
const FAINT: RGBColor = RGBColor(0x5f, 0x66, 0x70);
pub const SERIES: [RGBColor; 8] = [
    DEFENDER,
    ATTACKER,
    GREEN,
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0xe6, 0x9f, 0x00),
    RGBColor(0x56, 0xb4, 0xe9),
    INK,
    NEUTRAL,
];

type Point = (f64, f64);

/// A user's name for something, short enough to leave room for the rest of a title.
pub fn short_name(name: &str) -> String {
    shortened(name, 48)
}

/// Where a chart is shown.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    width: i32,
    /// The height of a single plot.
    plot: i32,
    /// Pixels to a unit in a PNG.
    #[cfg_attr(not(feature = "png"), expect(dead_code))]
    density: i32,
    /// Whether it has a background of its own.
    opaque: bool,
}

impl Size {
    /// A file to be looked at by itself.
    pub const FULL: Self = Self {
        width: 800,
        plot: 380,
        density: 2,
        opaque: true,
    };
    /// A file that a document shows.
    pub const SMALL: Self = Self {
        width: 720,
        plot: 290,
        density: 1,
        opaque: true,
    };
    /// Inside a page, legible on a phone.
    pub const INLINE: Self = Self {
        width: 440,
        plot: 220,
        density: 1,
        opaque: false,
    };
}

#[derive(Clone, Debug)]
pub struct Chart {
    /// The name of its files, without the extension.
    pub file: String,
    pub title: String,
    subtitle: String,
    /// Sentences under the subtitle, which unlike it are never cut short.
    note: String,
    house_rules: String,
    legend: Vec<(String, Mark)>,
    panels: Vec<Panel>,
    lang: Lang,
}

/// How something is drawn, and shown in the legend.
#[derive(Clone, Copy, Debug)]
pub enum Mark {
    Fill(RGBAColor),
    Line(RGBColor),
    Dashes(RGBColor),
}

#[derive(Clone, Debug)]
struct Panel {
    title: String,
    x: Axis,
    y: Axis,
    shapes: Vec<Shape>,
}

#[derive(Clone, Debug)]
pub struct Axis {
    label: String,
    range: (f64, f64),
    ticks: Ticks,
}

#[derive(Clone, Debug)]
pub enum Ticks {
    Numbers,
    Whole,
    /// Fractions of 1, shown as percents.
    Percent,
    /// Fractions of 1, shown as percentage points.
    Points,
    /// A name for each of 0, 1, 2 and so on.
    Names(Vec<String>),
}

#[derive(Clone, Debug)]
enum Shape {
    Area(Point, Point, RGBAColor),
    /// Bars of one width that rise from zero, by centre and height.
    Bars(Vec<Point>, f64, RGBAColor),
    Path(Vec<Point>, Mark),
    /// A point of a curve; hollow for a dashed one.
    Dot(Point, Mark),
    /// Text that starts at a point, or ends at it.
    Label {
        at: Point,
        text: String,
        ends: bool,
    },
    CentredText(Point, String),
}

impl Axis {
    pub fn new(label: impl Into<String>, (low, high): (f64, f64), ticks: Ticks) -> Self {
        let range = if low < high {
            (low, high)
        } else {
            (low - 1.0, low + 1.0)
        };
        Self {
            label: label.into(),
            range,
            ticks,
        }
    }

    pub fn named(label: impl Into<String>, names: Vec<String>) -> Self {
        Self::new(label, (-0.5, names.len() as f64 - 0.5), Ticks::Names(names))
    }

    pub fn labelled(self, label: String) -> Self {
        Self { label, ..self }
    }

    /// From 0 to 100 %, with room for a line at either end.
    fn chance(label: impl Into<String>) -> Self {
        Self::new(label, (-0.02, 1.02), Ticks::Percent)
    }
}

impl Chart {
    /// A picture is passed around by itself, so each one names the house rules.
    fn new(title: String, subtitle: String, panels: Vec<Panel>, words: Words<'_>) -> Self {
        Self {
            file: String::new(),
            title,
            subtitle,
            note: String::new(),
            house_rules: words.house_rules(),
            legend: Vec::new(),
            panels,
            lang: words.lang,
        }
    }

    fn with_legend(self, legend: impl IntoIterator<Item = (String, Mark)>) -> Self {
        Self {
            legend: legend.into_iter().collect(),
            ..self
        }
    }

    pub fn with_note(self, note: String) -> Self {
        Self { note, ..self }
    }

    /// With an upright line at `x` in every plot, which the legend calls `name`.
    pub fn marked_at(mut self, x: f64, name: String) -> Self {
        let mark = Mark::Dashes(INK);
        for panel in &mut self.panels {
            let (bottom, top) = panel.y.range;
            panel
                .shapes
                .push(Shape::Path(vec![(x, bottom), (x, top)], mark));
        }
        if !self.panels.is_empty() {
            self.legend.push((name, mark));
        }
        self
    }

    /// The same with another upright axis, in every plot from the one numbered `first`.
    pub fn with_y_axis_from(mut self, first: usize, y: &Axis) -> Self {
        for panel in &mut self.panels[first..] {
            panel.y = y.clone();
        }
        self
    }

    /// For a chart in which the rules are not the same throughout.
    pub fn with_house_rules(self, house_rules: String) -> Self {
        Self {
            house_rules,
            ..self
        }
    }

    pub fn saved_as(self, file: impl Into<String>) -> Self {
        Self {
            file: file.into(),
            ..self
        }
    }
}

impl Panel {
    fn new(x: Axis, y: Axis, shapes: Vec<Shape>) -> Self {
        Self {
            title: String::new(),
            x,
            y,
            shapes,
        }
    }
}
