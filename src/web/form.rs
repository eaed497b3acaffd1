//! The page's layout: every field and button, with the results among them.

use itertools::chain;
use maud::{Markup, html};

use super::actions::SIMULATE;
use super::fields::{Fields, LANG, PIN};
use super::plan::Plan;
use super::results::Results;
use crate::render::{Lang, Words, capitalised};
use crate::rules::{Condition, Group, Side, Weather, all};
use crate::scenario::{BattleKey, RuleKey, library};

pub struct Form<'a> {
    pub fields: &'a Fields,
    pub plan: &'a Plan,
    /// With the site's own rules.
    pub words: Words<'a>,
}

impl Form<'_> {
    pub fn markup(&self, results: &Results) -> Markup {
        let words = self.words;
        let other = match words.lang {
            Lang::En => Lang::Fi,
            Lang::Fi => Lang::En,
        };
        let title = t!(words, "page-title");
        let offline = t!(words, "page-offline");
        html! {
            form #app lang=(words.lang) autocomplete="off" data-link=(self.fields.link()) data-title=(title) data-offline=(offline) {
                // Enter presses the first button, which must not be a stepper.
                button.unseen tabindex="-1" aria-hidden="true" {}
                @for key in [LANG, PIN] { input type="hidden" name=(key) value=(self.fields.get(key)); }
                header {
                    h1 { (title) }
                    button #language name="do" value={ "lang:" (other) } lang=(other) { (t!(other, "page-in-this-language")) }
                }
                div #verdict data-live role="status" { (results.verdict) }
                div.inputs {
                    div.armies { (self.army(Group::Attacker)) (self.army(Group::Defender)) }
                    (self.fold(&t!(words, "page-flankers"),
                        |key| key.starts_with("flank"), self.army(Group::Flank)))
                    (self.setting())
                    div { (self.strays()) }
                    (self.buttons(results))
                    (self.fold(&t!(words, "page-examples"), |_| false, examples(words)))
                    (self.fold(&t!(words, "page-house-rules"), |key| RuleKey::find(key).is_some(), self.house_rules()))
                }
                main {
                    div #odds data-live { (results.odds) }
                    h2 { (t!(words, "page-need")) }
                    (self.goal())
                    div #need data-live { (results.need) }
                    div #reasons data-live { (results.reasons) }
                }
            }
        }
    }

    /// Open from the start if any key that `holds` is filled in.
    fn fold(&self, title: &str, holds: impl Fn(&str) -> bool, content: Markup) -> Markup {
        html! { details open[self.fields.stated().any(|field| holds(field.0))] { summary { (title) } (content) } }
    }

    fn army(&self, group: Group) -> Markup {
        let words = self.words;
        let name = if group == Group::Flank {
            t!(words, "page-flank")
        } else {
            words.side(group.side())
        };
        html! {
            fieldset class=(group) {
                legend { (name) }
                @for arm in words.arms() {
                    (self.stepper(&BattleKey::Count(group, arm).to_string(), &capitalised(&words.arm(arm)), &name))
                }
                div {
                    @if !self.fields.get(group).is_empty() {
                        (self.text(&group.to_string(), &t!(words, "page-as-written"), ""))
                    }
                }
                @if group != Group::Flank {
                    (self.checkbox(Condition::hopeless(group.side()), &t!(words, "page-hopeless")))
                }
            }
        }
    }

    fn setting(&self) -> Markup {
        let words = self.words;
        let terrains = words.terrains().map(|each| {
            let value = if words.is_usual_terrain(each) {
                String::new()
            } else {
                words.terrain_key(each)
            };
            (value, capitalised(&words.terrain_choice(each)))
        });
        let known =
            all::<Weather>().map(|each| (each.to_string(), capitalised(&words.weather(each))));
        let weathers = chain!([(String::new(), t!(words, "page-weather-unknown"))], known);
        let homeland = [
            ("", t!(words, "page-homeland-in-city")),
            ("false", t!(words, "page-no")),
        ];
        html! {
            p.hint { (t!(words, "page-range-hint")) }
            div.pairs {
                (self.select("terrain", &t!(words, "page-terrain"), terrains))
                (self.select("weather", &t!(words, "heading-weather"), weathers))
                @for condition in words.area_conditions() {
                    (self.checkbox(condition, &capitalised(&words.state(condition))))
                }
                (self.select("homeland", &t!(words, "page-homeland"), homeland))
                (self.text("name", &t!(words, "page-name"), ""))
            }
        }
    }

    /// A field for each key in the link that has none of its own, so that nothing acts unseen.
    fn strays(&self) -> Markup {
        let has_field = |name: &str| {
            let battle = BattleKey::find(name).filter(|&key| key != BattleKey::Hopeless);
            battle.is_some_and(|key| key.shapes_battle() || key == BattleKey::Name)
                || RuleKey::all().any(|key| key.to_string() == name)
        };
        html! { @for (key, _) in self.fields.stated().filter(|field| !has_field(field.0)) { (self.text(key, key, "")) } }
    }

    fn buttons(&self, results: &Results) -> Markup {
        let (words, unanswered) = (self.words, results.csv.is_empty());
        let csv: String = form_urlencoded::byte_serialize(results.csv.as_bytes()).collect();
        let copied = t!(words, "page-copied");
        html! {
            div.buttons #buttons data-live {
                button name="do" value="swap" { (t!(words, "page-swap")) }
                @if self.fields.get(PIN).is_empty() {
                    button name="do" value="pin" disabled[unanswered] { (t!(words, "page-pin")) }
                } @else {
                    button name="do" value="unpin" { (t!(words, "page-unpin")) }
                }
                button #copy-link type="button" data-copy="" data-copied=(copied) { (t!(words, "page-copy-link")) }
                button #copy-forum type="button" data-copy=(results.forum) data-copied=(copied) disabled[unanswered] {
                    (t!(words, "page-copy-forum"))
                }
                a.button download="odds.csv" href=[(!unanswered).then(|| format!("data:text/csv;charset=utf-8,{}", csv.replace('+', "%20")))] {
                    (t!(words, "page-download"))
                }
                button name="do" value=(SIMULATE) disabled[unanswered] { (t!(words, "page-simulate")) }
            }
        }
    }

    fn goal(&self) -> Markup {
        let words = self.words;
        let sides = [
            ("", words.side(Side::Attacker)),
            ("defender", words.side(Side::Defender)),
        ];
        html! {
            div.pairs {
                (self.select("side", &t!(words, "page-side"), sides))
                (self.text("chance", &t!(words, "page-chance"), "90"))
                (self.text("reserve", &t!(words, "page-reserve"), &t!(words, "page-reserve-hint")))
                (self.text("cost", &t!(words, "page-prices"), &t!(words, "page-prices-hint")))
            }
        }
    }

    /// Each field shows the value in force until something is typed in it.
    fn house_rules(&self) -> Markup {
        let words = self.words;
        let label = |key: RuleKey| match key {
            RuleKey::Unit(arm, ..) => capitalised(&words.arm(arm)),
            _ => words.message_or(
                &format!("rule-label-{key}").replace('.', "-"),
                &key.to_string(),
            ),
        };
        let choices = |key| match key {
            RuleKey::LuckOrder => vec!["summed", "last"],
            RuleKey::Halves => vec!["up", "down", "even"],
            RuleKey::Ties => vec!["defender", "attacker"],
            _ => Vec::new(),
        };
        let field = |key: RuleKey| {
            let (name, in_force) = (key.to_string(), key.value(words.rules).unwrap_or_default());
            let option = |value: &'static str| {
                (
                    if value == in_force { "" } else { value },
                    t!(words, &format!("choice-{value}")),
                )
            };
            match choices(key) {
                none if none.is_empty() => self.text(&name, &label(key), &in_force),
                choices => self.select(&name, &label(key), choices.into_iter().map(option)),
            }
        };
        let (units, others): (Vec<_>, Vec<_>) =
            RuleKey::all().partition(|key| matches!(key, RuleKey::Unit(..)));
        html! {
            div.pairs { @for key in others { (field(key)) } }
            p.hint { (t!(words, "page-units-hint")) }
            @for key in units { (field(key)) }
        }
    }
}

fn examples(words: Words<'_>) -> Markup {
    html! {
        div.buttons {
            @for example in library::battles() {
                @let id = example_id(example.name());
                @let notes = words.message_or(&format!("{id}-notes"), &example.labels.notes);
                button name="do" value={ "example:" (example.name()) } title=(notes) { (words.message_or(&id, example.name())) }
            }
        }
    }
}

/// The message that names an example.
pub fn example_id(name: &str) -> String {
    format!("example-{}", name.to_lowercase().replace(' ', "-"))
}
