//! A formula with named variables, as DIMACS text.

use std::fmt::{self, Display, Write};

/// The text of this many literals is some 150 MB.
const MAX_LITERALS: usize = 20_000_000;

/// The order of departures alone takes two clauses for each three squares.
pub const MAX_PIECES: usize = 250;

const FIRST_LINE: &str = "c Satisfiable exactly when the board can be won. The variables:\n";
/// No `p cnf` line is longer.
const BYTES_FOR_THE_HEADER: usize = 32;

/// A variable's number, or its negative for the variable's negation.
pub type Literal = i32;

/// Why a board gets no formula.
#[derive(Debug, PartialEq, Eq)]
pub enum TooLarge {
    /// The board has too many pieces, or its formula too many literals.
    Always,
    /// It would take so many bytes, or an unknown number if even to measure it takes too many.
    ForTheLimit(Option<usize>),
    /// The system refused memory that is within the limit.
    ForTheSystem,
}

impl TooLarge {
    pub fn check(literals: usize) -> Result<(), Self> {
        if literals > MAX_LITERALS {
            Err(Self::Always)
        } else {
            Ok(())
        }
    }
}

impl Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Always => write!(
                f,
                "this board is too large for a plain formula, which takes up to {MAX_PIECES} pieces \
                 and {MAX_LITERALS} literals"
            ),
            Self::ForTheLimit(Some(bytes)) => {
                let size = bytes.div_ceil(1 << 20);
                write!(
                    f,
                    "the formula would take about {size} MiB, more than the memory limit; \
                     pass --memory {size}M to write it"
                )
            }
            Self::ForTheLimit(None) => f.write_str(
                "the formula would take more than the memory limit; raise --memory to write it",
            ),
            Self::ForTheSystem => f.write_str("the system has too little memory for the formula"),
        }
    }
}

/// How large a formula is.
#[derive(Clone, Copy, Default)]
pub struct Measure {
    variables: Literal,
    clauses: usize,
    literals: usize,
    /// Of the lines for the variables and the clauses.
    bytes: usize,
}

impl Measure {
    pub fn text_bytes(self) -> usize {
        FIRST_LINE.len() + BYTES_FOR_THE_HEADER + self.bytes
    }
}

/// A formula is made twice: first it is only measured, and then it is written into a text of just that
/// size. Every variable must come before the first clause.
#[derive(Default)]
pub struct Clauses {
    pub measure: Measure,
    /// The text so far, and the measure of all of it.
    writing: Option<(String, Measure)>,
}

impl Clauses {
    pub fn to_write(whole: Measure) -> Result<Self, TooLarge> {
        let mut text = String::new();
        text.try_reserve_exact(whole.text_bytes())
            .map_err(|_| TooLarge::ForTheSystem)?;
        text.push_str(FIRST_LINE);
        Ok(Self {
            measure: Measure::default(),
            writing: Some((text, whole)),
        })
    }

    /// Empty if the formula was only measured.
    pub fn into_text(self) -> String {
        self.writing.unwrap_or_default().0
    }

    pub fn variable(&mut self, meaning: &str) -> Literal {
        self.measure.variables += 1;
        let line = format!("c {} {meaning}\n", self.measure.variables);
        self.measure.bytes += line.len();
        if let Some((text, whole)) = &mut self.writing {
            text.push_str(&line);
            if self.measure.variables == whole.variables {
                _ = writeln!(text, "p cnf {} {}", whole.variables, whole.clauses);
            }
        }
        self.measure.variables
    }

    pub fn add(&mut self, clause: &[Literal]) -> Result<(), TooLarge> {
        self.measure.clauses += 1;
        self.measure.literals += clause.len();
        TooLarge::check(self.measure.literals)?;
        for &literal in clause {
            let digits = literal.unsigned_abs().ilog10() as usize + 1;
            self.measure.bytes += usize::from(literal < 0) + digits + " ".len();
        }
        self.measure.bytes += "0\n".len();
        if let Some((text, _)) = &mut self.writing {
            for literal in clause {
                _ = write!(text, "{literal} ");
            }
            text.push_str("0\n");
        }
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
