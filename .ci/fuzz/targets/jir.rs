//! Any body is refused, or gives a program that survives being saved again. Its trees, which no parser
//! need have made, are then lowered, as those of a macro or of `eval` would be.
#![no_main]

use julu_jir::Program;

libfuzzer_sys::fuzz_target!(|body: &[u8]| julu_fuzz::on_large_stack(|| {
    let Ok(program) = Program::from_bytes(&julu_fuzz::framed(body)) else { return };
    // Bytes are compared, as a NaN does not equal itself.
    let saved = program.to_bytes().expect("what was read can be written");
    let again = Program::from_bytes(&saved).expect("what was written can be read");
    assert_eq!(again.to_bytes(), Ok(saved));
    julu_fuzz::lower(&program.script.statements);
}));
