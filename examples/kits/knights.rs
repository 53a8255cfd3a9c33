// A kit for knights that capture at most twice, on cells of 8x8.
//
//     lonehand gadget theorem examples/kits/knights.rs

lonehand::gadget! {
    /// Passes a signal across a cell.
    pub chess wire() {
        body = [N(2, 3), N(2, 5), N(3, 5), N(4, 4), N(5, 5), N(6, 3), N(6, 5)];
        check {
            captures: 2;
            signal: 1;
            port in a = N(0, 4);
            port out o = N(8, 4);
            behaves o -> a;
        }
    }

    /// Passes a signal round a corner.
    pub chess turn() {
        body = [N(2, 3), N(2, 5), N(3, 6), N(4, 2), N(4, 4), N(5, 6), N(6, 4)];
        check {
            captures: 2;
            signal: 1;
            port in a = N(0, 4);
            port out o = N(4, 8);
            behaves o -> a;
        }
    }

    /// An OR.
    pub chess either() {
        body = [
            N(3, 2), N(3, 3), N(3, 6), N(4, 4), N(4, 6), N(5, 2), N(5, 5), N(5, 6), N(6, 3),
            N(6, 5),
        ];
        check {
            captures: 2;
            signal: 1;
            port in a = N(4, 0), landed;
            port in b = N(4, 8), landed;
            port out o = N(8, 4);
            behaves o -> a | b;
        }
    }

    /// An AND.
    pub chess both() {
        body = [
            N(2, 2), N(2, 3), N(2, 4), N(3, 2), N(3, 4), N(3, 5), N(3, 6), N(4, 2), N(4, 4),
            N(4, 6), N(5, 2), N(5, 3), N(5, 6), N(6, 3), N(6, 4), N(6, 5),
        ];
        check {
            captures: 2;
            signal: 1;
            port in a = N(4, 0), landed;
            port in b = N(4, 8), landed;
            port out o = N(8, 4);
            behaves o -> a & b;
        }
    }

    /// Copies a signal.
    pub chess fan_out() {
        body = [
            N(2, 3), N(2, 4), N(3, 2), N(3, 3), N(3, 4), N(3, 5), N(4, 3), N(4, 5), N(4, 6),
            N(5, 2), N(5, 3), N(5, 5), N(6, 3), N(6, 4), N(6, 5),
        ];
        check {
            captures: 2;
            signal: 1;
            port in a = N(4, 0), landed;
            port out o = N(0, 4);
            port out p = N(8, 4);
            behaves o | p -> a;
        }
    }

    /// Makes either output true, and never both.
    pub chess choice() {
        body = [N(2, 4), N(3, 2), N(3, 6)];
        check {
            captures: 2;
            signal: 1;
            port out o = N(4, 0);
            port out p = N(4, 8);
            behaves !(o & p);
        }
    }

    /// Holds the last piece, if its input is true.
    pub chess goal() {
        body = [N(2, 3), N(3, 2), N(4, 4)];
        check {
            captures: 2;
            signal: 1;
            port in a = N(0, 4);
            behaves a;
        }
    }

    /// Lets two signals cross, in 2x2 cells. Its two wires are never a knight's move apart.
    pub chess crossing() {
        body = [
            N(2, 3), N(2, 5), N(2, 6), N(2, 12), N(3, 2), N(3, 5), N(3, 9), N(3, 14),
            N(4, 4), N(4, 5), N(4, 12), N(5, 3), N(5, 9), N(5, 10), N(5, 14), N(6, 5),
            N(6, 6), N(6, 13), N(7, 3), N(7, 4), N(7, 8), N(7, 11), N(8, 7), N(8, 9),
            N(9, 8), N(9, 9), N(9, 12), N(10, 4), N(10, 5), N(10, 10), N(10, 11), N(10, 12),
            N(10, 14), N(11, 2), N(11, 5), N(11, 7), N(11, 10), N(12, 4), N(12, 9), N(12, 12),
            N(13, 2), N(13, 6), N(13, 13), N(14, 10), N(14, 11), N(14, 13),
        ];
        check {
            captures: 2;
            signal: 1;
            port in a = N(0, 4);
            port in b = N(12, 0);
            port out o = N(16, 12);
            port out p = N(4, 16);
            behaves (o -> a) & (p -> b);
        }
    }
}
