//! Checks `proof:`, and words the command that makes one.

use super::declared::Declared;
use lonehand_runtime::notation::{Entry, ProofFile};
use lonehand_runtime::{Game, Verdict};

/// A longer puzzle is not spelled out in a command.
const LONGEST_ECHO: usize = 2_000;

/// The puzzles of one game in a proof file, each with its certificate if it has no moves.
pub struct Proof<P: Declared>(Vec<(Entry<P>, String)>);

impl<P: Declared> Proof<P> {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let file =
            ProofFile::read(bytes).map_err(|error| format!("this is no proof file: {error}"))?;
        let mut entries = Vec::new();
        for (entry, certificate) in file.entries {
            entries.extend(P::from_entry(entry).ok().map(|entry| (entry, certificate)));
        }
        Ok(Self(entries))
    }

    /// The verdict that it proves for the puzzle, which is most likely at this index.
    pub fn verdict(&self, puzzle: &P, index: usize) -> Result<Verdict<P::Move>, Unproved> {
        let mut entries = self.0.get(index).into_iter().chain(&self.0);
        let Some((entry, certificate)) = entries.find(|(entry, _)| entry.puzzle == *puzzle) else {
            return Err(Unproved::Stale(format!(
                "the proof is of another {}",
                P::NOUN
            )));
        };
        let Some(moves) = &entry.moves else {
            return verify(puzzle, certificate).map(|()| Verdict::Unsolvable);
        };
        match moves.replay(puzzle) {
            Ok(end) if end.is_won() => Ok(Verdict::Solvable(moves.moves().to_vec())),
            Ok(_) => Err(Unproved::Stale("the proof's moves do not win".to_owned())),
            Err(illegal) => Err(Unproved::Stale(format!("in the proof, {illegal}"))),
        }
    }
}

pub enum Unproved {
    /// A new proof would help.
    Stale(String),
    #[cfg_attr(
        feature = "certificates",
        expect(dead_code, reason = "it has the feature")
    )]
    NeedsCertificates,
}

#[cfg(feature = "certificates")]
fn verify<P: Declared>(puzzle: &P, certificate: &str) -> Result<(), Unproved> {
    puzzle
        .verify(certificate)
        .map_err(|error| Unproved::Stale(format!("the proof's certificate fails at its {error}")))
}

#[cfg(not(feature = "certificates"))]
fn verify<P: Declared>(_: &P, _: &str) -> Result<(), Unproved> {
    Err(Unproved::NeedsCertificates)
}

/// How to write a proof for a macro's puzzles.
pub struct Command {
    /// The arguments for an included file.
    pub file: Option<String>,
    /// The proof's path.
    pub out: String,
}

impl Command {
    pub fn for_puzzle<P: Declared>(&self, puzzle: &P) -> String {
        let out = shell_word(&self.out);
        if let Some(arguments) = self.file.clone().or_else(|| puzzle.arguments()) {
            return format!("lonehand prove {arguments} --out {out}");
        }
        match ProofFile::line_for(puzzle, None) {
            json if json.len() <= LONGEST_ECHO => {
                format!("echo '{json}' | lonehand prove - --out {out}")
            }
            _ => format!(
                "lonehand prove FILE --out {out}  # with the {} printed to FILE",
                P::NOUN
            ),
        }
    }
}

pub fn shell_word(word: &str) -> String {
    if word
        .chars()
        .all(|c| c.is_alphanumeric() || "/.-_=,".contains(c))
    {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
