//! The page: one function from a query string to HTML, and the two documents that hold it.

mod actions;
mod controls;
mod fields;
mod form;
mod plan;
mod results;
#[cfg(target_arch = "wasm32")]
mod wasm;

use maud::{Markup, PreEscaped, html};

use fields::Fields;
use form::Form;
use plan::Plan;
use results::Results;

use crate::render::answer::rules;
use crate::render::format::html::page;
use crate::render::{Lang, Words, sentences};
use crate::rules::{Rules, all};
use crate::scenario::BattleKey;

/// The browser itself then refuses anything from elsewhere.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'; \
    script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:; base-uri 'none'";

/// The form and its answers for a query string. `rules` are the site's own, and `languages` the
/// browser's, as in an Accept-Language header.
pub fn respond(query: &str, rules: &Rules, languages: &str) -> String {
    let mut fields = Fields::parse(query);
    let action = actions::take(&mut fields);
    let lang = fields
        .get(fields::LANG)
        .parse()
        .unwrap_or(preferred(languages));
    if let Some(name) = action.strip_prefix("example:") {
        // An example that is opened takes its name in the page's language.
        let translated = lang.message_or(&form::example_id(name), fields.get(BattleKey::Name));
        fields.set(BattleKey::Name, translated);
    }
    let plan = Plan::of(&fields, rules);
    let results = Results::of(
        &plan,
        &fields,
        Words::new(lang, rules),
        action == actions::SIMULATE,
    );
    Form {
        fields: &fields,
        plan: &plan,
        words: Words::new(lang, rules),
    }
    .markup(&results)
    .into_string()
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

/// The whole page as a server sends it, which works even without its script.
pub fn served_page(query: &str, rules: &Rules, languages: &str) -> String {
    document(
        preferred(languages),
        PreEscaped(respond(query, rules, languages)),
    )
}

/// The whole page as one file. `glue` is wasm-bindgen's script, and `wasm` the module in base64.
pub fn static_page(glue: &str, wasm: &str, rules: &Rules) -> String {
    let content = html! {
        form #app { noscript { (sentences(all::<Lang>().map(|lang| t!(lang, "page-needs-script")))) } }
        script #worker type="text/plain" { (PreEscaped(glue)) (PreEscaped(include_str!("worker.js"))) }
        script #module type="text/plain" data-rules=(rules::file(rules)) { (wasm) }
    };
    document(Lang::En, content)
}
