//! How far a simulated share can be from the truth.

use statrs::distribution::{ContinuousCDF, Normal};

/// The normal quantile of a two-sided 95 % interval.
fn z() -> f64 {
    // Rounded, so that a platform's last bit of `ln` cannot change a report's bytes.
    (Normal::standard().inverse_cdf(0.975) * 1e12).round() / 1e12
}

/// The 95 % Wilson score interval, which stays inside 0 to 1 however rare the outcome.
pub fn wilson_interval(hits: f64, misses: f64) -> [f64; 2] {
    let (z, runs) = (z(), hits + misses);
    let centre = (hits + z * z / 2.0) / (runs + z * z);
    let half = z * (hits * misses / runs + z * z / 4.0).sqrt() / (runs + z * z);
    [
        if hits == 0.0 { 0.0 } else { centre - half },
        if misses == 0.0 { 1.0 } else { centre + half },
    ]
}

/// Enough runs for every interval to reach at most `half_width` either way, even at 50 %.
pub fn runs_for_precision(half_width: f64) -> u64 {
    (z() / (2.0 * half_width)).powi(2).ceil() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_a_worked_interval() {
        let [low, high] = wilson_interval(81.0, 182.0);
        assert!(
            (low - 0.2553).abs() < 5e-5 && (high - 0.3662).abs() < 5e-5,
            "{low} {high}"
        );
    }

    #[test]
    fn precision_bounds_the_widest_interval() {
        let half = runs_for_precision(0.0001) as f64 / 2.0;
        let [low, high] = wilson_interval(half, half);
        assert!((0.000_199..=0.000_2).contains(&(high - low)));
    }
}
