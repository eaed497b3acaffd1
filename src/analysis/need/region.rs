//! Boxes of reinforcements, and the ways in which the search divides them.

use itertools::iproduct;
use num_integer::gcd;

use crate::rules::{Arm, ByArm, Units};

/// What one unit of each arm costs, or adds to a base.
pub type PerUnit = ByArm<u64>;

pub fn sum(units: &Units, per_unit: &PerUnit) -> u64 {
    units
        .present()
        .map(|(arm, count)| u64::from(count) * per_unit[arm])
        .sum()
}

/// All the reinforcements with each arm's count from `low` to `high`.
#[derive(Clone, Copy, Debug)]
pub struct Region {
    pub low: Units,
    pub high: Units,
}

impl Region {
    pub fn width(&self, arm: Arm) -> u32 {
        self.high[arm] - self.low[arm]
    }

    /// The arms whose count is not settled yet.
    pub fn open_arms(&self) -> impl DoubleEndedIterator<Item = Arm> + Clone {
        self.low
            .iter()
            .map(|(arm, _)| arm)
            .filter(|&arm| self.width(arm) > 0)
    }

    /// Without the counts that are too dear even by themselves; nothing if all are.
    pub fn within(mut self, budget: u64, prices: &PerUnit) -> Option<Self> {
        let spare = budget.checked_sub(sum(&self.low, prices))?;
        self.high = Units::from_fn(|arm| match self.width(arm) {
            0 => self.low[arm],
            width => self.low[arm] + (spare / prices[arm]).min(width.into()) as u32,
        });
        Some(self)
    }

    /// The part with less than `count` of an arm.
    fn below(mut self, arm: Arm, count: u32) -> Self {
        self.high[arm] = count - 1;
        self
    }

    /// The part with at least `count` of an arm.
    fn from(mut self, arm: Arm, count: u32) -> Self {
        self.low[arm] = count;
        self
    }

    /// Both parts, the stronger first.
    pub fn cut(self, arm: Arm, count: u32) -> Vec<Self> {
        vec![self.from(arm, count), self.below(arm, count)]
    }

    /// Halved along whichever of these arms has the most money at stake.
    pub fn halved(self, arms: impl DoubleEndedIterator<Item = Arm>, prices: &PerUnit) -> Vec<Self> {
        let widest = arms
            .rev()
            .max_by_key(|&arm| u64::from(self.width(arm)) * prices[arm]);
        let middle = |arm: Arm| self.low[arm] + self.width(arm).div_ceil(2);
        widest
            .map(|arm| self.cut(arm, middle(arm)))
            .unwrap_or_default()
    }

    /// The most points that `spare` money can add to the lowest reinforcement here. This is the
    /// fractional knapsack bound: the best buys first, and the last of them in part.
    pub fn most_points(&self, worth: &PerUnit, prices: &PerUnit, mut spare: u64) -> u64 {
        let mut arms: arrayvec::ArrayVec<Arm, 8> = self.open_arms().collect();
        arms.sort_by(|&a, &b| (worth[b] * prices[a]).cmp(&(worth[a] * prices[b])));
        let mut points = 0;
        for &arm in &arms {
            let spent = spare.min(u64::from(self.width(arm)) * prices[arm]);
            spare -= spent;
            points += (u128::from(spent) * u128::from(worth[arm]) / u128::from(prices[arm])) as u64;
        }
        let step = arms.iter().map(|&arm| worth[arm]).fold(0, gcd).max(1);
        points / step * step
    }

    /// The parts that are left once every costless trade has been made, if there is such a trade.
    ///
    /// Where some units of one arm can be swapped for units of another, with no more cost and no
    /// fewer points under any of the `worths`, an optimum has no such swap left. This keeps arms
    /// of equal value from multiplying the search.
    pub fn after_trades(self, worths: &[PerUnit], prices: &PerUnit) -> Option<Vec<Self>> {
        let pairs = iproduct!(self.open_arms(), self.open_arms()).filter(|(a, b)| a != b);
        let mut trades = pairs.map(|(better, worse)| Trade::at_no_loss(better, worse, worths));
        let trade = trades.find(|trade| trade.fits(&self) && trade.costs_nothing(prices))?;

        // Either too few of the worse arm are left to give, or there is no room for the better.
        let enough_to_give = self.low[trade.worse] + trade.given as u32;
        let mut parts = vec![self.below(trade.worse, enough_to_give)];
        if trade.taken > 0 {
            let no_room = self.high[trade.better] - trade.taken as u32 + 1;
            parts.push(
                self.from(trade.worse, enough_to_give)
                    .from(trade.better, no_room),
            );
        }
        Some(parts)
    }
}

/// `given` units of the `worse` arm for `taken` of the `better`.
struct Trade {
    better: Arm,
    worse: Arm,
    given: u64,
    taken: u64,
}

impl Trade {
    /// The smallest trade that loses no points under any of the `worths`.
    fn at_no_loss(better: Arm, worse: Arm, worths: &[PerUnit]) -> Self {
        let (mut taken, mut given) = (0, 1);
        for worth in worths {
            if worth[worse] * given > taken * worth[better] {
                (taken, given) = (worth[worse], worth[better]);
            }
        }
        let common = gcd(taken, given);
        Self {
            better,
            worse,
            given: given / common,
            taken: taken / common,
        }
    }

    fn fits(&self, region: &Region) -> bool {
        (1..=region.width(self.worse).into()).contains(&self.given)
            && self.taken <= region.width(self.better).into()
    }

    fn costs_nothing(&self, prices: &PerUnit) -> bool {
        self.taken * prices[self.better] <= self.given * prices[self.worse]
    }
}
