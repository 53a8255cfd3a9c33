//! The gadgets' claims with their neighbours at any distance. Building the tests proves them.
//!
//! A check may have one endless range, so each distance has a check in which it is the endless one.
//! These templates stand apart so that a user's build does not parse them.

use super::gadgets::{clause, cleaner, gate, link, variable};

gadget! {
    /// The nearer probe is `near` beyond the gate, and the other `gap` further. `order` says which.
    chess gate_rows(x: i64, y: i64, near: i64, gap: i64, order: i64) {
        gate = gate(x, y);
        upper = P(x - 2 - near - gap * order, y);
        lower = P(x - 2 - near - gap * (1 - order), y - 2);

        check at (x = any, y = any, near = 1.., gap = 1..=2, order = 0..=1) {
            can only [upper, lower] & has R on upper;
            can only [upper, lower] & has R on lower;
            never clear upper & lower;
        }

        check at (x = any, y = any, near = 1..=2, gap = 1.., order = 0..=1) {
            can only [upper, lower] & has R on upper;
            can only [upper, lower] & has R on lower;
            never clear upper & lower;
        }
    }

    /// The same, down the two columns.
    chess variable_columns(x: i64, y: i64, near: i64, gap: i64, order: i64) {
        variable = variable(x, y);
        positive = P(x - 2, y - 2 - near - gap * order);
        negative = P(x, y - 2 - near - gap * (1 - order));

        check at (x = any, y = any, near = 1.., gap = 1..=2, order = 0..=1) {
            can only [positive, negative] & has R on positive;
            can only [positive, negative] & has R on negative;
            never clear positive & negative;
        }

        check at (x = any, y = any, near = 1..=2, gap = 1.., order = 0..=1) {
            can only [positive, negative] & has R on positive;
            can only [positive, negative] & has R on negative;
            never clear positive & negative;
        }
    }

    /// Three probes `gap` apart. `shift` and `way` run through their six orders.
    chess clause_rows(x: i64, y: i64, near: i64, gap: i64, shift: i64, way: i64) {
        let nearest = x - 6 - near;
        clause = clause(x, y);
        first = P(nearest - gap * shift, y - 2);
        second = P(nearest - gap * ((shift + way) % 3), y);
        third = P(nearest - gap * ((shift + 2 * way) % 3), y + 2);

        check at (x = any, y = any, near = 1.., gap = 1..=2, shift = 0..=2, way = 1..=2) {
            can empty clause & has R on first & has R on second;
            can empty clause & has R on first & has R on third;
            can empty clause & has R on second & has R on third;
            never clear first & second & third;
        }

        check at (x = any, y = any, near = 1..=2, gap = 1.., shift = 0..=2, way = 1..=2) {
            can empty clause & has R on first & has R on second;
            can empty clause & has R on first & has R on third;
            can empty clause & has R on second & has R on third;
            never clear first & second & third;
        }
    }

    /// Rooks stand an even number of squares from the crossing, as they do on the whole board.
    chess link_rooks(x: i64, y: i64, d: i64, right: i64, above: i64) {
        link = link(x, y, d);
        terminals = [P(x - d - 3, y), P(x, y - 2)];

        check at (x = any, y = any, d = 1.. step 2, right = [2, 4], above = [1, 3]) {
            input row = R(x + right, y);
            input column = R(x, y + d + above);
            can clear link iff row | column;
        }

        check at (x = any, y = any, d = [1, 3], right = 2.. step 2, above = [1, 3]) {
            input row = R(x + right, y);
            input column = R(x, y + d + above);
            can clear link iff row | column;
        }

        check at (x = any, y = any, d = [1, 3], right = [2, 4], above = 1.. step 2) {
            input row = R(x + right, y);
            input column = R(x, y + d + above);
            can clear link iff row | column;
        }
    }

    /// The rooks that have come to the terminals, `n` on each side of the cleaner.
    chess cleaner_rooks(s: i64, n: i64, gap: i64) {
        cleaner = cleaner(s);
        above = [R(s - gap * i, gap * i) for i in 1..=n];
        below = [R(s + gap * i, -gap * i) for i in 1..=n];

        check at (s = any, n = 1..=3, gap = 1..) {
            can clear above & below;
        }
    }
}
