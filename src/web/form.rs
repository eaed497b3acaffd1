//! The page's frame, which every job fills with its own fields and results.

use std::collections::HashSet;

use itertools::chain;
use maud::{Markup, html};

use super::actions::Action;
use super::fields::{Field, Fields, HIDDEN};
use super::house_rules;
use super::job::Job;
use super::plan::Plan;
use crate::render::{Lang, Words};
use crate::rules::{Rules, all};

/// What a job puts in the page's frame.
pub struct Parts {
    pub verdict: Markup,
    pub inputs: Markup,
    pub main: Markup,
    /// Whether slow sections were left out, for the script to ask for once the typing stops.
    pub is_unfinished: bool,
}

#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub fields: &'a Fields,
    pub plan: &'a Plan,
    pub site: &'a Rules,
    /// With the rules in force.
    pub words: Words<'a>,
    pub action: &'a Action,
    /// Stands before each field's key, where the page holds several battles.
    pub prefix: &'a str,
}

impl Form<'_> {
    pub fn markup(&self, job: Job, parts: Parts, notices: &[String]) -> Markup {
        let words = self.words;
        let other = match words.lang {
            Lang::En => Lang::Fi,
            Lang::Fi => Lang::En,
        };
        let title = t!(words, "page-title");
        html! {
            form #app lang=(words.lang) autocomplete="off" data-link=(self.fields.link()) data-unlinked=(self.fields.unlinked())
                data-undoable[self.action.is_undoable()] data-unfinished[parts.is_unfinished] data-title=(title)
                data-offline=(t!(words, "page-no-answer")) data-copied=(t!(words, "page-copied"))
                data-not-copied=(t!(words, "page-not-copied")) data-not-answered=(t!(words, "page-correct")) {
                // Enter presses the first button, which must not be a stepper.
                button.unseen tabindex="-1" aria-hidden="true" {}
                @for key in HIDDEN {
                    input type="hidden" id={ (key) "-field" } name=(key) value=(self.fields.get(key));
                }
                header {
                    h1 { (title) }
                    button #language name="do" value={ "lang:" (other) } lang=(other) { (t!(other, "page-in-this-language")) }
                }
                nav {
                    @for each in all::<Job>() {
                        button name="do" value={ "job:" (each) } aria-current=(each == job) {
                            (t!(words, &format!("page-job-{each}")))
                        }
                    }
                }
                div #verdict role="status" {
                    (parts.verdict)
                    @for notice in notices { p.notice { (notice) } }
                }
                // One battle is read as it is typed, and the other jobs from their result down.
                @if job == Job::Battle {
                    div.inputs { (parts.inputs) } main { (parts.main) }
                } @else {
                    main { (parts.main) } div.inputs { (parts.inputs) }
                }
            }
        }
    }

    /// Its heading says what is `inside`, and whether a key that it `holds` has a mistake.
    /// A link or an example that fills in such a key opens it.
    pub fn fold(
        &self,
        id: &str,
        title: &str,
        inside: &str,
        holds: impl Fn(&str) -> bool,
        content: Markup,
    ) -> Markup {
        let is_new = matches!(
            self.action,
            Action::Open | Action::Example(_) | Action::OpenFront(_) | Action::Add { .. }
        );
        let is_open = is_new && self.fields.filled().any(|field| holds(&field.key));
        let has_mistake = self.plan.mistakes.iter().any(|each| holds(&each.key));
        html! {
            details id={ (self.prefix) (id) "-fold" } open[is_open] {
                summary {
                    span { (title) } " "
                    @if has_mistake {
                        b.bad { (t!(self.words, "page-has-mistake")) }
                    } @else {
                        b { (inside) }
                    }
                }
                (content)
            }
        }
    }

    pub fn copy_link(&self) -> Markup {
        html! { button #copy-link.export type="button" { (t!(self.words, "page-copy-link")) } }
    }

    /// The same as `stray_fields`, for a form that shows the house rules too.
    pub fn strays(&self, shown: impl IntoIterator<Item = String>) -> Markup {
        let terms = self.words.rules.terms();
        let rules = house_rules::keys(terms).map(|key| key.name(terms));
        self.stray_fields(chain!(shown, rules).collect())
    }

    /// A field for each key that is not `shown`, or is given again, so that none acts unseen.
    pub fn stray_fields(&self, shown: HashSet<String>) -> Markup {
        let mut unused = shown.clone();
        let is_stated = |field: &&Field| !field.is_own() || !self.prefix.is_empty();
        let given = self.fields.iter().filter(is_stated);
        let strays = given.filter(|field| !unused.remove(&field.key));
        let mut seen = shown;
        html! {
            div {
                @for (number, field) in strays.enumerate() {
                    @let is_first = seen.insert(field.key.clone());
                    @let id = if is_first { field.key.clone() } else { format!("{}-{number}", field.key) };
                    (self.stray(&id, &field.key, &field.text))
                }
            }
        }
    }
}
