//! Keys and their values in plain words, for a reader who has never seen the command line.

use itertools::{Itertools, chain};

use crate::render::{Words, capitalised, sentences};
use crate::rules::{Arm, Battle, Condition, Group, Likelihood, UnitScope, all};
use crate::scenario::{
    Axis, BattleKey, Key, RuleKey, parse_army, parse_forecast, parse_likelihood,
};

/// As it stands within a sentence: "fortification bonus".
pub fn key_label(axis: &Axis, words: Words<'_>) -> String {
    let own_message = format!("key-{}", axis.name.replace('.', "-"));
    let fallback = match axis.key {
        Key::Battle(BattleKey::Count(group, arm)) => {
            t!(words, &format!("key-{group}-count"), arm = words.arm(arm))
        }
        Key::Battle(BattleKey::Condition(condition)) => words.condition(condition).to_lowercase(),
        Key::Rule(RuleKey::Unit(arm, scope)) => unit_value(arm, scope, words),
        Key::Rule(RuleKey::Modifier(condition)) => {
            t!(words, "key-modifier", condition = words.state(condition))
        }
        Key::Rule(RuleKey::Price(arm)) => t!(words, "key-price", arm = words.arm(arm)),
        _ => words.key(&axis.name),
    };
    match axis.key {
        // These hold names from house rules, which may be spelt like any message.
        Key::Battle(BattleKey::Count(..) | BattleKey::Condition(_)) => fallback,
        _ => words.message_or(&own_message, &fallback),
    }
}

fn unit_value(arm: Arm, scope: UnitScope, words: Words<'_>) -> String {
    let value = t!(words, "key-unit", arm = words.arm(arm));
    let places = chain!(
        scope.side.map(|side| words.side(side).to_lowercase()),
        scope.terrain.map(|terrain| words.terrain(terrain)),
        scope.weather.map(|weather| words.weather(weather))
    );
    match places.collect_vec().join(", ").as_str() {
        "" => value,
        places => format!("{value} ({places})"),
    }
}

fn is_in_percents(axis: &Axis) -> bool {
    match axis.key {
        Key::Rule(RuleKey::Modifier(_) | RuleKey::FlankShare) => true,
        Key::Rule(RuleKey::LuckRange | RuleKey::LuckStep) => true,
        _ => axis.value(0).ends_with('%'),
    }
}

/// For an axis whose ticks are bare numbers: "Fortification bonus, %".
pub fn axis_label(axis: &Axis, words: Words<'_>) -> String {
    let unit = if is_in_percents(axis) { ", %" } else { "" };
    capitalised(&key_label(axis, words)) + unit
}

pub fn value_label(axis: &Axis, step: usize, words: Words<'_>) -> String {
    let text = axis.value(step);
    let unit = if is_in_percents(axis) { " %" } else { "" };
    named_value(axis.key, &text, words)
        .or_else(|| Some(words.brief(axis.number(step)?) + unit))
        .unwrap_or_else(|| words.message_or(&format!("choice-{text}"), &text))
}

/// An army, a terrain, a weather or a condition's value; nothing for other keys.
pub fn named_value(key: Key, text: &str, words: Words<'_>) -> Option<String> {
    let terms = &words.rules.terms;
    Some(match key {
        Key::Battle(BattleKey::Army(_)) => words.army(&parse_army(text, terms).ok()?),
        Key::Battle(BattleKey::Terrain) => words.terrain(terms.parse_terrain(text).ok()?),
        Key::Battle(BattleKey::Weather) => words.forecast(parse_forecast(text).ok()?),
        Key::Battle(BattleKey::Condition(_)) => match parse_likelihood(text).ok()? {
            Likelihood::YES => t!(words, "value-yes"),
            Likelihood::NO => t!(words, "value-no"),
            chance => words.likelihood(chance),
        },
        _ => return None,
    })
}

/// "Fortification bonus: 30 %", or the value alone where that says what it is.
pub fn setting_label(axis: &Axis, step: usize, words: Words<'_>) -> String {
    let value = value_label(axis, step, words);
    match axis.key {
        Key::Battle(BattleKey::Terrain | BattleKey::Weather) => value,
        _ => format!("{}: {value}", key_label(axis, words)),
    }
}

/// The parts of the battle that none of the `axes` varies, as sentences.
pub fn held_parts(battle: &Battle, axes: &[Axis], words: Words<'_>) -> String {
    let is_varied = |key| axes.iter().any(|axis| axis.key == Key::Battle(key));
    let army = |group: Group| {
        let varied_arms = words
            .arms()
            .filter(|&arm| is_varied(BattleKey::Count(group, arm)));
        let varied_arms = varied_arms.collect_vec();
        let whole = battle.armies[group].clone();
        let rest = varied_arms
            .iter()
            .fold(whole, |army, &arm| army.without(arm));
        if rest.is_empty() || is_varied(BattleKey::Army(group)) {
            return String::new();
        }
        let id = if varied_arms.is_empty() {
            "sweep-army"
        } else {
            "sweep-rest-of-army"
        };
        t!(
            words,
            id,
            group = t!(words, &format!("group-{group}")),
            army = words.army(&rest)
        )
    };
    let is_held = |&condition: &Condition| {
        let follows_another_key = match condition {
            Condition::HOMELAND => is_varied(BattleKey::Terrain),
            Condition::FORTIFIED | Condition::ENCIRCLED => false,
            _ => condition.is_standard() && is_varied(BattleKey::Hopeless),
        };
        !follows_another_key && !is_varied(BattleKey::Condition(condition))
    };
    let held = words.conditions().filter(is_held);
    let place = chain!(
        (!is_varied(BattleKey::Terrain)).then(|| words.terrain(battle.terrain)),
        held.filter_map(|condition| words.state_in(battle, condition)),
        (!is_varied(BattleKey::Weather)).then(|| words.forecast(battle.weather))
    )
    .join(", ");
    let place = (!place.is_empty()).then(|| capitalised(&place) + ".");
    sentences(chain!(all().map(army), place))
}
