//! The shape of what `--dump-ir` and `--dump-lua` print. `tests/cases` checks what it does.

use crate::output_of;

/// Tags are numbers that change whenever Base does.
fn without_tags(luau: &str) -> String {
    let pieces: Vec<&str> = luau.split(" --[[").collect();
    let (last, tagged) = pieces.split_last().unwrap();
    tagged
        .iter()
        .map(|piece| format!("{}TAG --[[", piece.trim_end_matches(|c: char| c.is_ascii_digit())))
        .chain([last.to_string()])
        .collect()
}

macro_rules! assert_luau {
    ($source:expr) => {{
        let luau = output_of(&["--dump-lua", "-"], $source);
        full_moon::parse(&luau).expect("the dump is Luau");
        insta::assert_snapshot!(format!("{}\n\n{}", $source, without_tags(&luau)));
    }};
}

#[test]
fn core_ir_keeps_julias_calls() {
    let source = "f(xs) = for x in xs\n    x > 0 && return x\nend\nf([1])";
    insta::assert_snapshot!(format!("{source}\n\n{}", output_of(&["--dump-ir", "-"], source)));
}

#[test]
fn a_range_becomes_a_numeric_loop() {
    assert_luau!("function f(x)\n    for i in 1:100\n        x = x / 2 + i\n    end\n    x\nend\nf(1.0)");
}

#[test]
fn small_structs_stay_in_registers() {
    assert_luau!("f(z, w) = z * w + z\nf(1.0im, 2.0im)");
}

#[test]
fn an_optional_value_is_a_branch() {
    assert_luau!("half(x) = x > 0 ? x / 2 : nothing\nf(x) = (y = half(x); y === nothing ? 0.0 : y)\nf(1.0)");
}

#[test]
fn an_unknown_type_goes_through_a_dispatch_table() {
    assert_luau!(
        "struct Holder\n    x\nend\ng(x::String) = x\ng(x::Symbol) = 2\nf(h) = g(h.x)\nf(Holder(:a))"
    );
}

#[test]
fn all_of_base_that_a_program_uses_is_valid_luau() {
    let luau = output_of(&["--dump-lua=all", "-e", "display(Dict(k => [k, 0.5] for k in 1:3))"], "");
    assert!(luau.matches("local function").count() > 50);
    std::thread::Builder::new()
        .stack_size(1 << 28)
        .spawn(move || drop(full_moon::parse(&luau).unwrap()))
        .unwrap()
        .join()
        .unwrap();
}
