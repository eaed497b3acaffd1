//! A side's chance as a function of the units added, while the arms present stay the same.

use std::cell::{Cell, OnceCell, RefCell};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::engine::exact::Model;
use crate::error::Result;
use crate::limits::Limit;
use crate::rules::{Battle, ByArm, Matchup, Rules, Side};

/// The work that a search has done, against its limit.
pub(super) struct Meter {
    limit: Limit,
    spent: Cell<u64>,
}

impl Meter {
    pub fn new(limit: Limit) -> Self {
        Self {
            limit,
            spent: Cell::new(0),
        }
    }

    pub fn spend(&self, work: u64) -> Result<()> {
        self.spent.set(self.spent.get() + work);
        self.limit.check(self.spent.get()).map(drop)
    }
}

/// The weights with which the side succeeds and fails.
pub(super) type Weights = (f64, f64);

/// The situations in which each arm is worth the same, so that only the points added matter.
pub(super) struct Prospect<'a> {
    pub worth: ByArm<u32>,
    /// The weight of its cases.
    pub total: f64,
    side: Side,
    rules: &'a Rules,
    matchups: Vec<Matchup>,
    /// Built when first asked, which for an unlikely prospect may be never.
    model: OnceCell<Result<Model<'a>>>,
    known: RefCell<FxHashMap<u64, Weights>>,
}

impl<'a> Prospect<'a> {
    /// The likeliest first.
    pub fn all(battle: &Battle, rules: &'a Rules, side: Side) -> Vec<Self> {
        let situations = battle.situations(rules).into_iter().map(|situation| {
            (
                ByArm::from_fn(|arm| situation.unit_worth(side, arm, rules)),
                situation.matchup(rules),
            )
        });
        let sorted = situations
            .sorted_by_key(|(worth, _)| *worth)
            .chunk_by(|(worth, _)| *worth);
        let prospects = sorted.into_iter().map(|(worth, alike)| {
            let matchups = alike.map(|(_, matchup)| matchup).collect_vec();
            let total = matchups.iter().map(|matchup| matchup.cases(rules)).sum();
            Self {
                worth,
                total,
                side,
                rules,
                matchups,
                model: OnceCell::new(),
                known: RefCell::default(),
            }
        });
        prospects
            .sorted_by(|a, b| b.total.total_cmp(&a.total))
            .collect()
    }

    pub fn with(&self, points: u64, meter: &Meter) -> Result<Weights> {
        if let Some(&weights) = self.known.borrow().get(&points) {
            return Ok(weights);
        }
        let model = self.model.get_or_init(|| {
            let model = Model::new(self.matchups.clone(), self.rules)?;
            meter.spend(model.work()).map(|()| model)
        });
        let model = model.as_ref().map_err(Clone::clone)?;
        meter.spend(model.work() / 2)?;
        let weights = model
            .tally_with(self.side, |base| base + points)
            .successes(self.side);
        self.known.borrow_mut().insert(points, weights);
        Ok(weights)
    }
}
