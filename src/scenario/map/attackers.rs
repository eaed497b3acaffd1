//! Who attacks an area, and from where.

use itertools::Itertools;

use super::battle::AreaRows;
use super::row::Row;
use crate::error::{MapFault, Result};
use crate::rules::map::{AreaId, NationId};
use crate::rules::{Condition, Likelihood, Side};
use crate::scenario::BattleKey;

/// A row's attackers, and the neighbour that they come from.
pub(super) struct Approach<'a> {
    pub row: &'a Row,
    pub origin: AreaId,
}

impl AreaRows<'_> {
    /// A row that only tells of the defender or the weather comes from nowhere.
    pub fn approaches(&self) -> Result<Vec<Approach<'_>>> {
        let is_attack = |row: &&Row| row.origin.is_some() || row.has_attackers();
        let mut rows = self.rows.iter().filter(is_attack).collect_vec();
        if rows.is_empty() {
            rows.push(&self.rows[0]);
        }
        let implied = self.implied_origin()?;
        let mut approaches = Vec::new();
        for row in rows {
            let area = self.area.name.clone();
            let origin = row.origin.or(implied);
            let origin = origin.ok_or_else(|| row.refuse("from", MapFault::NoOrigin { area }))?;
            approaches.push(Approach { row, origin });
        }
        Ok(approaches)
    }

    /// What a blank `from` means: the one origin that other rows name, or else the one
    /// neighbour that the attack can come from.
    fn implied_origin(&self) -> Result<Option<AreaId>> {
        let mut origins = self.rows.iter().filter_map(|row| row.origin).collect_vec();
        if origins.is_empty() {
            let attacker = self.named_nation(Side::Attacker)?;
            let can_attack =
                |owner| owner != self.area.owner && attacker.is_none_or(|by| by == owner);
            origins.extend(
                self.area
                    .borders
                    .iter()
                    .filter(|&&area| can_attack(self.owner(area))),
            );
        }
        Ok(origins.into_iter().all_equal_value().ok())
    }

    pub fn names(&self, nations: &[NationId]) -> String {
        nations
            .iter()
            .map(|&nation| self.nation_name(nation))
            .join(", ")
    }

    /// Who gets the area if it is taken.
    pub fn new_owner(&self, allies: &[NationId]) -> Result<NationId> {
        let key = BattleKey::Nation(Side::Attacker).name(self.terms);
        let attackers = self.names(allies);
        match (self.named_nation(Side::Attacker)?, allies) {
            (Some(named), _) if allies.contains(&named) => Ok(named),
            (Some(named), _) => {
                let nation = self.nation_name(named);
                Err(self
                    .naming(Side::Attacker)
                    .refuse(key, MapFault::NotAnAttacker { nation, attackers }))
            }
            (None, &[only]) => Ok(only),
            (None, _) => Err(MapFault::NoNewOwner { attackers }.of(key)),
        }
    }

    /// The first row that names a side's nation.
    pub fn naming(&self, side: Side) -> &Row {
        let names = |row: &&Row| !row.draft.labels.nations[side].is_empty();
        self.rows.iter().find(names).unwrap_or(&self.rows[0])
    }

    /// The rules do not say whether a side is hopeless when only some of its nations are.
    pub fn hopelessness(&self, allies: &[NationId]) -> Result<Likelihood> {
        let is_hopeless = |&nation: &NationId| self.map.start.is_hopeless(nation);
        let hopeless = allies.iter().copied().filter(is_hopeless).collect_vec();
        if hopeless.is_empty() || hopeless == allies {
            return Ok((hopeless == allies).into());
        }
        let key = BattleKey::Condition(Condition::ATTACKER_HOPELESS).name(self.terms);
        let hopeless = self.names(&hopeless);
        let stated = self.stated(Condition::ATTACKER_HOPELESS)?;
        stated.ok_or_else(|| MapFault::SomeHopeless { hopeless }.of(key))
    }

    /// Where added units come from: a row that was left without attackers before any other, and
    /// then an open border before a fortified one.
    pub fn reinforced_origin(&self, approaches: &[Approach<'_>]) -> AreaId {
        let preferred = approaches.iter().min_by_key(|Approach { row, origin }| {
            (row.has_attackers(), !self.area.is_flanked_from(*origin))
        });
        preferred.expect("an attack comes from somewhere").origin
    }
}
