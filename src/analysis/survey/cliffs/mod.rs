//! How far one unit swings a battle beyond what its own points would.
//!
//! `steps` lists every count at which one more unit changes what other units are worth. Each step
//! is measured in its most even battle, and the highest few are then tried at other sizes.

mod step;
mod steps;

use itertools::Itertools;
use rayon::prelude::*;

use super::proving_ground::ProvingGround;
use crate::engine::Chance;
use crate::rules::{Arm, Battle, Condition, Group};
use step::{Measured, Step};

/// The fewest units in an army that is searched.
pub const SMALLEST_ARMY: u32 = 20;
/// The most.
pub const LARGEST_ARMY: u32 = 100;
/// How many steps of each kind are tried at other sizes.
const SHORTLIST: usize = 6;

/// The rule that makes a cliff.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CliffKind {
    /// A unit of the cliff's arm wins superiority, or denies it.
    Superiority,
    /// A flanker weakens these conditions.
    Flanking(Vec<Condition>),
}

/// The battle in which one more unit does the most beyond its own points.
#[derive(Clone, Debug)]
pub struct Cliff {
    /// The rule that makes it.
    pub kind: CliffKind,
    /// Without the unit.
    pub battle: Battle,
    /// The unit's arm.
    pub arm: Arm,
    /// Where it joins.
    pub group: Group,
    /// How many of that arm are there before it.
    pub count: u32,
    /// Capture without it.
    pub before: Chance,
    /// Capture if it brought its own points and changed nothing else.
    pub by_points: Chance,
    /// Capture with it.
    pub after: Chance,
    /// Capture with 0, 1, 2 and so on of that arm there.
    pub by_count: Vec<Chance>,
}

impl Cliff {
    /// How far the unit moves capture beyond what its own points would, in percentage points.
    pub fn height(&self) -> f64 {
        self.after.points_above(self.by_points).abs()
    }
}

/// The highest found for each arm, and then for each condition that flankers weaken.
pub(super) fn of(ground: &ProvingGround<'_>) -> Vec<Cliff> {
    let kinds = steps::by_kind(ground);
    let cliffs = kinds
        .into_par_iter()
        .filter_map(|(kind, steps)| Some(highest(&steps)?.into_cliff(kind)));
    cliffs.filter(|cliff| cliff.height() > 0.0).collect()
}

/// Of equals, the first.
fn highest<'a>(steps: &[Step<'a>]) -> Option<Measured<'a>> {
    let highest_first = |a: &Measured<'_>, b: &Measured<'_>| b.height.total_cmp(&a.height);
    let even: Vec<_> = steps
        .par_iter()
        .map(|step| step.in_even_battle().measured())
        .collect();
    let shortlist = even.into_iter().sorted_by(highest_first).take(SHORTLIST);
    let resized = shortlist.flat_map(|each| each.step.at_other_sizes());
    resized.map(Step::measured).min_by(highest_first)
}
