//! Phrases about a battle that several answers share, built from the names in `terms`.

use itertools::{Itertools, chain};

use super::lang::usual_places;
use super::{Words, capitalised};
use crate::analysis::balance::miss;
use crate::analysis::worksheet::Unfought;
use crate::engine::{Chance, Outcome};
use crate::rules::{Arm, Army, Battle, Forecast, Group, Side, Weather};
use crate::scenario::{Bounds, Labels, Scenario};

/// The sentences that are not empty, one after another.
pub fn sentences(all: impl IntoIterator<Item = String>) -> String {
    all.into_iter().filter(|each| !each.is_empty()).join(" ")
}

impl Words<'_> {
    /// A main body and its flankers.
    pub fn forces(self, main: &Army, flank: &Army) -> String {
        if flank.is_empty() {
            return self.army(main);
        }
        let flankers = t!(self, "army-on-flank", army = self.army(flank));
        if main.is_empty() {
            flankers
        } else {
            self.list([self.army(main), flankers])
        }
    }

    pub fn versus(self, battle: &Battle) -> String {
        let attacker = self.forces(
            &battle.armies[Group::Attacker],
            &battle.armies[Group::Flank],
        );
        if battle.armies[Group::Defender].is_empty() {
            return t!(self, "versus-nobody", attacker = &attacker);
        }
        let defender = self.army(&battle.armies[Group::Defender]);
        if battle.armies_of(Side::Attacker).all(Army::is_empty) {
            return t!(self, "nobody-versus", defender = &defender);
        }
        t!(self, "versus", attacker = &attacker, defender = &defender)
    }

    /// Who fights, where and in what weather: all that it takes to ask about the battle again.
    pub fn battle(self, battle: &Battle) -> String {
        let place = chain!([self.terrain(battle.terrain)], self.states(battle)).join(", ");
        let weather = self.forecast(battle.weather);
        format!("{}; {place}, {weather}", self.versus(battle))
    }

    /// The same as a sentence.
    pub fn scene(self, battle: &Battle) -> String {
        capitalised(&self.battle(battle)) + "."
    }

    /// The battle's name, or a word for one that was given none.
    pub fn title(self, scenario: &Scenario) -> String {
        if scenario.named || scenario.place.file.is_some() {
            scenario.name().into()
        } else {
            t!(self, "heading-battle")
        }
    }

    pub fn side(self, side: Side) -> String {
        t!(self, &format!("side-{side}"))
    }

    /// The side with its nation, if that is known.
    pub fn party(self, side: Side, labels: &Labels) -> String {
        match labels.nations[side].as_str() {
            "" => self.side(side),
            nation => format!("{} ({nation})", self.side(side)),
        }
    }

    pub fn weather(self, weather: Weather) -> String {
        t!(self, &format!("weather-{weather}"))
    }

    pub fn forecast(self, forecast: Forecast) -> String {
        let share =
            |(weather, weight)| format!("{} {weight}/{}", self.weather(weather), forecast.total());
        match forecast.known() {
            Some(weather) => self.weather(weather),
            None if forecast == Forecast::default() => t!(self, "weather-any"),
            None => forecast.possible().map(share).join(", "),
        }
    }

    pub fn outcome(self, outcome: Outcome) -> String {
        t!(self, &format!("outcome-{}", <&str>::from(outcome)))
    }

    /// A chance in each weather, as a sentence; empty if there are none.
    pub fn by_weather(self, chances: impl IntoIterator<Item = (Weather, Chance)>) -> String {
        let list = self.list(chances.into_iter().map(|(weather, chance)| {
            t!(
                self,
                "chance-in-weather",
                chance = self.chance(chance),
                weather = self.weather(weather)
            )
        }));
        if list.is_empty() {
            return list;
        }
        t!(self, "by-weather", list = &list)
    }

    /// A caution for a picture of both TCVs; empty if the weather is known or does not matter.
    pub fn shared_weather(self, battle: &Battle) -> String {
        if battle.weather_matters(self.rules) {
            t!(self, "spread-shared-weather")
        } else {
            String::new()
        }
    }

    /// Why the battle may not be fought; empty if it surely is.
    pub fn unfought(self, battle: &Battle) -> String {
        let reason = |reason| match reason {
            Unfought::NoAttackers => t!(self, "unfought-no-attackers"),
            Unfought::NoGroundDefenders => t!(self, "unfought-no-defenders"),
        };
        let reasons = Unfought::of(battle, &self.rules.terms)
            .into_iter()
            .map(reason);
        reasons
            .reduce(|first, second| t!(self, "unfought-either", first = &first, second = &second))
            .unwrap_or_default()
    }

    /// Why attackers who win may still not take the area.
    pub fn no_ground_units(self) -> String {
        let aloft = self.arms().filter(|&arm| !self.rules.terms[arm].ground);
        if aloft.eq([Arm::AIR]) {
            t!(self, "air-alone")
        } else {
            t!(self, "ground-units-only")
        }
    }

    /// Says that no battle is fought and why, and then the `verdict`.
    pub fn no_battle(self, battle: &Battle, verdict: String) -> String {
        t!(
            self,
            "no-battle",
            verdict = &verdict,
            reason = self.unfought(battle)
        )
    }

    pub fn bounds(self, Bounds { min, max }: Bounds) -> String {
        let (low, high) = (self.target(min), self.target(max));
        match (min, max) {
            _ if min == max => low,
            (0.0, _) => format!("≤ {high}"),
            (_, 1.0) => format!("≥ {low}"),
            _ => low.replace(" %", "–") + &high,
        }
    }

    /// A chance with enough decimals to see whether it is within the bounds.
    pub fn chance_against(self, chance: Chance, bounds: Bounds) -> String {
        const MOST_PLACES: usize = 12;
        let is_within = |chance| miss(chance, bounds).is_none();
        let shows_verdict = |&places: &usize| {
            let scale = 10f64.powi(places as i32 + 2);
            // A chance that is not settled never reads as 0 or 100 %.
            let rounded = Chance::new((chance.get() * scale).round() / scale);
            let rounded = rounded.filter(|rounded| !rounded.is_settled());
            is_within(rounded.unwrap_or(chance)) == is_within(chance)
        };
        let places = (usual_places(chance)..MOST_PLACES).find(shows_verdict);
        self.share(
            chance.get(),
            chance.is_settled(),
            places.unwrap_or(MOST_PLACES),
        )
    }
}
