//! `--map`: makes the rows of all inputs into the battles of one turn.

use std::path::Path;

use super::battles::Source;
use super::{Battles, Input, Reader, display};
use crate::cli::failure::Done;
use crate::rules::{Rules, Side};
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

impl Battles<'_> {
    /// Takes each of these battles as a row of orders.
    pub(super) fn on_map(self, input: MapInput) -> Done<Self> {
        let attackers_set = self
            .layers
            .iter()
            .flat_map(Layer::keys)
            .any(gives_attackers);
        let mut battles = Self::new(Vec::new(), self.terms);
        for battle in input.map.join(self.collect(Ok)?, attackers_set, self.terms) {
            battles.add(Source::Single(battle.into()));
        }
        battles.map = Some(input);
        Ok(battles)
    }
}
