//! The fields of a battle, which every job shows.

use itertools::{Itertools, chain, iproduct};
use maud::{Markup, html};

use super::controls::Choice;
use super::form::Form;
use super::{armies, guesses};
use crate::render::capitalised;
use crate::rules::{Condition, Forecast, Group, Side, Terrain, Weather, all};
use crate::scenario::{BattleKey, Vocabulary, parse_forecast};

impl Form<'_> {
    /// The keys of `armies`, of `setting` and of the name.
    pub fn battle_keys(&self) -> impl Iterator<Item = String> {
        let terms = self.words.rules.terms();
        let keys = chain!(
            [BattleKey::Name, BattleKey::Terrain, BattleKey::Weather],
            iproduct!(all(), terms.arms()).map(|(group, arm)| BattleKey::Count(group, arm)),
            terms.conditions().map(BattleKey::Condition),
        );
        let guesses = all().flat_map(guesses::keys).map(String::from);
        keys.map(|key| key.name(terms)).chain(guesses)
    }

    pub fn armies(&self) -> Markup {
        html! {
            div.armies { (self.counts(Group::Attacker)) (self.counts(Group::Defender)) }
            (self.unknowns())
            (self.flankers())
        }
    }

    pub fn group_name(&self, group: Group) -> String {
        match group {
            Group::Flank => t!(self.words, "page-flank"),
            _ => self.words.side(group.side()),
        }
    }

    fn counts(&self, group: Group) -> Markup {
        let (words, name) = (self.words, self.group_name(group));
        html! {
            fieldset class=(group) {
                @let has_total = guesses::has_total(self.fields, group);
                legend { (name) @if has_total { " " small { (t!(words, "page-proportions")) } } }
                @for arm in words.rules.terms.arms() {
                    @let key = self.fields.name(BattleKey::Count(group, arm));
                    @let is_maybe = armies::if_there(self.fields, group, arm).is_some();
                    (self.stepper(&key, &capitalised(&words.arm(arm)), &name, is_maybe))
                }
                @if group != Group::Flank {
                    (self.condition(Condition::hopeless(group.side()), &t!(words, "page-hopeless-explained")))
                }
            }
        }
    }

    /// The field for what no count can say.
    fn in_words(&self, group: Group) -> Markup {
        let label = t!(self.words, "page-in-words", group = self.group_name(group));
        self.text(guesses::words_key(group), &label, "")
    }

    /// Each side's total and its text, and how the notation goes.
    fn unknowns(&self) -> Markup {
        let words = self.words;
        let total = |group: Group| {
            let label = t!(words, "page-total", side = self.group_name(group));
            Some(self.text(guesses::total_key(group)?, &label, ""))
        };
        let content = html! {
            div.pairs { @for field in all().filter_map(total) { (field) } }
            p.hint { (t!(words, "page-total-hint")) }
            (self.in_words(Group::Attacker))
            (self.in_words(Group::Defender))
            dl {
                @for kind in ["range", "either", "chance", "armies", "mix"] {
                    dt { code { (t!(words, &format!("page-notation-{kind}"))) } }
                    dd { (t!(words, &format!("page-notation-{kind}-means"))) }
                }
            }
        };
        let texts = guesses::main_keys().filter(|key| self.fields.has(key));
        let inside = texts.map(|key| self.fields.get(key)).join("; ");
        let holds = |key: &str| guesses::main_keys().any(|each| each == key);
        self.fold(
            "notation",
            &t!(words, "page-notation"),
            &inside,
            holds,
            content,
        )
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

    /// The area and the weather, as cells of a grid.
    pub fn setting(&self) -> Markup {
        let hopeless = all().map(Condition::hopeless).collect_vec();
        let conditions = self.words.rules.terms.conditions();
        html! {
            (self.terrain())
            (self.weather())
            @for condition in conditions.filter(|each| !hopeless.contains(each)) {
                (self.condition(condition, &self.condition_label(condition)))
            }
        }
    }

    pub fn condition_label(&self, condition: Condition) -> String {
        match condition {
            Condition::HOMELAND => t!(self.words, "page-homeland"),
            Condition::ENCIRCLED => t!(self.words, "page-encircled"),
            _ => capitalised(&self.words.state(condition)),
        }
    }

    pub fn terrain(&self) -> Markup {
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

    pub fn weather(&self) -> Markup {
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

    pub fn side(&self) -> Markup {
        let words = self.words;
        let choice = |side: Side| match side {
            Side::Attacker => Choice::new("", words.side(side)),
            Side::Defender => Choice::new(side.to_string(), words.side(side)),
        };
        let chosen = Side::parse(self.fields.get("side"));
        let chosen = chosen.map_or_else(|_| self.as_typed("side"), choice);
        self.select(
            "side",
            &t!(words, "page-side"),
            all().map(choice).collect(),
            chosen,
        )
    }
}
