//! Compile errors as a user sees them. Review changes with `TRYBUILD=overwrite cargo test --test ui`.

#[test]
fn compile_errors() {
    // trybuild compiles each case in a crate of its own, which is where included paths start.
    let project =
        std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("../tests/trybuild/lonehand/files");
    std::fs::create_dir_all(&project).unwrap();
    for file in std::fs::read_dir("tests/ui/files")
        .unwrap()
        .map(Result::unwrap)
    {
        std::fs::copy(file.path(), project.join(file.file_name())).unwrap();
    }
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}
