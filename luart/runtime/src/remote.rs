//! Stopping a program from outside, even from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use mlua::{InterruptHandle, Lua, VmState};

use crate::machine::{Fault, Machine, Result};
use crate::raw;

const INTERRUPT: u8 = 1;
const CANCEL: u8 = 2;

/// What Luau raises for an interrupt, before it becomes an `InterruptException`.
pub const INTERRUPTED: &str = "julu: interrupted";

/// A request takes effect at the program's next call, turn of a loop or moment of sleep. One made
/// while nothing runs is dropped.
#[derive(Clone)]
pub struct Remote {
    pending: Arc<AtomicU8>,
    handle: InterruptHandle,
}

impl Remote {
    pub(crate) fn install(lua: &Lua) -> Remote {
        let remote = Remote {
            pending: Arc::default(),
            handle: lua.set_interrupt_oneshot(|lua| {
                lua.app_data_ref::<Remote>().map_or(Ok(VmState::Continue), |remote| remote.deliver(lua))
            }),
        };
        lua.set_app_data(remote.clone());
        remote
    }

    /// Throws an `InterruptException`, which the program may catch.
    pub fn interrupt(&self) {
        self.request(INTERRUPT);
    }

    /// Ends the run with `Stop::Cancelled`. No `catch` or `finally` runs.
    pub fn cancel(&self) {
        self.request(CANCEL);
    }

    fn request(&self, what: u8) {
        self.pending.fetch_or(what, Ordering::SeqCst);
        self.handle.arm();
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.pending.load(Ordering::SeqCst) & CANCEL != 0
    }

    fn take_interrupt(&self) -> bool {
        self.pending.fetch_and(!INTERRUPT, Ordering::SeqCst) & INTERRUPT != 0
    }

    pub(crate) fn clear(&self) {
        self.pending.store(0, Ordering::SeqCst);
    }

    fn deliver(&self, lua: &Lua) -> mlua::Result<VmState> {
        // Where it cannot yield, Luau is running the runtime's code and not the program's.
        let is_in_program = raw::can_yield(lua);
        if is_in_program && !self.is_cancelled() && self.take_interrupt() {
            return Err(mlua::Error::runtime(INTERRUPTED));
        }
        if self.pending.load(Ordering::SeqCst) != 0 {
            self.handle.arm();
        }
        Ok(if is_in_program && self.is_cancelled() { VmState::Yield } else { VmState::Continue })
    }
}

impl Machine {
    /// For a service that waits: delivers any request.
    pub fn poll_remote(&self) -> Result<()> {
        if self.remote.is_cancelled() {
            Err(Fault::Cancelled)
        } else if self.remote.take_interrupt() {
            Err(self.world.borrow().exception("InterruptException", Vec::new()).into())
        } else {
            Ok(())
        }
    }
}
