//! Formulas that several tests use.

use lonehand::{Formula, formula};

pub static CARD_PAPER_EXAMPLE: Formula =
    formula! { (x1 | x2 | !x3) & (!x1 | !x2 | x4) & (!x1 | x3 | !x4) & (!x2 | !x3 | !x4) };
