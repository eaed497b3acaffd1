//! What would other rule sets change?

mod findings;
mod rule_sets;

use itertools::Itertools;
use rayon::prelude::*;

pub use findings::{Finding, Measure, Setting};
pub use rule_sets::{Capture, ComparedBattle, RuleSet, RuleSets};

use super::survey::Survey;
use crate::scenario::RuleValue;

/// A key of the rules that is not the same in every set.
#[derive(Clone, Debug)]
pub(crate) struct KeyDifference {
    pub key: String,
    /// Nothing where a set does not have the key.
    pub values: Vec<Option<RuleValue>>,
}

/// The rules in force beside others. Every list of figures has one for each set, in their order.
///
/// ```
/// use kta::compare::{RuleSet, RuleSets};
/// use kta::{RuleComparison, Rules, Scenario};
///
/// let deeper = Rules::default().with([("modifiers.fortification", "50")])?;
/// let sets = RuleSets::new(RuleSet::new("now", Rules::default()), [RuleSet::new("deeper", deeper)])?;
/// let keys = [("attacker", "40 infantry"), ("defender", "30 infantry"), ("fortified", "yes")];
/// let battle = sets.fight(&Scenario::under(sets.vocabulary(), keys)?)?;
/// let comparison = RuleComparison::new(sets, vec![battle]);
/// assert_eq!(comparison.battles[0].change(1).map(f64::round), Some(-33.0));
/// # Ok::<(), kta::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct RuleComparison {
    /// The rules in force, and then the others.
    pub sets: RuleSets,
    /// Biggest move first.
    pub battles: Vec<ComparedBattle>,
    /// The surveys' main figures, side by side.
    pub findings: Vec<Finding>,
    pub(crate) keys: Vec<KeyDifference>,
    pub(crate) surveys: Vec<Survey>,
}

/// Where another set differs most from the rules in force.
pub(crate) struct Largest<'a, T> {
    pub of: &'a T,
    pub set: usize,
}

impl RuleComparison {
    /// Surveys each set. The `battles` are those that these `sets` have fought.
    pub fn new(sets: RuleSets, mut battles: Vec<ComparedBattle>) -> Self {
        battles.sort_by(|a, b| b.biggest_move().total_cmp(&a.biggest_move()));
        let survey = |set: &RuleSet| Survey::of(&set.rules);
        let surveys: Vec<_> = sets.all().par_iter().map(survey).collect();
        Self {
            keys: key_differences(sets.all()),
            findings: findings::of(&sets, &surveys),
            sets,
            battles,
            surveys,
        }
    }

    /// Gives nothing if no battle moves.
    pub(crate) fn most_moved_battle(&self) -> Option<Largest<'_, ComparedBattle>> {
        self.largest(self.battles.first(), ComparedBattle::change)
    }

    /// In proportion to the force that is needed now.
    pub(crate) fn most_changed_force(&self) -> Option<Largest<'_, Finding>> {
        let is_force = |each: &&Finding| matches!(each.measure, Measure::Force { .. });
        let relative = |finding: &Finding, set: usize| {
            let (now, then) = (finding.values[0]?, finding.values[set]?);
            (now != then).then(|| (then / now).ln())
        };
        self.largest(self.findings.iter().filter(is_force), relative)
    }

    pub(crate) fn most_changed_cliff(&self) -> Option<Largest<'_, Finding>> {
        let is_cliff = |each: &&Finding| {
            matches!(
                each.measure,
                Measure::ArmCliff(_) | Measure::FlankerCliff(_)
            )
        };
        self.largest(self.findings.iter().filter(is_cliff), Finding::change)
    }

    /// Of equals, the first.
    fn largest<'a, T>(
        &self,
        items: impl IntoIterator<Item = &'a T>,
        change: impl Fn(&T, usize) -> Option<f64>,
    ) -> Option<Largest<'a, T>> {
        let size = |each: &Largest<'_, T>| change(each.of, each.set).map_or(0.0, f64::abs);
        let pairs = items.into_iter().cartesian_product(1..self.surveys.len());
        pairs
            .map(|(of, set)| Largest { of, set })
            .filter(|each| size(each) > 0.0)
            .min_by(|a, b| size(b).total_cmp(&size(a)))
    }
}

fn key_differences(sets: &[RuleSet]) -> Vec<KeyDifference> {
    let mut differences: Vec<KeyDifference> = Vec::new();
    for (at, RuleSet { rules, .. }) in sets.iter().enumerate() {
        for (key, value) in rules.entries() {
            let key = key.name(rules.terms());
            let known = differences.iter().position(|each| each.key == key);
            let row = known.unwrap_or_else(|| {
                let values = vec![None; sets.len()];
                differences.push(KeyDifference { key, values });
                differences.len() - 1
            });
            differences[row].values[at] = Some(value);
        }
    }
    differences.retain(|each| !each.values.iter().all_equal());
    differences
}
