//! Limits on depth, for a stack that is far smaller than [`STACK_SIZE`](crate::STACK_SIZE).

use std::sync::atomic::{AtomicBool, Ordering};

static IS_SMALL: AtomicBool = AtomicBool::new(false);

/// For WebAssembly, which runs on the JavaScript engine's stack: half a megabyte, in a browser's worker.
pub fn assume_small_stack() {
    IS_SMALL.store(true, Ordering::Relaxed);
}

#[inline]
pub fn depth_limit<T>(usual: T, on_small_stack: T) -> T {
    if cfg!(target_family = "wasm") && IS_SMALL.load(Ordering::Relaxed) { on_small_stack } else { usual }
}
