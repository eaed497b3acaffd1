//! Rolls the same dice for each battle of a block, several from one word (Lemire's method, batched).

use super::column::Column;
use super::dice::Dice;

/// So many words stay in registers while all their dice are read, even with AVX2.
const WORDS_AT_ONCE: usize = 16;
/// With more combinations in a word, redraws would be common.
const MOST_COMBINATIONS: u64 = 1 << 58;

/// The most blocks that are rolled for at a time.
const MOST_BLOCKS: u32 = 20;

/// Neighbouring faces of a die.
#[derive(Clone, Copy, Default)]
pub struct Faces {
    first: u32,
    pub count: u32,
}

impl Faces {
    /// So many faces that follow these.
    pub fn next(self, count: u32) -> Self {
        let first = self.first + self.count;
        Self { first, count }
    }

    /// With one comparison and no branch, for the sake of vector instructions.
    #[inline(always)]
    pub fn contain(self, face: u32) -> bool {
        face.wrapping_sub(self.first) < self.count
    }
}

/// A block's rolls that have not been used yet.
pub type Rolls<'a> = std::slice::Iter<'a, Column<u32>>;

#[inline(always)]
pub fn next_roll<'a>(rolls: &mut Rolls<'a>) -> &'a Column<u32> {
    rolls.next().expect("dice are listed in the order of use")
}

/// Dice that are read from one word.
struct Word {
    faces: Vec<u32>,
    combinations: u64,
}

pub struct DiceSet {
    words: Vec<Word>,
    /// A column for each die, for one block after another.
    rolls: Vec<Column<u32>>,
    dice_in_block: usize,
    used: usize,
}

impl DiceSet {
    /// Dice with these numbers of faces. If they are few, one word serves several blocks.
    pub fn new(dice: &[u32]) -> Self {
        let combinations = (dice.iter()).fold(1u64, |all, &faces| all.saturating_mul(faces.into()));
        let blocks = MOST_COMBINATIONS
            .ilog(combinations.max(2))
            .clamp(1, MOST_BLOCKS);
        let dice_in_block = dice.len();
        let dice = dice.repeat(blocks as usize);
        let mut words: Vec<Word> = Vec::new();
        for &faces in &dice {
            match words.last_mut() {
                Some(word) if word.combinations <= MOST_COMBINATIONS / u64::from(faces) => {
                    word.faces.push(faces);
                    word.combinations *= u64::from(faces);
                }
                _ => words.push(Word {
                    faces: vec![faces],
                    combinations: faces.into(),
                }),
            }
        }
        Self {
            words,
            rolls: vec![Column::default(); dice.len()],
            dice_in_block,
            used: dice.len(),
        }
    }

    /// A column for each die, with faces counted from 0.
    #[inline(always)]
    pub fn roll(&mut self, dice: &mut Dice) -> &[Column<u32>] {
        if self.used == self.rolls.len() {
            self.refill(dice);
        }
        self.used += self.dice_in_block;
        &self.rolls[self.used - self.dice_in_block..self.used]
    }

    #[inline(always)]
    fn refill(&mut self, dice: &mut Dice) {
        let mut unrolled = &mut self.rolls[..];
        let mut words = Column::default();
        for word in &self.words {
            fill_fairly(&mut words, word.combinations, dice);
            let (rolls, later) = unrolled.split_at_mut(word.faces.len());
            read_dice(&words, &word.faces, rolls);
            unrolled = later;
        }
        self.used = 0;
    }
}

/// Redraws the words that are left over when all are shared equally among the combinations.
#[inline(always)]
fn fill_fairly(words: &mut Column<u64>, combinations: u64, dice: &mut Dice) {
    let left_over = combinations.wrapping_neg() % combinations;
    let unfair = |word: u64| word.wrapping_mul(combinations) < left_over;
    dice.fill(&mut words[..]);
    // Unfair words are rare, so they are first looked for many at a time.
    for words in words.as_chunks_mut::<WORDS_AT_ONCE>().0 {
        if words.iter().fold(false, |any, &word| any | unfair(word)) {
            while let Some(word) = words.iter_mut().find(|word| unfair(**word)) {
                *word = dice.bits(64);
            }
        }
    }
}

/// A roll is the part of `word × faces` that passes 64 bits, and the rest is left for the next die.
/// It multiplies by halves because vector instructions have no wider product.
#[inline(always)]
fn read_dice(words: &Column<u64>, dice: &[u32], rolls: &mut [Column<u32>]) {
    const HALF: u64 = u32::MAX as u64;
    for (part, words) in words.as_chunks::<WORDS_AT_ONCE>().0.iter().enumerate() {
        let (mut low, mut high) = (*words, words.map(|word| word >> 32));
        for (&faces, rolls) in dice.iter().zip(&mut *rolls) {
            let rolls = &mut rolls.as_chunks_mut::<WORDS_AT_ONCE>().0[part];
            for at in 0..WORDS_AT_ONCE {
                low[at] = (low[at] & HALF) * u64::from(faces);
                high[at] = (high[at] & HALF) * u64::from(faces) + (low[at] >> 32);
                rolls[at] = (high[at] >> 32) as u32;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Without redraws, the 3 among these dice would roll 0 half of the time.
    #[test]
    fn words_have_no_modulo_bias() {
        let (mut dice, mut words) = (Dice::new([2; 32]), Column::default());
        let (mut rolls, mut zeros) = ([Column::default(); 3], 0);
        for _ in 0..30_720 / words.len() {
            fill_fairly(&mut words, 3 << 62, &mut dice);
            read_dice(&words, &[1 << 31, 1 << 31, 3], &mut rolls);
            zeros += rolls[2].iter().filter(|&&roll| roll == 0).count();
        }
        assert!((9_840..10_640).contains(&zeros), "{zeros}");
    }
}
