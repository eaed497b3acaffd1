//! One battle: its fields and buttons, with the results among them.

use itertools::Itertools;
use maud::{Markup, html};

use super::examples;
use super::fields::{EXAMPLE, PIN};
use super::form::{Form, Parts};
use super::results::{MOST_RUNS, Results};

pub fn parts(form: &Form<'_>, results: Results) -> Parts {
    let words = form.words;
    let example = examples::title(form.fields.get(EXAMPLE), words.lang);
    let examples = examples::buttons(words.lang);
    Parts {
        inputs: html! {
            (form.armies())
            div.pairs { (form.setting()) (form.text("name", &t!(words, "page-name"), &example)) }
            (form.strays(form.battle_keys()))
            div.tools {
                (form.buttons(&results))
                (form.fold("examples", &t!(words, "page-examples"), "", |_| false, examples))
                (form.house_rules())
            }
        },
        main: html! {
            div #why.result { (results.why) }
            h2 { (t!(words, "page-need")) }
            (form.goal())
            div #need.result { (results.need) }
            div #odds.result { (results.odds) }
            div #reasons.result { (results.reasons) }
        },
        verdict: results.verdict,
        is_unfinished: results.is_unfinished,
    }
}

impl Form<'_> {
    fn buttons(&self, results: &Results) -> Markup {
        let (words, unanswered) = (self.words, self.plan.scenario.is_none());
        let csv: String = form_urlencoded::byte_serialize(results.csv.as_bytes()).collect();
        let csv = format!("data:text/csv;charset=utf-8,{}", csv.replace('+', "%20"));
        let simulate = match results.runs {
            None | Some(MOST_RUNS) => t!(words, "page-simulate"),
            Some(runs) => t!(words, "page-simulate-runs", runs = words.whole(runs)),
        };
        html! {
            div.buttons #buttons {
                button name="do" value="swap" { (t!(words, "page-swap")) }
                @if self.fields.has(PIN) {
                    button name="do" value="unpin" { (t!(words, "page-unpin")) }
                } @else {
                    button name="do" value="pin" disabled[unanswered] { (t!(words, "page-pin")) }
                }
                (self.copy_link())
                button #copy-forum.export type="button" data-copy=(results.forum) disabled[unanswered] {
                    (t!(words, "page-copy-forum"))
                }
                a #download.button.export download="odds.csv" href=[(!unanswered).then_some(csv)] {
                    (t!(words, "page-download"))
                }
                button name="do" value="simulate" disabled[unanswered] { (simulate) }
                @if self.fields.has(PIN) { button name="do" value="load-pin" { (t!(words, "page-load-pin")) } }
            }
        }
    }

    fn goal(&self) -> Markup {
        let words = self.words;
        let stock = html! {
            div.pairs {
                (self.text("reserve", &t!(words, "page-reserve"), &t!(words, "page-reserve-hint")))
                (self.text("cost", &t!(words, "page-prices"), &self.prices()))
            }
        };
        let keys = ["reserve", "cost"];
        let given = keys.iter().filter(|key| self.fields.has(key));
        let inside = given.map(|key| self.fields.get(key)).join("; ");
        html! {
            div.pairs { (self.side()) (self.text("chance", &t!(words, "page-chance"), "90")) }
            (self.fold("stock", &t!(words, "page-stock"), &inside, |key| keys.contains(&key), stock))
        }
    }

    /// The rules' own prices, or else a hint of what to type.
    fn prices(&self) -> String {
        let words = self.words;
        let priced = words.rules.terms.arms().filter_map(|arm| {
            let price = words.rules.prices.units[arm]?;
            Some(format!("{} {}", words.brief(price.get()), words.unit(arm)))
        });
        let prices = priced.collect_vec();
        if prices.is_empty() {
            t!(words, "page-prices-hint")
        } else {
            prices.join(", ")
        }
    }
}
