//! Joins the rows on one area into its battle, and takes from the map all that the map decides.

use std::collections::HashMap;

use indexmap::IndexMap;
use itertools::{Itertools, chain};

use super::Map;
use super::attackers::Approach;
use super::row::Row;
use crate::error::{Cause, Error, MapFault, Place, Result};
use crate::limits::Limit;
use crate::rules::map::{Area, AreaId, Attack, NationId, Position};
use crate::rules::{
    Army, Battle, ByCondition, BySide, Condition, Group, Likelihood, Setup, Side, Terms, all,
};
use crate::scenario::{BattleKey, Draft, Labels, Orders, Scenario};

/// All the rows that attack one area. There is at least one.
pub(super) struct AreaRows<'a> {
    pub map: &'a Map,
    pub terms: &'a Terms,
    pub area: &'a Area,
    pub rows: Vec<Row>,
}

impl AreaRows<'_> {
    pub fn place(&self) -> &Place {
        &self.rows[0].draft.place
    }

    pub fn draft(&self, position: &Position<'_>) -> Result<Draft> {
        self.check_copies()?;
        let approaches = self.approaches()?;
        let attack = self.attack(&approaches)?;
        let battle = self.battle(&attack, &approaches, position)?;
        self.check_cells(&battle)?;
        let scenario = Scenario {
            battle,
            labels: self.labels(attack.by, &approaches)?,
            named: true,
            place: self.place().clone(),
        };
        let mut draft = scenario.to_draft(self.terms)?;
        let is_given = |side| {
            self.rows
                .iter()
                .any(|row| row.draft.orders.army_given[side])
        };
        draft.orders.army_given = BySide::from_fn(is_given);
        Ok(draft)
    }

    /// Refuses a row that has another's origin and both its armies, as a sheet read twice has.
    fn check_copies(&self) -> Result<()> {
        let is_whole = |row: &&Row| row.has_attackers() && !row.army(Group::Defender).is_empty();
        let mut seen = HashMap::new();
        for row in self.rows.iter().filter(is_whole) {
            let order = (row.origin, row.draft.orders.setup.keys(self.terms));
            if let Some(earlier) = seen.insert(order, &row.draft.place) {
                let (area, place) = (self.area.name.clone(), file_and_line(earlier));
                return Err(row.refuse(Side::Attacker, MapFault::RepeatedRow { area, place }));
            }
        }
        Ok(())
    }

    /// The value that the rows give a key, where any does. Blank cells defer to the others.
    fn agreed<'r, T: PartialEq>(
        &'r self,
        key: BattleKey,
        value: impl Fn(&'r Draft) -> Option<T>,
    ) -> Result<Option<T>> {
        let mut stated = self
            .rows
            .iter()
            .filter_map(|row| Some((row, value(&row.draft)?)));
        let Some((first_row, first)) = stated.next() else {
            return Ok(None);
        };
        match stated.find(|(_, other)| *other != first) {
            None => Ok(Some(first)),
            Some((row, _)) => {
                let area = self.area.name.clone();
                let place = file_and_line(&first_row.draft.place);
                Err(row.refuse(key.name(self.terms), MapFault::RowsDiffer { area, place }))
            }
        }
    }

    /// The nation that the rows name for a side.
    pub fn named_nation(&self, side: Side) -> Result<Option<NationId>> {
        let key = BattleKey::Nation(side);
        for Row { draft, .. } in &self.rows {
            let name = &draft.labels.nations[side];
            if !name.is_empty() {
                let placed = |error: Error| error.of(key.name(self.terms)).at(&draft.place);
                self.map.nation(name).map_err(placed)?;
            }
        }
        let named = |draft: &Draft| self.map.nation_names.position(&draft.labels.nations[side]);
        self.agreed(key, named).map_err(|error| match side {
            // Allies may each have written their own nation.
            Side::Attacker => {
                let allies = self.rows.iter().filter_map(|row| named(&row.draft));
                let attackers = self.names(&allies.unique().collect_vec());
                Cause::from(MapFault::NoNewOwner { attackers }).at(error.place())
            }
            Side::Defender => error,
        })
    }

    pub fn nation_name(&self, nation: NationId) -> String {
        self.map.start.nations[nation].name.clone()
    }

    pub fn owner(&self, area: AreaId) -> NationId {
        self.map.start.areas[area].owner
    }

    fn attack(&self, approaches: &[Approach<'_>]) -> Result<Attack> {
        let mut from = IndexMap::<AreaId, Army>::new();
        for Approach { row, origin } in approaches {
            let army = from.entry(*origin).or_default();
            let joined = army.plus(row.army(Group::Attacker));
            *army = joined.map_err(|error| error.at(&row.draft.place))?;
        }
        Limit::Origins.check(from.len() as u64)?;
        let allies = from
            .keys()
            .map(|&origin| self.owner(origin))
            .unique()
            .collect_vec();
        let defender = self.agreed(
            BattleKey::Army(Group::Defender),
            |Draft { orders, .. }| {
                orders.stated.armies[Side::Defender]
                    .then_some(&orders.setup.armies[Group::Defender])
            },
        )?;
        let mut conditions = ByCondition::default();
        for condition in self.terms.conditions().filter(|each| !each.is_standard()) {
            conditions[condition] = self.stated(condition)?.unwrap_or_default();
        }
        let by = self.new_owner(&allies)?;
        conditions[Condition::ATTACKER_HOPELESS] = self.hopelessness(&allies)?;
        Ok(Attack {
            target: self.rows[0].target,
            by,
            from: from.into_iter().collect(),
            defender: defender.cloned().unwrap_or_default(),
            conditions,
        })
    }

    pub fn stated(&self, condition: Condition) -> Result<Option<Likelihood>> {
        self.agreed(
            BattleKey::Condition(condition),
            |Draft { orders, .. }| {
                orders.stated.conditions[condition].then_some(orders.setup.conditions[condition])
            },
        )
    }

    /// The battle that `campaign` would fight, with any units that the rows call flankers.
    fn battle(
        &self,
        attack: &Attack,
        approaches: &[Approach<'_>],
        position: &Position<'_>,
    ) -> Result<Battle> {
        let start = &self.map.start;
        let battle = start.battle(attack, position.allied_front(attack), self.terms)?;
        let mut setup = Setup::clone(&battle);
        for Approach { row, origin } in approaches {
            let flankers = row.army(Group::Flank);
            if !flankers.is_empty() && self.area.fortified.contains(origin) {
                let (area, origin) = (self.area.name.clone(), start.areas[*origin].name.clone());
                return Err(row.refuse(
                    Group::Flank,
                    MapFault::FlankAtFortifiedBorder { area, origin },
                ));
            }
            setup.armies[Group::Flank] = setup.armies[Group::Flank].plus(flankers)?;
        }
        let weather = self.agreed(BattleKey::Weather, |Draft { orders, .. }| {
            orders.stated.weather.then_some(orders.setup.weather)
        })?;
        setup.weather = weather.unwrap_or_default();
        setup.check(self.terms)
    }

    /// Refuses a cell that contradicts the map.
    fn check_cells(&self, battle: &Battle) -> Result<()> {
        let (terms, area) = (self.terms, || self.area.name.clone());
        for row in &self.rows {
            let Orders { setup, stated, .. } = &row.draft.orders;
            if stated.terrain && setup.terrain != battle.terrain {
                let terrain = terms[battle.terrain].names.key.clone();
                return Err(row.refuse(
                    "terrain",
                    MapFault::OtherTerrain {
                        area: area(),
                        terrain,
                    },
                ));
            }
            let differs = |&each: &Condition| {
                stated.conditions[each] && setup.conditions[each] != battle.conditions[each]
            };
            if let Some(condition) = terms.conditions().find(differs) {
                let fault = match battle.conditions[condition].is_possible() {
                    true => MapFault::ConditionHolds { area: area() },
                    false => MapFault::ConditionDoesNotHold { area: area() },
                };
                return Err(row.refuse(&terms[condition].names.key, fault));
            }
        }
        if self
            .named_nation(Side::Defender)?
            .is_some_and(|named| named != self.area.owner)
        {
            let key = BattleKey::Nation(Side::Defender).name(terms);
            let owner = self.nation_name(self.area.owner);
            return Err(self.naming(Side::Defender).refuse(
                key,
                MapFault::OtherOwner {
                    area: area(),
                    owner,
                },
            ));
        }
        Ok(())
    }

    /// Every name is in the map's spelling.
    fn labels(&self, attacker: NationId, approaches: &[Approach<'_>]) -> Result<Labels> {
        let mut labels = Labels::default();
        labels.name.clone_from(&self.area.name);
        labels.nations[Side::Attacker] = self.nation_name(attacker);
        labels.nations[Side::Defender] = self.nation_name(self.area.owner);
        labels.from = self.map.start.areas[self.reinforced_origin(approaches)]
            .name
            .clone();
        for side in all() {
            labels.luck[side] =
                self.agreed(BattleKey::Luck(side), |draft| draft.labels.luck[side])?;
        }
        labels.expect = self.agreed(BattleKey::Expect, |draft| draft.labels.expect)?;
        let worth = self.agreed(BattleKey::Worth, |draft| {
            Some(&draft.labels.worth).filter(|worth| !worth.is_empty())
        })?;
        labels.worth = worth.cloned().unwrap_or_default();
        let notes = self.rows.iter().map(|row| &row.draft.labels.notes);
        labels.notes = notes.filter(|notes| !notes.is_empty()).unique().join(" ");
        Ok(labels)
    }
}

fn file_and_line(place: &Place) -> String {
    let line = place.line.map(|line| line.to_string());
    chain!(place.file.as_deref(), line.as_deref()).join(":")
}
