//! Every statement of `gadget!`, and the shape of the items that it generates.

use lonehand::cards::{self, Card, Suit};
use lonehand::chess::{self, Kind, Piece, Square};
use lonehand::gadget::{BoardBuilder, BuildError, Gadget, LayoutBuilder, Line, Pile, Value};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use templates::{
    ColumnGate, Run, TwoGates, arithmetic, column_gate, lone, run, two_gates, two_runs, widths,
};

mod templates {
    lonehand::gadget! {
        /// A documented template.
        pub chess column_gate(x: i64, y: i64) {
            /// A documented part.
            rook = R(x, y);
            pawns = [P(x - 2, y), P(x - 2, y - 2), P(x, y - 2),];

            /// A documented check.
            check at (y = 0, x = 0,) {
                probe left = P(x - 2, y - 6);
                probe right = [P(x, y - 8)];
                /// A documented claim.
                can clear pawns & left;
                can clear pawns & clear right;
                never clear left & right;
            }
        }

        #[allow(clippy::all, reason = "a template takes this attribute")]
        pub(crate) chess two_gates(x: i32,) {
            lower = column_gate(x, 0);
            upper = column_gate(x + 11, 21,);

            check at (x = -3) {
                budget: 200_000;
                can clear lower.pawns & upper.pawns;
                never clear lower;
            }
        }

        pub(super) chess lone() {
            pawn = P(0, 0);

            check {
                rules: solo;
                let far = 2 + 3;
                input row = R(far, 0);
                input column = [R(0, far + 1, captures: 1)];
                input spent = B(1, 1, captures: 0);
                can clear pawn iff row | column;
                can clear pawn iff !(!row & !column) & (spent | !!row | column);
            }
            check at () {
                rules: captures = 1, survivor = K;
                probe gate = column_gate(7, 0);
                can clear gate.pawns iff ();
            }
        }

        pub chess arithmetic(n: u8) {
            let below = n - 10;
            let typed: i16 = -(n + 1) * 2;
            all = [K(below, typed), Q(n / 2, n % 2), B(1_000 + 0x10, 7u8), N((n + 1) as u16, 2 + 3 * n)];
        }

        pub chess widths(a: i8, b: i16, c: u16, d: u32, e: u64, f: isize, g: usize) {
            king = K(a + b + c + d, e + f + g, captures: d);
        }

        pub cards run(top: Card) {
            let next = S(top.rank + 1);
            pile = [_, next, top];
            nothing = [];

            check at (top = 2S) {
                rules: classic;
                can move pile;
                never home AS;
            }
            check at (top = S(2)) {
                rules: generalized;
                input ace = [AS];
                input parent = [S(top.rank + 1)];
                can move pile iff ace | parent;
                can move pile & home S(3) iff ace;
            }
        }

        pub cards two_runs(rank: u32, other: lonehand::cards::Card) {
            let named: Card = KH;
            low = run(S(rank));
            suits = [named, other, 10D, TC, H(rank), D(rank), C(rank)];

            check at (rank = 5, other = QD) {
                start S(rank - 1), H(rank - 1), D(4), 4C;
                probe high = run(S(rank + 2));
                can home C(rank) & D(rank) & H(rank) & move low.pile & high.pile;
                never home named;
            }
        }
    }
}

const GATE: ColumnGate = column_gate(10, 20);
const NESTED: TwoGates = two_gates(0);
const ACE: Card = Card::new(Suit::Spades, 1);
static RUN: Run = run(ACE);

fn is_plain_data<T: Copy + Debug + Display + Eq + Hash + Send + Sync + Unpin + 'static>(_: T) {}

#[test]
fn a_template_is_a_const_fn_and_a_struct_of_its_parts() {
    let ColumnGate { rook, pawns, .. } = GATE;
    let pawns: [Piece; 3] = pawns;
    let upper: ColumnGate = NESTED.upper;
    let pile: [Option<Card>; 3] = RUN.pile;
    assert_eq!(rook, Piece::new(Kind::Rook, 10, 20));
    assert_eq!(pawns[1], Piece::new(Kind::Pawn, 8, 18));
    assert_eq!(upper, column_gate(11, 21));
    assert_eq!(pile, [None, Some(Card::new(Suit::Spades, 2)), Some(ACE)]);
    assert_eq!(RUN.nothing, []);
    is_plain_data(GATE);
    is_plain_data(NESTED);
    is_plain_data(RUN);

    let signature: fn(i8, i16, u16, u32, u64, isize, usize) -> templates::Widths = widths;
    assert_eq!(
        signature(1, 2, 3, 4, 5, 6, 7).king,
        Piece::new(Kind::King, 10, 18).with_captures(4)
    );
}

#[test]
fn arithmetic_is_exact() {
    let squares = arithmetic(5)
        .all
        .map(|piece| (piece.square.x, piece.square.y));
    assert_eq!(squares, [(-5, -12), (2, 1), (1016, 7), (6, 17)]);
}

#[test]
#[should_panic(expected = "overflows")]
fn a_value_that_does_not_fit_panics() {
    _ = column_gate(i64::MIN, 0);
}

#[test]
fn gadgets_print_as_stable_text() {
    insta::assert_snapshot!("column_gate", GATE);
    assert_eq!(
        two_runs(5, ACE).to_string(),
        include_str!("written/two-runs.txt")
    );
}

#[test]
fn the_gadget_trait_gives_data_checks_and_pictures() {
    let gadget: &dyn Gadget<Element = Piece> = &NESTED;
    let instance = gadget.instance();
    assert_eq!(instance.template, "two_gates");
    assert_eq!(instance.arguments, [("x".into(), Value::Integer(0))]);
    assert_eq!(instance.parts[3].name, "upper.pawns");
    assert_eq!(instance.parts[3].elements, NESTED.upper.pawns);
    assert!(gadget.to_svg().contains("<svg"));
    assert_eq!(GATE.check(), Ok(()));
    assert_eq!(lone().check(), Ok(()));

    let piles: &[Pile] = &RUN.instance().parts[0].elements;
    assert_eq!(piles, [RUN.pile.to_vec()]);
    let error = RUN.check().unwrap_err();
    assert_eq!(error.failures()[0].claim, Some(1));
    assert!(error.failures()[0].message.contains("never home AS"));
}

#[test]
fn a_board_builder_stamps_and_audits() {
    let mut builder = BoardBuilder::new(chess::Rules::SOLITAIRE);
    builder.add("first", GATE).unwrap();
    builder
        .add(String::from("second"), column_gate(30, 20))
        .unwrap();
    assert!(matches!(
        builder.add("again", GATE),
        Err(BuildError::Overlap(..))
    ));
    builder.wire(Line::row(20));
    let built = builder.build().unwrap();

    assert_eq!(built.board().pieces().len(), 8);
    let origin = built.origin(Square::new(30, 20)).unwrap();
    assert_eq!(
        [origin.label, origin.template, origin.part],
        ["second", "column_gate", "rook"]
    );
    let leak = built.audit().remove(0);
    let origins = leak.origins.map(|origin| origin.to_string());
    assert_eq!(leak.line, Some(Line::row(18)));
    assert_eq!(leak.capture.to.y, 18);
    assert!(Kind::ALL.contains(&leak.kind));
    assert!(origins[0].contains("column_gate"));
    insta::assert_snapshot!("built_board", built);
}

#[test]
fn a_layout_builder_stamps_and_fills() {
    let mut builder = LayoutBuilder::new(cards::Rules::Generalized, 2);
    assert_eq!(builder.add("a", RUN), Ok(0));
    assert_eq!(builder.add("b", RUN), Ok(2));
    assert!(matches!(
        builder.add("c", RUN),
        Err(BuildError::ThirdCopy(..))
    ));
    let ordered = builder
        .clone()
        .build_with_order(|card| u32::MAX - card.rank)
        .unwrap();
    let built = builder.build().unwrap();
    assert_eq!(built.origin(2).unwrap().label, "b");
    assert_eq!(built.to_string(), include_str!("written/built-layout.txt"));
    assert_eq!(
        ordered.layout().to_string(),
        include_str!("written/built-in-order.txt")
    );
}
