//! What each key of a battle takes, and what it does.

use super::army::{parse_army, parse_count};
use super::draft::{Orders, Stated, parse_name};
use super::forecast::parse_forecast;
use super::keys::BattleKey;
use super::labels::{Bounds, Labels};
use super::number::{likelihood, percent, unreadable};
use super::text::{clean, fold, says_nothing};
use super::words::{BOTH, MAYBE, Vocabulary};
use crate::error::{Cause, Result, Wanted};
use crate::rules::{
    Arm, Army, BySide, Condition, Forecast, Group, Likelihood, Percent, Side, Terms, Terrain, all,
};

/// A value that bears on the odds.
#[derive(Clone, Debug)]
pub(super) enum Order {
    Army(Group, Army),
    /// The army has units of this arm alone.
    Count(Group, Arm, Army),
    Terrain(Terrain),
    Weather(Forecast),
    Condition(Condition, Likelihood),
    Hopeless(BySide<bool>),
}

/// A value that does not.
#[derive(Clone, Debug)]
pub(super) enum Label {
    Name(String),
    Notes(String),
    Nation(Side, String),
    Expect(Option<Bounds>),
    Luck(Side, Option<Percent>),
    Target(String),
    From(String),
    Worth(String),
}

#[derive(Clone, Debug)]
pub(super) enum BattleSetting {
    Order(Order),
    Label(Label),
}

impl BattleSetting {
    pub fn parse(key: BattleKey, text: &str, terms: &Terms) -> Result<Self> {
        use BattleKey as Key;
        // A dash says no more than a blank does.
        let given = Some(text).filter(|text| !says_nothing(text));
        let bounds = |text| Bounds::parse(text).ok_or_else(|| unreadable(text, Wanted::Bounds));
        Ok(match key {
            Key::Army(group) => Self::Order(Order::Army(group, parse_army(text, terms)?)),
            Key::Count(group, arm) => {
                Self::Order(Order::Count(group, arm, parse_count(text, arm, terms)?))
            }
            Key::Terrain if given.is_none() => Self::Order(Order::Terrain(Terrain::NORMAL)),
            Key::Terrain => Self::Order(Order::Terrain(terms.parse_terrain(text)?)),
            Key::Weather => Self::Order(Order::Weather(parse_forecast(given.unwrap_or_default())?)),
            Key::Condition(condition) => {
                Self::Order(Order::Condition(condition, parse_likelihood(text)?))
            }
            Key::Hopeless => Self::Order(Order::Hopeless(parse_hopeless(text)?)),
            Key::Name => Self::Label(Label::Name(parse_name(text)?)),
            Key::Notes => Self::Label(Label::Notes(clean(text))),
            Key::Nation(side) => {
                Self::Label(Label::Nation(side, parse_name(given.unwrap_or_default())?))
            }
            Key::Expect => Self::Label(Label::Expect(given.map(bounds).transpose()?)),
            Key::Luck(side) => Self::Label(Label::Luck(side, given.map(percent).transpose()?)),
            Key::Target => Self::Label(Label::Target(parse_name(text)?)),
            Key::From => Self::Label(Label::From(given.map(clean).unwrap_or_default())),
            Key::Worth => Self::Label(Label::Worth(given.map(clean).unwrap_or_default())),
        })
    }
}

/// Reads `yes`, `no`, `maybe` or `30%`.
pub fn parse_likelihood(text: &str) -> Result<Likelihood> {
    let word = fold(text);
    let read = match bool::named(&word) {
        Some(holds) => Some(holds.into()),
        None if MAYBE.contains(&word.as_str()) => Some(Likelihood::MAYBE),
        // A bare number might be a fraction or a count, and "+30 %" is the size of a bonus.
        None if word.ends_with('%') && !word.starts_with('+') => likelihood(&word),
        None => None,
    };
    read.ok_or_else(|| unreadable(text, Wanted::Likelihood))
}

fn parse_hopeless(text: &str) -> Result<BySide<bool>> {
    let word = fold(text);
    match Side::named(&word) {
        Some(side) => Ok(BySide::from_fn(|each| each == side)),
        None if BOTH.contains(&word.as_str()) => Ok(BySide::from_fn(|_| true)),
        None if bool::named(&word) == Some(false) => Ok(BySide::default()),
        None => Err(Cause::HopelessWithoutSide.into()),
    }
}

impl Order {
    pub fn mark(&self, stated: &mut Stated) {
        match *self {
            Self::Army(group, _) | Self::Count(group, ..) => stated.armies[group.side()] = true,
            Self::Terrain(_) => stated.terrain = true,
            Self::Weather(_) => stated.weather = true,
            Self::Condition(condition, _) => stated.conditions[condition] = true,
            Self::Hopeless(_) => {
                all().for_each(|side| stated.conditions[Condition::hopeless(side)] = true);
            }
        }
    }

    /// Refuses a count that takes its army past a limit.
    pub fn apply(&self, orders: &mut Orders) -> Result<()> {
        let setup = &mut orders.setup;
        match *self {
            Self::Army(group, ref army) => {
                setup.armies[group].clone_from(army);
                orders.allow_empty(group.side());
            }
            Self::Count(group, arm, ref count) => {
                setup.armies[group].replace(arm, count)?;
                orders.allow_empty(group.side());
            }
            Self::Terrain(terrain) => setup.terrain = terrain,
            Self::Weather(forecast) => setup.weather = forecast,
            Self::Condition(condition, likelihood) => {
                setup.conditions[condition] = likelihood;
                orders.homeland_given |= condition == Condition::HOMELAND;
            }
            Self::Hopeless(sides) => {
                for (side, holds) in sides {
                    setup.conditions[Condition::hopeless(side)] = holds.into();
                }
            }
        }
        Ok(())
    }
}

impl Label {
    pub fn apply(&self, labels: &mut Labels) {
        match self {
            Self::Name(name) => labels.name.clone_from(name),
            // An empty cell must not cost a row the memory for its details.
            Self::Notes(notes) if *notes == labels.notes => {}
            Self::Notes(notes) => labels.notes.clone_from(notes),
            Self::Nation(side, name) => labels.nations[*side].clone_from(name),
            Self::Expect(bounds) => labels.expect = *bounds,
            Self::Luck(side, luck) => labels.luck[*side] = *luck,
            Self::Target(area) => labels.target.clone_from(area),
            Self::From(area) => labels.from.clone_from(area),
            Self::Worth(worth) => labels.worth.clone_from(worth),
        }
    }
}
