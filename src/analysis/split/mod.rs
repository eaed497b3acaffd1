//! How do I divide one reserve among these battles?
//!
//! 1. `portions` numbers every part of the reserve.
//! 2. `choices` counts each front's chance with each portion, and keeps those that waste no unit.
//! 3. `scores` finds the best score by a `scoring`, without assuming that more units are better.
//! 4. `ties` picks one of the divisions that have it.

mod choices;
mod outcome;
mod portions;
mod scores;
mod scoring;
mod ties;

use itertools::izip;
use serde::Serialize;

use outcome::Outcome;
use portions::Portions;
use scoring::Scoring;
use ties::Ties;

use super::need::joined_group;
use crate::engine::exact::Reinforced;
use crate::engine::{Chance, Meter};
use crate::error::{Cause, Result, Wanted};
use crate::limits::Limit;
use crate::rules::{Battle, Group, Rules, Side, Units};

/// The steps for one pair of portions. Most pairs are never tried, and the rest several at once.
const PAIR_WORK: f64 = 0.25;
/// The steps for one front's portion, apart from its chance.
const PORTION_WORK: f64 = 100.0;

/// What a division makes as high as it can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Objective {
    /// The sum of each front's worth times its chance.
    #[default]
    Total,
    /// The lowest chance of any front, whatever its worth.
    Weakest,
}

/// The units to divide, whose they are, and to what end.
#[derive(Clone, Copy, Debug)]
pub struct Pool {
    /// The attacker wants to take the areas, the defender to hold them.
    pub side: Side,
    /// The units.
    pub reserve: Units,
    /// What makes one division better than another.
    pub objective: Objective,
}

/// A battle that may get a part of the reserve.
#[derive(Clone, Debug)]
pub struct Front {
    /// With the units that are there already, if any.
    pub battle: Battle,
    /// Its weight in the total, from 0 to a billion.
    pub worth: f64,
    /// The group that added units join. Unless it is one of their own side's, that is the main body.
    pub joins: Option<Group>,
}

impl Front {
    /// A front of worth 1, where added units join the main body.
    pub fn new(battle: Battle) -> Self {
        Self {
            battle,
            worth: 1.0,
            joins: None,
        }
    }

    fn group(&self, side: Side) -> Group {
        joined_group(self.joins, side)
    }

    fn check(&self, rules: &Rules) -> Result<()> {
        if !(0.0..=1e9).contains(&self.worth) {
            let unreadable = Cause::Unreadable {
                text: self.worth.to_string(),
                wanted: Wanted::Worth,
                nearest: None,
            };
            return Err(unreadable.of("worth"));
        }
        self.battle.check_terms(&rules.terms)
    }
}

/// What one front gets. Its chances are of taking the area, or for the defender of holding it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allotment {
    /// The units.
    pub add: Units,
    /// The group that they join.
    pub group: Group,
    /// The chance with them.
    pub chance: Chance,
    /// The chance if the reserve were dealt out evenly instead.
    pub even: Chance,
}

impl Allotment {
    /// Whether the front gets nothing, though it is more likely to fail than to succeed.
    pub fn is_given_up(&self) -> bool {
        self.add.total() == 0 && !self.chance.reaches(Chance::EVEN)
    }
}

/// The best way to divide a reserve. Of those with the same score it has the best weakest front,
/// then the best next-weakest and so on, and then the fewest units.
#[derive(Clone, Debug)]
pub struct Division {
    /// What was asked.
    pub pool: Pool,
    /// For each front, in the order given.
    pub fronts: Vec<Allotment>,
    /// The sum of worth times chance, or the lowest chance.
    pub score: f64,
    /// The score if the reserve were dealt out evenly, one unit at a time.
    pub even_score: f64,
    /// The chance of success at every front, all in the same weather. There is none if the weather
    /// makes a difference at two fronts whose forecasts differ.
    pub all: Option<Chance>,
    /// The units that would raise no front's chance.
    pub left: Units,
}

impl Division {
    /// Finds the true optimum. Refuses a reserve that is too large to divide among so many fronts.
    pub fn of(fronts: &[Front], rules: &Rules, pool: Pool) -> Result<Self> {
        Self::within(fronts, rules, pool, Limit::SplitWork)
    }

    pub(crate) fn within(
        fronts: &[Front],
        rules: &Rules,
        pool: Pool,
        limit: Limit,
    ) -> Result<Self> {
        let meter = Meter::new(limit);
        check_size(fronts.len(), &pool.reserve, &meter)?;
        fronts.iter().try_for_each(|front| front.check(rules))?;
        let outcomes = |division: &[Units]| -> Result<Vec<Outcome>> {
            let outcome = |(front, &added)| Outcome::of(front, added, pool.side, rules, &meter);
            fronts.iter().zip(division).map(outcome).collect()
        };
        let added = optimum(fronts, rules, &pool, &meter)?;
        let best = outcomes(&added)?;
        let even = outcomes(&outcome::dealt_evenly(&pool, fronts.len()))?;

        let allotments = izip!(fronts, &added, &best, &even);
        let allotments = allotments.map(|(front, &add, best, even)| Allotment {
            add,
            group: front.group(pool.side),
            chance: best.chance(),
            even: even.chance(),
        });
        let sent = |arm| added.iter().map(|units| units[arm]).sum::<u32>();
        Ok(Self {
            pool,
            fronts: allotments.collect(),
            score: outcome::score(&best, pool.objective),
            even_score: outcome::score(&even, pool.objective),
            all: outcome::all_succeed(&best),
            left: Units::from_fn(|arm| pool.reserve[arm] - sent(arm)),
        })
    }

    /// How much higher the score is than that of an even split; exactly 0 where only rounding
    /// noise parts them.
    pub fn gain(&self) -> f64 {
        let gain = self.score - self.even_score;
        if gain > ties::NOISE * self.score {
            gain
        } else {
            0.0
        }
    }
}

/// Spends the steps that depend on nothing but the reserve and the number of fronts.
fn check_size(fronts: usize, reserve: &Units, meter: &Meter) -> Result<()> {
    Limit::Fronts.check(fronts as u64)?;
    let portions = fronts.max(1) as f64 * Portions::count_of(reserve);
    Limit::Portions.check(portions as u64)?;
    // The first front and the last are each gone through only once.
    let pairs = fronts.saturating_sub(2) as f64 * Portions::pairs_of(reserve);
    meter.spend(portions * PORTION_WORK + pairs * PAIR_WORK)
}

/// The units for each front.
fn optimum(fronts: &[Front], rules: &Rules, pool: &Pool, meter: &Meter) -> Result<Vec<Units>> {
    let portions = Portions::of(&pool.reserve);
    // All the work that can be foreseen is spent before any is done, so that a refusal is quick.
    let mut reinforced = Vec::new();
    for front in fronts {
        let group = front.group(pool.side);
        let front = Reinforced::new(&front.battle, rules, group, pool.reserve, meter)?;
        meter.spend(portions.count as f64 * front.work())?;
        reinforced.push(front);
    }
    let choices = reinforced.into_iter();
    let choices = choices.map(|front| choices::of_front(front, &portions));
    let mut choices = choices.collect::<Result<Vec<_>>>()?;
    choices::grade(&mut choices, fronts, pool.objective);
    let scoring = match pool.objective {
        Objective::Total => Scoring::Total,
        Objective::Weakest => {
            let later = scores::after_each(&choices, &portions, Scoring::Weakest);
            let weakest = scores::best(&choices, &later, &portions, Scoring::Weakest);
            choices::grade_above(&mut choices, weakest);
            Scoring::NextWeakest
        }
    };
    let later = scores::after_each(&choices, &portions, scoring);
    let ties = Ties {
        portions: &portions,
        scoring,
        later: &later,
        meter,
    };
    ties.settle(choices)
}
