//! What was assumed about each unknown, a sentence each.

use itertools::{Itertools, chain};

use crate::engine::Chance;
use crate::render::{Words, capitalised};
use crate::rules::{Alternative, Army, Battle, Condition, Forecast, Item, Mix, MixPart};

/// Empty if nothing that matters is unknown.
pub(super) fn of(battle: &Battle, words: Words<'_>) -> Vec<String> {
    let armies = battle.armies.iter().flat_map(|(group, army)| {
        let whose = t!(words, &format!("group-{group}"));
        about_army(army, words)
            .into_iter()
            .map(move |text| format!("{whose}, {text}"))
    });
    let conditions = words
        .conditions()
        .filter_map(|each| about_condition(battle, each, words));
    let mut assumed = chain!(armies, conditions, about_weather(battle, words)).collect_vec();
    if assumed.len() > 1 {
        assumed.push(t!(words, "assumed-independent"));
    }
    assumed
}

fn share(part: u32, whole: u32, words: Words<'_>) -> String {
    let chance = Chance::of(part.into(), (whole - part).into());
    let is_whole_percent = (100 * u64::from(part)).is_multiple_of(whole.into());
    if is_whole_percent {
        words.target(chance.get())
    } else {
        words.chance(chance)
    }
}

fn about_army(army: &Army, words: Words<'_>) -> Vec<String> {
    let unknown = army.items().iter().filter(|item| !item.is_known());
    unknown.flat_map(|item| about_item(item, words)).collect()
}

/// The item's own sentence, and then those of any unknowns within it.
fn about_item(item: &Item, words: Words<'_>) -> Vec<String> {
    let mut within = Vec::new();
    let meaning = match item {
        Item::Units(_, count) if count.low == 0 => {
            t!(
                words,
                "assumed-range-from-none",
                chance = share(count.high, count.choices(), words)
            )
        }
        Item::Units(..) => t!(words, "assumed-range"),
        Item::Mix(mix) => about_mix(mix, words),
        Item::Choice(alternatives) => {
            within.extend(
                alternatives
                    .iter()
                    .flat_map(|each| about_army(&each.army, words)),
            );
            about_choice(alternatives, words)
        }
    };
    let alone = Army::new([item.clone()]).expect("a part of an army is within the limits");
    chain!([format!("{}: {meaning}", words.army(&alone))], within).collect()
}

fn about_choice(alternatives: &[Alternative], words: Words<'_>) -> String {
    let total = alternatives.iter().map(|each| u32::from(each.weight)).sum();
    let chance = |each: &Alternative| share(each.weight.into(), total, words);
    match alternatives {
        [there, absent] | [absent, there] if absent.army.is_empty() => {
            t!(words, "assumed-maybe", chance = chance(there))
        }
        _ if alternatives.iter().map(|each| each.weight).all_equal() => {
            t!(
                words,
                "assumed-even-choice",
                chance = chance(&alternatives[0])
            )
        }
        _ => t!(
            words,
            "assumed-choice",
            chances = words.list(alternatives.iter().map(chance))
        ),
    }
}

fn about_mix(mix: &Mix, words: Words<'_>) -> String {
    let part = |part: &MixPart| {
        let arm = part
            .arm
            .map_or_else(|| t!(words, "assumed-left-out"), |arm| words.unit(arm));
        format!("{} {arm}", share(part.weight, mix.weight(), words))
    };
    let id = if mix.total.is_known() {
        "assumed-mix"
    } else {
        "assumed-mix-range"
    };
    t!(words, id, shares = words.list(mix.parts.iter().map(part)))
}

fn about_condition(battle: &Battle, condition: Condition, words: Words<'_>) -> Option<String> {
    let likelihood = battle.conditions[condition];
    likelihood.known().is_none().then(|| {
        let state = capitalised(&words.state(condition));
        t!(
            words,
            "assumed-condition",
            state = state,
            chance = words.likelihood(likelihood)
        )
    })
}

fn about_weather(battle: &Battle, words: Words<'_>) -> Option<String> {
    let forecast = battle.weather;
    let chance = |(weather, weight)| {
        format!(
            "{} {}",
            words.weather(weather),
            share(weight, forecast.total(), words)
        )
    };
    battle.weather_matters(words.rules).then(|| {
        if forecast == Forecast::default() {
            t!(words, "assumed-any-weather")
        } else {
            t!(
                words,
                "assumed-forecast",
                chances = words.list(forecast.possible().map(chance))
            )
        }
    })
}
