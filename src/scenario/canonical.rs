//! A battle written back as keys.

use super::army::{Canonical, parse_army, write_army, write_count};
use super::keys::BattleKey;
use crate::rules::{Army, Condition, Forecast, Group, Setup, Terms, Terrain};

impl Setup {
    /// The keys and texts that read back as this battle. A key that has its default is left out.
    pub(crate) fn keys(&self, terms: &Terms) -> Vec<(BattleKey, String)> {
        let mut keys = Vec::new();
        for (group, army) in &self.armies {
            if group != Group::Flank || !army.is_empty() {
                keys.extend(army_keys(group, army, terms));
            }
        }
        if self.terrain != Terrain::NORMAL {
            keys.push((BattleKey::Terrain, terms[self.terrain].names.key.clone()));
        }
        if self.weather != Forecast::default() {
            keys.push((BattleKey::Weather, self.weather.to_string()));
        }
        for condition in terms.conditions() {
            let by_default = condition == Condition::HOMELAND && terms.is_city(self.terrain);
            if self.conditions[condition] != by_default.into() {
                keys.push((
                    BattleKey::Condition(condition),
                    self.conditions[condition].to_string(),
                ));
            }
        }
        keys
    }
}

/// One key, unless count keys have made the army too deep for brackets: then they stand apart again.
fn army_keys(group: Group, army: &Army, terms: &Terms) -> Vec<(BattleKey, String)> {
    let wording = Canonical(terms);
    let whole = write_army(army, &wording);
    if army.is_known() || parse_army(&whole, terms).is_ok() {
        return vec![(BattleKey::Army(group), whole)];
    }
    let mut keys = Vec::new();
    let mut rest = army.clone();
    for arm in terms.arms().filter(|&arm| army.bounds(arm).high > 0) {
        if let Some(count) = write_count(army, arm, &wording) {
            keys.push((BattleKey::Count(group, arm), count));
            rest = rest.without(arm);
        }
    }
    keys.insert(0, (BattleKey::Army(group), write_army(&rest, &wording)));
    keys
}
