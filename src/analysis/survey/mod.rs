//! What is each rule worth in the game as a whole?

mod cliffs;
mod proving_ground;
mod rulings;
mod warnings;

use itertools::Itertools;
use rayon::prelude::*;

pub use cliffs::{Cliff, CliffKind, LARGEST_ARMY, SMALLEST_ARMY};
use proving_ground::ProvingGround;
pub use rulings::{Ruling, Shift};
pub use warnings::{Inert, Ties, Warnings};

use super::rule::{Rule, Toggled};
use super::search::least;
use crate::engine::Chance;
use crate::limits::Limit;
use crate::rules::{Arm, Rules};

/// The defending armies that stand for small, medium and large.
pub const SIZES: [u32; 3] = [10, 100, 1000];
/// The chances that force ratios are given for.
pub const TARGETS: [Chance; 3] = [Chance::EVEN, Chance::LIKELY, Chance::CERTAIN];
/// About this many points make a curve.
const POINTS: u64 = 110;

/// The attacker's chance against the force ratio.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct RatioCurve {
    /// The least ratio for 50 %, for 90 % and for certain.
    pub needed: [Option<f64>; 3],
    /// Ratios, with the chance of capture at each.
    pub points: Vec<(f64, Chance)>,
}

impl RatioCurve {
    /// The chance at every ratio above 0, if that never changes.
    pub fn constant(&self) -> Option<Chance> {
        let attacked = self.points.iter().filter(|&&(ratio, _)| ratio > 0.0);
        attacked.map(|&(_, chance)| chance).all_equal_value().ok()
    }
}

/// What one rule asks of the attacker.
#[derive(Clone, Debug)]
pub struct RuleSurvey {
    /// Which rule.
    pub rule: Rule,
    /// Against 10, 100 and 1,000 defenders.
    pub curves: [Toggled<RatioCurve>; 3],
}

impl RuleSurvey {
    /// The curves for armies of the middle size.
    pub fn against_100(&self) -> &Toggled<RatioCurve> {
        &self.curves[1]
    }

    /// Whether the rule changes nothing at any size or ratio.
    pub fn is_flat(&self) -> bool {
        let same = |each: &Toggled<RatioCurve>| each.with == each.without;
        self.curves.iter().all(same)
    }
}

/// What a set of rules does to plain battles in good weather.
#[derive(Clone, Debug)]
pub struct Survey {
    /// The arm that the surveyed armies consist of.
    pub arm: Arm,
    /// The arm that makes up a fifth of the army with superiority.
    pub superior_arm: Arm,
    /// Fortification first.
    pub rules: Vec<RuleSurvey>,
    /// Cliffs, ties and the like.
    pub warnings: Warnings,
    /// How far other readings of the rule text would move the odds.
    pub rulings: Vec<Ruling>,
}

impl Survey {
    /// Every figure in it is exact.
    pub fn of(rules: &Rules) -> Self {
        let ground = ProvingGround::new(rules);
        let survey = |rule| RuleSurvey {
            rule,
            curves: SIZES.map(|size| curves(&ground, rule, size)),
        };
        let surveyed: Vec<_> = Rule::all(&rules.terms).collect();
        Self {
            arm: ground.plain,
            superior_arm: ground.other,
            rules: surveyed.into_par_iter().map(survey).collect(),
            warnings: Warnings::of(&ground),
            rulings: rulings::of(&ground),
        }
    }

    /// The curves against 100 defenders, with fortification and without.
    pub fn fortification(&self) -> &Toggled<RatioCurve> {
        self.rules[0].against_100()
    }

    /// What fortification is worth: the attackers for each defender that give even odds against
    /// 100 fortified defenders. Gives nothing if no army does.
    pub fn fortification_worth(&self) -> Option<f64> {
        self.fortification().with.needed[0]
    }

    /// Gives nothing if the rules have no cliff. Of equals, the first.
    pub fn highest_cliff(&self) -> Option<&Cliff> {
        let cliffs = self.warnings.cliffs.iter();
        cliffs.min_by(|a, b| b.height().total_cmp(&a.height()))
    }

    /// The height of the highest cliff in percentage points, or 0.
    pub fn cliff_height(&self) -> f64 {
        self.highest_cliff().map_or(0.0, Cliff::height)
    }
}

fn curves(ground: &ProvingGround<'_>, rule: Rule, defenders: u32) -> Toggled<RatioCurve> {
    let captures = |attackers: u64| {
        ground
            .toggled(rule, attackers as u32, defenders)
            .map(|tally| tally.capture())
    };
    let needed = |pick: fn(Toggled<Chance>) -> Chance| {
        let attackers_for = |target| {
            least(defenders.into(), Limit::Units.max(), |count| {
                pick(captures(count)).reaches(target)
            })
        };
        TARGETS.map(attackers_for)
    };
    let (with, without) = (needed(|both| both.with), needed(|both| both.without));

    // Both curves run a little past the last ratio that is named, within reason.
    let farthest = with.into_iter().chain(without).flatten().max().unwrap_or(0);
    let last = (farthest * 11 / 10).clamp(2 * u64::from(defenders), 10 * u64::from(defenders));
    let ratio = |attackers: u64| attackers as f64 / f64::from(defenders);
    let curve = |needed: [Option<u64>; 3]| RatioCurve {
        needed: needed.map(|count| count.map(ratio)),
        points: Vec::new(),
    };
    let mut curves = Toggled {
        with: curve(with),
        without: curve(without),
    };
    for attackers in (0..=last).step_by(last.div_ceil(POINTS) as usize) {
        let capture = captures(attackers);
        curves.with.points.push((ratio(attackers), capture.with));
        curves
            .without
            .points
            .push((ratio(attackers), capture.without));
    }
    curves
}
