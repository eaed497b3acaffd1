//! The keys of the house rules: reading them, and listing their values.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::number::{percent, unreadable, whole};
use super::text::{excerpt, fold, nearest};
use super::tree::{Node, Value};
use super::words::Vocabulary;
use crate::error::{Cause, FileKind, Result, Wanted};
use crate::limits::Limit;
use crate::rules::{
    Arm, BySide, Halves, HouseRules, LuckOrder, Modifier, Percent, Rules, Side, Terrain, Weather,
    all,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleKey {
    /// A terrain or weather that is left out means all of them.
    Unit(Arm, Option<Terrain>, Option<Weather>),
    Superiority,
    Modifier(Modifier),
    LuckRange,
    LuckStep,
    LuckFaces,
    LuckOrder,
    Halves,
    Ties,
}

impl RuleKey {
    /// Every key, with each arm's values as one.
    pub fn all() -> impl Iterator<Item = Self> {
        (all()
            .map(|arm| Self::Unit(arm, None, None))
            .chain([Self::Superiority]))
        .chain(all().map(Self::Modifier))
        .chain([
            Self::LuckRange,
            Self::LuckStep,
            Self::LuckFaces,
            Self::LuckOrder,
        ])
        .chain([Self::Halves, Self::Ties])
    }

    pub fn find(text: &str) -> Option<Self> {
        let folded = fold(text);
        let parts: Vec<_> = folded.split('.').map(str::trim).collect();
        let ["units", arm, ref rest @ ..] = parts[..] else {
            return Self::all().find(|key| key.to_string() == parts.join("."));
        };
        let (terrain, weather) = match *rest {
            [] => (None, None),
            [one] if Terrain::named(one).is_some() => (Terrain::named(one), None),
            [one] => (None, Some(Weather::named(one)?)),
            [terrain, weather] => (
                Some(Terrain::named(terrain)?),
                Some(Weather::named(weather)?),
            ),
            _ => return None,
        };
        Some(Self::Unit(Arm::named(arm)?, terrain, weather))
    }

    pub fn parse(text: &str) -> Result<Self> {
        Self::find(text).ok_or_else(|| {
            let names = Self::all().map(|key| key.to_string()).collect_vec();
            let last = |name: &'_ str| name.rsplit('.').next().unwrap_or_default().to_owned();
            let ends = names.iter().map(|name| (last(name), name)).collect_vec();
            let nearest = nearest(
                &last(&fold(text)),
                ends.iter().map(|(end, name)| (&**end, *name)),
            );
            Cause::UnknownKey {
                nearest: nearest.cloned(),
            }
            .of(excerpt(text))
        })
    }

    /// Sets the key from a single value.
    pub fn set(self, house: &mut HouseRules, text: &str) -> Result<()> {
        match self {
            Self::Unit(arm, terrain, weather) => {
                let value = whole(text, 0, Limit::UnitValue)?;
                for each in all().filter(|&each| terrain.is_none_or(|only| only == each)) {
                    let weathers = all().filter(|&each| weather.is_none_or(|only| only == each));
                    weathers.for_each(|weather| house.units[arm][each][weather] = value);
                }
            }
            Self::Superiority => {
                house.superiority = BySide::from_array([whole(text, 1, Limit::Superiority)?; 2]);
            }
            Self::Modifier(modifier) => house.modifiers[modifier] = percent(text)?,
            Self::LuckRange | Self::LuckStep => {
                let size = percent(text.trim_start_matches('±'))?;
                if size.0 < 0 {
                    return Err(unreadable(text, Wanted::Size));
                }
                let luck = &mut house.luck;
                *(if self == Self::LuckRange {
                    &mut luck.range
                } else {
                    &mut luck.step
                }) = size;
                luck.listed = None;
            }
            Self::LuckFaces => house.luck.listed = Some(faces(text)?),
            Self::LuckOrder => house.luck_order = LuckOrder::parse(text)?,
            Self::Halves => house.halves = Halves::parse(text)?,
            Self::Ties => house.ties = Side::parse(text)?,
        }
        Ok(())
    }

    /// The value as a rules file writes it, or nothing if the key is not in use.
    pub fn value(self, house: &HouseRules) -> Option<String> {
        let ranged = house.luck.listed.is_none();
        Some(match self {
            Self::Unit(arm, Some(terrain), Some(weather)) => {
                house.units[arm][terrain][weather].to_string()
            }
            Self::Unit(arm, terrain @ Some(_), None) => {
                table(|weather: Weather| Self::Unit(arm, terrain, Some(weather)).value(house))
            }
            Self::Unit(arm, None, weather) => {
                table(|terrain: Terrain| Self::Unit(arm, Some(terrain), weather).value(house))
            }
            Self::Superiority => house.superiority[Side::Attacker].to_string(),
            Self::Modifier(modifier) => house.modifiers[modifier].to_string(),
            Self::LuckRange => ranged.then_some(house.luck.range)?.to_string(),
            Self::LuckStep => ranged.then_some(house.luck.step)?.to_string(),
            Self::LuckFaces => format!("[{}]", house.luck.listed.as_ref()?.iter().format(", ")),
            Self::LuckOrder => house.luck_order.to_string(),
            Self::Halves => house.halves.to_string(),
            Self::Ties => house.ties.to_string(),
        })
    }
}

/// An inline table, or the one value that all its entries share.
fn table<K: enum_map::Enum + Copy + fmt::Display>(value: impl Fn(K) -> Option<String>) -> String {
    let entries = all()
        .filter_map(|key| Some((key, value(key)?)))
        .collect_vec();
    match entries.iter().map(|entry| &entry.1).all_equal_value() {
        Ok(shared) => shared.clone(),
        Err(_) => format!(
            "{{ {} }}",
            entries.iter().map(|(k, v)| format!("{k} = {v}")).join(", ")
        ),
    }
}

/// Reads `[-10, 0, 10]`. Where semicolons part the faces, a comma is a decimal comma.
fn faces(text: &str) -> Result<Vec<Percent>> {
    let inner = text.trim().trim_start_matches('[').trim_end_matches(']');
    inner
        .split(if inner.contains(';') { ';' } else { ',' })
        .map(percent)
        .collect()
}

impl fmt::Display for RuleKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unit(arm, terrain, weather) => {
                write!(out, "units.{arm}")?;
                terrain
                    .iter()
                    .try_for_each(|terrain| write!(out, ".{terrain}"))?;
                weather
                    .iter()
                    .try_for_each(|weather| write!(out, ".{weather}"))
            }
            Self::Superiority => out.write_str("modifiers.superiority"),
            Self::Modifier(modifier) => write!(out, "modifiers.{modifier}"),
            Self::LuckRange => out.write_str("luck.range"),
            Self::LuckStep => out.write_str("luck.step"),
            Self::LuckFaces => out.write_str("luck.faces"),
            Self::LuckOrder => out.write_str("luck.applied"),
            Self::Halves => out.write_str("outcome.halves"),
            Self::Ties => out.write_str("outcome.ties"),
        }
    }
}

/// Rule values by key, as a baseline stores them.
pub type RuleValues = BTreeMap<String, String>;

/// A key whose value differs between two sets of rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RuleChange {
    pub key: String,
    pub from: Option<String>,
    pub to: Option<String>,
}

impl Rules {
    /// The standard rules with the changes in a rules file. `file` is its name, for messages.
    pub fn from_toml(text: &str, file: &str) -> Result<Self> {
        let root = Node::parse(text, file, FileKind::Rules)?;
        let mut house = HouseRules::default();
        let set = house.apply("", &root)?;
        let place = |key: &Option<String>| {
            let blamed = set.iter().find(|(each, _)| Some(each.to_string()) == *key);
            &blamed
                .or(set.iter().find(|each| each.0 == RuleKey::LuckRange))
                .map_or(&root, |e| e.1)
                .place
        };
        house
            .check()
            .map_err(|error| error.clone().at(place(&error.place().key)))
    }

    /// These rules with keys set to values, as `--set` gives them.
    pub fn with<'a>(&self, keys: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self> {
        let mut house = HouseRules::clone(self);
        keys.into_iter()
            .try_for_each(|(key, text)| house.set(key, text))?;
        house.check()
    }

    pub fn values(&self) -> RuleValues {
        RuleKey::all()
            .filter_map(|key| Some((key.to_string(), key.value(self)?)))
            .collect()
    }

    /// How these rules differ from earlier ones.
    pub fn changes_from(&self, earlier: &RuleValues) -> Vec<RuleChange> {
        let change = |key: RuleKey| {
            let (to, key) = (key.value(self), key.to_string());
            RuleChange {
                from: earlier.get(&key).cloned(),
                to,
                key,
            }
        };
        RuleKey::all()
            .map(change)
            .filter(|change| change.from != change.to)
            .collect()
    }

    /// The keys that are not standard, with their values.
    pub fn nonstandard(&self) -> Vec<(String, String)> {
        let changes = self.changes_from(&Self::default().values()).into_iter();
        changes
            .filter_map(|change| Some((change.key, change.to?)))
            .collect()
    }
}

impl HouseRules {
    /// Sets a key from a value or an inline table.
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        let applied = Node::inline(text).and_then(|node| self.apply(key, &node).map(drop));
        applied.map_err(|error| error.of(excerpt(key)))
    }

    /// Sets every value under a node, and returns the keys that it set.
    fn apply<'a>(&mut self, path: &str, node: &'a Node) -> Result<Vec<(RuleKey, &'a Node)>> {
        let mut leaves = Vec::new();
        collect(path, node, &mut leaves)?;
        // The more specific of two unit values wins, in whichever order they stand.
        leaves.sort_by_key(|(key, _)| match key {
            RuleKey::Unit(_, terrain, weather) => (terrain.is_some(), weather.is_some()),
            _ => (false, false),
        });
        let has = |wanted| leaves.iter().any(|&(key, _)| key == wanted);
        for &(key, node) in &leaves {
            if key == RuleKey::LuckFaces && (has(RuleKey::LuckRange) || has(RuleKey::LuckStep)) {
                return Err(Cause::FacesAndRange.at(&node.place));
            }
            node.read(|text| key.set(self, text))?;
        }
        Ok(leaves)
    }
}

fn collect<'a>(path: &str, node: &'a Node, leaves: &mut Vec<(RuleKey, &'a Node)>) -> Result<()> {
    if let Value::Table(entries) = &node.value {
        return entries.iter().try_for_each(|(name, child)| {
            collect(
                format!("{path}.{name}").trim_start_matches('.'),
                child,
                leaves,
            )
        });
    }
    let key = RuleKey::parse(path).map_err(|error| error.at(&node.place))?;
    if leaves.iter().any(|&(earlier, _)| earlier == key) {
        return Err(Cause::RepeatedKey.at(&node.place));
    }
    leaves.push((key, node));
    Ok(())
}
