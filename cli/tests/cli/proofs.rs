//! `lonehand prove`

use crate::run;
use lonehand::notation::ProofFile;
use std::fs;

#[test]
fn a_proof_is_written_only_if_every_puzzle_is_decided() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.proof");
    let prove = format!("prove - --out {}", path.display());
    assert_eq!(run(&prove, "R P\n---\nP P").code, 0);
    let written = fs::read(&path).unwrap();
    let entries = ProofFile::read(&written[..]).unwrap().entries;
    let has_certificate: Vec<bool> = entries.iter().map(|(_, text)| !text.is_empty()).collect();
    assert_eq!(has_certificate, [false, true]);

    assert_eq!(
        run(&format!("{prove} --steps 10"), "R P\n---\ndeal: 1").code,
        3
    );
    assert_eq!(run(&prove, "R P\n---\nR X").code, 2);
    assert_eq!(fs::read(&path).unwrap(), written);

    fs::write(&path, "my notes").unwrap();
    assert_eq!(run(&prove, "R P").code, 2);
    assert_eq!(fs::read_to_string(&path).unwrap(), "my notes");
}
