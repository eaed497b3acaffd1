//! Which arm dominates, and which are bought only to deny superiority.
//!
//! Several mixes may be equally good, so both verdicts rest on the values of games alone.

use itertools::{Itertools, chain};

use super::game::Game;
use super::market::Cap;
use super::payoffs::Payoffs;
use super::reliance::NOTABLE;
use super::{Reliance, Strategy};
use crate::error::Result;
use crate::rules::{Arm, Side, Tenths};

/// The least loss without an arm that shows it to be needed.
const NEEDED: f64 = 0.01;
/// How much of that loss may remain without the enemy's superiority, if denying it is the reason.
const OTHER_REASONS: f64 = 0.1;

/// What the arms are to one side.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roles {
    /// The arm, or the interchangeable arms, on which the side relies by at least 5 points, and
    /// at least twice as much as on any others.
    pub dominant: Option<Reliance>,
    /// The arms that it needs, but would not if the enemy had no superiority.
    pub denying: Vec<Arm>,
}

impl Roles {
    pub(super) fn of(game: &mut Game<'_>, side: Side, strategy: &Strategy) -> Result<Self> {
        if game.market.affordable(side).count() < 2 {
            return Ok(Self::default());
        }
        let denying = denying(game, side, strategy)?;
        Ok(Self {
            dominant: dominant(&strategy.reliance, &denying).cloned(),
            denying,
        })
    }
}

fn dominant<'a>(reliance: &'a [Reliance], denying: &[Arm]) -> Option<&'a Reliance> {
    let fighting = reliance
        .iter()
        .filter(|each| !each.arms.iter().all(|arm| denying.contains(arm)));
    let highest = Reliance::highest(fighting.clone())?;
    let mut others =
        fighting.filter(|each| !each.arms.iter().any(|arm| highest.arms.contains(arm)));
    let stands_out = others.all(|other| 2.0 * other.loss <= highest.loss);
    (highest.loss >= NOTABLE && stands_out).then_some(highest)
}

fn denying(game: &mut Game<'_>, side: Side, strategy: &Strategy) -> Result<Vec<Arm>> {
    let (market, meter) = (game.market, game.payoffs.meter);
    let rules = game.payoffs.rules.changed(|house| {
        house.superiority.multiplier[side.enemy()] = Tenths::ONE;
    })?;
    let payoffs = Payoffs::new(game.payoffs.battle.clone(), &rules, meter);
    let mut nothing_to_deny = Game::solve(market, payoffs)?;
    // Where the outcome is certain anyway, no arm would seem to be needed.
    if nothing_to_deny.solution.capture.is_settled() {
        return Ok(Vec::new());
    }

    let mut denying = Vec::new();
    for arm in market.affordable(side).map(|offer| offer.arm) {
        // Without a ratio one unit denies, so any need for more has another reason.
        if rules.superiority.ratio.is_none() && strategy.loss(&[arm]) >= Some(NEEDED) {
            continue;
        }
        let loss = game.loss(side, without(&[arm]))?;
        if loss < NEEDED {
            continue;
        }
        // Its stand-ins go too, or each of them would seem to leave the fighting to the others.
        let sets = strategy.interchangeable.iter().map(|set| &set.arms);
        let stand_ins = sets.filter(|arms| arms.contains(&arm)).flatten().copied();
        let arms = chain!([arm], stand_ins).collect_vec();
        if nothing_to_deny.loss(side, without(&arms))? <= OTHER_REASONS * loss {
            denying.push(arm);
        }
    }
    Ok(denying)
}

fn without(arms: &[Arm]) -> Cap<'_> {
    Cap { arms, most: 0 }
}
