//! The standard game, and rules made from it by layers of keys.

use std::sync::LazyLock;

use super::entries::Accepts;
use super::keys::BattleKey;
use super::layer::{Layer, Reading};
use crate::error::{FileKind, Result};
use crate::rules::{Arm, Condition, HouseRules, Rules, Terms, Terrain};

static STANDARD: LazyLock<Rules> = LazyLock::new(|| {
    with_file(
        HouseRules::blank(),
        include_str!("standard.toml"),
        "standard.toml",
    )
    .expect("the standard game's file is valid")
});

fn with_file(mut house: HouseRules, text: &str, file: &str) -> Result<Rules> {
    let layer = Layer::from_toml(text, file, FileKind::Rules, &house.terms)?;
    layer.apply_to_house(&mut house);
    let terms = house.terms.clone();
    house.check().map_err(|error| layer.locate(error, &terms))
}

impl Default for Rules {
    fn default() -> Self {
        STANDARD.clone()
    }
}

impl Rules {
    /// The standard game, without a copy.
    pub fn standard() -> &'static Self {
        &STANDARD
    }

    /// The standard rules with the changes in a rules file. `file` is its name, for messages.
    pub fn from_toml(text: &str, file: &str) -> Result<Self> {
        with_file(HouseRules::clone(&STANDARD), text, file)
    }

    /// These rules with each key set in turn, as by `--set`.
    pub fn with<'a>(&self, keys: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self> {
        Overrides::read_among(self, keys, Accepts::Rules).map(|overrides| overrides.rules)
    }

    /// These rules with the rule keys of a layer that was read under them.
    pub(crate) fn with_layer(&self, layer: &Layer) -> Result<Self> {
        self.changed(|house| layer.apply_to_house(house))
    }

    /// The arm that has this name or spelling.
    pub fn arm(&self, name: &str) -> Option<Arm> {
        self.terms.find_arm(name)
    }

    /// The terrain that has this name or spelling.
    pub fn terrain(&self, name: &str) -> Option<Terrain> {
        self.terms.find_terrain(name)
    }

    /// The condition that has this name or spelling.
    pub fn condition(&self, name: &str) -> Option<Condition> {
        match BattleKey::find(name, &self.terms)? {
            BattleKey::Condition(condition) => Some(condition),
            _ => None,
        }
    }

    /// The arms, terrains and conditions that they declare.
    pub(crate) fn terms(&self) -> &Terms {
        &self.terms
    }
}

/// Keys of the rules or of a battle, each a layer of its own, as `--set` gives them.
#[derive(Clone, Debug)]
pub struct Overrides {
    /// With every key applied. Only the end result is checked.
    pub rules: Rules,
    layers: Vec<Layer>,
}

impl Overrides {
    pub fn read<'a>(
        rules: &Rules,
        keys: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self> {
        Self::read_among(rules, keys, Accepts::Both)
    }

    fn read_among<'a>(
        rules: &Rules,
        keys: impl IntoIterator<Item = (&'a str, &'a str)>,
        accepts: Accepts,
    ) -> Result<Self> {
        let mut house = HouseRules::clone(rules);
        let mut layers = Vec::new();
        for pair in keys {
            let layer = Reading::of_pairs([pair], accepts, &house.terms).strict()?;
            layer.apply_to_house(&mut house);
            layers.push(layer);
        }
        Ok(Self {
            rules: house.check()?,
            layers,
        })
    }

    /// Each key's layer, in turn.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }
}
