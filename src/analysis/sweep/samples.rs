//! Even samples of a sweep's points, as many as a table or a chart can show.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::{Itertools, chain, iproduct};

use super::layout::evenly;
use super::{Point, Step, Sweep};
use crate::engine::Chance;
use crate::engine::monte_carlo::Sampling;
use crate::error::Result;
use crate::rules::Battle;

/// The most rows of a table.
const MOST_ROWS: usize = 121;
/// The most curves on one chart.
const MOST_LINES: usize = 8;
/// The rows that stand for a longer listing.
const SAMPLED_ROWS: usize = 41;
/// The most columns of a grid.
const MOST_COLUMNS: usize = 11;
/// The most rows of a grid whose columns are only a sample.
const WIDE_GRID_ROWS: usize = 26;
/// The most points on a curve.
const CURVE_POINTS: usize = 400;
/// The most cells along a side of a heat map.
const HEAT_MAP_CELLS: usize = 201;

/// Capture along one axis. It has a gap wherever the battle is impossible.
pub type Captures = Vec<Option<Chance>>;

/// A sweep for a table.
pub enum Summary {
    /// Two keys of one battle: the first down, and the second across.
    Grid {
        down: Vec<Step>,
        across: Vec<Step>,
        rows: Vec<Captures>,
    },
    Listing(Vec<Point>),
}

/// One input, with every axis but one held.
pub struct Line {
    pub input: usize,
    pub held: Vec<Step>,
    pub captures: Captures,
}

/// A sweep for a chart.
pub enum Picture {
    Curves {
        inputs: Range<usize>,
        along: Vec<Step>,
        lines: Vec<Line>,
    },
    /// Any other axes are at their first value.
    HeatMap {
        input: usize,
        across: Vec<Step>,
        up: Vec<Step>,
        rows: Vec<Captures>,
    },
}

impl Sweep<'_> {
    /// The battle at the first point, if that is possible.
    pub(crate) fn first_battle(&self) -> Option<Battle> {
        self.case(0).ok().map(|(battle, _)| battle)
    }

    pub(crate) fn summary(&self, sampling: Option<Sampling<'_>>) -> Result<Summary> {
        let layout = &self.layout;
        if layout.axes.len() != 2 || layout.inputs.len() > 1 || sampling.is_some() {
            let rows = if self.len() > MOST_ROWS {
                SAMPLED_ROWS
            } else {
                MOST_ROWS
            };
            let numbers = evenly(self.len(), rows);
            return self
                .for_each(&numbers, |&number| self.point(number, sampling))
                .map(Summary::Listing);
        }
        let across = layout.sample(1, MOST_COLUMNS);
        let is_wide = across.len() < layout.axes[1].count();
        let down = layout.sample(0, if is_wide { WIDE_GRID_ROWS } else { MOST_ROWS });
        let rows = self.rows(0, &down, &across)?;
        Ok(Summary::Grid { down, across, rows })
    }

    /// Curves along the key with the most values; or a heat map, if that would take too many.
    /// Several inputs share a picture where they fit, and otherwise have one each, up to `most`.
    pub(crate) fn pictures(&self, most: usize) -> impl Iterator<Item = Result<Picture>> {
        let (axes, inputs) = (&self.layout.axes, self.layout.inputs.len());
        let longest = (0..axes.len())
            .sorted_by_key(|&at| Reverse(axes[at].count()))
            .collect_vec();
        let along = if axes[0].count() > MOST_LINES {
            0
        } else {
            longest[0]
        };
        let lines = self.len() / inputs / axes[along].count();
        let together = lines * inputs <= MOST_LINES;
        let pictures = if together { 1 } else { inputs.min(most) };
        (0..pictures).map(move |input| {
            if together {
                self.curves(0..inputs, along)
            } else if lines <= MOST_LINES {
                self.curves(input..input + 1, along)
            } else {
                // Of the two longest axes, the one that was given first runs across.
                let (across, up) = (longest[0].min(longest[1]), longest[0].max(longest[1]));
                self.heat_map(input, across, up)
            }
        })
    }

    fn curves(&self, inputs: Range<usize>, axis: usize) -> Result<Picture> {
        let along = self.layout.sample(axis, CURVE_POINTS);
        let others = (0..self.layout.axes.len()).filter(|&other| other != axis);
        let combinations = others
            .map(|other| self.layout.sample(other, MOST_LINES))
            .multi_cartesian_product();
        let line = |(input, held): (usize, Vec<Step>)| {
            Ok(Line {
                captures: self.captures(input, &held, &along)?,
                input,
                held,
            })
        };
        let lines = iproduct!(inputs.clone(), combinations)
            .map(line)
            .collect::<Result<_>>()?;
        Ok(Picture::Curves {
            inputs,
            along,
            lines,
        })
    }

    fn heat_map(&self, input: usize, across: usize, up: usize) -> Result<Picture> {
        let [across, up] = [across, up].map(|axis| self.layout.sample(axis, HEAT_MAP_CELLS));
        Ok(Picture::HeatMap {
            rows: self.rows(input, &up, &across)?,
            input,
            across,
            up,
        })
    }

    fn rows(&self, input: usize, rows: &[Step], columns: &[Step]) -> Result<Vec<Captures>> {
        rows.iter()
            .map(|&row| self.captures(input, &[row], columns))
            .collect()
    }

    pub(crate) fn captures(&self, input: usize, held: &[Step], along: &[Step]) -> Result<Captures> {
        self.for_each(along, |&step| {
            let steps = chain!(held.iter().copied(), [step]);
            self.capture(self.layout.point(input, steps))
        })
    }
}
