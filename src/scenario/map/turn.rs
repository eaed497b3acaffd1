//! Sorts a turn's orders by the area that they attack.

use indexmap::IndexMap;
use itertools::Itertools;

use super::Map;
use super::battle::AreaRows;
use super::row::Row;
use crate::error::{MapFault, Result};
use crate::rules::map::{AreaId, Position};
use crate::rules::{Group, Rules, Side, Terms};
use crate::scenario::{Draft, Scenario};

/// Reading stops here, because looking for what each mistyped area meant is slow.
const MOST_MISTAKES: usize = 200;

impl Map {
    /// The battles of one turn's orders, in order of first mention. Each order names an area, and
    /// in `from` a neighbour; orders on one area are one battle.
    ///
    /// Keys and values are written as in a battle file.
    pub fn battles<'a, Keys: IntoIterator<Item = (&'a str, &'a str)>>(
        &self,
        orders: impl IntoIterator<Item = Keys>,
        rules: &Rules,
    ) -> Result<Vec<Scenario>> {
        let terms = &rules.terms;
        let drafts = orders.into_iter().map(|keys| Draft::of_keys(keys, terms));
        let joined = self.join(drafts.try_collect()?, false, terms);
        joined
            .into_iter()
            .map(|draft| draft?.finish(terms))
            .collect()
    }

    /// A battle for each area, or else what is wrong with the rows.
    /// `attackers_set` says that a later layer has given every row the same attackers.
    pub(crate) fn join(
        &self,
        drafts: Vec<Draft>,
        attackers_set: bool,
        terms: &Terms,
    ) -> Vec<Result<Draft>> {
        let mut by_area = IndexMap::<AreaId, Vec<Row>>::new();
        let mut errors = Vec::new();
        for draft in drafts {
            match Row::on(self, draft) {
                Ok(row) => by_area.entry(row.target).or_default().push(row),
                Err(error) => errors.push(Err(error)),
            }
            if errors.len() == MOST_MISTAKES {
                break;
            }
        }
        // An area that lacks one of its rows could seem to have other faults too.
        if !errors.is_empty() {
            return errors;
        }
        let position = Position::start(&self.start);
        let battle = |(target, rows): (AreaId, Vec<Row>)| {
            let area = &self.start.areas[target];
            if let Some(second) = rows.get(1).filter(|_| attackers_set) {
                let area = area.name.clone();
                return Err(second.refuse(Side::Attacker, MapFault::UnitsForEachRow { area }));
            }
            let rows = AreaRows {
                map: self,
                terms,
                area,
                rows,
            };
            rows.draft(&position)
                .map_err(|error| error.at(rows.place()))
        };
        by_area.into_iter().map(battle).collect()
    }

    /// The group that more attackers would join, in one of this map's battles.
    pub fn reinforced_group(&self, battle: &Scenario) -> Result<Group> {
        let (target, origin) = (self.area(battle.name())?, self.area(&battle.labels.from)?);
        Ok(match self.start.areas[target].is_flanked_from(origin) {
            true => Group::Flank,
            false => Group::Attacker,
        })
    }
}
