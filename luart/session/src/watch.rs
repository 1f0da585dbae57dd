//! Pausing code at the end of its slice, and cancelling it at the end of its time.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use julu_runtime::Runtime;

/// A request is made again and again, as it is lost if it comes before the code has started.
const RETRY: Duration = Duration::from_millis(5);

pub fn watched<T>(
    runtime: &Runtime,
    slice: Option<Duration>,
    time_left: Option<Duration>,
    work: impl FnOnce(&Runtime) -> T,
) -> T {
    let Some(mut wait) = slice.into_iter().chain(time_left).min() else { return work(runtime) };
    let (started, remote) = (Instant::now(), runtime.remote());
    let request = move || match time_left.is_some_and(|left| started.elapsed() >= left) {
        true => remote.cancel(),
        false => remote.pause(),
    };
    if cfg!(target_family = "wasm") {
        let poll = move || {
            let elapsed = started.elapsed();
            if elapsed >= wait {
                request();
                wait = elapsed + RETRY;
            }
        };
        return runtime.polling(poll, || work(runtime));
    }
    thread::scope(|scope| {
        let (_running, ended) = channel::<()>();
        scope.spawn(move || {
            while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                request();
                wait = RETRY;
            }
        });
        work(runtime)
    })
}
