//! A battle as it is ordered, before weather, unknown counts and luck are settled.

use std::ops::Deref;

use itertools::{Itertools, iproduct};

use super::{
    Arm, Army, ByCondition, ByGroup, Condition, Count, Field, Forecast, Group, Kept, Likelihood,
    Lineup, Rules, Side, Span, Terms, Terrain, Units, Weather, all,
};
use crate::error::{Cause, Result};
use crate::limits::Limit;

/// A battle that has not been checked against the rules yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    /// The attacker's main body, its flankers, and the defender.
    pub armies: ByGroup<Army>,
    /// The ground of the area.
    pub terrain: Terrain,
    /// What is known of the weather.
    pub weather: Forecast,
    /// How likely each condition is to hold. Unlike in a battle file, a city is homeland only if
    /// [`Condition::HOMELAND`] is set.
    pub conditions: ByCondition<Likelihood>,
}

impl Setup {
    /// Two armies in normal terrain and unknown weather, with no flankers and no conditions.
    pub fn new(attacker: Army, defender: Army) -> Self {
        let mut setup = Self::default();
        setup.armies[Group::Attacker] = attacker;
        setup.armies[Group::Defender] = defender;
        setup
    }

    /// Refuses a battle that has any chance of being impossible in the game.
    pub(crate) fn check(self, terms: &Terms) -> Result<Battle> {
        let city = terms.is_city(self.terrain);
        let key = |condition: Condition| &terms[condition].names.key;
        if self.conditions[Condition::HOMELAND].is_possible() && !city {
            return Err(Cause::HomelandOutsideCity.of(key(Condition::HOMELAND)));
        }
        if self.conditions[Condition::DEFENDER_HOPELESS].is_possible() && city {
            return Err(Cause::HopelessInCity.of(key(Condition::DEFENDER_HOPELESS)));
        }
        let mixed = self
            .armies_of(Side::Attacker)
            .map(Army::mixed_units)
            .sum::<u32>();
        Limit::MixUnits
            .check(mixed.into())
            .map_err(|error| error.of(Group::Flank))?;
        Ok(Battle(self))
    }

    /// Refuses a battle that has an arm, terrain or condition of other rules than these.
    pub(crate) fn check_terms(&self, terms: &Terms) -> Result<()> {
        let mut unknown_arms = (terms.arms.len() as u8..Limit::Arms.max() as u8).map(Arm);
        let mut unknown_conditions = self.conditions.iter().skip(terms.conditions.len());
        let foreign = usize::from(self.terrain.0) >= terms.terrains.len()
            || unknown_arms.any(|arm| self.may_have(arm))
            || unknown_conditions.any(|(_, likelihood)| likelihood.is_possible());
        if foreign {
            Err(Cause::OtherRules.into())
        } else {
            Ok(())
        }
    }

    pub(crate) fn armies_of(&self, side: Side) -> impl Iterator<Item = &Army> {
        side.groups().iter().map(|&group| &self.armies[group])
    }

    /// The fewest and the most units that a side may have of an arm, flankers included.
    pub(crate) fn bounds(&self, side: Side, arm: Arm) -> Count {
        self.armies_of(side)
            .map(|army| army.bounds(arm))
            .fold(Count::default(), Count::plus)
    }

    /// Whether either side may have a unit of this arm.
    pub(crate) fn may_have(&self, arm: Arm) -> bool {
        self.armies.values().any(|army| army.bounds(arm).high > 0)
    }

    /// Whether the armies and the conditions are known. The weather need not be.
    pub fn is_known(&self) -> bool {
        self.armies.values().all(Army::is_known)
            && self
                .conditions
                .iter()
                .all(|(_, likelihood)| likelihood.known().is_some())
    }

    /// Whether the defender may have a bonus that flankers weaken.
    pub(crate) fn is_flankable(&self, terms: &Terms) -> bool {
        terms
            .conditions()
            .any(|each| terms[each].flankable && self.conditions[each].is_possible())
    }

    /// The fewest and the most ground units that a group may have.
    pub(crate) fn ground_units(&self, group: Group, terms: &Terms) -> Count {
        self.armies[group].bounds_of(|arm| terms[arm].ground)
    }

    /// The least and the most that the defender may keep of its flankable bonuses.
    pub(crate) fn kept(&self, rules: &Rules) -> Span<Kept> {
        let main = self.ground_units(Group::Attacker, &rules.terms);
        rules
            .flanking
            .kept_between(main, self.ground_units(Group::Flank, &rules.terms))
    }

    pub(crate) fn field(&self, weather: Weather) -> Field {
        Field {
            terrain: self.terrain,
            weather,
        }
    }

    /// Whether the weathers that can happen differ for any unit here.
    pub(crate) fn weather_matters(&self, rules: &Rules) -> bool {
        let differs = |side: Side, arm: Arm| {
            let value_in = |weather| rules.unit_value(side, arm, self.field(weather));
            let mut values = self
                .weather
                .possible()
                .map(|(weather, _)| value_in(weather));
            !values.all_equal()
        };
        iproduct!(all::<Side>(), rules.terms.arms())
            .any(|(side, arm)| self.bounds(side, arm).high > 0 && differs(side, arm))
    }

    /// The forecast, or one weather to stand for all where they make no difference.
    pub(crate) fn weather_that_matters(&self, rules: &Rules) -> Forecast {
        match self.weather.possible().next() {
            Some((first, _)) if !self.weather_matters(rules) => Forecast::sure(first),
            _ => self.weather,
        }
    }

    /// The battle in this weather, if its armies and conditions are known.
    pub(crate) fn lineup(&self, weather: Weather) -> Option<Lineup> {
        self.is_known().then(|| Lineup {
            units: ByGroup::from_fn(|group| self.armies[group].known().unwrap_or_default()),
            field: self.field(weather),
            conditions: ByCondition::from_fn(|each| self.conditions[each].is_possible()),
        })
    }
}

/// A battle that can happen. Its parts are those of its [`Setup`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Battle(Setup);

impl Battle {
    /// Refuses a battle that has any chance of being impossible under these rules.
    pub fn new(setup: Setup, rules: &Rules) -> Result<Self> {
        setup.check_terms(&rules.terms)?;
        setup.check(&rules.terms)
    }

    /// The same battle under another forecast.
    pub fn with_weather(mut self, weather: Forecast) -> Self {
        self.0.weather = weather;
        self
    }

    /// The caller keeps the side's mixes within their limit.
    pub(crate) fn with_army(mut self, group: Group, army: Army) -> Self {
        self.0.armies[group] = army;
        self
    }

    /// The battle with more units in one group.
    pub fn reinforced(&self, group: Group, more: Units) -> Result<Self> {
        let army = self.armies[group].plus(&Army::of(more))?;
        Ok(self.clone().with_army(group, army))
    }

    /// The battle with a condition switched on or off, if that can happen.
    pub(crate) fn with_condition(
        &self,
        condition: Condition,
        holds: bool,
        terms: &Terms,
    ) -> Option<Self> {
        let mut setup = self.0.clone();
        setup.conditions[condition] = holds.into();
        setup.check(terms).ok()
    }

    /// The battle on other ground. As in a file, a city is homeland unless told otherwise.
    pub(crate) fn with_terrain(&self, terrain: Terrain, terms: &Terms) -> Option<Self> {
        let mut setup = Setup {
            terrain,
            ..self.0.clone()
        };
        if terms.is_city(terrain) != terms.is_city(self.terrain) {
            setup.conditions[Condition::HOMELAND] = terms.is_city(terrain).into();
        }
        setup.check(terms).ok()
    }

    /// One of the ways that a checked battle can turn out, as a battle of its own.
    pub(crate) fn of_lineup(lineup: &Lineup) -> Self {
        Self(Setup {
            armies: lineup.units.map(|_, units| Army::of(units)),
            terrain: lineup.field.terrain,
            weather: Forecast::sure(lineup.field.weather),
            conditions: ByCondition::from_fn(|each| lineup.conditions[each].into()),
        })
    }
}

impl Deref for Battle {
    type Target = Setup;

    fn deref(&self) -> &Setup {
        &self.0
    }
}
