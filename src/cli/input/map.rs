//! `--map`: makes the rows of all inputs into the battles of one turn.

use std::path::Path;

use super::battles::Source;
use super::{Battles, Input, Reader, display};
use crate::cli::failure::Done;
use crate::rules::{Group, Rules, Side};
use crate::scenario::{BattleKey, Key, Layer, Map};

pub struct MapInput {
    pub map: Map,
    /// The file as it was read, from which next turn's is written.
    pub text: String,
}

impl Input {
    /// Whether this is the map's own file, which may lie in one folder with the orders.
    pub(super) fn is_map(&self, file: &Path) -> bool {
        let map = self.map.as_ref().and_then(|map| map.canonicalize().ok());
        map.is_some() && map == file.canonicalize().ok()
    }
}

impl Reader {
    pub(super) fn map(&mut self, path: &Path, rules: &Rules) -> Done<MapInput> {
        let text = self.text(path)?;
        let map = Map::from_toml(&text, &display(path), rules)?;
        Ok(MapInput { map, text })
    }
}

fn gives_attackers(key: Key) -> bool {
    match key {
        Key::Battle(BattleKey::Army(group) | BattleKey::Count(group, _)) => {
            group.side() == Side::Attacker
        }
        _ => false,
    }
}

fn gives_defenders(key: Key) -> bool {
    matches!(
        key,
        Key::Battle(BattleKey::Army(Group::Defender) | BattleKey::Count(Group::Defender, _))
    )
}

impl Battles<'_> {
    /// Takes each of these battles as a row of orders.
    pub(super) fn on_map(mut self, input: MapInput) -> Done<Self> {
        let attackers_set = self
            .layers
            .iter()
            .flat_map(Layer::keys)
            .any(gives_attackers);
        // An area has one defending army, which all but one of its rows may leave blank.
        let for_areas = self
            .layers
            .extract_if(.., |layer| layer.keys().all(gives_defenders));
        let mut battles = Self::new(for_areas.collect(), self.terms);
        for battle in input.map.join(self.collect(Ok)?, attackers_set, self.terms) {
            battles.add(Source::Single(battle.into()));
        }
        battles.map = Some(input);
        Ok(battles)
    }
}
