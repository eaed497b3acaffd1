//! The fields of the rules. Each shows the value in force until something is typed in it.

use itertools::{Itertools, chain, iproduct};
use maud::{Markup, html};

use super::controls::Choice;
use super::fields::Fields;
use super::form::Form;
use crate::render::capitalised;
use crate::rules::{
    Arm, Field, FlankEffect, Halves, LuckOrder, Multiplied, Rules, Side, Terms, UnitScope, Weather,
    all,
};
use crate::scenario::{BattleKey, Key, RuleKey, RuleValue, Vocabulary};

/// Goes back to the site's rules. The battle loses what only the link had declared.
pub fn reset(fields: &mut Fields, site: &Rules) {
    let terms = fields.terms.clone();
    fields.retain(|field| {
        let is_sites = BattleKey::find(&field.key, &site.terms).is_some();
        let is_kept = field.is_own() || is_sites || Key::parse(&field.key, &terms).is_err();
        is_kept && !field.is_of_rules(&terms)
    });
    fields.terms = site.terms.clone();
}

/// Every key of the rules that has a field of its own.
pub fn keys(terms: &Terms) -> impl Iterator<Item = RuleKey> {
    let units = terms.arms().flat_map(|arm| {
        let scopes = scopes(terms).into_iter();
        scopes.map(move |scope| RuleKey::Unit(arm, scope))
    });
    chain!(plain_keys(terms), units)
}

fn plain_keys(terms: &Terms) -> impl Iterator<Item = RuleKey> {
    RuleKey::all(terms).filter(|key| !matches!(key, RuleKey::New(..) | RuleKey::Unit(..)))
}

/// Where a unit's value can be set: everywhere, for a side, and for each terrain in each weather.
fn scopes(terms: &Terms) -> Vec<UnitScope> {
    let everywhere = UnitScope::default();
    let sides = all().map(|side| UnitScope {
        side: Some(side),
        ..everywhere
    });
    let fields = iproduct!(terms.terrains(), all()).map(|(terrain, weather)| UnitScope {
        side: None,
        terrain: Some(terrain),
        weather: Some(weather),
    });
    chain!([everywhere], sides, fields).collect()
}

/// The words that a key takes, if it takes words.
fn keywords(key: RuleKey) -> Option<Vec<&'static str>> {
    fn usual<T: Vocabulary>() -> Option<Vec<&'static str>> {
        Some(T::WORDS.iter().map(|(_, words)| words[0]).collect())
    }
    match key {
        RuleKey::SuperiorityCounts => usual::<Multiplied>(),
        RuleKey::FlankEffect => usual::<FlankEffect>(),
        RuleKey::LuckOrder => usual::<LuckOrder>(),
        RuleKey::Halves => usual::<Halves>(),
        RuleKey::Ties => usual::<Side>(),
        _ => None,
    }
}

impl Form<'_> {
    pub fn house_rules(&self) -> Markup {
        let words = self.words;
        let terms = words.rules.terms();
        let (prices, others): (Vec<_>, Vec<_>) =
            plain_keys(terms).partition(|key| matches!(key, RuleKey::Price(_) | RuleKey::Budget));
        let content = html! {
            p.hint { (t!(words, "page-rules-hint")) }
            div.pairs { @for key in others { (self.rule(key)) } }
            h3 { (t!(words, "page-unit-values")) }
            p.hint { (t!(words, "page-unit-values-hint")) }
            @for arm in terms.arms() { (self.unit_values(arm)) }
            h3 { (t!(words, "page-prices")) }
            div.pairs { @for key in prices { (self.rule(key)) } }
            div.buttons { button name="do" value="reset-rules" { (t!(words, "page-reset-rules")) } }
        };
        let is_rule = |key: &str| RuleKey::find(key, &self.fields.terms).is_some();
        let title = t!(words, "page-house-rules");
        let inside = self.changes(is_rule);
        self.fold("house-rules", &title, &inside, is_rule, content)
    }

    /// How many of the keys that a fold `holds` are filled in, in words.
    pub fn changes(&self, holds: impl Fn(&str) -> bool) -> String {
        match self.fields.stated().filter(|(key, _)| holds(key)).count() {
            0 => String::new(),
            count => t!(self.words, "page-changes", count = count),
        }
    }

    fn rule(&self, key: RuleKey) -> Markup {
        let name = key.name(self.words.rules.terms());
        let label = self.rule_label(key, &name);
        let Some(keywords) = keywords(key) else {
            return self.text(&name, &label, &self.rule_value(key));
        };
        let sites = key.value(self.site).map(|value| value.text());
        let choice = |word: &str| {
            let is_sites = sites.as_deref() == Some(word);
            let label = self.words.message_or(&format!("page-choice-{word}"), word);
            let label = self.words.message_or(&format!("choice-{word}"), &label);
            Choice::new(if is_sites { "" } else { word }, label)
        };
        let choices = keywords.into_iter().map(choice).collect();
        self.select(&name, &label, choices, choice(self.fields.get(&name)))
    }

    fn rule_label(&self, key: RuleKey, name: &str) -> String {
        let words = self.words;
        let id = name.replace('.', "-");
        match key {
            RuleKey::Price(arm) => capitalised(&words.arm(arm)),
            RuleKey::Modifier(condition) if !condition.is_standard() => {
                format!("{}, %", words.condition(condition))
            }
            RuleKey::SuperiorityRatio
            | RuleKey::SuperiorityCounts
            | RuleKey::FlankEffect
            | RuleKey::FlankShare
            | RuleKey::Budget => t!(words, &format!("page-rule-{id}")),
            _ => words.message_or(&format!("rule-label-{id}"), name),
        }
    }

    fn rule_value(&self, key: RuleKey) -> String {
        match key.value(self.words.rules) {
            Some(RuleValue::Amount(amount)) => self.words.brief(amount.get()),
            Some(RuleValue::Word(_)) | None => "–".into(),
            Some(value) => value.text(),
        }
    }

    fn unit_values(&self, arm: Arm) -> Markup {
        let words = self.words;
        let terms = words.rules.terms();
        let field = |scope: &UnitScope, label: &str| {
            let key = RuleKey::Unit(arm, *scope).name(terms);
            self.text(&key, label, &self.values_in(arm, *scope))
        };
        let scopes = scopes(terms);
        let rows = scopes.iter().chunk_by(|scope| scope.terrain);
        let content = html! {
            @for (terrain, row) in &rows {
                fieldset.values {
                    @if let Some(terrain) = terrain { legend { (capitalised(&words.terrain_choice(terrain))) } }
                    @for scope in row { (field(scope, &self.scope_label(*scope))) }
                }
            }
        };
        let is_own = |key: &str| {
            let key = RuleKey::find(key, terms);
            matches!(key, Some(RuleKey::Unit(own, _)) if own == arm)
        };
        let id = RuleKey::Unit(arm, UnitScope::default()).name(terms);
        let inside = self.values_in(arm, UnitScope::default());
        self.fold(&id, &capitalised(&words.arm(arm)), &inside, is_own, content)
    }

    fn scope_label(&self, scope: UnitScope) -> String {
        match (scope.side, scope.weather) {
            (Some(side), _) => self.words.side(side),
            (_, Some(weather)) => capitalised(&self.words.weather(weather)),
            _ => t!(self.words, "page-everywhere"),
        }
    }

    /// The value in force within a scope, or the lowest and the highest.
    fn values_in(&self, arm: Arm, scope: UnitScope) -> String {
        let rules = self.words.rules;
        let is_within = |&(side, terrain, weather): &(Side, _, Weather)| {
            scope.side.is_none_or(|own| own == side)
                && scope.terrain.is_none_or(|own| own == terrain)
                && scope.weather.is_none_or(|own| own == weather)
        };
        let values = iproduct!(all(), rules.terms.terrains(), all())
            .filter(is_within)
            .map(|(side, terrain, weather)| {
                rules.unit_value(side, arm, Field { terrain, weather })
            });
        let ends = chain!(values.clone().min(), values.max()).dedup();
        ends.map(|value| self.words.brief(value.get())).join("–")
    }
}
