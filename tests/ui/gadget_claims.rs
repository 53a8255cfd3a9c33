lonehand::gadget! {
    cards variable(i: u32, positive: Card, negative1: Card, negative2: Card) {
        yes = [_, _, positive, S(2 * i)];
        no = [_, negative2, negative1, S(2 * i)];

        check at (i = 1, positive = S(9), negative1 = S(12), negative2 = S(15)) {
            start S(2 * i - 1);
            probe next = [S(2 * i + 1)];
            never move yes & no;
        }
    }

    chess link(x: i64, y: i64, d: i64) {
        bishops = [B(x - d, y), B(x, y + d)];

        check at (x = 0, y = 0, d = 3) {
            input row = R(x + 2, y);
            input column = R(x, y + d + 3);
            can clear bishops iff row & column;
            can clear bishops;
        }

        check at (x = 0, y = 0, d = 3) {
            budget: 2;
            never clear bishops;
        }

        check at (x = 0, y = 0, d = 0) {
            never clear bishops;
        }
    }
}

// The templates are still there, so nothing else fails.
const LINK: Link = link(0, 0, 1);

fn main() {}
