//! The computer's clock, for a host to grant.

use std::thread;
use std::time::{Duration, Instant, SystemTime};

use julu_runtime::Clock;

/// Its time zone is UTC.
pub struct SystemClock {
    started: Instant,
}

impl Default for SystemClock {
    fn default() -> SystemClock {
        SystemClock { started: Instant::now() }
    }
}

impl Clock for SystemClock {
    fn now(&mut self) -> f64 {
        SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).map_or(0.0, |since| since.as_secs_f64())
    }

    fn monotonic_nanoseconds(&mut self) -> u64 {
        self.started.elapsed().as_nanos() as u64
    }

    fn sleep(&mut self, seconds: f64) {
        thread::sleep(Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX));
    }
}
