# Loaded into Julia before a program, so that Base is compiled and the program is not.
Base.Experimental.@compiler_options compile = min infer = false
