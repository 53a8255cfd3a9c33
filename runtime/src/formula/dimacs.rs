//! DIMACS CNF, as files really are.

use super::{Formula, MAX_VARIABLE};
use crate::notation::{Diagnostic, Lines, Parsed, Problem, ReadError, Report, number};
use crate::words::Counted;
use std::{io::BufRead, str::FromStr};

/// The header's two counts, each with its place.
type Header<'a> = [(u128, &'a str); 2];

impl Formula {
    /// Reads DIMACS CNF, and gives the formula with any warnings.
    ///
    /// Clauses may span lines, and a `%` line ends the formula. The `p cnf` header is optional; if
    /// it miscounts, that is a warning.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// let (formula, warnings) = lonehand::formula::Formula::read_dimacs("p cnf 2 3\n1 -2\n0 2 0\n%\n0".as_bytes())?;
    /// assert_eq!(formula.to_string(), "(x1 | !x2) & (x2)");
    /// assert_eq!(warnings[0].message, "the header announces 3 clauses, but the file has 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The input cannot be read, or is not DIMACS.
    pub fn read_dimacs(input: impl BufRead) -> Result<(Self, Vec<Diagnostic>), ReadError> {
        let text = Lines::new(input).into_text()?;
        let mut report = Report::default();
        let parsed = parse(&text, &mut report);
        let formula = report.take(parsed);
        report.finish(formula, &text, 1)
    }
}

/// Reads DIMACS CNF, and drops any warnings.
impl FromStr for Formula {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read_dimacs(text.as_bytes()).map(|(formula, _)| formula)
    }
}

fn parse<'a>(text: &'a str, report: &mut Report<'a>) -> Parsed<'a, Formula> {
    let mut lines = text
        .lines()
        .map(|line| line.trim_matches(|c: char| c.is_whitespace() || c == '\u{1a}'))
        .filter(|line| !line.is_empty() && !line.starts_with(['c', 'C', '#']));
    let (mut header, mut literals, mut last_word) = (None, Vec::new(), text);
    for line in lines.by_ref().take_while(|line| !line.starts_with('%')) {
        if line.starts_with(['p', 'P']) {
            if header.replace(read_header(line)?).is_some() || !literals.is_empty() {
                return Err(Problem::at(
                    line,
                    "a file holds one formula, with its header before the clauses",
                ));
            }
            continue;
        }
        for word in line.split_whitespace().take_while(|&word| word != "c") {
            let literal: i32 = number(word, "a literal")
                .map_err(|problem| problem.help("a DIMACS clause is whole numbers, ending in 0"))?;
            if literal.unsigned_abs() > MAX_VARIABLE || literals.len() >= 4 * crate::MAX_ITEMS {
                return Err(Problem::at(
                    word,
                    format_args!(
                        "a formula may have variables up to {MAX_VARIABLE}, and four times as many literals and clauses"
                    ),
                ));
            }
            literals.push(literal);
            last_word = word;
        }
    }
    if let Some(line) = lines.find(|line| *line != "0") {
        return Err(Problem::at(
            line,
            "`%` ends the formula, but more follows it",
        ));
    }
    match literals.last() {
        None if header.is_none() => {
            return Err(Problem::at(&text[..0], "the input holds no formula")
                .help("one with no clauses is `p cnf 0 0`"));
        }
        Some(&last) if last != 0 => report.warn(Problem::at(
            last_word,
            "the last clause does not end in 0; the file may be cut short",
        )),
        _ => {}
    }
    let clauses = literals
        .split_inclusive(|&literal| literal == 0)
        .map(|clause| clause.iter().copied().filter(|&literal| literal != 0));
    let formula = Formula::new(clauses).map_err(|bad| Problem::at(last_word, bad))?;
    header
        .into_iter()
        .for_each(|header| compare(header, &formula, report));
    Ok(formula)
}

fn read_header(line: &str) -> Parsed<'_, Header<'_>> {
    match line.split_whitespace().take(5).collect::<Vec<_>>()[..] {
        [_, format, variables, clauses] if format.eq_ignore_ascii_case("cnf") => Ok([
            (number(variables, "a number of variables")?, variables),
            (number(clauses, "a number of clauses")?, clauses),
        ]),
        _ => Err(Problem::at(line, "expected a header such as `p cnf 20 91`")),
    }
}

fn compare<'a>([variables, clauses]: Header<'a>, formula: &Formula, report: &mut Report<'a>) {
    let (highest, count) = (formula.variables(), formula.clauses().len());
    if variables.0 != highest.into() {
        report.warn(Problem::at(
            variables.1,
            format_args!(
                "the header announces {}, but the highest one used is {highest}",
                Counted(variables.0, "variable")
            ),
        ));
    }
    if clauses.0 != count as u128 {
        report.warn(Problem::at(
            clauses.1,
            format_args!(
                "the header announces {}, but the file has {count}",
                Counted(clauses.0, "clause")
            ),
        ));
    }
}
