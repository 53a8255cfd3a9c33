//! WebAssembly has no clock, so a search with a timeout must give up there, and not panic.

use lonehand::{Layout, Limits, Stop, Verdict};
use std::time::Duration;

fn main() {
    let deal = Layout::deal(1).expect("deal 1 exists");
    let limits = Limits::default().timeout(Duration::from_millis(1));
    assert_eq!(deal.solve(&limits), Verdict::Unknown(Stop::NoClock));
}
