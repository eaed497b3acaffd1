//! A battle with every TCV of every force worked out.

use rayon::prelude::*;

use super::margin::{self, Pairing};
use super::plan::{Matchup, Plan};
use super::situations::Situations;
use super::spread::{self, Spread};
use crate::engine::{Distribution, Grid, Spreads, Tally, Weighted};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{Battle, BySide, ByWeather, Rules, Side, Span};

/// With less work than this, handing it to other threads costs more than it saves.
const PARALLEL_WORK: u64 = 1_000_000;

/// What outcomes and distributions are read from.
pub struct Model<'a> {
    plan: Plan,
    rules: &'a Rules,
    /// For each of the plan's forces.
    tcvs: Vec<Spread>,
}

impl<'a> Model<'a> {
    pub fn of(battle: &Battle, rules: &'a Rules) -> Result<Self> {
        let plan = Plan::of(&Situations::of(battle, rules, Limit::ExactWork)?);
        Self::new(plan, rules)
    }

    /// Refuses a plan that is past the limit on work.
    pub fn new(plan: Plan, rules: &'a Rules) -> Result<Self> {
        let tcvs = if Limit::ExactWork.check(plan.work(rules))? < PARALLEL_WORK {
            plan.forces.iter().map(|force| force.tcvs(rules)).collect()
        } else {
            plan.forces
                .par_iter()
                .map(|force| force.tcvs(rules))
                .collect()
        };
        Ok(Self { plan, rules, tcvs })
    }

    /// Frees the TCVs.
    pub fn into_plan(self) -> Plan {
        self.plan
    }

    fn tcvs(&self, matchup: &Matchup, side: Side) -> &Spread {
        &self.tcvs[matchup.forces[side]]
    }

    pub fn by_weather(&self) -> ByWeather<Tally> {
        let mut tallies = ByWeather::<Tally>::default();
        for matchup in &self.plan.matchups {
            let mut tally = Tally::default();
            if matchup.stakes.fought {
                let tcvs = |side| self.tcvs(matchup, side).iter().copied();
                let pairs = spread::compare(tcvs(Side::Attacker), tcvs(Side::Defender));
                tally.add_fought(matchup.stakes, pairs, self.rules);
                tally = tally.scaled(matchup.weight);
            } else {
                tally.add_unfought(matchup.stakes, matchup.total);
            }
            tallies[matchup.weather()] += tally;
        }
        tallies
    }

    fn fought(&self) -> impl Iterator<Item = &Matchup> {
        self.plan
            .matchups
            .iter()
            .filter(|matchup| matchup.stakes.fought)
    }

    /// Both TCV distributions and, on request, the margin, which can cost far more.
    pub fn spreads(&self, with_margin: bool) -> Spreads {
        Spreads {
            tcv: BySide::from_fn(|side| self.tcv(side)),
            margin: with_margin.then(|| self.margin()),
        }
    }

    fn margin(&self) -> Distribution {
        let pairing = |matchup: &Matchup| Pairing {
            attacker: self.tcvs(matchup, Side::Attacker),
            defender: self.tcvs(matchup, Side::Defender),
            weight: matchup.weight,
        };
        let pairings: Vec<_> = self.fought().map(pairing).collect();
        margin::distribution(&pairings, Grid::margin_origin(self.rules), self.plan.total)
    }

    fn tcv(&self, side: Side) -> Distribution {
        // Each of a force's cases counts once for every case of the enemies that it meets.
        let mut meetings = vec![0.0; self.tcvs.len()];
        for matchup in self.fought() {
            let enemy_cases = self.plan.force(matchup, side.enemy()).total(self.rules);
            meetings[matchup.forces[side]] += matchup.weight * enemy_cases;
        }
        let met = self
            .tcvs
            .iter()
            .zip(meetings)
            .filter(|&(_, meetings)| meetings > 0.0);
        let bounds = met
            .clone()
            .map(|(tcvs, _)| spread::bounds(tcvs))
            .reduce(Span::union);
        let count = met.clone().map(|(tcvs, _)| tcvs.len()).sum();
        let values = met.flat_map(|(tcvs, meetings)| {
            tcvs.iter()
                .map(move |tcv| Weighted::new(tcv.value, tcv.weight * meetings))
        });
        let values = spread::gather(bounds.unwrap_or_default(), count, values);
        Distribution::of_values(values, 0, self.plan.total)
    }
}
