//! A formula with named variables, and its DIMACS text.

use std::fmt::{self, Display};

/// The text of this many literals is some 150 MB.
const MAX_LITERALS: usize = 20_000_000;

/// The order of departures alone takes two clauses for each three squares.
pub const MAX_PIECES: usize = 250;

/// A variable's number, or its negative for the variable's negation.
pub type Literal = i32;

/// The board has too many pieces, or its formula too many literals.
#[derive(Debug)]
pub struct TooLarge;

impl TooLarge {
    pub fn check(literals: usize) -> Result<(), Self> {
        if literals > MAX_LITERALS {
            Err(Self)
        } else {
            Ok(())
        }
    }
}

impl Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "this board is too large for a plain formula, which takes up to {MAX_PIECES} pieces \
             and {MAX_LITERALS} literals"
        )
    }
}

#[derive(Default)]
pub struct Clauses {
    /// What each variable means, from variable 1 on.
    meanings: Vec<String>,
    /// Each clause ends with a 0.
    literals: Vec<Literal>,
    count: usize,
    last_variable: Literal,
}

impl Clauses {
    pub fn variable(&mut self, meaning: String) -> Literal {
        self.meanings.push(meaning);
        self.last_variable += 1;
        self.last_variable
    }

    pub fn add(&mut self, clause: &[Literal]) -> Result<(), TooLarge> {
        TooLarge::check(self.literals.len() - self.count + clause.len())?;
        self.literals.extend(clause);
        self.literals.push(0);
        self.count += 1;
        Ok(())
    }

    pub fn exactly_one(&mut self, literals: &[Literal]) -> Result<(), TooLarge> {
        self.add(literals)?;
        for (index, first) in literals.iter().enumerate() {
            for second in &literals[..index] {
                self.add(&[-first, -second])?;
            }
        }
        Ok(())
    }
}

impl Display for Clauses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "c Satisfiable exactly when the board can be won. The variables:"
        )?;
        for (index, meaning) in self.meanings.iter().enumerate() {
            writeln!(f, "c {} {meaning}", index + 1)?;
        }
        writeln!(f, "p cnf {} {}", self.last_variable, self.count)?;
        for literal in &self.literals {
            let end = if *literal == 0 { '\n' } else { ' ' };
            write!(f, "{literal}{end}")?;
        }
        Ok(())
    }
}
