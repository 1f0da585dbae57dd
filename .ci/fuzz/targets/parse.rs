//! Any bytes give trees or an error that can be shown, by each rule of the parser.
#![no_main]

use julu_syntax::{parse_all, parse_atom, parse_statement};

libfuzzer_sys::fuzz_target!(|source: &[u8]| julu_fuzz::on_large_stack(|| {
    let file = "fuzz.jl".into();
    if let Some(error) = parse_all(source, file).error {
        assert!(!error.to_string().is_empty());
    }
    // `Meta.parse` may be given any offset.
    let _ = parse_statement(source, source.len() / 2, file);
    let _ = parse_atom(source, source.len() / 2, file);
}));
