//! The budget that gives the attacker even odds, when both sides buy their best.

use num_integer::gcd;

use super::choices::Choices;
use super::game::{PRECISION, solve_until};
use super::market::{Cap, Market};
use super::payoffs::Payoffs;
use crate::analysis::search::try_least;
use crate::engine::Meter;
use crate::error::Result;
use crate::rules::{Battle, BySide, Condition, Rules, Side, Span, Tenths};

const EVEN: f64 = 0.5 - PRECISION;
/// The search goes up to so many times the defender's budget, or the highest price if that is more.
const REACH: u64 = 10;

/// The attacker's least budget for a capture of 50 %, against the defender's own budget.
/// There is none if ten times that is too little, or if it would buy too many different armies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EvenOdds {
    /// If the area is not fortified.
    pub open: Option<Tenths>,
    /// If it is.
    pub fortified: Option<Tenths>,
}

impl EvenOdds {
    pub(super) fn of(
        battle: &Battle,
        market: Market,
        rules: &Rules,
        meter: &Meter,
    ) -> Result<Self> {
        let budget = |fortified| {
            let battle = battle.with_condition(Condition::FORTIFIED, fortified, &rules.terms);
            let battle = battle.expect("any area may be fortified");
            least_budget(market, &mut Payoffs::new(battle, rules, meter))
        };
        Ok(Self {
            open: budget(false)?,
            fortified: budget(true)?,
        })
    }
}

fn least_budget(market: Market, payoffs: &mut Payoffs<'_>) -> Result<Option<Tenths>> {
    // Every army's cost is a multiple of this.
    let step = market.offers().map(|offer| offer.price.0).fold(0, gcd);
    let attackers = |steps: u64| {
        let market = market.with_budget(Side::Attacker, Tenths(steps * step));
        Choices::new(&market, Side::Attacker, Cap::NONE).ok()
    };
    let mut defenders = Choices::new(&market, Side::Defender, Cap::NONE)?;
    let mut start = BySide::default();
    let is_enough = |steps| -> Result<bool> {
        // A budget that is past the limits bounds the search like one that is enough.
        let Some(mut attackers) = attackers(steps) else {
            return Ok(true);
        };
        let both = BySide::from_array([&mut attackers, &mut defenders]);
        let is_decided = |capture: Span<f64>| capture.low >= EVEN || capture.high < EVEN;
        let mut solution = solve_until(both, start.clone(), payoffs, is_decided)?;
        start[Side::Defender] = std::mem::take(&mut solution.mixes[Side::Defender]);
        Ok(solution.capture.get() >= EVEN)
    };
    let guess = market.budgets[Side::Defender].0 * 3 / 2 / step;
    let prices = market.offers().map(|offer| offer.price);
    let most = REACH * prices.fold(market.budgets[Side::Defender], Tenths::max).0 / step;
    let steps = try_least(guess, most, is_enough)?.filter(|&steps| attackers(steps).is_some());
    Ok(steps.map(|steps| Tenths(steps * step)))
}
