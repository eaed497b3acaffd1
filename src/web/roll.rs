//! Checking a roll: the game master's seed and a battle give what `kta roll` gave.

use maud::{Markup, html};

use super::fields::{Fields, SEED};
use super::form::{Form, Parts};
use super::plan::Plan;
use super::verdict;
use crate::analysis::roll::{Roll, Seed};
use crate::render::answer::BattleAnswer;
use crate::render::answer::roll::{RollAnswer, seed_lines};
use crate::render::format::html;
use crate::render::{Doc, Words};
use crate::rules::{Side, all};
use crate::scenario::BattleKey;

/// The keys that only a real battle has.
const BY_SIDE: [fn(Side) -> BattleKey; 2] = [BattleKey::Nation, BattleKey::Luck];

pub fn parts(form: &Form<'_>) -> Parts {
    let words = form.words;
    let seed = Seed::new(form.fields.get(SEED));
    let mut doc = Doc::new(words.lang);
    for line in seed.iter().flat_map(|seed| seed_lines(seed, words)) {
        doc.paragraph(line);
    }
    let verdict = resolve(form.plan, form.fields, seed.as_ref(), &mut doc);
    let real_keys = all().flat_map(|side| BY_SIDE.map(|key| form.fields.name(key(side))));
    Parts {
        verdict,
        inputs: html! {
            (form.armies())
            div.pairs { (form.setting()) }
            (real_fields(form, words))
            div.buttons { (form.copy_link()) }
            (form.house_rules())
            (form.strays(form.battle_keys().chain(real_keys)))
        },
        main: html! {
            (form.text(SEED, &t!(words, "page-seed"), ""))
            (form.text("name", &t!(words, "page-roll-name"), ""))
            p.hint { (t!(words, "page-roll-hint")) }
            div #roll.result { (html::write(&doc, 2)) }
            p.hint { (t!(words, "page-tcv-explained")) }
        },
        is_unfinished: false,
    }
}

/// Adds the battle's result to `doc`, and gives the verdict.
fn resolve(plan: &Plan, fields: &Fields, seed: Option<&Seed>, doc: &mut Doc) -> Markup {
    let words = plan.words();
    let Some(scenario) = plan.scenario.clone() else {
        return verdict::mistake(plan, fields);
    };
    let Some(seed) = seed else {
        return verdict::request(&t!(words, "page-give-seed"));
    };
    match Roll::of(&scenario, words.rules, seed) {
        Ok(roll) => {
            let answer = RollAnswer {
                scenario,
                seed,
                roll,
                link: None,
                words,
            };
            doc.paragraph(words.house_rules());
            answer.describe(doc);
            verdict::lead_of(doc, words)
        }
        Err(error) => verdict::refusal(&words.placed_error(&error)),
    }
}

fn real_fields(form: &Form<'_>, words: Words<'_>) -> Markup {
    let field = |key: BattleKey, id: &str, side: Side| {
        let label = t!(words, id, side = words.side(side));
        form.text(&form.fields.name(key), &label, "")
    };
    html! {
        div.pairs {
            @for side in all() { (field(BattleKey::Nation(side), "page-nation", side)) }
            @for side in all() { (field(BattleKey::Luck(side), "page-luck-by-hand", side)) }
        }
    }
}
