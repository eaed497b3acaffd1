//! An axis's ticks, as many as there is room for.

use std::ops::Range;

use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint, Ranged};
use plotters::coord::types::RangedCoordf64;

use super::layout::{shortened, text_width};
use super::{Axis, Ticks};
use crate::render::Lang;

/// The longest name on an axis, in characters.
const NAME: usize = 30;

impl Axis {
    /// With its names cut short enough to stand side by side, unless nothing would be left.
    pub(super) fn fitted(&self, width: i32) -> Self {
        let mut axis = self.clone();
        if let Ticks::Names(names) = &mut axis.ticks {
            let room = (width / names.len() as i32 - 8) / (text_width("x") + 1);
            names
                .iter_mut()
                .for_each(|name| *name = shortened(name, room.max(8) as usize));
        }
        axis
    }

    pub(super) fn is_named(&self) -> bool {
        matches!(self.ticks, Ticks::Names(_))
    }
}

/// An axis with its ticks chosen.
#[derive(Clone)]
pub(super) struct Scale {
    line: RangedCoordf64,
    ticks: Vec<(f64, String)>,
}

impl Scale {
    /// `room` says how many ticks fit, given the width of the widest.
    pub(super) fn new(axis: &Axis, lang: Lang, room: impl Fn(i32) -> i32) -> Self {
        let line = RangedCoordf64::from(axis.range.0..axis.range.1);
        let with = |most: usize| {
            let numbers = line.key_points(most).into_iter();
            let ticks = match &axis.ticks {
                Ticks::Numbers => numbers.map(|at| (at, lang.brief(at))).collect(),
                Ticks::Percent => numbers
                    .map(|at| (at, lang.brief(100.0 * at) + " %"))
                    .collect(),
                Ticks::Whole => numbers
                    .filter(|at| (at - at.round()).abs() < 1e-6)
                    .map(|at| (at, lang.brief(at)))
                    .collect(),
                Ticks::Names(names) => {
                    (names.iter().enumerate().step_by(names.len().div_ceil(most)))
                        .map(|(at, name)| (at as f64, shortened(name, NAME)))
                        .collect()
                }
            };
            Self {
                line: line.clone(),
                ticks,
            }
        };
        with(
            room(with(if axis.is_named() { 100 } else { 8 }).widest())
                .clamp(3, if axis.is_named() { 100 } else { 12 }) as usize,
        )
    }

    pub(super) fn widest(&self) -> i32 {
        self.ticks
            .iter()
            .map(|(_, name)| text_width(name))
            .max()
            .unwrap_or(0)
    }

    pub(super) fn name(&self, at: f64) -> String {
        self.ticks
            .iter()
            .find(|tick| tick.0 == at)
            .map(|tick| tick.1.clone())
            .unwrap_or_default()
    }
}

impl Ranged for Scale {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, limit: (i32, i32)) -> i32 {
        self.line.map(value, limit)
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let wanted = !hint.weight().allow_light_points();
        self.ticks
            .iter()
            .map(|tick| tick.0)
            .filter(|_| wanted)
            .collect()
    }

    fn range(&self) -> Range<f64> {
        self.line.range()
    }
}
