lonehand::gadget! {
    chess unsound() {
        body = [K(1, 1), K(1, 3), K(2, 1), K(2, 2), K(2, 3), K(3, 1), K(3, 3)];
        check {
            captures: 2;
            port in a = K(2, 0);
            port in b = K(2, 4);
            port out o = K(4, 2);
            behaves o -> a & b;
        }
    }

    chess incomplete() {
        body = [K(1, 2), K(2, 2), K(3, 2)];
        check {
            captures: 2;
            port in a = K(0, 2);
            port out o = K(4, 2);
            behaves o -> a;
        }
    }

    chess goal_that_leaks() {
        body = [K(1, 2), K(1, 1)];
        check {
            captures: 2;
            port in a = K(0, 2);
            behaves a;
        }
    }

    chess slides() {
        body = [R(2, 2)];
        check {
            port in a = K(0, 2);
            port out o = K(4, 2);
            behaves o -> a;
        }
    }

    chess negates() {
        body = [K(1, 2)];
        check {
            port in a = K(0, 2);
            port out o = K(2, 2);
            behaves o -> !a;
        }
    }
}

lonehand::gadget! {
    chess misspelt() {
        body = [K(1, 2)];
        check {
            port in a = K(0, 2);
            port out o = K(2, 2);
            behaves out -> a;
        }
    }
}

lonehand::gadget! {
    chess landed_output() {
        body = [K(1, 2)];
        check {
            port out o = K(2, 2), landed;
            behaves !o;
        }
    }
}

fn main() {}
