//! The question as keys put it: an area, rules with prices, and perhaps a key that is varied.

use std::iter::zip;

use itertools::{Itertools, chain};
use rayon::prelude::*;

use super::game::SAME;
use super::market::{self, Cap};
use super::{BestArmies, BestPlay, Market};
use crate::error::{Cause, Error, Result};
use crate::limits::Limit;
use crate::rules::{Battle, BySide, Rules, Side, Tenths, all};
use crate::scenario::{Axes, Axis, BattleKey, Key, Orders};

pub(crate) struct Question<'a> {
    area: Orders,
    rules: &'a Rules,
    /// Without one, the defender has the rules' budget like the attacker.
    defender_budget: Option<Tenths>,
}

/// Best play at each value of a key.
pub(crate) struct Series {
    pub axis: Axis,
    pub points: Vec<Point>,
}

pub(crate) struct Point {
    pub battle: Battle,
    pub market: Market,
    pub play: BestPlay,
}

/// The values at which the highest reliance is least.
pub(crate) struct Fairest {
    /// The place of the first.
    pub first: usize,
    /// How many more there are.
    pub others: usize,
    pub loss: f64,
}

/// A point that is still to be solved.
struct Case {
    battle: Battle,
    market: Market,
    rules: Rules,
}

impl<'a> Question<'a> {
    pub fn new(mut area: Orders, rules: &'a Rules, defender_budget: Option<Tenths>) -> Self {
        all().for_each(|side| area.allow_empty(side));
        Self {
            area,
            rules,
            defender_budget,
        }
    }

    pub fn answer(&self) -> Result<BestArmies> {
        let battle = self.area.battle(&self.rules.terms)?;
        BestArmies::of(&battle, self.market(self.rules)?, self.rules)
    }

    /// `vary` is written as for `--vary`, such as `prices.armour=2..6`.
    pub fn varied(&self, vary: &str) -> Result<Series> {
        let axis = Axis::parse(vary, &self.rules.terms)?;
        if let Key::Battle(BattleKey::Army(_) | BattleKey::Count(..)) = axis.key {
            return Err(Cause::ArmyGiven.of(&axis.name));
        }
        Limit::ArmyValues.check(axis.count() as u64)?;
        let solve = |(at, case): (usize, Case)| {
            let play = BestPlay::of(&case.battle, case.market, &case.rules);
            Ok(Point {
                play: play.map_err(|error| at_value(error, &axis, at))?,
                battle: case.battle,
                market: case.market,
            })
        };
        let cases = self.cases(&axis)?.into_par_iter().enumerate();
        // Gathered first, so that the error is the earliest one on any number of threads.
        let points: Vec<Result<Point>> = cases.map(solve).collect();
        Ok(Series {
            points: points.into_iter().collect::<Result<_>>()?,
            axis,
        })
    }

    /// Refuses too many armies before any game is solved.
    fn cases(&self, axis: &Axis) -> Result<Vec<Case>> {
        let axes = Axes::new(vec![axis.clone()])?;
        let mut armies = BySide::<u64>::default();
        let case = |at| {
            let point = axes.point(&self.area, self.rules, |_| at);
            let (battle, rules) = point.map_err(|error| at_value(error, axis, at))?;
            let market = self.market(&rules)?;
            for (side, count) in &mut armies {
                *count += market::armies(&market, side, Cap::NONE)?.len() as u64;
                Limit::Armies.check(*count)?;
            }
            Ok(Case {
                battle,
                market,
                rules: rules.into_owned(),
            })
        };
        (0..axis.count()).map(case).collect()
    }

    fn market(&self, rules: &Rules) -> Result<Market> {
        let market = Market::of(rules)?;
        Ok(match self.defender_budget {
            Some(budget) => market.with_budget(Side::Defender, budget),
            None => market,
        })
    }
}

impl Series {
    /// Whether there are several values, and capture and every reliance are the same at all.
    pub fn is_flat(&self) -> bool {
        let figures = |point: &Point| {
            let reliance = point.play.sides.values().flat_map(|side| &side.reliance);
            let losses = reliance.map(|each| each.loss);
            chain!([point.play.capture.get()], losses).collect_vec()
        };
        let first = figures(&self.points[0]);
        let is_same = |other: Vec<f64>| {
            other.len() == first.len() && zip(&first, other).all(|(a, b)| (a - b).abs() <= SAME)
        };
        self.points.len() > 1 && self.points.iter().map(figures).all(is_same)
    }

    /// Among the contested points. Gives nothing if they do not differ.
    pub fn fairest(&self) -> Option<Fairest> {
        let highest = |at: usize| self.points[at].play.highest_reliance().loss;
        let mut contested = self
            .points
            .iter()
            .positions(Point::is_contested)
            .collect_vec();
        let count = contested.len();
        let loss = contested.iter().map(|&at| highest(at)).reduce(f64::min)?;
        contested.retain(|&at| highest(at) <= loss + SAME);
        (contested.len() < count).then(|| Fairest {
            first: contested[0],
            others: contested.len() - 1,
            loss,
        })
    }
}

impl Point {
    /// Where the outcome is nearly certain, reliance is low whether the prices are fair or not.
    pub fn is_contested(&self) -> bool {
        (0.1..=0.9).contains(&self.play.capture.get())
    }
}

fn at_value(error: Error, axis: &Axis, at: usize) -> Error {
    error.of(format!("{} = {}", axis.name, axis.value(at)))
}
