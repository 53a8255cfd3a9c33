use lonehand::{Layout, layout};

static THIRD_COPY: Layout = layout! {
    ranks: 2;
    tableau: [2S AS AH 2H] [2D AD 2C AC];
    stock: [AS 2S AH 2H AD 2H AC 2C];
};

static MISSING: Layout = layout! {
    ranks: 1;
    tableau: [AS AS AH AH] [AD AD AC];
};

static OUT_OF_RANGE: Layout = layout! {
    ranks: 1;
    tableau: [AS AS AH AH] [AD AD AC 10C];
};

static NOT_A_CARD: Layout = layout! { ranks: 1; tableau: [S1 AS]; };

fn main() {}
