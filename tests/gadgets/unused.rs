//! Templates that are declared only for their checks draw no lint, and allow none that is forbidden.

#![forbid(dead_code)]

use lonehand::{chess::Kind, gadget};

gadget! {
    chess private(x: i64) {
        rook = R(x, 0);
    }

    pub(crate) cards shared(top: Card) {
        pile = [_, top];
    }

    pub chess nested(x: i64) {
        inner = private(x);
    }

    pub chess half_used(x: i64) {
        read = R(x, 0);
        unread = P(x, 1);
    }
}

#[test]
fn a_template_need_not_be_used_whole() {
    assert_eq!(half_used(0).read.kind, Kind::Rook);
}
