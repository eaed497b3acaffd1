//! Who holds each area after these turns?

use itertools::Itertools;

use super::odds::Estimate;
use crate::engine::campaign::{self, Endings};
use crate::engine::monte_carlo::Sampling;
use crate::engine::{Chance, Outcome};
use crate::rules::Rules;
use crate::rules::map::{Campaign, NationId};

/// A simulated chance, with the exact one where the campaign is small enough.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub exact: Option<Chance>,
    pub simulated: Estimate,
}

impl Figure {
    pub fn best(&self) -> Chance {
        self.exact.unwrap_or(self.simulated.share)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct AttackFigures {
    /// The attack happens, opposed or not.
    pub launched: Figure,
    pub fought: Figure,
    /// The attacker takes the area, in battle or unopposed.
    pub won: Figure,
}

#[derive(Clone, Debug)]
pub struct Outlook {
    pub runs: u64,
    pub seed: u64,
    pub has_exact: bool,
    pub attacks: Vec<AttackFigures>,
    /// For each area: its first owner and every nation that attacks it.
    pub owners: Vec<Vec<(NationId, Figure)>>,
    pub hopeless: Vec<Figure>,
}

impl Outlook {
    pub fn of(plan: &Campaign, rules: &Rules, sampling: Sampling<'_>) -> Self {
        let (exact, simulated) = rayon::join(
            || campaign::exact(plan, rules),
            || campaign::simulate(plan, rules, sampling),
        );
        let figure = |weights: &dyn Fn(&Endings) -> (f64, f64)| Figure {
            exact: exact
                .as_ref()
                .map(weights)
                .map(|(hits, misses)| Chance::of(hits, misses)),
            simulated: Estimate::new(weights(&simulated)),
        };
        let attack = |at: usize| {
            let figure = |pick: fn(Outcome, bool) -> bool| {
                figure(&|endings| {
                    let (skipped, tally) = endings.attacks[at];
                    let (hits, misses) = tally.split(pick);
                    (hits, misses + skipped)
                })
            };
            AttackFigures {
                launched: figure(|_, _| true),
                fought: figure(|ending, _| ending != Outcome::NoBattle),
                won: figure(|_, taken| taken),
            }
        };
        let owners = |area: usize| {
            let attackers = plan.attacks.iter().filter(|attack| attack.target == area);
            let claimants = [plan.areas[area].owner]
                .into_iter()
                .chain(attackers.map(|a| a.by));
            let holds = |nation| figure(&|endings| one_against_rest(&endings.owners[area], nation));
            claimants
                .unique()
                .map(|nation| (nation, holds(nation)))
                .collect()
        };
        let hopeless = |nation: usize| figure(&|each| one_against_rest(&each.hopeless[nation], 1));
        Self {
            runs: sampling.runs,
            seed: sampling.seed,
            has_exact: exact.is_some(),
            attacks: (0..plan.attacks.len()).map(attack).collect(),
            owners: (0..plan.areas.len()).map(owners).collect(),
            hopeless: (0..plan.nations.len()).map(hopeless).collect(),
        }
    }
}

fn one_against_rest(weights: &[f64], at: usize) -> (f64, f64) {
    (
        weights[at],
        weights[..at].iter().chain(&weights[at + 1..]).sum(),
    )
}
