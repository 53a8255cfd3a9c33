//! Compile errors as a user sees them. Review changes with `TRYBUILD=overwrite cargo test --test ui`.

use std::{fs, path::Path};

#[test]
fn compile_errors() {
    // trybuild compiles each case in a crate of its own, which is where included paths start.
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let project = scratch.join("../tests/trybuild/lonehand/files");
    fs::create_dir_all(&project).unwrap();
    for file in fs::read_dir("tests/ui/files").unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), project.join(file.file_name())).unwrap();
    }
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}
