//! Where the time goes, by the host's clock.

use std::time::Duration;

use crate::machine::Machine;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    Parse,
    Lower,
    Infer,
    Specialise,
    Optimise,
    Emit,
    CompileLuau,
    Link,
    /// All the rest, macros and generators included.
    #[default]
    Run,
}

impl Stage {
    pub const ALL: [Stage; 9] = {
        use Stage::*;
        [Parse, Lower, Infer, Specialise, Optimise, Emit, CompileLuau, Link, Run]
    };
}

#[derive(Default)]
pub struct Stopwatch {
    current: Stage,
    since: u64,
    nanoseconds: [u64; Stage::ALL.len()],
}

impl Machine {
    /// Charges the time so far to the current stage, and gives that stage.
    fn switch_to(&self, stage: Stage) -> Stage {
        let (now, watch) = (
            self.host.borrow_mut().clock().map_or(0, |clock| clock.monotonic_nanoseconds()),
            &mut *self.stopwatch.borrow_mut(),
        );
        watch.nanoseconds[watch.current as usize] +=
            now.saturating_sub(std::mem::replace(&mut watch.since, now));
        std::mem::replace(&mut watch.current, stage)
    }

    pub fn timed<T>(&self, stage: Stage, work: impl FnOnce() -> T) -> T {
        let outer = self.switch_to(stage);
        let result = work();
        self.switch_to(outer);
        result
    }

    pub fn time_in(&self, stage: Stage) -> Duration {
        self.timed(stage, || Duration::from_nanos(self.stopwatch.borrow().nanoseconds[stage as usize]))
    }
}
