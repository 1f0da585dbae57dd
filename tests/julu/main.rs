//! Tests of the `julu` command.

mod artifacts;
mod check;
mod command_line;
mod generated_programs;
mod int64;
mod limits;
mod manual;
mod profile;
#[cfg(target_os = "linux")]
mod repl;
mod saved;
mod system;
mod translation;

use std::io::Write;
use std::process::{Command, Stdio};

struct Outcome {
    status: Option<i32>,
    output: String,
    errors: String,
}

fn julu(args: &[&str], input: &str) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_julu"));
    let mut child = command
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code(), output: text(output.stdout), errors: text(output.stderr) }
}

/// What a program that must succeed prints.
fn output_of(args: &[&str], input: &str) -> String {
    let outcome = julu(args, input);
    assert_eq!((outcome.status, outcome.errors.as_str()), (Some(0), ""));
    outcome.output
}

/// A file of this name in a folder for tests.
fn scratch_file(name: &str, contents: &[u8]) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, contents).unwrap();
    path
}
