//! Random programs must print the same with and without optimisation.

use crate::output_of;

#[test]
fn optimisation_changes_nothing() {
    let generator = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/oracle/programs/generate.jl");
    for seed in ["1", "2", "3"] {
        let program = output_of(&[generator, seed, "100"], "");
        let (plain, optimised) = (output_of(&["-O0", "-"], &program), output_of(&["-"], &program));
        assert_eq!((plain.lines().count(), optimised.lines().count()), (500, 500));
        for (plain, optimised) in plain.lines().zip(optimised.lines()) {
            assert_eq!(plain, optimised, "seed {seed}");
        }
    }
}
