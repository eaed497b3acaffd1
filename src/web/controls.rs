//! The form's kinds of field. Each shows its own mistake beside it.

use itertools::{Itertools, chain};
use maud::{Markup, html};

use super::form::Form;
use crate::render::capitalised;
use crate::rules::{Condition, Likelihood};
use crate::scenario::{BattleKey, parse_likelihood};

/// One option of a list.
pub struct Choice {
    pub value: String,
    pub label: String,
}

impl Choice {
    pub fn new(value: impl Into<String>, label: impl AsRef<str>) -> Self {
        Self {
            value: value.into(),
            label: capitalised(label.as_ref()),
        }
    }
}

impl Form<'_> {
    /// `id` is the key, but for a key's second field.
    fn field(&self, id: &str, key: &str, label: &str, control: Markup) -> Markup {
        let mistake = self.plan.mistake(key);
        let mistake = mistake.map(|error| capitalised(&self.words.error(error)));
        html! {
            div.field {
                label for={ (self.prefix) (id) "-field" } { (label) }
                (control)
                p.mistake id={ (self.prefix) (id) "-mistake" } { (mistake.unwrap_or_default()) }
            }
        }
    }

    fn input(&self, id: &str, key: &str, text: &str, placeholder: &str) -> Markup {
        html! {
            input type="text" id={ (self.prefix) (id) "-field" } name={ (self.prefix) (key) } value=(text) placeholder=(placeholder)
                spellcheck="false" autocapitalize="none" aria-describedby={ (self.prefix) (id) "-mistake" }
                aria-invalid=(self.plan.mistake(key).is_some());
        }
    }

    pub fn text(&self, key: &str, label: &str, placeholder: &str) -> Markup {
        let input = self.input(key, key, self.fields.get(key), placeholder);
        self.field(key, key, label, input)
    }

    /// A field that is labelled by its key.
    pub fn stray(&self, id: &str, key: &str, text: &str) -> Markup {
        self.field(id, key, key, self.input(id, key, text, ""))
    }

    /// A count with a button on either side, and one for "maybe". The keyboard can do what they do,
    /// so Tab passes them by.
    pub fn stepper(&self, key: &str, label: &str, owner: &str, is_maybe: bool) -> Markup {
        let button = |action: &str, sign: &str| {
            html! {
                button name="do" value={ (action) ":" (key) } tabindex="-1"
                    aria-label={ (owner) ", " (label) " " (sign) "1" } { (sign) }
            }
        };
        let text = self.fields.get(key);
        let stepper = html! {
            div.stepper.long[text.chars().count() > 6] {
                (button("less", "−")) (self.input(key, key, text, "0")) (button("more", "+"))
            }
            @let maybe = t!(self.words, "page-maybe");
            button.maybe name="do" value={ "maybe:" (key) } tabindex="-1" aria-pressed=(is_maybe)
                aria-label={ (owner) ", " (label) ": " (maybe) } { (maybe) }
        };
        self.field(key, key, label, stepper)
    }

    /// `chosen` is added to the choices if it is none of them, so that a link's value is kept.
    pub fn select(&self, key: &str, label: &str, choices: Vec<Choice>, chosen: Choice) -> Markup {
        let value = chosen.value.clone();
        let choices = chain!(choices, [chosen]).unique_by(|choice| choice.value.clone());
        let select = html! {
            select id={ (self.prefix) (key) "-field" } name={ (self.prefix) (key) }
                aria-describedby={ (self.prefix) (key) "-mistake" }
                aria-invalid=(self.plan.mistake(key).is_some()) {
                @for choice in choices {
                    option value=(choice.value) selected[choice.value == value] { (choice.label) }
                }
            }
        };
        self.field(key, key, label, select)
    }

    /// The field's own text as a choice.
    pub fn as_typed(&self, key: &str) -> Choice {
        let text = self.fields.get(key);
        Choice {
            value: text.into(),
            label: text.into(),
        }
    }

    /// No, yes, maybe, or a chance.
    pub fn condition(&self, condition: Condition, label: &str) -> Markup {
        let words = self.words;
        let key = self.fields.name(BattleKey::Condition(condition));
        // Left unsaid, homeland follows the terrain, and any other condition does not hold.
        let is_homeland = condition == Condition::HOMELAND;
        let choice = |likelihood: Likelihood| match likelihood {
            Likelihood::NO if is_homeland => Choice::new("false", t!(words, "page-no")),
            Likelihood::NO => Choice::new("", t!(words, "page-no")),
            Likelihood::YES => Choice::new("true", t!(words, "page-yes")),
            Likelihood::MAYBE => Choice::new("maybe", t!(words, "page-maybe")),
            _ => {
                let fraction = f64::from(likelihood.hundredths()) / 10_000.0;
                Choice::new(likelihood.to_string(), words.target(fraction))
            }
        };
        let percents = (5..100).step_by(5);
        let chances = percents.filter_map(|percent| Likelihood::from_hundredths(percent * 100));
        let likelihoods = chain!(
            [Likelihood::NO, Likelihood::YES, Likelihood::MAYBE],
            chances
        );
        let unsaid = is_homeland.then(|| Choice::new("", t!(words, "page-homeland-in-city")));
        let choices = chain!(unsaid, likelihoods.map(choice)).collect();
        let chosen = match parse_likelihood(self.fields.get(&key)) {
            Ok(likelihood) if self.fields.has(&key) => choice(likelihood),
            _ => self.as_typed(&key),
        };
        self.select(&key, label, choices, chosen)
    }
}
