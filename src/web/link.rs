//! The query that opens the same fields again.

use itertools::Itertools;

use super::fields::{Field, Fields, LANG, LEFT, SEED};
use super::job::Job;
use super::{armies, guesses};
use crate::render::Lang;
use crate::rules::{Army, Group, Rules, Side, all};
use crate::scenario::{BattleKey, Canonical, parse_army, write_army};

impl Fields {
    /// Each army is in one key where it can be, and the order is always the same.
    pub fn link(&self) -> String {
        let mut rest = self.clone();
        rest.retain(|field| !LEFT.contains(&field.key.as_str()));
        let mut query = form_urlencoded::Serializer::new(String::new());
        let has_fronts = self.job() == Job::Fronts;
        for group in all::<Group>() {
            let key = self.name(BattleKey::Army(group));
            let is_needed = group != Group::Flank && !has_fronts;
            let army = rest
                .take_army(group)
                .filter(|army| is_needed || !army.is_empty());
            if let Some(army) = army {
                query.append_pair(&key, &write_army(&army, &Canonical(&self.terms)));
            }
        }
        query.extend_pairs(rest.pairs()).finish()
    }

    /// Takes out all that the group's own key can say for a link: beside a total, only the counts.
    /// Takes nothing if they have a mistake, or would not read back.
    fn take_army(&mut self, group: Group) -> Option<Army> {
        let terms = self.terms.clone();
        let written = |army: &Army| write_army(army, &Canonical(&terms));
        let has_total = guesses::has_total(self, group);
        let (army, keys) = match armies::read(self, group).filter(|_| !has_total) {
            Some(whole) => (whole, armies::keys(self, group)),
            None => (armies::counts(self, group)?, armies::file_keys(self, group)),
        };
        parse_army(&written(&army), &terms).ok()?;
        self.retain(|field| !keys.contains(&field.key));
        // A link is the same in every language.
        let key = guesses::words_key(group);
        if let Ok(others) = parse_army(self.get(key), &terms)
            && !others.is_empty()
        {
            self.set(key, written(&others));
        }
        Some(army)
    }

    /// The rest of the state, which the browser keeps beside the address.
    pub fn unlinked(&self) -> String {
        self.query_of(|field| LEFT.contains(&field.key.as_str()))
    }

    /// Some of the fields, as they are.
    pub fn query_of(&self, is_wanted: impl Fn(&Field) -> bool) -> String {
        let mut wanted = self.clone();
        wanted.retain(is_wanted);
        wanted.query()
    }

    /// Every filled field as it is.
    pub fn query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(self.pairs()).finish()
    }

    /// The page's own fields come last, and the language last of all.
    fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        let place = |field: &Field| (field.is_own(), field.key == LANG);
        self.filled()
            .sorted_by_key(|field| (place(field), &field.key, &field.text))
            .map(|field| (field.key.as_str(), field.text.as_str()))
    }

    /// The same for the battle and its rules alone.
    pub fn battle_link(&self) -> String {
        let mut battle = self.clone();
        battle.retain(|field| !field.is_own());
        battle.link()
    }
}

/// Whether a link lacks what every link of the page's own has: both armies, and a last value.
/// A roll's link ends in its language.
pub fn seems_cut(query: &str, site: &Rules) -> bool {
    let fields = Fields::parse(query, site);
    if fields.job() == Job::Roll {
        return fields.has(SEED) && fields.get(LANG).parse::<Lang>().is_err();
    }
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
