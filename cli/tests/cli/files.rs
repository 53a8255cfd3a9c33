//! What a command may replace, and what it leaves behind.

use crate::Run;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

const LOST: &str = "Ra1 Rb1 Pc3";
const HEADER: &str = "lonehand certificate 1\n";
/// What release 0.2.0 wrote for the board `Ra1 Pb2`.
const OLD_CERTIFICATE: &str = "lonehand certificate 1\nevidence positions\nRa1 Pb2\nclosed\n";
const GADGETS: &str = "gadget! {
    chess gate() {
        rook = R(0, 0);
        check { input key = P(0, 3); probe far = P(2, 3); can clear far iff key; }
    }
    chess paper() { rook = R(0, 0); }
}";

/// A folder that holds `lost.txt` and `gates.rs`, to run commands in.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("lost.txt", LOST);
        folder.write("gates.rs", GADGETS);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn mode(&self, name: &str) -> u32 {
        fs::metadata(self.path(name)).unwrap().permissions().mode() & 0o777
    }

    fn set_mode(&self, name: &str, mode: u32) {
        fs::set_permissions(self.path(name), Permissions::from_mode(mode)).unwrap();
    }

    /// Every name but the two that it started with.
    fn new_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for entry in fs::read_dir(&self.0).unwrap() {
            names.push(entry.unwrap().file_name().into_string().unwrap());
        }
        names.retain(|name| name != "lost.txt" && name != "gates.rs");
        names.sort();
        names
    }

    /// The shell does the rest of the line's patterns and redirections, and then becomes `lonehand`.
    fn spawn_after(&self, preparation: &str, line: &str) -> Child {
        Command::new("sh")
            .arg("-c")
            .arg(format!("{preparation}\nexec \"$0\" {line}"))
            .arg(env!("CARGO_BIN_EXE_lonehand"))
            .current_dir(&self.0)
            .env("TMPDIR", self.0.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    fn run(&self, line: &str) -> Run {
        let output = self.spawn_after("", line).wait_with_output().unwrap();
        Run {
            code: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The command gives no result, and the file stays as it was.
    #[track_caller]
    fn assert_refused(&self, line: &str, name: &str, reason: &str) {
        let before = (self.read(name), self.new_names());
        let run = self.run(line);
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{line}");
        assert!(run.err.contains(reason), "{line}: {}", run.err);
        assert_eq!((self.read(name), self.new_names()), before, "{line}");
    }

    #[track_caller]
    fn assert_certifies(&self, options: &str, name: &str) {
        let run = self.run(&format!("solve lost.txt --certificate {options}"));
        assert_eq!(run.code, 1, "{}", run.err);
        assert_eq!(self.run(&format!("verify lost.txt {name}")).code, 0);
    }
}

fn send(child: &Child, signal: Signal) {
    kill(Pid::from_raw(child.id().try_into().unwrap()), signal).unwrap();
}

/// Gives a running `solve -` a puzzle, and waits for its verdict.
fn answer(child: &mut Child) -> String {
    let puzzle = format!("{LOST}\n---\n");
    let input = child.stdin.as_mut().unwrap();
    input.write_all(puzzle.as_bytes()).unwrap();
    let mut line = String::new();
    let mut output = BufReader::new(child.stdout.as_mut().unwrap());
    output.read_line(&mut line).unwrap();
    line
}

#[test]
fn a_pattern_does_not_turn_its_first_file_into_a_certificate() {
    let folder = Folder::new();
    folder.write("first.txt", LOST);
    folder.write("first.rs", GADGETS);
    for (line, name) in [
        ("solve --certificate *.txt", "first.txt"),
        ("gadget check --certificate *.rs", "first.rs"),
    ] {
        folder.assert_refused(line, name, "--force");
        folder.run(&format!("{line} --force"));
        assert!(folder.read(name).starts_with("lonehand certificate "));
    }
}

#[test]
fn a_certificate_or_an_empty_file_is_replaced_and_keeps_its_mode() {
    let folder = Folder::new();
    for older in [OLD_CERTIFICATE, &OLD_CERTIFICATE.replace('\n', "\r\n"), ""] {
        for mode in [0o600, 0o666] {
            folder.write("out", older);
            folder.set_mode("out", mode);
            folder.assert_certifies("out", "out");
            assert_eq!(folder.mode("out"), mode);
        }
    }
    folder.assert_certifies("new", "new");
    assert_eq!(folder.mode("new"), folder.mode("lost.txt"));
    assert_eq!(folder.new_names(), ["new", "out"]);
}

#[test]
fn what_only_resembles_a_certificate_is_kept() {
    let folder = Folder::new();
    let figure = folder
        .run("gadget show gates.rs --tikz --template gate")
        .out;
    let quoted = format!("Mine:\n{OLD_CERTIFICATE}");
    for text in ["lonehand certificate notes\n", "\n", &quoted, &figure] {
        folder.write("out", text);
        folder.assert_refused("solve lost.txt --certificate out", "out", "--force");
    }
}

#[test]
fn a_read_only_certificate_needs_force_and_stays_read_only() {
    let folder = Folder::new();
    folder.write("out", OLD_CERTIFICATE);
    folder.set_mode("out", 0o444);
    folder.assert_refused("solve lost.txt --certificate out", "out", "read-only");
    folder.assert_certifies("out --force", "out");
    assert_eq!(folder.mode("out"), 0o444);
}

#[test]
fn not_even_force_replaces_an_input_under_any_name() {
    let folder = Folder::new();
    symlink("lost.txt", folder.path("soft")).unwrap();
    fs::hard_link(folder.path("lost.txt"), folder.path("1.cert")).unwrap();
    symlink("gates.rs", folder.path("gate.svg")).unwrap();
    folder.write("moves", "a1-b1");
    folder.write(
        "lib.rs",
        "mod gates; gadget! { chess user() { inner = gates::gate(); } }",
    );
    for (line, name) in [
        ("solve lost.txt --certificate ./lost.txt", "lost.txt"),
        ("solve lost.txt --certificate soft", "lost.txt"),
        ("solve soft --certificate lost.txt", "lost.txt"),
        ("solve lost.txt --certificate 1.cert", "1.cert"),
        ("solve lost.txt --certificate .", "1.cert"),
        ("solve - --certificate lost.txt < lost.txt", "lost.txt"),
        ("solve lost.txt moves --certificate moves", "moves"),
        ("gadget check gates.rs --certificate gates.rs", "gates.rs"),
        ("gadget check lib.rs --certificate gates.rs", "gates.rs"),
        ("gadget show gates.rs --svg --out .", "gates.rs"),
    ] {
        folder.assert_refused(&format!("{line} --force"), name, "it is an input file");
    }
}

#[test]
fn a_symbolic_link_is_followed_and_stays_a_link() {
    let folder = Folder::new();
    fs::create_dir(folder.path("links")).unwrap();
    symlink("second", folder.path("links/first")).unwrap();
    symlink("../real", folder.path("links/second")).unwrap();
    // It dangles the first time.
    for _ in 0..2 {
        folder.assert_certifies("links/first", "real");
        assert!(folder.path("links/first").is_symlink());
        assert!(folder.path("links/second").is_symlink());
    }
    folder.write("real", "mine");
    folder.assert_refused(
        "solve lost.txt --certificate links/first",
        "real",
        "--force",
    );

    symlink("circle", folder.path("circle")).unwrap();
    assert_eq!(folder.run("solve lost.txt --certificate circle").code, 2);
    assert!(folder.path("circle").is_symlink());
}

#[test]
fn another_hard_link_keeps_the_older_file() {
    let folder = Folder::new();
    folder.write("backup", "mine");
    fs::hard_link(folder.path("backup"), folder.path("out")).unwrap();
    folder.assert_certifies("out --force", "out");
    assert_eq!(folder.read("backup"), "mine");
}

#[test]
fn a_folder_is_checked_before_its_first_puzzle() {
    let folder = Folder::new();
    folder.write("pack", &format!("{LOST}\n---\n{LOST}"));
    folder.write("2.cert", "mine");
    folder.assert_refused("solve pack --certificate .", "2.cert", "--force");

    // Other names are not in the way.
    fs::rename(folder.path("2.cert"), folder.path("2.txt")).unwrap();
    folder.write("02.cert", "mine");
    assert_eq!(folder.run("solve pack --certificate .").code, 1);
    assert_eq!(folder.run("verify pack .").code, 0);
}

#[test]
fn no_figure_is_written_if_one_would_replace_a_paper() {
    for (format, name) in [("--tikz", "paper.tex"), ("--svg", "paper.svg")] {
        let folder = Folder::new();
        let line = format!("gadget show gates.rs {format} --out .");
        folder.write(name, "\\documentclass{article}\n");
        folder.assert_refused(&line, name, "--force");

        assert_eq!(folder.run(&format!("{line} --force")).code, 0);
        let figure = folder.read(name);
        assert!(
            figure
                .lines()
                .nth(1)
                .unwrap()
                .contains("Written by Lonehand")
        );

        for changed in [
            format!("{figure}As the figure shows, a rook is enough.\n"),
            figure.replace("paper()", "a rook"),
            OLD_CERTIFICATE.to_owned(),
        ] {
            folder.write(name, &changed);
            folder.assert_refused(&line, name, "--force");
        }

        folder.write(name, &figure.replace('\n', "\r\n"));
        folder.write("gates.rs", &GADGETS.replace("R(", "Q("));
        assert_eq!(folder.run(&line).code, 0);
        assert_ne!(folder.read(name).replace('\r', ""), figure);

        // A figure that the shell saved is ours too.
        folder.run(&format!(
            "gadget show gates.rs {format} --template paper > {name}"
        ));
        assert_eq!(folder.run(&line).code, 0);
    }
}

#[test]
fn devices_and_pipes_are_written_through() {
    let folder = Folder::new();
    folder.assert_certifies("plain", "plain");
    let certificate = folder.read("plain");
    let both = format!("{certificate}{}", folder.run("solve lost.txt").out);

    let line = "solve lost.txt --certificate /dev/stdout";
    assert_eq!(folder.run(line).out, both);
    folder.run(&format!("{line} > log"));
    assert_eq!(folder.read("log"), both);
    folder.run(&format!("{line} >> log"));
    assert_eq!(folder.read("log"), both.repeat(2));

    let made = Command::new("mkfifo").arg(folder.path("pipe")).status();
    assert!(made.unwrap().success());
    let mut child = folder.spawn_after("", "solve lost.txt --certificate pipe --force");
    assert_eq!(folder.read("pipe"), certificate);
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert!(
        fs::metadata(folder.path("pipe"))
            .unwrap()
            .file_type()
            .is_fifo()
    );
    assert_eq!(folder.new_names(), ["log", "pipe", "plain"]);
}

#[test]
fn a_signal_leaves_no_draft_and_is_seen_by_the_parent() {
    for signal in [Signal::SIGTERM, Signal::SIGINT, Signal::SIGKILL] {
        let folder = Folder::new();
        // The certificate is larger than a pipe holds, so the draft is in use until it is read.
        let mut child =
            folder.spawn_after("mkfifo pipe; echo", "solve deal:135 --certificate pipe");
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        let mut pipe = File::open(folder.path("pipe")).unwrap();
        let mut start = [0; HEADER.len()];
        pipe.read_exact(&mut start).unwrap();
        assert_eq!(start, HEADER.as_bytes());

        send(&child, signal);
        let status = child.wait().unwrap();
        match signal {
            Signal::SIGINT => assert_eq!(status.code(), Some(130)),
            _ => assert_eq!(status.signal(), Some(signal as i32)),
        }
        assert_eq!(folder.new_names(), ["pipe"]);
    }
}

#[test]
fn a_signal_among_many_saves_leaves_only_whole_certificates() {
    for signal in [Signal::SIGTERM, Signal::SIGHUP].repeat(10) {
        let folder = Folder::new();
        folder.write("lost.txt", &format!("{LOST}\n---\n").repeat(2000));
        // Nothing reads the results after the first, so it cannot finish before the signal.
        let mut child = folder.spawn_after("", "solve lost.txt --certificate . --json");
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        send(&child, signal);
        // The tests themselves may be run under `nohup`.
        send(&child, Signal::SIGTERM);
        assert!(child.wait().unwrap().signal().is_some());
        for name in folder.new_names() {
            assert!(!name.starts_with('.'), "{name}");
            assert_eq!(folder.read(&name), folder.read("1.cert"));
        }
    }
}

#[test]
fn a_hangup_that_nohup_ignores_stays_ignored() {
    let folder = Folder::new();
    let mut child = folder.spawn_after("trap '' HUP", "solve - --json");
    assert!(answer(&mut child).contains("unsolvable"));
    send(&child, Signal::SIGHUP);
    assert!(answer(&mut child).contains("unsolvable"));
    send(&child, Signal::SIGTERM);
    let _open_input = child.stdin.take();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::SIGTERM as i32));
}

#[test]
fn a_file_that_appears_in_a_batch_is_kept() {
    let folder = Folder::new();
    let mut child = folder.spawn_after("", "solve - --certificate . --json");
    assert!(answer(&mut child).contains("1.cert"));
    folder.write("2.cert", "mine");
    let second = answer(&mut child);
    assert!(
        second.contains("no_certificate") && second.contains("--force"),
        "{second}"
    );
    assert_eq!(child.wait().unwrap().code(), Some(2));
    assert_eq!(folder.read("2.cert"), "mine");
}
