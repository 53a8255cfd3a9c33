//! DIMACS CNF, as files really are.

use super::diagnostic::{Diagnostic, DiagnosticKind, ReadError};
use super::problem::{Parsed, Problem, Report, offset};
use super::terms::number;
use super::{lexer, lines};
use crate::formula::{BadLiteral, Formula, MAX_VARIABLE};
use crate::invalid::MAX_ITEMS;
use crate::words::Counted;
use std::{io::BufRead, str::FromStr};

/// The most literals and ends of clauses in one formula.
const MAX_NUMBERS: usize = 4 * MAX_ITEMS;

impl Formula {
    /// Reads DIMACS CNF, and gives the formula with any warnings.
    ///
    /// Clauses may span lines, and a `%` line ends the formula. The `p cnf` header is optional. A
    /// header that counts too little gets a warning, but a file that seems cut short is an error.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// let file = "p cnf 2 1\n1 -2\n0 2 0\n%\n0";
    /// let (formula, warnings) = lonehand::formula::Formula::read_dimacs(file.as_bytes())?;
    /// assert_eq!(formula.to_string(), "(x1 | !x2) & (x2)");
    /// assert_eq!(warnings[0].message, "the header announces 1 clause, but the file has 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The input cannot be read, or is not DIMACS.
    pub fn read_dimacs(mut input: impl BufRead) -> Result<(Self, Vec<Diagnostic>), ReadError> {
        let file = Dimacs::read(&mut input)?;
        Ok((file.formula, file.warnings))
    }
}

/// All that a DIMACS file says.
#[non_exhaustive]
pub struct Dimacs {
    /// The clauses.
    pub formula: Formula,
    /// How many variables there are. The header may declare more than the clauses use.
    pub variables: u32,
    /// What was odd about the file, though not wrong.
    pub warnings: Vec<Diagnostic>,
}

impl Dimacs {
    /// Reads a file as [`Formula::read_dimacs`] does.
    ///
    /// # Errors
    /// The input cannot be read, or is not DIMACS.
    pub fn read(input: &mut dyn BufRead) -> Result<Self, ReadError> {
        let text = lines::read_all(input)?;
        let mut report = Report::default();
        let parsed = Contents::read(&text).and_then(|contents| contents.check(&text, &mut report));
        let file = report.take(parsed);
        let (file, warnings) = report.finish(file, &text, 1)?;
        Ok(Self { warnings, ..file })
    }
}

/// Reads DIMACS CNF.
impl FromStr for Formula {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read_dimacs(text.as_bytes()).map(|(formula, _)| formula)
    }
}

/// What a file holds, before it is cut into clauses.
struct Contents<'a> {
    header: Option<Header<'a>>,
    /// The literals, with a 0 after each clause.
    numbers: Vec<i32>,
    last_word: &'a str,
    /// The first literal of the last clause.
    clause_start: &'a str,
    /// The first 0 that has no literal before it, and so is an empty clause.
    lone_zero: Option<&'a str>,
}

impl<'a> Contents<'a> {
    fn read(text: &'a str) -> Parsed<'a, Self> {
        let mut contents = Self {
            header: None,
            numbers: Vec::new(),
            last_word: text,
            clause_start: text,
            lone_zero: None,
        };
        let mut has_ended = false;
        for line in text.lines() {
            let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
            if lexer::content(line).is_empty() || line.starts_with(['c', 'C']) {
                continue;
            }
            if has_ended {
                // SATLIB's files have a lone 0 after the `%`.
                if line != "0" {
                    let message = "`%` ends the formula, but more follows it";
                    return Err(Problem::at(line, message));
                }
            } else if line.starts_with('%') {
                has_ended = true;
            } else if line.starts_with(['p', 'P']) {
                contents.add_header(line)?;
            } else {
                contents.add_numbers(line)?;
            }
        }
        Ok(contents)
    }

    fn add_header(&mut self, line: &'a str) -> Parsed<'a, ()> {
        let header = Header::read(line)?;
        if self.header.is_some() || !self.numbers.is_empty() {
            let message = "a file holds one formula, with its header before the clauses";
            return Err(Problem::at(line, message));
        }
        self.header = Some(header);
        Ok(())
    }

    fn add_numbers(&mut self, line: &'a str) -> Parsed<'a, ()> {
        for word in line.split_whitespace() {
            if word == "c" {
                break;
            }
            let literal: i32 = number(word, "a literal")
                .map_err(|problem| problem.help("a DIMACS clause is whole numbers, ending in 0"))?;
            if literal.unsigned_abs() > MAX_VARIABLE {
                return Err(past_limit(word).kind(DiagnosticKind::Literal(BadLiteral(literal))));
            }
            if self.numbers.len() >= MAX_NUMBERS {
                return Err(past_limit(word).kind(DiagnosticKind::TooLarge));
            }
            if self.numbers.last().is_none_or(|&last| last == 0) {
                self.clause_start = word;
                if literal == 0 {
                    self.lone_zero.get_or_insert(word);
                }
            }
            self.numbers.push(literal);
            self.last_word = word;
        }
        Ok(())
    }

    fn check(self, text: &'a str, report: &mut Report<'a>) -> Parsed<'a, Dimacs> {
        if self.numbers.is_empty() && self.header.is_none() {
            return Err(Problem::at(&text[..0], "the input holds no formula")
                .kind(DiagnosticKind::Empty)
                .help("one with no clauses is `p cnf 0 0`"));
        }
        if self.numbers.last().is_some_and(|&last| last != 0) {
            self.check_unended_clause(text)?;
        }
        let clauses = self
            .numbers
            .split_inclusive(|&number| number == 0)
            .map(|clause| clause.strip_suffix(&[0]).unwrap_or(clause).iter().copied());
        let formula = Formula::new(clauses)
            .map_err(|bad| Problem::at(self.last_word, bad).kind(DiagnosticKind::Literal(bad)))?;
        let mut variables = formula.variables();
        if let Some(header) = &self.header {
            variables = header.check_variables(variables, report);
        }
        self.check_clauses(&formula, report)?;
        Ok(Dimacs {
            formula,
            variables,
            warnings: Vec::new(),
        })
    }

    /// Some programs leave out the last 0, but they give that clause one whole line.
    fn check_unended_clause(&self, text: &'a str) -> Parsed<'a, ()> {
        let (before, after) = text.split_at(offset(text, self.last_word));
        let ended = self.numbers.iter().filter(|&&number| number == 0).count();
        let is_counted = self
            .header
            .as_ref()
            .is_some_and(|header| header.clauses == ended as u128 + 1);
        let problem = if !after.contains('\n') {
            let message = "the last clause does not end in 0, so the file may be cut short";
            Problem::at(self.last_word, message)
        } else if before[offset(text, self.clause_start)..].contains('\n') && !is_counted {
            let message =
                "the lines from here on have no 0, so they could be one clause or several";
            Problem::at(self.clause_start, message).help("end each clause with 0")
        } else {
            return Ok(());
        };
        Err(problem.kind(DiagnosticKind::UnendedClause))
    }

    /// An empty clause is taken as meant only if the header counts it.
    fn check_clauses(&self, formula: &Formula, report: &mut Report<'a>) -> Parsed<'a, ()> {
        let count = formula.clauses().len();
        let announced = self.header.as_ref().map(|header| header.clauses);
        if announced == Some(count as u128) {
            return Ok(());
        }
        if let Some(zero) = self.lone_zero {
            let others = formula.clauses().filter(|clause| clause.len() > 0).count();
            let is_stray = announced == Some(others as u128);
            let mut message =
                "this lone `0` is an empty clause, which makes the formula unsatisfiable"
                    .to_owned();
            if is_stray {
                message += "; the header's count is met without it";
            }
            return Err(Problem::at(zero, message)
                .kind(DiagnosticKind::EmptyClause)
                .help("delete it, or count it in the `p cnf` header if it is meant"));
        }
        if let Some(header) = &self.header {
            let announced = Counted(header.clauses, "clause");
            let message = format!("the header announces {announced}, but the file has {count}");
            let kind = DiagnosticKind::MiscountedClauses(count);
            let problem = Problem::at(header.clauses_place, message).kind(kind);
            if header.clauses > count as u128 {
                return Err(
                    problem.help("the file may be cut short; if it is whole, correct the header")
                );
            }
            report.warn(problem);
        }
        Ok(())
    }
}

fn past_limit(word: &str) -> Problem<'_> {
    let message = format!(
        "a formula may have variables up to {MAX_VARIABLE}, \
         and four times as many literals and clauses"
    );
    Problem::at(word, message)
}

/// The counts that a `p cnf` line announces.
struct Header<'a> {
    variables: u128,
    variables_place: &'a str,
    clauses: u128,
    clauses_place: &'a str,
}

impl<'a> Header<'a> {
    fn read(line: &'a str) -> Parsed<'a, Self> {
        // A fifth word is enough to refuse the line.
        let words: Vec<&str> = line.split_whitespace().take(5).collect();
        match words[..] {
            [_, format, variables, clauses] if format.eq_ignore_ascii_case("cnf") => Ok(Self {
                variables: number(variables, "a number of variables")?,
                variables_place: variables,
                clauses: number(clauses, "a number of clauses")?,
                clauses_place: clauses,
            }),
            _ => Err(Problem::at(line, "expected a header such as `p cnf 20 91`")),
        }
    }

    /// The number of variables, given the highest that is used. Declaring unused ones is legal.
    fn check_variables(&self, highest: u32, report: &mut Report<'a>) -> u32 {
        if let Ok(declared) = u32::try_from(self.variables)
            && (highest..=MAX_VARIABLE).contains(&declared)
        {
            return declared;
        }
        let announced = Counted(self.variables, "variable");
        let message =
            format!("the header announces {announced}, but the highest one used is {highest}");
        let kind = DiagnosticKind::MiscountedVariables(highest);
        report.warn(Problem::at(self.variables_place, message).kind(kind));
        highest
    }
}
