//! The kings' tiles, on cells of 4x4. Each has the fewest kings that its ports allow in its cells.

gadget! {
    /// Passes a signal across a cell.
    pub chess wire() {
        body = [K(1, 1), K(1, 2), K(1, 3), K(2, 1), K(2, 2), K(3, 1), K(3, 2)];
        check {
            captures: 2;
            signal: 1;
            port in a = K(0, 2);
            port out o = K(4, 2);
            behaves o -> a;
        }
    }

    /// Passes a signal round a corner.
    pub chess turn() {
        body = [K(1, 2), K(1, 3), K(2, 3)];
        check {
            captures: 2;
            signal: 1;
            port in a = K(0, 2);
            port out o = K(2, 4);
            behaves o -> a;
        }
    }

    /// An OR.
    pub chess either() {
        body = [K(2, 1), K(2, 2), K(2, 3), K(3, 1), K(3, 2), K(3, 3)];
        check {
            captures: 2;
            signal: 1;
            port in a = K(2, 0);
            port in b = K(2, 4);
            port out o = K(4, 2);
            behaves o -> a | b;
        }
    }

    /// An AND.
    pub chess both() {
        body = [K(1, 1), K(1, 3), K(2, 1), K(2, 2), K(2, 3), K(3, 1), K(3, 3)];
        check {
            captures: 2;
            signal: 1;
            port in a = K(2, 0), landed;
            port in b = K(2, 4), landed;
            port out o = K(4, 2);
            behaves o -> a & b;
        }
    }

    /// Copies a signal, in two cells.
    pub chess fan_out() {
        body = [
            K(1, 1), K(1, 2), K(1, 3), K(2, 1), K(3, 1), K(3, 2), K(4, 1), K(4, 3), K(5, 2),
            K(6, 1), K(7, 1),
        ];
        check {
            captures: 2;
            signal: 1;
            port in a = K(2, 0);
            port out o = K(0, 2);
            port out p = K(8, 2);
            behaves o | p -> a;
        }
    }

    /// Makes either output true, and never both.
    pub chess choice() {
        body = [K(1, 1), K(1, 2), K(1, 3)];
        check {
            captures: 2;
            signal: 1;
            port out o = K(2, 0);
            port out p = K(2, 4);
            behaves !(o & p);
        }
    }

    /// Holds the last piece, if its input is true.
    pub chess goal() {
        body = [K(1, 1), K(2, 1), K(3, 1)];
        check {
            captures: 2;
            signal: 1;
            port in a = K(0, 2);
            behaves a;
        }
    }
}
