//! The arms, terrains and conditions that a set of rules declares.

use std::ops::{Index, IndexMut};

use super::{Arm, Condition, Side, Terrain, Units};

/// What something is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    /// Its name in files, flags and JSON.
    pub key: String,
    /// Its other spellings, as they were declared.
    pub also: Vec<String>,
    /// The key and those spellings, in the form that typed words are compared in.
    pub folded: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArmTerm {
    pub names: Names,
    /// Only ground units take or hold an area, or flank.
    pub ground: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TerrainTerm {
    pub names: Names,
    /// The standard terrain whose unit values it has, unless given its own.
    /// A standard terrain is like itself.
    pub like: Terrain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConditionTerm {
    pub names: Names,
    /// The side whose TCV it moves.
    pub side: Side,
    /// Whether flankers weaken it.
    pub flankable: bool,
    /// Its key under `[modifiers]`. Both sides' hopelessness share one.
    pub modifier: String,
}

/// Each list is in the order of its ids.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub arms: Vec<ArmTerm>,
    pub terrains: Vec<TerrainTerm>,
    pub conditions: Vec<ConditionTerm>,
}

impl Terms {
    pub fn arms(&self) -> impl DoubleEndedIterator<Item = Arm> + Clone + use<> {
        (0..self.arms.len() as u8).map(Arm)
    }

    pub fn terrains(&self) -> impl DoubleEndedIterator<Item = Terrain> + Clone + use<> {
        (0..self.terrains.len() as u8).map(Terrain)
    }

    pub fn conditions(&self) -> impl DoubleEndedIterator<Item = Condition> + Clone + use<> {
        (0..self.conditions.len() as u8).map(Condition)
    }

    /// The conditions that move this side's TCV.
    pub fn conditions_of(&self, side: Side) -> impl Iterator<Item = Condition> + Clone {
        self.conditions()
            .filter(move |&condition| self[condition].side == side)
    }

    /// A terrain that is like a city is a city.
    pub fn is_city(&self, terrain: Terrain) -> bool {
        self[terrain].like == Terrain::CITY
    }

    /// How many of the units are ground units.
    #[inline]
    pub fn ground_units(&self, units: &Units) -> u32 {
        let ground = self.arms().filter(|&arm| self[arm].ground);
        ground.map(|arm| units[arm]).sum()
    }
}

impl Index<Arm> for Terms {
    type Output = ArmTerm;

    fn index(&self, arm: Arm) -> &ArmTerm {
        &self.arms[usize::from(arm.0)]
    }
}

impl IndexMut<Arm> for Terms {
    fn index_mut(&mut self, arm: Arm) -> &mut ArmTerm {
        &mut self.arms[usize::from(arm.0)]
    }
}

impl Index<Terrain> for Terms {
    type Output = TerrainTerm;

    fn index(&self, terrain: Terrain) -> &TerrainTerm {
        &self.terrains[usize::from(terrain.0)]
    }
}

impl IndexMut<Terrain> for Terms {
    fn index_mut(&mut self, terrain: Terrain) -> &mut TerrainTerm {
        &mut self.terrains[usize::from(terrain.0)]
    }
}

impl Index<Condition> for Terms {
    type Output = ConditionTerm;

    fn index(&self, condition: Condition) -> &ConditionTerm {
        &self.conditions[usize::from(condition.0)]
    }
}

impl IndexMut<Condition> for Terms {
    fn index_mut(&mut self, condition: Condition) -> &mut ConditionTerm {
        &mut self.conditions[usize::from(condition.0)]
    }
}
