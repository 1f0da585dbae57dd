//! Counting what Julia code allocates, for `@time` and `@allocated`.

use std::cell::Cell;
use std::ffi::{c_int, c_void};

use julu_luau::ffi;

thread_local! {
    /// The bytes and the allocations that have been counted.
    static ALLOCATED: Cell<[f64; 2]> = const { Cell::new([0.0; 2]) };
}

/// Takes whether to go on counting, and gives the bytes and the allocations so far.
pub unsafe extern "C-unwind" fn count_allocations(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls this with room on its stack, and the callback touches nothing of Luau's.
    unsafe {
        (*ffi::lua_callbacks(state)).onallocate = (ffi::lua_toboolean(state, 1) != 0).then_some(count);
        ALLOCATED.get().into_iter().for_each(|total| ffi::lua_pushnumber(state, total));
    }
    2
}

/// Leaves the runtime's own work, such as translating, out of the count.
pub fn uncounted<T>(work: impl FnOnce() -> T) -> T {
    let before = ALLOCATED.get();
    let result = work();
    ALLOCATED.set(before);
    result
}

unsafe extern "C-unwind" fn count(
    _: *mut ffi::lua_State,
    _: *mut c_void,
    old_size: usize,
    new_size: usize,
    _: u8,
    _: c_int,
    _: c_int,
) {
    if new_size > old_size {
        let [bytes, allocations] = ALLOCATED.get();
        ALLOCATED.set([bytes + new_size as f64, allocations + 1.0]);
    }
}
