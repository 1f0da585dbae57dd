//! Stopping a program from outside, even from another thread.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU8, Ordering};

use julu_luau::Impatience;
use mlua::{InterruptHandle, Lua, VmState};

use crate::raw;

const INTERRUPT: u8 = 1;
const CANCEL: u8 = 2;
const PAUSE: u8 = 4;
const METER: u8 = 8;

/// What Luau raises for an interrupt, before it becomes an `InterruptException`.
pub const INTERRUPTED: &str = "julu: interrupted";

/// A request takes effect at the program's next call, turn of a loop or moment of waiting. One made
/// while nothing runs is dropped.
#[derive(Clone)]
pub struct Remote {
    pending: Arc<AtomicU8>,
    /// The calls and turns of a loop that metered code has left.
    steps: Arc<AtomicI64>,
    handle: InterruptHandle,
}

impl Remote {
    pub(crate) fn install(lua: &Lua) -> Remote {
        let remote = Remote {
            pending: Arc::default(),
            steps: Arc::default(),
            handle: lua.set_interrupt_oneshot(|lua| {
                lua.app_data_ref::<Remote>().map_or(Ok(VmState::Continue), |remote| remote.deliver(lua))
            }),
        };
        lua.set_app_data(remote.clone());
        let asked = remote.clone();
        let impatience = Impatience(Some(Box::new(move || asked.is_cancelled() || asked.take_interrupt())));
        lua.set_app_data(Rc::new(RefCell::new(impatience)));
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

    /// Makes [`Runtime::resume`](crate::Runtime::resume) return. Other ways to run code pay no heed.
    pub fn pause(&self) {
        self.request(PAUSE);
    }

    pub(crate) fn take_pause(&self) -> bool {
        self.pending.fetch_and(!PAUSE, Ordering::SeqCst) & PAUSE != 0
    }

    /// Cancels the code that `work` runs if it takes more steps than this.
    pub(crate) fn metered<T>(&self, limit: Option<i64>, work: impl FnOnce() -> T) -> T {
        let outer_steps = self.steps.swap(limit.unwrap_or_default(), Ordering::SeqCst);
        let outer = self.pending.fetch_and(!METER, Ordering::SeqCst) & METER;
        self.request(if limit.is_some() { METER } else { 0 });
        let outcome = work();
        self.pending.fetch_and(!METER, Ordering::SeqCst);
        self.steps.store(outer_steps, Ordering::SeqCst);
        self.request(outer);
        outcome
    }

    fn request(&self, what: u8) {
        self.pending.fetch_or(what, Ordering::SeqCst);
        self.handle.arm();
    }

    pub(crate) fn repeat_requests(&self) {
        if self.has_request() {
            self.handle.arm();
        }
    }

    pub(crate) fn has_request(&self) -> bool {
        self.pending.load(Ordering::SeqCst) != 0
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
        if self.pending.load(Ordering::SeqCst) & METER != 0 && self.steps.fetch_sub(1, Ordering::SeqCst) <= 0
        {
            self.cancel();
        }
        if is_in_program && !self.is_cancelled() && self.take_interrupt() {
            return Err(mlua::Error::runtime(INTERRUPTED));
        }
        self.repeat_requests();
        let is_stopping = self.pending.load(Ordering::SeqCst) & (CANCEL | PAUSE) != 0;
        Ok(if is_in_program && is_stopping { VmState::Yield } else { VmState::Continue })
    }
}
