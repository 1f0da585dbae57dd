//! Programs that ask for too much get an error, and leave the session usable. See `docs/limits.md`.

use crate::{julu, output_of, scratch_file};

const LIST: &str = "struct N; next; item end; list(n) = foldl(N, 1:n; init = nothing)";

/// Gives the error that `program` ends with, at a prompt that must then go on working.
fn refusal(program: &str) -> String {
    let input = format!("{program}\nprint(\"still \", fetch(@async 6 * 7))\n");
    let outcome = julu(&["--max-memory", "512M", "-i"], &input);
    assert!(outcome.output.contains("still 42"), "{}", outcome.errors);
    let report = outcome.output + &outcome.errors;
    assert!(report.contains("ERROR: "), "{report}");
    assert!(!report.contains("internal error") && !report.contains("Showing this error failed"), "{report}");
    report
}

fn assert_refused(programs: &[&str], words: &str) {
    for program in programs {
        let report = refusal(program);
        assert!(report.contains(words), "{program}\n{report}");
    }
}

#[test]
fn nothing_outlasts_the_timeout() {
    for program in [
        "while true try while true end catch end end",
        "try sleep(100) finally sleep(100) end",
        "macro m() while true end end; @m",
        r#"while true match(r"^(a+)+\1$", "a"^50 * "b") end"#,
        "while true print(1) end",
    ] {
        let outcome = julu(&["--timeout", "1", "-"], program);
        assert_eq!(outcome.status, Some(1), "{program}");
        assert!(outcome.errors.contains("--timeout"), "{program}");
    }
}

#[test]
fn huge_values_are_refused() {
    let programs = [
        "zeros(10^12)",
        "collect(1:10^12)",
        "rand(10^6, 10^6)",
        "BitSet(1:10^15)",
        "\"a\"^(10^11)",
        "lpad(\"\", 10^11)",
        "using Printf; @printf(\"%*d\", 10^11, 1)",
        "big(2)^(2^40)",
        "(big(1) // 3)^(10^12)",
        "let v = []; while true push!(v, zeros(10^6)) end end",
        "f() = fetch(@async f()); f()",
    ];
    assert_refused(&programs, "OutOfMemoryError");
}

#[test]
fn tasks_unwind_wherever_memory_runs_out() {
    for limit in ["20M", "31M", "53M", "64M", "97M"] {
        let outcome = julu(
            &["--max-memory", limit, "-i"],
            "f() = fetch(@async f()); f()\nprint(fetch(@async 6 * 7))\n",
        );
        assert!(outcome.output.contains("42"), "{limit}: {}", outcome.errors);
    }
}

#[test]
fn huge_code_is_refused() {
    let brackets = format!("{}1{}", "(".repeat(100_000), ")".repeat(100_000));
    assert!(refusal(&brackets).contains("nested more than 4000"));
    assert_refused(&["macro m() :(@m) end; @m"], "macro expansion nested");
    assert_refused(&["e = :(f()); push!(e.args, e); eval(e)"], "nested more than 30000");
    assert_refused(&["eval(foldl((e, _) -> :($e + $e), 1:60; init = 1))"], "more than 4000000 parts");
    assert_refused(&["include_string(Main, \"1\\n\"^(2^24 + 1))"], "longer than 32 MiB");
}

#[test]
fn endless_recursion_overflows_the_stack() {
    let programs = [
        "f(x) = f((x,)); f(1)",
        "f(x) = f((x, x)); f(1)",
        "f(x) = f([x]); f(1)",
        "f(x...) = f(x..., 1); f()",
        "f(x...) = f(x..., x...); f(1)",
        "f() = try f() catch; error(\"again\") end; f()",
        "a = []; push!(a, a); hash(a)",
        &format!("{LIST}; repr(list(10^6))"),
    ];
    assert_refused(&programs, "StackOverflowError");
}

#[test]
fn a_type_cannot_grow_for_ever() {
    assert_refused(&["let x = 1; while true x = (x,) end end"], "type is too large");
}

#[test]
fn a_stuck_generator_is_refused() {
    assert_refused(&["using Random; rand(Xoshiro(0, 0, 0, 0), 1:6)"], "all zeros");
}

#[test]
fn a_misused_intrinsic_throws() {
    for call in [
        "bytes_get(native(:bytes_new, Bytes, 4), 4)",
        "native(:bytes_move, Nothing, bytes, 1, bytes, 0, 4)",
        "store_move!(store, 1, store, 2, 10^6)",
        "store_move!(store, 10^6, store, 1, 1)",
        "store_resize!(store, -1)",
        "native(:store_move, Nothing, \"text\", 1, store, 1, 1)",
        "native(:xoshiro_fill_bools, Nothing, native(:bytes_new, Bytes, 32), store, 0, 10^12)",
        "native(:linalg_lu, Bool, false, store_new(Float64, 0), 10^14, store)",
        "native(:linalg_cholesky, Bool, false, zeros(4).store, 4, true)",
        "native(:xoshiro_masked, Int, native(:bytes_new, Bytes, 32), 0, -1)",
        "(list = store_new(Int, 2); native(:make_tuple, Any, list))",
        "(list = store_new(Int, 2); store_set!(list, 1, 10^9); native(:make_tuple, Any, list))",
        "native(:loadstring, Nothing, \"return 1\")",
        "table_get(native(:bytes_to_string, Table, bytes, 0, 1), \"rep\")",
    ] {
        let program = format!(
            "using Core.Intrinsics; store, bytes = store_new(Int, 4), native(:bytes_new, Bytes, 4)
            try show({call}) catch e; print(e isa UndefVarError ? e : \"threw\") end"
        );
        assert_eq!(output_of(&["-"], &program), "threw", "{call}");
    }
}

#[test]
fn a_sandbox_has_no_files_or_environment() {
    let file = scratch_file("secret.jl", b"println(1)");
    for program in [
        format!("read({file:?})"),
        format!("include({file:?})"),
        // As if Base were including one of its own files.
        format!("Core.native(:set_source_file, Nothing, \"\\0base/Base.jl\"); Core.include(Main, {file:?})"),
    ] {
        let outcome = julu(&["--sandbox", "-e", &program], "");
        assert_eq!((outcome.status, outcome.output.as_str()), (Some(1), ""), "{program}");
    }
    assert_eq!(output_of(&["--sandbox", "-e", "print(haskey(ENV, \"PATH\"))"], ""), "false");
}

#[test]
fn a_picture_cannot_draw_a_file() {
    const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4">"#;
    let file = scratch_file("secret.svg", format!(r#"{SVG}<path d="M0 0H4V4Z"/></svg>"#).as_bytes());
    let program = format!(
        r#"png(inside) = Core.native(:graphics_png, String, """{SVG}$inside</svg>""", 1.0)
        print(png("") == png("""<image href={file:?} width="4" height="4"/>"""))"#
    );
    assert_eq!(output_of(&["--sandbox", "-"], &program), "true");
}
