//! A battle being filled in key by key, and the scenario that it becomes.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::army::{parse_army, parse_count, parse_forecast};
use super::keys::BattleKey;
use super::number::{decimal, percent, scale, unreadable};
use super::text::{clean, fold};
use super::tree::{Node, Value};
use super::words::Vocabulary;
use crate::error::{Cause, Error, FileKind, Place, Result, Wanted};
use crate::limits::Limit;
use crate::rules::{Battle, BySide, Condition, Percent, Setup, Side, Terrain, all};

/// Inclusive bounds on the chance of capture, as fractions of 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    pub min: f64,
    pub max: f64,
}

impl Bounds {
    /// Reads `20%..40%`, `..40%`, `20-40 %`, `>= 20%` or `100%`.
    fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let after = |signs: [&str; 2]| signs.into_iter().find_map(|sign| text.strip_prefix(sign));
        let (min, max) = (after([">=", "≥"]).map(|min| (min, "")))
            .or_else(|| after(["<=", "≤"]).map(|max| ("", max)))
            .or_else(|| {
                ["...", "..", "…", "–", "-"]
                    .into_iter()
                    .find_map(|j| text.split_once(j))
            })
            .or_else(|| matches!(decimal(text), Some(0.0 | 100.0)).then_some((text, text)))?;
        let end = |end: &str| {
            if end.trim().is_empty() {
                Some(None)
            } else {
                decimal(end).map(Some)
            }
        };
        let (min, max) = (end(min)?, end(max)?);
        let whole = scale(text, max.or(min)?);
        let (min, max) = (
            min.map_or(0.0, |n| n / whole),
            max.map_or(1.0, |n| n / whole),
        );
        (0.0 <= min && min <= max && max <= 1.0).then_some(Self { min, max })
    }
}

/// The keys that bear on the odds, before they are checked against one another.
#[derive(Clone, Copy, Debug, Default)]
pub struct Orders {
    setup: Setup,
    /// Left unsaid, it follows the terrain.
    homeland: Option<bool>,
    /// Whose army has been stated, even as none.
    given: BySide<bool>,
}

impl Orders {
    /// Sets a key that shapes the battle, and ignores any other.
    pub fn set(&mut self, key: BattleKey, text: &str) -> Result<()> {
        let setup = &mut self.setup;
        match key {
            BattleKey::Army(group) => setup.armies[group] = parse_army(text)?,
            BattleKey::Count(group, arm) => setup.armies[group].0[arm] = parse_count(text)?,
            BattleKey::Terrain if text.trim().is_empty() => setup.terrain = Terrain::default(),
            BattleKey::Terrain => setup.terrain = Terrain::parse(text)?,
            BattleKey::Weather => setup.weather = parse_forecast(text)?,
            BattleKey::Condition(Condition::Homeland) => self.homeland = Some(bool::parse(text)?),
            BattleKey::Condition(condition) => setup.conditions[condition] = bool::parse(text)?,
            BattleKey::Hopeless => {
                for side in hopeless_sides(text)? {
                    setup.conditions[Condition::hopeless(side)] = true;
                }
            }
            _ => {}
        }
        if let BattleKey::Army(group) | BattleKey::Count(group, _) = key {
            self.allow_empty(group.side());
        }
        Ok(())
    }

    /// Lets a side's army be left out.
    pub fn allow_empty(&mut self, side: Side) {
        self.given[side] = true;
    }

    pub fn battle(&self) -> Result<Battle> {
        if let Some(side) = all::<Side>().find(|&side| !self.given[side]) {
            return Err(Cause::MissingArmy.of(side));
        }
        let mut setup = self.setup;
        setup.conditions[Condition::Homeland] =
            self.homeland.unwrap_or(setup.terrain == Terrain::City);
        setup.check()
    }
}

fn hopeless_sides(text: &str) -> Result<Vec<Side>> {
    let word = fold(text);
    match Side::named(&word) {
        Some(side) => Ok(vec![side]),
        None if ["both", "molemmat"].contains(&word.as_str()) => Ok(all().collect()),
        None if bool::named(&word) == Some(false) => Ok(Vec::new()),
        None => Err(Cause::HopelessWithoutSide.into()),
    }
}

/// The keys that do not bear on the odds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Labels {
    /// Empty if the battle has none of its own.
    pub name: String,
    pub notes: String,
    pub nations: BySide<String>,
    pub expect: Option<Bounds>,
    /// Luck that was rolled by hand.
    pub luck: BySide<Option<Percent>>,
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
pub(super) fn stem(file: &str) -> String {
    clean(
        &Path::new(file)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy(),
    )
}

impl Draft {
    /// Sets one key from its text.
    pub fn set(&mut self, key: BattleKey, text: &str) -> Result<()> {
        self.read(key, text).map_err(|error| error.of(key))
    }

    fn read(&mut self, key: BattleKey, text: &str) -> Result<()> {
        let labels = &mut self.labels;
        let given = Some(text).filter(|text| !["", "-", "–"].contains(&text.trim()));
        match key {
            BattleKey::Name => labels.name = parse_name(text)?,
            BattleKey::Notes => labels.notes = clean(text),
            BattleKey::Nation(side) => labels.nations[side] = parse_name(text)?,
            BattleKey::Luck(side) => labels.luck[side] = given.map(percent).transpose()?,
            BattleKey::Expect => {
                let bounds =
                    |text| Bounds::parse(text).ok_or_else(|| unreadable(text, Wanted::Bounds));
                labels.expect = given.map(bounds).transpose()?;
            }
            _ => self.orders.set(key, text)?,
        }
        Ok(())
    }

    /// Reads a battle file. `file` is its name, for messages and as the battle's default name.
    pub fn from_toml(text: &str, file: &str) -> Result<Self> {
        let root = Node::parse(text, file, FileKind::Battle)?;
        let mut draft = Self::default();
        draft.place.file = root.place.file.clone();
        let mut seen: Vec<(BattleKey, &Node)> = Vec::new();
        let mut set = |key: BattleKey, text: &str, node| {
            if seen.iter().any(|&(earlier, _)| earlier == key) {
                return Err(Cause::RepeatedKey.of(key));
            }
            seen.push((key, node));
            draft.set(key, text)
        };
        for (name, node) in root.entries()? {
            let at = |error: Error| error.at(&node.place);
            let key = BattleKey::parse(name).map_err(at)?;
            match (key, &node.value) {
                (BattleKey::Army(_), Value::Table(counts)) => {
                    set(key, "none", node).map_err(at)?;
                    for (arm, count) in counts {
                        let key = BattleKey::parse(&format!("{key}.{arm}"));
                        key.and_then(|key| set(key, count.text()?, count))
                            .map_err(|error| error.at(&count.place))?;
                    }
                }
                _ => set(key, &node.listing()?, node).map_err(at)?,
            }
        }
        // A contradiction is reported at the line of the key that cannot hold.
        if let Err(error) = draft.orders.battle() {
            let blamed = seen
                .iter()
                .find(|(key, _)| error.place().key == Some(key.to_string()));
            draft.place.line = blamed.and_then(|(_, node)| node.place.line);
        }
        if draft.labels.name.is_empty() {
            draft.labels.name = stem(file);
        }
        Ok(draft)
    }

    /// The battle's own name, or else its line in a sheet.
    pub fn name(&self) -> String {
        match (&self.place.file, self.place.line) {
            _ if !self.labels.name.is_empty() => self.labels.name.clone(),
            (Some(file), Some(line)) => format!("{} line {line}", stem(file)),
            _ => "Battle".into(),
        }
    }

    /// Checks the keys against one another.
    pub fn finish(mut self) -> Result<Scenario> {
        let battle = self
            .orders
            .battle()
            .map_err(|error| error.at(&self.place))?;
        let named = !self.labels.name.is_empty();
        if !named {
            self.labels.name = self.name();
        }
        Ok(Scenario {
            battle,
            labels: self.labels,
            named,
            place: self.place,
        })
    }
}

/// A possible battle with its name and other labels.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub battle: Battle,
    pub labels: Labels,
    /// Whether the name is its own, rather than made from its place in a sheet.
    pub named: bool,
    pub place: Place,
}

impl Scenario {
    /// A scenario from keys and values, written as in a battle file.
    pub fn new<'a>(keys: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self> {
        let mut draft = Draft::default();
        for (key, text) in keys {
            draft.set(BattleKey::parse(key)?, text)?;
        }
        draft.finish()
    }

    pub fn name(&self) -> &str {
        &self.labels.name
    }
}
