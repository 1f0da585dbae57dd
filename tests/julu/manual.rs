//! The examples, and the Julia in the manual, must run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

fn files(folders: &[&str], extension: &str) -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let entries = folders.iter().flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == extension))
        .collect()
}

/// Each runs in an empty folder, with no browser.
fn assert_all_run(programs: Vec<(PathBuf, String)>) {
    assert!(programs.len() > 30);
    let mut failures = String::new();
    for (path, program) in programs {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_julu"));
        command.env_clear().env("TMPDIR", folder.path()).current_dir(&folder).stdin(Stdio::null());
        let output = command.args(["-e", &program]).output().unwrap();
        if !output.status.success() {
            failures += &format!("{}: {}\n", path.display(), String::from_utf8_lossy(&output.stderr));
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn the_examples_run() {
    let read = |path: PathBuf| (path.clone(), fs::read_to_string(path).unwrap());
    assert_all_run(files(&["examples", "examples/packages"], "jl").into_iter().map(read).collect());
}

#[test]
fn the_code_in_the_manual_runs() {
    let blocks = |path: PathBuf| {
        let page = fs::read_to_string(&path).unwrap();
        let code: String =
            page.split("```julia\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
        (!code.is_empty()).then_some((path, code))
    };
    assert_all_run(files(&["docs", "docs/packages"], "md").into_iter().filter_map(blocks).collect());
}
