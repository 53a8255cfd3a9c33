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

/// Its list is far larger than its proof.
const LONG_LIST: &str = "gadget! { chess row() { kings = [K(x, 0) for x in 0..9];
    check { probe far = P(50, 50); never clear far; } } }";

/// What release 0.2.0 writes for a file in which no claim puts a goal out of reach.
const EMPTY_CERTIFICATE: &str = "lonehand certificate 1\nevidence claims\nend\n";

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
verified: every claim in the file
gate
  verified     can clear far iff key
  verified     can clear near
  verified     never clear far & near & rook
variable
  verified     never move yes & no  (at 2 lists of arguments)
trusted: that the arguments tried stand for all values of an `any`, or of a range such as `1..`
";
    assert_eq!(verified.out, expected);

    let answer = &files.verify(GATES, " --json").json()[0];
    assert_eq!(answer["status"], "verified");
    assert_eq!(answer["claims"][0]["covers"], "whole");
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
    let no_claims = "gadget! { chess lone() { rook = R(0, 0); } }";
    let misspelt = GATES.replace("clear near", "clear naer");
    for (source, options, code, reason) in [
        (&*false_claim, "", 1, "a claim is false"),
        (&misspelt, "", 2, "the file has errors"),
        (GATES, " --steps 3", 3, "a claim is undecided"),
        (no_claims, "", 2, "the file has errors"),
        (GATES, " --memory 4K", 3, "a claim is undecided"),
        (LONG_LIST, " --memory 64K", 3, "raise --memory"),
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
fn verify_replays_what_a_claim_puts_within_reach() {
    let files = Files::new();
    fs::write(&files.certificate, EMPTY_CERTIFICATE).unwrap();
    let source =
        |check: &str| format!("gadget! {{ chess b() {{ r = R(0, 0); check {{ {check} }} }} }}");
    for (check, code, status, covers) in [
        ("probe p = P(0, 3); can clear p;", 0, "verified", "whole"),
        ("probe p = P(1, 3); can clear r;", 1, "false", "nothing"),
        (
            "budget: 1; probe p = P(0, 3); can clear p;",
            3,
            "undecided",
            "nothing",
        ),
    ] {
        let run = files.verify(&source(check), " --json");
        let answer = &run.json()[0];
        assert_eq!((run.code, &answer["status"]), (code, &json!(status)));
        assert_eq!(answer["claims"][0]["covers"], covers);
    }
    let nothing = files.verify(&source("output out = P(0, 3);"), "");
    assert_eq!((nothing.code, &*nothing.out), (2, ""));
}

#[test]
fn the_true_half_of_an_iff_is_verified_too() {
    let files = Files::new();
    assert_eq!(files.check(GATES, "").code, 0);
    let run = files.verify(&GATES.replace("P(x, 3)", "P(x, 4)"), "");
    assert_eq!(run.code, 1, "{}", run.out);

    let source = "gadget! { chess b() { r = R(0, 0);
        check { input key = P(0, 3); probe far = P(5, 3); can clear far iff key; } } }";
    assert_eq!(files.check(source, "").code, 0);
    // Only the choice without the key has a list, so the certificate still passes.
    let run = files.verify(&source.replace("P(0, 3)", "P(0, 4)"), "");
    assert_eq!(run.code, 1, "{}", run.out);
    assert!(run.out.starts_with("not verified: a claim is false"));
    assert!(run.out.contains("false half   can clear far iff key"));
}

#[test]
fn the_claims_of_a_turned_part_are_verified_as_placed() {
    let source = |turn: &str| {
        format!(
            "gadget! {{
                chess post(x: i64, y: i64) {{ pawn = P(x, y);
                    check at (x = 0, y = 0) {{ probe below = N(x + 1, y - 1); never clear below; }} }}
                chess user() {{ inner = post(0, 0).{turn}; }}
            }}"
        )
    };
    let files = Files::new();
    assert_eq!(files.check(&source("rotate(270)"), "").code, 0);
    let turned = files.verify(&source("rotate(270)"), "");
    assert_eq!(turned.code, 0, "{}", turned.out);
    assert!(turned.out.contains("(of post(x = 0, y = 0).rotate(270))"));
    assert_eq!(files.verify(&source("rotate(180)"), "").code, 1);
}

#[test]
fn claims_that_only_the_compiler_can_read_are_not_verified() {
    let files = Files::new();
    assert_eq!(files.check(GATES, "").code, 0);
    let source = format!("{GATES} macro_rules! m {{ () => {{ gadget! {{}} }} }}");
    let run = files.verify(&source, "");
    assert_eq!(run.code, 3);
    assert!(run.out.starts_with("undecided: "), "{}", run.out);
    assert!(run.out.contains("inside `macro_rules!`"), "{}", run.out);
    assert_eq!(
        files
            .verify(&source.replace("can clear near", "can clear rook"), "")
            .code,
        1
    );
}

#[test]
fn a_limit_leaves_the_claims_undecided() {
    let files = Files::new();
    assert_eq!(files.check(LONG_LIST, "").code, 0);
    let run = files.verify(LONG_LIST, " --memory 16K --json");
    assert_eq!(
        (run.code, &run.json()[0]["status"]),
        (3, &json!("undecided"))
    );
    assert_eq!(files.verify(LONG_LIST, " --timeout 0").code, 3);
}
