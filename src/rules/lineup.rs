//! A battle in which only luck is left open, and what the rules make of it.

use std::cmp::Ordering;

use super::{
    ByCondition, ByGroup, BySide, Group, Kept, Multiplier, Percent, Rules, Side, Terms, Terrain,
    Units, Weather,
};

/// Where and in what weather a battle is fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    pub terrain: Terrain,
    pub weather: Weather,
}

/// What a battle can lead to, given which kinds of unit each side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stakes {
    /// Whether there are attackers, and ground defenders to meet them.
    pub fought: bool,
    /// Whether the attacker has a ground unit to take the area with.
    pub can_take: bool,
}

impl Stakes {
    #[inline]
    pub fn of(attackers: &Units, defenders: &Units, terms: &Terms) -> Self {
        Self {
            fought: attackers.total() > 0 && terms.ground_units(defenders) > 0,
            can_take: terms.ground_units(attackers) > 0,
        }
    }

    /// The least TCV that a side can have: a defender who fights has a ground unit, and so 1.
    #[inline(always)]
    pub fn floor(side: Side) -> u8 {
        (side == Side::Defender).into()
    }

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

/// All that one side brings to the formula, apart from luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strength {
    /// In hundredths of a point.
    pub base: u64,
    /// The sum of the modifiers that apply.
    pub modifier: Percent,
}

impl Strength {
    #[inline]
    pub fn tcv(self, side: Side, luck: Percent, rules: &Rules) -> u64 {
        Multiplier::new(self.modifier, luck, Stakes::floor(side), rules).apply(self.base)
    }

    /// The TCV with each luck face, lowest first.
    #[inline]
    pub fn tcvs(self, side: Side, rules: &Rules) -> impl DoubleEndedIterator<Item = u64> + Clone {
        rules
            .faces()
            .iter()
            .map(move |&luck| self.tcv(side, luck, rules))
    }
}

/// Known armies, weather and conditions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lineup {
    pub units: ByGroup<Units>,
    pub field: Field,
    pub conditions: ByCondition<bool>,
}

impl Lineup {
    /// A side's units, flankers included.
    #[inline]
    pub fn units_of(&self, side: Side) -> Units {
        match side {
            Side::Attacker => self.units[Group::Attacker].plus(&self.units[Group::Flank]),
            Side::Defender => self.units[Group::Defender],
        }
    }

    #[inline]
    pub fn stakes(&self, rules: &Rules) -> Stakes {
        Stakes::of(
            &self.units_of(Side::Attacker),
            &self.units[Group::Defender],
            &rules.terms,
        )
    }

    /// How much of its flankable bonuses the defender keeps.
    #[inline]
    pub fn kept(&self, rules: &Rules) -> Kept {
        let ground = |group| rules.terms.ground_units(&self.units[group]);
        rules
            .flanking
            .kept(ground(Group::Attacker), ground(Group::Flank))
    }

    #[inline]
    pub fn strengths(&self, rules: &Rules) -> BySide<Strength> {
        let units = BySide::from_fn(|side| self.units_of(side));
        let kept = self.kept(rules);
        BySide::from_fn(|side| {
            let holding = rules
                .terms
                .conditions_of(side)
                .filter(|&each| self.conditions[each]);
            Strength {
                base: rules.base(side, self.field, &units[side], &units[side.enemy()]),
                modifier: holding
                    .map(|condition| rules.modifier(condition, kept))
                    .sum(),
            }
        })
    }
}

impl Rules {
    /// The sum of a side's units, superiority included.
    #[inline]
    pub(crate) fn base(&self, side: Side, field: Field, own: &Units, enemy: &Units) -> u64 {
        let points = |(arm, count)| self.points(side, arm, field, count, enemy[arm]);
        own.present().map(points).sum()
    }
}
