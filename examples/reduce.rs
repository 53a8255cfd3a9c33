//! Turns a formula into a board, solves the board, and reads an assignment from the moves.

use lonehand::reductions::{Form, Reduction, chess::ChessReduction};
use lonehand::{Limits, formula};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let formula = formula! { (a | b) & (!a) };
    let reduction = ChessReduction::new(&formula, Form::Repaired)?;
    println!(
        "{formula} becomes {} pieces",
        reduction.puzzle().pieces().len()
    );

    let verdict = reduction.puzzle().solve(&Limits::default());
    let moves = verdict.moves().ok_or("the formula is unsatisfiable")?;
    println!("the solver's moves spell {}", reduction.decode(moves)?);
    Ok(())
}
