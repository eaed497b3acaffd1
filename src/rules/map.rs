//! The rules that carry over between battles: what the map says about each attack on it.

mod positions;
mod run_set;

pub use positions::{FrontRuns, Positions};
pub(crate) use run_set::{RunList, RunSet};

use super::{
    Army, Battle, ByCondition, Condition, Forecast, Group, Likelihood, Setup, Terms, Terrain,
};
use crate::error::Result;

/// An index into a map's areas.
pub type AreaId = usize;
/// An index into a map's nations.
pub type NationId = usize;

/// An area as the campaign begins.
#[derive(Clone, Debug)]
pub struct Area {
    /// Its name.
    pub name: String,
    /// The nation that holds it.
    pub owner: NationId,
    /// Its ground.
    pub terrain: Terrain,
    /// Whether the terrain is a city, or like one.
    pub city: bool,
    /// Whether it is a city that its owner has held since the game began.
    pub homeland: bool,
    /// Its neighbours.
    pub borders: Vec<AreaId>,
    /// The neighbours against which this area is fortified.
    pub fortified: Vec<AreaId>,
}

impl Area {
    /// Whether units from this neighbour go round the area's fortifications.
    pub(crate) fn is_flanked_from(&self, origin: AreaId) -> bool {
        !self.fortified.is_empty() && !self.fortified.contains(&origin)
    }

    /// Conquest destroys the fortifications and ends the homeland bonus for good.
    pub(crate) fn conquer(&mut self, by: NationId) {
        self.owner = by;
        self.fortified.clear();
        self.homeland = false;
    }
}

/// A party to a campaign.
#[derive(Clone, Debug)]
pub struct Nation {
    /// Its name.
    pub name: String,
    /// Cities off the map keep it from ever becoming hopeless.
    pub cities_elsewhere: bool,
}

/// One attack, as it is planned.
#[derive(Clone, Debug)]
pub struct Attack {
    /// The area attacked.
    pub target: AreaId,
    /// The attacking nation.
    pub by: NationId,
    /// Each area that it starts from, with the units that start there.
    pub from: Vec<(AreaId, Army)>,
    /// The units that meet it.
    pub defender: Army,
    /// The conditions that the map does not decide, such as those that house rules add.
    pub conditions: ByCondition<Likelihood>,
}

/// Attacks that share one weather.
#[derive(Clone, Debug)]
pub struct Turn {
    /// What is known of that weather.
    pub weather: Forecast,
    /// Which of the campaign's attacks are ordered on this turn.
    pub attacks: std::ops::Range<usize>,
}

/// A map and the attacks planned on it.
#[derive(Clone, Debug)]
pub struct Campaign {
    /// Its own name, or else its file's.
    pub name: String,
    /// The map.
    pub areas: Vec<Area>,
    /// Every nation in it.
    pub nations: Vec<Nation>,
    /// The attacks of all the turns, in order.
    pub attacks: Vec<Attack>,
    /// The turns, in order.
    pub turns: Vec<Turn>,
}

/// All that the map decides about one attack.
#[derive(Clone, Copy, Debug, Default)]
pub struct Front {
    /// A bit for each of the attack's starting areas that the attacker holds.
    origins: u16,
    conditions: ByCondition<bool>,
}

/// The map before any attack.
#[derive(Clone, Debug)]
pub struct Position<'a>(Positions<'a>);

impl<'a> Position<'a> {
    pub fn start(campaign: &'a Campaign) -> Self {
        Self(Positions::start(campaign, 1))
    }

    /// The front of an attack in which every starting area takes part, whoever holds it.
    /// Allies may differ in hopelessness, so the attack's own conditions must state theirs.
    pub(crate) fn allied_front(&self, attack: &Attack) -> Front {
        let mut conditions = ByCondition::default();
        for (condition, runs) in self.0.conditions(attack) {
            conditions[condition] = !runs.list().is_empty();
        }
        conditions[Condition::ATTACKER_HOPELESS] = false;
        Front {
            origins: u16::MAX,
            conditions,
        }
    }
}

impl Campaign {
    /// Whether the nation begins with a city on the map.
    pub(crate) fn has_city(&self, nation: NationId) -> bool {
        self.areas
            .iter()
            .any(|area| area.owner == nation && area.city)
    }

    /// Whether the nation begins with no city anywhere.
    pub(crate) fn is_hopeless(&self, nation: NationId) -> bool {
        !self.nations[nation].cities_elsewhere && !self.has_city(nation)
    }

    /// For each area: its first owner, and every nation that attacks it.
    pub fn claimants(&self) -> Vec<Vec<NationId>> {
        let mut claimants: Vec<_> = self.areas.iter().map(|area| vec![area.owner]).collect();
        for attack in &self.attacks {
            if !claimants[attack.target].contains(&attack.by) {
                claimants[attack.target].push(attack.by);
            }
        }
        claimants
    }

    /// The battle that an attack comes to on a front, in unknown weather.
    pub(crate) fn battle(&self, attack: &Attack, front: Front, terms: &Terms) -> Result<Battle> {
        let area = &self.areas[attack.target];
        let mut setup = Setup {
            terrain: area.terrain,
            conditions: ByCondition::from_fn(|condition| {
                attack.conditions[condition].max(front.conditions[condition].into())
            }),
            ..Setup::default()
        };
        setup.armies[Group::Defender] = attack.defender.clone();
        for (bit, (origin, army)) in attack.from.iter().enumerate() {
            if front.origins >> bit & 1 == 1 {
                let flanks =
                    front.conditions[Condition::FORTIFIED] && area.is_flanked_from(*origin);
                let group = if flanks {
                    Group::Flank
                } else {
                    Group::Attacker
                };
                setup.armies[group] = setup.armies[group].plus(army)?;
            }
        }
        setup.check(terms)
    }

    /// The battle of an attack in which all its units take part, as one army.
    pub(crate) fn full_battle(&self, attack: &Attack, terms: &Terms) -> Result<Battle> {
        let front = Front {
            origins: u16::MAX,
            conditions: ByCondition::default(),
        };
        self.battle(attack, front, terms)
    }
}
