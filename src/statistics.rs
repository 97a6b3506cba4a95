//! Sampling error. These are estimates, so they are floats, and no verdict rests on them.

use statrs::distribution::{ContinuousCDF, Normal};

use crate::exact::{Exact, approximate};

/// How many standard errors either side of the mean hold `confidence`, which is between 0 and 1.
pub(crate) fn z_score(confidence: f64) -> f64 {
    Normal::standard().inverse_cdf(((1.0 + confidence) / 2.0).clamp(0.5, 1.0 - f64::EPSILON))
}

/// Half the width of the band in which a mean over `rounds` should fall.
pub(crate) fn tolerance(variance: &Exact, rounds: u64, z: f64) -> f64 {
    z * (approximate(variance) / rounds.max(1) as f64).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exact::whole;

    #[test]
    fn a_band_is_the_usual_normal_one() {
        assert!((z_score(0.95) - 1.959_964).abs() < 1e-6);
        assert!((tolerance(&whole(4), 10_000, 3.0) - 0.06).abs() < 1e-12);
    }
}
