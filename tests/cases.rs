//! Runs each `NAME.jl` under `tests/cases` that has a `NAME.out`, at both optimisation levels.
//!
//! `NAME.out` is what Julia prints. `NAME.in` is standard input. With a `NAME.err`, the program must
//! end with status 1, and each line of that file must occur in its standard error.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use libtest_mimic::{Arguments, Failed, Trial};

fn cases(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let is_case =
        |path: &PathBuf| path.extension().is_some_and(|it| it == "jl") && path.with_extension("out").exists();
    paths
        .into_iter()
        .flat_map(|path| if path.is_dir() { cases(&path) } else { vec![path] })
        .filter(is_case)
        .collect()
}

fn run(case: &Path, level: &str) -> Result<(), Failed> {
    let input = File::open(case.with_extension("in")).map_or(Stdio::null(), Stdio::from);
    let mut command = Command::new(env!("CARGO_BIN_EXE_julu"));
    command.arg(level).arg(case.file_name().unwrap()).current_dir(case.parent().unwrap()).stdin(input);
    let output = command.output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    let expected = fs::read(case.with_extension("out"))?;
    if output.stdout != expected {
        let (got, expected) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&expected));
        let line = got.lines().zip(expected.lines()).take_while(|(a, b)| a == b).count();
        let (got, expected) = (got.lines().nth(line), expected.lines().nth(line));
        return Err(format!("line {}: got {got:?}, expected {expected:?}\n{errors}", line + 1).into());
    }
    let expected_errors = fs::read_to_string(case.with_extension("err")).ok();
    if output.status.code() != Some(expected_errors.is_some().into()) {
        return Err(format!("{}\n{errors}", output.status).into());
    }
    match expected_errors.unwrap_or_default().lines().find(|line| !errors.contains(line)) {
        Some(line) => Err(format!("standard error lacks {line:?}:\n{errors}").into()),
        None => Ok(()),
    }
}

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/cases");
    let mut trials = Vec::new();
    for case in cases(&root) {
        for level in ["-O0", "-O2"] {
            let (name, case) =
                (format!("{}{level}", case.strip_prefix(&root).unwrap().display()), case.clone());
            trials.push(Trial::test(name, move || run(&case, level)));
        }
    }
    assert!(!trials.is_empty(), "no cases were found");
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
