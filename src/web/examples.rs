//! The built-in battles, as buttons that fill in the form.

use std::sync::LazyLock;

use maud::{Markup, html};

use super::actions;
use super::fields::{EXAMPLE, Fields};
use super::plan::Plan;
use crate::render::Lang;
use crate::rules::Rules;
use crate::scenario::{Scenario, library};

static EXAMPLES: LazyLock<Vec<Scenario>> = LazyLock::new(library::battles);

fn find(name: &str) -> Option<&'static Scenario> {
    EXAMPLES.iter().find(|each| each.name() == name)
}

fn message_id(name: &str) -> String {
    format!("example-{}", name.to_lowercase().replace(' ', "-"))
}

/// An example's name in the page's language.
pub fn title(name: &str, lang: Lang) -> String {
    lang.message_or(&message_id(name), name)
}

pub fn buttons(lang: Lang) -> Markup {
    html! {
        div.buttons {
            @for example in EXAMPLES.iter() {
                @let name = example.name();
                @let notes = lang.message_or(&format!("{}-notes", message_id(name)), &example.labels.notes);
                button name="do" value={ "example:" (name) } title=(notes) { (title(name, lang)) }
            }
        }
    }
}

/// Replaces the battle, and keeps the house rules and the pin.
pub fn open(fields: &mut Fields, name: &str, lang: Lang) {
    let Some(example) = find(name) else {
        return;
    };
    let terms = fields.terms.clone();
    fields.retain(|field| !field.is_of_battle(&terms));
    for (key, text) in example.battle.keys(&terms) {
        fields.set(&key.name(&terms), text);
    }
    fields.set(EXAMPLE, name);
    actions::tidy(fields, lang);
}

/// An example's name goes with the first change to its battle.
pub fn forget_if_edited(fields: &mut Fields, site: &Rules, lang: Lang) {
    let is_unchanged = find(fields.get(EXAMPLE)).is_some_and(|example| {
        let scenario = Plan::of(fields, site, lang).scenario;
        scenario.is_some_and(|scenario| scenario.battle == example.battle)
    });
    if !is_unchanged {
        fields.remove(EXAMPLE);
    }
}
