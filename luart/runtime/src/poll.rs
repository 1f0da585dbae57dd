//! Watching a program from its own thread, for WebAssembly, which has no other.

use std::cell::{Cell, RefCell};
use std::ffi::c_int;

use julu_luau::ffi;

use crate::Runtime;
use crate::machine::Machine;

/// The calls and turns of loops from one poll to the next.
const STEPS: u32 = 256;

thread_local! {
    static POLL: RefCell<Option<Box<dyn FnMut()>>> = const { RefCell::new(None) };
    static STEPS_LEFT: Cell<u32> = const { Cell::new(0) };
}

impl Runtime {
    /// Calls `poll` now and then during `work`, which it slows. `poll` may make requests of a
    /// [`Remote`](crate::Remote).
    pub fn polling<T>(&self, poll: impl FnMut() + 'static, work: impl FnOnce() -> T) -> T {
        let outer = POLL.replace(Some(Box::new(poll)));
        let result = work();
        POLL.set(outer);
        result
    }
}

impl Machine {
    /// A request takes Luau's hook for itself, so this is needed each time that code is resumed.
    pub(crate) fn listen_for_polls(&self) {
        if POLL.with_borrow(Option::is_some) && !self.remote.has_request() {
            // SAFETY: the state is live, and the hook touches nothing else of it.
            unsafe { (*ffi::lua_callbacks(self.lua.state())).interrupt = Some(step) };
        }
    }
}

/// Makes the next step poll, as this one is slow.
pub fn hasten() {
    STEPS_LEFT.set(0);
}

unsafe extern "C-unwind" fn step(state: *mut ffi::lua_State, _: c_int) {
    match STEPS_LEFT.get() {
        // SAFETY: Luau has called the hook with this state.
        0 => unsafe { poll(state) },
        left => STEPS_LEFT.set(left - 1),
    }
}

#[cold]
#[inline(never)]
unsafe fn poll(state: *mut ffi::lua_State) {
    STEPS_LEFT.set(STEPS);
    POLL.with_borrow_mut(|poll| match poll {
        Some(poll) => poll(),
        None => unsafe { (*ffi::lua_callbacks(state)).interrupt = None },
    })
}
