//! The mean of some results, and how sure it is.

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sample {
    pub(crate) count: u64,
    pub(crate) sum: f64,
    squares: f64,
}

impl Sample {
    pub(super) fn add(&mut self, result: f64, times: u64) {
        self.merge(Self {
            count: times,
            sum: result * times as f64,
            squares: result * result * times as f64,
        });
    }

    pub(super) fn merge(&mut self, other: Self) {
        *self = Self {
            count: self.count + other.count,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        };
    }

    /// Zero if there are no results.
    pub(crate) fn mean(self) -> f64 {
        self.sum / self.count.max(1) as f64
    }

    /// The standard error of the mean, taking the results as independent.
    pub(crate) fn error(self) -> f64 {
        let count = self.count.max(2) as f64;
        ((self.squares - self.sum * self.mean()).max(0.0) / (count - 1.0) / count).sqrt()
    }
}
