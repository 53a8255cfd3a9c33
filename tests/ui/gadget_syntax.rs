lonehand::gadget! {
    chess names(width: i64) {
        rook = R(widht, 0);
        pawn = X(0, 0);
        other = gate(0, 0);
        king = K(width / 0, 0);
        queen = Q(0, 0)
    }

    chess goals(x: i64) {
        rook = R(x, 0);
        check at (x = 0) {
            can clear rok;
            can move rook;
            can clear rook iff rook;
        }
        check at (x = 0) { prob pawn = P(1, 0); }
        check at (y = 0) { never clear rook; }
        check at (x = 0) {}
    }

    cards types(card: Card, rank: u32) {
        one = [rank];
        two = [S(card)];
    }

    chess shadowed(goals: i64) { part = goals(goals); }
    chess goals_() {}
    #[inline]
    chess sometimes() {}
    chess real(x: f64) {}
    chekers other() {}
}

fn main() {}
