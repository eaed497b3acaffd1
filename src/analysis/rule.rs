//! The rules that can be switched on and off to see what they are worth.

use crate::rules::{Battle, Condition, Percent, Reason, Rules, Side, Situation, all};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Condition(Condition),
    Superiority(Side),
    Luck,
}

/// One value with a rule and one without.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Toggled<T> {
    pub with: T,
    pub without: T,
}

impl<T> Toggled<T> {
    pub fn map<U>(&self, mut make: impl FnMut(&T) -> U) -> Toggled<U> {
        Toggled {
            with: make(&self.with),
            without: make(&self.without),
        }
    }

    pub fn try_map<'a, U, E>(
        &'a self,
        make: impl Fn(&'a T) -> Result<U, E>,
    ) -> Result<Toggled<U>, E> {
        Ok(Toggled {
            with: make(&self.with)?,
            without: make(&self.without)?,
        })
    }
}

impl Rule {
    /// Fortification comes first.
    pub fn all() -> impl Iterator<Item = Self> {
        all()
            .map(Self::Condition)
            .chain(all().map(Self::Superiority))
            .chain([Self::Luck])
    }

    /// Its key under `[modifiers]`, or `luck`.
    pub fn key(self) -> String {
        match self {
            Self::Condition(condition) => condition.modifier().to_string(),
            Self::Superiority(_) => "superiority".into(),
            Self::Luck => "luck".into(),
        }
    }

    /// Whose TCV it moves: `attacker`, `defender` or `both`.
    pub fn sides(self) -> String {
        match self {
            Self::Condition(condition) => condition.side().to_string(),
            Self::Superiority(side) => side.to_string(),
            Self::Luck => "both".into(),
        }
    }

    /// Whether it bears on a TCV in this situation.
    pub(super) fn acts(self, situation: &Situation<'_>) -> bool {
        match self {
            Self::Condition(condition) => situation.reason(condition) == Reason::Applies,
            Self::Superiority(side) => {
                all().any(|arm| situation.has(side, arm) && situation.superior(side, arm))
            }
            Self::Luck => true,
        }
    }

    /// The battle with and without the rule, or nothing if one of them cannot happen.
    pub(super) fn toggle(self, battle: &Battle, rules: &Rules) -> Option<Toggled<(Battle, Rules)>> {
        let without = match self {
            Self::Condition(condition) => {
                let set = |holds| Some((battle.with_condition(condition, holds)?, rules.clone()));
                return Some(Toggled {
                    with: set(true)?,
                    without: set(false)?,
                });
            }
            Self::Superiority(side) => rules.changed(|house| house.superiority[side] = 1),
            Self::Luck => rules.changed(|house| house.luck.listed = Some(vec![Percent(0)])),
        };
        Some(Toggled {
            with: (*battle, rules.clone()),
            without: (*battle, without.ok()?),
        })
    }
}
