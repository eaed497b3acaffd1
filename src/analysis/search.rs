//! Finding the least number that is enough.

use std::convert::Infallible;

/// The least number up to `most` that is `enough`, given that all above it are too.
/// The search is shortest when `guess` is a little above the answer.
pub(super) fn least(guess: u64, most: u64, mut enough: impl FnMut(u64) -> bool) -> Option<u64> {
    let Ok(found) = try_least::<Infallible>(guess, most, |number| Ok(enough(number)));
    found
}

/// The same, where a number's test may fail.
pub(super) fn try_least<E>(
    guess: u64,
    most: u64,
    mut enough: impl FnMut(u64) -> Result<bool, E>,
) -> Result<Option<u64>, E> {
    let (mut low, mut high) = (0, guess.max(1).min(most));
    let mut doublings = 0;
    while !enough(high)? {
        doublings += 1;
        // Large numbers are slow to try, so the largest waits until the guess has proved poor.
        if high == most || (doublings == 4 && !enough(most)?) {
            return Ok(None);
        }
        low = high + 1;
        high = most.min(2 * high);
    }
    while low < high {
        let middle = low + (high - low) / 2;
        if enough(middle)? {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    Ok(Some(high))
}

#[cfg(test)]
mod tests {
    #[test]
    fn finds_every_threshold_from_every_guess() {
        for (guess, threshold) in itertools::iproduct!(0..120, 0..120) {
            let found = super::least(guess, 100, |n| n >= threshold);
            assert_eq!(found, (threshold <= 100).then_some(threshold));
        }
    }
}
