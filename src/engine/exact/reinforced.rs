//! One side's chance with each of very many reinforcements.
//!
//! The enemy's classes are found once, for all of them. Reinforcements with the same profile meet
//! the same enemy forces, and against each of those only the base that they bring matters.

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::classes::{Class, Profile, Sorter};
use super::force::Force;
use super::ladder::Ladder;
use super::situations::{Situation, Situations};
use super::variants::{self, VARIANT_WORK, Variant, Variants};
use crate::engine::{Chance, Meter, Split, Weighted};
use crate::error::Result;
use crate::rules::{Battle, Field, Group, Multiplier, Percent, Rules, Side, Stakes, Units};

/// The steps of finding a base and looking up its success.
const LOOK_UP_WORK: f64 = 30.0;
/// The steps of comparing one TCV with the enemy's.
const COMPARISON_WORK: f64 = 6.0;
/// The steps of finding the enemy's force in one situation, and those that each of its sums adds.
const MEETING_WORK: f64 = 400.0;
const SUM_WORK: f64 = 100.0;
/// The most successes that are remembered at once.
const MOST_REMEMBERED: usize = 400_000;

/// All that decides a battle, apart from the side's own base.
#[derive(PartialEq, Eq, Hash)]
struct Opposition {
    enemy: Force,
    own_modifiers: Vec<Weighted<Percent>>,
    stakes: Stakes,
}

/// An opposition with luck applied.
struct Contest {
    enemy_tcvs: Ladder,
    own_multipliers: Vec<Weighted<Multiplier>>,
}

/// One weather and one class of the enemy, as the armies of one profile meet them.
struct Meeting {
    field: Field,
    enemy_counts: Units,
    /// Its position among the contests.
    contest: usize,
    weight: f64,
}

pub struct Reinforced<'a> {
    group: Group,
    situations: Situations<'a>,
    sorter: Sorter<'a>,
    /// What the side's army may be before it is reinforced. None has a range.
    armies: Variants,
    meetings: FxHashMap<Profile, Vec<Meeting>>,
    contests: IndexMap<Opposition, Contest, FxBuildHasher>,
    /// By contest and base.
    successes: FxHashMap<(usize, u64), Split>,
    /// Counts only the work whose results are kept, and so bounds the memory.
    kept: Meter,
    meter: &'a Meter,
}

impl<'a> Reinforced<'a> {
    /// For up to `most` more units in a group.
    pub fn new(
        battle: &'a Battle,
        rules: &'a Rules,
        group: Group,
        most: Units,
        meter: &'a Meter,
    ) -> Result<Self> {
        let kept = Meter::new(meter.limit().for_one_count());
        let situations = Situations::awaiting(battle, rules, group, most, &kept)?;
        let armies = known_armies(battle, group.side(), &kept)?;
        meter.spend(kept.spent() as f64)?;
        Ok(Self {
            group,
            situations,
            sorter: Sorter::new(battle, group.side(), rules),
            armies,
            meetings: FxHashMap::default(),
            contests: IndexMap::default(),
            successes: FxHashMap::default(),
            kept,
            meter,
        })
    }

    /// The steps that each call of `success` takes at the least. The caller spends these.
    pub fn work(&self) -> f64 {
        let meetings = self.situations.count_against(self.group.side());
        self.armies.len() as f64 * (meetings + 2) as f64 * LOOK_UP_WORK
    }

    /// The chance that the side ends up with the area.
    pub fn success(&mut self, added: &Units) -> Result<Chance> {
        if self.successes.len() > MOST_REMEMBERED {
            self.successes.clear();
        }
        let mut success = Split::default();
        for at in 0..self.armies.len() {
            let Weighted { mut value, weight } = self.armies[at].clone();
            let joined = value.units_mut(self.group);
            *joined = joined.plus(added);
            success += self.success_of(value)?.scaled(weight);
        }
        Ok(success.chance())
    }

    fn success_of(&mut self, army: Variant) -> Result<Split> {
        let (rules, side) = (self.situations.rules, self.group.side());
        let (units, profile) = (army.units(), self.sorter.profile(&army));
        if !self.meetings.contains_key(&profile) {
            let meetings = self.meetings_of(Class {
                profile,
                variants: vec![Weighted::new(army, 1.0)],
            })?;
            self.meetings.insert(profile, meetings);
        }
        let (mut success, mut comparisons) = (Split::default(), 0);
        for meeting in &self.meetings[&profile] {
            let base = rules.base(side, meeting.field, &units, &meeting.enemy_counts);
            let remembered = self.successes.entry((meeting.contest, base));
            let wins = remembered.or_insert_with(|| {
                let (opposition, contest) =
                    (self.contests.get_index(meeting.contest)).expect("no contest is ever removed");
                comparisons += contest.own_multipliers.len();
                let multipliers = contest.own_multipliers.iter().copied();
                (contest.enemy_tcvs).success_of(side, base, multipliers, opposition.stakes, rules)
            });
            success += wins.scaled(meeting.weight);
        }
        self.meter.spend(comparisons as f64 * COMPARISON_WORK)?;
        Ok(success)
    }

    fn meetings_of(&mut self, own: Class) -> Result<Vec<Meeting>> {
        self.situations.set_only_class(self.group.side(), own);
        let situations = self.situations.iter();
        situations.map(|each| self.meeting(each)).collect()
    }

    fn meeting(&mut self, situation: Situation) -> Result<Meeting> {
        let (situations, side) = (&self.situations, self.group.side());
        let enemy = situations.class(situation, side.enemy());
        self.keep(MEETING_WORK + SUM_WORK * enemy.variants.len() as f64)?;
        let opposition = Opposition {
            enemy: situations.force(situation, side.enemy()),
            own_modifiers: situations.modifiers(situation, side),
            stakes: situations.stakes(situation),
        };
        let contest = match self.contests.get_index_of(&opposition) {
            Some(known) => known,
            None => {
                let contest = self.contest(&opposition, situation)?;
                self.contests.insert_full(opposition, contest).0
            }
        };
        Ok(Meeting {
            field: situations.field(situation),
            enemy_counts: enemy.profile.counts,
            contest,
            weight: situation.weather.weight,
        })
    }

    fn contest(&self, opposition: &Opposition, situation: Situation) -> Result<Contest> {
        let rules = self.situations.rules;
        let own = self.situations.force(situation, self.group.side());
        self.keep(opposition.enemy.extent(rules).work() + own.extent(rules).work())?;
        Ok(Contest {
            enemy_tcvs: Ladder::filled(opposition.enemy.tcvs(rules)),
            own_multipliers: own.multipliers(rules).collect(),
        })
    }

    fn keep(&self, steps: f64) -> Result<()> {
        self.kept.spend(steps).map_err(|_| self.meter.exhausted())?;
        self.meter.spend(steps)
    }
}

/// Every army that the side may have, with each way that its ranges can fall.
fn known_armies(battle: &Battle, side: Side, meter: &Meter) -> Result<Variants> {
    let mut armies = Variants::new();
    for Weighted { value, weight } in variants::of_side(battle, side, meter)? {
        meter.spend(value.cases() * VARIANT_WORK)?;
        let counts = value.ranges.iter().map(|range| 0..=range.more);
        for counts in counts.multi_cartesian_product() {
            let mut army = Variant {
                ranges: Vec::new(),
                ..value
            };
            for (range, count) in value.ranges.iter().zip(counts) {
                army.units_mut(range.group)[range.arm] += count;
            }
            armies.push(Weighted::new(army, weight));
        }
    }
    Ok(armies)
}
