//! Drawing battles one by one, a block of them at a time. This suits any battle, however many
//! ways it can turn out.

use std::cmp::Ordering;
use std::ops::{Add, Mul};

use multiversion::multiversion;

use super::block_armies::{Armies, ArmySteps};
use super::bounds;
use super::column::{BLOCK, Column, ZEROS, block_sizes};
use super::dice::Dice;
use super::dice_set::{DiceSet, Rolls, next_roll};
use super::flank_table::{Attackers, FlankTable};
use super::record::Record;
use crate::rules::{
    Battle, ByCondition, BySide, Condition, Field, Group, Kept, Multiplier, Percent, Rules, Side,
    Stakes, Weather, all,
};

/// What is at stake when both sides have ground units.
const CONTESTED: Stakes = Stakes {
    fought: true,
    can_take: true,
};

/// The same when the attacker has no ground unit to take the area with.
const RAID: Stakes = Stakes {
    fought: true,
    can_take: false,
};

/// Fights the battle `runs` times.
pub fn run(battle: &Battle, rules: &Rules, runs: u64, dice: &mut Dice, record: &mut Record) {
    let mut blocks = Blocks::new(battle, rules);
    for (weather, runs) in dice.weathers(runs, battle.weather_that_matters(rules)) {
        for runs in block_sizes(runs) {
            blocks.fight(weather, runs, dice, record);
        }
    }
}

/// A battle prepared for drawing in blocks.
pub struct Blocks<'a> {
    steps: ArmySteps,
    dice: DiceSet,
    block: Block<'a>,
}

/// The battles that were drawn last.
struct Block<'a> {
    battle: &'a Battle,
    rules: &'a Rules,
    flank_tables: ByCondition<Option<FlankTable>>,
    /// Whether every base and TCV is small enough for the quicker arithmetic.
    small_tcvs: bool,
    /// If the luck faces are evenly spaced, working one out is quicker than looking it up.
    luck_step: Option<Percent>,
    armies: Armies,
    tcvs: BySide<Column<i64>>,
}

impl<'a> Blocks<'a> {
    pub fn new(battle: &'a Battle, rules: &'a Rules) -> Self {
        // The faces of each die, in the order in which `fight` takes their rolls.
        let mut dice = Vec::new();
        let steps = ArmySteps::new(battle, &mut dice);
        for side in all() {
            for condition in rules.terms.conditions_of(side) {
                let likelihood = battle.conditions[condition];
                if likelihood.known().is_none() {
                    dice.push(likelihood.fraction().whole);
                }
            }
            dice.push(rules.faces().len() as u32);
        }
        let mut flank_tables = ByCondition::default();
        for condition in rules.terms.conditions() {
            flank_tables[condition] = FlankTable::new(condition, battle, rules);
        }
        let is_small = |side| {
            bounds::tcv(battle, side, rules).high <= Multiplier::SMALL_TCV
                && bounds::base(battle, side, rules).high <= u32::MAX.into()
        };
        let block = Block {
            battle,
            rules,
            flank_tables,
            small_tcvs: all().all(is_small),
            luck_step: rules.luck.listed.is_none().then_some(rules.luck.step),
            armies: Armies::new(battle, rules),
            tcvs: BySide::default(),
        };
        Self {
            steps,
            dice: DiceSet::new(&dice),
            block,
        }
    }

    /// Fights at most a block of battles.
    pub fn fight(&mut self, weather: Weather, runs: usize, dice: &mut Dice, record: &mut Record) {
        fight(self, weather, runs, dice, record);
    }

    /// Which of the `runs` battles that were fought last took the area.
    pub fn captures(&self, runs: usize) -> Column<bool> {
        captures(&self.block, runs)
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+avx512bw+bmi2", "x86_64+avx2+bmi2"))]
fn fight(
    blocks: &mut Blocks<'_>,
    weather: Weather,
    runs: usize,
    dice: &mut Dice,
    record: &mut Record,
) {
    let block = &mut blocks.block;
    let mut rolls = blocks.dice.roll(dice).iter();
    let terms = &block.rules.terms;
    block
        .armies
        .draw(&mut blocks.steps, runs, terms, &mut rolls, dice);
    for side in all() {
        let modifiers = block.modifiers(side, &mut rolls);
        let field = block.battle.field(weather);
        block.set_tcvs(side, field, &modifiers, next_roll(&mut rolls));
    }
    block.record(runs, record);
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+avx512bw+bmi2", "x86_64+avx2+bmi2"))]
fn captures(block: &Block<'_>, runs: usize) -> Column<bool> {
    let captures = |stakes: Stakes, attacker| stakes.captures(stakes.winner(attacker, block.rules));
    let if_higher = captures(CONTESTED, Ordering::Greater);
    let if_equal = captures(CONTESTED, Ordering::Equal);
    let (attacker, defender) = (&block.tcvs[Side::Attacker], &block.tcvs[Side::Defender]);
    let mut taken = Column::from_fn(|at| {
        (attacker[at] > defender[at]) & if_higher | (attacker[at] == defender[at]) & if_equal
    });
    if !block.are_contested(runs) {
        for at in (0..runs).filter(|&at| !block.is_contested(at)) {
            taken[at] = captures(block.stakes(at), attacker[at].cmp(&defender[at]));
        }
    }
    taken
}

impl Block<'_> {
    /// In 32 bits where those are enough, since a vector then holds twice as many.
    #[inline(always)]
    fn bases<T>(&self, side: Side, field: Field) -> Column<T>
    where
        T: Copy + From<u32> + Add<Output = T> + Mul<Output = T>,
    {
        let (counts, superiority) = (&self.armies.counts, self.rules.superiority);
        let mut bases = Column::of(T::from(0));
        for &arm in &self.armies.arms {
            let (own, enemy) = (&counts[side][arm], &counts[side.enemy()][arm]);
            // What a unit is worth when it is outnumbered, and how much more when unopposed.
            let plain = self.rules.points(side, arm, field, 1, 2) as u32;
            let extra = self.rules.points(side, arm, field, 1, 0) as u32 - plain;
            for at in 0..BLOCK {
                let multiplied = superiority.multiplied(own[at], enemy[at]);
                bases[at] = bases[at]
                    + T::from(own[at]) * T::from(plain)
                    + T::from(multiplied) * T::from(extra);
            }
        }
        bases
    }

    #[inline(always)]
    fn modifiers(&mut self, side: Side, rolls: &mut Rolls<'_>) -> Column<Percent> {
        let mut sums = Column::of(Percent(0));
        for condition in self.rules.terms.conditions_of(side) {
            let likelihood = self.battle.conditions[condition];
            let roll = match likelihood.known() {
                Some(false) => continue,
                Some(true) => ZEROS,
                None => next_roll(rolls),
            };
            let (holding_faces, worth) = (likelihood.fraction().part, self.worth(condition));
            for at in 0..BLOCK {
                sums[at].0 += i32::from(roll[at] < holding_faces) * worth[at].0;
            }
        }
        sums
    }

    /// What a condition adds in each battle, if it holds.
    #[inline(always)]
    fn worth(&mut self, condition: Condition) -> Column<Percent> {
        let Some(table) = &mut self.flank_tables[condition] else {
            return Column::of(self.rules.modifier(condition, Kept::ALL));
        };
        let ground = &self.armies.ground;
        Column::from_fn(|at| {
            let (main, flankers) = (ground[Group::Attacker][at], ground[Group::Flank][at]);
            table.modifier(Attackers { main, flankers }, self.rules)
        })
    }

    #[inline(always)]
    fn set_tcvs(
        &mut self,
        side: Side,
        field: Field,
        modifiers: &Column<Percent>,
        luck: &Column<u32>,
    ) {
        let (rules, faces) = (self.rules, self.rules.faces());
        let lucks = match self.luck_step {
            Some(step) => Column::from_fn(|at| Percent(faces[0].0 + step.0 * luck[at] as i32)),
            None => Column::from_fn(|at| faces[luck[at] as usize]),
        };
        let floor = Stakes::floor(side);
        let multiplier = |at: usize| Multiplier::new(modifiers[at], lucks[at], floor, rules);
        if self.small_tcvs {
            let (bases, tcvs) = (self.bases(side, field), &mut self.tcvs[side]);
            for at in 0..BLOCK {
                tcvs[at] = multiplier(at).apply_small(bases[at]) as i64;
            }
        } else {
            let (bases, tcvs) = (self.bases(side, field), &mut self.tcvs[side]);
            for at in 0..BLOCK {
                tcvs[at] = multiplier(at).apply(bases[at]) as i64;
            }
        }
    }

    #[inline(always)]
    fn is_contested(&self, at: usize) -> bool {
        let ground = |group: Group| self.armies.ground[group][at];
        (ground(Group::Attacker) + ground(Group::Flank) > 0) & (ground(Group::Defender) > 0)
    }

    #[inline(always)]
    fn are_contested(&self, runs: usize) -> bool {
        (0..runs.min(BLOCK)).fold(true, |all, at| all & self.is_contested(at))
    }

    #[inline(always)]
    fn stakes(&self, at: usize) -> Stakes {
        if self.is_contested(at) {
            return CONTESTED;
        }
        let units = |side| self.armies.units(side, at);
        Stakes::of(
            &units(Side::Attacker),
            &units(Side::Defender),
            &self.rules.terms,
        )
    }

    #[inline(always)]
    fn record(&self, runs: usize, record: &mut Record) {
        if self.are_contested(runs) {
            return record.add_block(CONTESTED, &self.tcvs, runs, self.rules);
        }
        let (mut contested, mut raids) = (Gathered::default(), Gathered::default());
        for at in 0..runs {
            match self.stakes(at) {
                CONTESTED => contested.push(&self.tcvs, at),
                RAID => raids.push(&self.tcvs, at),
                unfought => record.tally.add_unfought(unfought, 1.0),
            }
        }
        record.add_block(CONTESTED, &contested.tcvs, contested.runs, self.rules);
        record.add_block(RAID, &raids.tcvs, raids.runs, self.rules);
    }
}

/// Some of a block's battles.
#[derive(Default)]
struct Gathered {
    tcvs: BySide<Column<i64>>,
    runs: usize,
}

impl Gathered {
    #[inline(always)]
    fn push(&mut self, tcvs: &BySide<Column<i64>>, at: usize) {
        for (side, own) in &mut self.tcvs {
            own[self.runs] = tcvs[side][at];
        }
        self.runs += 1;
    }
}
