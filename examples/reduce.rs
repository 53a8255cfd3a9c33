//! Turns a formula into a board, solves the board, and reads an assignment from the moves.

use lonehand::reductions::{Form, Reduction, chess::ChessReduction};
use lonehand::{Limits, formula};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let formula = formula! { (a | b) & (!a) };
    let reduction = ChessReduction::new(&formula, Form::Repaired)?;
    let board = reduction.puzzle();
    println!("{formula} becomes {} pieces", board.pieces().len());

    let verdict = board.solve(&Limits::default());
    let moves = verdict.moves().ok_or("the formula is unsatisfiable")?;
    println!("the solver's moves spell {}", reduction.decode(moves)?);
    Ok(())
}
