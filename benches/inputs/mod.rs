//! Seeded inputs for the benchmarks.

use lonehand::Formula;
use lonehand::formula::Assignment;

/// Random clauses of three different variables, all satisfied by the assignment that comes with them.
pub fn planted_formula(variables: i32, clauses: usize) -> (Formula, Assignment) {
    let mut random = fastrand::Rng::with_seed(1);
    let assignment: Assignment = (0..variables).map(|_| random.bool()).collect();
    let clause = || [(); 3].map(|()| random.i32(1..=variables) * if random.bool() { 1 } else { -1 });
    let usable = |&[a, b, c]: &[i32; 3]| {
        a.abs() != b.abs()
            && b.abs() != c.abs()
            && a.abs() != c.abs()
            && [a, b, c].iter().any(|&literal| assignment.satisfies(literal))
    };
    let formula = Formula::new(std::iter::repeat_with(clause).filter(usable).take(clauses)).unwrap();
    (formula, assignment)
}
