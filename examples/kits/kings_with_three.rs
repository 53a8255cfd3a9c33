// A kit for kings that capture at most three times, on cells of 4x4.
//
//     lonehand gadget theorem examples/kits/kings_with_three.rs

lonehand::gadget! {
    /// Passes a signal across a cell.
    pub chess wire() {
        body = [K(1, 1), K(1, 2), K(2, 1), K(3, 1), K(3, 2)];
        check {
            captures: 3;
            signal: 2;
            port in a = K(0, 2);
            port out o = K(4, 2);
            behaves o -> a;
        }
    }

    /// Passes a signal round a corner.
    pub chess turn() {
        body = [K(1, 2), K(1, 3), K(2, 3), K(3, 2)];
        check {
            captures: 3;
            signal: 2;
            port in a = K(0, 2);
            port out o = K(2, 4);
            behaves o -> a;
        }
    }

    /// An OR.
    pub chess either() {
        body = [K(1, 1), K(1, 2), K(1, 3), K(3, 1), K(3, 2), K(3, 3)];
        check {
            captures: 3;
            signal: 2;
            port in a = K(2, 0), landed;
            port in b = K(2, 4), landed;
            port out o = K(4, 2);
            behaves o -> a | b;
        }
    }

    /// An AND.
    pub chess both() {
        body = [K(1, 1), K(1, 2), K(1, 3), K(2, 1), K(3, 1), K(3, 3)];
        check {
            captures: 3;
            signal: 2;
            port in a = K(2, 0), landed;
            port in b = K(2, 4), landed;
            port out o = K(4, 2);
            behaves o -> a & b;
        }
    }

    /// Copies a signal, in two cells.
    pub chess fan_out() {
        body = [
            K(1, 1), K(1, 3), K(2, 1), K(2, 3), K(3, 2), K(4, 2), K(5, 1), K(6, 1), K(7, 1),
            K(7, 2),
        ];
        check {
            captures: 3;
            signal: 2;
            port in a = K(2, 0), landed;
            port out o = K(0, 2);
            port out p = K(8, 2);
            behaves o | p -> a;
        }
    }

    /// Makes either output true, and never both.
    pub chess choice() {
        body = [K(1, 1), K(1, 2), K(1, 3)];
        check {
            captures: 3;
            signal: 2;
            port out o = K(2, 0);
            port out p = K(2, 4);
            behaves !(o & p);
        }
    }

    /// Holds the last piece, if its input is true.
    pub chess goal() {
        body = [K(1, 1), K(2, 1), K(3, 1), K(3, 3), K(4, 2)];
        check {
            captures: 3;
            signal: 2;
            port in a = K(0, 2);
            behaves a;
        }
    }
}
