//! The bytes that key a battle's draws, the same on every machine.
//!
//! Different battles share no draws, and a battle's counts do not depend on what else is simulated.

use crate::rules::{Army, Battle, Item};

pub fn of(battle: &Battle, stream: u64) -> Vec<u8> {
    let mut numbers = vec![battle.terrain.0.into()];
    for army in battle.armies.values() {
        describe(army, &mut numbers);
    }
    for (_, likelihood) in battle.conditions.iter() {
        numbers.push(likelihood.hundredths().into());
    }
    for (weather, weight) in battle.weather.possible() {
        numbers.extend([weather as u32, weight]);
    }
    let bytes = numbers.into_iter().flat_map(u32::to_le_bytes);
    bytes.chain(stream.to_le_bytes()).collect()
}

/// Each list starts with its length, and each item with a number for its kind.
fn describe(army: &Army, numbers: &mut Vec<u32>) {
    numbers.push(army.items().len() as u32);
    for item in army.items() {
        match item {
            Item::Units(arm, count) => numbers.extend([0, arm.0.into(), count.low, count.high]),
            Item::Choice(alternatives) => {
                numbers.extend([1, alternatives.len() as u32]);
                for each in alternatives {
                    numbers.push(each.weight.into());
                    describe(&each.army, numbers);
                }
            }
            Item::Mix(mix) => {
                numbers.extend([2, mix.total.low, mix.total.high, mix.parts.len() as u32]);
                for part in &mix.parts {
                    numbers.extend([part.arm.map_or(u32::MAX, |arm| arm.0.into()), part.weight]);
                }
            }
        }
    }
}
