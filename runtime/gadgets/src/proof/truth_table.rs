//! What a chess gadget can leave on its outputs, for each choice of its inputs.

use lonehand_runtime::chess::Kind;
use lonehand_runtime::internals::Joined;
use std::fmt;

/// A gadget's whole behaviour, from [`Check::table`](crate::Check::table).
///
/// It prints as stable text for snapshots. `-` is an absent input or an empty output, and `none`
/// says that the other squares cannot all be emptied.
///
/// ```text
/// relay(x = 0, y = 0)
/// a  | out
/// -  | none
/// K1 | K0
/// K2 | K1 or R0
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The check's title.
    pub title: String,
    /// The names of the inputs.
    pub inputs: Vec<String>,
    /// The names of the outputs.
    pub outputs: Vec<String>,
    /// One for each choice of inputs, the first input changing fastest.
    pub rows: Vec<TableRow>,
}

/// One choice of inputs, and how play can end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableRow {
    /// For each input, its pieces, or `None` if it is absent.
    pub inputs: Vec<Option<Vec<Occupant>>>,
    /// What can stand on each output once every other square is empty, in rising order.
    ///
    /// An end is left out if another has the same kinds and at least as many captures on every output.
    pub ends: Vec<Vec<Option<Occupant>>>,
}

/// A piece without its square. It prints as `K1`, or as `K` without a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Occupant {
    /// What it is.
    pub kind: Kind,
    /// The captures it has left; `None` for any number.
    pub captures: Option<u32>,
}

impl fmt::Display for Occupant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.captures {
            Some(captures) => write!(f, "{}{captures}", self.kind),
            None => write!(f, "{}", self.kind),
        }
    }
}

impl TableRow {
    /// A cell for each input, and one for all the ends.
    fn cells(&self) -> Vec<String> {
        let mut cells = Vec::new();
        for input in &self.inputs {
            cells.push(match input {
                Some(pieces) => Joined(pieces, "+").to_string(),
                None => "-".to_owned(),
            });
        }
        let mut ends = Vec::new();
        for end in &self.ends {
            let mut outputs = Vec::new();
            for output in end {
                outputs.push(output.map_or("-".to_owned(), |piece| piece.to_string()));
            }
            ends.push(outputs.join(" "));
        }
        if ends.is_empty() {
            ends.push("none".to_owned());
        }
        cells.push(ends.join(" or "));
        cells
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut header = self.inputs.clone();
        header.push(self.outputs.join(" "));
        let mut lines = vec![header];
        for row in &self.rows {
            lines.push(row.cells());
        }
        let mut widths = vec![0; self.inputs.len()];
        for cells in &lines {
            for (width, cell) in widths.iter_mut().zip(cells) {
                *width = cell.chars().count().max(*width);
            }
        }
        f.write_str(&self.title)?;
        for cells in &lines {
            writeln!(f)?;
            for (&width, cell) in widths.iter().zip(cells) {
                write!(f, "{cell:width$} ")?;
            }
            match cells.last() {
                Some(ends) if !ends.is_empty() => write!(f, "| {ends}")?,
                _ => f.write_str("|")?,
            }
        }
        Ok(())
    }
}
