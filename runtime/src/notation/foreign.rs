//! Names the files that are no text for any reader, by the bytes that they start with.

use super::diagnostic::{Diagnostic, DiagnosticKind};

const UNPACK: &str = "unpack it first";
const TYPE: &str = "pictures and documents are not read: write what it shows as plain text";
const EXPORT: &str = "export what it holds as plain text or JSON";
const GUNZIP: &str = "unpack it first, as in `gzip -dc FILE | lonehand … -`";
const UNXZ: &str = "unpack it first, as in `xz -dc FILE | lonehand … -`";
const UNPICKLE: &str = "load it in Python, and write it out with `json.dump`";

/// The first bytes, what they show, and what to do. None holds a zero or the end of a line.
const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (b"\x1f\x8b", "a gzip file", GUNZIP),
    (b"\xfd7zXZ", "an xz file", UNXZ),
    (b"BZh91AY", "a bzip2 file", UNPACK),
    (b"\x28\xb5\x2f\xfd", "a Zstandard file", UNPACK),
    (b"7z\xbc\xaf", "a 7z archive", UNPACK),
    (b"Rar!\x1a", "a RAR archive", UNPACK),
    (
        b"PK\x03\x04",
        "a zip archive or an office document",
        "unpack an archive first, and save a spreadsheet as CSV",
    ),
    (b"\xd0\xcf\x11\xe0", "an office document", EXPORT),
    (b"\x89PNG", "a PNG picture", TYPE),
    (b"\xff\xd8\xff", "a JPEG picture", TYPE),
    (b"GIF87a", "a GIF picture", TYPE),
    (b"GIF89a", "a GIF picture", TYPE),
    (b"%PDF-", "a PDF document", TYPE),
    (b"{\\rtf", "an RTF document", "save it as plain text"),
    (b"<?xml", "an XML file", EXPORT),
    (b"<svg", "an SVG picture, which is XML", TYPE),
    (b"<!DOCTYPE", "an HTML or XML file", EXPORT),
    (b"<!doctype", "an HTML or XML file", EXPORT),
    (b"<html", "an HTML file", EXPORT),
    (b"\x80\x02", "a Python pickle", UNPICKLE),
    (b"\x80\x03", "a Python pickle", UNPICKLE),
    (b"\x80\x04", "a Python pickle", UNPICKLE),
    (b"\x80\x05", "a Python pickle", UNPICKLE),
    (b"(lp0", "a Python pickle", UNPICKLE),
    (b"(dp0", "a Python pickle", UNPICKLE),
    (b"]q", "a Python pickle", UNPICKLE),
    (b"}q", "a Python pickle", UNPICKLE),
    (b"\x93NUMPY", "a NumPy array", EXPORT),
    (b"SQLite format 3", "an SQLite database", EXPORT),
    (b"\x7fELF", "a program", "name the file to read instead"),
];

/// The error for an input whose first line shows it to be another kind of file.
pub(super) fn recognise(first_line: &[u8]) -> Option<Diagnostic> {
    let start = first_line.strip_prefix("\u{feff}".as_bytes());
    let start = start.unwrap_or(first_line);
    for &(signature, name, help) in SIGNATURES {
        if start.starts_with(signature) {
            let message = format!("this is {name}");
            let mut diagnostic = Diagnostic::of_kind(DiagnosticKind::Encoding, &message);
            diagnostic.help = Some(help.to_owned());
            return Some(diagnostic);
        }
    }
    None
}
