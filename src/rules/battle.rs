//! A battle as it is ordered, before weather, unknown counts and luck are settled.

use std::fmt;
use std::ops::Deref;

use enum_map::{Enum, EnumMap};
use itertools::Itertools;
use serde::Serialize;
use strum::Display;

use super::{Arm, Army, ByWeather, Modifier, Rules, Side, Terrain, Weather, all};
use crate::error::{Cause, Result};

/// One of a battle's three bodies of troops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Display, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Group {
    Attacker,
    /// More attackers, who cross an unfortified border.
    Flank,
    Defender,
}

impl Group {
    /// The group that holds a side's main body.
    pub fn main(side: Side) -> Self {
        match side {
            Side::Attacker => Self::Attacker,
            Side::Defender => Self::Defender,
        }
    }

    pub fn side(self) -> Side {
        if self == Self::Defender {
            Side::Defender
        } else {
            Side::Attacker
        }
    }
}

/// A yes-or-no circumstance that brings a modifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Condition {
    Fortified,
    Encircled,
    Homeland,
    AttackerHopeless,
    DefenderHopeless,
}

impl Condition {
    pub fn hopeless(side: Side) -> Self {
        match side {
            Side::Attacker => Self::AttackerHopeless,
            Side::Defender => Self::DefenderHopeless,
        }
    }

    /// The side whose TCV it moves.
    pub fn side(self) -> Side {
        if self == Self::AttackerHopeless {
            Side::Attacker
        } else {
            Side::Defender
        }
    }

    pub fn modifier(self) -> Modifier {
        match self {
            Self::Fortified => Modifier::Fortification,
            Self::Encircled => Modifier::Encirclement,
            Self::Homeland => Modifier::Homeland,
            Self::AttackerHopeless | Self::DefenderHopeless => Modifier::Hopeless,
        }
    }
}

/// How likely each weather is, as whole weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast(ByWeather<u32>);

impl Forecast {
    /// Gives nothing if no weather has any weight.
    pub(crate) fn new(weights: ByWeather<u32>) -> Option<Self> {
        let common = weights.values().copied().fold(0, num_integer::gcd);
        (common > 0).then(|| Self(weights.map(|_, weight| weight / common)))
    }

    pub fn sure(weather: Weather) -> Self {
        Self(ByWeather::from_fn(|other| (other == weather).into()))
    }

    /// The weathers that can happen, with their weights.
    pub fn possible(self) -> impl Iterator<Item = (Weather, u32)> {
        self.0.into_iter().filter(|&(_, weight)| weight > 0)
    }

    /// The weather, if only one can happen.
    pub fn known(self) -> Option<Weather> {
        self.possible()
            .exactly_one()
            .ok()
            .map(|(weather, _)| weather)
    }

    pub fn total(self) -> u32 {
        self.0.values().sum()
    }
}

impl Default for Forecast {
    fn default() -> Self {
        Self(ByWeather::from_fn(|_| 1))
    }
}

/// The notation that users write.
impl fmt::Display for Forecast {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.known() {
            Some(weather) => weather.fmt(out),
            None if *self == Self::default() => out.write_str("any"),
            None => self
                .possible()
                .map(|(sky, n)| format!("{sky} {n}"))
                .format(", ")
                .fmt(out),
        }
    }
}

/// A battle that has not been checked against the rules yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub armies: EnumMap<Group, Army>,
    pub terrain: Terrain,
    pub weather: Forecast,
    pub conditions: EnumMap<Condition, bool>,
}

impl Setup {
    /// Refuses what cannot happen in the game.
    pub fn check(self) -> Result<Battle> {
        let city = self.terrain == Terrain::City;
        if self.conditions[Condition::Homeland] && !city {
            return Err(Cause::HomelandOutsideCity.of(Condition::Homeland));
        }
        if self.conditions[Condition::DefenderHopeless] && city {
            return Err(Cause::HopelessInCity.of(Condition::DefenderHopeless));
        }
        Ok(Battle(self))
    }

    pub fn has_range(&self) -> bool {
        self.armies.values().any(Army::has_range)
    }

    /// Whether either side may have a unit of this arm.
    pub fn fields(&self, arm: Arm) -> bool {
        self.armies.values().any(|army| army.0[arm].high() > 0)
    }

    /// Whether the weathers that can happen differ for any unit here.
    pub fn weather_matters(&self, rules: &Rules) -> bool {
        all().filter(|&arm| self.fields(arm)).any(|arm| {
            let values = &rules.units[arm][self.terrain];
            !self
                .weather
                .possible()
                .map(|(weather, _)| values[weather])
                .all_equal()
        })
    }
}

/// A battle that can happen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Battle(Setup);

impl Battle {
    pub fn with_weather(&self, weather: Forecast) -> Self {
        Self(Setup { weather, ..self.0 })
    }

    pub fn with_armies(&self, armies: EnumMap<Group, Army>) -> Self {
        Self(Setup { armies, ..self.0 })
    }

    /// The battle with more units in one group.
    pub fn reinforced(&self, group: Group, more: &Army) -> Result<Self> {
        let mut armies = self.armies;
        armies[group] = armies[group].plus(more)?;
        Ok(self.with_armies(armies))
    }

    /// The battle with a condition switched on or off, if that can happen.
    pub fn with_condition(&self, condition: Condition, holds: bool) -> Option<Self> {
        let mut setup = self.0;
        setup.conditions[condition] = holds;
        setup.check().ok()
    }

    /// The battle on other ground. As in a file, a city is homeland unless told otherwise.
    pub fn with_terrain(&self, terrain: Terrain) -> Option<Self> {
        let mut setup = Setup { terrain, ..self.0 };
        setup.conditions[Condition::Homeland] = terrain == Terrain::City;
        setup.check().ok()
    }
}

impl Deref for Battle {
    type Target = Setup;

    fn deref(&self) -> &Setup {
        &self.0
    }
}
