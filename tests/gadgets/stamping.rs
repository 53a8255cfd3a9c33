//! Templates and builders, as a user writes them.

use lonehand::cards::{self, Card, Suit};
use lonehand::chess::{self, Square};
use lonehand::gadget;
use lonehand::gadget::{BoardBuilder, Gadget, LayoutBuilder, Line};

gadget! {
    chess pair(x: i32, gap: u8) {
        let far = x + gap;
        rook = R(x, 0, captures: 1);
        pawn = P(far, 8 / gap);

        check at (x = 0, gap = 9) {
            can clear pawn;
            never clear rook;
        }
    }

    chess doubled(x: i64) {
        king = K(2 * x, 0);
    }

    cards run(top: Card) {
        pile = [_, S(top.rank + 1), top];
        empty = [];

        check at (top = 2S) {
            rules: classic;
            can move pile;
            never home AS;
        }

        check at (top = S(2)) {
            input ace = [AS];
            input parent = [S(top.rank + 1)];
            can move pile iff ace | parent;
            can move pile & home S(3) iff !!ace;
        }
    }
}

const ACE: Card = Card::new(Suit::Spades, 1);

#[test]
fn checks_run_again_at_other_arguments() {
    assert_eq!(pair(-5, 20).check(), Ok(()));
    let error = pair(0, 2).check().unwrap_err();
    assert_eq!(
        error.to_string(),
        "`can clear pawn` is false for pair(x = 0, gap = 2)\nno moves reach the goal"
    );
}

#[test]
#[should_panic(expected = "template arithmetic divides by zero")]
fn division_by_zero_is_caught_at_run_time() {
    _ = pair(0, 0);
}

#[test]
#[should_panic(expected = "template arithmetic overflows `i64`")]
fn overflow_is_caught_at_run_time() {
    _ = doubled(i64::MAX);
}

#[test]
fn an_overlap_names_both_gadgets_and_adds_nothing() {
    let mut builder = BoardBuilder::new(chess::Rules::SOLITAIRE);
    builder.add("left", pair(9, 9)).unwrap();
    let error = builder.add("right", pair(0, 9)).unwrap_err();
    assert_eq!(
        error.to_string(),
        "left (pair.rook) and right (pair.pawn) both put a piece on (9, 0)"
    );
    let lonehand::gadget::BuildError::Overlap(_, origins) = error else {
        panic!("{error}");
    };
    assert_eq!([&origins[0].label, &origins[1].part], ["left", "pawn"]);
    builder.add("<king>", doubled(0)).unwrap();
    let built = builder.clone().build().unwrap();
    assert_eq!(built.origin(Square::new(0, 0)).unwrap().part, "king");
    assert!(built.to_svg(&[]).contains("&lt;king&gt;"));

    assert_eq!(
        built.audit()[0].to_string(),
        "row 0: Rj1xa1, from left (pair.rook) to <king> (doubled.king)"
    );
    assert_eq!(
        built.audit()[0].origins[1],
        built.origin(Square::new(0, 0)).unwrap().into()
    );
    builder.wire(Line::row(0));
    assert_eq!(builder.build().unwrap().audit(), []);
}

#[test]
fn a_third_copy_names_its_gadgets_and_filler_completes_the_decks() {
    let mut builder = LayoutBuilder::new(cards::Rules::Generalized, 2);
    assert_eq!(builder.add("a", run(ACE)), Ok(0));
    assert_eq!(builder.add("b", run(ACE)), Ok(2));
    let error = builder.add("c", run(ACE)).unwrap_err();
    assert_eq!(
        error.to_string(),
        "c (run.pile) brings a third 2S, after a (run.pile) and b (run.pile)"
    );
    let built = builder.build().unwrap();
    assert_eq!(built.to_string().parse(), Ok(built.layout().clone()));
    insta::assert_snapshot!(built);
}

#[test]
fn an_argument_of_another_macro_keeps_its_grouping() {
    macro_rules! scaled {
        ($factor:expr) => {
            gadget! {
                chess scaled(x: i64) {
                    let y: u8 = x * $factor;
                    rook = R(x * $factor, y);

                    /// The rook is not in column 4.
                    check at (x = 2) {
                        probe pawn = P(4, 50);
                        never clear pawn;
                    }
                }
            }
        };
    }
    scaled!(1 + 2);
    assert_eq!(scaled(2).rook.square, Square::new(6, 6));
}
