//! Programs that ask for too much end with a message and status 1.

use crate::{julu, output_of, scratch_file};

fn refusal(program: &str) -> String {
    let outcome = julu(&["--timeout", "2", "--max-memory", "512M", "-"], program);
    assert_eq!(outcome.status, Some(1), "{}", outcome.errors);
    assert!(!outcome.errors.contains("internal error"), "{}", outcome.errors);
    outcome.errors
}

#[test]
fn no_catch_outlasts_the_timeout() {
    for program in [
        "while true try while true end catch end end",
        "try sleep(100) finally sleep(100) end",
        "macro m() while true end end; @m",
    ] {
        assert!(refusal(program).contains("--timeout"), "{program}");
    }
}

#[test]
fn huge_values_are_refused() {
    for program in
        ["zeros(10^12)", "\"a\"^(10^11)", "big(2)^(2^40)", "v = []; while true push!(v, zeros(10^6)) end"]
    {
        assert!(refusal(program).contains("OutOfMemoryError"), "{program}");
    }
}

#[test]
fn endless_nesting_is_refused() {
    assert!(refusal(&format!("{}1{}", "(".repeat(100_000), ")".repeat(100_000))).contains("ParseError"));
    assert!(refusal("macro m() :(@m) end; @m").contains("macro"));
    assert!(refusal("f(x) = f((x,)); f(1)").starts_with("ERROR: "));
}

#[test]
fn a_sandbox_has_no_files_or_environment() {
    let file = scratch_file("secret.jl", b"println(1)");
    for call in ["read", "include"] {
        let outcome = julu(&["--sandbox", "-e", &format!("{call}({file:?})")], "");
        assert_eq!((outcome.status, outcome.output.as_str()), (Some(1), ""), "{call}");
    }
    assert_eq!(output_of(&["--sandbox", "-e", "print(haskey(ENV, \"PATH\"))"], ""), "false");
}
