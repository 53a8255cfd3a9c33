lonehand::gadget! {
    chess split(x: i64, parts: i64) {
        rook = R(x * x, 12 / parts);
        check at (x = 1, parts = 0) { never clear rook; }
        check at (x = 4_000_000_000, parts = 1) { never clear rook; }
    }

    cards below(i: u32) {
        pile = [S(i - 1)];
        check at (i = 1) { never move pile; }
    }

    cards crowded() {
        pile = [S(2), S(2), S(2)];
        check { never move pile; }
    }

    chess kings() {
        both = [K(0, 0), K(5, 0)];
        check { rules: solo; never clear both; }
    }

    cards covered() {
        pile = [S(2), _];
        check { never move pile; }
    }
}

fn main() {}
