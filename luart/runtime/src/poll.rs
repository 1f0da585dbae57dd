//! Watching a program from its own thread, for WebAssembly, which has no other.
//!
//! Luau's interpreter is shown one hook only. V8 compiles it for the hook that it has seen, and on meeting
//! another goes back to slow code, in which a running loop stays.

use std::cell::{Cell, RefCell};
use std::ffi::c_int;
use std::ptr;

use julu_luau::ffi;

use crate::Runtime;
use crate::machine::Machine;

/// The calls and turns of loops from one poll to the next.
const STEPS: u32 = 256;

type Hook = unsafe extern "C-unwind" fn(*mut ffi::lua_State, c_int);

thread_local! {
    /// The hook by which a request asks to be heard.
    static OWED: Cell<Option<Hook>> = const { Cell::new(None) };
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
        self.machine.stop_listening();
        result
    }
}

impl Machine {
    /// A request takes Luau's hook for itself, so this is needed after one, and when code is resumed.
    pub(crate) fn listen_for_polls(&self) {
        if POLL.with_borrow(Option::is_some) {
            // SAFETY: the state is live.
            unsafe { take_hook(self.lua.state()) };
        }
    }

    fn stop_listening(&self) {
        OWED.set(None);
        self.remote.take_pause();
        // SAFETY: the state is live.
        unsafe { (*ffi::lua_callbacks(self.lua.state())).interrupt = None };
        self.remote.repeat_requests();
        self.listen_for_polls();
    }
}

/// Makes the next step poll, as this one is slow.
pub fn hasten() {
    STEPS_LEFT.set(0);
}

unsafe extern "C-unwind" fn step(state: *mut ffi::lua_State, phase: c_int) {
    match STEPS_LEFT.get() {
        // SAFETY: Luau has called the hook with this state.
        0 => unsafe { poll(state, phase) },
        left => STEPS_LEFT.set(left - 1),
    }
}

#[cold]
#[inline(never)]
unsafe fn poll(state: *mut ffi::lua_State, phase: c_int) {
    STEPS_LEFT.set(STEPS);
    POLL.with_borrow_mut(|poll| poll.as_mut().map(|poll| poll()));
    unsafe {
        take_hook(state);
        // No request is heard in the middle of a collection.
        if phase >= 0 {
            hasten();
        } else if let Some(hook) = OWED.take() {
            hook(state, phase);
            take_hook(state);
        }
    }
}

/// Makes `step` the hook. If a request had set another, the next step calls that.
unsafe fn take_hook(state: *mut ffi::lua_State) {
    let found = unsafe { (*ffi::lua_callbacks(state)).interrupt.replace(step) };
    if found.is_some_and(|hook| !ptr::fn_addr_eq(hook, step as Hook)) {
        OWED.set(found);
        hasten();
    }
}
