//! The page's layout: every field and button, with the results among them.

use std::collections::HashSet;

use itertools::{Itertools, chain, iproduct};
use maud::{Markup, html};

use super::actions::Action;
use super::controls::Choice;
use super::fields::{EXAMPLE, Fields, HIDDEN, PIN};
use super::plan::Plan;
use super::results::{MOST_RUNS, Results};
use super::{armies, examples, house_rules};
use crate::render::{Lang, Words, capitalised};
use crate::rules::{Condition, Forecast, Group, Rules, Side, Terrain, Weather, all};
use crate::scenario::{BattleKey, Vocabulary, parse_forecast};

pub struct Form<'a> {
    pub fields: &'a Fields,
    pub plan: &'a Plan,
    pub site: &'a Rules,
    /// With the rules in force.
    pub words: Words<'a>,
    pub action: &'a Action,
}

impl Form<'_> {
    pub fn markup(&self, results: &Results, notices: &[String]) -> Markup {
        let words = self.words;
        let other = match words.lang {
            Lang::En => Lang::Fi,
            Lang::Fi => Lang::En,
        };
        let title = t!(words, "page-title");
        let examples = examples::buttons(words.lang);
        html! {
            form #app lang=(words.lang) autocomplete="off" data-link=(self.fields.link())
                data-undoable[self.action.is_undoable()] data-title=(title)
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
                div #verdict role="status" {
                    (results.verdict)
                    @for notice in notices { p.notice { (notice) } }
                }
                div.inputs {
                    div.armies { (self.counts(Group::Attacker)) (self.counts(Group::Defender)) }
                    (self.in_words(Group::Attacker))
                    (self.in_words(Group::Defender))
                    (self.notation())
                    (self.flankers())
                    (self.setting())
                    (self.buttons(results))
                    (self.fold("examples", &t!(words, "page-examples"), "", |_| false, examples))
                    (self.house_rules())
                    div { (self.strays()) }
                }
                main {
                    div #odds.result { (results.odds) }
                    h2 { (t!(words, "page-need")) }
                    (self.goal())
                    div #need.result { (results.need) }
                    div #reasons.result { (results.reasons) }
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
        let is_new = matches!(self.action, Action::Open | Action::Example(_));
        let is_open = is_new && self.fields.stated().any(|(key, _)| holds(key));
        let has_mistake = self.plan.mistakes.iter().any(|each| holds(&each.key));
        html! {
            details id={ (id) "-fold" } open[is_open] {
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

    fn group_name(&self, group: Group) -> String {
        match group {
            Group::Flank => t!(self.words, "page-flank"),
            _ => self.words.side(group.side()),
        }
    }

    fn counts(&self, group: Group) -> Markup {
        let (words, name) = (self.words, self.group_name(group));
        html! {
            fieldset class=(group) {
                legend { (name) }
                @for arm in words.rules.terms.arms() {
                    @let key = self.fields.name(BattleKey::Count(group, arm));
                    (self.stepper(&key, &capitalised(&words.arm(arm)), &name))
                }
                @if group != Group::Flank {
                    (self.condition(Condition::hopeless(group.side()), &t!(words, "page-hopeless")))
                }
            }
        }
    }

    /// The field for what no count can say.
    fn in_words(&self, group: Group) -> Markup {
        let words = self.words;
        let label = t!(words, "page-in-words", group = self.group_name(group));
        let replaced = armies::replaced_arms(self.fields, group);
        let arms = words
            .rules
            .terms
            .arms()
            .filter(|arm| replaced.contains(arm));
        let arms = words.list(arms.map(|arm| words.arm(arm)));
        html! {
            div {
                (self.text(&group.to_string(), &label, ""))
                @if !arms.is_empty() { p.notice { (t!(words, "page-count-replaces", arms = &arms)) } }
            }
        }
    }

    fn notation(&self) -> Markup {
        let words = self.words;
        let content = html! {
            dl {
                @for kind in ["range", "either", "chance", "armies", "mix"] {
                    dt { code { (t!(words, &format!("page-notation-{kind}"))) } }
                    dd { (t!(words, &format!("page-notation-{kind}-means"))) }
                }
            }
        };
        let title = t!(words, "page-notation");
        self.fold("notation", &title, "", |_| false, content)
    }

    fn flankers(&self) -> Markup {
        let keys = armies::keys(self.fields, Group::Flank);
        let is_known = self.fields.terms == self.words.rules.terms;
        let army = armies::read(self.fields, Group::Flank);
        let army = army.filter(|army| is_known && !army.is_empty());
        self.fold(
            "flank",
            &t!(self.words, "page-flankers"),
            &army.map(|army| self.words.army(&army)).unwrap_or_default(),
            |key| keys.iter().any(|each| each == key),
            html! { (self.counts(Group::Flank)) (self.in_words(Group::Flank)) },
        )
    }

    fn setting(&self) -> Markup {
        let words = self.words;
        let hopeless = all().map(Condition::hopeless).collect_vec();
        let conditions = words.rules.terms.conditions();
        let label = |condition| match condition {
            Condition::HOMELAND => t!(words, "page-homeland"),
            _ => capitalised(&words.state(condition)),
        };
        let example = examples::title(self.fields.get(EXAMPLE), words.lang);
        html! {
            div.pairs {
                (self.terrain())
                (self.weather())
                @for condition in conditions.filter(|each| !hopeless.contains(each)) {
                    (self.condition(condition, &label(condition)))
                }
                (self.text("name", &t!(words, "page-name"), &example))
            }
        }
    }

    fn terrain(&self) -> Markup {
        let words = self.words;
        let terms = words.rules.terms();
        let choice = |terrain: Terrain| match terrain {
            Terrain::NORMAL => Choice::new("", words.terrain_choice(terrain)),
            _ => Choice::new(&terms[terrain].names.key, words.terrain_choice(terrain)),
        };
        let chosen = terms.find_terrain(self.fields.get("terrain"));
        let chosen = chosen.map_or_else(|| self.as_typed("terrain"), choice);
        let choices = terms.terrains().map(choice).collect();
        self.select("terrain", &t!(words, "page-terrain"), choices, chosen)
    }

    fn weather(&self) -> Markup {
        let words = self.words;
        let choice = |forecast: Forecast| {
            if forecast == Forecast::default() {
                Choice::new("", t!(words, "page-weather-unknown"))
            } else {
                Choice::new(forecast.to_string(), words.forecast(forecast))
            }
        };
        let chosen = parse_forecast(self.fields.get("weather"));
        let chosen = chosen.map_or_else(|_| self.as_typed("weather"), choice);
        let forecasts = chain!([Forecast::default()], all::<Weather>().map(Forecast::sure));
        let choices = forecasts.map(choice).collect();
        self.select("weather", &t!(words, "heading-weather"), choices, chosen)
    }

    /// A field for each key that has none of its own, or is given again, so that none acts unseen.
    fn strays(&self) -> Markup {
        let terms = self.words.rules.terms();
        let battle_keys = chain!(
            [BattleKey::Name, BattleKey::Terrain, BattleKey::Weather],
            all().map(BattleKey::Army),
            iproduct!(all(), terms.arms()).map(|(group, arm)| BattleKey::Count(group, arm)),
            terms.conditions().map(BattleKey::Condition),
        );
        let mut unused: HashSet<String> = chain!(
            battle_keys.map(|key| key.name(terms)),
            house_rules::keys(terms).map(|key| key.name(terms)),
        )
        .collect();
        let own_fields = unused.clone();
        let given = self.fields.iter().filter(|field| !field.is_own());
        let strays = given.filter(|field| !unused.remove(&field.key));
        let mut shown = HashSet::new();
        html! {
            @for (number, field) in strays.enumerate() {
                @let is_first = !own_fields.contains(&field.key) && shown.insert(&field.key);
                @let id = if is_first { field.key.clone() } else { format!("{}-{number}", field.key) };
                (self.stray(&id, &field.key, &field.text))
            }
        }
    }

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
                button #copy-link.export type="button" { (t!(words, "page-copy-link")) }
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
        let choice = |side: Side| match side {
            Side::Attacker => Choice::new("", words.side(side)),
            Side::Defender => Choice::new(side.to_string(), words.side(side)),
        };
        let chosen = Side::parse(self.fields.get("side"));
        let chosen = chosen.map_or_else(|_| self.as_typed("side"), choice);
        html! {
            div.pairs {
                (self.select("side", &t!(words, "page-side"), all().map(choice).collect(), chosen))
                (self.text("chance", &t!(words, "page-chance"), "90"))
                (self.text("reserve", &t!(words, "page-reserve"), &t!(words, "page-reserve-hint")))
                (self.text("cost", &t!(words, "page-prices"), &self.prices()))
            }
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
