lonehand::gadget! {
    pub chess far(x: i64, y: i64, d: i64) {
        rook = R(x, y);
        check at (x = any, y = any, d = 1..) {
            probe pawn = P(x + d, y + 2 * d - 2000);
            never clear pawn;
        }
        check at (x = any, y = 0, d = 1) {
            probe fixed = P(7, 9);
            never clear fixed;
        }
        check at (x = 0, y = 0, d = 1..) {
            probe pawn = P(d * d, 1);
            never clear pawn;
        }
    }

    chess climber(x: i64, y: i64) {
        pawn = P(x, y);
        check at (x = any, y = any) {
            input above = N(x + 1, y + 1, captures: 1..=2);
            can clear above;
        }
    }

    chess fallen() {
        part = climber(0, 0).rotate(180);
    }

    chess either(x: i64, y: i64) {
        body = find 8 of [K] in (x - 4..=x - 1, y - 2..=y + 2);
        check at (x = any, y = any) {
            captures: 2;
            input a = K(x - 1, y - 2);
            input b = K(x - 2, y + 2);
            output out = K(x, y, captures: 0);
            can only out iff a | b;
        }
    }

    chess impossible() {
        body = find 2 of [P] in (0..2, 1..3);
        check {
            output out = P(0, 0, captures: 0);
            can has K on out;
        }
    }

    cards covered() {
        pile = [H(1), _];
        check { never home H(1); }
    }

    chess huge(n: u32) {
        body = [K(i, 0) for i in 0..n];
        check at (n = 4_000_000_000) { can clear body; }
    }
}

lonehand::gadget! {
    chess user() { part = nowhere(1, 2); }
}

fn main() {}
