//! The game's nouns. Each displays as its name in files, flags and JSON.

use enum_map::{Enum, EnumMap};
use serde::Serialize;
use strum::Display;

/// One value for each arm.
pub type ByArm<T> = EnumMap<Arm, T>;
/// One value for each side.
pub type BySide<T> = EnumMap<Side, T>;
/// One value for each weather.
pub type ByWeather<T> = EnumMap<Weather, T>;

/// Every value of a term, in its usual order.
pub fn all<T: Enum>() -> impl DoubleEndedIterator<Item = T> + Clone {
    (0..enum_map::enum_len::<T>()).map(T::from_usize)
}

/// A kind of unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Display, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Arm {
    Infantry,
    Artillery,
    Armour,
    Air,
}

impl Arm {
    /// Only ground units take or hold an area.
    pub fn is_ground(self) -> bool {
        self != Self::Air
    }
}

/// A party to a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Display, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    Attacker,
    Defender,
}

impl Side {
    /// The other side.
    pub fn enemy(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// The ground of an area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Enum, Display, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Terrain {
    #[default]
    Normal,
    Broken,
    City,
}

/// The weather of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Display, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Weather {
    Good,
    Variable,
    Bad,
}

/// A percentage that a side's circumstances add to its TCV.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Display, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Modifier {
    Fortification,
    Encirclement,
    Homeland,
    Hopeless,
}
