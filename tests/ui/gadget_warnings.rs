#![deny(deprecated)]

lonehand::gadget! {
    chess survivor() {
        a = R(0, 0);
        b = R(1, 0);
        check {
            budget: 10;
            budget: 100;
            never clear a & b;
        }
    }

    cards both() {
        a = [AS];
        b = [5H];
    }

    cards outer() {
        g = both();
        check {
            never move g;
            can move g.a;
        }
    }

    #[allow(deprecated)]
    chess meant() {
        a = R(0, 0);
        check { never clear a; }
    }
}

fn main() {}
