//! The kits of `examples/kits`, which the compiler proves here, as reductions.

use lonehand::gadget::{Gadget, Kit};
use lonehand::reductions::{Reduction, TileReduction};
use lonehand::{Formula, Limits, Verdict};

mod knights {
    include!("../../examples/kits/knights.rs");
}

mod kings_with_three {
    include!("../../examples/kits/kings_with_three.rs");
}

macro_rules! checks_of {
    ($kit:ident) => {
        [
            $kit::wire().checks(),
            $kit::turn().checks(),
            $kit::either().checks(),
            $kit::both().checks(),
            $kit::fan_out().checks(),
            $kit::choice().checks(),
            $kit::goal().checks(),
        ]
        .concat()
    };
}

fn reduce(kit: &Kit, clauses: &[&[i32]]) -> (Formula, TileReduction) {
    let formula = Formula::new(clauses.iter().map(|clause| clause.to_vec())).unwrap();
    let reduction = TileReduction::with_kit(kit, &formula, &Limits::default()).unwrap();
    assert_eq!(reduction.circuit().audit(), []);
    (formula, reduction)
}

/// Gives the size of a board on which wires cross.
fn reduces_faithfully(kit: &Kit) -> usize {
    let solve = |clauses| reduce(kit, clauses).1.puzzle().solve(&Limits::default());
    assert_eq!(solve(&[&[1], &[-1]]), Verdict::Unsolvable);
    assert!(solve(&[&[1, -1]]).is_solvable());

    let (formula, reduction) = reduce(kit, &[&[1, 2], &[-1, -2], &[2, 3], &[-2, -3, 1]]);
    for bits in 0..8 {
        let assignment = (0..3).map(|bit| bits >> bit & 1 == 1).collect();
        let decoded = reduction
            .witness(&assignment)
            .and_then(|moves| reduction.decode(&moves));
        assert_eq!(decoded.is_ok(), formula.is_satisfied_by(&assignment));
        assert!(decoded.is_err() || decoded == Ok(assignment));
    }
    reduction.puzzle().pieces().len()
}

#[test]
fn kings_with_three_captures_are_hard() {
    let kit = Kit::new(&checks_of!(kings_with_three)).unwrap();
    assert_eq!(
        kit.game(),
        "Solitaire Chess with only kings that have 3 captures each"
    );
    reduces_faithfully(&kit);
}

#[test]
fn a_crossing_tile_makes_smaller_boards_of_knights() {
    let mut checks = checks_of!(knights);
    let without = reduces_faithfully(&Kit::new(&checks).unwrap());
    checks.extend(knights::crossing().checks());
    let kit = Kit::new(&checks).unwrap();
    assert_eq!(kit.crossing(), Some("crossing()"));
    let with = reduces_faithfully(&kit);
    assert!(3 * with < without, "{with} {without}");
}
