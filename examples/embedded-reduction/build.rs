//! Writes both puzzles for a formula to `OUT_DIR`, each with a win, so that no search is needed.

use lonehand::notation::Json;
use lonehand::reductions::{Form, Reduction, cards::CardReduction, chess::ChessReduction};
use lonehand::{Formula, Limits, formula};
use std::{env, error::Error, fs, path::Path};

static FORMULA: Formula = formula! { (a | b | !c) & (!a | c) };

fn write<R: Reduction>(name: &str) -> Result<(), Box<dyn Error>> {
    let assignment = FORMULA
        .solve(&Limits::default())?
        .ok_or("the formula is unsatisfiable")?;
    let reduction = R::new(&FORMULA, Form::Repaired)?;
    let moves = reduction.witness(&assignment)?;
    let json = Json::new(reduction.puzzle())
        .moves(Some(&moves))
        .to_string();
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join(name),
        json,
    )?)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    write::<ChessReduction>("board.json")?;
    write::<CardReduction>("layout.json")
}
