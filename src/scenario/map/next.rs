//! Writes next turn's map as an edit of this turn's file, so that its comments and layout stay.

use itertools::{Itertools, chain};
use toml_edit::{Array, DocumentMut, Item, RawString, TableLike, Value};

use super::Map;
use super::read::{
    AREAS, CITIES_ELSEWHERE, FORTIFIED, HOMELAND, HOPELESS, NATIONS, OWNER, Spellings,
};
use crate::error::{Cause, Result};
use crate::rules::Side;
use crate::rules::map::{Area, Campaign, NationId};
use crate::scenario::Scenario;
use crate::scenario::text::fold;

impl Map {
    /// The map's file once the attackers have taken the areas of these battles.
    /// `text` is the file that the map was read from.
    pub fn after<'a>(
        &self,
        text: &str,
        captured: impl IntoIterator<Item = &'a Scenario>,
    ) -> Result<String> {
        let next = self.conquered(captured)?;
        let mut file = parse(text)?;
        let mut has_changed = false;
        let areas = find(file.as_table_mut(), AREAS).and_then(Item::as_table_like_mut);
        for (name, item) in areas.ok_or(Cause::MissingKey.of("areas"))?.iter_mut() {
            let id = self.area(name.get())?;
            let area = &next.areas[id];
            if area.owner != self.start.areas[id].owner
                && let Some(table) = item.as_table_like_mut()
            {
                write_conquered(table, area, &next.nations[area.owner].name);
                has_changed = true;
            }
        }
        if has_changed {
            write_nations(file.as_table_mut(), &next);
        }
        Ok(file.to_string())
    }

    /// The nations that are left without a city by these captures. No one battle tells, since a
    /// nation may lose two cities in a turn, or take one as it loses another.
    pub fn newly_hopeless<'a>(
        &self,
        captured: impl IntoIterator<Item = &'a Scenario>,
    ) -> Result<Vec<String>> {
        let next = self.conquered(captured)?;
        let is_newly_hopeless =
            |&id: &NationId| next.is_hopeless(id) && !self.start.is_hopeless(id);
        let nations = (0..next.nations.len()).filter(is_newly_hopeless);
        Ok(nations.map(|id| next.nations[id].name.clone()).collect())
    }

    fn conquered<'a>(&self, captured: impl IntoIterator<Item = &'a Scenario>) -> Result<Campaign> {
        let mut next = self.start.clone();
        for battle in captured {
            let owner = self.nation(&battle.labels.nations[Side::Attacker])?;
            next.areas[self.area(battle.name())?].conquer(owner);
        }
        Ok(next)
    }
}

fn parse(text: &str) -> Result<DocumentMut> {
    // As when the map was read.
    let parsed = text.replace('\u{a0}', " ").parse::<DocumentMut>();
    parsed.map_err(|error| {
        Cause::Toml {
            message: error.message().into(),
        }
        .into()
    })
}

fn write_conquered(table: &mut dyn TableLike, area: &Area, owner: &str) {
    set(table, OWNER, owner.into());
    if find(table, FORTIFIED).is_some() {
        set(table, FORTIFIED, Array::new().into());
    }
    if area.city {
        set(table, HOMELAND, area.homeland.into());
    }
}

/// What the areas alone would not tell: a nation that has lost them all, one that has lost its
/// cities, and one that has taken a city but would not be hopeless without it.
fn write_nations(root: &mut dyn TableLike, next: &Campaign) {
    let names = |is_listed: &dyn Fn(NationId) -> bool| -> Array {
        let listed = (0..next.nations.len()).filter(|&id| is_listed(id));
        listed.map(|id| &next.nations[id].name).collect()
    };
    if find(root, NATIONS).is_none() {
        set(root, NATIONS, names(&|_| true).into());
    }
    let hopeless = names(&|id| next.is_hopeless(id));
    let elsewhere = names(&|id| next.nations[id].cities_elsewhere && next.has_city(id));
    for (key, list) in [(HOPELESS, hopeless), (CITIES_ELSEWHERE, elsewhere)] {
        if !list.is_empty() || find(root, key).is_some() {
            set(root, key, list.into());
        }
    }
}

fn find(table: &mut dyn TableLike, key: Spellings) -> Option<&mut Item> {
    let mut entries = table.iter_mut();
    entries.find_map(|(name, item)| key.contains(&fold(name.get()).as_str()).then_some(item))
}

/// Gives a key its value, and keeps the comments in and around the old one.
fn set(table: &mut dyn TableLike, key: Spellings, mut value: Value) {
    let Some(old) = find(table, key).and_then(Item::as_value_mut) else {
        append(table, key[0], value);
        return;
    };
    if let (Value::Array(old), Value::Array(new)) = (&*old, &mut value) {
        new.set_trailing(comments(old));
    }
    *value.decor_mut() = old.decor().clone();
    *old = value;
}

fn append(table: &mut dyn TableLike, key: &str, value: Value) {
    // The space before a closing brace belongs to the last value, and would end up before a comma.
    let last = table
        .iter_mut()
        .last()
        .and_then(|(_, item)| item.as_value_mut());
    if let Some(decor) = last.map(Value::decor_mut)
        && decor.suffix().and_then(RawString::as_str) == Some(" ")
    {
        decor.set_suffix("");
    }
    table.insert(key, value.into());
}

/// The comments among a list's items, each with its line end.
fn comments(list: &Array) -> String {
    let around_items = list
        .iter()
        .flat_map(|item| [item.decor().prefix(), item.decor().suffix()]);
    let gaps = chain!(around_items.flatten(), [list.trailing()]).filter_map(RawString::as_str);
    gaps.filter(|gap| gap.contains('#')).join("")
}
