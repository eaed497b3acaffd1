//! The rules that carry over between battles: what the map says about each attack on it.

use enum_map::{EnumMap, enum_map};

use super::{Army, Battle, Condition, Forecast, Group, Setup, Terrain};
use crate::error::Result;

/// An index into a map's areas.
pub type AreaId = usize;
/// An index into a map's nations.
pub type NationId = usize;

/// An area as the campaign begins.
#[derive(Clone, Debug)]
pub struct Area {
    pub name: String,
    pub owner: NationId,
    pub terrain: Terrain,
    pub homeland: bool,
    pub borders: Vec<AreaId>,
    /// The neighbours against which this area is fortified.
    pub fortified: Vec<AreaId>,
}

#[derive(Clone, Debug)]
pub struct Nation {
    pub name: String,
    /// Cities off the map keep it from ever becoming hopeless.
    pub cities_elsewhere: bool,
}

#[derive(Clone, Debug)]
pub struct Attack {
    pub target: AreaId,
    pub by: NationId,
    pub from: Vec<(AreaId, Army)>,
    pub defender: Army,
}

#[derive(Clone, Debug)]
pub struct Turn {
    pub weather: Forecast,
    /// Which of the campaign's attacks are ordered on this turn.
    pub attacks: std::ops::Range<usize>,
}

/// A map and the attacks planned on it.
#[derive(Clone, Debug)]
pub struct Campaign {
    pub name: String,
    pub areas: Vec<Area>,
    pub nations: Vec<Nation>,
    pub attacks: Vec<Attack>,
    pub turns: Vec<Turn>,
}

/// Who holds an area, and whether it has ever been conquered.
#[derive(Clone, Copy, Debug)]
pub struct Holding {
    pub owner: NationId,
    /// Conquest destroys the fortifications and ends the homeland bonus for good.
    conquered: bool,
}

/// The map as it stands.
#[derive(Clone, Debug)]
pub struct Position<'a> {
    campaign: &'a Campaign,
    holdings: Vec<Holding>,
    cities: Vec<u32>,
}

/// All that a position decides about one attack.
#[derive(Clone, Copy, Debug)]
pub struct Front {
    /// A bit for each of the attack's starting areas that the attacker holds.
    origins: u16,
    conditions: EnumMap<Condition, bool>,
}

impl Front {
    /// A number that no other front of the same attack has.
    pub fn id(self) -> u32 {
        self.conditions
            .values()
            .fold(self.origins.into(), |id, &holds| id << 1 | u32::from(holds))
    }
}

impl<'a> Position<'a> {
    pub fn start(campaign: &'a Campaign) -> Self {
        let mut cities: Vec<u32> = campaign
            .nations
            .iter()
            .map(|nation| nation.cities_elsewhere.into())
            .collect();
        for area in &campaign.areas {
            cities[area.owner] += u32::from(area.terrain == Terrain::City);
        }
        let holding = |area: &Area| Holding {
            owner: area.owner,
            conquered: false,
        };
        Self {
            campaign,
            holdings: campaign.areas.iter().map(holding).collect(),
            cities,
        }
    }

    pub fn owner(&self, area: AreaId) -> NationId {
        self.holdings[area].owner
    }

    pub fn is_hopeless(&self, nation: NationId) -> bool {
        self.cities[nation] == 0
    }

    /// Gives nothing if the attack does not happen: its target is the attacker's already, or none
    /// of its starting areas is.
    #[inline]
    pub fn front(&self, attack: &Attack) -> Option<Front> {
        let area = &self.campaign.areas[attack.target];
        let Holding { owner, conquered } = self.holdings[attack.target];
        let held = |(bit, (origin, _)): (usize, &(AreaId, Army))| {
            u16::from(self.owner(*origin) == attack.by) << bit
        };
        let origins = attack.from.iter().enumerate().map(held).sum();
        (owner != attack.by && origins != 0).then(|| Front {
            origins,
            conditions: enum_map! {
                Condition::Fortified => !conquered && !area.fortified.is_empty(),
                Condition::Encircled => area.borders.iter().all(|&next| self.owner(next) != owner),
                Condition::Homeland => !conquered && area.homeland,
                Condition::AttackerHopeless => self.is_hopeless(attack.by),
                Condition::DefenderHopeless => self.is_hopeless(owner),
            },
        })
    }

    /// Hands the area over, and returns what `restore` needs to undo that.
    pub fn conquer(&mut self, area: AreaId, by: NationId) -> Holding {
        let before = self.holdings[area];
        self.restore(
            area,
            Holding {
                owner: by,
                conquered: true,
            },
        );
        before
    }

    pub fn restore(&mut self, area: AreaId, holding: Holding) {
        let city = u32::from(self.campaign.areas[area].terrain == Terrain::City);
        self.cities[self.holdings[area].owner] -= city;
        self.cities[holding.owner] += city;
        self.holdings[area] = holding;
    }
}

impl Campaign {
    /// The battle that an attack comes to on a front, in unknown weather.
    pub fn battle(&self, attack: &Attack, front: Front) -> Result<Battle> {
        let area = &self.areas[attack.target];
        let mut setup = Setup {
            terrain: area.terrain,
            conditions: front.conditions,
            ..Setup::default()
        };
        setup.armies[Group::Defender] = attack.defender;
        for (bit, (origin, army)) in attack.from.iter().enumerate() {
            if front.origins >> bit & 1 == 1 {
                let open = !area.fortified.contains(origin);
                let group = if open { Group::Flank } else { Group::Attacker };
                setup.armies[group] = setup.armies[group].plus(army)?;
            }
        }
        setup.check()
    }

    /// The battle of an attack in which all its units take part.
    pub fn full_battle(&self, attack: &Attack) -> Result<Battle> {
        self.battle(
            attack,
            Front {
                origins: u16::MAX,
                conditions: EnumMap::default(),
            },
        )
    }
}
