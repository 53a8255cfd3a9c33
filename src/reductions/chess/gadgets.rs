//! Every piece of the chess reduction comes from one of these templates.

gadget! {
    /// Sends its rook along one of two columns, or along one of two rows.
    pub chess gate(x: i64, y: i64) {
        rook = R(x, y);
        /// In this order they leave the rook on (x, y − 2); in reverse, on (x − 2, y).
        pawns = [P(x - 2, y), P(x - 2, y - 2), P(x, y - 2)];

        check at (x = any, y = any) {
            probe upper = P(x - 6, y);
            probe lower = P(x - 10, y - 2);
            can clear pawns & upper;
            can clear pawns & lower;
            never clear upper & lower;
        }
    }

    /// A rook that takes the column of the true literal: `x - 2` for the variable, `x` for its negation.
    pub chess variable(x: i64, y: i64) {
        gate = gate(x, y);

        check at (x = any, y = any) {
            probe positive = P(x - 2, y - 6);
            probe negative = P(x, y - 8);
            can clear gate.pawns & positive;
            can clear gate.pawns & negative;
            never clear positive & negative;
        }
    }

    /// Two rooks for the three rows `y - 2`, `y` and `y + 2`, so one row needs help from a variable.
    pub chess clause(x: i64, y: i64) {
        lower = gate(x, y);
        upper = gate(x - 4, y + 2);

        check at (x = any, y = any) {
            probe first = P(x - 10, y - 2);
            probe second = P(x - 12, y);
            probe third = P(x - 14, y + 2);
            can clear lower.pawns & upper.pawns & first & second;
            can clear lower.pawns & upper.pawns & first & third;
            can clear lower.pawns & upper.pawns & second & third;
            never clear first & second & third;
        }
    }

    /// One literal: after one bishop takes the other, a rook must come along row `y` or column `x`.
    /// `d` is odd and positive.
    pub chess link(x: i64, y: i64, d: i64) {
        /// The one on the row, then the one on the column.
        bishops = [B(x - d, y), B(x, y + d)];

        check at (x = any, y = any, d = 1.. step 2) {
            // Some piece always survives, so without this one the bishops could never all go.
            probe further = P(x - 3 * d, y);
            input row = R(x + 2, y);
            input column = R(x, y + d + 3);
            can clear bishops iff row | column;
        }
    }

    /// Ends a wire on the cleaning line, where the wire's rook can be captured in its place.
    pub chess terminal(x: i64, y: i64) {
        pawn = P(x, y);
    }

    /// Sweeps the cleaning line `x + y = s`, and is the last piece standing.
    pub chess cleaner(s: i64) {
        bishop = B(s, 0);

        check at (s = any) {
            probe above = P(s - 4, 4);
            probe below = P(s + 6, -6);
            can clear above & below;
        }
    }
}
