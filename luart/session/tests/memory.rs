//! What a long session keeps. `JULU_EVALUATIONS=100000` makes it longer, and `--nocapture` shows the figures.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};
use std::time::Instant;
use std::{env, io, thread};

use julu_session::{Host, Limits, STACK_SIZE, Session, Stream};

static HELD: AtomicIsize = AtomicIsize::new(0);

/// Luau allocates through it too.
struct Counting;

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HELD.fetch_add(layout.size() as isize, Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size() as isize, Relaxed);
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

struct Silent;

impl Host for Silent {
    fn write(&mut self, _: Stream, _: &[u8]) -> io::Result<()> {
        Ok(())
    }
}

/// `N` in the code stands for the number of the evaluation, which must be its value.
fn bytes_kept_by_each(code: &str, count: isize) -> isize {
    const WARM_UP: isize = 200;
    let mut session = Session::new(|| Box::new(Silent), Limits::default()).unwrap();
    let mut held_after = |numbers: std::ops::Range<isize>| {
        for number in numbers.map(|number| number.to_string()) {
            assert_eq!(session.evaluate(&code.replace('N', &number)).unwrap(), number);
        }
        session.evaluate("GC.gc()").unwrap();
        HELD.load(Relaxed)
    };
    let (before, started) = (held_after(0..WARM_UP), Instant::now());
    let kept = (held_after(WARM_UP..WARM_UP + count) - before) / count;
    println!("{kept:5} bytes and {:.0?} each: {code}", started.elapsed() / count as u32);
    kept
}

#[test]
fn an_evaluation_keeps_little_but_what_it_defines() {
    let count = env::var("JULU_EVALUATIONS").map_or(3000, |count| count.parse().unwrap());
    let check = move || {
        let kept = [
            ("x = sum([0, N]); x >= 0 || println(x, 1 // 2); x", 600),
            ("f(x) = x + N; f(0)", 8000),
            ("g(x::T) where {T} = x + N; g(0)", 8000),
        ]
        .map(|(code, most)| (bytes_kept_by_each(code, count), most));
        assert!(kept.iter().all(|(kept, most)| kept <= most), "{kept:?}");
    };
    thread::Builder::new().stack_size(STACK_SIZE).spawn(check).unwrap().join().unwrap();
}
