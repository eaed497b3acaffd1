//! One more unit in one battle.

use super::{Cliff, CliffKind, LARGEST_ARMY, SMALLEST_ARMY};
use crate::analysis::search::least;
use crate::engine::{Chance, Outcome, exact};
use crate::rules::{Arm, Battle, BySide, Group, Lineup, Percent, Rules, Side, Strength, Tenths};

/// A battle, and the unit that is about to join it.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub rules: &'a Rules,
    pub lineup: Lineup,
    pub arm: Arm,
    pub group: Group,
    /// The arm that brings the armies to size.
    pub filler: Arm,
}

/// A step with its height, in percentage points.
pub(super) struct Measured<'a> {
    pub step: Step<'a>,
    pub height: f64,
}

impl<'a> Step<'a> {
    /// The same step between the smallest armies that are searched.
    pub fn between_smallest_armies(self) -> Self {
        let missing = |side| SMALLEST_ARMY.saturating_sub(self.lineup.units_of(side).total());
        self.filled(Side::Attacker, missing(Side::Attacker))
            .filled(Side::Defender, missing(Side::Defender))
    }

    fn filled(mut self, side: Side, more: u32) -> Self {
        self.lineup.units[Group::main(side)][self.filler] += more;
        self
    }

    /// How many more units a side may be filled with. Flankers' shares must stay as they are.
    fn room(&self, side: Side) -> u32 {
        if side == Side::Attacker && self.group == Group::Flank {
            return 0;
        }
        let joining = u32::from(side == self.group.side());
        LARGEST_ARMY.saturating_sub(self.lineup.units_of(side).total() + joining)
    }

    /// The weaker side is filled until it is ahead on one side of the step as far as it is behind
    /// on the other. That is where luck decides, and so where the step shows most.
    pub fn in_even_battle(self) -> Self {
        let weaker = if self.leads(Side::Attacker) {
            Side::Defender
        } else {
            Side::Attacker
        };
        let room = u64::from(self.room(weaker));
        let is_enough = |more: u64| self.filled(weaker, more as u32).leads(weaker);
        self.filled(weaker, least(room, room, is_enough).unwrap_or(room) as u32)
    }

    /// Whether a side is the stronger without luck, over both sides of the step.
    fn leads(&self, side: Side) -> bool {
        let both = [self.lineup, self.after()].map(|lineup| lineup.strengths(self.rules));
        let tcv = |side: Side| both.map(|each| each[side].tcv(side, Percent(0), self.rules) as f64);
        let product = |side| tcv(side).into_iter().product::<f64>();
        product(side) > product(side.enemy())
    }

    /// This battle, and those with either army a little smaller or larger: rounding favours some.
    pub fn at_other_sizes(self) -> impl Iterator<Item = Self> {
        const CHANGES: [i32; 13] = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6];
        let resized = |step: Self, side| {
            CHANGES
                .into_iter()
                .filter_map(move |change| step.resized(side, change))
        };
        resized(self, Side::Attacker).flat_map(move |step| resized(step, Side::Defender))
    }

    fn resized(mut self, side: Side, change: i32) -> Option<Self> {
        let is_fixed = side == Side::Attacker && self.group == Group::Flank;
        if change == 0 || is_fixed {
            return (change == 0).then_some(self);
        }
        let has_room = change <= self.room(side) as i32;
        let filler = &mut self.lineup.units[Group::main(side)][self.filler];
        *filler = filler.checked_add_signed(change).filter(|&left| left > 0)?;
        (has_room && self.lineup.units_of(side).total() >= SMALLEST_ARMY).then_some(self)
    }

    pub fn measured(self) -> Measured<'a> {
        let (after, by_points) = (self.capture(self.after()), self.capture_by_points());
        Measured {
            step: self,
            height: after.points_above(by_points).abs(),
        }
    }

    fn count(&self) -> u32 {
        self.lineup.units[self.group][self.arm]
    }

    fn with_count(&self, count: u32) -> Lineup {
        let mut lineup = self.lineup;
        lineup.units[self.group][self.arm] = count;
        lineup
    }

    fn after(&self) -> Lineup {
        self.with_count(self.count() + 1)
    }

    fn capture(&self, lineup: Lineup) -> Chance {
        self.capture_with(lineup.strengths(self.rules), lineup)
    }

    fn capture_with(&self, strengths: BySide<Strength>, lineup: Lineup) -> Chance {
        exact::known_tally(strengths, lineup.stakes(self.rules), self.rules)
            .chance(Outcome::Capture)
    }

    /// As if the unit left every other unit and every modifier as it was.
    fn capture_by_points(&self) -> Chance {
        let mut strengths = self.lineup.strengths(self.rules);
        strengths[self.group.side()].base += self.own_points();
        self.capture_with(strengths, self.after())
    }

    /// What the unit itself counts for, with superiority if it has that.
    fn own_points(&self) -> u64 {
        let (side, superiority) = (self.group.side(), &self.rules.superiority);
        let [own, enemy] = [side, side.enemy()].map(|side| self.lineup.units_of(side)[self.arm]);
        let is_multiplied =
            superiority.multiplied(own + 1, enemy) > superiority.multiplied(own, enemy);
        let multiplier = if is_multiplied {
            superiority.multiplier[side]
        } else {
            Tenths::ONE
        };
        multiplier.0 * self.rules.unit_value(side, self.arm, self.lineup.field).0
    }
}

impl Measured<'_> {
    pub fn into_cliff(self, kind: CliffKind) -> Cliff {
        let step = self.step;
        let capture = |count| step.capture(step.with_count(count));
        Cliff {
            kind,
            battle: Battle::of_lineup(&step.lineup),
            arm: step.arm,
            group: step.group,
            count: step.count(),
            before: capture(step.count()),
            by_points: step.capture_by_points(),
            after: capture(step.count() + 1),
            by_count: (0..=LARGEST_ARMY).map(capture).collect(),
        }
    }
}
