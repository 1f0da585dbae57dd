//! Whatever parses can be lowered, or is refused.
#![no_main]

libfuzzer_sys::fuzz_target!(|source: &[u8]| julu_fuzz::on_large_stack(|| {
    julu_fuzz::lower(&julu_syntax::parse_all(source, "fuzz.jl".into()).statements);
}));
