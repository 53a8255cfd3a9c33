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

    /// A clause among all the cards that it expects to meet, each free from the start.
    cards clause_in_company(j: u32, n: u32, later: u32) {
        let r = 2 * n + 3 * j - 2;
        let club = 5 * j;
        let landing = 5 * (j + later) + 2 * j;
        clause = clause(j, n, j + later);
        spades = [[S(r + k)] for k in 1..=3 step 2];
        hearts = [[H(r + k - 1)] for k in 0..=4 step 2];
        diamonds = [[D(r + k - 1)] for k in 0..=4 step 2];
        low_clubs = [[C(club + k - 3)] for k in 0..=4 step 2];
        landing_clubs = [[C(landing + k - 1)] for k in 0..=2 step 2];
        check at (j = 1.., n = 4, later = 1) {
            start S(r - 1), H(r - 1), D(r - 1), C(club - 5);
            never move clause.spades | clause.hearts | clause.diamonds;
            never move clause.spare_spade | clause.spare_heart | clause.spare_diamond;
        }
        check at (j = 2..=3, n = 4.., later = 0..=1) {
            start S(r - 1), H(r - 1), D(r - 1), C(club - 5);
            never move clause.spades | clause.hearts | clause.diamonds;
            never move clause.spare_spade | clause.spare_heart | clause.spare_diamond;
        }
    }

    /// A variable that is set both ways stops the spades, since its second spade then lies on the next.
    cards doubling_stops_the_spades(i: u32) {
        variable = variable(i, H(9), H(12), D(15));
        next = [S(2 * i + 1)];
        check at (i = 1..) {
            start S(2 * i - 1);
            can move variable.yes & variable.no;
            can home S(2 * i + 1);
            never move variable.yes & variable.no & home S(2 * i + 1);
        }
    }

    /// The guard's variables from `a` on, and its first two clauses from `j` on. The clubs cannot pass
    /// those while the spades have not passed every earlier variable.
    cards guard(a: u32, j: u32) {
        let n = a + 3;
        let r = 2 * n + 3 * j - 2;
        spine = spine(a);
        first = variable(a, S(r), S(r + 6), S(r + 9));
        second = variable(a + 1, S(r + 3), H(r + 6), S(r + 12));
        third = variable(a + 2, H(r), H(r + 3), S(r + 15));
        fourth = variable(n, H(r + 9), H(r + 12), H(r + 15));
        clauses = [clause(j + k, n, j + 5) for k in 0..2];
        check at (a = 2.., j = 2) {
            start S(2 * a - 3), H(r - 1), D(r - 1), C(5 * j - 5);
            never home C(5 * j + 5);
        }
        check at (a = 5, j = 2..) {
            start S(2 * a - 3), H(r - 1), D(r - 1), C(5 * j - 5);
            never home C(5 * j + 5);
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
