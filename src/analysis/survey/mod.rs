//! What is each rule worth in the game as a whole?

mod proving_ground;
mod rulings;
mod warnings;

use rayon::prelude::*;

use proving_ground::ProvingGround;
pub use rulings::{Ruling, Shift};
pub use warnings::{Cliff, Inert, Ties, Warnings};

use super::rule::{Rule, Toggled};
use super::search::least;
use crate::engine::Chance;
use crate::limits::Limit;
use crate::rules::{Arm, Rules};

/// The defending armies that stand for small, medium and large.
pub const SIZES: [u32; 3] = [10, 100, 1000];
/// The chances that force ratios are given for.
pub const TARGETS: [Chance; 3] = [Chance::EVEN, Chance::LIKELY, Chance::CERTAIN];

/// The attacker's chance against the force ratio.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Curve {
    /// The least ratio for each of the `TARGETS`.
    pub needed: [Option<f64>; 3],
    pub points: Vec<(f64, Chance)>,
}

#[derive(Clone, Debug)]
pub struct RuleSurvey {
    pub rule: Rule,
    /// For each of the `SIZES`.
    pub curves: [Toggled<Curve>; 3],
}

#[derive(Clone, Debug)]
pub struct Survey {
    /// The arm that the surveyed armies consist of.
    pub arm: Arm,
    /// The arm that makes up a fifth of the army with superiority.
    pub superior_arm: Arm,
    pub rules: Vec<RuleSurvey>,
    pub warnings: Warnings,
    pub rulings: Vec<Ruling>,
}

impl Survey {
    pub fn of(rules: &Rules) -> Self {
        let ground = ProvingGround::new(rules);
        let survey = |rule| RuleSurvey {
            rule,
            curves: SIZES.map(|size| curves(&ground, rule, size)),
        };
        Self {
            arm: ground.plain,
            superior_arm: ground.other,
            rules: Rule::all()
                .collect::<Vec<_>>()
                .into_par_iter()
                .map(survey)
                .collect(),
            warnings: Warnings::of(&ground),
            rulings: rulings::of(&ground),
        }
    }
}

fn curves(ground: &ProvingGround<'_>, rule: Rule, defenders: u32) -> Toggled<Curve> {
    let sides = Toggled {
        with: true,
        without: false,
    };
    let capture = |with: bool, attackers: u64| {
        let tallies = ground.toggled(rule, attackers as u32, defenders);
        if with { tallies.with } else { tallies.without }.capture()
    };
    let needed = sides.map(|&with| {
        let reaches = |target| move |attackers| capture(with, attackers).reaches(target);
        TARGETS.map(|target| least(defenders.into(), Limit::Units.max(), reaches(target)))
    });
    // Both curves run a little past the last ratio that is named, within reason.
    let farthest = needed
        .with
        .into_iter()
        .chain(needed.without)
        .flatten()
        .max()
        .unwrap_or(0);
    let last = (farthest * 11 / 10).clamp(2 * u64::from(defenders), 10 * u64::from(defenders));
    let ratio = |attackers: u64| attackers as f64 / f64::from(defenders);
    let counts = (0..=last).step_by(last.div_ceil(110) as usize);
    sides.map(|&with| Curve {
        needed: if with { needed.with } else { needed.without }.map(|count| count.map(ratio)),
        points: counts
            .clone()
            .map(|count| (ratio(count), capture(with, count)))
            .collect(),
    })
}
