//! The game's map: its file, the battles that orders on it come to, and the map that they leave.

mod attackers;
mod battle;
mod names;
#[cfg(feature = "cli")]
mod next;
mod read;
mod row;
mod turn;

use super::number::unreadable;
use super::tree::Node;
use crate::error::{Cause, FileKind, Result, Wanted};
use crate::rules::Rules;
use crate::rules::map::{AreaId, Campaign, NationId};
use names::Names;
pub(super) use read::MapFile;

/// The areas and nations of a campaign file, as a turn begins.
#[derive(Clone, Debug)]
pub struct Map {
    /// With no attacks.
    pub(super) start: Campaign,
    area_names: Names,
    nation_names: Names,
}

impl Map {
    /// Reads a campaign file, and passes over any turns in it. `file` is its name, for messages.
    pub fn from_toml(text: &str, file: &str, rules: &Rules) -> Result<Self> {
        let root = Node::parse(text, file, FileKind::Campaign)?;
        Ok(MapFile::read(&root, file, &rules.terms)?.map)
    }

    /// Whether the nation of this name has lost all its cities.
    pub fn is_hopeless(&self, nation: &str) -> Result<bool> {
        Ok(self.start.is_hopeless(self.nation(nation)?))
    }

    pub(super) fn area(&self, name: &str) -> Result<AreaId> {
        self.area_names
            .find(name, |name, similar| Cause::UnknownArea { name, similar })
    }

    pub(super) fn nation(&self, name: &str) -> Result<NationId> {
        self.nation_names
            .find(name, |name, similar| Cause::UnknownNation { name, similar })
    }

    /// The area of this name, which must border the area `of`.
    pub(super) fn neighbour(&self, of: AreaId, name: &str) -> Result<AreaId> {
        if ["true", "false"].contains(&name) && self.area(name).is_err() {
            return Err(unreadable(name, Wanted::Neighbours));
        }
        let (area, other) = (&self.start.areas[of], self.area(name)?);
        let apart = || {
            Cause::NoBorder {
                area: area.name.clone(),
                other: self.start.areas[other].name.clone(),
            }
            .into()
        };
        area.borders
            .contains(&other)
            .then_some(other)
            .ok_or_else(apart)
    }
}
