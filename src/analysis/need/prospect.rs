//! A side's chance as a function of the units added, while the arms present stay the same.

use std::cell::{Cell, RefCell};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::engine::Chance;
use crate::engine::exact::Model;
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{Battle, ByArm, Rules, Side};

/// The work that a search has done, against its limit.
pub(super) struct Meter {
    limit: Limit,
    spent: Cell<u64>,
}

impl Meter {
    pub fn new(limit: Limit) -> Self {
        Self { limit, spent: Cell::new(0) }
    }

    pub fn spend(&self, work: u64) -> Result<()> {
        self.spent.set(self.spent.get() + work);
        self.limit.check(self.spent.get()).map(drop)
    }
}

/// The weights with which the side succeeds and fails.
pub(super) type Weights = (f64, f64);

pub(super) fn chance(parts: &[Weights]) -> Chance {
    Chance::of(parts.iter().map(|part| part.0).sum(), parts.iter().map(|part| part.1).sum())
}

/// The situations in which each arm is worth the same, so that only the points added matter.
pub(super) struct Prospect<'a> {
    pub worth: ByArm<u32>,
    side: Side,
    model: Model<'a>,
    known: RefCell<FxHashMap<u64, Weights>>,
}

impl<'a> Prospect<'a> {
    pub fn all(battle: &Battle, rules: &'a Rules, side: Side, meter: &Meter) -> Result<Vec<Self>> {
        let situations = battle.situations(rules).into_iter().map(|situation| {
            (ByArm::from_fn(|arm| situation.unit_worth(side, arm, rules)), situation.matchup(rules))
        });
        let sorted = situations.sorted_by_key(|(worth, _)| *worth).chunk_by(|(worth, _)| *worth);
        let prospects = sorted.into_iter().map(|(worth, alike)| {
            let model = Model::new(alike.map(|(_, matchup)| matchup).collect(), rules)?;
            meter.spend(model.work())?;
            Ok(Self { worth, side, model, known: RefCell::default() })
        });
        prospects.collect()
    }

    pub fn with(&self, points: u64, meter: &Meter) -> Result<Weights> {
        if let Some(&weights) = self.known.borrow().get(&points) {
            return Ok(weights);
        }
        meter.spend(self.model.work() / 2)?;
        let tally = self.model.tally_with(self.side, |base| base + points);
        let weights = tally.split(|_, taken| taken == (self.side == Side::Attacker));
        self.known.borrow_mut().insert(points, weights);
        Ok(weights)
    }
}
