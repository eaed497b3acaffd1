//! Branch and bound over every reinforcement.
//!
//! The least budget that reaches the target is found by bisection, and then the best chance
//! within that budget. More units are not always better, but a larger budget never hurts.

use std::cell::{Cell, RefCell};

use itertools::Itertools;
use num_integer::gcd;

use super::ceiling::Ceiling;
use super::region::{PerUnit, Region, sum};
use crate::analysis::search::try_least;
use crate::engine::{Chance, Meter};
use crate::error::Result;
use crate::rules::{Arm, Battle, Group, Rules, Side, Units};

/// The steps that looking at one region takes, apart from counting.
const VISIT: f64 = 1500.0;

/// The bisection starts from the price of this many of the cheapest units.
const USUAL_UNITS: u64 = 16;

/// The most memory that ceilings hold while they wait to be used again.
const MOST_KEPT_BYTES: usize = 256 << 20;

pub struct Problem<'a> {
    pub battle: &'a Battle,
    pub rules: &'a Rules,
    pub side: Side,
    /// The side's group that added units join.
    pub group: Group,
    /// In tenths.
    pub prices: PerUnit,
    pub meter: Meter,
}

/// The reinforcements that bring the same new arms. An arm's first unit changes the most, so
/// each such set is searched by itself.
struct Family<'a> {
    region: Region,
    /// Whether added units only add their points here, so that one ceiling serves the whole region.
    steady: bool,
    /// That ceiling, kept from one budget to the next.
    kept: RefCell<Option<Ceiling<'a>>>,
}

#[derive(Clone, Copy)]
enum Aim {
    /// Any reinforcement that reaches the target.
    Any,
    /// Of those, the one with the best chance.
    Best,
}

/// One pass over the regions, within one budget.
struct Pass {
    budget: u64,
    target: Chance,
    aim: Aim,
    found: Option<Found>,
}

#[derive(Clone, Copy, Default)]
struct Found {
    added: Units,
    /// For `Aim::Any`, only the target.
    chance: Chance,
}

impl Pass {
    fn is_over(&self) -> bool {
        matches!(self.aim, Aim::Any) && self.found.is_some()
    }

    /// Whether the region may hold something better than has been found.
    fn is_worth_a_look(&self, region: &Region, ceiling: &Ceiling<'_>) -> Result<bool> {
        let bar = self.found.map_or(self.target, |found| found.chance);
        if let Some(verdict) = ceiling.clears(region, self.budget, bar)? {
            return Ok(verdict);
        }
        let most = ceiling.chance(region, self.budget)?;
        Ok(if self.found.is_some() {
            !bar.reaches(most)
        } else {
            most.reaches(bar)
        })
    }

    /// Takes the region's highest counts, which reach its ceiling.
    fn take(&mut self, region: &Region, ceiling: &Ceiling<'_>) -> Result<()> {
        let chance = match self.aim {
            Aim::Any => self.target,
            Aim::Best => ceiling.chance(region, self.budget)?,
        };
        self.found = Some(Found {
            added: region.high,
            chance,
        });
        Ok(())
    }
}

pub struct Search<'a> {
    problem: &'a Problem<'a>,
    families: Vec<Family<'a>>,
    kept_bytes: Cell<usize>,
}

impl<'a> Search<'a> {
    pub fn new(problem: &'a Problem<'a>, available: Units) -> Self {
        let arms = available.present().map(|(arm, _)| arm);
        let absent = arms
            .filter(|&arm| problem.battle.bounds(problem.side, arm).low == 0)
            .collect_vec();
        let family = |brought: Vec<&Arm>| {
            let mut region = Region {
                low: Units::default(),
                high: available,
            };
            for arm in &absent {
                if brought.contains(&arm) {
                    region.low[*arm] = 1;
                } else {
                    region.high[*arm] = 0;
                }
            }
            Family {
                region,
                steady: problem.is_steady(&region),
                kept: RefCell::default(),
            }
        };
        Self {
            problem,
            families: absent.iter().powerset().map(family).collect(),
            kept_bytes: Cell::new(0),
        }
    }

    /// The cheapest reinforcement of at most these units that reaches the target, if any does.
    pub fn cheapest(&self, most: &Units, target: Chance) -> Result<Option<Units>> {
        let prices = most.present().map(|(arm, _)| self.problem.prices[arm]);
        // Every cost is a whole number of these.
        let coin = prices.clone().fold(0, gcd).max(1);
        let guess = USUAL_UNITS * prices.min().unwrap_or(1) / coin;
        let enough = |coins: u64| Ok(self.pass(most, coins * coin, target, Aim::Any)?.is_some());
        let coins: Result<_> = try_least(guess, sum(most, &self.problem.prices) / coin, enough);
        let Some(coins) = coins? else {
            return Ok(None);
        };
        Ok(self
            .pass(most, coins * coin, target, Aim::Best)?
            .map(|found| found.added))
    }

    /// That, or else the cheapest with the best chance that there is.
    pub fn cheapest_or_best(&self, most: &Units, target: Chance) -> Result<Units> {
        if let Some(added) = self.cheapest(most, target)? {
            return Ok(added);
        }
        let everything = sum(most, &self.problem.prices);
        let best = self
            .pass(most, everything, Chance::IMPOSSIBLE, Aim::Best)?
            .unwrap_or_default();
        Ok(self.cheapest(most, best.chance)?.unwrap_or(best.added))
    }

    fn pass(&self, most: &Units, budget: u64, target: Chance, aim: Aim) -> Result<Option<Found>> {
        let mut pass = Pass {
            budget,
            target,
            aim,
            found: None,
        };
        for family in &self.families {
            let Region { low, high } = family.region;
            let region = Region {
                low,
                high: Units::from_fn(|arm| high[arm].min(most[arm])),
            };
            let allowed = low.present().all(|(arm, _)| most[arm] > 0);
            if allowed && !pass.is_over() && sum(&low, &self.problem.prices) <= budget {
                self.explore_family(family, region, &mut pass)?;
            }
        }
        Ok(pass.found)
    }

    fn explore_family(&self, family: &Family<'a>, region: Region, pass: &mut Pass) -> Result<()> {
        if !family.steady {
            return self.explore(region, None, pass);
        }
        let ceiling = match family.kept.take() {
            Some(kept) => kept,
            None => Ceiling::new(self.problem, &family.region)?,
        };
        let others = self.kept_bytes.get() - ceiling.bytes();
        self.explore(region, Some(&ceiling), pass)?;
        let with_this = others + ceiling.bytes();
        if with_this <= MOST_KEPT_BYTES {
            self.kept_bytes.set(with_this);
            family.kept.replace(Some(ceiling));
        } else {
            self.kept_bytes.set(others);
        }
        Ok(())
    }

    /// `shared` is the ceiling of a steady region that holds this one.
    fn explore(&self, region: Region, shared: Option<&Ceiling<'a>>, pass: &mut Pass) -> Result<()> {
        let problem = self.problem;
        problem.meter.spend(VISIT)?;
        let Some(region) = region
            .within(pass.budget, &problem.prices)
            .filter(|_| !pass.is_over())
        else {
            return Ok(());
        };
        let own;
        let ceiling = match shared {
            Some(ceiling) => ceiling,
            None => {
                own = Ceiling::new(problem, &region)?;
                &own
            }
        };
        if !pass.is_worth_a_look(&region, ceiling)? {
            return Ok(());
        }

        let is_steady = shared.is_some() || problem.is_steady(&region);
        let more_is_better = is_steady || problem.shifting_bonuses(&region).is_empty();
        if more_is_better && sum(&region.high, &problem.prices) <= pass.budget {
            return pass.take(&region, ceiling);
        }
        let parts = if is_steady {
            problem.divide_steady(region, &ceiling.deciding_worths(&region, pass.budget)?)
        } else {
            problem.divide_shifting(region)
        };
        let shared = is_steady.then_some(ceiling);
        parts
            .into_iter()
            .try_for_each(|part| self.explore(part, shared, pass))
    }
}

impl Problem<'_> {
    /// Whether added units only add their points, throughout the region.
    fn is_steady(&self, region: &Region) -> bool {
        self.shifting_arms(region).is_empty() && self.shifting_bonuses(region).is_empty()
    }

    fn divide_steady(&self, region: Region, worths: &[PerUnit]) -> Vec<Region> {
        let traded = region.after_trades(worths, &self.prices);
        traded.unwrap_or_else(|| region.halved(region.open_arms(), &self.prices))
    }

    fn divide_shifting(&self, region: Region) -> Vec<Region> {
        let shifting = self.shifting_arms(&region);
        let at_threshold = |&arm: &Arm| Some(region.cut(arm, self.threshold(&region, arm)?));
        let parts = shifting.iter().find_map(at_threshold);
        parts.unwrap_or_else(|| region.halved(region.open_arms(), &self.prices))
    }
}
