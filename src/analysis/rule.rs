//! The rules that can be switched on and off to see what they are worth.

use crate::rules::{Battle, Condition, Kept, Percent, Rules, Side, Tenths, Terms, all};

/// A rule that can be left out of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// A condition's modifier.
    Condition(Condition),
    /// One side's superiority.
    Superiority(Side),
    /// Both luck rolls.
    Luck,
}

/// One value with a rule and one without.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Toggled<T> {
    /// With the rule.
    pub with: T,
    /// Without it.
    pub without: T,
}

impl<T> Toggled<T> {
    pub(crate) fn map<'a, U>(&'a self, mut make: impl FnMut(&'a T) -> U) -> Toggled<U> {
        Toggled {
            with: make(&self.with),
            without: make(&self.without),
        }
    }

    pub(crate) fn try_map<'a, U, E>(
        &'a self,
        make: impl Fn(&'a T) -> Result<U, E>,
    ) -> Result<Toggled<U>, E> {
        Ok(Toggled {
            with: make(&self.with)?,
            without: make(&self.without)?,
        })
    }
}

/// A battle, and the rules that it is fought under.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Trial {
    pub battle: Battle,
    pub rules: Rules,
}

impl Rule {
    /// Fortification comes first.
    pub(crate) fn all(terms: &Terms) -> impl Iterator<Item = Self> + Clone + use<> {
        let conditions = terms.conditions().map(Self::Condition);
        conditions
            .chain(all().map(Self::Superiority))
            .chain([Self::Luck])
    }

    /// Its key under `[modifiers]`, or `luck`.
    pub(crate) fn key(self, terms: &Terms) -> &str {
        match self {
            Self::Condition(condition) => &terms[condition].modifier,
            Self::Superiority(_) => "superiority",
            Self::Luck => "luck",
        }
    }

    /// Whose TCV it moves, unless that is both sides'.
    pub(crate) fn side(self, terms: &Terms) -> Option<Side> {
        match self {
            Self::Condition(condition) => Some(terms[condition].side),
            Self::Superiority(side) => Some(side),
            Self::Luck => None,
        }
    }

    /// Whether it can bear on a TCV in this battle.
    pub(super) fn acts(self, battle: &Battle, rules: &Rules) -> bool {
        match self {
            Self::Condition(condition) => {
                let cancelled =
                    rules.terms[condition].flankable && battle.kept(rules).high == Kept::NOTHING;
                battle.conditions[condition].is_possible() && !cancelled
            }
            Self::Superiority(side) => rules.terms.arms().any(|arm| {
                let (own, enemy) = (battle.bounds(side, arm), battle.bounds(side.enemy(), arm));
                rules.superiority.multiplied(own.high, enemy.low) > 0
            }),
            Self::Luck => true,
        }
    }

    /// The battle with and without the rule, or nothing if one of them cannot happen.
    pub(super) fn toggle(self, battle: &Battle, rules: &Rules) -> Option<Toggled<Trial>> {
        let without = match self {
            Self::Condition(condition) => {
                let trial = |holds| {
                    let battle = battle.with_condition(condition, holds, &rules.terms)?;
                    Some(Trial {
                        battle,
                        rules: rules.clone(),
                    })
                };
                return Some(Toggled {
                    with: trial(true)?,
                    without: trial(false)?,
                });
            }
            Self::Superiority(side) => {
                rules.changed(|house| house.superiority.multiplier[side] = Tenths::ONE)
            }
            Self::Luck => rules.changed(|house| house.luck.listed = Some(vec![Percent(0)])),
        };
        let under = |rules| Trial {
            battle: battle.clone(),
            rules,
        };
        Some(Toggled {
            with: under(rules.clone()),
            without: under(without.ok()?),
        })
    }
}
