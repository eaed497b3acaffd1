//! What is each rule worth in this battle?

mod sizing;

use rayon::prelude::*;

pub use sizing::Size;
use sizing::Sizer;

use super::need;
use super::rule::{Rule, Toggled, Trial};
use super::search::least;
use crate::engine::exact::{self, Curve, Plan, Situations};
use crate::engine::{Chance, Outcome, Tally};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{
    Arm, Army, Battle, Condition, Forecast, Group, MAX_BASE, POINT, Rules, Side, Terrain, Weather,
    all,
};

/// The chances that an army is sized for.
pub const TARGETS: [Chance; 2] = [Chance::EVEN, Chance::LIKELY];

/// What part a rule has in the battle as given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// It acts, or may.
    InPlay,
    /// It would act if its condition held.
    WhatIf,
    /// Flankers cancel it, or no arm has superiority.
    Idle,
}

/// What one rule does to a battle.
#[derive(Clone, Debug)]
pub struct Effect {
    /// Which rule.
    pub rule: Rule,
    /// Whether it acts.
    pub role: Role,
    /// The chance of capture.
    pub capture: Toggled<Chance>,
    /// The side whose odds the rule lowers.
    pub harmed: Option<Side>,
    /// The base points that this side must add to get them back, if any number does.
    pub worth: Option<u64>,
    /// How large the attacking army must be for 50 % and for 90 %, if any size will do.
    pub sizes: Toggled<[Option<Size>; 2]>,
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
    /// This weather for certain.
    Weather(Weather),
    /// This terrain instead.
    Terrain(Terrain),
}

/// The rule to speak of first: fortification, or else whichever bonus in play moves the odds most.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Foremost {
    /// Its position among the effects.
    pub effect: usize,
    /// The fewest infantry with which the harmed side gets its odds back, if any number does.
    pub infantry: Option<u32>,
}

/// What every rule does to a battle.
#[derive(Clone, Debug)]
pub struct Effects {
    /// In the battle as given.
    pub capture: Chance,
    /// Whether a battle can be fought at all.
    pub contested: bool,
    /// For each rule that the battle can be fought with and without.
    pub effects: Vec<Effect>,
    /// The chance that luck reverses who would end up with the area without it. Where armies
    /// are uncertain, it is for middling counts.
    pub overturned: Chance,
    /// Capture in other weather and terrain.
    pub settings: Vec<(Setting, Chance)>,
    pub(crate) foremost: Foremost,
}

impl Effects {
    /// Refuses a battle whose many exact odds would take too long.
    pub fn of(battle: &Battle, rules: &Rules) -> Result<Self> {
        battle.check_terms(&rules.terms)?;
        Self::within(battle, rules, Limit::EffectsWork)
    }

    /// An estimate of the steps for all of them, refused if it is past `limit`.
    pub(crate) fn work(battle: &Battle, rules: &Rules, limit: Limit) -> Result<u64> {
        /// Each rule has three searches of about this many steps.
        const SEARCH_STEPS: f64 = 3.0 * 20.0;
        let plan = Plan::of(&Situations::of(battle, rules, limit.for_one_count())?);
        let counting = Limit::ExactWork.check(plan.work(rules))? as f64;
        let searching = SEARCH_STEPS * Curve::new(plan, Side::Attacker, rules).usual_work();
        let toggled = Rule::all(&rules.terms).count() as f64;
        limit.check((toggled * (2.0 * counting + searching)) as u64)
    }

    pub(crate) fn within(battle: &Battle, rules: &Rules, limit: Limit) -> Result<Self> {
        Self::work(battle, rules, limit)?;
        let given = Given::new(Trial {
            battle: battle.clone(),
            rules: rules.clone(),
        })?;
        let toggle = |rule: Rule| {
            Some(Toggle {
                rule,
                trials: rule.toggle(battle, rules)?,
            })
        };
        let toggles: Vec<_> = Rule::all(&rules.terms).filter_map(toggle).collect();
        // Only so many rules are counted at once as fit the memory of one count at the limit.
        let most_threads = (Limit::ExactWork.max() / exact::work(battle, rules)).max(1);
        let per_thread = toggles.len().div_ceil(most_threads as usize);
        let effects: Vec<_> = toggles
            .par_iter()
            .with_min_len(per_thread)
            .map(|toggle| given.effect(toggle))
            .collect::<Result<_>>()?;

        let foremost = foremost(&effects);
        let infantry =
            infantry_to_restore(&effects[foremost], &toggles[foremost].trials.with, limit);
        Ok(Self {
            capture: given.tally.capture(),
            contested: given.tally.chance(Outcome::NoBattle) != Chance::CERTAIN,
            overturned: overturned(battle, rules)?,
            settings: settings(battle, rules)?,
            foremost: Foremost {
                effect: foremost,
                infantry: infantry.ok().flatten(),
            },
            effects,
        })
    }
}

/// A rule, and the battle with and without it.
struct Toggle {
    rule: Rule,
    trials: Toggled<Trial>,
}

/// The battle as given. It is one half of most comparisons, so its figures are found once.
struct Given {
    trial: Trial,
    tally: Tally,
    sizes: [Option<Size>; 2],
}

impl Given {
    fn new(trial: Trial) -> Result<Self> {
        let tally = exact::tally(&trial.battle, &trial.rules)?;
        let sizes = Sizer::new(&trial)?.sizes();
        Ok(Self {
            trial,
            tally,
            sizes,
        })
    }

    fn effect(&self, toggle: &Toggle) -> Result<Effect> {
        let (rule, trials) = (toggle.rule, &toggle.trials);
        let tallies = trials.try_map(|trial| self.tally_of(trial))?;
        let sizes = trials.try_map(|trial| self.sizes_of(trial))?;
        let capture = tallies.map(Tally::capture);
        let harmed = match capture.with.points_above(capture.without) {
            0.0 => None,
            ..0.0 => Some(Side::Attacker),
            _ => Some(Side::Defender),
        };
        let worth = match harmed {
            Some(side) => points_to_reach(&trials.with, side, tallies.without.success(side))?,
            None => Some(0),
        };
        let role = self.role(rule, &trials.with);
        Ok(Effect {
            rule,
            role,
            capture,
            harmed,
            worth,
            sizes,
            at_even_odds: at_even_odds(trials)?,
        })
    }

    fn tally_of(&self, trial: &Trial) -> Result<Tally> {
        if *trial == self.trial {
            return Ok(self.tally);
        }
        exact::tally(&trial.battle, &trial.rules)
    }

    fn sizes_of(&self, trial: &Trial) -> Result<[Option<Size>; 2]> {
        if *trial == self.trial {
            return Ok(self.sizes);
        }
        Ok(Sizer::new(trial)?.sizes())
    }

    fn role(&self, rule: Rule, with: &Trial) -> Role {
        if rule.acts(&self.trial.battle, &self.trial.rules) {
            Role::InPlay
        } else if rule.acts(&with.battle, &with.rules) {
            Role::WhatIf
        } else {
            Role::Idle
        }
    }
}

fn curve(trial: &Trial, side: Side) -> Result<Curve<'_>> {
    let situations = Situations::of(&trial.battle, &trial.rules, Limit::ExactWork)?;
    Ok(Curve::new(Plan::of(&situations), side, &trial.rules))
}

/// The fewest base points that the side must add for this chance, if any number will do.
fn points_to_reach(trial: &Trial, side: Side, target: Chance) -> Result<Option<u64>> {
    let curve = curve(trial, side)?;
    let enough = |points: u64| curve.reaches(|base| base + points * POINT, target);
    Ok(least(32, MAX_BASE / POINT, enough))
}

/// The position of the [`Foremost`] effect.
fn foremost(effects: &[Effect]) -> usize {
    let is_forts = |effect: &Effect| effect.rule == Rule::Condition(Condition::FORTIFIED);
    let forts = effects.iter().position(is_forts).unwrap_or(0);
    if effects[forts].role == Role::InPlay {
        return forts;
    }
    let moves_odds = |effect: &Effect| {
        effect.role == Role::InPlay && effect.harmed.is_some() && effect.rule != Rule::Luck
    };
    let size = |at: usize| effects[at].change().abs();
    (0..effects.len())
        .filter(|&at| moves_odds(&effects[at]))
        .max_by(|&a, &b| size(a).total_cmp(&size(b)))
        .unwrap_or(forts)
}

fn infantry_to_restore(effect: &Effect, with: &Trial, limit: Limit) -> Result<Option<u32>> {
    let Some(side) = effect.harmed else {
        return Ok(Some(0));
    };
    let target = match side {
        Side::Attacker => effect.capture.without,
        Side::Defender => effect.capture.without.complement(),
    };
    need::fewest(
        &with.battle,
        &with.rules,
        side,
        Arm::INFANTRY,
        target,
        limit,
    )
}

/// The same battle with middling counts.
fn typical(battle: &Battle) -> Battle {
    let known = |battle: Battle, group: Group| {
        let army = Army::of(battle.armies[group].typical());
        battle.with_army(group, army)
    };
    all().fold(battle.clone(), known)
}

/// Gives nothing if every size of attacker has even odds without the rule, or none does.
fn at_even_odds(trials: &Toggled<Trial>) -> Result<Option<Toggled<Chance>>> {
    let trials = trials.map(|trial| Trial {
        battle: typical(&trial.battle),
        rules: trial.rules.clone(),
    });
    let sizers = trials.try_map(Sizer::new)?;
    let even = sizers
        .without
        .thousandths_for(Chance::EVEN)
        .filter(|&size| size > 0);
    Ok(even.map(|size| sizers.map(|sizer| sizer.capture_at(size))))
}

fn overturned(battle: &Battle, rules: &Rules) -> Result<Chance> {
    let battle = typical(battle);
    let situations = Situations::of(&battle, rules, Limit::ExactWork)?;
    Ok(exact::overturned(&Plan::of(&situations), rules).chance())
}

/// Capture in each other weather, and on each other terrain where the battle can happen.
fn settings(battle: &Battle, rules: &Rules) -> Result<Vec<(Setting, Chance)>> {
    let capture = |battle: Battle| exact::tally(&battle, rules).map(|tally| tally.capture());
    let mut settings = Vec::new();
    for weather in all::<Weather>() {
        if battle.weather.known() != Some(weather) {
            let moved = battle.clone().with_weather(Forecast::sure(weather));
            settings.push((Setting::Weather(weather), capture(moved)?));
        }
    }
    for terrain in rules.terms.terrains() {
        if terrain != battle.terrain
            && let Some(moved) = battle.with_terrain(terrain, &rules.terms)
        {
            settings.push((Setting::Terrain(terrain), capture(moved)?));
        }
    }
    Ok(settings)
}
