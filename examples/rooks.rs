//! Red-Blue Dominating Set as a game of rooks with budgets: a reduction of one's own, with checked
//! gadgets and a test against brute force.
//!
//! The reduction is Aravind, Misra and Mittal's ("Chess is hard even for a single player", 2022).
//! It is read from the figures on one author's web page; the paper's own section was not seen. The
//! last square is an unexplained star there. A rook with no captures left agrees with brute force,
//! and this program shows that a rook with one does not.
//!
//! Each red vertex has a column and each blue vertex a row, with a rook where an edge joins them.
//! Here two red vertices cover two blue ones, and one may be chosen. A digit is the captures left.
//!
//! ```text
//! R1 R1 .  .  R2 R0    the red vertices, one collector, the sink
//! .  R1 .  R2 .  .     blue vertex 1, next to red vertex 1
//! R1 R1 R2 .  .  .     blue vertex 0, next to both
//! ```
//!
//! The rooks of the columns that are not chosen capture sideways. Each blue rook then leaves its
//! row by a chosen column, and the collectors take what is left at the top of those.
//!
//! The checks prove those steps for gadgets alone. That the whole board allows no other win is
//! only tested, on small graphs.

use lonehand::chess::Rules;
use lonehand::gadget::{BoardBuilder, BuildError};
use lonehand::reductions::harness::{Harness, Report};
use lonehand::{Board, gadget};

gadget! {
    /// The `n` red vertices, side by side.
    chess reds(x: i64, y: i64, n: i64) {
        rooks = [R(x + i, y, captures: 1) for i in 0..n];

        // Those that are not chosen can all vanish into a neighbour, but bring it no capture.
        check at (x = any, y = any, n = 1..=5) {
            output chosen = R(x + n, y, captures: 0);
            can only chosen;
            never has R1 on chosen;
        }
    }

    /// An edge, in its red vertex's column and its blue vertex's row.
    chess edge(x: i64, y: i64) {
        rook = R(x, y, captures: 1);
    }

    /// A blue vertex.
    chess blue(x: i64, y: i64) {
        rook = R(x, y, captures: 2);
    }

    /// A lemma, not placed on the board: a blue vertex reaches a red one, `d` columns to its left
    /// and `h` rows up, exactly when they share an edge. It arrives with nothing to spare.
    chess covering(x: i64, y: i64, d: i64, h: i64) {
        vertex = blue(x + d, y);

        check at (x = any, y = any, d = 1.., h = [2, 4, 6]) {
            input link = R(x, y, captures: 0..=1);
            output red = R(x, y + h, captures: 1);
            can only red iff link;
            never only red & has R1 on red;
        }
    }

    /// The `k` collectors, and the sink with `spare` captures, where the game ends.
    chess collectors(x: i64, y: i64, k: i64, spare: u32) {
        rooks = [R(x + i, y, captures: 2) for i in 0..k];
        sink = R(x + k, y, captures: spare);

        // They take `k` spent rooks, and not one more.
        check at (x = any, y = any, k = 1..=4, spare = 0) {
            probe spent = [R(x - 1 - i, y, captures: 0) for i in 0..k];
            input extra = R(x - 1 - k, y, captures: 0);
            can only sink iff !extra;
            never only extra;
        }
    }
}

/// Can `chosen` of the red vertices cover every blue one?
#[derive(Clone, Debug)]
struct Graph {
    reds: u32,
    /// For each blue vertex, its red neighbours. It has at least one.
    blues: Vec<Vec<u32>>,
    /// At least 1, and at most the number of vertices of either colour.
    chosen: u32,
}

/// Tries every set of red vertices.
fn has_cover(graph: &Graph) -> bool {
    (0..1_u32 << graph.reds).any(|set| {
        let is_covered = |neighbours: &Vec<u32>| neighbours.iter().any(|red| set >> red & 1 == 1);
        set.count_ones() == graph.chosen && graph.blues.iter().all(is_covered)
    })
}

/// The graph's board, with `spare` captures on the sink. The reduction has none.
fn build(graph: &Graph, spare: u32) -> Result<Board, BuildError> {
    let mut builder = BoardBuilder::new(Rules::SOLITAIRE);
    let mut column = i64::from(graph.reds);
    let mut row = 0;
    for (index, neighbours) in graph.blues.iter().enumerate() {
        builder.add(format!("blue {index}"), blue(column, row))?;
        for &red in neighbours {
            builder.add(format!("edge {red}-{index}"), edge(red.into(), row))?;
        }
        column += 1;
        row += 2;
    }
    builder.add("reds", reds(0, row, graph.reds.into()))?;
    builder.add("end", collectors(column, row, graph.chosen.into(), spare))?;
    Ok(builder.build()?.board().clone())
}

/// Every instance with at most so many vertices of each colour, up to the order of the blue ones.
fn small_graphs(most: u32) -> Vec<Graph> {
    let mut graphs = Vec::new();
    for reds in 1..=most {
        let mut sides = vec![Vec::new()];
        for blue_count in 1..=most {
            sides = with_one_more_blue(&sides, reds);
            for blues in &sides {
                for chosen in 1..=reds.min(blue_count) {
                    let blues = blues.clone();
                    graphs.push(Graph {
                        reds,
                        blues,
                        chosen,
                    });
                }
            }
        }
    }
    graphs
}

/// Each list of blue vertices, extended in every way that keeps it sorted.
fn with_one_more_blue(sides: &[Vec<Vec<u32>>], reds: u32) -> Vec<Vec<Vec<u32>>> {
    let mut longer = Vec::new();
    for side in sides {
        for set in 1..1_u32 << reds {
            let mut side = side.clone();
            side.push((0..reds).filter(|red| set >> red & 1 == 1).collect());
            if side.is_sorted() {
                longer.push(side);
            }
        }
    }
    longer
}

fn compare(most: u32, spare: u32) -> Report<Graph, Board> {
    Harness::new(|graph| build(graph, spare), has_cover).run(small_graphs(most))
}

fn main() {
    println!("With R0 as the sink: {}\n", compare(3, 0));
    println!("With R1 as the sink: {}", compare(2, 1));
}

#[test]
fn the_reduction_agrees_with_brute_force() {
    let report = compare(3, 0);
    assert!(report.passed(), "{report}");
    assert_eq!(report.tried(), 353);
}

#[test]
fn a_sink_that_can_capture_is_caught() {
    let wrong = compare(2, 1).smallest.expect("the harness catches it");
    assert!(!has_cover(&wrong.instance));
    assert_eq!(wrong.instance.blues, [[0], [1]]);
    assert!(wrong.puzzle.with_solution(&wrong.moves.unwrap()).is_some());
}
