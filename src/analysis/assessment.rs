//! All that `odds`, `simulate`, the report and the page say of a battle, from one count of it.

use super::cases::{Extremes, MixedDraws};
use super::odds::{Chances, Simulation};
use super::scouting::Scouting;
use super::worksheet::Worksheet;
use crate::engine::Spreads;
use crate::engine::exact::{self, Model, Plan, Situations};
use crate::engine::monte_carlo::Sampling;
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{Battle, Rules};

/// An explanation comes with the margin up to this much work, where that takes no time to speak of.
const FREE_MARGIN_WORK: u64 = 10_000_000;

/// How much to work out, beyond the chances.
#[derive(Clone, Copy)]
pub struct Detail<'a> {
    /// The TCV distributions, and the best and worst case.
    pub spreads: bool,
    pub margin: bool,
    pub explanation: bool,
    /// With this, a battle that is too large to count is only simulated.
    pub sampling: Option<Sampling<'a>>,
    /// What counting may take.
    pub limit: Limit,
}

impl Default for Detail<'_> {
    fn default() -> Self {
        Self {
            spreads: false,
            margin: false,
            explanation: false,
            sampling: None,
            limit: Limit::ExactWork,
        }
    }
}

/// Why the odds are what they are.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// The sums that a player can check on paper.
    pub worksheet: Worksheet,
    /// For each side that has a mix.
    pub mixes: Vec<MixedDraws>,
    /// Nothing if no unknown but the weather moves the odds, or it would take too long to tell.
    pub scouting: Option<Scouting>,
}

/// The exact figures.
#[derive(Clone, Debug)]
pub struct Counted {
    pub chances: Chances,
    pub spreads: Option<Spreads>,
    pub extremes: Option<Extremes>,
    pub explanation: Option<Explanation>,
}

/// At least one of the two is there.
#[derive(Clone, Debug)]
pub struct Assessment {
    pub exact: Option<Counted>,
    pub simulation: Option<Simulation>,
}

impl Assessment {
    pub fn of(battle: &Battle, rules: &Rules, detail: Detail<'_>) -> Result<Self> {
        let exact = Counted::of(battle, rules, detail);
        let Some(sampling) = detail.sampling else {
            return Ok(Self {
                exact: Some(exact?),
                simulation: None,
            });
        };
        let mut exact = exact.ok();
        let mut simulation = Simulation::new(battle, rules, detail.margin, sampling);
        simulation
            .spreads
            .align(exact.as_mut().and_then(|exact| exact.spreads.as_mut()));
        Ok(Self {
            exact,
            simulation: Some(simulation),
        })
    }
}

impl Counted {
    fn of(battle: &Battle, rules: &Rules, detail: Detail<'_>) -> Result<Self> {
        if !detail.spreads && !detail.explanation && battle.is_known() {
            let chances = Chances::new(exact::by_weather(battle, rules)?);
            return Ok(Self {
                chances,
                spreads: None,
                extremes: None,
                explanation: None,
            });
        }
        let situations = Situations::of(battle, rules, detail.limit)?;
        let plan = Plan::of(&situations);
        let work = detail.limit.check(plan.work(rules))?;
        let model = Model::new(plan, rules)?;
        let chances = Chances::new(model.by_weather());
        let with_margin = detail.margin || (detail.explanation && work <= FREE_MARGIN_WORK);
        let spreads = detail.spreads.then(|| model.spreads(with_margin));
        let plan = model.into_plan();

        let extremes = detail.spreads.then(|| Extremes::new(&situations, &plan));
        // An explanation counts many battles like this one, so it has a limit of its own.
        let affordable = detail.limit.max().min(Limit::ExplanationWork.max()) / work.max(1);
        let explanation = detail
            .explanation
            .then(|| Explanation::new(&situations, &plan, &chances, affordable));
        Ok(Self {
            chances,
            spreads,
            extremes: extremes.transpose()?,
            explanation: explanation.transpose()?,
        })
    }
}

impl Explanation {
    /// Refuses a battle that is too large to count.
    pub fn of(battle: &Battle, rules: &Rules) -> Result<Self> {
        battle.check_terms(&rules.terms)?;
        let situations = Situations::of(battle, rules, Limit::ExactWork)?;
        let plan = Plan::of(&situations);
        let affordable = Limit::ExplanationWork.max() / plan.work(rules).max(1);
        Self::new(&situations, &plan, &Chances::of(battle, rules)?, affordable)
    }

    /// `affordable` is how many such battles there is time to count.
    fn new(
        situations: &Situations<'_>,
        plan: &Plan,
        chances: &Chances,
        affordable: u64,
    ) -> Result<Self> {
        let mixes = MixedDraws::all(situations)?;
        Ok(Self {
            worksheet: Worksheet::new(situations, plan),
            scouting: Scouting::of(
                situations.battle,
                situations.rules,
                chances,
                &mixes,
                affordable,
            ),
            mixes,
        })
    }
}
