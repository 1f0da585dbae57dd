//! Runs programs before and after optimising, and compares what they do.

mod build;
mod evaluate;
mod generate;
mod shapes;

use std::panic::{AssertUnwindSafe, catch_unwind};

use evaluate::{GENERAL, Machine};
use generate::{Random, program};
use julu_optimise::{Options, optimise};
use julu_slots::Function;

fn optimised(function: &Function, options: Options) -> Function {
    let mut function = function.clone();
    optimise(&mut function, options);
    function
}

/// `JULU_SEEDS=5000..90000` tries other programs.
fn seeds() -> std::ops::Range<u64> {
    let chosen = std::env::var("JULU_SEEDS").unwrap_or("0..1500".into());
    let (first, end) = chosen.split_once("..").expect("a range");
    first.parse().expect("a number")..end.parse().expect("a number")
}

#[test]
fn random_programs_behave_the_same_at_every_level() {
    for seed in seeds() {
        let original = program(seed);
        let built = catch_unwind(AssertUnwindSafe(|| {
            let levels = [(false, None), (true, None), (true, Some(GENERAL))];
            levels.map(|(enabled, general)| optimised(&original, Options { enabled, general }))
        }));
        let levels = built.unwrap_or_else(|_| panic!("seed {seed}\n{original}"));
        for round in 0..8 {
            let arguments = || Random(seed * 8 + round).arguments();
            let expected = Machine::new(&original, None, false).run(&arguments()).trace;
            for function in &levels {
                let run = || Machine::new(function, Some(&levels[1]), true).run(&arguments()).trace;
                let found = catch_unwind(AssertUnwindSafe(run)).ok();
                assert_eq!(
                    found.as_ref(),
                    Some(&expected),
                    "seed {seed} on {:?}\n{original}\n{function}",
                    arguments()
                );
            }
        }
    }
}
