//! Random programs must print the same with and without optimisation.

use crate::output_of;

fn compare_levels(generator: &str) {
    let generator = format!("{}/../tests/oracle/programs/{generator}", env!("CARGO_MANIFEST_DIR"));
    for seed in ["1", "2", "3"] {
        let program = output_of(&[&generator, seed, "100"], "");
        let (plain, optimised) = (output_of(&["-O0", "-"], &program), output_of(&["-"], &program));
        assert_eq!((plain.lines().count(), optimised.lines().count()), (500, 500));
        for (plain, optimised) in plain.lines().zip(optimised.lines()) {
            assert_eq!(plain, optimised, "seed {seed}");
        }
    }
}

#[test]
fn optimisation_changes_nothing() {
    compare_levels("generate.jl");
}

#[test]
fn kernels_change_nothing() {
    compare_levels("generate_loops.jl");
}
