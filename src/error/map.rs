//! What can be wrong with a map, or with orders on one.

use serde::Serialize;

/// Each is worded by the message `map-` and its name.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum MapFault {
    HopelessWithCitiesElsewhere {
        nation: String,
    },
    NoArea,
    TwoAreas {
        name: String,
        target: String,
    },
    NoOrigin {
        area: String,
    },
    OwnArea {
        area: String,
        origin: String,
        nation: String,
    },
    RowsDiffer {
        area: String,
        place: String,
    },
    RepeatedRow {
        area: String,
        place: String,
    },
    OtherTerrain {
        area: String,
        terrain: String,
    },
    OtherOwner {
        area: String,
        owner: String,
    },
    ConditionHolds {
        area: String,
    },
    ConditionDoesNotHold {
        area: String,
    },
    FlankAtFortifiedBorder {
        area: String,
        origin: String,
    },
    NotAnAttacker {
        nation: String,
        attackers: String,
    },
    NoNewOwner {
        attackers: String,
    },
    SomeHopeless {
        hopeless: String,
    },
    UnitsForEachRow {
        area: String,
    },
}

impl From<MapFault> for super::Cause {
    fn from(fault: MapFault) -> Self {
        Self::Map(fault)
    }
}

impl MapFault {
    /// The fault, in the cell or key of this name.
    pub(crate) fn of(self, key: impl ToString) -> super::Error {
        super::Cause::from(self).of(key)
    }
}
