//! How did this real battle end?
//!
//! Players check published rolls against the derivation here, so it must never change.
//! `docs/game-master.md` states it, and tests pin it.

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Cause, Result};
use crate::rules::{BySide, Condition, Percent, Rules, Side, Terrain, all};
use crate::scenario::{BattleKey, Scenario};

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
    pub luck: Percent,
    pub tcv: u64,
    pub by_hand: bool,
}

/// What a battle changes, or pointedly leaves as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Aftermath {
    FortificationsDestroyed,
    FortificationsStand,
    HomelandLost,
    NoLongerHopeless,
}

#[derive(Clone, Debug)]
pub struct Roll {
    /// Nothing where no battle is fought.
    pub sides: Option<BySide<Rolled>>,
    pub winner: Option<Side>,
    pub captured: bool,
    pub aftermath: Vec<Aftermath>,
}

impl Roll {
    /// Refuses what a real battle cannot have: ranges, unknown weather and impossible luck.
    pub fn check(scenario: &Scenario, rules: &Rules) -> Result<()> {
        let Scenario {
            battle,
            labels,
            place,
            ..
        } = scenario;
        let impossible = |luck: Percent| !rules.faces().contains(&luck);
        let fault = if let Some((group, _)) =
            battle.armies.iter().find(|(_, army)| army.has_range())
        {
            Cause::RangeNotAllowed.of(group)
        } else if battle.weather_matters(rules) && battle.situations(rules)[0].stakes().fought {
            Cause::UnknownWeatherMatters.of(BattleKey::Weather)
        } else if let Some(side) = all().find(|&side| labels.luck[side].is_some_and(impossible)) {
            Cause::NotALuckFace.of(BattleKey::Luck(side))
        } else {
            return Ok(());
        };
        Err(fault.at(place))
    }

    pub fn of(scenario: &Scenario, rules: &Rules, seed: &Seed) -> Result<Self> {
        Self::check(scenario, rules)?;
        let battle = &scenario.battle;
        let matchup = battle.situations(rules)[0].matchup(rules);
        let sides = BySide::from_fn(|side| {
            let (force, by_hand) = (&matchup.forces[side], scenario.labels.luck[side]);
            let faces = rules.faces();
            let luck =
                by_hand.unwrap_or(faces[seed.face(scenario.name(), side, faces.len() as u64)]);
            let tcv = force.multiplier(luck, rules).apply(force.base);
            Rolled {
                luck,
                tcv,
                by_hand: by_hand.is_some(),
            }
        });
        let order = sides[Side::Attacker].tcv.cmp(&sides[Side::Defender].tcv);
        let winner = matchup.stakes.winner(order, rules);
        let captured = matchup.stakes.captures(winner);
        let holds = |condition| battle.conditions[condition];
        let city = battle.terrain == Terrain::City;
        let aftermath = [
            (
                holds(Condition::Fortified) && captured,
                Aftermath::FortificationsDestroyed,
            ),
            (
                holds(Condition::Fortified) && !captured,
                Aftermath::FortificationsStand,
            ),
            (
                holds(Condition::Homeland) && captured,
                Aftermath::HomelandLost,
            ),
            (
                holds(Condition::AttackerHopeless) && captured && city,
                Aftermath::NoLongerHopeless,
            ),
        ];
        Ok(Self {
            sides: matchup.stakes.fought.then_some(sides),
            winner,
            captured,
            aftermath: aftermath
                .into_iter()
                .filter_map(|(now, what)| now.then_some(what))
                .collect(),
        })
    }
}
