//! How the scores of single fronts make up the score of several.

/// The score of a portion that is too small for every choice. All the fronts together add too
/// little to bring it up to 0.
pub const TOO_SMALL: f64 = -1e6;
/// Makes a fraction of any rank, without rounding.
const RANKS: f64 = (1u64 << 32) as f64;

#[derive(Clone, Copy)]
pub enum Scoring {
    /// The sum of worth times chance.
    Total,
    /// The rank of the weakest front.
    Weakest,
    /// For when the lowest chance is known. The whole part counts the fronts that rise above it,
    /// and the fraction is the rank of the weakest of those. So the count matters first.
    NextWeakest,
}

impl Scoring {
    /// The score of two sets of fronts together.
    #[inline(always)]
    pub fn combine(self, first: f64, second: f64) -> f64 {
        // Unlike `f64::min`, this is one instruction.
        let lower = |a: f64, b: f64| if a < b { a } else { b };
        let fraction = |score: f64| score - score.floor();
        match self {
            Self::Total => first + second,
            Self::Weakest => lower(first, second),
            Self::NextWeakest => {
                first.floor() + second.floor() + lower(fraction(first), fraction(second))
            }
        }
    }

    /// The score that changes nothing when it is combined with another.
    pub fn of_no_fronts(self) -> f64 {
        match self {
            Self::Total => 0.0,
            Self::Weakest => f64::INFINITY,
            Self::NextWeakest => f64::from(u32::MAX) / RANKS,
        }
    }
}

/// The `NextWeakest` score of one front that rises above the lowest chance.
pub fn above_lowest(rank: u32) -> f64 {
    1.0 + f64::from(rank) / RANKS
}
