//! The page's layout: every field and button, with the results among them.

use maud::{Markup, html};

use super::actions::SIMULATE;
use super::fields::{Fields, LANG, PIN};
use super::plan::Plan;
use super::results::Results;
use crate::render::{Lang, capitalised};
use crate::rules::{Condition, Group, Modifier, Rules, Side, Terrain, Weather, all};
use crate::scenario::{BattleKey, RuleKey, library};

pub struct Form<'a> {
    pub fields: &'a Fields,
    pub plan: &'a Plan,
    /// The site's own.
    pub rules: &'a Rules,
    pub lang: Lang,
}

impl Form<'_> {
    pub fn markup(&self, results: &Results) -> Markup {
        let (lang, other) = (self.lang, self.lang.pick(Lang::Fi, Lang::En));
        let title = lang.pick("Battle odds", "Taistelulaskuri");
        let offline = lang.pick(
            "No answer came. Change a field to try again.",
            "Vastausta ei tullut. Yritä uudelleen.",
        );
        html! {
            form #app lang=(lang) autocomplete="off" data-link=(self.fields.link()) data-title=(title) data-offline=(offline) {
                // Enter presses the first button, which must not be a stepper.
                button.unseen tabindex="-1" aria-hidden="true" {}
                @for key in [LANG, PIN] { input type="hidden" name=(key) value=(self.fields.get(key)); }
                header {
                    h1 { (title) }
                    button #language name="do" value={ "lang:" (other) } lang=(other) { (lang.pick("Suomeksi", "In English")) }
                }
                div #verdict data-live role="status" { (results.verdict) }
                div.inputs {
                    div.armies { (self.army(Group::Attacker)) (self.army(Group::Defender)) }
                    (self.fold(lang.pick("Flankers, over an unfortified border", "Sivusta: linnoittamattoman rajan yli"),
                        |key| key.starts_with("flank"), self.army(Group::Flank)))
                    (self.setting())
                    div { (self.strays()) }
                    (self.buttons(results))
                    (self.fold(lang.pick("Examples", "Esimerkit"), |_| false, examples()))
                    (self.fold(lang.pick("House rules", "Omat säännöt"), |key| RuleKey::find(key).is_some(), self.house_rules()))
                }
                main {
                    div #odds data-live { (results.odds) }
                    h2 { (lang.pick("What is needed", "Mitä tarvitaan")) }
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
        let lang = self.lang;
        let name = if group == Group::Flank {
            lang.pick("Flank", "Sivusta")
        } else {
            lang.side(group.side())
        };
        html! {
            fieldset class=(group) {
                legend { (name) }
                @for arm in all() {
                    (self.stepper(&BattleKey::Count(group, arm).to_string(), &capitalised(lang.arm(arm)), name))
                }
                div {
                    @if !self.fields.get(group).is_empty() {
                        (self.text(&group.to_string(), lang.pick("As written", "Kirjoitettuna"), ""))
                    }
                }
                @if group != Group::Flank {
                    (self.checkbox(Condition::hopeless(group.side()), lang.pick("Hopeless", "Toivoton")))
                }
            }
        }
    }

    fn setting(&self) -> Markup {
        let lang = self.lang;
        let choice = |value: String, usual: bool, label| {
            (
                if usual { String::new() } else { value },
                capitalised(str::trim_end_matches(label, " maasto")),
            )
        };
        let terrains = all::<Terrain>().map(|each| {
            choice(
                each.to_string(),
                each == Terrain::default(),
                lang.terrain(each),
            )
        });
        let weathers =
            all::<Weather>().map(|each| choice(each.to_string(), false, lang.weather(each)));
        let weathers = [choice(
            String::new(),
            true,
            lang.pick("not known", "ei tiedossa"),
        )]
        .into_iter()
        .chain(weathers);
        let homeland = [
            ("", lang.pick("Yes, if a city", "Kaupungissa")),
            ("false", lang.pick("No", "Ei")),
        ];
        html! {
            p.hint { (lang.pick("A count that you don't know can be a range: 8-12.", "Epävarman määrän voi antaa välinä: 8-12.")) }
            div.pairs {
                (self.select("terrain", lang.pick("Terrain", "Maasto"), terrains))
                (self.select("weather", lang.pick("Weather", "Sää"), weathers))
                (self.checkbox(Condition::Fortified, lang.pick("Fortified", "Linnoitettu")))
                (self.checkbox(Condition::Encircled, lang.pick("Encircled", "Saarrettu")))
                (self.select("homeland", lang.pick("Homeland bonus", "Kotimaan lisä"), homeland))
                (self.text("name", lang.pick("Name", "Nimi"), ""))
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
        let (lang, unanswered) = (self.lang, results.csv.is_empty());
        let csv: String = form_urlencoded::byte_serialize(results.csv.as_bytes()).collect();
        let copied = lang.pick("Copied", "Kopioitu");
        html! {
            div.buttons #buttons data-live {
                button name="do" value="swap" { (lang.pick("Swap sides", "Vaihda puolet")) }
                @if self.fields.get(PIN).is_empty() {
                    button name="do" value="pin" disabled[unanswered] { (lang.pick("Pin to compare", "Kiinnitä vertailuun")) }
                } @else {
                    button name="do" value="unpin" { (lang.pick("Unpin", "Poista kiinnitys")) }
                }
                button #copy-link type="button" data-copy="" data-copied=(copied) { (lang.pick("Copy link", "Kopioi linkki")) }
                button #copy-forum type="button" data-copy=(results.forum) data-copied=(copied) disabled[unanswered] {
                    (lang.pick("Copy for the forum", "Kopioi foorumille"))
                }
                a.button download="odds.csv" href=[(!unanswered).then(|| format!("data:text/csv;charset=utf-8,{}", csv.replace('+', "%20")))] {
                    (lang.pick("Download CSV", "Lataa CSV"))
                }
                button name="do" value=(SIMULATE) disabled[unanswered] { (lang.pick("Simulate 10 million", "Simuloi 10 miljoonaa")) }
            }
        }
    }

    fn goal(&self) -> Markup {
        let lang = self.lang;
        let sides = [
            ("", lang.side(Side::Attacker)),
            ("defender", lang.side(Side::Defender)),
        ];
        html! {
            div.pairs {
                (self.select("side", lang.pick("I am the", "Olen"), sides))
                (self.text("chance", lang.pick("Chance wanted, %", "Tavoite, %"), "90"))
                (self.text("reserve", lang.pick("Units I have", "Käytettävissä"), lang.pick("any, or 9 inf", "kaikki tai 9 JV")))
                (self.text("cost", lang.pick("Prices", "Hinnat"), lang.pick("1, or 4 armour", "1 kukin tai 4 PA")))
            }
        }
    }

    /// Each field shows the value in force until something is typed in it.
    fn house_rules(&self) -> Markup {
        let lang = self.lang;
        let label = |key| match key {
            RuleKey::Unit(arm, ..) => capitalised(lang.arm(arm)),
            RuleKey::Superiority => tr!(lang, "Superiority, ×", "Ylivoima, ×"),
            RuleKey::Modifier(Modifier::Fortification) => {
                tr!(lang, "Fortification, %", "Linnoitteet, %")
            }
            RuleKey::Modifier(Modifier::Encirclement) => {
                tr!(lang, "Encirclement, %", "Saarrostus, %")
            }
            RuleKey::Modifier(Modifier::Homeland) => tr!(lang, "Homeland, %", "Kotimaa, %"),
            RuleKey::Modifier(Modifier::Hopeless) => tr!(lang, "Hopeless, %", "Toivoton, %"),
            RuleKey::LuckRange => tr!(lang, "Luck, ± %", "Sattuma, ± %"),
            RuleKey::LuckStep => tr!(lang, "Luck step, %", "Sattuman askel, %"),
            RuleKey::LuckFaces => tr!(lang, "Or a list of rolls", "Tai heittojen luettelo"),
            RuleKey::LuckOrder => tr!(lang, "Luck is applied", "Sattuma lasketaan"),
            RuleKey::Halves => tr!(lang, "Halves round", "Puolikkaat pyöristetään"),
            RuleKey::Ties => tr!(lang, "Ties go to the", "Tasapelin voittaa"),
        };
        let choices = |key| match key {
            RuleKey::LuckOrder => vec![("summed", "summattuna"), ("last", "viimeisenä")],
            RuleKey::Halves => vec![("up", "ylös"), ("down", "alas"), ("even", "parilliseen")],
            RuleKey::Ties => vec![("defender", "puolustaja"), ("attacker", "hyökkääjä")],
            _ => Vec::new(),
        };
        let field = |key: RuleKey| {
            let (name, in_force) = (key.to_string(), key.value(self.rules).unwrap_or_default());
            let option = |(value, finnish)| {
                (
                    if value == in_force { "" } else { value },
                    lang.pick(value, finnish),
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
            p.hint { (lang.pick("A unit's value is a number, or a table by weather as shown.", "Yksikön arvo on luku tai taulukko sään mukaan.")) }
            @for key in units { (field(key)) }
        }
    }
}

fn examples() -> Markup {
    html! {
        div.buttons {
            @for example in library::battles() {
                button name="do" value={ "example:" (example.name()) } title=(example.labels.notes) lang="en" { (example.name()) }
            }
        }
    }
}
