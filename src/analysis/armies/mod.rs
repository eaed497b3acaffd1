//! What will players buy, and does an arm dominate?
//!
//! Both sides choose, unseen, any army that they can afford. The attacker wants to capture the
//! area and the defender to keep it, so this is a zero-sum game, and its best play may be a mix.

mod choices;
mod even_odds;
mod game;
mod market;
mod payoffs;
mod question;
mod reliance;
mod roles;
mod shortlist;

pub use even_odds::EvenOdds;
pub use market::Market;
pub(crate) use question::{Point, Question, Series};
pub use reliance::{Reliance, StandIns};
pub use roles::Roles;

use crate::engine::{Chance, Meter};
use crate::error::{Cause, Result};
use crate::limits::Limit;
use crate::rules::{Arm, Battle, BySide, Rules, Units};
use game::{Game, SAME};
use payoffs::Payoffs;

/// An army in a mix.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fielded {
    /// Its units.
    pub army: Units,
    /// How often to field it, as a fraction of 1.
    pub share: f64,
}

/// One side's best play.
#[derive(Clone, Debug, PartialEq)]
pub struct Strategy {
    /// Its best armies, the most used first. Other mixes may be as good.
    pub mix: Vec<Fielded>,
    /// On each arm that has a price, and then on interchangeable arms together.
    pub reliance: Vec<Reliance>,
    /// The sets of arms that can stand in for one another.
    pub interchangeable: Vec<StandIns>,
}

/// How the battle goes when both sides buy their best.
#[derive(Clone, Debug, PartialEq)]
pub struct BestPlay {
    /// The chance that the attacker takes the area.
    pub capture: Chance,
    /// What each side does.
    pub sides: BySide<Strategy>,
}

/// Best play, and what it says of the arms and of fortification.
#[derive(Clone, Debug, PartialEq)]
pub struct BestArmies {
    /// The area that is fought over.
    pub battle: Battle,
    /// The prices and budgets.
    pub market: Market,
    /// Capture, the best armies and reliance.
    pub play: BestPlay,
    /// What the arms are to each side.
    pub roles: BySide<Roles>,
    /// What fortification is worth when both sides adapt.
    pub even_odds: EvenOdds,
}

impl BestArmies {
    /// Refuses a battle that has armies already, and budgets that buy too many different ones.
    pub fn of(battle: &Battle, market: Market, rules: &Rules) -> Result<Self> {
        let meter = Meter::new(Limit::SearchWork);
        let mut game = solve(battle, market, rules, &meter)?;
        let play = BestPlay::of_game(&mut game)?;
        let roles = BySide::try_from_fn(|side| Roles::of(&mut game, side, &play.sides[side]))?;
        drop(game);
        Ok(Self {
            battle: battle.clone(),
            market,
            play,
            roles,
            even_odds: EvenOdds::of(battle, market, rules, &meter)?,
        })
    }

    /// At the rules' own prices and budget, for an open area of normal terrain in any weather.
    /// Gives nothing if the rules have no prices or no budget.
    pub fn of_rules(rules: &Rules) -> Result<Option<Self>> {
        let solved = |market| Self::of(&Battle::default(), market, rules);
        Market::of(rules).ok().map(solved).transpose()
    }

    /// Of either side, interchangeable arms together included.
    pub fn highest_reliance(&self) -> &Reliance {
        self.play.highest_reliance()
    }
}

impl BestPlay {
    /// The part of [`BestArmies::of`] that is quickest to work out.
    pub fn of(battle: &Battle, market: Market, rules: &Rules) -> Result<Self> {
        let meter = Meter::new(Limit::SearchWork);
        Self::of_game(&mut solve(battle, market, rules, &meter)?)
    }

    /// Of either side, interchangeable arms together included.
    pub fn highest_reliance(&self) -> &Reliance {
        let each = self.sides.values().map(Strategy::highest_reliance);
        Reliance::highest(each).expect("there are two sides")
    }

    fn of_game(game: &mut Game<'_>) -> Result<Self> {
        let sides = BySide::try_from_fn(|side| reliance::strategy(game, side))?;
        Ok(Self {
            capture: game.solution.capture,
            sides,
        })
    }
}

impl Strategy {
    /// Interchangeable arms together included.
    pub fn highest_reliance(&self) -> &Reliance {
        Reliance::highest(self.reliance.iter()).expect("some arm has a price")
    }

    /// Its reliance on exactly these arms, if that was measured.
    pub fn loss(&self, arms: &[Arm]) -> Option<f64> {
        let found = self.reliance.iter().find(|each| each.arms == arms);
        found.map(|each| each.loss)
    }
}

impl Reliance {
    /// Of equal ones, the first.
    fn highest<'a>(all: impl Iterator<Item = &'a Self>) -> Option<&'a Self> {
        all.reduce(|highest, next| {
            let is_higher = next.loss > highest.loss + SAME;
            if is_higher { next } else { highest }
        })
    }
}

fn solve<'a>(
    battle: &Battle,
    market: Market,
    rules: &'a Rules,
    meter: &'a Meter,
) -> Result<Game<'a>> {
    battle.check_terms(&rules.terms)?;
    market.check(rules)?;
    if let Some((group, _)) = battle.armies.iter().find(|(_, army)| !army.is_empty()) {
        return Err(Cause::ArmyGiven.of(group));
    }
    Game::solve(market, Payoffs::new(battle.clone(), rules, meter))
}
