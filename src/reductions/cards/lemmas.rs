//! The gadgets' claims at arguments that grow together. Building the tests proves them.
//!
//! A check may have one endless range, so each number has a check in which it is the endless one.
//! These templates stand apart so that a user's build does not parse them.

use super::gadgets::{
    clause, diamond_dummies, heart_dummies, high_clubs, spine, stopper, variable,
};

gadget! {
    /// The spine passes a variable only when that variable's spade comes.
    cards spine_waits(i: u32) {
        spine = spine(i);

        check at (i = 1..) {
            start S(2 * i - 2);
            input value = [S(2 * i)];
            can home S(2 * i - 1);
            can home S(2 * i + 1) iff value;
        }
    }

    /// The literals' cards are spades too, `gap` and more above the variable's own. A gap of 1 is
    /// the flaw that the guard clauses repair.
    cards variable_literals(i: u32, gap: u32) {
        let positive = S(2 * i + gap);
        let negative = S(2 * i + gap + 3);
        variable = variable(i, positive, negative, S(2 * i + gap + 6));

        check at (i = 1.., gap = 2..=3) {
            start S(2 * i - 1);
            can shows positive;
            can shows negative;
            never shows positive & shows negative;
        }

        check at (i = 1..=2, gap = 2..) {
            start S(2 * i - 1);
            can shows positive;
            can shows negative;
            never shows positive & shows negative;
        }
    }

    cards dummies_go_home(low: u32) {
        hearts = heart_dummies(low);
        diamonds = diamond_dummies(low);

        check at (low = 1..) {
            start H(low - 1), D(low - 1);
            can home H(low + 3) & home D(low + 3);
        }
    }

    /// Clause `j`, with `later` clauses after it.
    cards clause_among(j: u32, n: u32, later: u32) {
        let r = 2 * n + 3 * j - 2;
        clause = clause(j, n, j + later);

        check at (j = 1.., n = 4, later = 0..=1) {
            start S(r - 1), H(r - 1), D(r - 1), C(5 * j - 5);
            input s = [S(r)];
            input h = [H(r)];
            input d = [D(r)];
            can home C(5 * j) iff s | h | d;
            can home C(5 * j) & S(r + 2) & H(r + 2) & D(r + 2) iff s | h | d;
        }

        check at (j = 1..=2, n = 4, later = 0..) {
            start S(r - 1), H(r - 1), D(r - 1), C(5 * j - 5);
            input s = [S(r)];
            input h = [H(r)];
            input d = [D(r)];
            can home C(5 * j) iff s | h | d;
            can home C(5 * j) & S(r + 2) & H(r + 2) & D(r + 2) iff s | h | d;
        }
    }

    /// Two stoppers beside the second copies of their clubs, onto which they might have moved.
    cards stoppers_hide(club: u32) {
        first = stopper(club, S(1), S(3));
        second = stopper(club + 2, H(1), H(3));
        copies = high_clubs(club);

        check at (club = 2..) {
            start C(club - 2);
            input clubs = [C(club - 1)];
            can shows S(1) | shows H(1) iff clubs;
            can shows S(1) & shows H(1) iff clubs;
        }
    }
}
