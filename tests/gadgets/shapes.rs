//! Loops, grids, and turned templates.

use lonehand::chess::{Kind, Piece, Rules, Square};
use lonehand::gadget;
use lonehand::gadget::{BoardBuilder, Gadget, Turnable};

gadget! {
    chess block(x: i64, y: i64) {
        body = grid(x, y) [K . K1] [. N .];
    }

    chess arrow(x: i64, y: i64) {
        rook = R(x, y);
        head = K(x + 3, y + 1, captures: 0);
        check at (x = any, y = any) {
            probe target = N(x + 5, y, captures: 0);
            can clear target;
        }
    }

    chess turned(x: i64, y: i64) {
        up = arrow(x, y).rotate(90);
        flipped = arrow(x + 50, y + 7).rotate(90).mirror();
    }

    chess twice_turned(x: i64, y: i64) {
        all = turned(x, y).rotate(-90);
    }

    chess chain(n: u8) {
        links = [arrow(10 * i, 20 * i) for i in 0..n step 2];
        check at (n = [1, 3]) {
            probe target = P(10 * (n - 1) - 4, 20 * (n - 1));
            can clear target & empty links[(n - 1) / 2].rook;
        }
    }

    chess climber(x: i64, y: i64) {
        pawn = P(x, y);
        check at (x = 0, y = 0) {
            probe above = N(x + 1, y + 1);
            can clear above;
        }
    }

    cards ladders(n: u32) {
        run = [S(n - i) for i in 0..n];
        piles = [[_, H(i)] for i in 1..=n];
        check at (n = 1..4) { can home S(n) & H(n) & empty piles; }
    }
}

const BLOCK: Block = block(10, 20);
const TURNED: Turned = turned(1, 2);

#[test]
fn a_grid_counts_from_its_bottom_left() {
    let expected = [
        Piece::new(Kind::King, 10, 21),
        Piece::new(Kind::King, 12, 21).with_captures(1),
        Piece::new(Kind::Knight, 11, 20),
    ];
    assert_eq!(BLOCK.body, expected);
}

#[test]
fn a_template_turns_about_its_first_two_arguments() {
    assert_eq!(TURNED.up.head.square, Square::new(0, 5));
    assert_eq!(TURNED.flipped.head.square, Square::new(52, 12));
    assert_eq!(twice_turned(1, 2).all.up.head, arrow(1, 2).head);
    assert_eq!(TURNED.flipped.check(), Ok(()));
    assert_eq!(
        arrow(51, 9).rotate(90).mirror().instance(),
        TURNED.flipped.instance()
    );
}

#[test]
fn a_gadget_turned_in_code_is_proved_again_as_placed() {
    let mut builder = BoardBuilder::new(Rules::SOLITAIRE);
    assert_eq!(builder.add("mirrored", climber(0, 0).mirror()), Ok(()));
    let error = builder
        .add("fallen", climber(9, 0).rotate(180))
        .unwrap_err();
    assert!(
        error
            .to_string()
            .contains("climber(x = 9, y = 0).rotate(180)"),
        "{error}"
    );
}

#[test]
fn loops_make_parts_of_any_length() {
    let names: Vec<_> = chain(3)
        .instance()
        .parts
        .into_iter()
        .map(|part| part.name)
        .collect();
    assert_eq!(
        names,
        [
            "links[0].rook",
            "links[0].head",
            "links[1].rook",
            "links[1].head"
        ]
    );
    assert_eq!(chain(5).links[2], arrow(40, 80));
    assert_eq!(
        ladders(2).to_string(),
        "ladders(n = 2)\n  run = [S(2), S(1)]\n  piles = [_, H(1)] [_, H(2)]"
    );
}

#[test]
#[should_panic(expected = "loops are too long")]
fn a_loop_beyond_any_puzzle_panics_before_it_fills_the_memory() {
    _ = ladders(u32::MAX);
}
