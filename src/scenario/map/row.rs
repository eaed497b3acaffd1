//! One row of orders, with its areas found on the map.

use super::Map;
use crate::error::{Error, MapFault, Result};
use crate::rules::map::AreaId;
use crate::rules::{Army, Group, Side};
use crate::scenario::Draft;

pub(super) struct Row {
    pub draft: Draft,
    pub target: AreaId,
    /// Nothing where `from` is blank.
    pub origin: Option<AreaId>,
}

impl Row {
    pub fn on(map: &Map, draft: Draft) -> Result<Self> {
        let target = target(map, &draft).map_err(|error| error.at(&draft.place))?;
        let origin = origin(map, target, &draft.labels.from)
            .map_err(|error| error.of("from").at(&draft.place))?;
        Ok(Self {
            draft,
            target,
            origin,
        })
    }

    pub fn army(&self, group: Group) -> &Army {
        &self.draft.orders.setup.armies[group]
    }

    pub fn has_attackers(&self) -> bool {
        let mut armies = self.draft.orders.setup.armies_of(Side::Attacker);
        armies.any(|army| !army.is_empty())
    }

    /// The fault, at this row's cell.
    pub fn refuse(&self, key: impl ToString, fault: MapFault) -> Error {
        fault.of(key).at(&self.draft.place)
    }
}

/// The name is the area. Beside a `target`, it may also be any title that is no area.
fn target(map: &Map, draft: &Draft) -> Result<AreaId> {
    let name = draft.own_name().ok_or(MapFault::NoArea.of("name"))?;
    let target = &draft.labels.target;
    match (
        map.area_names.position(name),
        map.area_names.position(target),
    ) {
        (Some(named), Some(targeted)) if named != targeted => {
            let (name, target) = (name.into(), target.clone());
            Err(MapFault::TwoAreas { name, target }.of("target"))
        }
        (Some(area), _) | (None, Some(area)) => Ok(area),
        (None, None) if target.is_empty() => map.area(name).map_err(|error| error.of("name")),
        (None, None) => map.area(target).map_err(|error| error.of("target")),
    }
}

fn origin(map: &Map, target: AreaId, from: &str) -> Result<Option<AreaId>> {
    if from.is_empty() {
        return Ok(None);
    }
    let (origin, areas) = (map.area(from)?, &map.start.areas);
    if areas[origin].owner == areas[target].owner {
        let fault = MapFault::OwnArea {
            area: areas[target].name.clone(),
            origin: areas[origin].name.clone(),
            nation: map.start.nations[areas[origin].owner].name.clone(),
        };
        return Err(fault.of("from"));
    }
    map.neighbour(target, from).map(Some)
}
