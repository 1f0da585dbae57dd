//! What a long session keeps. `JULU_EVALUATIONS=100000` makes it longer, and `--nocapture` shows the figures.
//! This is one test, as the count of bytes is the whole process's.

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

/// In the code, `N` stands for the number of the evaluation, which must be its value or its error's message.
struct Kind {
    code: &'static str,
    /// The bytes that each evaluation may keep.
    most: isize,
    /// How many of each 100 evaluations of the mix are of this kind.
    share: usize,
}

const KINDS: &[Kind] = &[
    Kind { code: "sum([0, N]) + length(\"text N\") * 0", most: 100, share: 30 },
    Kind { code: "x = N; v = [1, 2, x]; last(v)", most: 100, share: 20 },
    Kind { code: "println(N, ' ', N / 7, [N, 1]); N", most: 100, share: 12 },
    Kind { code: "s = -3 * N; for i in 1:4; s += N; end; s", most: 100, share: 8 },
    Kind { code: "error(N)", most: 100, share: 4 },
    Kind { code: "parse(Int, match(r\"[0-9]+\", \"aNb\").match)", most: 100, share: 3 },
    Kind { code: "f(x) = x + N; caller(0)", most: 250, share: 12 },
    Kind { code: "const table = fill(N, 100); lookup()", most: 200, share: 4 },
    Kind { code: "g(x::T) where {T} = x + N; g(0)", most: 600, share: 2 },
    Kind { code: "struct P; xN::Int end; size_of(p::P) = p.xN; size_of(P(N))", most: 2500, share: 1 },
    Kind { code: "only(map(x -> x + N, [0]))", most: 4000, share: 4 },
];

fn session() -> Session {
    let mut session = Session::new(|| Box::new(Silent), Limits::default()).unwrap();
    session.evaluate("caller(x) = f(x); lookup() = table[end]").unwrap();
    session
}

fn evaluate(session: &mut Session, kind: &Kind, number: usize) {
    let number = number.to_string();
    let text = session.evaluate(&kind.code.replace('N', &number)).unwrap_or_else(|error| error.to_string());
    assert_eq!(text, number, "{}", kind.code);
}

/// What is left of each evaluation after all has been freed that can be.
fn bytes_kept_by_each(kind: &Kind, count: usize) -> isize {
    let mut session = session();
    // The first two rounds let tables reach their sizes.
    let [_, before, _, after] = std::array::from_fn(|round| {
        (round * count..(round + 1) * count).for_each(|number| evaluate(&mut session, kind, number));
        session.trim().unwrap();
        session.evaluate("GC.gc()").unwrap();
        HELD.load(Relaxed)
    });
    (after - before) / (2 * count as isize)
}

/// The most that is held in each quarter of a session that is left to itself.
fn peaks_of_the_mix(count: usize) -> [isize; 4] {
    let mix: Vec<&Kind> = KINDS.iter().flat_map(|kind| std::iter::repeat_n(kind, kind.share)).collect();
    let (before, mut session) = (HELD.load(Relaxed), session());
    std::array::from_fn(|quarter| {
        let started = Instant::now();
        let held = (quarter * count / 4..(quarter + 1) * count / 4).map(|number| {
            evaluate(&mut session, mix[number * 37 % mix.len()], number);
            HELD.load(Relaxed) - before
        });
        let peak = held.max().unwrap();
        println!(
            "at most {:.1} MB, and {:.0?} each",
            peak as f64 / 1e6,
            started.elapsed() / (count as u32 / 4)
        );
        peak
    })
}

#[test]
fn a_long_session_keeps_little_of_each_evaluation() {
    let count = env::var("JULU_EVALUATIONS").map_or(12_000, |count| count.parse().unwrap());
    let check = move || {
        let mut too_large = Vec::new();
        for kind in KINDS {
            let kept = bytes_kept_by_each(kind, count / 100);
            println!("{kept:5} bytes each: {}", kind.code);
            too_large.extend((kept > kind.most).then_some((kind.code, kept)));
        }
        let [_, second, _, last] = peaks_of_the_mix(count);
        assert_eq!(too_large, []);
        // The peak may still rise by a generation of translated code.
        assert!(last - second < (8 << 20) + 400 * count as isize / 2, "from {second} to {last} bytes");
    };
    thread::Builder::new().stack_size(STACK_SIZE).spawn(check).unwrap().join().unwrap();
}
