//! The numbers and rulings that a house may change.

use std::ops::Deref;

use enum_map::{EnumMap, enum_map};
use strum::Display;

use super::{Arm, ByArm, BySide, ByWeather, Luck, Modifier, Percent, Side, Terrain};
use crate::error::Result;

/// Where the luck roll enters the formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum LuckOrder {
    /// Added to the other percentages.
    Summed,
    /// Applied to what the others give.
    Last,
}

/// Which way a TCV that ends in a half is rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Halves {
    Up,
    Down,
    Even,
}

/// Rule values that are each within their limits, but not yet checked against one another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HouseRules {
    pub(crate) units: ByArm<EnumMap<Terrain, ByWeather<u32>>>,
    /// The same for both sides, except while an analysis asks what it is worth to one.
    pub(crate) superiority: BySide<u32>,
    pub(crate) modifiers: EnumMap<Modifier, Percent>,
    pub(crate) luck: Luck,
    pub(crate) luck_order: LuckOrder,
    pub(crate) halves: Halves,
    /// The side that wins a tie.
    pub(crate) ties: Side,
}

impl Default for HouseRules {
    fn default() -> Self {
        let by_weather = |arm, terrain| match (arm, terrain) {
            (Arm::Armour, Terrain::Normal) => [4, 4, 3],
            (Arm::Air, _) => [3, 2, 1],
            _ => [1, 1, 1],
        };
        Self {
            units: enum_map! {
                arm => enum_map! { terrain => ByWeather::from_array(by_weather(arm, terrain)) }
            },
            superiority: enum_map! { _ => 2 },
            modifiers: enum_map! {
                Modifier::Fortification => Percent::whole(30),
                Modifier::Encirclement | Modifier::Homeland => Percent::whole(10),
                Modifier::Hopeless => Percent::whole(-20),
            },
            luck: Luck {
                range: Percent::whole(20),
                step: Percent::whole(1),
                listed: None,
            },
            luck_order: LuckOrder::Summed,
            halves: Halves::Up,
            ties: Side::Defender,
        }
    }
}

impl HouseRules {
    /// Refuses values that contradict one another.
    pub fn check(self) -> Result<Rules> {
        Ok(Rules {
            faces: self.luck.faces()?,
            house: self,
        })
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
}

impl Default for Rules {
    fn default() -> Self {
        HouseRules::default()
            .check()
            .expect("the standard rules are consistent")
    }
}

impl Deref for Rules {
    type Target = HouseRules;

    fn deref(&self) -> &HouseRules {
        &self.house
    }
}
