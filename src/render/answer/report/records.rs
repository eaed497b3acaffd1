//! `balance.csv`.

use serde::Serialize;

use crate::analysis::balance::Figures;
use crate::render::answer::columns::{ExactColumns, IntervalColumns};
use crate::render::format::csv::{Number, Text};

#[derive(Default, Serialize)]
pub(super) struct Row<'a> {
    name: Text<'a>,
    exact: ExactColumns,
    simulated_capture: Option<Number>,
    interval: IntervalColumns,
    expect_min: Option<Number>,
    expect_max: Option<Number>,
    baseline: Option<Number>,
    change: Option<Number>,
    passed: bool,
}

impl<'a> Row<'a> {
    pub(super) fn of(figures: &'a Figures) -> Self {
        let estimate = figures.estimate();
        Self {
            name: Text::of(&figures.name),
            exact: ExactColumns::of(&figures.exact),
            simulated_capture: estimate.map(|estimate| estimate.share.into()),
            interval: estimate.map(IntervalColumns::of).unwrap_or_default(),
            expect_min: figures.expect.map(|bounds| Number(bounds.min)),
            expect_max: figures.expect.map(|bounds| Number(bounds.max)),
            baseline: figures.baseline.map(Number::from),
            change: figures.change().map(Number),
            passed: figures.passed,
        }
    }
}
