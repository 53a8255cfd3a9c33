//! For each paper, an unsatisfiable formula whose published puzzle can be won.

use lonehand::gadget::Line;
use lonehand::notation::MoveFile;
use lonehand::reductions::{Error, Form, Reduction, cards::CardReduction, chess::ChessReduction};
use lonehand::{Formula, Game, Limits, Verdict, formula};

static ALL_EIGHT_CLAUSES: Formula = formula! {
    (a | b | c) & (a | b | !c) & (a | !b | c) & (a | !b | !c)
        & (!a | b | c) & (!a | b | !c) & (!a | !b | c) & (!a | !b | !c)
};

/// Its published layout is won by making x4 both true and false.
static NEEDS_THE_GUARD: Formula =
    formula! { (x2 | !x3) & (x1 | x3) & (!x2 | !x3) & (x4 | !x1) & (!x4 | !x2) & (!x4 | !x1) };

#[test]
fn the_audit_finds_the_published_boards_shared_rows() {
    let audit = |form| {
        ChessReduction::new(&ALL_EIGHT_CLAUSES, form)
            .unwrap()
            .built()
            .audit()
    };
    let published = audit(Form::AsPublished);
    for row in [163, 347] {
        assert!(
            published
                .iter()
                .any(|leak| leak.line == Some(Line::row(row)))
        );
    }
    assert_eq!(audit(Form::Repaired), []);
}

fn leaks<R: Reduction>(formula: &Formula, win: &str) {
    assert_eq!(formula.solve(&Limits::default()), Ok(None));
    let published = R::new(formula, Form::AsPublished).unwrap();
    let file = MoveFile::read(win.as_bytes()).unwrap();
    let win = file.list_for(0, published.puzzle()).unwrap().unwrap();
    assert!(win.replay(published.puzzle()).unwrap().is_won());

    let Err(Error::Leak { assignment, clause }) = published.decode(win.moves()) else {
        panic!("the win should be reported as a leak");
    };
    let mut clause = formula.clauses().nth(clause - 1).unwrap();
    assert!(!clause.any(|literal| assignment.satisfies(literal)));
}

#[test]
fn the_published_board_is_won_for_an_unsatisfiable_formula() {
    leaks::<ChessReduction>(&ALL_EIGHT_CLAUSES, include_str!("wins/chess.txt"));
}

#[test]
fn the_layout_as_rebuilt_from_the_text_is_won_for_an_unsatisfiable_formula() {
    leaks::<CardReduction>(&NEEDS_THE_GUARD, include_str!("wins/cards.txt"));
}

#[test]
fn the_repaired_layout_for_that_formula_is_lost() {
    let repaired = CardReduction::new(&NEEDS_THE_GUARD, Form::Repaired).unwrap();
    let limits = Limits::default().steps(200_000_000);
    assert_eq!(repaired.puzzle().solve(&limits), Verdict::Unsolvable);
}
