//! The game's nouns, and tables with a value for each.
//!
//! Sides and weathers are fixed. Arms, terrains and conditions are positions in the [`Terms`] of
//! the rules in force; the standard ones come first, so each has a constant.
//!
//! [`Terms`]: super::Terms

use std::ops::{Index, IndexMut};

use enum_map::{Enum, EnumMap};
use serde::Serialize;
use strum::Display;

use crate::limits::Limit;

const MOST_ARMS: usize = Limit::Arms.max() as usize;
const MOST_CONDITIONS: usize = Limit::Conditions.max() as usize;

/// A kind of unit. [`Rules::arm`](super::Rules::arm) finds one that house rules add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Arm(pub(crate) u8);

impl Arm {
    /// Infantry (JV).
    pub const INFANTRY: Self = Self(0);
    /// Artillery (TY).
    pub const ARTILLERY: Self = Self(1);
    /// Armour (PA).
    pub const ARMOUR: Self = Self(2);
    /// Air (IV).
    pub const AIR: Self = Self(3);
}

/// The ground of an area. [`Rules::terrain`](super::Rules::terrain) finds one that house rules add.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Terrain(pub(crate) u8);

impl Terrain {
    /// Open ground.
    pub const NORMAL: Self = Self(0);
    /// Forest, lakes and the like.
    pub const BROKEN: Self = Self(1);
    /// A city.
    pub const CITY: Self = Self(2);
}

/// A yes-or-no circumstance that brings a modifier.
/// [`Rules::condition`](super::Rules::condition) finds one that house rules add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Condition(pub(crate) u8);

impl Condition {
    /// The borders that the main body crosses are fortified.
    pub const FORTIFIED: Self = Self(0);
    /// The defender has nowhere to retreat to.
    pub const ENCIRCLED: Self = Self(1);
    /// The area is a city that the defender has held since the game began.
    pub const HOMELAND: Self = Self(2);
    /// The attacker's nation has lost all its cities.
    pub const ATTACKER_HOPELESS: Self = Self(3);
    /// The defender's nation has lost all its cities.
    pub const DEFENDER_HOPELESS: Self = Self(4);

    /// That the side's nation has lost all its cities.
    pub fn hopeless(side: Side) -> Self {
        match side {
            Side::Attacker => Self::ATTACKER_HOPELESS,
            Side::Defender => Self::DEFENDER_HOPELESS,
        }
    }

    /// Whether the standard game has it.
    pub fn is_standard(self) -> bool {
        self <= Self::DEFENDER_HOPELESS
    }
}

/// A party to a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, Display, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    /// Enters the area.
    Attacker,
    /// Holds it.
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

    /// Its main body, and the attacker's flank.
    pub fn groups(self) -> &'static [Group] {
        match self {
            Self::Attacker => &[Group::Attacker, Group::Flank],
            Self::Defender => &[Group::Defender],
        }
    }
}

/// One of a battle's three bodies of troops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, Display, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Group {
    /// The attacker's main body.
    Attacker,
    /// More attackers, who cross an unfortified border.
    Flank,
    /// All the defenders.
    Defender,
}

impl Group {
    /// The group that holds a side's main body.
    pub fn main(side: Side) -> Self {
        side.groups()[0]
    }

    /// The side that it fights for.
    pub fn side(self) -> Side {
        match self {
            Self::Attacker | Self::Flank => Side::Attacker,
            Self::Defender => Side::Defender,
        }
    }
}

/// The weather of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, Display, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Weather {
    /// Air is at its best.
    Good,
    /// Between the two.
    Variable,
    /// Air is at its worst, and armour is slowed.
    Bad,
}

/// One value for each side.
pub type BySide<T> = EnumMap<Side, T>;
/// One value for each group.
pub type ByGroup<T> = EnumMap<Group, T>;
/// One value for each weather.
pub type ByWeather<T> = EnumMap<Weather, T>;

/// Every side, group, weather or the like, in its usual order.
pub fn all<T: Enum>() -> impl DoubleEndedIterator<Item = T> + Clone {
    (0..enum_map::enum_len::<T>()).map(T::from_usize)
}

/// One value for each arm that there is room for. Those that the rules lack keep the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ByArm<T>(pub(crate) [T; MOST_ARMS]);

impl<T> ByArm<T> {
    /// The values that `value` gives the arms.
    pub fn from_fn(mut value: impl FnMut(Arm) -> T) -> Self {
        Self(std::array::from_fn(|at| value(Arm(at as u8))))
    }

    /// Each arm with its value.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Arm, &T)> + Clone {
        let arms = (0..MOST_ARMS as u8).map(Arm);
        arms.zip(&self.0)
    }
}

impl<T> Index<Arm> for ByArm<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, arm: Arm) -> &T {
        &self.0[usize::from(arm.0)]
    }
}

impl<T> IndexMut<Arm> for ByArm<T> {
    #[inline(always)]
    fn index_mut(&mut self, arm: Arm) -> &mut T {
        &mut self.0[usize::from(arm.0)]
    }
}

/// A known count of each arm.
pub type Units = ByArm<u32>;

impl Units {
    /// So many units of one arm.
    pub fn of(arm: Arm, count: u32) -> Self {
        let mut units = Self::default();
        units[arm] = count;
        units
    }

    /// The arms of which there is a unit, with their counts.
    pub fn present(&self) -> impl Iterator<Item = (Arm, u32)> + Clone {
        let counts = self.iter().map(|(arm, &count)| (arm, count));
        counts.filter(|&(_, count)| count > 0)
    }

    /// How many units there are in all.
    pub fn total(&self) -> u32 {
        self.0.iter().sum()
    }

    /// Both together.
    #[inline]
    pub fn plus(&self, other: &Self) -> Self {
        Self::from_fn(|arm| self[arm] + other[arm])
    }
}

/// One value for each condition that there is room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByCondition<T>(pub(crate) [T; MOST_CONDITIONS]);

impl<T> ByCondition<T> {
    /// The values that `value` gives the conditions.
    pub fn from_fn(mut value: impl FnMut(Condition) -> T) -> Self {
        Self(std::array::from_fn(|at| value(Condition(at as u8))))
    }

    /// Each condition with its value.
    pub fn iter(&self) -> impl Iterator<Item = (Condition, &T)> + Clone {
        (0..).map(Condition).zip(&self.0)
    }
}

impl<T> Index<Condition> for ByCondition<T> {
    type Output = T;

    fn index(&self, condition: Condition) -> &T {
        &self.0[usize::from(condition.0)]
    }
}

impl<T> IndexMut<Condition> for ByCondition<T> {
    fn index_mut(&mut self, condition: Condition) -> &mut T {
        &mut self.0[usize::from(condition.0)]
    }
}
