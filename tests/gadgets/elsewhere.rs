//! Templates from another `gadget!`, module or crate.

use lonehand::chess::Square;
use lonehand::gadget;
use lonehand::gadget::Gadget;
use lonehand::reductions::chess::gadgets::{gate, link as bishops};

mod parts {
    pub(super) use inner::*;

    mod inner {
        lonehand::gadget! {
            chess hidden(x: i64) { pawn = P(x, 0); }
            pub chess target(x: i64) { inner = hidden(x); }
            pub chess line(x: i64) { rook = R(x, 0); }
        }
    }

    pub mod twin {
        lonehand::gadget! { pub chess line(x: i64) { rook = R(x, 0); } }
    }
}

gadget! {
    chess first(x: i64) {
        mover = parts::twin::line(x);
        link = bishops(x + 100, 50, 3);
    }
}

gadget! {
    chess second(x: i64, y: i64) {
        own = first(x);
        choice = gate(x + 11, y + 21).mirror();
        spare = lonehand::reductions::chess::gadgets::terminal(x - 70, y - 90);

        check at (x = any, y = 0) {
            probe far = self::parts::target(x + 5);
            can clear far.inner.pawn & choice.pawns;
        }
    }
}

const SECOND: Second = second(0, 0);

#[test]
fn a_template_from_elsewhere_is_a_part_like_any_other() {
    assert_eq!(SECOND.own.mover.rook, parts::line(0).rook);
    assert_eq!(SECOND.own.link.bishops, bishops(100, 50, 3).bishops);
    assert_eq!(SECOND.choice.pawns[0].square, Square::new(13, 21));
    assert_eq!(SECOND.choice.check(), Ok(()));
    assert_eq!(SECOND.instance().parts[0].name, "own.mover.rook");
    // A template does not hide the standard macro of its name.
    let _: u32 = line!();
}

#[test]
fn a_function_body_can_use_one_too() {
    gadget! { pub chess local(x: i64) { part = first(x); } }
    gadget! { chess user() { part = local(3); } }
    assert_eq!(user().part.part.mover.rook.square.x, 3);
}
