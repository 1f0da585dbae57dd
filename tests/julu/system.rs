//! Tasks, files and `Test`, where the outcome is more than what a program prints.

use crate::{julu, output_of, scratch_file};

fn error_of(args: &[&str]) -> String {
    let outcome = julu(args, "");
    assert_eq!(outcome.status, Some(1), "{}", outcome.errors);
    outcome.errors
}

#[test]
fn a_deadlock_is_an_error() {
    for program in
        ["take!(Channel())", "wait(@async wait(Condition()))", "l = Threads.SpinLock(); lock(l); lock(l)"]
    {
        assert!(error_of(&["-e", program]).contains("deadlock"), "{program}");
    }
}

#[test]
fn open_files_are_flushed_however_the_program_ends() {
    for ending in ["", "exit(3)", "error(\"stop\")", "wait(@async exit(3))"] {
        let path = scratch_file("unflushed.txt", b"");
        let program =
            format!("io = open(ARGS[1], \"w\"); print(io, 1); atexit(() -> print(io, 2)); {ending}");
        julu(&["-e", &program, &path], "");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "12", "{ending}");
    }
}

#[test]
fn temporary_files_are_removed_at_the_end() {
    let path = output_of(&["-e", "d = mktempdir(); touch(joinpath(d, \"f\")); print(d)"], "");
    assert!(path.contains("jl_") && !std::path::Path::new(&path).exists());
}

#[test]
fn a_host_without_files_says_so() {
    assert!(error_of(&["--sandbox", "-e", "isfile(\"a\")"]).contains("no access to files"));
}

#[test]
fn running_a_command_is_refused_by_name() {
    assert!(error_of(&["-e", "run(`tool`)"]).contains("`run(::Cmd)` is not supported"));
}

#[test]
fn a_failed_test_fails_the_program() {
    let outcome = julu(&["-e", "using Test; @testset \"sums\" begin @test 1 + 1 == 3; @test true end"], "");
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.output.contains("Evaluated: 2 == 3") && outcome.output.contains("| Pass  Fail  Total"));
    assert!(outcome.errors.contains("1 passed, 1 failed, 0 errored, 0 broken."));
}

#[test]
fn each_run_has_its_own_random_numbers() {
    let draw = || output_of(&["-e", "print(rand(UInt64))"], "");
    assert_ne!(draw(), draw());
}
