//! Branch and bound over every mix of arms.
//!
//! Odds rise with each count only while the arms present stay the same, so every set of new arms
//! is searched by itself. The least budget that reaches the target is found by bisection, and
//! then the best chance within that budget.

use itertools::{Itertools, iproduct};
use num_integer::gcd;

use super::prospect::{Meter, Prospect};
use super::{Goal, dot};
use crate::analysis::search::least;
use crate::engine::Chance;
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{Arm, Army, Battle, ByArm, Group, Rules, all};

/// The work of visiting a region, for each prospect.
const VISIT: u64 = 300;

/// Prospects with less than this share of the cases are looked at only when they must be.
const UNLIKELY: f64 = 0.05;

/// All the mixes with counts from `low` to `high`.
#[derive(Clone, Copy)]
struct Region {
    low: ByArm<u32>,
    high: ByArm<u32>,
}

impl Region {
    fn width(&self, arm: Arm) -> u32 {
        self.high[arm] - self.low[arm]
    }

    /// The parts with less than `count` of an arm, and with at least that.
    fn cut(self, arm: Arm, count: u32) -> (Self, Self) {
        let (mut below, mut above) = (self, self);
        (below.high[arm], above.low[arm]) = (count - 1, count);
        (below, above)
    }
}

/// The mixes that bring in one set of new arms.
struct Family<'a> {
    /// Its lowest mix is one unit of each new arm, which the prospects already count.
    region: Region,
    prospects: Vec<Prospect<'a>>,
    /// The weight of all their cases.
    total: f64,
}

/// A search for better mixes within one budget.
struct Hunt {
    budget: u64,
    target: Chance,
    /// Whether any mix that reaches the target will do.
    first_will_do: bool,
    found: Option<(ByArm<u32>, Chance)>,
}

impl Hunt {
    fn wants(&self, chance: Chance) -> bool {
        match self.found {
            None => chance.reaches(self.target),
            Some((_, best)) => !self.first_will_do && !best.reaches(chance),
        }
    }
}

pub(super) struct Search<'a> {
    families: Vec<Family<'a>>,
    prices: ByArm<u32>,
    target: Chance,
    meter: Meter,
}

impl<'a> Search<'a> {
    pub fn new(
        battle: &Battle,
        rules: &'a Rules,
        goal: &Goal,
        available: ByArm<u32>,
        limit: Limit,
    ) -> Result<Self> {
        let (group, meter) = (Group::main(goal.side), Meter::new(limit));
        let is_new = |&arm: &Arm| available[arm] > 0 && battle.armies[group].0[arm].low() == 0;
        let family = |new: Vec<Arm>| {
            let low = ByArm::from_fn(|arm| new.contains(&arm).into());
            let high = available.map(|arm, n| if is_new(&arm) && low[arm] == 0 { 0 } else { n });
            let battle = battle.reinforced(group, &Army::of(low))?;
            let prospects = Prospect::all(&battle, rules, goal.side);
            let total = prospects.iter().map(|prospect| prospect.total).sum();
            Ok(Family {
                region: Region { low, high },
                prospects,
                total,
            })
        };
        let families = all()
            .filter(is_new)
            .powerset()
            .map(family)
            .collect::<Result<_>>()?;
        Ok(Self {
            families,
            prices: goal.prices,
            target: goal.chance,
            meter,
        })
    }

    /// The cheapest mix of these arms that reaches the target, or else the best chance there is.
    pub fn cheapest(&self, arms: ByArm<bool>) -> Result<ByArm<u32>> {
        let hunt = |budget, target, first_will_do| -> Result<_> {
            let mut hunt = Hunt {
                budget,
                target,
                first_will_do,
                found: None,
            };
            for family in &self.families {
                let Region { low, high } = family.region;
                if all().all(|arm| arms[arm] || low[arm] == 0) {
                    let high = high.map(|arm, count| if arms[arm] { count } else { 0 });
                    self.explore(family, Region { low, high }, &mut hunt)?;
                }
            }
            Ok(hunt.found)
        };
        let plenty = Limit::Units.max() * self.prices.values().map(|&p| u64::from(p)).sum::<u64>();
        let cheap = u64::from(self.prices.into_values().min().unwrap_or(1));
        // A hunt that runs into a limit counts as a find here; the last hunt then meets it again.
        let least_budget = |target| {
            least(16 * cheap, plenty, |budget| {
                !matches!(hunt(budget, target, true), Ok(None))
            })
        };
        let (budget, target) = match least_budget(self.target) {
            Some(budget) => (budget, self.target),
            None => {
                let most = hunt(plenty, Chance::IMPOSSIBLE, false)?
                    .unwrap_or_default()
                    .1;
                (least_budget(most).unwrap_or(plenty), most)
            }
        };
        Ok(hunt(budget, target, false)?.unwrap_or_default().0)
    }

    fn explore(&self, family: &Family<'_>, mut region: Region, hunt: &mut Hunt) -> Result<()> {
        self.meter.spend(VISIT * family.prospects.len() as u64)?;
        let Some(spare) = hunt.budget.checked_sub(dot(&region.low, &self.prices)) else {
            return Ok(());
        };
        if hunt.first_will_do && hunt.found.is_some() {
            return Ok(());
        }
        for arm in all() {
            let affordable = (spare / u64::from(self.prices[arm])).min(region.width(arm).into());
            region.high[arm] = region.low[arm] + affordable as u32;
        }
        let points = |worth| dot(&region.low, worth) - dot(&family.region.low, worth);
        let affordable = dot(&region.high, &self.prices) <= hunt.budget;
        let bar = hunt.found.map_or(hunt.target, |(_, best)| best);

        // The ceiling on the chance is added up only as far as it takes to settle what to do.
        let (mut ceilings, mut sums, mut cleared) = (Vec::new(), (0.0, 0.0), false);
        for prospect in &family.prospects {
            let most = points(&prospect.worth) + self.most_points(&prospect.worth, &region, spare);
            let (hits, misses) = prospect.with(most, &self.meter)?;
            ceilings.push((hits, misses));
            sums = (sums.0 + hits, sums.1 + misses);
            match bar.decided_by(sums, family.total) {
                Some(false) => return Ok(()),
                Some(true) if hunt.first_will_do && affordable => cleared = true,
                Some(true) => cleared = !affordable && prospect.total < UNLIKELY * family.total,
                None => {}
            }
            if cleared {
                break;
            }
        }
        let ceiling = Chance::of(sums.0, sums.1);
        if !cleared && !hunt.wants(ceiling) {
            return Ok(());
        } else if affordable {
            hunt.found = Some((region.high, ceiling));
            return Ok(());
        }
        // A prospect that is the same throughout the region stands in the way of no trade.
        let mut worths = Vec::new();
        for (at, prospect) in family.prospects.iter().enumerate() {
            if at >= ceilings.len()
                || ceilings[at] != prospect.with(points(&prospect.worth), &self.meter)?
            {
                worths.push(prospect.worth);
            }
        }
        let parts = self
            .trade(&region, &worths)
            .unwrap_or_else(|| self.halve(region));
        parts
            .into_iter()
            .try_for_each(|part| self.explore(family, part, hunt))
    }

    /// No mix in the region buys more points with `spare` than this: the best buys first, the last
    /// of them in part. It is exact where the whole region is affordable.
    fn most_points(&self, worth: &ByArm<u32>, region: &Region, mut spare: u64) -> u64 {
        let (worth, price) = (
            |arm| u64::from(worth[arm]),
            |arm| u64::from(self.prices[arm]),
        );
        let mut arms = ByArm::from_fn(|arm| arm).into_array();
        arms.sort_by(|&a, &b| (worth(b) * price(a)).cmp(&(worth(a) * price(b))));
        let buy = |arm: Arm| {
            let spent = spare.min(u64::from(region.width(arm)) * price(arm));
            spare -= spent;
            spent * worth(arm) / price(arm)
        };
        arms.into_iter().map(buy).sum()
    }

    /// If some units of one arm can be traded for units of another at no loss in any prospect or
    /// in cost, only mixes with no such trade left need a look. This keeps arms of equal value
    /// from multiplying the search.
    fn trade(&self, region: &Region, worths: &[ByArm<u32>]) -> Option<Vec<Region>> {
        iproduct!(all::<Arm>(), all::<Arm>())
            .filter(|(a, b)| a != b)
            .find_map(|(better, worse)| {
                let rates = worths
                    .iter()
                    .map(|worth| (u64::from(worth[worse]), u64::from(worth[better])));
                let steeper =
                    |a: (u64, u64), b: (u64, u64)| if b.0 * a.1 > a.0 * b.1 { b } else { a };
                let (get, give) = rates.fold((0, 1), steeper);
                let [get, give] = [get, give].map(|units| (units / gcd(get, give)) as u32);
                let cost = |units: u32, arm| u64::from(units) * u64::from(self.prices[arm]);
                let possible =
                    (1..=region.width(worse)).contains(&give) && get <= region.width(better);
                (possible && cost(get, better) <= cost(give, worse)).then(|| {
                    let (few_worse, rest) = region.cut(worse, region.low[worse] + give);
                    let full = (get > 0).then(|| rest.cut(better, region.high[better] - get + 1).1);
                    [few_worse].into_iter().chain(full).collect()
                })
            })
    }

    fn halve(&self, region: Region) -> Vec<Region> {
        let outlay = |&arm: &Arm| u64::from(region.width(arm)) * u64::from(self.prices[arm]);
        let arm = all().rev().max_by_key(outlay).expect("there are arms");
        let (below, above) = region.cut(arm, region.low[arm] + region.width(arm).div_ceil(2));
        vec![above, below]
    }
}
