//! Drawing battles in crowds: those that agree so far are one count, which each unknown splits.
//!
//! A battle then costs little more than its bits, as long as there are far fewer ways for it to
//! turn out than there are runs.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::column::{Column, block_sizes};
use super::dice::Dice;
use super::dice_set::DiceSet;
use super::record::Record;
use crate::rules::{
    Army, Battle, ByCondition, ByGroup, BySide, Condition, Count, Fraction, Group, Item, Lineup,
    MixPart, Rules, Side, Stakes, Strength, Units,
};

/// Luck is rolled side by side once this many battles share each pair of faces.
const RUNS_FOR_A_PAIR: u64 = 3;

/// How many battles have drawn each set of units. The order decides which get which bits.
type Crowds = BTreeMap<ByGroup<Units>, u64>;

/// All that matters of a battle when only luck is left to draw.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Matchup {
    stakes: Stakes,
    strengths: BySide<Strength>,
}

/// Fights the battle `runs` times.
pub fn run(battle: &Battle, rules: &Rules, runs: u64, dice: &mut Dice, record: &mut Record) {
    let mut crowds = Crowds::from([(ByGroup::default(), runs)]);
    for (group, army) in &battle.armies {
        crowds = ArmyDraw { group, dice }.army(army, crowds);
    }
    let mut conditions = ConditionDraw::new(battle, rules);
    let forecast = battle.weather_that_matters(rules);
    for (units, runs) in crowds {
        for (weather, runs) in dice.weathers(runs, forecast) {
            let mut lineup = Lineup {
                units,
                field: battle.field(weather),
                conditions: conditions.known,
            };
            conditions.draw(0, &mut lineup, runs, dice);
        }
    }
    let mut luck_dice = None;
    for (matchup, runs) in conditions.into_matchups() {
        if matchup.stakes.fought {
            roll_luck(matchup, runs, rules, dice, &mut luck_dice, record);
        } else {
            record.tally.add_unfought(matchup.stakes, runs as f64);
        }
    }
}

/// Adds one group's units to the crowds.
struct ArmyDraw<'a> {
    group: Group,
    dice: &'a mut Dice,
}

impl ArmyDraw<'_> {
    fn army(&mut self, army: &Army, mut crowds: Crowds) -> Crowds {
        for item in army.items() {
            let mut split = Crowds::new();
            for (units, runs) in crowds {
                self.item(item, units, runs, &mut split);
            }
            crowds = split;
        }
        crowds
    }

    fn item(&mut self, item: &Item, units: ByGroup<Units>, runs: u64, split: &mut Crowds) {
        match item {
            Item::Units(arm, count) => {
                for (count, runs) in self.counts(*count, runs) {
                    let mut units = units;
                    units[self.group][*arm] += count;
                    *split.entry(units).or_default() += runs;
                }
            }
            Item::Choice(alternatives) => {
                let weights = alternatives.iter().map(|each| each.weight.into());
                let drawn = self.dice.split(runs, weights).collect_vec();
                for (each, runs) in alternatives.iter().zip(drawn).filter(|&(_, runs)| runs > 0) {
                    for (units, runs) in self.army(&each.army, Crowds::from([(units, runs)])) {
                        *split.entry(units).or_default() += runs;
                    }
                }
            }
            Item::Mix(mix) => {
                for (total, runs) in self.counts(mix.total, runs) {
                    self.mix(&mix.parts, total, units, runs, split);
                }
            }
        }
    }

    /// Each count that was drawn, with its runs.
    fn counts(&mut self, count: Count, runs: u64) -> impl Iterator<Item = (u32, u64)> + use<> {
        let drawn = self.dice.roll_all(runs, count.choices() as usize);
        (count.low..).zip(drawn).filter(|&(_, runs)| runs > 0)
    }

    /// Draws how many of `total` units are of the first part, and shares the rest among the others.
    fn mix(
        &mut self,
        parts: &[MixPart],
        total: u32,
        units: ByGroup<Units>,
        runs: u64,
        split: &mut Crowds,
    ) {
        let Some((first, others)) = parts.split_first() else {
            *split.entry(units).or_default() += runs;
            return;
        };
        let chance = Fraction {
            part: first.weight,
            whole: parts.iter().map(|part| part.weight).sum(),
        };
        let by_count = (0..).zip(self.binomial(total, chance, runs));
        for (count, runs) in by_count.filter(|&(_, runs)| runs > 0) {
            let mut units = units;
            if let Some(arm) = first.arm {
                units[self.group][arm] += count;
            }
            self.mix(others, total - count, units, runs, split);
        }
    }

    /// Every battle draws `tries` times. Gives the runs by their number of hits.
    fn binomial(&mut self, tries: u32, chance: Fraction, runs: u64) -> Vec<u64> {
        let mut by_hits = vec![0; tries as usize + 1];
        if chance.part == chance.whole {
            by_hits[tries as usize] = runs;
            return by_hits;
        }
        by_hits[0] = runs;
        for tried in 0..tries as usize {
            for hits in (0..=tried).rev() {
                let raised = self.dice.fork(by_hits[hits], chance);
                by_hits[hits] -= raised;
                by_hits[hits + 1] += raised;
            }
        }
        by_hits
    }
}

/// Draws the conditions, and gathers the battles that have come to the same strengths.
struct ConditionDraw<'a> {
    battle: &'a Battle,
    rules: &'a Rules,
    known: ByCondition<bool>,
    uncertain: Vec<Condition>,
    matchups: FxHashMap<Matchup, u64>,
}

impl<'a> ConditionDraw<'a> {
    fn new(battle: &'a Battle, rules: &'a Rules) -> Self {
        let is_uncertain = |&each: &Condition| battle.conditions[each].known().is_none();
        Self {
            battle,
            rules,
            known: ByCondition::from_fn(|each| battle.conditions[each].known() == Some(true)),
            uncertain: rules.terms.conditions().filter(is_uncertain).collect(),
            matchups: FxHashMap::default(),
        }
    }

    /// Draws the uncertain conditions from the `next` on.
    fn draw(&mut self, next: usize, lineup: &mut Lineup, runs: u64, dice: &mut Dice) {
        if runs == 0 {
            return;
        }
        let Some(&condition) = self.uncertain.get(next) else {
            let matchup = Matchup {
                stakes: lineup.stakes(self.rules),
                strengths: lineup.strengths(self.rules),
            };
            *self.matchups.entry(matchup).or_default() += runs;
            return;
        };
        let holding = dice.fork(runs, self.battle.conditions[condition].fraction());
        for (holds, runs) in [(true, holding), (false, runs - holding)] {
            lineup.conditions[condition] = holds;
            self.draw(next + 1, lineup, runs, dice);
        }
    }

    /// Sorted, because a hash map's order differs between machines.
    fn into_matchups(self) -> impl Iterator<Item = (Matchup, u64)> {
        self.matchups.into_iter().sorted_by_key(|(matchup, _)| {
            let Matchup { stakes, strengths } = *matchup;
            let strengths = strengths.map(|_, each| (each.base, each.modifier));
            (strengths, stakes.fought, stakes.can_take)
        })
    }
}

/// The formula is applied once for each luck face, however many battles roll it.
fn roll_luck(
    Matchup { stakes, strengths }: Matchup,
    runs: u64,
    rules: &Rules,
    dice: &mut Dice,
    luck_dice: &mut Option<DiceSet>,
    record: &mut Record,
) {
    let by_face =
        strengths.map(|side, each| each.tcvs(side, rules).map(u64::cast_signed).collect_vec());
    let faces = rules.faces().len();
    if runs >= RUNS_FOR_A_PAIR * faces.pow(2) as u64 {
        let table = dice.roll_all(runs, faces.pow(2));
        return record.add_table(stakes, &by_face, &table, rules);
    }
    let luck_dice = luck_dice.get_or_insert_with(|| DiceSet::new(&[faces as u32; 2]));
    for runs in block_sizes(runs) {
        let rolls = luck_dice.roll(dice);
        let tcvs = BySide::from_fn(|side: Side| {
            let (by_face, rolls) = (&by_face[side], &rolls[side as usize]);
            Column::from_fn(|at| by_face[rolls[at] as usize])
        });
        record.add_block(stakes, &tcvs, runs, rules);
    }
}
