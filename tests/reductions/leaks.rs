//! For each paper, an unsatisfiable formula whose published puzzle can be won.

use lonehand::gadget::Line;
use lonehand::reductions::{Form, Reduction, chess::ChessReduction};
use lonehand::{Formula, formula};

static ALL_EIGHT_CLAUSES: Formula = formula! {
    (a | b | c) & (a | b | !c) & (a | !b | c) & (a | !b | !c) & (!a | b | c) & (!a | b | !c) & (!a | !b | c) & (!a | !b | !c)
};

#[test]
fn the_audit_finds_the_published_boards_shared_rows() {
    let audit = |form| ChessReduction::new(&ALL_EIGHT_CLAUSES, form).unwrap().built().audit();
    let published = audit(Form::AsPublished);
    for row in [163, 347] {
        assert!(published.iter().any(|leak| leak.line == Some(Line::row(row))));
    }
    assert_eq!(audit(Form::Repaired), []);
}
