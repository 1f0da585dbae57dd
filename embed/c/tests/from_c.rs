//! Compiles C programs against the header and the libraries, and runs them.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Cargo puts the libraries beside this test.
fn compile(source: &str, libraries: &[&str]) -> PathBuf {
    let folder = env::current_exe().unwrap().with_file_name("");
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(Path::new(source).file_stem().unwrap());
    let mut compiler = Command::new("cc");
    compiler.args(["-Wall", "-Wextra", "-Werror", "-Iinclude", source, "-pthread"]).args(libraries);
    compiler.arg("-L").arg(&folder).arg(format!("-Wl,--disable-new-dtags,-rpath,{}", folder.display()));
    assert!(compiler.arg("-o").arg(&program).status().unwrap().success());
    program
}

#[test]
fn a_c_program_uses_the_whole_interface() {
    let output = Command::new(compile("tests/checks.c", &["-ljulu_c"])).output().unwrap();
    assert_eq!(output.stdout, b"passed\n", "{}: {}", output.status, String::from_utf8_lossy(&output.stderr));
}

#[test]
fn the_example_runs_files_with_the_static_library() {
    let program = compile("examples/run_file.c", &["-l:libjulu_c.a", "-lstdc++", "-lm"]);
    let script = program.with_extension("jl");
    for (source, status, printed, complaint) in [
        (&b"\xef\xbb\xbfprintln(1)\r\n(@main)(_) = print(2)\r\n"[..], 0, "1\n2", ""),
        (b"", 0, "", ""),
        (b"print(1); exit(3)", 3, "1", ""),
        (b"n = 0\nfor i in 1:2 n += i end", 1, "", "UndefVarError: `n`"),
        (b"print(1)\0", 1, "", "zero byte"),
        (b"print(\"\xe9\")", 1, "", "not UTF-8"),
    ] {
        fs::write(&script, source).unwrap();
        let output = Command::new(&program).arg(&script).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert_eq!(
            (output.status.code(), &output.stdout[..]),
            (Some(status), printed.as_bytes()),
            "{errors}"
        );
        assert!(errors.contains(complaint), "{errors}");
    }
}
