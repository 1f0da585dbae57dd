//! `--profile`, and the macros that show a method's code.

use crate::{julu, output_of, scratch_file};

#[test]
fn a_profile_names_the_busy_line_and_counts_dynamic_calls() {
    let source = "function Base.:<(n::Val, x)
    for i in 1:5_000_000
        x = (x * x + i) / (x * x + x * i + 1) + (x - i) * (x + i) / (x * x + i * x + i)
    end
    return x
end
apply_all(functions) = foreach(f -> f(:a), functions)
apply_all(Any[string for _ in 1:1234])
println((Val(1) < 0.5) isa Float64)
exit(3)";
    let (file, graph) = (scratch_file("profiled.jl", source.as_bytes()), scratch_file("profiled.svg", b""));
    let outcome = julu(&[&format!("--profile={graph}"), &file], "");
    assert_eq!((outcome.status, outcome.output.as_str()), (Some(3), "true\n"));
    let report = outcome.errors;
    let first_row = |heading| report.lines().skip_while(|line| !line.ends_with(heading)).nth(1).unwrap();
    assert!(first_row("  Function").ends_with(&format!("  < ({file})")), "{report}");
    assert!(first_row("  Line").ends_with("profiled.jl:3 in <"), "{report}");
    assert_eq!(first_row("  dynamic calls").trim(), "1234  string(::Symbol)");
    let graph = std::fs::read_to_string(graph).unwrap();
    assert!(graph.starts_with("<svg ") && graph.contains(&format!("<title>&lt; ({file}): ")), "{graph}");
}

#[test]
fn code_lua_shows_what_is_run() {
    let shown = output_of(&["-e", "using InteractiveUtils; half(x) = x / 2; @code_lua half(1.0)"], "");
    assert!(shown.starts_with("-- half(::Float64) at none:1\n"), "{shown}");
    assert!(shown.contains("local function half(x)"), "{shown}");
    full_moon::parse(&shown).unwrap();
    assert!(julu(&["-e", "using InteractiveUtils; @code_native abs(1)"], "").errors.contains("`@code_lua`"));
}
