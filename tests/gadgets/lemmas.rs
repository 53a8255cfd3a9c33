//! Goals, valued inputs and ranges. The compiler proves each claim, and the tests run them again
//! where they are false.

use lonehand::cards::{Card, Suit};
use lonehand::chess::{Kind, Piece, Rules};
use lonehand::gadget;
use lonehand::gadget::{Cause, Check, Claim, Condition, Gadget, Goal, Moves};

gadget! {
    /// Passes on one spare capture exactly when it is given a king.
    pub chess wire(x: i64, y: i64, n: u32) {
        body = [K(x + i, y + j) for i in 0..n for j in 0..2];
        tail = K(x - 1, y, captures: 1);

        check at (x = any, y = any, n = 1..=4) {
            captures: 2;
            input signal = K(x - 1, y + 1);
            output sink = K(x + n, y, captures: 0);
            can only sink;
            can only sink & has K1 on sink iff signal;
        }
    }

    chess far(x: i64, y: i64, d: i64) {
        rook = R(x, y);
        check at (x = any, y = any, d = 1.. step 2) {
            probe pawn = P(x + d, y + 2 * d - 2000);
            never clear pawn;
        }
    }

    chess relay(kind: Kind, left: u32) {
        middle = P(1, 0);
        check at (kind = [K, Q, Kind::Rook], left = 0..3) {
            survivor: N;
            input a = kind(0, 0, captures: 0..=4);
            output out = P(2, 0);
            can only out iff a >= 2 | a == 1 & !(a > 0);
            can only [middle, out] & has kind(captures: left) on middle iff a > left;
            can empty (middle | out) iff a >= 1 & a != 1;
            never !clear middle & has P on middle & out & has Q on a & !only [a, middle, out];
            can only [middle, out] & empty a iff !a | a >= 1;
        }
    }

    chess lifted() {
        rook = R(0, 0);
        check {
            survivor: none;
            rules: solo;
            captures: none;
            probe row = [K(1, 0, captures: 0), P(2, 0), P(3, 0)];
            can clear row;
        }
    }

    cards pair(suit: Suit, card: Card) {
        low = [card + 1, card];
        other = [suit(1)];
        check at (suit = [H, Suit::Clubs], card = S(2)) {
            start card - 1, card.suit(0);
            input ace = [S(1)];
            input second = [card];
            can shows card + 1 & !shows card iff !second | ace;
            can home card twice iff ace & second;
            can empty low & other;
        }
        check at (suit = D, card = S(2)) {
            stock: [AS];
            can home card + 1;
        }
    }
}

#[test]
fn a_longer_wire_is_proved_at_run_time() {
    assert_eq!(wire(7, -3, 6).body.len(), 12);
    assert_eq!(wire(7, -3, 6).check(), Ok(()));
}

#[test]
fn an_endless_range_says_nothing_of_the_values_that_it_skips() {
    let error = far(0, 0, 1000).check().unwrap_err();
    assert!(
        error.to_string().contains("1. R(0, 0)x(1000, 0)"),
        "{error}"
    );
}

#[test]
fn kinds_and_suits_are_arguments() {
    assert!(relay(Kind::Bishop, 0).check().is_err());
    let instance = pair(Suit::Hearts, Card::new(Suit::Spades, 2)).to_string();
    assert_eq!(
        instance,
        "pair(suit = H, card = S(2))\n  low = [S(3), S(2)]\n  other = [H(1)]"
    );
}

#[test]
fn a_check_built_in_code_gives_its_counterexample_as_data() {
    let check = Check::chess("turn", Rules::SOLITAIRE)
        .part("corner", [Piece::new(Kind::Queen, 0, 0)])
        .input("signal", [Piece::new(Kind::Rook, -4, 0)])
        .probe("exit", [Piece::new(Kind::Pawn, 0, -6)])
        .claim(Claim::iff(
            "it needs a signal",
            Goal::clear("exit"),
            Condition::present("signal"),
        ));
    let error = check.run().unwrap_err();
    let Cause::False {
        inputs,
        moves: Some(Moves::Chess(moves)),
        ..
    } = &error.failures()[0].cause
    else {
        panic!("{error}");
    };
    assert!(inputs.is_empty());
    assert_eq!(moves[0].to.y, -6);
}

#[test]
fn a_table_prints_as_stable_text() {
    let table = wire(0, 0, 2).table().unwrap();
    let expected = "wire(x = 0, y = 0, n = 2)\nsignal | sink\n-      | K0\nK2     | K1";
    assert_eq!(table.to_string().trim_end(), expected);
    assert!(far(0, 0, 1).table().is_err());
}
