//! What is for sale, and the armies that are worth considering.
//!
//! Nobody flanks here, so one more unit never harms its side, even if it is worth nothing: it
//! takes nothing from its own base, adds nothing to the enemy's, and changes no modifier. An army
//! that could afford another unit therefore need not be considered.

use itertools::Itertools;

use crate::error::{Cause, Result};
use crate::limits::Limit;
use crate::rules::{Arm, ByArm, BySide, Rules, Side, Tenths, Units};

/// What units cost, and what each side has to spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Market {
    /// Nobody can buy an arm that has no price.
    pub prices: ByArm<Option<Tenths>>,
    /// The most that each side's army may cost.
    pub budgets: BySide<Tenths>,
}

impl Market {
    /// The rules' own prices, and their budget for both sides. Refuses rules that lack either.
    pub fn of(rules: &Rules) -> Result<Self> {
        let prices = rules.prices.units;
        if prices.iter().all(|(_, price)| price.is_none()) {
            return Err(Cause::NoPrices.into());
        }
        let budget = rules.prices.budget.ok_or(Cause::NoBudget)?;
        Ok(Self {
            prices,
            budgets: BySide::from_fn(|_| budget),
        })
    }

    /// The same prices, with another budget for one side.
    pub fn with_budget(mut self, side: Side, budget: Tenths) -> Self {
        self.budgets[side] = budget;
        self
    }

    /// Refuses prices that no rules file could hold, or that are for the arms of other rules.
    pub(super) fn check(&self, rules: &Rules) -> Result<()> {
        if self.offers().next().is_none() || self.offers().any(|offer| offer.price.0 == 0) {
            return Err(Cause::NoPrices.into());
        }
        if self
            .offers()
            .any(|offer| !rules.terms.arms().contains(&offer.arm))
        {
            return Err(Cause::OtherRules.into());
        }
        let prices = self.offers().map(|offer| offer.price);
        for amount in prices.chain(self.budgets.into_values()) {
            Limit::Price.check(amount.0.div_ceil(Tenths::ONE.0))?;
        }
        Ok(())
    }

    /// The arms that have a price.
    pub(crate) fn offers(&self) -> impl Iterator<Item = Offer> {
        let offer = |(arm, &price): (Arm, &Option<Tenths>)| Some(Offer { arm, price: price? });
        self.prices.iter().filter_map(offer)
    }

    /// The arms of which a side can afford a unit.
    pub(super) fn affordable(&self, side: Side) -> impl Iterator<Item = Offer> {
        self.offers()
            .filter(move |offer| offer.price <= self.budgets[side])
    }
}

/// An arm that is for sale.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Offer {
    pub arm: Arm,
    pub price: Tenths,
}

/// The most units of each of some arms that a side is allowed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cap<'a> {
    pub arms: &'a [Arm],
    pub most: u32,
}

impl Cap<'_> {
    pub const NONE: Self = Self { arms: &[], most: 0 };

    pub fn allows(self, army: &Units) -> bool {
        self.arms.iter().all(|&arm| army[arm] <= self.most)
    }
}

/// Every army that is worth considering; at least one, which may be empty.
pub(super) fn armies(market: &Market, side: Side, cap: Cap<'_>) -> Result<Vec<Units>> {
    let budget = market.budgets[side];
    let is_capped = |offer: &Offer| cap.arms.contains(&offer.arm);
    let offers = market
        .affordable(side)
        .sorted_by_key(|offer| (is_capped(offer), offer.price))
        .collect_vec();
    for offer in &offers {
        Limit::Units.check(budget.0 / offer.price.0)?;
    }
    let mut list = List {
        cap,
        armies: Vec::new(),
    };
    list.extend(Units::default(), &offers, budget.0)?;
    Ok(list.armies)
}

struct List<'a> {
    cap: Cap<'a>,
    armies: Vec<Units>,
}

impl List<'_> {
    /// Adds each way to spend what is `left` on the `offers`. The first of them, which is the
    /// cheapest that has no cap, takes whatever the others leave.
    fn extend(&mut self, mut army: Units, offers: &[Offer], left: u64) -> Result<()> {
        let Some((&Offer { arm, price }, others)) = offers.split_last() else {
            self.armies.push(army);
            // A cap only narrows a choice that has been checked already.
            if self.cap.arms.is_empty() {
                Limit::Armies.check(self.armies.len() as u64)?;
            }
            return Ok(());
        };
        let mut most = (left / price.0) as u32;
        if self.cap.arms.contains(&arm) {
            most = most.min(self.cap.most);
        }
        let fewest = if others.is_empty() { most } else { 0 };
        for count in fewest..=most {
            army[arm] = count;
            self.extend(army, others, left - u64::from(count) * price.0)?;
        }
        Ok(())
    }
}
