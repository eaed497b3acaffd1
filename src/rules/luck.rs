//! The luck roll.

use strum::Display;

use super::Percent;
use crate::error::{Cause, Result};
use crate::limits::Limit;

/// Where the luck roll enters the formula.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum LuckOrder {
    /// Added to the other percentages.
    #[default]
    Summed,
    /// Applied to what the others give.
    Last,
}

/// How the results of a luck roll are stated.
#[derive(Clone, Debug, Default, Eq)]
pub struct Luck {
    pub range: Percent,
    pub step: Percent,
    /// Results listed one by one, in place of the range and step.
    pub listed: Option<Vec<Percent>>,
}

/// A range and step that listed results stand in place of make no difference.
impl PartialEq for Luck {
    fn eq(&self, other: &Self) -> bool {
        let same_range = self.range == other.range && self.step == other.step;
        self.listed == other.listed && (self.listed.is_some() || same_range)
    }
}

impl Luck {
    /// The equally likely results, lowest first.
    pub(super) fn faces(&self) -> Result<Vec<Percent>> {
        if let Some(listed) = &self.listed {
            Limit::LuckFaces
                .check(listed.len() as u64)
                .map_err(|error| error.of("luck.faces"))?;
            let mut faces = listed.clone();
            faces.sort_unstable();
            return Ok(faces);
        }
        let (Percent(range), Percent(step)) = (self.range, self.step);
        if step <= 0 || range % step != 0 {
            return Err(Cause::StepDoesNotDivide.of("luck.step"));
        }
        let steps = range / step;
        Limit::LuckFaces
            .check(2 * steps as u64 + 1)
            .map_err(|error| error.of("luck.range"))?;
        Ok((-steps..=steps).map(|face| Percent(face * step)).collect())
    }
}
