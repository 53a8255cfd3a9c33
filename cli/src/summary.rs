//! What a batch of deals says about how many can be won.

use lonehand::Verdict;
use std::fmt;
use std::ops::RangeInclusive;

/// The normal quantile for 95%.
const Z: f64 = 1.959_964;

#[derive(Default)]
pub struct Summary {
    pub won: usize,
    pub lost: usize,
    pub undecided: usize,
}

impl Summary {
    pub fn add<M>(&mut self, verdict: &Verdict<M>) {
        match verdict {
            Verdict::Solvable(_) => self.won += 1,
            Verdict::Unsolvable => self.lost += 1,
            Verdict::Unknown(_) => self.undecided += 1,
        }
    }

    pub fn deals(&self) -> usize {
        self.won + self.lost + self.undecided
    }

    pub fn is_all_lost(&self) -> bool {
        self.lost == self.deals()
    }

    /// In percent. The lower end takes every undecided deal as lost, and the upper end as won.
    pub fn winnable_share(&self) -> [f64; 2] {
        [
            *wilson_interval(self.won, self.deals()).start(),
            *wilson_interval(self.won + self.undecided, self.deals()).end(),
        ]
    }
}

/// Wilson's 95% interval for a chance of success, in percent.
fn wilson_interval(successes: usize, trials: usize) -> RangeInclusive<f64> {
    let successes = successes as f64;
    let trials = trials as f64;
    let failures = trials - successes;
    let centre = successes + Z * Z / 2.0;
    let spread = Z * (successes * failures / trials + Z * Z / 4.0).sqrt();
    let percent = |count: f64| (100.0 * count / (trials + Z * Z)).clamp(0.0, 100.0);
    percent(centre - spread)..=percent(centre + spread)
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            won,
            lost,
            undecided,
        } = *self;
        let deals = self.deals();
        let [low, high] = self.winnable_share();
        write!(
            f,
            "{deals} deals: {won} won, {lost} lost, {undecided} undecided; \
             winnable share {low:.1}% to {high:.1}% (95% confidence, allowing for the undecided)"
        )
    }
}

#[test]
fn the_interval_allows_for_the_undecided() {
    // Wilson's intervals are 40.4 to 59.6 for 50 of 100, and 71.1 to 86.7 for 80 of 100.
    let summary = Summary {
        won: 50,
        lost: 20,
        undecided: 30,
    };
    assert!(summary.to_string().contains("40.4% to 86.7%"));
}
