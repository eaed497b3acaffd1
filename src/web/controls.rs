//! The form's kinds of field. Each shows its own mistake beside it.

use maud::{Markup, html};

use super::form::Form;
use crate::render::capitalised;
use crate::rules::Condition;
use crate::scenario::{Scenario, Vocabulary};

impl Form<'_> {
    fn field(&self, key: &str, content: Markup) -> Markup {
        let mistake = self
            .plan
            .mistake(key)
            .map(|error| capitalised(&self.words.error(error)));
        html! { div.field { (content) p.mistake id={ (key) "-mistake" } data-live { (mistake.unwrap_or_default()) } } }
    }

    fn input(&self, key: &str, placeholder: &str) -> Markup {
        html! {
            input type="text" id={ (key) "-field" } name=(key) value=(self.fields.get(key)) placeholder=(placeholder)
                spellcheck="false" aria-describedby={ (key) "-mistake" }
                aria-invalid=(self.plan.mistake(key).is_some());
        }
    }

    pub fn text(&self, key: &str, label: &str, placeholder: &str) -> Markup {
        self.field(
            key,
            html! { label for={ (key) "-field" } { (label) } (self.input(key, placeholder)) },
        )
    }

    /// A count with a button on either side. The arrow keys press those, so Tab passes them by.
    pub fn stepper(&self, key: &str, label: &str, owner: &str) -> Markup {
        let button = |action: &str, sign: &str| {
            html! {
                button name="do" value={ (action) ":" (key) } tabindex="-1" aria-label={ (owner) ", " (label) " " (sign) "1" } { (sign) }
            }
        };
        self.field(
            key,
            html! {
                label for={ (key) "-field" } { (label) }
                div.stepper { (button("less", "−")) (self.input(key, "0")) (button("more", "+")) }
            },
        )
    }

    /// A value from the link that is none of the options becomes one.
    pub fn select(
        &self,
        key: &str,
        label: &str,
        options: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Markup {
        let chosen = self.fields.get(key);
        let mut options: Vec<(String, String)> = options
            .into_iter()
            .map(|(value, name)| (value.into(), name.into()))
            .collect();
        if options.iter().all(|option| option.0 != chosen) {
            options.push((chosen.into(), self.linked_choice(key, chosen)));
        }
        self.field(key, html! {
            label for={ (key) "-field" } { (label) }
            select id={ (key) "-field" } name=(key) aria-describedby={ (key) "-mistake" } {
                @for (value, name) in options { option value=(value) selected[value == chosen] { (name) } }
            }
        })
    }

    /// A value from the link, in words if it is a yes, a no or a forecast.
    fn linked_choice(&self, key: &str, value: &str) -> String {
        let words = self.words;
        let no_armies = [("attacker", ""), ("defender", "")];
        if key == "weather"
            && let Ok(scenario) = Scenario::new(no_armies.into_iter().chain([(key, value)]))
        {
            return capitalised(&words.forecast(scenario.battle.weather));
        }
        match bool::parse(value) {
            Ok(true) => t!(words, "page-yes"),
            Ok(false) => t!(words, "page-no"),
            Err(_) => value.into(),
        }
    }

    pub fn checkbox(&self, condition: Condition, label: &str) -> Markup {
        let key = self.words.condition_key(condition);
        // A value that cannot be read stays in the box, and in the mistake, until the box is cleared.
        let (value, checked) = bool::parse(self.fields.get(&key))
            .map_or((self.fields.get(&key), true), |holds| ("true", holds));
        self.field(&key, html! {
            label.check {
                input type="checkbox" name=(key) value=(value) checked[checked] aria-describedby={ (key) "-mistake" };
                (label)
            }
        })
    }
}
