//! Both reductions: against their papers, on random formulas, and where the published ones leak.

mod leaks;
mod papers;
mod properties;
mod snapshots;

use lonehand::{Formula, formula};

static CARD_PAPER_EXAMPLE: Formula =
    formula! { (x1 | x2 | !x3) & (!x1 | !x2 | x4) & (!x1 | x3 | !x4) & (!x2 | !x3 | !x4) };
