//! `--compile` and `--build`.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use crate::{julu, output_of, scratch_file};

fn kept(name: &str) -> String {
    format!("{}/../tests/jir/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// Saves a program, and deletes its source.
fn saved(option: &str, name: &str, source: &str, parts: &[(&str, &str)]) -> String {
    let file = scratch_file(&format!("{name}.jl"), source.as_bytes());
    let parts: Vec<String> =
        parts.iter().map(|(name, source)| scratch_file(name, source.as_bytes())).collect();
    let output = file.replace(".jl", ".saved");
    let outcome = julu(&[option, &file, "-o", &output], "");
    assert_eq!((outcome.status, outcome.output.as_str()), (Some(0), ""), "{}", outcome.errors);
    parts.iter().chain([&file]).for_each(|file| fs::remove_file(file).unwrap());
    output
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

/// Builds a program, and runs it once with each list of arguments.
fn built<const N: usize>(
    name: &str,
    source: &str,
    parts: &[(&str, &str)],
    runs: [&[&str]; N],
) -> [Output; N] {
    let app = saved("--build", name, source, parts);
    let outputs = runs.map(|args| Command::new(&app).args(args).env("JULU_STAGES", "1").output().unwrap());
    fs::remove_file(app).unwrap();
    outputs
}

#[test]
fn a_file_of_each_version_runs() {
    let expected = fs::read_to_string(kept("version_1.out")).unwrap();
    assert_eq!(output_of(&["--sandbox", &kept("version_1.jir")], ""), expected);
    let fresh = scratch_file("fresh.jir", b"");
    output_of(&["--compile", &kept("source/main.jl"), "-o", &fresh], "");
    assert_eq!(output_of(&["--sandbox", &fresh], ""), expected);
}

#[test]
fn a_damaged_file_is_refused() {
    let whole = fs::read(kept("version_1.jir")).unwrap();
    let changed = [&whole[..50], &[!whole[50]], &whole[51..]].concat();
    for (contents, reason) in [
        (&whole[..99], "it is damaged: it is cut short"),
        (&changed, "it is damaged: its checksum is wrong"),
        (b"println(1)", "it was not written by `julu --compile`"),
    ] {
        let file = scratch_file("damaged.jir", contents);
        let outcome = julu(&[&file], "");
        assert_eq!(
            (outcome.status, outcome.errors),
            (Some(1), format!("ERROR: cannot run {file}: {reason}\n"))
        );
    }
}

#[test]
fn computed_includes_are_saved_and_errors_keep_their_lines() {
    let source = "for n in 1:2\n include(\"computed_$n.jl\")\nend\nprintln(one_() + two_(), ARGS)\nfail()";
    let parts = [("computed_1.jl", "one_() = 1"), ("computed_2.jl", "two_() = 2\nfail() = error(\"no\")")];
    let outcome = julu(&[&saved("--compile", "computed", source, &parts), "-o"], "");
    assert_eq!((outcome.status, outcome.output.as_str()), (Some(1), "3[\"-o\"]\n"));
    assert!(outcome.errors.contains("computed_2.jl:2") && outcome.errors.contains("computed.jl:5"));
}

#[test]
fn saving_refuses_a_syntax_error_and_never_replaces_a_source() {
    let file = scratch_file("unsaved.jl", b"x = (1 2)");
    assert!(julu(&["--compile", &file], "").errors.starts_with("ERROR: ParseError:"));
    assert!(!Path::new(&file).with_extension("jir").exists());
    let file = scratch_file("no_extension", b"1");
    assert_eq!((julu(&["--build", &file], "").status, fs::read(&file).unwrap()), (Some(1), b"1".into()));
}

#[test]
fn a_built_program_translates_nothing() {
    let source = "include(\"built_part.jl\")\nconst N = 2^4 + 4\nfunction main(n)\n println(fib(n))\n println(sum(1:n) / 4)\nend\nmain(N)";
    let [run] =
        built("typed", source, &[("built_part.jl", "fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)")], [&[]]);
    assert_eq!(text(&run.stdout), "6765\n52.5\n");
    assert!(text(&run.stderr).contains("(Emit, 0.0ns)"), "{}", text(&run.stderr));
}

#[test]
fn a_built_program_does_at_each_run_what_can_differ() {
    for (name, value) in [
        ("arguments", "join(ARGS)"),
        ("caught", "try ARGS[1] catch; 0 end"),
        ("random", "rand(UInt64)"),
        ("time", "time()"),
        ("process", "getpid()"),
    ] {
        let [first, second] =
            built(name, &format!("const x = {value}\nprint(x)"), &[], [&["--help"], &["-e"]]);
        assert!(first.status.success() && second.status.success() && first.stdout != second.stdout, "{name}");
    }
}

#[test]
fn a_built_program_keeps_its_values_and_can_redefine_its_methods() {
    let source = "const v = Vector{String}(undef, 3); v[2] = \"b\"
const key = Ref(1); const id = objectid(:a)
const table = Dict(:zero => -0.0, :big => big(2)^70, :pattern => r\"a+\")
match(table[:pattern], \"aa\")
f() = 1
g() = f() + 1
const by_address = Dict((key, 1) => objectid(key))
print(g(), \" \")
@assert by_address[key, 1] == objectid(key) && id == objectid(:a)
f() = 2
print(g(), \" \")
function (@main)(args)
    print(v, \" \", table[:zero], \" \", table[:big], \" \", match(table[:pattern], args[1]).match)
    return 4
end";
    let [run] = built("redefining", source, &[], [&["baaa"]]);
    assert_eq!(text(&run.stdout), "2 3 [#undef, \"b\", #undef] -0.0 1180591620717411303424 aaa");
    assert_eq!(run.status.code(), Some(4));
}
