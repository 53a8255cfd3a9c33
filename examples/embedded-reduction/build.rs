//! Writes both puzzles for a formula to `OUT_DIR`, each with a win, so that no search is needed.

use lonehand::notation::Json;
use lonehand::reductions::{Form, Reduction, cards::CardReduction, chess::ChessReduction};
use lonehand::{Formula, Limits, formula};
use std::{env, error::Error, fs, path::Path};

static FORMULA: Formula = formula! { (a | b | !c) & (!a | c) };

fn write<R: Reduction>(name: &str) -> Result<(), Box<dyn Error>> {
    let solved = FORMULA.solve(&Limits::default())?;
    let assignment = solved.ok_or("the formula is unsatisfiable")?;
    let reduction = R::new(&FORMULA, Form::Repaired)?;
    let moves = reduction.witness(&assignment)?;
    let json = Json::new(reduction.puzzle()).moves(Some(&moves));
    let path = Path::new(&env::var("OUT_DIR")?).join(name);
    fs::write(path, json.to_string())?;
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    write::<ChessReduction>("board.json")?;
    write::<CardReduction>("layout.json")
}
