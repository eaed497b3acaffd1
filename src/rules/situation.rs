//! A battle once its weather, and which arms are present, are settled.
//!
//! Those two decide every rule except the sums, so the worksheet and both engines first divide a
//! battle into situations and then only add and multiply.

use std::cmp::Ordering;

use arrayvec::ArrayVec;
use enum_map::EnumMap;

use super::{
    Arm, Army, Battle, BySide, Condition, Count, Die, Force, Group, Rules, Side, Weather, all,
};

/// A chance of `first` in `of`.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub first: u32,
    pub of: u32,
}

/// Why a condition's modifier does or does not apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Applies,
    /// The area is fortified, but a ground unit crosses an open border.
    Flanked,
    Absent,
}

/// What a situation can lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stakes {
    /// Whether there are attackers, and ground defenders to meet them.
    pub fought: bool,
    /// Whether the attacker has a ground unit to take the area with.
    pub can_take: bool,
}

impl Stakes {
    /// The winner, given how the attacker's TCV compares with the defender's.
    pub fn winner(self, attacker: Ordering, rules: &Rules) -> Option<Side> {
        self.fought.then_some(match attacker {
            Ordering::Greater => Side::Attacker,
            Ordering::Equal => rules.ties,
            Ordering::Less => Side::Defender,
        })
    }

    /// Whether the area changes hands.
    pub fn captures(self, winner: Option<Side>) -> bool {
        self.can_take && winner != Some(Side::Defender)
    }
}

/// A situation in numbers.
#[derive(Clone, Debug)]
pub struct Matchup {
    pub forces: BySide<Force>,
    pub stakes: Stakes,
    pub weather: Weather,
    /// The weight of its weather.
    pub weight: u32,
}

impl Matchup {
    /// How many equally likely cases it has, its weather's weight included.
    pub fn cases(&self, rules: &Rules) -> f64 {
        self.forces
            .values()
            .fold(self.weight.into(), |cases, force| {
                cases * force.cases(rules)
            })
    }
}

/// A battle in one weather, its ranges narrowed so that each side surely has or lacks each arm.
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    battle: &'a Battle,
    pub armies: EnumMap<Group, Army>,
    pub weather: Weather,
    weight: u32,
}

impl Battle {
    /// Folds the tree of situations: `leaf` sees each one, and `fork` joins two branches, given
    /// the odds of the first.
    pub fn fold_situations<'a, T>(
        &'a self,
        rules: &Rules,
        leaf: &mut impl FnMut(Situation<'a>) -> T,
        fork: &impl Fn(Share, T, T) -> T,
    ) -> T {
        let (matters, has_range) = (self.weather_matters(rules), self.has_range());
        self.weather
            .possible()
            .take(if matters { usize::MAX } else { 1 })
            .map(|(weather, weight)| {
                let weight = if matters { weight } else { 1 };
                let whole = Situation {
                    battle: self,
                    armies: self.armies,
                    weather,
                    weight,
                };
                (
                    weight,
                    if has_range {
                        whole.narrow(leaf, fork)
                    } else {
                        leaf(whole)
                    },
                )
            })
            .reduce(|(first, earlier), (weight, next)| {
                let of = first + weight;
                (of, fork(Share { first, of }, earlier, next))
            })
            .expect("a forecast allows some weather")
            .1
    }

    /// Visits every situation, always in the same order.
    pub fn for_each_situation<'a>(&'a self, rules: &Rules, mut visit: impl FnMut(Situation<'a>)) {
        self.fold_situations(rules, &mut visit, &|_, (), ()| ());
    }

    pub fn situations(&self, rules: &Rules) -> Vec<Situation<'_>> {
        let mut situations = Vec::new();
        self.for_each_situation(rules, |situation| situations.push(situation));
        situations
    }
}

impl Situation<'_> {
    fn narrow<T>(self, leaf: &mut impl FnMut(Self) -> T, fork: &impl Fn(Share, T, T) -> T) -> T {
        let Some((group, arm)) = self.open_question() else {
            return leaf(self);
        };
        let count = self.armies[group].0[arm];
        let [absent, present] = [Count::default(), count.present()].map(|narrowed| {
            let mut branch = self;
            branch.armies[group].0[arm] = narrowed;
            branch.narrow(leaf, fork)
        });
        fork(
            Share {
                first: 1,
                of: count.choices(),
            },
            absent,
            present,
        )
    }

    /// A range that may or may not be zero, where that would change more than the sum.
    fn open_question(&self) -> Option<(Group, Arm)> {
        [Group::Flank, Group::Attacker, Group::Defender]
            .into_iter()
            .find_map(|group| {
                let decides = |arm: Arm| {
                    let may_flank = group == Group::Flank && arm.is_ground();
                    !self.has(group.side(), arm)
                        || (may_flank && self.reason(Condition::Fortified) == Reason::Applies)
                };
                let mut units = self.armies[group].units();
                units
                    .find(|&(arm, n)| n.low() == 0 && decides(arm))
                    .map(|(arm, _)| (group, arm))
            })
    }

    /// Whether the side has a unit of this arm.
    pub fn has(&self, side: Side, arm: Arm) -> bool {
        let present = |group: Group| self.armies[group].0[arm].low() > 0;
        present(Group::main(side)) || (side == Side::Attacker && present(Group::Flank))
    }

    fn has_ground(&self, side: Side) -> bool {
        all().any(|arm: Arm| arm.is_ground() && self.has(side, arm))
    }

    /// Whether the side's units of this arm have superiority.
    pub fn superior(&self, side: Side, arm: Arm) -> bool {
        !self.has(side.enemy(), arm)
    }

    /// One unit's value in this terrain and weather.
    pub fn unit_value(&self, arm: Arm, rules: &Rules) -> u32 {
        rules.units[arm][self.battle.terrain][self.weather]
    }

    /// What one unit adds to its side's base, superiority included.
    pub fn unit_worth(&self, side: Side, arm: Arm, rules: &Rules) -> u32 {
        let times = if self.superior(side, arm) {
            rules.superiority[side]
        } else {
            1
        };
        self.unit_value(arm, rules) * times
    }

    pub fn reason(&self, condition: Condition) -> Reason {
        let flanks = |(arm, count): (Arm, Count)| arm.is_ground() && count.low() > 0;
        if !self.battle.conditions[condition] {
            Reason::Absent
        } else if condition == Condition::Fortified && self.armies[Group::Flank].units().any(flanks)
        {
            Reason::Flanked
        } else {
            Reason::Applies
        }
    }

    pub fn stakes(&self) -> Stakes {
        let attacked = all().any(|arm| self.has(Side::Attacker, arm));
        Stakes {
            fought: attacked && self.has_ground(Side::Defender),
            can_take: self.has_ground(Side::Attacker),
        }
    }

    pub fn force(&self, side: Side, rules: &Rules) -> Force {
        let modifier = all::<Condition>()
            .filter(|&each| each.side() == side && self.reason(each) == Reason::Applies)
            .map(|condition| rules.modifiers[condition.modifier()])
            .sum();
        let floor = (side == Side::Defender && self.has_ground(side)).into();
        let mut force = Force {
            base: 0,
            dice: ArrayVec::new(),
            modifier,
            floor,
        };
        for group in all::<Group>().filter(|group| group.side() == side) {
            for (arm, count) in self.armies[group].units() {
                let step = self.unit_worth(side, arm, rules);
                force.base += u64::from(count.low()) * u64::from(step);
                if count.is_range() {
                    force.dice.push(Die {
                        faces: count.choices(),
                        step,
                    });
                }
            }
        }
        force
    }

    pub fn matchup(&self, rules: &Rules) -> Matchup {
        let forces = BySide::from_fn(|side| self.force(side, rules));
        Matchup {
            forces,
            stakes: self.stakes(),
            weather: self.weather,
            weight: self.weight,
        }
    }
}
