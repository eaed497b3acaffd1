//! The main figures of several surveys, side by side.

use itertools::{Itertools, chain, iproduct, izip};

use super::RuleSets;
use crate::analysis::rule::Rule;
use crate::analysis::survey::{Cliff, CliffKind, RatioCurve, Survey, TARGETS};
use crate::engine::Chance;
use crate::rules::{Arm, Condition, Rules, Side, all};
use crate::scenario::Term;

/// The sizes of equal armies whose ties are compared.
const TIE_SIZES: [u32; 3] = [5, 20, 100];

/// A plain battle against 100 defenders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// With no modifier and no superiority.
    Open,
    /// With this condition.
    Condition(Condition),
    /// A fifth of this side's units are of an arm that the enemy lacks.
    Superiority(Side),
}

/// What a finding measures. Arms and conditions are those of the sets' vocabulary.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// What fortification is worth: the force for even odds against it.
    Fortification,
    /// The attackers needed for each defender. It is infinite if no army is enough.
    Force {
        /// The battle.
        setting: Setting,
        /// The chance of capture that is needed.
        target: Chance,
    },
    /// The height of the highest cliff of all, as a fraction of 1.
    HighestCliff,
    /// The same for one unit of an arm, on either side.
    ArmCliff(Arm),
    /// The same for one flanker against a condition.
    FlankerCliff(Condition),
    /// The chance that equal armies of this size tie.
    Tie(u32),
}

/// One figure under every set.
#[derive(Clone, Debug)]
pub struct Finding {
    /// Which figure.
    pub measure: Measure,
    /// The rules in force first. Nothing where a set lacks the arm or the condition.
    pub values: Vec<Option<f64>>,
}

impl Finding {
    /// How much a set adds to the figure, if both it and the rules in force have a finite one.
    pub fn change(&self, set: usize) -> Option<f64> {
        const NOISE: f64 = 1e-12;
        let change = self.values[set]? - self.values[0]?;
        let change = if change.abs() < NOISE { 0.0 } else { change };
        change.is_finite().then_some(change)
    }

    /// Whether any two sets disagree.
    pub fn differs(&self) -> bool {
        !self.values.iter().all_equal()
    }
}

impl Setting {
    /// The open field, and then fortification.
    pub(crate) fn all(sets: &RuleSets) -> impl Iterator<Item = Self> + Clone {
        let conditions = sets.vocabulary().terms().conditions().map(Self::Condition);
        chain!([Self::Open], conditions, all().map(Self::Superiority))
    }

    /// Its curve in the survey of `rules`, which are one of the `sets`.
    pub(crate) fn curve<'a>(
        self,
        sets: &RuleSets,
        rules: &Rules,
        survey: &'a Survey,
    ) -> Option<&'a RatioCurve> {
        let rule = match self {
            Self::Open => return Some(&survey.fortification().without),
            Self::Condition(condition) => Rule::Condition(own_condition(sets, condition, rules)?),
            Self::Superiority(side) => Rule::Superiority(side),
        };
        let surveyed = survey.rules.iter().find(|each| each.rule == rule)?;
        Some(&surveyed.against_100().with)
    }
}

pub(super) fn of(sets: &RuleSets, surveys: &[Survey]) -> Vec<Finding> {
    let terms = sets.vocabulary().terms();
    let forces = iproduct!(Setting::all(sets), [Chance::EVEN, Chance::LIKELY])
        .map(|(setting, target)| Measure::Force { setting, target });
    let is_flankable = |&condition: &Condition| {
        sets.all().iter().any(|set| {
            let own = own_condition(sets, condition, &set.rules);
            own.is_some_and(|own| set.rules.terms()[own].flankable)
        })
    };
    let flankable = terms.conditions().filter(is_flankable);
    let measures = chain!(
        [Measure::Fortification],
        forces,
        [Measure::HighestCliff],
        terms.arms().map(Measure::ArmCliff),
        flankable.map(Measure::FlankerCliff),
        TIE_SIZES.map(Measure::Tie)
    );
    let finding = |measure| Finding {
        measure,
        values: izip!(sets.all(), surveys)
            .map(|(set, survey)| value(measure, sets, &set.rules, survey))
            .collect(),
    };
    measures.map(finding).collect()
}

fn value(measure: Measure, sets: &RuleSets, rules: &Rules, survey: &Survey) -> Option<f64> {
    let highest = |counts: &dyn Fn(&&Cliff) -> bool| {
        let cliffs = survey.warnings.cliffs.iter().filter(counts);
        cliffs.map(Cliff::height).fold(0.0, f64::max) / 100.0
    };
    Some(match measure {
        Measure::Fortification => survey.fortification_worth().unwrap_or(f64::INFINITY),
        Measure::Force { setting, target } => {
            let needed = setting.curve(sets, rules, survey)?.needed;
            needed[TARGETS.iter().position(|&each| each == target)?].unwrap_or(f64::INFINITY)
        }
        Measure::HighestCliff => highest(&|_| true),
        Measure::ArmCliff(arm) => {
            let own = sets.own_term(Term::Arm(arm), rules)?;
            highest(&|cliff| cliff.kind == CliffKind::Superiority && Term::Arm(cliff.arm) == own)
        }
        Measure::FlankerCliff(condition) => {
            let kind = CliffKind::Flanking(vec![own_condition(sets, condition, rules)?]);
            highest(&|cliff| cliff.kind == kind)
        }
        Measure::Tie(size) => {
            let ties = survey.warnings.ties.iter().find(|each| each.size == size)?;
            ties.tie.get()
        }
    })
}

fn own_condition(sets: &RuleSets, condition: Condition, rules: &Rules) -> Option<Condition> {
    match sets.own_term(Term::Condition(condition), rules)? {
        Term::Condition(own) => Some(own),
        _ => None,
    }
}
