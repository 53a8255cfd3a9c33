//! The reductions: against their papers, on random formulas, and where the published ones leak.

mod errors;
mod examples;
mod kits;
mod leaks;
mod papers;
mod properties;
mod snapshots;
