//! How the game differs from a baseline.

use std::collections::BTreeSet;

use itertools::{Itertools, chain};
use rustc_hash::FxHashSet;
use serde::Serialize;

use super::file::BattleKeys;
use super::{BalanceFile, Check, Figures, GameCheck, miss};
use crate::engine::Chance;
use crate::rules::Rules;
use crate::scenario::{Bounds, RuleChange};

/// What has been edited in one scenario.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Edits {
    /// Empty if the baseline holds no battles.
    pub battle: Vec<RuleChange>,
    pub expect: Option<BoundsChange>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct BoundsChange {
    pub from: Option<Bounds>,
    pub to: Option<Bounds>,
    /// Whether they now allow a chance that they did not.
    pub loosened: bool,
}

impl Edits {
    pub(super) fn between(earlier: &Figures, now: &Figures) -> Self {
        let battles = earlier.battle.as_ref().zip(now.battle.as_ref());
        Self {
            battle: battles.map_or_else(Vec::new, |(from, to)| changed_keys(from, to)),
            expect: BoundsChange::between(earlier.expect, now.expect),
        }
    }

    pub fn loosens_bounds(&self) -> bool {
        self.expect.is_some_and(|change| change.loosened)
    }

    fn is_empty(&self) -> bool {
        self.battle.is_empty() && self.expect.is_none()
    }
}

fn changed_keys(from: &BattleKeys, to: &BattleKeys) -> Vec<RuleChange> {
    let keys: BTreeSet<_> = chain!(from.keys(), to.keys()).collect();
    let changes = keys.into_iter().map(|key| RuleChange {
        key: key.clone(),
        from: from.get(key).cloned(),
        to: to.get(key).cloned(),
    });
    changes.filter(|change| change.from != change.to).collect()
}

impl BoundsChange {
    fn between(from: Option<Bounds>, to: Option<Bounds>) -> Option<Self> {
        let loosened = !lie_within(to, from);
        let is_same = !loosened && lie_within(from, to) && from.is_some() == to.is_some();
        (!is_same).then_some(Self { from, to, loosened })
    }
}

/// Whether `outer` allows every chance that `inner` does. Where there are no bounds, all is allowed.
fn lie_within(inner: Option<Bounds>, outer: Option<Bounds>) -> bool {
    const ANY: Bounds = Bounds { min: 0.0, max: 1.0 };
    let (inner, outer) = (inner.unwrap_or(ANY), outer.unwrap_or(ANY));
    let mut ends = [inner.min, inner.max].into_iter().filter_map(Chance::new);
    ends.all(|end| miss(end, outer).is_none())
}

/// Scenarios are given by name.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    pub tolerance: Option<f64>,
    /// Whether the baseline is known to describe the game just as it is now.
    pub unchanged: bool,
    /// Not so for a baseline of format 1.
    pub battles_compared: bool,
    pub rules: Vec<RuleChange>,
    /// The measures whose value or bounds differ.
    pub game: Vec<GameCheck>,
    /// Largest change first.
    pub moved: Vec<String>,
    pub edited: Vec<Edited>,
    pub added: Vec<String>,
    pub removed: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Edited {
    pub name: String,
    #[serde(flatten)]
    pub edits: Edits,
}

impl Comparison {
    pub(super) fn of(
        checks: &[Check],
        game: &[GameCheck],
        rules: &Rules,
        baseline: &BalanceFile,
        tolerance: Option<f64>,
    ) -> Self {
        let now = checks.iter().map(|check| &check.figures);
        let names: FxHashSet<_> = now.clone().map(|each| &each.name).collect();
        let earlier = baseline.battles.iter();
        let removed = earlier.clone().filter(|each| !names.contains(&each.name));
        let added = now.filter(|each| each.baseline.is_none());
        let edited = checks.iter().filter(|check| !check.edits.is_empty());
        // Against a baseline from before the measures, only their bounds are news.
        let differs = |check: &&GameCheck| match baseline.game {
            Some(_) => check.from != check.to,
            None => check.to.is_some_and(|to| to.expect.is_some()),
        };

        let name = |each: &Figures| each.name.clone();
        let mut comparison = Self {
            tolerance,
            unchanged: false,
            battles_compared: earlier.clone().all(|each| each.battle.is_some()),
            rules: rules.changes_from(&baseline.rules),
            game: game.iter().filter(differs).copied().collect(),
            moved: Self::moved_among(checks).map(name).collect(),
            edited: edited.map(Edited::of).collect(),
            added: added.map(name).collect(),
            removed: removed.map(name).collect(),
        };
        comparison.unchanged =
            comparison.battles_compared && baseline.game.is_some() && comparison.is_empty();
        comparison
    }

    /// The scenarios that have moved, largest change first.
    pub fn moved_among(checks: &[Check]) -> impl Iterator<Item = &Figures> {
        let figures = checks.iter().map(|check| &check.figures);
        let moved = figures.filter(|each| each.distance() > 0.0);
        moved.sorted_by(|a, b| b.distance().total_cmp(&a.distance()))
    }

    fn is_empty(&self) -> bool {
        self.rules.is_empty()
            && self.game.is_empty()
            && self.moved.is_empty()
            && self.edited.is_empty()
            && self.added.is_empty()
            && self.removed.is_empty()
    }
}

impl Edited {
    fn of(check: &Check) -> Self {
        Self {
            name: check.figures.name.clone(),
            edits: check.edits.clone(),
        }
    }
}
