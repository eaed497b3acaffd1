//! The yardsticks: the loops that anyone would write first, and the bare generator.
//! They state the standard rules for themselves, so their answers also check the engines.

use std::hint::black_box;

use rand::{RngExt, SeedableRng};
use rand_chacha::rand_core::block::Generator;
use rand_chacha::{ChaCha8Core, ChaCha8Rng};
use rayon::prelude::*;

const BATCH: u64 = 1 << 18;

/// Infantry, artillery, armour and air, in each weather.
const VALUES: [[i32; 4]; 3] = [[1, 1, 4, 3], [1, 1, 4, 2], [1, 1, 3, 1]];

fn tcv(base: i32, percent: i32) -> usize {
    ((base * (100 + percent) + 50) / 100) as usize
}

/// The share of the battles that the attacker wins, with both TCV histograms collected.
fn run(runs: u64, battle: impl Fn(&mut ChaCha8Rng) -> [usize; 2] + Sync) -> f64 {
    let batch = |number| {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        rng.set_stream(number);
        let (mut wins, mut histograms) = (0, [[0u32; 2048]; 2]);
        for _ in 0..BATCH {
            let [attacker, defender] = battle(&mut rng);
            histograms[0][attacker] += 1;
            histograms[1][defender] += 1;
            wins += u64::from(attacker > defender);
        }
        black_box(&histograms);
        wins
    };
    (0..runs / BATCH).into_par_iter().map(batch).sum::<u64>() as f64 / runs as f64
}

/// 40 infantry against 30, fortified.
pub fn known_battle(runs: u64) -> f64 {
    let (attacker, defender) = black_box((40, 30));
    run(runs, |rng| {
        [
            tcv(attacker, rng.random_range(-20..=20)),
            tcv(defender, 30 + rng.random_range(-20..=20)),
        ]
    })
}

/// Fifty counts of each arm from `low` up on both sides, fortified, in any weather.
pub fn eight_ranges(runs: u64, low: i32) -> f64 {
    let counts = black_box(low..low + 50);
    run(runs, |rng| {
        let armies = [[(); 4]; 2].map(|arms| arms.map(|()| rng.random_range(counts.clone())));
        fight(armies, 30, rng)
    })
}

/// `25jv 3pa 2iv` against `18-22 of (6jv 2ty 1pa 1iv)`, maybe fortified, in any weather.
pub fn mixed(runs: u64) -> f64 {
    let (attackers, arms) = black_box(([25, 0, 3, 2], [0, 0, 0, 0, 0, 0, 1, 1, 2, 3]));
    run(runs, |rng| {
        let mut defenders = [0; 4];
        for _ in 0..rng.random_range(18..=22) {
            defenders[arms[rng.random_range(0..10u32) as usize]] += 1;
        }
        let bonus = 30 * rng.random_range(0..2);
        fight([attackers, defenders], bonus, rng)
    })
}

/// Draws the weather and both sides' luck. The defender has the `bonus`.
#[inline(always)]
fn fight(armies: [[i32; 4]; 2], bonus: i32, rng: &mut ChaCha8Rng) -> [usize; 2] {
    let values = VALUES[rng.random_range(0..3u32) as usize];
    [(0, 0), (1, bonus)].map(|(side, bonus)| {
        let worth = |arm: usize| values[arm] * if armies[1 - side][arm] == 0 { 2 } else { 1 };
        let base = (0..4).map(|arm| armies[side][arm] * worth(arm)).sum();
        tcv(base, bonus + rng.random_range(-20..=20))
    })
}

/// Generates, and does nothing with, the bits that so many known battles need at the least.
pub fn bare_generator(runs: u64) {
    let blocks = (BATCH as f64 * 1681f64.log2() / 2048.0) as u64;
    (0..runs / BATCH).into_par_iter().for_each(|batch| {
        let (mut generator, mut block) = (ChaCha8Core::seed_from_u64(batch), [0; 64]);
        for _ in 0..blocks {
            generator.generate(black_box(&mut block));
        }
        assert_ne!(block, [0; 64]);
    });
}
