//! A set of rules: every number and ruling that a house may change.

use std::ops::Deref;
use std::sync::Arc;

use itertools::iproduct;

use super::{
    Arm, ByArm, ByCondition, Condition, Expectations, Field, Flanking, Halves, Kept, Luck,
    LuckOrder, Percent, Side, Superiority, Tenths, Terms, Terrain, UnitValues, all,
};
use crate::error::{Cause, Result};

/// What units cost. The game's text has no prices, so any may be missing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prices {
    pub units: ByArm<Option<Tenths>>,
    pub budget: Option<Tenths>,
}

/// What a set of [`Rules`] states, before its values are checked against one another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HouseRules {
    /// Shared, because a sweep copies the rules for every point.
    pub(crate) terms: Arc<Terms>,
    pub(crate) units: ByArm<UnitValues>,
    pub(crate) modifiers: ByCondition<Option<Percent>>,
    pub(crate) superiority: Superiority,
    pub(crate) flanking: Flanking,
    pub(crate) luck: Luck,
    pub(crate) luck_order: LuckOrder,
    pub(crate) halves: Halves,
    /// The side that wins a tie.
    pub(crate) ties: Side,
    pub(crate) prices: Prices,
    pub(crate) expect: Expectations,
}

impl HouseRules {
    /// Every arm, the standard ones first.
    pub fn arms(&self) -> impl Iterator<Item = Arm> + use<> {
        self.terms.arms()
    }

    /// Every terrain, the standard ones first.
    pub fn terrains(&self) -> impl Iterator<Item = Terrain> + use<> {
        self.terms.terrains()
    }

    /// Every condition, the standard ones first.
    pub fn conditions(&self) -> impl Iterator<Item = Condition> + use<> {
        self.terms.conditions()
    }

    /// An arm's name in files, if these rules have the arm.
    pub fn arm_name(&self, arm: Arm) -> Option<&str> {
        let term = self.terms.arms.get(usize::from(arm.0))?;
        Some(&term.names.key)
    }

    /// A terrain's name in files, if these rules have the terrain.
    pub fn terrain_name(&self, terrain: Terrain) -> Option<&str> {
        let term = self.terms.terrains.get(usize::from(terrain.0))?;
        Some(&term.names.key)
    }

    /// A condition's name in files, if these rules have the condition.
    pub fn condition_name(&self, condition: Condition) -> Option<&str> {
        let term = self.terms.conditions.get(usize::from(condition.0))?;
        Some(&term.names.key)
    }

    /// What the standard game's own file is applied to.
    pub(crate) fn blank() -> Self {
        Self {
            terms: Arc::default(),
            units: ByArm::default(),
            modifiers: ByCondition::default(),
            superiority: Superiority::default(),
            flanking: Flanking::default(),
            luck: Luck::default(),
            luck_order: LuckOrder::default(),
            halves: Halves::default(),
            ties: Side::Defender,
            prices: Prices::default(),
            expect: Expectations::default(),
        }
    }

    /// Refuses values that are missing, or that contradict one another.
    pub(crate) fn check(self) -> Result<Rules> {
        for arm in self.terms.arms() {
            self.check_values(arm)?;
        }
        for condition in self.terms.conditions() {
            self.check_condition(condition)?;
        }
        self.expect.check(&self.prices)?;
        Ok(Rules {
            faces: self.luck.faces()?,
            house: self,
        })
    }

    fn check_condition(&self, condition: Condition) -> Result<()> {
        let term = &self.terms[condition];
        let cause = if self.modifiers[condition].is_none() {
            Cause::MissingModifier {
                name: term.names.key.clone(),
            }
        } else if term.flankable && term.side == Side::Attacker {
            Cause::FlankableAttacker
        } else {
            return Ok(());
        };
        Err(cause.of(format!("new.conditions.{}", term.names.key)))
    }

    fn check_values(&self, arm: Arm) -> Result<()> {
        let terms = &self.terms;
        for (terrain, weather, side) in iproduct!(terms.terrains(), all(), all()) {
            if self.units[arm]
                .get(side, Field { terrain, weather }, terms)
                .is_none()
            {
                let missing = Cause::MissingUnitValue {
                    name: terms[arm].names.key.clone(),
                    side: side.to_string(),
                    terrain: terms[terrain].names.key.clone(),
                    weather: weather.to_string(),
                };
                return Err(missing.of(format!("new.arms.{}", terms[arm].names.key)));
            }
        }
        Ok(())
    }
}

/// A complete, consistent set of rules. The default is the standard game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    house: HouseRules,
    faces: Vec<Percent>,
}

impl Rules {
    /// The equally likely results of a luck roll, lowest first.
    pub fn faces(&self) -> &[Percent] {
        &self.faces
    }

    /// These rules with some values changed.
    pub(crate) fn changed(&self, change: impl FnOnce(&mut HouseRules)) -> Result<Self> {
        let mut house = self.house.clone();
        change(&mut house);
        house.check()
    }

    /// One unit's value, before superiority.
    #[inline]
    pub(crate) fn unit_value(&self, side: Side, arm: Arm, field: Field) -> Tenths {
        self.units[arm]
            .get(side, field, &self.terms)
            .unwrap_or_default()
    }

    /// What `own` units of an arm add to their side's base, against `enemy` units of that arm.
    #[inline(always)]
    pub(crate) fn points(&self, side: Side, arm: Arm, field: Field, own: u32, enemy: u32) -> u64 {
        let multiplied = u64::from(self.superiority.multiplied(own, enemy));
        let plain = u64::from(own) - multiplied;
        let tenths = plain * Tenths::ONE.0 + multiplied * self.superiority.multiplier[side].0;
        tenths * self.unit_value(side, arm, field).0
    }

    /// What a condition that holds adds to its side's sum.
    #[inline]
    pub(crate) fn modifier(&self, condition: Condition, kept: Kept) -> Percent {
        let whole = self.modifiers[condition].unwrap_or_default();
        if self.terms[condition].flankable {
            kept.of(whole)
        } else {
            whole
        }
    }
}

impl Deref for Rules {
    type Target = HouseRules;

    fn deref(&self) -> &HouseRules {
        &self.house
    }
}
