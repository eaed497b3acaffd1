//! Unbiased draws from ChaCha8 for many battles side by side.
//!
//! Every battle takes bits of its own from the generator, one a round. Battles whose bits agree so
//! far are kept as one count, so that a round is a population count instead of a step for each.

use multiversion::multiversion;
use rand_chacha::ChaCha8Core;
use rand_chacha::rand_core::SeedableRng;
use rand_chacha::rand_core::block::Generator;

use crate::rules::{ByWeather, Forecast, Fraction};

/// What the generator gives at a time.
type Output = [u32; 64];
const OUTPUT_WORDS: usize = size_of::<Output>() / size_of::<u64>();
const OUTPUT_BITS: u64 = 64 * OUTPUT_WORDS as u64;

/// One batch's stream of random bits. No bit is handed out twice.
pub struct Dice {
    generator: ChaCha8Core,
    /// The last word is padding, so that bits can always be read from two neighbours.
    words: [u64; OUTPUT_WORDS + 1],
    used_bits: u64,
}

#[inline(always)]
fn generate(generator: &mut ChaCha8Core, words: &mut [u64]) {
    let mut output: Output = [0; 64];
    generator.generate(&mut output);
    for (word, &[low, high]) in words.iter_mut().zip(output.as_chunks().0) {
        *word = u64::from(low) | u64::from(high) << 32;
    }
}

impl Dice {
    pub(super) fn new(key: [u8; 32]) -> Self {
        Self {
            generator: ChaCha8Core::from_seed(key),
            words: [0; _],
            used_bits: OUTPUT_BITS,
        }
    }

    /// A number of `count` fresh bits, at most 64.
    #[inline(always)]
    pub(super) fn bits(&mut self, count: u64) -> u64 {
        if self.used_bits + count > OUTPUT_BITS {
            self.refill();
        }
        let at = (self.used_bits / 64) as usize % OUTPUT_WORDS;
        let both = u128::from(self.words[at]) | u128::from(self.words[at + 1]) << 64;
        let unused = (both >> (self.used_bits % 64)) as u64;
        self.used_bits += count;
        unused & ((1u128 << count) - 1) as u64
    }

    #[inline(never)]
    fn refill(&mut self) {
        generate(&mut self.generator, &mut self.words);
        self.used_bits = 0;
    }

    #[inline(always)]
    pub(super) fn fill(&mut self, words: &mut [u64]) {
        for words in words.chunks_mut(OUTPUT_WORDS) {
            generate(&mut self.generator, words);
        }
    }

    /// Gives each of `battles` one fresh bit, and counts the ones.
    #[inline(always)]
    pub(super) fn toss(&mut self, mut battles: u64) -> u64 {
        let mut ones = 0;
        while battles >= OUTPUT_BITS {
            let mut output: Output = [0; 64];
            self.generator.generate(&mut output);
            ones += u64::from(output.iter().map(|bits| bits.count_ones()).sum::<u32>());
            battles -= OUTPUT_BITS;
        }
        while battles > 64 {
            ones += u64::from(self.bits(64).count_ones());
            battles -= 64;
        }
        ones + u64::from(self.bits(battles).count_ones())
    }

    /// How many of `battles` draw something that has this chance.
    pub(super) fn fork(&mut self, battles: u64, chance: Fraction) -> u64 {
        if chance.part == chance.whole {
            battles
        } else {
            compare_digits(self, battles, chance)
        }
    }

    /// Which of up to 64 runs, each a bit of `runs`, draw something that has this chance.
    pub(in crate::engine) fn pick(&mut self, runs: u64, chance: Fraction) -> u64 {
        let (mut undecided, mut hits) = (runs, 0);
        for digit in binary_digits(chance) {
            if undecided == 0 {
                break;
            }
            let differing = undecided & self.bits(64);
            undecided -= differing;
            hits += digit * differing;
        }
        hits
    }

    /// How many of `battles` draw each of some weighted alternatives.
    pub(super) fn split(
        &mut self,
        mut battles: u64,
        weights: impl Iterator<Item = u32> + Clone,
    ) -> impl Iterator<Item = u64> {
        let mut whole: u32 = weights.clone().sum();
        weights.map(move |part| {
            let drawn = self.fork(battles, Fraction { part, whole });
            battles -= drawn;
            whole -= part;
            drawn
        })
    }

    /// How many of `battles` draw each weather.
    pub(super) fn weathers(&mut self, battles: u64, forecast: Forecast) -> ByWeather<u64> {
        let mut by_weather = ByWeather::default();
        let drawn = self.split(battles, forecast.possible().map(|(_, weight)| weight));
        by_weather.extend(forecast.possible().map(|(sky, _)| sky).zip(drawn));
        by_weather
    }

    /// Rolls a die for each of `battles`, and counts them by face.
    pub(super) fn roll_all(&mut self, battles: u64, faces: usize) -> Vec<u64> {
        roll_with_dice(self, battles, faces)
    }
}

/// The digits after the point, until only zeros are left. Certainty is 0.111…
#[inline(always)]
fn binary_digits(chance: Fraction) -> impl Iterator<Item = u64> {
    let (mut rest, whole) = (u64::from(chance.part), u64::from(chance.whole));
    std::iter::from_fn(move || {
        (rest > 0).then(|| {
            let digit = u64::from(2 * rest >= whole);
            rest = 2 * rest - digit * whole;
            digit
        })
    })
}

/// Each battle's bits spell a binary fraction, which is a hit if it is below the chance. The first
/// digit in which they differ decides that.
#[multiversion(targets(
    "x86_64+avx512f+avx512vpopcntdq+popcnt+bmi2",
    "x86_64+avx2+popcnt+bmi2"
))]
fn compare_digits(dice: &mut Dice, mut undecided: u64, chance: Fraction) -> u64 {
    let mut hits = 0;
    for digit in binary_digits(chance) {
        if undecided == 0 {
            break;
        }
        let differing = dice.toss(undecided);
        undecided -= differing;
        hits += digit * differing;
    }
    hits
}

#[multiversion(targets(
    "x86_64+avx512f+avx512vpopcntdq+popcnt+bmi2",
    "x86_64+avx2+popcnt+bmi2"
))]
fn roll_with_dice(dice: &mut Dice, battles: u64, faces: usize) -> Vec<u64> {
    roll_with(
        battles,
        faces,
        #[inline(always)]
        |group| dice.toss(group),
    )
}

/// A battle appends bits to its number until there are `faces` possibilities or more. It keeps a
/// number below `faces`; otherwise it subtracts that and goes on (Lumbroso's Fast Dice Roller).
#[inline(always)]
fn roll_with(battles: u64, faces: usize, mut toss: impl FnMut(u64) -> u64) -> Vec<u64> {
    let mut counts = vec![0; faces];
    // How many battles have each number so far.
    let (mut rolling, mut next) = (vec![battles], Vec::new());
    loop {
        if rolling.len() >= faces {
            for (count, done) in counts.iter_mut().zip(rolling.drain(..faces)) {
                *count += done;
            }
            if rolling.iter().all(|&left| left == 0) {
                return counts;
            }
        }
        next.resize(2 * rolling.len(), 0);
        for (&group, appended) in rolling.iter().zip(next.as_chunks_mut().0) {
            let ones = if group > 0 { toss(group) } else { 0 };
            *appended = [group - ones, ones];
        }
        std::mem::swap(&mut rolling, &mut next);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// Follows each battle alone through the same bits that `roll_with` counts in groups.
    #[test]
    fn rolling_side_by_side_is_every_battle_rolling_its_own_die() {
        let (battles, faces) = (20_000, 1681);
        let mut dice = Dice::new([7; 32]);
        let mut bits = Vec::new();
        let grouped = roll_with(battles, faces, |group| {
            bits.extend((0..group).map(|_| dice.toss(1)));
            bits[bits.len() - group as usize..].iter().sum()
        });
        assert!(bits.len() as u64 >= 11 * battles);

        let mut bits = bits.into_iter();
        let (mut numbers, mut possibilities) = (vec![0; battles as usize], 1);
        let mut alone = BTreeMap::new();
        while !numbers.is_empty() {
            numbers.sort_unstable();
            numbers
                .iter_mut()
                .for_each(|n| *n = 2 * *n + bits.next().unwrap() as usize);
            possibilities *= 2;
            if possibilities >= faces {
                possibilities -= faces;
                numbers
                    .extract_if(.., |n| *n < faces)
                    .for_each(|n| *alone.entry(n).or_insert(0) += 1);
                numbers.iter_mut().for_each(|n| *n -= faces);
            }
        }
        assert_eq!(bits.next(), None);
        assert!(
            grouped
                .iter()
                .enumerate()
                .all(|(face, n)| alone.get(&face).unwrap_or(&0) == n)
        );
    }

    #[test]
    fn evenly_spread_bits_favour_no_face() {
        for faces in [1, 2, 3, 41, 1024, 1681] {
            let counts = roll_with(1 << 50, faces, |group| group / 2);
            let spread = counts.iter().max().unwrap() - counts.iter().min().unwrap();
            assert!(spread <= 4096, "{faces} faces differ by {spread} in 2^50");
        }
    }

    #[test]
    fn a_toss_takes_one_fair_bit_for_each_battle() {
        let mut dice = Dice::new([1; 32]);
        for battles in [1, 63, 64, 65, 2047, 2048, 2049, 5000] {
            let off = |_| dice.toss(battles) as f64 - battles as f64 / 2.0;
            let offsets: Vec<f64> = (0..20_000).map(off).collect();
            let variance = battles as f64 / 4.0;
            let mean = offsets.iter().sum::<f64>() / 20_000.0;
            let squares = offsets.iter().map(|off| off * off).sum::<f64>() / 20_000.0;
            assert!(
                mean.abs() < 4.0 * (variance / 20_000.0).sqrt(),
                "{battles}: mean {mean}"
            );
            assert!(
                (squares / variance - 1.0).abs() < 0.05,
                "{battles}: variance {squares}"
            );
        }
    }
}
