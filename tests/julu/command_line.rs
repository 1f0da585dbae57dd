use std::io::Read;
use std::process::{Command, Stdio};

use crate::{julu, output_of, scratch_file};

#[test]
fn evaluates_and_shows_code_in_order() {
    assert_eq!(output_of(&["-e", "x = 2", "-E", "\"a\"^x", "-e", "print(x)"], ""), "\"aa\"\n2");
}

#[test]
fn what_follows_the_file_is_its_arguments() {
    let file = scratch_file("arguments.jl", b"println(ARGS, endswith(PROGRAM_FILE, \"arguments.jl\"))");
    assert_eq!(output_of(&[&file, "a b", "-O0", "--help"], ""), "[\"a b\", \"-O0\", \"--help\"]true\n");
    assert_eq!(output_of(&["-e", "print(ARGS)", "x"], ""), "[\"x\"]");
}

#[test]
fn a_project_or_a_load_path_supplies_packages() {
    let data = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/cases/loading/data");
    let project = format!("--project={data}/project");
    assert_eq!(output_of(&[&project, "-e", "using Study; print(Study.answer())"], ""), "42");
    let mut command = Command::new(env!("CARGO_BIN_EXE_julu"));
    command
        .env("JULIA_LOAD_PATH", format!("{data}/folder"))
        .args(["-e", "import Primes; print(Primes.SOURCE)"]);
    assert_eq!(command.output().unwrap().stdout, b"the load path");
}

#[test]
fn runs_standard_input() {
    assert_eq!(output_of(&["-", "x"], "println(1 + 1, ARGS)"), "2[\"x\"]\n");
    assert_eq!(output_of(&[], "println(3)"), "3\n");
}

#[test]
fn prints_version_and_help() {
    assert!(output_of(&["--version"], "").starts_with("julu version "));
    assert!(output_of(&["--help"], "").contains("--dump-lua"));
}

#[test]
fn refuses_an_unknown_option() {
    let outcome = julu(&["--frobnicate"], "");
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.errors.contains("--frobnicate"));
}

#[test]
fn a_missing_file_is_named() {
    let outcome = julu(&["/no/such/program.jl"], "");
    assert_eq!(outcome.status, Some(1));
    assert_eq!(
        outcome.errors,
        "ERROR: SystemError: opening file \"/no/such/program.jl\": No such file or directory\n"
    );
}

#[test]
fn a_syntax_error_shows_its_place() {
    let outcome = julu(&[&scratch_file("unclosed.jl", b"println(1)\nx = (1, 2]\n")], "");
    assert_eq!((outcome.status, outcome.output.as_str()), (Some(1), "1\n"));
    assert!(
        outcome.errors.contains("unclosed.jl:2:10") && outcome.errors.contains("x = (1, 2]\n#"),
        "{}",
        outcome.errors
    );
}

#[test]
fn an_uncaught_exception_shows_its_frames() {
    let file = scratch_file(
        "uncaught.jl",
        b"inner(x) = x > 0 ? error(\"no\") : x\nouter(x) = inner(x) + 1\nouter(1)\n",
    );
    let outcome = julu(&[&file], "");
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.errors.starts_with("ERROR: LoadError: no\nStacktrace:\n"), "{}", outcome.errors);
    for place in ["uncaught.jl:1 [inlined]", "outer(x::Int64)", "uncaught.jl:2", "uncaught.jl:3"] {
        assert!(outcome.errors.contains(place), "{place} is not in {}", outcome.errors);
    }
}

#[test]
fn exit_gives_its_status_and_cannot_be_caught() {
    let outcome = julu(&["-e", "print(1); try exit(7) catch; print(2) end"], "");
    assert_eq!((outcome.status, outcome.output.as_str()), (Some(7), "1"));
}

#[test]
fn files_as_editors_save_them_run_alike() {
    let source = "s = \"\"\"\n\tcafé\n\t\"\"\"\n\nprint(repr(s))";
    let saved = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    for (name, text) in [("clean.jl", source), ("saved.jl", &saved)] {
        assert_eq!(output_of(&[&scratch_file(name, text.as_bytes())], ""), "\"café\\n\"");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_julu"));
    command.args(["-e", "while true println(1) end"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 2]).unwrap();
    assert_eq!(child.wait_with_output().unwrap().stderr, b"");
}
