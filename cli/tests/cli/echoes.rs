//! Whatever is echoed of an argument cannot steer a terminal.

use std::process::{Command, Stdio};

/// It would clear the screen, start a forged line, and turn the rest of it round.
const STEERING: &str = "a\u{1b}[2J\u{9b}2J\r\nforged\u{202e}";

#[test]
fn control_characters_in_an_argument_are_escaped() {
    let folder = tempfile::tempdir().unwrap();
    let gadget = include_str!("gadgets/kings_or.rs");
    std::fs::write(folder.path().join("or.rs"), gadget).unwrap();
    for arguments in [
        "@",
        "help @",
        "solve --@",
        "solve @",
        "solve deal:@",
        "solve deal:1 @",
        "solve deal:1 - @",
        "solve deal:1 --rules @",
        "solve deal:1 --format @",
        "solve deal:1 --timeout @",
        "solve deal:1 --json=@",
        "solve deal:135 --certificate @/@",
        "verify deal:135 @",
        "deal @",
        "deal 1 --game @",
        "generate --pieces 4 --pool @",
        "reduce chess @",
        "gadget @",
        "gadget check @",
        "gadget show or.rs --svg --out or.rs/@",
    ] {
        let output = Command::new(env!("CARGO_BIN_EXE_lonehand"))
            .args(arguments.split(' ').map(|word| word.replace('@', STEERING)))
            .current_dir(&folder)
            // Without colours, the escape code would be stripped whether it was escaped or not.
            .env_remove("NO_COLOR")
            .env("CLICOLOR_FORCE", "1")
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let echoed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(echoed.contains("a\u{fffd}[2J"), "{arguments}: {echoed:?}");
        for steering in ["\u{1b}[2J", "\u{9b}", "\r", "\nforged", "\u{202e}"] {
            assert!(!echoed.contains(steering), "{arguments}: {echoed:?}");
        }
    }
}
