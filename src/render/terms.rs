//! The game's terms in each language.

use itertools::Itertools;

use super::Lang;
use crate::analysis::rule::Rule;
use crate::analysis::worksheet::Unfought;
use crate::engine::{Chance, Outcome};
use crate::rules::{Arm, Army, Battle, Condition, Forecast, Group, Side, Terrain, Weather};
use crate::scenario::{Bounds, Labels, Scenario};

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

impl Lang {
    pub fn arm(self, arm: Arm) -> &'static str {
        match arm {
            Arm::Infantry => self.pick("infantry", "jalkaväki"),
            Arm::Artillery => self.pick("artillery", "tykistö"),
            Arm::Armour => self.pick("armour", "panssari"),
            Arm::Air => self.pick("air", "ilmavoimat"),
        }
    }

    /// The arm as it stands after a count.
    pub fn unit(self, arm: Arm) -> &'static str {
        self.pick(self.arm(arm), ["JV", "TY", "PA", "IV"][arm as usize])
    }

    pub fn army(self, army: &Army) -> String {
        let units = army
            .units()
            .map(|(arm, n)| self.span((n.low(), n.high())) + " " + self.unit(arm));
        if army.is_empty() {
            tr!(self, "no units", "ei joukkoja")
        } else {
            units.format(", ").to_string()
        }
    }

    /// A side's units, flankers included.
    pub fn forces(self, battle: &Battle, side: Side) -> String {
        let (main, flank) = (
            &battle.armies[Group::main(side)],
            &battle.armies[Group::Flank],
        );
        if side == Side::Defender || flank.is_empty() {
            return self.army(main);
        }
        let flankers = self.army(flank) + self.pick(" on the flank", " sivustasta");
        if main.is_empty() {
            flankers
        } else {
            self.list([self.army(main), flankers])
        }
    }

    pub fn versus(self, battle: &Battle) -> String {
        let [attacker, defender] = [Side::Attacker, Side::Defender].map(|s| self.forces(battle, s));
        tr!(
            self,
            "{attacker} against {defender}",
            "{attacker} vastaan {defender}"
        )
    }

    /// The battle's name, or a word for one that was given none.
    pub fn title(self, scenario: &Scenario) -> &str {
        let nameless = !scenario.named && scenario.place.file.is_none();
        if nameless {
            self.pick(scenario.name(), "Taistelu")
        } else {
            scenario.name()
        }
    }

    pub fn side(self, side: Side) -> &'static str {
        match side {
            Side::Attacker => self.pick("Attacker", "Hyökkääjä"),
            Side::Defender => self.pick("Defender", "Puolustaja"),
        }
    }

    /// The side with its nation, if that is known.
    pub fn party(self, side: Side, labels: &Labels) -> String {
        match labels.nations[side].as_str() {
            "" => self.side(side).into(),
            nation => format!("{} ({nation})", self.side(side)),
        }
    }

    pub fn terrain(self, terrain: Terrain) -> &'static str {
        match terrain {
            Terrain::Normal => self.pick("normal terrain", "tavallinen maasto"),
            Terrain::Broken => self.pick("broken terrain", "rikkonainen maasto"),
            Terrain::City => self.pick("city", "kaupunki"),
        }
    }

    pub fn weather(self, weather: Weather) -> &'static str {
        match weather {
            Weather::Good => self.pick("good weather", "hyvä sää"),
            Weather::Variable => self.pick("variable weather", "vaihteleva sää"),
            Weather::Bad => self.pick("bad weather", "huono sää"),
        }
    }

    pub fn forecast(self, forecast: Forecast) -> String {
        let share =
            |(weather, weight)| format!("{} {weight}/{}", self.weather(weather), forecast.total());
        match forecast.known() {
            Some(weather) => self.weather(weather).into(),
            None if forecast == Forecast::default() => tr!(self, "any weather", "sää ei tiedossa"),
            None => forecast.possible().map(share).join(", "),
        }
    }

    /// One sentence on who fights, where and in what weather.
    pub fn scene(self, battle: &Battle) -> String {
        let city = battle.terrain == Terrain::City;
        let conditions = battle
            .conditions
            .into_iter()
            .filter_map(|(condition, holds)| match condition {
                Condition::Homeland if holds => Some(self.pick("homeland", "kotimaa")),
                Condition::Homeland if city => Some(self.pick("not homeland", "ei kotimaa")),
                _ if !holds => None,
                Condition::Fortified => Some(self.pick("fortified", "linnoitettu")),
                Condition::Encircled => Some(self.pick("encircled", "saarrettu")),
                Condition::AttackerHopeless => {
                    Some(self.pick("attacker hopeless", "hyökkääjä toivoton"))
                }
                _ => Some(self.pick("defender hopeless", "puolustaja toivoton")),
            });
        let place = [self.terrain(battle.terrain)]
            .into_iter()
            .chain(conditions)
            .join(", ");
        capitalised(&format!(
            "{}; {place}, {}.",
            self.versus(battle),
            self.forecast(battle.weather)
        ))
    }

    pub fn condition(self, condition: Condition) -> &'static str {
        match condition {
            Condition::Fortified => self.pick("Fortification", "Linnoitteet"),
            Condition::Encircled => self.pick("Encirclement", "Saarrostus"),
            Condition::Homeland => self.pick("Homeland", "Kotimaa"),
            Condition::AttackerHopeless => self.pick("Hopeless attacker", "Toivoton hyökkääjä"),
            Condition::DefenderHopeless => self.pick("Hopeless defender", "Toivoton puolustaja"),
        }
    }

    pub fn rule(self, rule: Rule) -> &'static str {
        match rule {
            Rule::Condition(condition) => self.condition(condition),
            Rule::Superiority(Side::Attacker) => {
                self.pick("Attacker's superiority", "Hyökkääjän ylivoima")
            }
            Rule::Superiority(Side::Defender) => {
                self.pick("Defender's superiority", "Puolustajan ylivoima")
            }
            Rule::Luck => self.pick("Luck", "Sattuma"),
        }
    }

    pub fn outcome(self, outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Capture => self.pick("Capture", "Valtaus"),
            Outcome::AttackerHigher => self.pick("Attacker higher", "Hyökkääjä vahvempi"),
            Outcome::Tie => self.pick("Tie", "Tasapeli"),
            Outcome::DefenderHigher => self.pick("Defender higher", "Puolustaja vahvempi"),
            Outcome::NoBattle => self.pick("No battle", "Ei taistelua"),
        }
    }

    /// A chance in each weather, as a sentence; empty if there are none.
    pub fn by_weather(self, chances: impl IntoIterator<Item = (Weather, Chance)>) -> String {
        let each = chances.into_iter().map(|(weather, chance)| {
            let (weather, chance) = (self.weather(weather), self.chance(chance));
            tr!(self, "{chance} in {weather}", "{weather} {chance}")
        });
        match self.list(each) {
            none if none.is_empty() => none,
            list => tr!(self, "That is {list}.", "Sään mukaan: {list}."),
        }
    }

    /// What a tie means when this side wins them.
    pub fn tie_ruling(self, winner: Side) -> &'static str {
        match winner {
            Side::Attacker => self.pick("the attacker wins a tie", "hyökkääjä voittaa tasapelin"),
            Side::Defender => self.pick("the defender holds the area", "puolustaja pitää alueen"),
        }
    }

    /// Why the battle may not be fought; empty if it surely is.
    pub fn unfought(self, battle: &Battle) -> String {
        let reason = |reason| match reason {
            Unfought::NoAttackers => self.pick("there are no attackers", "hyökkääjiä ei ole"),
            Unfought::NoGroundDefenders => self.pick(
                "the defender has no ground units",
                "puolustajalla ei ole maajoukkoja",
            ),
        };
        Unfought::of(battle)
            .into_iter()
            .map(reason)
            .join(self.pick(", or ", " tai "))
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
}
