//! A battle being filled in layer by layer, and the scenario that it becomes.

use std::path::Path;

use super::entries::Accepts;
use super::labels::Labels;
use super::layer::{Layer, Reading};
use super::text::clean;
use crate::error::{Cause, FileKind, Place, Result};
use crate::limits::Limit;
use crate::rules::{Battle, ByCondition, BySide, Condition, Rules, Setup, Side, Terms, all};

/// The keys that bear on the odds, before they are checked against one another.
#[derive(Clone, Debug, Default)]
pub struct Orders {
    pub(super) setup: Setup,
    /// Left unsaid, homeland follows the terrain.
    pub(super) homeland_given: bool,
    /// Whose army has been stated, even as none.
    pub(super) army_given: BySide<bool>,
    pub(super) stated: Stated,
}

/// The keys that have been given a value that is not blank. A map fills in the others.
#[derive(Clone, Debug, Default)]
pub(super) struct Stated {
    pub armies: BySide<bool>,
    pub terrain: bool,
    pub weather: bool,
    pub conditions: ByCondition<bool>,
}

impl Orders {
    /// Lets a side's army be left out.
    pub fn allow_empty(&mut self, side: Side) {
        self.army_given[side] = true;
    }

    /// The battle as far as it has been stated.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Checks the keys against one another.
    pub fn battle(&self, terms: &Terms) -> Result<Battle> {
        self.clone().into_battle(terms)
    }

    pub(super) fn into_battle(mut self, terms: &Terms) -> Result<Battle> {
        if let Some(side) = all::<Side>().find(|&side| !self.army_given[side]) {
            return Err(Cause::MissingArmy.of(side));
        }
        if !self.homeland_given {
            self.setup.conditions[Condition::HOMELAND] = terms.is_city(self.setup.terrain).into();
        }
        self.setup.check(terms)
    }
}

/// A battle as far as it has been read.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub orders: Orders,
    pub labels: Labels,
    pub place: Place,
}

pub(super) fn parse_name(text: &str) -> Result<String> {
    let name = clean(text);
    Limit::NameLength.check(name.chars().count() as u64)?;
    Ok(name)
}

/// A file's name without its folders and extension.
pub(crate) fn stem(file: &str) -> String {
    let stem = Path::new(file).file_stem().unwrap_or_default();
    clean(&stem.to_string_lossy())
}

impl Draft {
    pub(super) fn of_keys<'a>(
        keys: impl IntoIterator<Item = (&'a str, &'a str)>,
        terms: &Terms,
    ) -> Result<Self> {
        let layer = Reading::of_pairs(keys, Accepts::Battle, terms).strict()?;
        let mut draft = Self::default();
        layer.apply_to_draft(&mut draft, terms)?;
        Ok(draft)
    }

    /// Reads a battle file. `file` is its name, for messages and as the battle's default name.
    pub fn from_toml(text: &str, file: &str, terms: &Terms) -> Result<Self> {
        let layer = Layer::from_toml(text, file, FileKind::Battle, terms)?;
        let mut draft = Self::default();
        layer.apply_to_draft(&mut draft, terms)?;
        draft.place.file = Some(file.into());
        // A contradiction is reported at the line of the key that cannot hold.
        if let Err(error) = draft.orders.battle(terms) {
            draft.place.line = layer.locate(error, terms).place().line;
        }
        if draft.own_name().is_none() {
            draft.labels.name = stem(file);
        }
        Ok(draft)
    }

    /// The name that it was given, or else its target.
    pub fn own_name(&self) -> Option<&str> {
        let names = [self.labels.name.as_str(), self.labels.target.as_str()];
        names.into_iter().find(|name| !name.is_empty())
    }

    /// The battle's own name, or else its line in a sheet.
    pub fn name(&self) -> String {
        match (self.own_name(), &self.place.file, self.place.line) {
            (Some(name), ..) => name.into(),
            (None, Some(file), Some(line)) => format!("{} line {line}", stem(file)),
            _ => "Battle".into(),
        }
    }

    /// Checks the keys against one another.
    pub fn finish(mut self, terms: &Terms) -> Result<Scenario> {
        let named = self.own_name().is_some();
        if self.labels.name.is_empty() {
            self.labels.name = self.name();
        }
        let battle = self.orders.into_battle(terms);
        Ok(Scenario {
            battle: battle.map_err(|error| error.at(&self.place))?,
            labels: self.labels,
            named,
            place: self.place,
        })
    }
}

/// A possible battle with its name and other labels.
#[derive(Clone, Debug)]
pub struct Scenario {
    /// The armies, the ground and the conditions.
    pub battle: Battle,
    /// What does not bear on the odds.
    pub labels: Labels,
    /// Whether the name is its own, rather than made from its place in a sheet.
    pub named: bool,
    /// Where it was read.
    pub place: Place,
}

impl Scenario {
    /// A scenario of the standard game, from keys and values written as in a battle file.
    pub fn new<'a>(keys: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self> {
        Self::under(Rules::standard(), keys)
    }

    /// The same, with the arms, terrains and conditions of these rules.
    pub fn under<'a>(
        rules: &Rules,
        keys: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self> {
        Draft::of_keys(keys, &rules.terms)?.finish(&rules.terms)
    }

    /// Its own name, or else one made from its place.
    pub fn name(&self) -> &str {
        &self.labels.name
    }
}

impl Scenario {
    /// Reads a battle file. `file` is its name, for messages and as the battle's default name.
    pub fn from_toml(text: &str, file: &str, rules: &Rules) -> Result<Self> {
        Draft::from_toml(text, file, &rules.terms)?.finish(&rules.terms)
    }

    /// A battle that has been built from its parts, under a name.
    pub fn named(name: &str, battle: Battle) -> Result<Self> {
        let mut labels = Labels::default();
        labels.name = parse_name(name)?;
        Ok(Self {
            battle,
            named: !labels.name.is_empty(),
            labels,
            place: Place::default(),
        })
    }

    /// The scenario, open to more layers of keys.
    pub(crate) fn to_draft(&self, terms: &Terms) -> Result<Draft> {
        self.battle.check_terms(terms)?;
        if let Some(bounds) = self.labels.expect {
            bounds.check()?;
        }
        let setup = Setup::clone(&self.battle);
        let orders = Orders {
            homeland_given: setup.conditions[Condition::HOMELAND]
                != terms.is_city(setup.terrain).into(),
            army_given: BySide::from_fn(|_| true),
            stated: Stated::default(),
            setup,
        };
        Ok(Draft {
            orders,
            labels: self.labels.clone(),
            place: self.place.clone(),
        })
    }
}
