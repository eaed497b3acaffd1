//! How did this real battle end?
//!
//! Players check published rolls against the derivation here, so it must never change.
//! `docs/game-master.md` states it, and tests pin it.

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Cause, Result};
use crate::rules::{Battle, BySide, Condition, Group, Lineup, Percent, Rules, Side, all};
use crate::scenario::{Map, Scenario};

const DOMAIN: &str = "kta-roll-1";

fn normal(text: &str) -> String {
    text.trim().nfc().collect()
}

/// Text that decides a turn's rolls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed(String);

impl Seed {
    /// Gives nothing for blank text.
    pub fn new(text: &str) -> Option<Self> {
        Some(Self(normal(text))).filter(|seed| !seed.0.is_empty())
    }

    /// The text, trimmed and in Unicode's composed form.
    pub fn text(&self) -> &str {
        &self.0
    }

    /// The SHA-256 that commits the game master to the seed without showing it.
    pub fn commitment(&self) -> String {
        Sha256::digest(&self.0)
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect()
    }

    /// Which of `faces` equally likely results a side rolls in the named battle.
    pub fn face(&self, name: &str, side: Side, faces: u64) -> usize {
        let mut fields = Sha256::new();
        for field in [DOMAIN, &self.0, &normal(name), &side.to_string()] {
            fields.update((field.len() as u64).to_be_bytes());
            fields.update(field);
        }
        let number = |attempt: u64| {
            let digest = fields
                .clone()
                .chain_update(attempt.to_be_bytes())
                .finalize();
            digest[..8]
                .iter()
                .fold(0, |number, &byte| number << 8 | u128::from(byte))
        };
        let fair = (1 << 64) - (1 << 64) % u128::from(faces);
        let accepted = (0..).map(number).find(|&number| number < fair);
        (accepted.expect("attempts never run out") % u128::from(faces)) as usize
    }
}

/// One side's part in a battle that was fought.
#[derive(Clone, Copy, Debug)]
pub struct Rolled {
    /// Its luck roll.
    pub luck: Percent,
    /// Its TCV with that luck.
    pub tcv: u64,
    /// Whether the luck was given, rather than rolled from the seed.
    pub by_hand: bool,
}

/// What a battle changes, or pointedly leaves as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Aftermath {
    /// A fortified area was taken.
    FortificationsDestroyed,
    /// A fortified area was held.
    FortificationsStand,
    /// A homeland city was taken.
    HomelandLost,
    /// A hopeless attacker took a city.
    NoLongerHopeless,
}

/// How a real battle ended.
#[derive(Clone, Debug)]
pub struct Roll {
    /// Nothing where no battle is fought.
    pub sides: Option<BySide<Rolled>>,
    /// Nothing where no battle is fought.
    pub winner: Option<Side>,
    /// Whether the area changes hands.
    pub captured: bool,
    /// What carries over to later turns.
    pub aftermath: Vec<Aftermath>,
}

impl Roll {
    /// Refuses what a real battle cannot have: anything uncertain, and impossible luck.
    pub(crate) fn check(scenario: &Scenario, rules: &Rules) -> Result<Lineup> {
        let lineup =
            real_lineup(&scenario.battle, rules).map_err(|error| error.at(&scenario.place))?;
        let impossible = |luck: Percent| !rules.faces().contains(&luck);
        match all::<Side>().find(|&side| scenario.labels.luck[side].is_some_and(impossible)) {
            Some(side) => Err(Cause::NotALuckFace
                .of(format!("{side}-luck"))
                .at(&scenario.place)),
            None => Ok(lineup),
        }
    }

    /// Resolves a battle. Its rolls follow from the seed and its name alone.
    pub fn of(scenario: &Scenario, rules: &Rules, seed: &Seed) -> Result<Self> {
        scenario.battle.check_terms(&rules.terms)?;
        let lineup = Self::check(scenario, rules)?;
        let (strengths, stakes) = (lineup.strengths(rules), lineup.stakes(rules));
        let sides = BySide::from_fn(|side| {
            let (faces, by_hand) = (rules.faces(), scenario.labels.luck[side]);
            let luck =
                by_hand.unwrap_or(faces[seed.face(scenario.name(), side, faces.len() as u64)]);
            Rolled {
                luck,
                tcv: strengths[side].tcv(side, luck, rules),
                by_hand: by_hand.is_some(),
            }
        });
        let winner = stakes.winner(
            sides[Side::Attacker].tcv.cmp(&sides[Side::Defender].tcv),
            rules,
        );
        let captured = stakes.captures(winner);
        Ok(Self {
            sides: stakes.fought.then_some(sides),
            winner,
            captured,
            aftermath: aftermath(&lineup, captured, rules),
        })
    }

    /// The same for a battle on a map. Among allies, only the new owner can stop being hopeless.
    pub fn on_map(map: &Map, scenario: &Scenario, rules: &Rules, seed: &Seed) -> Result<Self> {
        let mut roll = Self::of(scenario, rules, seed)?;
        roll.aftermath
            .retain(|&each| each != Aftermath::NoLongerHopeless);
        let takes_city = roll.captured && rules.terms.is_city(scenario.battle.terrain);
        if takes_city && map.is_hopeless(&scenario.labels.nations[Side::Attacker])? {
            roll.aftermath.push(Aftermath::NoLongerHopeless);
        }
        Ok(roll)
    }
}

fn real_lineup(battle: &Battle, rules: &Rules) -> Result<Lineup> {
    let (weather, _) = battle
        .weather
        .possible()
        .next()
        .expect("a forecast allows some weather");
    let Some(lineup) = battle.lineup(weather) else {
        let army = all::<Group>().find(|&group| !battle.armies[group].is_known());
        let condition = rules
            .terms
            .conditions()
            .find(|&each| battle.conditions[each].known().is_none());
        let condition = condition.map(|each| rules.terms[each].names.key.clone());
        return Err(Cause::RangeNotAllowed.of(army
            .map(|group| group.to_string())
            .or(condition)
            .unwrap_or_default()));
    };
    if battle.weather_matters(rules) && lineup.stakes(rules).fought {
        return Err(Cause::UnknownWeatherMatters.of("weather"));
    }
    Ok(lineup)
}

fn aftermath(lineup: &Lineup, captured: bool, rules: &Rules) -> Vec<Aftermath> {
    let holds = |condition| lineup.conditions[condition];
    let mut aftermath = Vec::new();
    if holds(Condition::FORTIFIED) {
        aftermath.push(if captured {
            Aftermath::FortificationsDestroyed
        } else {
            Aftermath::FortificationsStand
        });
    }
    if captured && holds(Condition::HOMELAND) {
        aftermath.push(Aftermath::HomelandLost);
    }
    if captured && holds(Condition::ATTACKER_HOPELESS) && rules.terms.is_city(lineup.field.terrain)
    {
        aftermath.push(Aftermath::NoLongerHopeless);
    }
    aftermath
}
