//! Random programs must print the same with and without optimisation.

use crate::output_of;

fn compare_levels(generator: &str) {
    let generator = format!("{}/../tests/oracle/programs/{generator}", env!("CARGO_MANIFEST_DIR"));
    for seed in ["1", "2"] {
        let program = output_of(&[&generator, seed, "100"], "");
        let (plain, optimised) = (output_of(&["-O0", "-"], &program), output_of(&["-"], &program));
        assert!(plain.lines().count() >= 100);
        assert_eq!(plain.lines().count(), optimised.lines().count());
        for (plain, optimised) in plain.lines().zip(optimised.lines()) {
            assert_eq!(plain, optimised, "seed {seed}");
        }
    }
}

macro_rules! generators {
    ($($test:ident $file:literal)*) => {$(
        #[test]
        fn $test() {
            compare_levels($file);
        }
    )*};
}

generators! {
    integers_and_structs "generate.jl"
    closures "generate_closures.jl"
    control_flow "generate_control.jl"
    dispatch "generate_dispatch.jl"
    kernels "generate_loops.jl"
    strings "generate_strings.jl"
    tables "generate_tables.jl"
    vectors "generate_vectors.jl"
    widths "generate_widths.jl"
}
