//! The query that opens the same fields again.

use itertools::Itertools;

use super::armies;
use super::fields::Fields;
use crate::rules::{Group, Rules, Side, all};
use crate::scenario::{BattleKey, Canonical, write_army};

impl Fields {
    /// Each army is in one key where it can be, and the order is always the same.
    pub fn link(&self) -> String {
        let mut rest = self.clone();
        let mut query = form_urlencoded::Serializer::new(String::new());
        for group in all::<Group>() {
            let key = self.name(BattleKey::Army(group));
            if rest.is_repeated(&key) {
                continue;
            }
            let mut text = rest.remove(&key);
            if text.trim().is_empty()
                && let Some(army) = armies::read(self, group)
            {
                armies::clear(&mut rest, group);
                if group != Group::Flank || !army.is_empty() {
                    text = write_army(&army, &Canonical(&self.terms));
                }
            }
            if !text.trim().is_empty() {
                query.append_pair(&key, &text);
            }
        }
        let filled = rest.filled();
        for field in filled.sorted_by_key(|field| (field.is_own(), &field.key, &field.text)) {
            query.append_pair(&field.key, &field.text);
        }
        query.finish()
    }

    /// The same for the battle and its rules alone.
    pub fn battle_link(&self) -> String {
        let mut battle = self.clone();
        battle.retain(|field| !field.is_own());
        battle.link()
    }
}

/// Whether a link lacks what every link of the page's own has: both armies, and a last value.
pub fn seems_cut(query: &str, site: &Rules) -> bool {
    let fields = Fields::parse(query, site);
    let gives_units = |side: Side| {
        let mut groups = side.groups().iter();
        groups.any(|&group| {
            let keys = armies::keys(&fields, group);
            fields.iter().any(|field| keys.contains(&field.key))
        })
    };
    let ends_in_a_key = query
        .rsplit_once('&')
        .is_some_and(|(_, last)| !last.contains('='));
    // A form that is sent without the script ends in its empty field of prices.
    let ends_in_a_sign = query.ends_with('=') && !query.ends_with("&cost=");
    let is_started = gives_units(Side::Attacker);
    is_started && (ends_in_a_key || ends_in_a_sign || !gives_units(Side::Defender))
}
