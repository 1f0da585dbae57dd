# Prints the seconds that a program takes, from its parsing to its end, without the start-up of the process:
#
#     embed/wasm/julu.js benches/timed.jl benches/programs/kernels/fib.jl
println(redirect_stdout(() -> @elapsed(include(abspath(only(ARGS)))), devnull))
