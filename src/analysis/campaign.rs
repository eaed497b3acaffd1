//! Who holds each area after these turns?

use super::odds::Estimate;
use crate::engine::campaign::{self, AttackEndings, Endings};
use crate::engine::monte_carlo::Sampling;
use crate::engine::{Chance, Outcome, Split, Weighted};
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::map::{Campaign, NationId};
use crate::rules::{Rules, Setup};

/// A simulated chance, with the exact one where the campaign is small enough.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    /// Nothing where the campaign is too large to count.
    pub exact: Option<Chance>,
    /// The share of the runs.
    pub simulated: Estimate,
}

impl Figure {
    /// The exact chance, or else the simulated one.
    pub fn best(&self) -> Chance {
        self.exact.unwrap_or(self.simulated.share)
    }
}

/// How one attack of a campaign ends.
#[derive(Clone, Copy, Debug)]
pub struct AttackFigures {
    /// The attack happens, opposed or not.
    pub launched: Figure,
    /// A battle is fought.
    pub fought: Figure,
    /// The attacker takes the area, in battle or unopposed.
    pub won: Figure,
}

/// How a [`Campaign`] ends. Each list is in the order of the campaign's own.
#[derive(Clone, Debug)]
pub struct Outlook {
    /// How many times it was played.
    pub runs: u64,
    /// The seed that gives these figures again.
    pub seed: u64,
    /// Whether the figures have exact chances.
    pub has_exact: bool,
    /// For each attack.
    pub attacks: Vec<AttackFigures>,
    /// For each area: its first owner and every nation that attacks it, with the chance of
    /// holding it in the end.
    pub owners: Vec<Vec<(NationId, Figure)>>,
    /// For each nation: that it ends without a city.
    pub hopeless: Vec<Figure>,
}

impl Outlook {
    /// Simulates a campaign, and also counts it if it is small.
    /// Refuses one that was read under other rules, or whose runs would take too long.
    pub fn of(plan: &Campaign, rules: &Rules, sampling: Sampling<'_>) -> Result<Self> {
        check_terms(plan, rules)?;
        Limit::Runs.check(sampling.runs)?;
        Limit::CampaignWork.check(campaign::work(plan, rules, sampling.runs))?;
        let (exact, simulated) = rayon::join(
            || campaign::exact(plan, rules),
            || campaign::simulate(plan, rules, sampling),
        );
        let figure = |split: &dyn Fn(&Endings) -> Split| Figure {
            exact: exact.as_ref().map(|endings| split(endings).chance()),
            simulated: Estimate::new(split(&simulated)),
        };
        let attack = |at: usize| AttackFigures {
            launched: figure(&|endings| launched(endings.attacks[at])),
            fought: figure(&|endings| fought(endings.attacks[at])),
            won: figure(&|endings| won(endings.attacks[at])),
        };
        let owners = |area: usize| {
            let holds = |nation| figure(&|endings| holds(&endings.owners[area], nation));
            let claimants = simulated.owners[area].iter().map(|each| each.value);
            claimants.map(|nation| (nation, holds(nation))).collect()
        };
        let hopeless = |nation: usize| figure(&|endings| endings.hopeless[nation]);
        Ok(Self {
            runs: sampling.runs,
            seed: sampling.seed,
            has_exact: exact.is_some(),
            attacks: (0..plan.attacks.len()).map(attack).collect(),
            owners: (0..plan.areas.len()).map(owners).collect(),
            hopeless: (0..plan.nations.len()).map(hopeless).collect(),
        })
    }
}

/// Refuses an attack with an arm, terrain or condition that the rules lack.
fn check_terms(plan: &Campaign, rules: &Rules) -> Result<()> {
    for attack in &plan.attacks {
        for (_, army) in &attack.from {
            let mut setup = Setup::new(army.clone(), attack.defender.clone());
            setup.terrain = plan.areas[attack.target].terrain;
            setup.conditions = attack.conditions;
            setup.check_terms(&rules.terms)?;
        }
    }
    Ok(())
}

fn launched(attack: AttackEndings) -> Split {
    Split {
        hits: attack.tally.total(),
        misses: attack.skipped,
    }
}

fn fought(attack: AttackEndings) -> Split {
    let mut split = attack.tally.split(Outcome::NoBattle).opposite();
    split.misses += attack.skipped;
    split
}

fn won(attack: AttackEndings) -> Split {
    let mut split = attack.tally.split(Outcome::Capture);
    split.misses += attack.skipped;
    split
}

fn holds(owners: &[Weighted<NationId>], nation: NationId) -> Split {
    let mut split = Split::default();
    for owner in owners {
        if owner.value == nation {
            split.hits += owner.weight;
        } else {
            split.misses += owner.weight;
        }
    }
    split
}
