//! An axis's ticks, as many as there is room for.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};
use plotters::coord::types::RangedCoordf64;

use super::layout::{shortened, text_width};
use super::{Axis, Ticks};
use crate::render::Lang;

/// The longest name on an axis, in characters.
const LONGEST_NAME: usize = 30;
const FEWEST_TICKS: i32 = 3;
const MOST_NUMBERS: i32 = 12;
const MOST_NAMES: i32 = 100;

impl Axis {
    pub(super) fn is_named(&self) -> bool {
        matches!(self.ticks, Ticks::Names(_))
    }

    /// With its names cut short enough to stand side by side, unless nothing would be left.
    fn fitted(&self, width: i32) -> Self {
        let mut axis = self.clone();
        if let Ticks::Names(names) = &mut axis.ticks {
            let letters = (width / names.len() as i32 - 8) / (text_width("x") + 1);
            for name in names {
                *name = shortened(name, letters.max(8) as usize);
            }
        }
        axis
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
}

impl Scale {
    pub(super) fn vertical(axis: &Axis, height: i32, lang: Lang) -> Self {
        let spacing = if axis.is_named() { 20 } else { 30 };
        Self::new(axis, height / spacing, lang)
    }

    pub(super) fn horizontal(axis: &Axis, width: i32, lang: Lang) -> Self {
        let axis = axis.fitted(width);
        // How many ticks fit depends on their labels, so some are written on trial.
        let (trial_ticks, gap) = if axis.is_named() {
            (MOST_NAMES, 4)
        } else {
            (8, 24)
        };
        let widest = Self::new(&axis, trial_ticks, lang).widest();
        Self::new(&axis, width / (widest + gap), lang)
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
        let is_whole = |at: &f64| (at - at.round()).abs() < 1e-6;
        let ticks = match &axis.ticks {
            Ticks::Numbers => numbers.map(number).collect(),
            Ticks::Whole => numbers.filter(is_whole).map(number).collect(),
            Ticks::Percent => numbers.map(percent).collect(),
            Ticks::Names(names) => named_ticks(names, room.clamp(FEWEST_TICKS, MOST_NAMES)),
        };
        Self { line, ticks }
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
        label: shortened(&names[at], LONGEST_NAME),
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
