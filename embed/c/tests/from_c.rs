//! Compiles `checks.c` against the header and the shared library, and runs it.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

use std::env;
use std::process::Command;

#[test]
fn a_c_program_uses_the_whole_interface() {
    // Cargo puts the library beside this test.
    let libraries = env::current_exe().unwrap().with_file_name("");
    let program = concat!(env!("CARGO_TARGET_TMPDIR"), "/checks");
    let mut compiler = Command::new("cc");
    compiler.args([
        "-Wall",
        "-Wextra",
        "-Werror",
        "-Iinclude",
        "tests/checks.c",
        "-pthread",
        "-ljulu_c",
        "-o",
        program,
    ]);
    assert!(compiler.arg("-L").arg(&libraries).status().unwrap().success());
    let output = Command::new(program).env("LD_LIBRARY_PATH", &libraries).output().unwrap();
    assert_eq!(output.stdout, b"passed\n", "{}: {}", output.status, String::from_utf8_lossy(&output.stderr));
}
