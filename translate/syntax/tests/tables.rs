//! Source beside real Julia's answer. `tests/oracle/parser/record.jl` writes the answers.

use julu_syntax::{parse_all, sym};

fn answer(source: &str) -> String {
    let parsed = parse_all(source.as_bytes(), sym!("none"));
    match parsed.error {
        None => parsed.statements.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
        Some(error) => {
            let kind = if error.incomplete { "incomplete" } else { "error" };
            format!("{kind} {}:{} {}", error.line, error.column, error.message)
        }
    }
}

fn check(table: &str) {
    let mut failures = Vec::new();
    for row in table.lines().filter(|row| !row.is_empty() && !row.starts_with("## ")) {
        let (source, expected) = row.split_once("  ==>  ").expect("a row has an answer");
        let actual = answer(&source.replace('⏎', "\n").replace('␍', "\r"));
        if actual != expected {
            failures.push(format!("{source}\n  ours:  {actual}\n  Julia: {expected}"));
        }
    }
    assert!(failures.is_empty(), "{} rows differ:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn trees() {
    check(include_str!("trees.txt"));
}

#[test]
fn errors() {
    check(include_str!("errors.txt"));
}
