//! An axis's ticks, as many as there is room for.

use std::mem::take;
use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};
use plotters::coord::types::RangedCoordf64;

use super::layout::{NAME_LINES, cut_off, letters_in, shortened, text_width};
use super::{Axis, Ticks};
use crate::render::Lang;
use crate::render::format::text::lines;

/// The least width of a name under a plot.
const NARROWEST_NAME: i32 = 56;
const FEWEST_TICKS: i32 = 3;
const MOST_NUMBERS: i32 = 12;
const MOST_NAMES: i32 = 100;

impl Axis {
    pub(super) fn is_named(&self) -> bool {
        matches!(self.ticks, Ticks::Names(_))
    }
}

struct Tick {
    at: f64,
    label: String,
}

/// An axis with its ticks chosen.
pub(super) struct Scale {
    line: RangedCoordf64,
    ticks: Vec<Tick>,
    /// What stands under the ticks of a named horizontal axis, in place of their labels.
    pub names: Vec<WrappedName>,
}

/// A name on several lines, which plotters cannot write as a tick's label.
#[derive(Clone)]
pub(super) struct WrappedName {
    pub at: f64,
    pub lines: Vec<String>,
}

impl WrappedName {
    fn new(at: f64, name: &str, letters: usize) -> Self {
        // An army is best read an arm to a line.
        let parts = name.split_inclusive(", ");
        let lines = parts.flat_map(|part| lines(part, letters)).collect();
        let lines = cut_off(lines, NAME_LINES, letters);
        Self { at, lines }
    }
}

impl Scale {
    /// Beside a plot that is `width` wide with it.
    pub(super) fn vertical(axis: &Axis, width: i32, height: i32, lang: Lang) -> Self {
        let spacing = if axis.is_named() { 20 } else { 30 };
        let mut scale = Self::new(axis, height / spacing, lang);
        let letters = letters_in(width * 2 / 5).max(30);
        for tick in &mut scale.ticks {
            tick.label = shortened(&tick.label, letters);
        }
        scale
    }

    pub(super) fn horizontal(axis: &Axis, width: i32, lang: Lang) -> Self {
        if !axis.is_named() {
            // How many ticks fit depends on their labels, so some are written on trial.
            let widest = Self::new(axis, 8, lang).widest();
            return Self::new(axis, width / (widest + 24), lang);
        }
        let mut scale = Self::new(axis, width / NARROWEST_NAME, lang);
        let letters = letters_in(width / scale.ticks.len() as i32 - 8);
        let wrap = |tick: &mut Tick| WrappedName::new(tick.at, &take(&mut tick.label), letters);
        scale.names = scale.ticks.iter_mut().map(wrap).collect();
        scale
    }

    /// With no more ticks than there is `room` for.
    fn new(axis: &Axis, room: i32, lang: Lang) -> Self {
        let line = RangedCoordf64::from(axis.range.0..axis.range.1);
        let numbers = line.key_points(room.clamp(FEWEST_TICKS, MOST_NUMBERS) as usize);
        let numbers = numbers.into_iter();
        let number = |at| Tick {
            at,
            label: lang.brief(at),
        };
        let percent = |at| Tick {
            at,
            label: lang.brief(100.0 * at) + " %",
        };
        let points = |at| Tick {
            at,
            label: lang.brief(100.0 * at),
        };
        let is_whole = |at: &f64| (at - at.round()).abs() < 1e-6;
        let ticks = match &axis.ticks {
            Ticks::Numbers => numbers.map(number).collect(),
            Ticks::Whole => numbers.filter(is_whole).map(number).collect(),
            Ticks::Percent => numbers.map(percent).collect(),
            Ticks::Points => numbers.map(points).collect(),
            Ticks::Names(names) => named_ticks(names, room.clamp(FEWEST_TICKS, MOST_NAMES)),
        };
        Self {
            line,
            ticks,
            names: Vec::new(),
        }
    }

    /// The width of the widest label.
    pub(super) fn widest(&self) -> i32 {
        let widths = self.ticks.iter().map(|tick| text_width(&tick.label));
        widths.max().unwrap_or(0)
    }
}

fn named_ticks(names: &[String], most: i32) -> Vec<Tick> {
    let tick = |at: usize| Tick {
        at: at as f64,
        label: names[at].clone(),
    };
    let step = names.len().div_ceil(most as usize);
    (0..names.len()).step_by(step).map(tick).collect()
}

impl Ranged for Scale {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, limit: (i32, i32)) -> i32 {
        self.line.map(value, limit)
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        // plotters asks twice: for the labelled lines, and for lighter ones between them.
        if hint.weight().allow_light_points() {
            return Vec::new();
        }
        self.ticks.iter().map(|tick| tick.at).collect()
    }

    fn range(&self) -> Range<f64> {
        self.line.range()
    }
}

impl ValueFormatter<f64> for Scale {
    fn format_ext(&self, at: &f64) -> String {
        let tick = self.ticks.iter().find(|tick| tick.at == *at);
        tick.map(|tick| tick.label.clone()).unwrap_or_default()
    }
}
