//! A battle with every TCV of every situation worked out.

use std::cmp::Reverse;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::spread::{self, Spread};
use super::{add, margin, matchups};
use crate::engine::{Chance, Distribution, Spreads, Tally};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{Battle, BySide, ByWeather, Force, Matchup, Rules, Side};

/// With less work than this, handing it to other threads costs more than it saves.
const PARALLEL_WORK: u64 = 300_000;

/// The matchups, and the distinct forces that fight in them: many situations share one.
pub(super) struct Plan {
    matchups: Vec<(Matchup, BySide<usize>)>,
    forces: BySide<Vec<Force>>,
}

impl Plan {
    pub(super) fn new(matchups: Vec<Matchup>) -> Self {
        let mut forces = BySide::<Vec<Force>>::default();
        let mut seen = FxHashMap::default();
        let mut index = |side: Side, force: &Force| {
            *seen.entry((side as u8, force.clone())).or_insert_with(|| {
                forces[side].push(force.clone());
                forces[side].len() - 1
            })
        };
        let indexed = |matchup: Matchup| {
            let at = BySide::from_fn(|side| index(side, &matchup.forces[side]));
            (matchup, at)
        };
        Self {
            matchups: matchups.into_iter().map(indexed).collect(),
            forces,
        }
    }

    pub(super) fn work(&self, rules: &Rules) -> u64 {
        let estimates = BySide::from_fn(|side| -> Vec<_> {
            self.forces[side]
                .iter()
                .map(|force| spread::estimate(force, rules))
                .collect()
        });
        let building = estimates.values().flatten().map(|(steps, _)| steps);
        let compared = self.matchups.iter().flat_map(|(_, at)| at.iter());
        let comparing = compared.map(|(side, &at)| 200.0 + 3.0 * estimates[side][at].1);
        (building.sum::<f64>() + comparing.sum::<f64>()) as u64
    }
}

/// The exact engine's view of a battle, from which outcomes and distributions are read.
pub struct Model<'a> {
    rules: &'a Rules,
    plan: Plan,
    work: u64,
    /// The weight of all its cases.
    total: f64,
    bases: BySide<Vec<Spread>>,
    tcvs: BySide<Vec<Spread>>,
}

impl<'a> Model<'a> {
    pub fn of(battle: &Battle, rules: &'a Rules) -> Result<Self> {
        Self::new(matchups(battle, rules), rules)
    }

    /// A model of only some of a battle's situations.
    pub fn new(mut matchups: Vec<Matchup>, rules: &'a Rules) -> Result<Self> {
        // The bits of positive floats are in the same order as their values.
        matchups.sort_by_cached_key(|matchup| Reverse(matchup.cases(rules).to_bits()));
        let total = matchups.iter().map(|matchup| matchup.cases(rules)).sum();
        let plan = Plan::new(matchups);
        let work = Limit::ExactWork.check(plan.work(rules))?;
        let mut model = Self {
            rules,
            plan,
            work,
            total,
            bases: BySide::default(),
            tcvs: BySide::default(),
        };
        model.bases = BySide::from_fn(|side| model.each_force(side, |_, f| spread::bases(f)));
        model.tcvs = BySide::from_fn(|side| model.tcvs_with(side, |base| base));
        Ok(model)
    }

    /// An estimate of the steps that it took to build.
    pub fn work(&self) -> u64 {
        self.work
    }

    fn each_force(&self, side: Side, make: impl Fn(usize, &Force) -> Spread + Sync) -> Vec<Spread> {
        let (forces, make) = (&self.plan.forces[side], |(at, force)| make(at, force));
        if self.work < PARALLEL_WORK {
            forces.iter().enumerate().map(make).collect()
        } else {
            forces.par_iter().enumerate().map(make).collect()
        }
    }

    fn tcvs_with(&self, side: Side, adjust: impl Fn(u64) -> u64 + Sync) -> Vec<Spread> {
        let bases = &self.bases[side];
        self.each_force(side, |at, force| {
            spread::tcvs(force, &bases[at], self.rules, &adjust)
        })
    }

    fn tally_of(&self, tcvs: BySide<&Vec<Spread>>) -> ByWeather<Tally> {
        let mut tally = ByWeather::default();
        for (matchup, at) in &self.plan.matchups {
            let cells = |side: Side| tcvs[side][at[side]].iter().copied();
            let compare = || spread::compare(cells(Side::Attacker), cells(Side::Defender));
            add(&mut tally, matchup, self.rules, compare);
        }
        tally
    }

    pub fn by_weather(&self) -> ByWeather<Tally> {
        self.tally_of(BySide::from_fn(|side| &self.tcvs[side]))
    }

    pub fn tally(&self) -> Tally {
        self.by_weather().into_values().sum()
    }

    /// How the battle would end if `adjust`, which never descends, changed one side's base.
    pub fn tally_with(&self, side: Side, adjust: impl Fn(u64) -> u64 + Sync) -> Tally {
        let changed = self.tcvs_with(side, adjust);
        let tcvs = BySide::from_fn(|of| if of == side { &changed } else { &self.tcvs[of] });
        self.tally_of(tcvs).into_values().sum()
    }

    /// Whether the side would succeed with at least this chance if `adjust` changed its base.
    /// The likeliest situations are tried first, and the rest only while they could still matter.
    pub fn reaches_with(&self, side: Side, adjust: impl Fn(u64) -> u64, target: Chance) -> bool {
        let mut changed = vec![None; self.bases[side].len()];
        let (mut tallies, mut sums) = (ByWeather::default(), (0.0, 0.0));
        for (matchup, at) in &self.plan.matchups {
            let (force, bases) = (&matchup.forces[side], &self.bases[side][at[side]]);
            let own = changed[at[side]]
                .get_or_insert_with(|| spread::tcvs(force, bases, self.rules, &adjust));
            let cells = |of: Side| {
                if of == side {
                    &*own
                } else {
                    &self.tcvs[of][at[of]]
                }
                .iter()
                .copied()
            };
            add(&mut tallies, matchup, self.rules, || {
                spread::compare(cells(Side::Attacker), cells(Side::Defender))
            });
            sums = tallies.into_values().sum::<Tally>().successes(side);
            if let Some(verdict) = target.decided_by(sums, self.total) {
                return verdict;
            }
        }
        Chance::of(sums.0, sums.1).reaches(target)
    }

    fn fought(&self) -> impl Iterator<Item = &(Matchup, BySide<usize>)> {
        self.plan
            .matchups
            .iter()
            .filter(|(matchup, _)| matchup.stakes.fought)
    }

    /// Both TCV distributions and, on request, the margin, which can cost far more.
    pub fn spreads(&self, with_margin: bool) -> Spreads {
        let margin = with_margin.then(|| {
            let duel = |(matchup, at): &(Matchup, BySide<usize>)| margin::Duel {
                attacker: &self.tcvs[Side::Attacker][at[Side::Attacker]],
                defender: &self.tcvs[Side::Defender][at[Side::Defender]],
                weight: matchup.weight.into(),
            };
            // A bin edge lies between the margins that win and those that lose.
            let origin = (self.rules.ties == Side::Defender).into();
            margin::distribution(
                &self.fought().map(duel).collect::<Vec<_>>(),
                origin,
                self.total,
            )
        });
        Spreads {
            tcv: BySide::from_fn(|side| self.tcv(side)),
            margin,
        }
    }

    fn tcv(&self, side: Side) -> Distribution {
        let mut weights = vec![0.0; self.tcvs[side].len()];
        for (matchup, at) in self.fought() {
            let enemy_cases = matchup.forces[side.enemy()].cases(self.rules);
            weights[at[side]] += f64::from(matchup.weight) * enemy_cases;
        }
        let parts = self.tcvs[side]
            .iter()
            .zip(weights)
            .filter(|&(_, weight)| weight > 0.0);
        let bounds = spread::hull(parts.clone().map(|(tcvs, _)| spread::ends(tcvs)));
        let count = parts.clone().map(|(tcvs, _)| tcvs.len()).sum();
        let cells =
            parts.flat_map(|(tcvs, weight)| tcvs.iter().map(move |&(tcv, n)| (tcv, n * weight)));
        Distribution::of_values(spread::gather(bounds, count, cells), 0, self.total)
    }
}
