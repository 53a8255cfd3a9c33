//! Writes down what the SAT solver is told and what it learns, as the steps of a certificate.
//! `docs/reference/certificate-format.md` defines them.

use batsat::Lit;
use std::fmt::{self, Display, Write};
use std::sync::{Arc, Mutex, PoisonError};

/// Copies share their text. By default there is none, and a step costs one comparison.
#[derive(Clone, Default)]
pub(crate) struct Log(Option<Arc<Mutex<String>>>);

impl Log {
    #[cfg(feature = "certificates")]
    pub fn recording() -> Self {
        Self(Some(Arc::default()))
    }

    /// The steps since the last call.
    #[cfg(feature = "certificates")]
    pub fn take(&self) -> String {
        let Some(text) = &self.0 else {
            return String::new();
        };
        std::mem::take(&mut text.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn is_recording(&self) -> bool {
        self.0.is_some()
    }

    #[inline]
    pub fn step(&self, step: fmt::Arguments) {
        if let Some(text) = &self.0 {
            append(text, step);
        }
    }
}

fn append(text: &Mutex<String>, step: fmt::Arguments) {
    let mut text = text.lock().unwrap_or_else(PoisonError::into_inner);
    // A `String` takes any text.
    _ = writeln!(text, "{step}");
}

/// A literal as DIMACS numbers it.
pub(super) struct Number(pub Lit);

impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0.sign() { "" } else { "-" };
        write!(f, "{sign}{}", self.0.var().idx() + 1)
    }
}

/// Literals, and the 0 that ends them.
pub(super) struct Clause<'a>(pub &'a [Lit]);

impl Display for Clause<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &literal in self.0 {
            write!(f, "{} ", Number(literal))?;
        }
        f.write_char('0')
    }
}
