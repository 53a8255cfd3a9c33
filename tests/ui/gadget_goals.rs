lonehand::gadget! {
    chess near_misses(x: i64, kind: Kind) {
        body = [K(x + i, 0) for i in 0..3];
        check at (x = 0, kind = K) { rules: classic; never clear body; }
        check at (x = 0, kind = any) { never clear body; }
        check at (x = 0, kind = K) {
            input a = K(x, 1);
            output out = K(x + 3, 0);
            can only out & a;
            can only out iff a >= 2;
            can has X on out;
            can has K out;
            can empty body[0];
            can only out iff a && a;
        }
        check at (x = 0, kind = K) {
            captures: 2;
            captures: 3;
            probe spare = K(x, 1, captures: 1..=2);
            output both = [K(5, 0), K(6, 0)];
            stock AS;
        }
    }

    chess shapes(x: i64) {
        ragged = grid(x, 0) [K . K1] [K K];
        spent = K1(x, 0);
        endless = [K(i, 0) for i in 0..];
        slanted = near_misses(x, K).rotate(45);
        pivotless = near_misses(x, K).mirror();
        sample = near_misses(x, 3);
        early = later();
    }

    chess later() {}
    chess self_(x: i64) { rook = R(x, 0); }
}

fn main() {}
