//! How much a side needs each arm, and each set of arms that stand in for one another.

use itertools::{Itertools, chain};

use super::Strategy;
use super::game::Game;
use super::market::{Cap, Offer};
use crate::error::Result;
use crate::rules::{Arm, Side};

/// The least reliance that is remarked on.
pub(super) const NOTABLE: f64 = 0.05;

/// What a side loses if it may buy at most one unit of each of some arms, and the enemy knows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Reliance {
    /// The side that is held back.
    pub side: Side,
    /// One arm, or several that are interchangeable.
    pub arms: Vec<Arm>,
    /// The fall in its chance of ending up with the area, as a fraction of 1.
    pub loss: f64,
}

/// Arms that can stand in for one another.
#[derive(Clone, Debug, PartialEq)]
pub struct StandIns {
    /// At least two.
    pub arms: Vec<Arm>,
    /// Whether they give the same value for their price. Otherwise one may still be the better buy.
    pub are_equal: bool,
}

/// A side's best mix, with all that it relies on.
pub(super) fn strategy(game: &mut Game<'_>, side: Side) -> Result<Strategy> {
    let market = game.market;
    let kinds = kinds(game, side);
    let alike = kinds.iter().filter(|kind| kind.len() > 1);
    // To do without every arm is to do without an army, which says nothing of balance.
    let together = alike.clone().filter(|_| kinds.len() > 1).cloned();
    let alone = market.offers().map(|offer| vec![offer.arm]);
    let mut strategy = Strategy {
        mix: game.solution.mixes[side].clone(),
        reliance: chain!(alone, together)
            .map(|arms| measure(game, side, arms))
            .try_collect()?,
        interchangeable: alike
            .cloned()
            .map(|arms| StandIns {
                arms,
                are_equal: true,
            })
            .collect(),
    };
    add_stand_ins(&mut strategy, game, side, &kinds)?;
    Ok(strategy)
}

/// Unlike arms stand in for each other if the loss of both is far more than those of each.
fn add_stand_ins(
    strategy: &mut Strategy,
    game: &mut Game<'_>,
    side: Side,
    kinds: &[Vec<Arm>],
) -> Result<()> {
    let choice = game.market.affordable(side).count();
    // Even in a balanced game, a side cannot do without most of its arms. A pair is still worth
    // measuring if it leaves a third.
    let most_together = (choice / 2).max(2).min(choice.saturating_sub(1));
    for [first, second] in kinds.iter().array_combinations() {
        let arms = chain!(first, second).copied().sorted().collect_vec();
        if arms.len() > most_together {
            continue;
        }
        let both = measure(game, side, arms)?;
        let apart: f64 = chain!(strategy.loss(first), strategy.loss(second)).sum();
        if both.loss >= NOTABLE && both.loss >= 2.0 * apart {
            strategy.interchangeable.push(StandIns {
                arms: both.arms.clone(),
                are_equal: false,
            });
            strategy.reliance.push(both);
        }
    }
    Ok(())
}

fn measure(game: &mut Game<'_>, side: Side, arms: Vec<Arm>) -> Result<Reliance> {
    let cap = Cap {
        arms: &arms,
        most: 1,
    };
    let loss = game.loss(side, cap)?;
    Ok(Reliance { side, arms, loss })
}

/// The arms that a side can afford, in sets that give the same points for their price in every
/// weather that may come. Ground arms are never alike with others.
fn kinds(game: &Game<'_>, side: Side) -> Vec<Vec<Arm>> {
    let (battle, rules) = (&game.payoffs.battle, game.payoffs.rules);
    let are_alike = |a: Offer, b: Offer| {
        let mut fields = battle.weather.possible().map(|(sky, _)| battle.field(sky));
        let value = |offer: Offer, field| rules.unit_value(side, offer.arm, field).0;
        rules.terms[a.arm].ground == rules.terms[b.arm].ground
            && fields.all(|field| value(a, field) * b.price.0 == value(b, field) * a.price.0)
    };
    let mut kinds: Vec<Vec<Offer>> = Vec::new();
    for offer in game.market.affordable(side) {
        match kinds.iter_mut().find(|kind| are_alike(kind[0], offer)) {
            Some(kind) => kind.push(offer),
            None => kinds.push(vec![offer]),
        }
    }
    let arms = |kind: &Vec<Offer>| kind.iter().map(|offer| offer.arm).collect();
    kinds.iter().map(arms).collect()
}
