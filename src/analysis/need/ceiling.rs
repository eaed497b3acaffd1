//! A chance that no affordable reinforcement in a region can beat.
//!
//! It starts from the battle with the region's highest counts, where superiority is at its best,
//! and takes off the base the fewest points that the budget forces the side to go without.

use std::cell::RefCell;
use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::region::{PerUnit, Region, sum};
use super::search::Problem;
use crate::engine::exact::{Curve, Matchup, Plan, Situation, Situations};
use crate::engine::{Chance, Meter, Split};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{Tenths, Units};

/// A part with less than this share of the cases is counted only when a verdict hangs on it.
const UNLIKELY: f64 = 0.05;

/// Matchups that are about equally likely, and in which each added unit is worth the same.
struct Part<'a> {
    /// The least that one unit adds to the base.
    worth: PerUnit,
    curve: Rc<Curve<'a>>,
    matchups: Vec<Matchup>,
    /// The weight of their cases.
    total: f64,
    /// Its success by the points taken off.
    counted: RefCell<FxHashMap<u64, Split>>,
}

impl<'a> Part<'a> {
    fn all(worth: PerUnit, curve: &Rc<Curve<'a>>) -> Vec<Self> {
        let about_as_likely = |a: &Matchup, b: &Matchup| b.total > UNLIKELY * a.total;
        let part = |matchups: &[Matchup]| Self {
            worth,
            curve: Rc::clone(curve),
            matchups: matchups.into(),
            total: matchups.iter().map(|matchup| matchup.total).sum(),
            counted: RefCell::default(),
        };
        curve
            .plan
            .matchups
            .chunk_by(about_as_likely)
            .map(part)
            .collect()
    }

    fn success(&self, missing: u64, meter: &Meter) -> Result<Split> {
        if let Some(&success) = self.counted.borrow().get(&missing) {
            return Ok(success);
        }
        meter.spend(self.curve.work(&self.matchups))?;
        let success = self
            .curve
            .success_among(&self.matchups, |base| base - missing);
        self.counted.borrow_mut().insert(missing, success);
        Ok(success)
    }
}

pub struct Ceiling<'a> {
    problem: &'a Problem<'a>,
    /// The highest counts.
    corner: Units,
    curves: Vec<Rc<Curve<'a>>>,
    /// The likeliest first.
    parts: Vec<Part<'a>>,
    /// The weight of all their cases.
    total: f64,
}

impl<'a> Ceiling<'a> {
    /// It holds for any part of the region too. Where nothing shifts, it is as tight there as a
    /// new one would be.
    pub fn new(problem: &'a Problem<'a>, region: &Region) -> Result<Self> {
        let battle = problem.battle.reinforced(problem.group, region.high)?;
        let rules = problem.hopeful_rules(&problem.shifting_bonuses(region))?;
        let situations = Situations::of(&battle, &rules, problem.meter.limit().for_one_count())?;

        let mut by_worth = IndexMap::<PerUnit, Vec<Situation>, FxBuildHasher>::default();
        for situation in situations.iter() {
            let worth = least_worth(problem, region, &situations, situation);
            by_worth.entry(worth).or_default().push(situation);
        }
        problem.meter.spend(situations.work as f64)?;
        let curve = |alike: Vec<Situation>| {
            let plan = Plan::of_some(&situations, alike.into_iter());
            Rc::new(Curve::new(plan, problem.side, problem.rules))
        };
        let worths: Vec<PerUnit> = by_worth.keys().copied().collect();
        let curves: Vec<_> = by_worth.into_values().map(curve).collect();
        let building: f64 = curves.iter().map(|curve| curve.building_work()).sum();
        problem
            .meter
            .spend(Limit::ExactWork.check(building as u64)? as f64)?;

        let parts = worths
            .into_iter()
            .zip(&curves)
            .flat_map(|(worth, curve)| Part::all(worth, curve));
        let mut parts: Vec<_> = parts.collect();
        parts.sort_by(|a, b| b.total.total_cmp(&a.total));
        let total = parts.iter().map(|part| part.total).sum();
        Ok(Self {
            problem,
            corner: region.high,
            curves,
            parts,
            total,
        })
    }

    pub fn bytes(&self) -> usize {
        self.curves.iter().map(|curve| curve.bytes()).sum()
    }

    /// The part's success with the most points that the region has within the budget.
    fn at_most(&self, part: &Part<'_>, region: &Region, budget: u64) -> Result<Split> {
        let prices = &self.problem.prices;
        let bought = region.most_points(&part.worth, prices, budget - sum(&region.low, prices));
        part.success(
            self.missing(part, &region.low) - bought,
            &self.problem.meter,
        )
    }

    fn missing(&self, part: &Part<'_>, added: &Units) -> u64 {
        sum(&self.corner, &part.worth) - sum(added, &part.worth)
    }

    pub fn chance(&self, region: &Region, budget: u64) -> Result<Chance> {
        let mut success = Split::default();
        for part in &self.parts {
            success += self.at_most(part, region, budget)?;
        }
        Ok(success.chance())
    }

    /// Whether that chance is clearly above or below `bar`, from as few parts as will tell.
    pub fn clears(&self, region: &Region, budget: u64, bar: Chance) -> Result<Option<bool>> {
        let mut success = Split::default();
        for part in &self.parts {
            success += self.at_most(part, region, budget)?;
            if let Some(verdict) = bar.decided_by(success, self.total) {
                return Ok(Some(verdict));
            }
        }
        Ok(None)
    }

    /// The worths of the parts in which points may still matter: a part that is as good as won or
    /// lost throughout the region gives no reason to prefer any arm.
    pub fn deciding_worths(&self, region: &Region, budget: u64) -> Result<Vec<PerUnit>> {
        let mut worths = Vec::new();
        for part in &self.parts {
            let at_least = || part.success(self.missing(part, &region.low), &self.problem.meter);
            let unlikely = part.total < UNLIKELY * self.total;
            let listed = worths.contains(&part.worth);
            if !listed && (unlikely || at_least()? != self.at_most(part, region, budget)?) {
                worths.push(part.worth);
            }
        }
        Ok(worths)
    }
}

fn least_worth(
    problem: &Problem<'_>,
    region: &Region,
    situations: &Situations<'_>,
    situation: Situation,
) -> PerUnit {
    let (rules, side) = (problem.rules, problem.side);
    let mut worth = PerUnit::default();
    for arm in region.open_arms() {
        let unopposed = situations.count(situation, side.enemy(), arm) == 0;
        let multiplied = unopposed || problem.is_always_multiplied(region, arm);
        let factor = if multiplied {
            rules.superiority.multiplier[side]
        } else {
            Tenths::ONE
        };
        worth[arm] = factor.0 * rules.unit_value(side, arm, situations.field(situation)).0;
    }
    worth
}
