use lonehand::{Formula, formula, include_formula};

static NOT_CNF: Formula = formula! { a | b & c };
static NEGATED_GROUP: Formula = formula! { !(a | b) };
static NO_OPERATOR: Formula = formula! { (a | b) (c) };
static BAD_FILE: Formula = include_formula!("files/typo.txt");

fn main() {}
