//! The page: one function from a query string to HTML, and the two documents that hold it.
//!
//! A query becomes `fields` of text, which `actions` may change. They are read as one layer into a
//! `plan`, which the `job` in hand (`battle`, `fronts` or `roll`) answers and lays out in the `form`.

mod actions;
mod armies;
mod battle;
mod battle_fields;
mod controls;
mod examples;
mod fields;
mod form;
mod fronts;
mod guesses;
mod house_rules;
mod job;
mod link;
mod plan;
mod results;
mod roll;
mod swap;
mod verdict;
#[cfg(target_arch = "wasm32")]
mod wasm;

use std::sync::atomic::{AtomicBool, Ordering};

use maud::{Markup, PreEscaped, html};

use actions::Action;
use fields::{ACTION, Fields, LANG};
use form::Form;
use job::Job;
use plan::Plan;
use results::Results;

use crate::render::answer::rules;
use crate::render::format::html::page;
use crate::render::{Lang, Words, sentences};
use crate::rules::{Rules, all};

/// The browser itself then refuses anything from elsewhere.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'; \
    script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:; base-uri 'none'";

/// The form and its answers for a query string. `rules` are the site's own, and `languages` the
/// browser's, as in an Accept-Language header.
pub fn respond(query: &str, rules: &Rules, languages: &str) -> String {
    let visit = Visit {
        query,
        rules,
        languages,
        abandoned: &AtomicBool::new(false),
    };
    visit.answer().expect("nothing abandons this visit")
}

/// One request for the page.
pub(crate) struct Visit<'a> {
    pub query: &'a str,
    /// The site's own rules, which the query may change.
    pub rules: &'a Rules,
    pub languages: &'a str,
    /// Set once nobody waits for the answer.
    pub abandoned: &'a AtomicBool,
}

impl Visit<'_> {
    /// The form and its answers, or nothing if the visit is abandoned on the way.
    pub fn answer(&self) -> Option<String> {
        self.still_wanted()?;
        let asked = Job::of_query(self.query);
        let base = asked.base_rules(self.rules);
        let mut fields = Fields::of_query(self.query, &base);
        let action = Action::parse(&fields.remove(ACTION));
        if let Action::Language(lang) = action {
            fields.set(LANG, lang.to_string());
        }
        let lang = fields.get(LANG).parse();
        let lang = lang.unwrap_or(preferred(self.languages));
        let mut notices = action.apply(&mut fields, &base, lang);
        if action == Action::Open && link::seems_cut(self.query, &base) {
            notices.push(t!(lang, "page-link-cut"));
        }
        match action {
            Action::Switch(to) => fields = asked.switch(to, fields, self.rules, lang),
            Action::ResetRules => fields = asked.reset_rules(fields, self.rules, lang),
            _ => {}
        }

        let job = fields.job();
        job.complete(&mut fields, lang);
        let base = job.base_rules(self.rules);
        let plan = Plan::of(&fields, &base, lang);
        let form = Form {
            fields: &fields,
            plan: &plan,
            site: &base,
            words: plan.words(),
            action: &action,
            prefix: "",
        };
        let parts = match job {
            Job::Battle => battle::parts(&form, Results::of(&plan, &fields, &action, self)?),
            Job::Fronts => fronts::parts(&form),
            Job::Roll => roll::parts(&form),
        };
        Some(form.markup(job, parts, &notices).into_string())
    }

    /// The whole page as a server sends it, which works even without its script.
    #[cfg(feature = "cli")]
    pub fn page(&self) -> Option<String> {
        let form = PreEscaped(self.answer()?);
        Some(document(preferred(self.languages), form))
    }

    /// Asked between sections, each of which is capped.
    fn still_wanted(&self) -> Option<()> {
        (!self.abandoned.load(Ordering::Relaxed)).then_some(())
    }
}

fn preferred(languages: &str) -> Lang {
    languages
        .split(',')
        .find_map(|tag| tag.trim().split(['-', ';']).next()?.parse().ok())
        .unwrap_or_default()
}

fn document(lang: Lang, content: Markup) -> String {
    let head = html! {
        meta http-equiv="Content-Security-Policy" content=(POLICY);
        style { (PreEscaped(include_str!("page.css"))) }
    };
    let body = html! { (content) script type="module" { (PreEscaped(include_str!("page.js"))) } };
    page("kta", lang, head, body)
}

/// The whole page as one file. `glue` is wasm-bindgen's script, and `wasm` the module, gzipped and
/// in base64.
pub fn static_page(glue: &str, wasm: &str, rules: &Rules) -> String {
    // Until the module runs, nothing knows the visitor's language.
    let in_every_language = |id| sentences(all::<Lang>().map(|lang| t!(lang, id)));
    let content = html! {
        form #app data-offline=(in_every_language("page-cannot-start")) {
            div #verdict role="status" { p.lead { (in_every_language("page-loading")) } }
            noscript { (in_every_language("page-needs-script")) }
        }
        script #worker type="text/plain" { (PreEscaped(glue)) (PreEscaped(include_str!("worker.js"))) }
        script #module type="text/plain" data-rules=(rules::file(Words::new(Lang::En, rules))) { (wasm) }
    };
    document(Lang::En, content)
}
