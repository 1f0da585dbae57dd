//! Luau source to bytecode.

use crate::ffi;

/// Compiles at optimisation level 2, with line numbers and function names.
pub fn compile(source: &str) -> Result<Vec<u8>, String> {
    let mut options = ffi::lua_CompileOptions::default();
    options.optimizationLevel = 2;
    options.debugLevel = 1;
    // SAFETY: the options hold no pointers.
    let bytecode = unsafe { ffi::luau_compile(source.as_bytes(), options) };
    match bytecode.split_first() {
        // A version of zero marks an error message.
        Some((0, message)) => Err(String::from_utf8_lossy(message).into_owned()),
        _ => Ok(bytecode),
    }
}
