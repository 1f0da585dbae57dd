//! Long work in a native, which the program can walk away from when it is interrupted.

use std::panic::resume_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::{Throw, Vm};

/// Work of fewer steps than this ends within a few tenths of a second.
const SHORT_WORK: f64 = 2e8;
const POLL: Duration = Duration::from_millis(10);

/// Whether the program has been asked to stop. The runtime keeps one in the state's cache.
#[derive(Default)]
pub struct Impatience(pub Option<Box<dyn Fn() -> bool>>);

impl Vm<'_> {
    /// Does work of about this many machine instructions. Long work gets a thread, which an interrupt
    /// leaves to finish alone.
    pub fn patiently<T: Send + 'static>(
        self,
        steps: f64,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Throw> {
        if steps < SHORT_WORK || cfg!(target_family = "wasm") {
            return Ok(work());
        }
        let (alive, ended) = mpsc::channel::<()>();
        let worker = thread::Builder::new().spawn(move || {
            let _alive = alive;
            work()
        });
        let worker = worker.map_err(|_| Throw::OUT_OF_MEMORY)?;
        while ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
            if self.cache::<Impatience>().borrow().0.as_ref().is_some_and(|is_stopping| is_stopping()) {
                return Err(Throw::plain("InterruptException"));
            }
        }
        Ok(worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
    }
}
