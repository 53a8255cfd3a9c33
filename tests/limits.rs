//! Work whose size a short input can blow up keeps to the limits, or is refused before it starts.

use lonehand::notation::Dimacs;
use lonehand::reductions::{Error, Form, Reduction, cards::CardReduction, chess::ChessReduction};
use lonehand::{Board, Cancel, Formula, Game, Layout, Limits, Puzzle, Stop, Verdict};
use std::fmt::Write;

const MIB: usize = 1 << 20;

/// Each card in a pile of its own, and as many spaces.
fn spread_out(ranks: usize) -> Layout {
    let mut text = format!("ranks: {ranks}\n");
    for rank in 1..=ranks {
        for suit in "SHDCSHDC".chars() {
            writeln!(text, "{rank}{suit}\n-").unwrap();
        }
    }
    text.parse().unwrap()
}

fn cancelled() -> Limits {
    let cancel = Cancel::new();
    cancel.cancel();
    Limits::default().cancelled_by(&cancel)
}

#[test]
fn a_hint_with_too_many_moves_gives_the_first_of_a_win() {
    let layout = spread_out(500);
    let hint = layout.hint(&Limits::default());
    assert!(hint.is_abridged);
    let first = hint.verdict.moves().unwrap()[0];
    assert_eq!(hint.moves, [(first, hint.verdict)]);
}

#[test]
fn a_hint_that_fits_lists_every_move() {
    let layout = spread_out(1);
    let hint = layout.hint(&Limits::default().memory(MIB));
    assert!(!hint.is_abridged);
    assert_eq!(hint.moves.len(), layout.position().legal_moves().len());
}

#[test]
fn a_hint_searches_no_move_once_cancelled() {
    let hint = Layout::deal(1).unwrap().hint(&cancelled());
    assert!(!hint.moves.is_empty());
    for (_, verdict) in hint.moves {
        assert_eq!(verdict, Verdict::Unknown(Stop::Cancelled));
    }
}

#[test]
fn a_count_sets_nothing_up_past_a_limit() {
    // The set-up alone would refute this board, whose pawns attack nothing.
    let board: Board = "P ".repeat(100).parse().unwrap();
    assert_eq!(board.count_sequences(&Limits::default()).unwrap(), 0);
    let limits = cancelled();
    assert_eq!(board.count_sequences(&limits), Err(Stop::Cancelled));
    assert_eq!(board.count_distinct(&limits), Err(Stop::Cancelled));
    assert_eq!(board.difficulty(&limits), Err(Stop::Cancelled));
    let listed: Vec<_> = board.solutions(&limits).collect();
    assert_eq!(listed, [Err(Stop::Cancelled)]);
}

#[test]
fn a_formula_without_conflicts_keeps_to_the_memory() {
    let many = Formula::new((1..=20_000).map(|variable| [variable])).unwrap();
    let long = Formula::new([1..=20_000]).unwrap();
    for formula in [many, long] {
        let limits = Limits::default().memory(MIB);
        assert_eq!(formula.solve(&limits), Err(Stop::Memory));
        assert!(formula.solve(&Limits::default()).unwrap().is_some());
    }
}

#[test]
fn a_reduction_is_refused_before_it_is_built() {
    let limits = Limits::default();
    let high = Formula::new([[1_000_000]]).unwrap();
    let refusal = ChessReduction::new_within(&high, Form::Repaired, &limits).unwrap_err();
    assert!(matches!(refusal, Error::Memory(bytes) if bytes > 2_000 * MIB));
    assert!(CardReduction::new_within(&high, Form::Repaired, &limits).is_ok());

    let long = Formula::new([1..=1_000]).unwrap();
    let refusal = CardReduction::new_within(&long, Form::Repaired, &limits.memory(MIB));
    assert!(matches!(refusal, Err(Error::Memory(_))));
}

fn assert_pictures_are_foreseen<R: Reduction>() {
    let formula = Formula::new([1..=20]).unwrap();
    let reduction = R::new(&formula, Form::Repaired).unwrap();
    let assignment = formula.solve(&Limits::default()).unwrap().unwrap();
    let witness = reduction.witness(&assignment).unwrap();
    let puzzle = reduction.puzzle();
    for moves in [&[][..], &witness[..200]] {
        let cost = puzzle.memory_to_draw(moves.len());
        assert!(2 * reduction.to_svg(moves).len() < cost);
        let draw = |memory| puzzle.to_svg_within(moves, &Limits::default().memory(memory));
        assert!(2 * draw(cost).unwrap().len() < cost);
        assert_eq!(draw(cost - 1), Err(Stop::Memory));
    }
    // `lonehand show` relies on this to tell a puzzle's own formula from a far larger one.
    assert!(R::memory_to_build(&formula, Form::Repaired).unwrap() < puzzle.memory_to_draw(0));
}

#[test]
fn the_cost_of_a_picture_is_known_beforehand() {
    assert_pictures_are_foreseen::<ChessReduction>();
    assert_pictures_are_foreseen::<CardReduction>();
}

#[test]
fn a_header_may_announce_unused_variables() {
    let read = |text: &str| {
        let file = Dimacs::read(&mut text.as_bytes()).unwrap();
        (file.variables, file.warnings.len())
    };
    assert_eq!(read("p cnf 5 1\n1 -2 0"), (5, 0));
    assert_eq!(read("1 -2 0"), (2, 0));
    assert_eq!(read("p cnf 1 1\n1 -2 0"), (2, 1));
    assert_eq!(read("p cnf 99999999999 1\n1 -2 0"), (2, 1));
}

/// The steps that a search takes to its verdict, and the length of its win.
fn course(puzzle: &impl Puzzle, memory: usize) -> (u64, Result<Option<usize>, Stop>) {
    let mut solver = puzzle.solver(&Limits::default().steps(300_000).memory(memory));
    let ending = match solver.run(u64::MAX).unwrap() {
        Verdict::Solvable(win) => Ok(Some(win.len())),
        Verdict::Unsolvable => Ok(None),
        Verdict::Unknown(stop) => Err(stop),
    };
    (solver.steps_spent(), ending)
}

/// An `expect:` that just fits its budget must go on compiling. So these figures may change with a
/// solver, but never with a lock file or a target.
#[test]
fn searches_take_the_same_steps_everywhere() {
    let deal = |number| Layout::deal(number).unwrap();
    assert_eq!(course(&deal(56), 1_024 * MIB), (98_238, Ok(Some(247))));
    assert_eq!(course(&deal(2), 4 * MIB), (161_367, Ok(Some(231))));
    assert_eq!(course(&deal(15), MIB), (14_953, Err(Stop::Memory)));

    let unsatisfiable: Formula = "1 0 -1 0".parse().unwrap();
    let board = ChessReduction::new(&unsatisfiable, Form::Repaired).unwrap();
    assert_eq!(course(board.puzzle(), 16 * MIB), (50_580, Ok(None)));
}
