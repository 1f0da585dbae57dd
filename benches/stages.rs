//! The time that each stage takes over a program's first run, and that a session takes to start.

use std::hint::black_box;
use std::io;
use std::time::Duration;

use criterion::Criterion;
use julu_session::{Clock, Host, Options, Runtime, STACK_SIZE, Stage, Stream, SystemClock};

const PROGRAM: &[u8] = include_bytes!("programs/latency/small_script.jl");

struct Timed(SystemClock);

impl Host for Timed {
    fn write(&mut self, _: Stream, bytes: &[u8]) -> io::Result<()> {
        black_box(bytes);
        Ok(())
    }

    fn clock(&mut self) -> Option<&mut dyn Clock> {
        Some(&mut self.0)
    }
}

fn session() -> Runtime {
    julu_session::start(Box::new(Timed(SystemClock::default())), Options::default()).expect("the image loads")
}

fn time_in(stage: Stage) -> Duration {
    let session = session();
    let before = session.time_in(stage);
    session.run_file(PROGRAM, "small_script.jl").expect("the program runs");
    session.time_in(stage) - before
}

fn measure() {
    // Each sample runs every stage, so a stage's own time says little of how long sampling takes.
    let brief = Duration::from_millis(2);
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(brief)
        .measurement_time(brief)
        .configure_from_args();
    criterion.bench_function("Start", |bencher| bencher.iter_with_large_drop(session));
    for stage in Stage::ALL {
        criterion.bench_function(&format!("{stage:?}"), |bencher| {
            bencher.iter_custom(|runs| (0..runs).map(|_| time_in(stage)).sum())
        });
    }
    criterion.final_summary();
}

fn main() {
    std::thread::Builder::new().stack_size(STACK_SIZE).spawn(measure).unwrap().join().unwrap();
}
