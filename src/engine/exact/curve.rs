//! One side's chance as a function of its base: what searches ask for again and again.

use std::sync::OnceLock;

use super::force::{Extent, Force};
use super::ladder::Ladder;
use super::plan::{Matchup, Plan};
use crate::engine::{Chance, Split};
use crate::rules::{MAX_BASE, Multiplier, Rules, Side, Stakes};

/// The steps of one look-up in a table, and of one binary search.
const LOOK_UP: f64 = 4.0;
const SEARCH: f64 = 40.0;

pub struct Curve<'a> {
    pub plan: Plan,
    rules: &'a Rules,
    side: Side,
    extents: Vec<Extent>,
    /// For each force: the side's own bases, or the enemy's TCVs. An unlikely force's may never
    /// be needed.
    ladders: Vec<OnceLock<Ladder>>,
}

impl<'a> Curve<'a> {
    pub fn new(plan: Plan, side: Side, rules: &'a Rules) -> Self {
        let extents = plan
            .forces
            .iter()
            .map(|force| force.extent(rules))
            .collect();
        let ladders = plan.forces.iter().map(|_| OnceLock::new()).collect();
        Self {
            plan,
            rules,
            side,
            extents,
            ladders,
        }
    }

    /// How the side would fare if `adjust`, which never descends, changed its base.
    /// The hits are the cases in which it ends up with the area.
    pub fn success(&self, adjust: impl Fn(u64) -> u64) -> Split {
        self.success_among(&self.plan.matchups, adjust)
    }

    /// The same in only some of its plan's matchups.
    pub fn success_among(&self, matchups: &[Matchup], adjust: impl Fn(u64) -> u64) -> Split {
        let each = matchups
            .iter()
            .map(|matchup| self.success_in(matchup, &adjust));
        each.fold(Split::default(), |sum, split| sum + split)
    }

    /// Whether that reaches the target. The likeliest matchups are counted first, and the rest
    /// only while they could still change the verdict.
    pub fn reaches(&self, adjust: impl Fn(u64) -> u64, target: Chance) -> bool {
        let mut counted = Split::default();
        for matchup in &self.plan.matchups {
            counted += self.success_in(matchup, &adjust);
            if let Some(verdict) = target.decided_by(counted, self.plan.total) {
                return verdict;
            }
        }
        counted.chance().reaches(target)
    }

    fn success_in(&self, matchup: &Matchup, adjust: &impl Fn(u64) -> u64) -> Split {
        if let Some(foregone) = matchup.stakes.foregone(self.side) {
            return foregone.scaled(matchup.total);
        }
        let (own, enemy) = (
            self.ladder(matchup, self.side),
            self.ladder(matchup, self.side.enemy()),
        );
        let adjusted = own
            .rungs
            .iter()
            .map(|base| adjust(base.value as u64).min(MAX_BASE));
        let contest = Contest {
            own,
            bases: adjusted.collect(),
            enemy,
            tie_bonus: (self.rules.ties == self.side).into(),
        };
        let by_base = self.work_by_base(matchup) <= self.work_by_enemy(matchup);
        let mut success = Split::default();
        for multiplier in self.plan.force(matchup, self.side).multipliers(self.rules) {
            let wins = if by_base {
                contest.by_base(multiplier.value)
            } else {
                contest.by_enemy(multiplier.value)
            };
            success += wins.scaled(multiplier.weight);
        }
        success.scaled(matchup.weight)
    }

    fn ladder(&self, matchup: &Matchup, side: Side) -> &Ladder {
        let force = self.plan.force(matchup, side);
        self.ladders[matchup.forces[side]].get_or_init(|| match side == self.side {
            true => Ladder::new(force.bases()),
            false => Ladder::filled(force.tcvs(self.rules)),
        })
    }

    fn extent(&self, matchup: &Matchup, side: Side) -> Extent {
        self.extents[matchup.forces[side]]
    }

    fn work_by_base(&self, matchup: &Matchup) -> f64 {
        let dense = self.extent(matchup, self.side.enemy()).dense;
        self.extent(matchup, self.side).bases * if dense { LOOK_UP } else { SEARCH }
    }

    fn work_by_enemy(&self, matchup: &Matchup) -> f64 {
        self.extent(matchup, self.side.enemy()).tcvs * SEARCH
    }

    fn work_in(&self, matchup: &Matchup) -> f64 {
        let own = self.extent(matchup, self.side);
        let per_multiplier = self.work_by_base(matchup).min(self.work_by_enemy(matchup));
        100.0 + own.bases * LOOK_UP + own.multipliers * per_multiplier
    }

    /// The memory of the ladders that have been built so far.
    pub fn bytes(&self) -> usize {
        self.ladders
            .iter()
            .filter_map(OnceLock::get)
            .map(Ladder::bytes)
            .sum()
    }

    /// An estimate of the steps, and so the memory, that all its ladders take.
    pub fn building_work(&self) -> f64 {
        let work = |(force, extent): (&Force, &Extent)| match force.side == self.side {
            true => Extent {
                multipliers: 0.0,
                tcvs: 0.0,
                ..*extent
            }
            .work(),
            // A ladder is twice the size of a spread.
            false => 2.0 * extent.work(),
        };
        self.plan.forces.iter().zip(&self.extents).map(work).sum()
    }

    /// An estimate of the steps that `success_among` takes.
    pub fn work(&self, matchups: &[Matchup]) -> f64 {
        matchups.iter().map(|matchup| self.work_in(matchup)).sum()
    }

    /// An estimate of the steps that `reaches` usually takes: it seldom gets to a rare matchup.
    pub fn usual_work(&self) -> f64 {
        let how_often = |matchup: &Matchup| (50.0 * matchup.total / self.plan.total).min(1.0);
        self.plan
            .matchups
            .iter()
            .map(|matchup| self.work_in(matchup) * how_often(matchup))
            .sum()
    }
}

impl Stakes {
    /// The side's success in one case, if no TCV can change it.
    pub(super) fn foregone(self, side: Side) -> Option<Split> {
        let succeeds = self.can_take == (side == Side::Attacker);
        let split = Split {
            hits: succeeds.into(),
            misses: (!succeeds).into(),
        };
        (!self.fought || !self.can_take).then_some(split)
    }
}

/// A side's bases against the enemy's TCVs. Either list can be gone through, searching the other.
struct Contest<'a> {
    own: &'a Ladder,
    /// The adjusted value of each of its rungs.
    bases: Vec<u64>,
    enemy: &'a Ladder,
    /// 1 for the side that wins ties.
    tie_bonus: i64,
}

impl Contest<'_> {
    fn by_base(&self, multiplier: Multiplier) -> Split {
        let mut wins = Split::default();
        for (&base, rung) in self.bases.iter().zip(&self.own.rungs) {
            let beaten = self
                .enemy
                .below(multiplier.apply(base) as i64 + self.tie_bonus);
            wins += beaten.scaled(rung.weight);
        }
        wins
    }

    fn by_enemy(&self, multiplier: Multiplier) -> Split {
        let mut wins = Split::default();
        for tcv in &self.enemy.rungs {
            let loses = |&base: &u64| multiplier.apply(base) as i64 + self.tie_bonus <= tcv.value;
            let losing = self.own.first(self.bases.partition_point(loses));
            wins += losing.opposite().scaled(tcv.weight);
        }
        wins
    }
}
