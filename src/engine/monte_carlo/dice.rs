//! Unbiased draws from ChaCha8, for one battle at a time or for many side by side.
//!
//! Rolling side by side is what makes known battles fast. Every battle still takes bits of its
//! own from the generator, one a round. Battles whose bits agree so far are kept as one count, so
//! that a round is a population count instead of a table update for each of them.

use multiversion::multiversion;
use rand_chacha::ChaCha8Core;
use rand_chacha::rand_core::SeedableRng;
use rand_chacha::rand_core::block::Generator;

use crate::rules::Share;

type Block = [u32; 64];

/// One batch's stream of random bits. No bit is handed out twice.
pub struct Dice {
    generator: ChaCha8Core,
    block: Block,
    used: usize,
}

#[inline(always)]
fn join([low, high]: [u32; 2]) -> u64 {
    u64::from(low) | u64::from(high) << 32
}

impl Dice {
    pub(super) fn new(key: [u8; 32]) -> Self {
        Self {
            generator: ChaCha8Core::from_seed(key),
            block: [0; 64],
            used: 64,
        }
    }

    #[inline(always)]
    fn word(&mut self) -> u64 {
        if self.used >= self.block.len() - 1 {
            self.generator.generate(&mut self.block);
            self.used = 0;
        }
        self.used += 2;
        join([self.block[self.used - 2], self.block[self.used - 1]])
    }

    /// Fills `words` with ones that are fair for all the dice of a handful.
    #[inline(always)]
    pub(super) fn throw(&mut self, handful: Handful, words: &mut [u64]) {
        let (whole_blocks, rest) = words.as_chunks_mut::<{ size_of::<Block>() / 8 }>();
        for words in whole_blocks {
            let mut block: Block = [0; 64];
            self.generator.generate(&mut block);
            for (word, halves) in words.iter_mut().zip(block.as_chunks().0) {
                *word = join(*halves);
            }
        }
        rest.fill_with(|| self.word());
        let unfair = |word: u64| word.wrapping_mul(handful.combinations) < handful.surplus;
        if words.iter().fold(false, |any, &word| any | unfair(word)) {
            for word in words {
                while unfair(*word) {
                    *word = self.word();
                }
            }
        }
    }

    /// Gives each of `battles` one fresh bit, and counts the ones.
    #[inline]
    pub(super) fn toss(&mut self, battles: u64) -> u64 {
        match battles {
            0 => 0,
            1..64 => (self.word() >> (64 - battles)).count_ones().into(),
            _ => toss_many(self, battles),
        }
    }

    /// How many of `battles` draw the first of two branches.
    ///
    /// Each battle's bits spell a binary fraction, which is compared with the odds digit by digit.
    pub fn fork(&mut self, mut battles: u64, odds: Share) -> u64 {
        let (mut rest, mut first) = (odds.first, 0);
        while battles > 0 && rest > 0 {
            let ones = self.toss(battles);
            rest *= 2;
            if rest >= odds.of {
                rest -= odds.of;
                first += battles - ones;
                battles = ones;
            } else {
                battles -= ones;
            }
        }
        first
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vpopcntdq+popcnt", "x86_64+avx2+popcnt"))]
fn toss_many(dice: &mut Dice, battles: u64) -> u64 {
    const BLOCK_BITS: u64 = 8 * size_of::<Block>() as u64;
    let mut block: Block = [0; 64];
    let mut ones = 0;
    for _ in 0..battles / BLOCK_BITS {
        dice.generator.generate(&mut block);
        ones += u64::from(block.iter().map(|bits| bits.count_ones()).sum::<u32>());
    }
    for _ in 0..battles % BLOCK_BITS / 64 {
        ones += u64::from(dice.word().count_ones());
    }
    ones + dice.toss(battles % 64)
}

/// Rolls a die for each of `battles`, and counts them by face. `toss` supplies their bits.
///
/// A battle appends bits to its number until there are `faces` possibilities or more. It keeps a
/// number below `faces`; otherwise it subtracts that and goes on (Lumbroso's Fast Dice Roller).
pub(super) fn roll_all(battles: u64, faces: usize, mut toss: impl FnMut(u64) -> u64) -> Vec<u64> {
    let mut counts = vec![0; faces];
    let (mut rolling, mut next) = (vec![battles], Vec::new());
    loop {
        if rolling.len() >= faces {
            counts
                .iter_mut()
                .zip(rolling.drain(..faces))
                .for_each(|(count, done)| *count += done);
            if rolling.iter().all(|&left| left == 0) {
                return counts;
            }
        }
        next.clear();
        next.extend(rolling.iter().flat_map(|&group| {
            let ones = toss(group);
            [group - ones, ones]
        }));
        std::mem::swap(&mut rolling, &mut next);
    }
}

/// Several dice that are rolled from one word (Lemire's method, batched).
#[derive(Clone, Copy, Debug)]
pub(super) struct Handful {
    combinations: u64,
    /// The words left over when all are shared equally among the combinations. They are redrawn.
    surplus: u64,
}

impl Handful {
    pub(super) fn of(combinations: u64) -> Self {
        Self {
            combinations,
            surplus: combinations.wrapping_neg() % combinations,
        }
    }

    /// With one more die, unless redraws would then be common.
    pub(super) fn with(self, faces: u64) -> Option<Self> {
        self.combinations
            .checked_mul(faces)
            .filter(|&all| all < 1 << 60)
            .map(Self::of)
    }
}

/// Reads a handful's next die from its word: the part of `word × faces` that passes 64 bits.
/// It multiplies by halves because vector instructions have no wider product.
#[inline(always)]
pub(super) fn roll(word: &mut u64, faces: u32) -> u32 {
    let low = (*word & 0xffff_ffff) * u64::from(faces);
    let high = (*word >> 32) * u64::from(faces) + (low >> 32);
    *word = join([low as u32, high as u32]);
    (high >> 32) as u32
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// Follows each battle alone through the same bits that `roll_all` counts in groups.
    #[test]
    fn rolling_side_by_side_is_every_battle_rolling_its_own_die() {
        let (battles, faces) = (20_000, 1681);
        let mut dice = Dice::new([7; 32]);
        let mut bits = Vec::new();
        let grouped = roll_all(battles, faces, |group| {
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
            let counts = roll_all(1 << 50, faces, |group| group / 2);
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

    /// Without redraws, the 3 among these dice would roll 0 half of the time.
    #[test]
    fn a_throw_has_no_modulo_bias() {
        let mut words = [0; 30_001];
        Dice::new([2; 32]).throw(Handful::of(3 << 62), &mut words);
        let last_die = |mut word: u64| [1 << 31, 1 << 31, 3].map(|faces| roll(&mut word, faces))[2];
        let zeros = words
            .into_iter()
            .filter(|&word| last_die(word) == 0)
            .count();
        assert!((9_600..10_400).contains(&zeros), "{zeros}");
    }
}
