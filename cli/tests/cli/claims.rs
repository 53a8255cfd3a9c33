//! `lonehand gadget check --certificate`, and `lonehand verify` for Rust source.

use super::{Run, run};
use serde_json::json;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

const GATES: &str = "gadget! {
    chess gate(x: i64) {
        rook = R(x, 0);
        check at (x = any) {
            input key = P(x, 3);
            probe far = P(x + 5, 3);
            probe near = P(x + 2, 0);
            can clear far iff key;
            can clear near;
            never clear far & near & rook;
        }
    }
    cards variable(i: u32) {
        yes = [_, H(9), S(2 * i)];
        no = [_, H(12), S(2 * i)];
        check at (i = 1..=2) {
            start S(2 * i - 1);
            never move yes & no;
        }
    }
}";

/// A file of source, and the place for its certificate.
struct Files {
    folder: TempDir,
    certificate: PathBuf,
}

impl Files {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let certificate = folder.path().join("gates.cert");
        Self {
            folder,
            certificate,
        }
    }

    fn run(&self, source: &str, command: &str, option: &str, rest: &str) -> Run {
        let path = self.folder.path().join("gates.rs");
        fs::write(&path, source).unwrap();
        let file = path.display();
        let out = self.certificate.display();
        run(&format!("{command} {file} {option}{out}{rest}"), "")
    }

    fn check(&self, source: &str, rest: &str) -> Run {
        self.run(source, "gadget check", "--certificate ", rest)
    }

    fn verify(&self, source: &str, rest: &str) -> Run {
        self.run(source, "verify", "", rest)
    }
}

#[test]
fn verify_says_what_it_covers_and_what_it_trusts() {
    let files = Files::new();
    let checked = files.check(GATES, " --json");
    assert_eq!(checked.code, 0, "{}", checked.err);
    assert_eq!(checked.json()[1], json!({"certificate": files.certificate}));

    let verified = files.verify(GATES, "");
    assert_eq!(verified.code, 0, "{}", verified.err);
    let expected = "\
verified: 2 `never` claims, and the false half of 1 `iff` claim
gate
  false half   can clear far iff key
  not covered  can clear near
  verified     never clear far & near & rook
variable
  verified     never move yes & no  (at 2 lists of arguments)
trusted: that the arguments tried stand for all values of an `any`, or of a range such as `1..`
";
    assert_eq!(verified.out, expected);

    let answer = &files.verify(GATES, " --json").json()[0];
    assert_eq!(answer["status"], "verified");
    assert_eq!(answer["claims"][0]["covers"], "false_half");
}

#[test]
fn a_certificate_fails_for_other_claims_arguments_or_pieces() {
    let files = Files::new();
    assert_eq!(files.check(GATES, "").code, 0);
    for (from, to, reason) in [
        ("can clear near", "never clear near", "holds here"),
        ("iff key", "iff !key", "with key, the goal of"),
        ("1..=2", "1..=3", "in variable(i = 3), expected `check`"),
        ("R(x, 0)", "Q(x, 0)", "starting position"),
        ("yes & no", "yes | no", "`never move yes | no` holds here"),
    ] {
        let refused = files.verify(&GATES.replace(from, to), "");
        assert_eq!(refused.code, 1, "{to}: {}", refused.err);
        assert!(refused.out.starts_with("not verified: line "));
        assert!(refused.out.contains(reason), "{to}: {}", refused.out);
    }
}

#[test]
fn no_file_is_written_without_the_evidence() {
    let by_filler = "gadget! { cards covered() { own = [S(9)];
        check { probe pile = [H(1), _]; never home H(1); } } }";
    let false_claim = GATES.replace("can clear near", "never clear near");
    let misspelt = GATES.replace("clear near", "clear naer");
    for (source, options, code, reason) in [
        (&*false_claim, "", 1, "a claim is false"),
        (&misspelt, "", 2, "the file has errors"),
        (GATES, " --steps 3", 3, "raise --steps"),
        (GATES, " --memory 4K", 3, "raise --memory"),
        (by_filler, "", 1, "a claim is false"),
    ] {
        let files = Files::new();
        let checked = files.check(source, options);
        assert_eq!(checked.code, code, "{}", checked.err);
        let last = checked.err.lines().last().unwrap();
        assert!(last.starts_with("no certificate was written"), "{last}");
        assert!(last.contains(reason), "{last}");
        assert_eq!(fs::read_dir(&files.folder).unwrap().count(), 1);
    }
}

#[test]
fn source_that_cannot_be_read_whole_is_not_verified() {
    let files = Files::new();
    assert_eq!(files.check(GATES, "").code, 0);
    let broken = format!("{GATES} gadget! {{ chess broken() {{ rook = R(0); }} }}");
    let with_a_hole = include_str!("gadgets/kings_or.rs");
    for (source, options) in [(&*broken, ""), (with_a_hole, ""), (GATES, " --rules solo")] {
        let run = files.verify(source, options);
        assert_eq!((run.code, &*run.out), (2, ""), "{}", run.err);
    }
}

#[test]
fn a_limit_needs_a_certificate_to_apply_to() {
    let run = run("gadget check - --timeout 5", GATES);
    assert_eq!(run.code, 2);
    assert!(run.err.contains("--certificate"), "{}", run.err);
}
