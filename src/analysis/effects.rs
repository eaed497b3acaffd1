//! What is each rule worth in this battle?

use rayon::prelude::*;

use super::rule::{Rule, Toggled};
use super::search::least;
use crate::engine::exact::{self, Model};
use crate::engine::{Chance, Outcome};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{Battle, Forecast, MAX_BASE, Rules, Side, Terrain, Weather, all};

/// The chances that an army is sized for.
pub const TARGETS: [Chance; 2] = [Chance::EVEN, Chance::LIKELY];

/// An army's size against the one given, in thousandths.
const SAME_SIZE: u64 = 1000;

/// What part a rule has in the battle as given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    InPlay,
    WhatIf,
    /// Flankers cancel the fortifications, or no arm has superiority.
    Idle,
}

#[derive(Clone, Debug)]
pub struct Effect {
    pub rule: Rule,
    pub role: Role,
    pub capture: Toggled<Chance>,
    /// The side whose odds the rule lowers.
    pub harmed: Option<Side>,
    /// The base points that this side must add to get them back, if any number does.
    pub worth: Option<u64>,
    /// How many times its size the attacking army must be for each of the `TARGETS`.
    pub sizes: Toggled<[Option<f64>; 2]>,
    /// Capture with middling counts, and the attacker sized for 50 % without the rule.
    pub at_even_odds: Option<Toggled<Chance>>,
}

impl Effect {
    /// The change in the attacker's chance, in points.
    pub fn change(&self) -> f64 {
        self.capture.with.points_above(self.capture.without)
    }
}

/// Another place or time for the same battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Weather(Weather),
    Terrain(Terrain),
}

#[derive(Clone, Debug)]
pub struct Effects {
    pub capture: Chance,
    /// Whether a battle can be fought at all.
    pub contested: bool,
    pub effects: Vec<Effect>,
    pub settings: Vec<(Setting, Chance)>,
}

impl Effects {
    /// Refuses a battle whose many exact odds would take more work than `limit`.
    pub fn check(battle: &Battle, rules: &Rules, limit: Limit) -> Result<()> {
        limit
            .check(exact::work(battle, rules).saturating_mul(50))
            .map(drop)
    }

    pub fn of(battle: &Battle, rules: &Rules, limit: Limit) -> Result<Self> {
        Self::check(battle, rules, limit)?;
        let model = Model::of(battle, rules)?;
        let given = Given {
            battle,
            rules,
            sizes: TARGETS.map(|target| size_for(&model, target)),
        };
        let toggled: Vec<_> = Rule::all()
            .filter_map(|rule| Some((rule, rule.toggle(battle, rules)?)))
            .collect();
        let effects = toggled
            .par_iter()
            .map(|(rule, cases)| given.effect(*rule, cases));

        let weathers = all::<Weather>()
            .filter(|&weather| battle.weather.known() != Some(weather))
            .map(|sky| {
                (
                    Setting::Weather(sky),
                    battle.with_weather(Forecast::sure(sky)),
                )
            });
        let terrains = all::<Terrain>()
            .filter(|&terrain| terrain != battle.terrain)
            .filter_map(|ground| Some((Setting::Terrain(ground), battle.with_terrain(ground)?)));
        let settings = (weathers.chain(terrains))
            .map(|(setting, battle)| Ok((setting, exact::tally(&battle, rules)?.capture())));
        let tally = model.tally();
        Ok(Self {
            capture: tally.capture(),
            contested: tally.chance(Outcome::NoBattle) != Chance::CERTAIN,
            effects: effects.collect::<Result<_>>()?,
            settings: settings.collect::<Result<_>>()?,
        })
    }
}

/// The battle as given. It is one half of every comparison, so its sizes are found once.
struct Given<'a> {
    battle: &'a Battle,
    rules: &'a Rules,
    sizes: [Option<u64>; 2],
}

impl Given<'_> {
    fn effect(&self, rule: Rule, cases: &Toggled<(Battle, Rules)>) -> Result<Effect> {
        let models = cases.try_map(|(battle, rules)| Model::of(battle, rules))?;
        let tallies = models.map(Model::tally);
        let capture = tallies.map(|tally| tally.capture());
        let harmed = match capture.with.points_above(capture.without) {
            0.0 => None,
            change => Some(if change < 0.0 {
                Side::Attacker
            } else {
                Side::Defender
            }),
        };
        let worth = harmed.map_or(Some(0), |side| {
            let target = tallies.without.success(side);
            least(32, MAX_BASE, |points| {
                models.with.reaches_with(side, |base| base + points, target)
            })
        });
        let sizes = |(battle, rules): &(Battle, Rules), model| {
            let given = battle == self.battle && rules == self.rules;
            let sizes = if given {
                self.sizes
            } else {
                TARGETS.map(|to| size_for(model, to))
            };
            sizes.map(|size| size.map(|size| size as f64 / SAME_SIZE as f64))
        };
        Ok(Effect {
            rule,
            role: self.role(rule, &cases.with.0),
            capture,
            harmed,
            worth,
            sizes: Toggled {
                with: sizes(&cases.with, &models.with),
                without: sizes(&cases.without, &models.without),
            },
            at_even_odds: at_even_odds(cases)?,
        })
    }

    fn role(&self, rule: Rule, with: &Battle) -> Role {
        match with
            .situations(self.rules)
            .iter()
            .any(|situation| rule.acts(situation))
        {
            false => Role::Idle,
            true if with == self.battle => Role::InPlay,
            true => Role::WhatIf,
        }
    }
}

fn resized(size: u64) -> impl Fn(u64) -> u64 + Sync {
    move |base| base.saturating_mul(size) / SAME_SIZE
}

fn size_for(model: &Model<'_>, target: Chance) -> Option<u64> {
    least(SAME_SIZE, SAME_SIZE * MAX_BASE, |size| {
        model.reaches_with(Side::Attacker, resized(size), target)
    })
}

fn at_even_odds(cases: &Toggled<(Battle, Rules)>) -> Result<Option<Toggled<Chance>>> {
    let models = cases.try_map(|(battle, rules)| {
        let middle = battle
            .armies
            .map(|_, army| army.pick(|n| (n.low() + n.high()).div_ceil(2)));
        Model::of(&battle.with_armies(middle), rules)
    })?;
    let size = size_for(&models.without, Chance::EVEN).filter(|&size| size > 0);
    Ok(size
        .map(|size| models.map(|model| model.tally_with(Side::Attacker, resized(size)).capture())))
}
