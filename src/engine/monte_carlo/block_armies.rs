//! The units of each battle in a block.

use multiversion::multiversion;

use super::block_mix::MixDraw;
use super::column::{Column, ZEROS};
use super::dice::Dice;
use super::dice_set::{Faces, Rolls, next_roll};
use crate::rules::{
    Arm, Army, Battle, ByArm, ByGroup, BySide, Count, Group, Item, Rules, Side, Terms, Units,
};

/// How one of an army's items is drawn.
enum Step {
    Units(Group, Arm, Count),
    Mix(Group, MixDraw),
    /// Rolls a die with a face for each unit of the alternatives' weights.
    Choice(Vec<Branch>),
}

struct Branch {
    faces: Faces,
    steps: Vec<Step>,
}

/// How a battle's armies are drawn.
pub struct ArmySteps(Vec<Step>);

impl ArmySteps {
    /// Lists the faces of the dice that it needs in `dice`.
    pub fn new(battle: &Battle, dice: &mut Vec<u32>) -> Self {
        let mut all = Vec::new();
        for (group, army) in &battle.armies {
            all.extend(steps(group, army, dice));
        }
        Self(all)
    }
}

fn steps(group: Group, army: &Army, dice: &mut Vec<u32>) -> Vec<Step> {
    let die = |count: Count| (!count.is_known()).then(|| count.choices());
    let step = |item: &Item| match item {
        Item::Units(arm, count) => {
            dice.extend(die(*count));
            Step::Units(group, *arm, *count)
        }
        Item::Mix(mix) => {
            dice.extend(die(mix.total));
            Step::Mix(group, MixDraw::new(mix))
        }
        Item::Choice(alternatives) => {
            dice.push(alternatives.iter().map(|each| u32::from(each.weight)).sum());
            let mut faces = Faces::default();
            let branches = alternatives.iter().map(|each| {
                faces = faces.next(each.weight.into());
                Branch {
                    faces,
                    steps: steps(group, &each.army, dice),
                }
            });
            Step::Choice(branches.collect())
        }
    };
    army.items().iter().map(step).collect()
}

/// The counts that a block has drawn.
pub struct Armies {
    pub counts: BySide<ByArm<Column<u32>>>,
    /// How many ground units each group has.
    pub ground: ByGroup<Column<u32>>,
    /// The arms that either side may have.
    pub arms: Vec<Arm>,
}

impl Armies {
    pub fn new(battle: &Battle, rules: &Rules) -> Self {
        let arms = rules.terms.arms().filter(|&arm| battle.may_have(arm));
        Self {
            counts: BySide::default(),
            ground: ByGroup::default(),
            arms: arms.collect(),
        }
    }

    /// One battle's units of a side.
    pub fn units(&self, side: Side, at: usize) -> Units {
        Units::from_fn(|arm| self.counts[side][arm][at])
    }

    /// Draws the armies of the block's first `runs` battles. The others have no units.
    #[inline(always)]
    pub fn draw(
        &mut self,
        steps: &mut ArmySteps,
        runs: usize,
        terms: &Terms,
        rolls: &mut Rolls<'_>,
        dice: &mut Dice,
    ) {
        for counts in self.counts.values_mut() {
            self.arms.iter().for_each(|&arm| counts[arm].fill(0));
        }
        self.ground.values_mut().for_each(|ground| ground.fill(0));
        let present = Column::from_fn(|at| at < runs);
        take_steps(self, &mut steps.0, &present, terms, rolls, dice);
    }

    #[inline(always)]
    fn add(&mut self, group: Group, arm: Arm, more: &Column<u32>, terms: &Terms) {
        add(&mut self.counts[group.side()][arm], more);
        if terms[arm].ground {
            add(&mut self.ground[group], more);
        }
    }
}

/// Takes the steps for the battles in which their army is `present`.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+avx512bw", "x86_64+avx2"))]
fn take_steps(
    armies: &mut Armies,
    steps: &mut [Step],
    present: &Column<bool>,
    terms: &Terms,
    rolls: &mut Rolls<'_>,
    dice: &mut Dice,
) {
    for step in steps {
        match step {
            Step::Units(group, arm, count) => {
                armies.add(*group, *arm, &counts(*count, present, rolls), terms);
            }
            Step::Mix(group, mix) => {
                mix.draw(&counts(mix.total, present, rolls), dice);
                for part in &mix.parts {
                    armies.add(*group, part.arm, &part.counts, terms);
                }
            }
            Step::Choice(branches) => {
                let roll = next_roll(rolls);
                for &mut Branch {
                    faces,
                    ref mut steps,
                } in branches
                {
                    let chosen = Column::from_fn(|at| present[at] & faces.contain(roll[at]));
                    take_steps(armies, steps, &chosen, terms, rolls, dice);
                }
            }
        }
    }
}

#[inline(always)]
fn counts(count: Count, present: &Column<bool>, rolls: &mut Rolls<'_>) -> Column<u32> {
    let above_low = if count.is_known() {
        ZEROS
    } else {
        next_roll(rolls)
    };
    Column::from_fn(|at| u32::from(present[at]) * (count.low + above_low[at]))
}

#[inline(always)]
fn add(sums: &mut Column<u32>, more: &Column<u32>) {
    for (sum, more) in sums.iter_mut().zip(more.iter()) {
        *sum += more;
    }
}
