//! `--check`.

use std::path::Path;

use serde_json::{Value, json};

use crate::{julu, scratch_file};

/// The status, and the report with each place as a bare line number.
fn check(option: &str, name: &str, source: &str) -> (Option<i32>, String) {
    let file = scratch_file(name, source.as_bytes());
    let outcome = julu(&[option, &file], "");
    assert_eq!(outcome.errors, "");
    (outcome.status, outcome.output.replace(&format!("{file}:"), ""))
}

fn problems(name: &str, source: &str) -> Vec<String> {
    let (status, report) = check("--check", name, source);
    assert_eq!(status, Some(report.contains(": error: ").into()));
    report
        .lines()
        .filter(|line| line.contains(": error: ") || line.contains(": warning: "))
        .map(String::from)
        .collect()
}

#[test]
fn the_program_has_no_effect() {
    let mark = format!("{}/check_mark", env!("CARGO_TARGET_TMPDIR"));
    let source = format!(
        "println(\"ran\")\ntouch({mark:?})\nconst c = (println(\"ran\"); write({mark:?}, \"x\"))
        const endless = let; while true end end\natexit(() -> println(\"ran\"))\nexit(3)"
    );
    let (status, report) = check("--check", "check_effects.jl", &source);
    assert_eq!((status, report.contains("ran"), Path::new(&mark).exists()), (Some(0), false, false));
}

#[test]
fn undefined_names_and_calls_with_no_method_are_errors() {
    let source = r#"add(a, b) = a + b
word = "a"
add(1, word)
uncalled(v) = lenght(v)
typed(x::Int) = length(x, x)
push!(Int[], word)
scaled(x; by = 2) = x * by
scaled(1; bi = 3)
early(); early() = Base.nonesuch
both(x::Int, y) = 1; both(x, y::Int) = 2; both(1, 2)
try sqrt(word) catch end
"#;
    let expected = [
        "1: error: no method matching +(::Int64, ::String), in add(::Int64, ::String)",
        "4: error: `lenght` is not defined in `Main`",
        "5: error: no method matching length(::Int64, ::Int64), in typed(::Int64)",
        "6: error: no method matching convert(::Type{Int64}, ::String)",
        "8: error: no method matching scaled(::Int64; bi::Int64)",
        "9: error: `early` is not defined in `Main`",
        "9: error: `nonesuch` is not defined in `Base`",
        "10: error: both(::Int64, ::Int64) is ambiguous",
        "11: warning: no method matching sqrt(::String)",
    ];
    assert_eq!(problems("check_errors.jl", source), expected);
}

#[test]
fn sound_programs_have_no_errors() {
    let source = r#"names = [:up]
push!(names, :down)
for name in names
    @eval $name(x) = x
end
const TABLE = Dict{Symbol,Int}()
macro entry(key) TABLE[key] end
TABLE[:one] = 1
down(@entry one)
const count = parse(Int, readline())
first_even(v) = v[findfirst(iseven, v)] + count
first_even([1, 2])
@isdefined(optional) && optional
x = "text"
change() = global x = 1
change()
x + 1
y = "text"
y = length(y)
y + 1
"#;
    assert_eq!(problems("check_sound.jl", source), [""; 0]);
}

#[test]
fn after_code_that_may_define_anything_there_are_only_warnings() {
    let source = "define() = eval(:(made() = 1))\ndefine()\nmade()\n";
    assert_eq!(problems("check_open.jl", source), ["3: warning: `made` is not defined in `Main`"]);
}

#[test]
fn strict_fails_on_a_fallback_and_says_why() {
    let source = "struct Bag; item end
double(x) = 2x
unpack(b::Bag) = b.item + 1
scale = 2
scaled(x) = scale * x
function total(n)
    s = 0
    foreach(i -> s += i, 1:n)
    return -s
end
double(2), unpack(Bag(1)), scaled(1.5), total(3)
";
    let (status, report) = check("--check=strict", "check_strict.jl", source);
    assert_eq!((status, check("--check", "check_strict.jl", source).0), (Some(1), Some(0)));
    for line in [
        "2: double(::Int64) is fully typed",
        "3: unpack(::Bag) falls back to dynamic dispatch",
        "    3: +(::Any, ::Int64), because the field `item` of Bag has type Any",
        "    5: *(::Any, ::Float64), because the global `scale` is not a constant and has no concrete type",
        "    9: -(::Any), because a variable that a closure captures is assigned more than once",
    ] {
        assert!(report.lines().any(|reported| reported == line), "{line} is not in\n{report}");
    }
    let typed = "fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)\nn = 30\nprintln(fib(n))";
    let report = "1: fib(::Int64) is fully typed\n0 errors, 0 warnings; 1 typed, 0 with dynamic dispatch\n";
    assert_eq!(check("--check=strict", "check_typed.jl", typed), (Some(0), report.into()));
}

#[test]
fn json_gives_places_to_editors() {
    let file = scratch_file("check_json.jl", b"f(v) = -v[1]\nf(Any[1])\nx = (1 2)");
    let report: Value = serde_json::from_str(&julu(&["--check", &file, "--json"], "").output).unwrap();
    let (problem, function) = (&report["problems"][0], &report["functions"][0]);
    let place = ["severity", "kind", "file", "line", "column"].map(|field| &problem[field]);
    assert_eq!(json!([report["passed"], place]), json!([false, ["error", "load", file, 3, 7]]));
    let reason = "getindex(::Vector{Any}, ::Int64) returns Any";
    assert_eq!(function["signature"], "f(::Vector{Any})");
    assert_eq!(
        function["fallbacks"],
        json!([{"file": file, "line": 1, "call": "-(::Any)", "reason": reason}])
    );
}
