//! Which input and which values each point of a sweep has.

use itertools::Itertools;

use crate::error::Result;
use crate::limits::Limit;
use crate::scenario::{Axes, Axis, Draft};

/// Every input with every combination of values. Points are numbered with the input changing
/// slowest and the last axis fastest.
pub struct Layout {
    pub inputs: Vec<Draft>,
    pub axes: Axes,
    /// For each axis, how many points lie between one of its values and the next.
    strides: Vec<usize>,
    per_input: usize,
}

/// One axis at one of its values.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub axis: usize,
    pub value: usize,
}

impl Layout {
    pub fn new(inputs: Vec<Draft>, axes: Axes) -> Result<Self> {
        let counts = axes.iter().map(|axis| axis.count() as u64);
        Limit::SweepPoints.check(counts.fold(inputs.len() as u64, u64::saturating_mul))?;
        let combinations_from = |at: usize| axes[at..].iter().map(Axis::count).product();
        Ok(Self {
            strides: (1..=axes.len()).map(combinations_from).collect(),
            per_input: combinations_from(0),
            inputs,
            axes,
        })
    }

    pub fn points(&self) -> usize {
        self.inputs.len() * self.per_input
    }

    pub fn input(&self, point: usize) -> &Draft {
        &self.inputs[point / self.per_input]
    }

    /// Which of an axis's values a point has.
    pub fn value(&self, point: usize, axis: usize) -> usize {
        point / self.strides[axis] % self.axes[axis].count()
    }

    /// The input's point with these steps, and the first value of every other axis.
    pub fn point(&self, input: usize, steps: impl IntoIterator<Item = Step>) -> usize {
        let offset = |step: Step| step.value * self.strides[step.axis];
        input * self.per_input + steps.into_iter().map(offset).sum::<usize>()
    }

    /// At most `most` of an axis's values, evenly spaced.
    pub fn sample(&self, axis: usize, most: usize) -> Vec<Step> {
        let values = evenly(self.axes[axis].count(), most);
        values
            .into_iter()
            .map(|value| Step { axis, value })
            .collect()
    }

    /// A point's values as keys, for a message.
    pub fn describe(&self, point: usize) -> String {
        let setting = |(at, axis): (usize, &Axis)| {
            format!("{}={}", axis.name, axis.value(self.value(point, at)))
        };
        self.axes.iter().enumerate().map(setting).join(", ")
    }
}

/// At most `most` of the numbers below `count`, evenly spaced, with the first and the last.
pub fn evenly(count: usize, most: usize) -> Vec<usize> {
    let stride = count.saturating_sub(1).div_ceil(most - 1).max(1);
    (0..count)
        .step_by(stride)
        .chain(count.checked_sub(1))
        .dedup()
        .collect()
}
