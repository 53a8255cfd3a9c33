//! A file of Rust source as tokens that know their places.

use lonehand_codegen::too_deep;
use proc_macro2::{Span, TokenStream};
use std::io::Read;
use std::ops::Range;

/// Places are counted in 32 bits, and tokens take many times the room of their text.
const MAX_BYTES: u64 = 16 << 20;
/// What reads the tokens calls itself once for each bracket.
const MAX_NESTING: usize = 256;

pub struct File {
    /// What messages call it.
    pub name: String,
    /// As the compiler sees it: without a byte order mark, and with `\n` for `\r\n`.
    pub text: String,
    pub tokens: TokenStream,
    /// Why the text is not Rust. There are then no tokens.
    pub problem: Option<SourceError>,
    first_token: Option<Span>,
    /// The offset at which each line starts.
    line_starts: Vec<usize>,
}

pub struct SourceError {
    pub message: String,
    /// Bytes of the file's text.
    pub range: Range<usize>,
}

impl File {
    pub fn read(name: String, input: impl Read) -> Result<Self, String> {
        let mut bytes = Vec::new();
        if let Err(error) = input.take(MAX_BYTES + 1).read_to_end(&mut bytes) {
            return Err(format!("cannot read the file: {error}"));
        }
        if bytes.len() as u64 > MAX_BYTES {
            return Err(format!("Rust source may be {} MiB long", MAX_BYTES >> 20));
        }
        match str::from_utf8(&bytes) {
            Ok(text) => Ok(Self::new(name, text)),
            Err(error) => {
                let before = &bytes[..error.valid_up_to()];
                let line = before.split(|&byte| byte == b'\n').count();
                Err(format!("line {line} is not UTF-8, as Rust source must be"))
            }
        }
    }

    pub fn new(name: String, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut line_starts = vec![0];
        line_starts.extend(text.match_indices('\n').map(|(offset, _)| offset + 1));
        let mut file = Self {
            name,
            text,
            tokens: TokenStream::new(),
            problem: None,
            first_token: None,
            line_starts,
        };
        match tokenize(&file.text) {
            Ok(tokens) => file.tokens = tokens,
            Err(problem) => file.problem = Some(problem),
        }
        let first = file.tokens.clone().into_iter().next();
        file.first_token = first.map(|token| token.span());
        file
    }

    /// The bytes of the text that a span covers, if it is a span of this file.
    pub fn range_of(&self, span: Span) -> Option<Range<usize>> {
        // Only spans of one file can be joined.
        self.first_token?.join(span)?;
        Some(span.byte_range())
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// The bytes of the whole lines that these touch.
    pub fn lines_around(&self, range: &Range<usize>) -> Range<usize> {
        let next = self.line_starts.get(self.line_at(range.end));
        self.line_starts[self.line_at(range.start) - 1]..next.copied().unwrap_or(self.text.len())
    }
}

fn tokenize(text: &str) -> Result<TokenStream, SourceError> {
    // A shebang becomes a comment of the same length. `#![` starts an attribute instead.
    let parsed = match text.strip_prefix("#!") {
        Some(rest) if !rest.trim_start().starts_with('[') => {
            let (line, below) = rest.split_at(rest.find('\n').unwrap_or(rest.len()));
            let blank: String = line.chars().map(blank_of_its_length).collect();
            format!("//{blank}{below}").parse::<TokenStream>()
        }
        _ => text.parse(),
    };
    let tokens = parsed.map_err(|error| not_a_token(text, error.span().byte_range().start))?;
    match too_deep(tokens.clone().into_iter(), MAX_NESTING) {
        None => Ok(tokens),
        Some(bracket) => Err(SourceError {
            message: format!("brackets may nest {MAX_NESTING} deep"),
            range: bracket.byte_range(),
        }),
    }
}

/// Keeps `#!/` and `#!!` from becoming doc comments.
fn blank_of_its_length(character: char) -> char {
    if character.is_ascii() { ' ' } else { character }
}

fn not_a_token(text: &str, start: usize) -> SourceError {
    let rest = &text[start..];
    let first = rest.chars().next();
    let message = match first {
        Some(bracket @ ('(' | '[' | '{')) => format!("this `{bracket}` is never closed"),
        Some(bracket @ (')' | ']' | '}')) => format!("this `{bracket}` matches no open bracket"),
        Some('"') => "this string is never closed, or has a bad escape".to_owned(),
        _ if rest.starts_with("/*") => "this comment is never closed".to_owned(),
        _ => "this is not a Rust token".to_owned(),
    };
    let range = start..start + first.map_or(0, char::len_utf8);
    SourceError { message, range }
}
