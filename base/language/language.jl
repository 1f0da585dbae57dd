# What the other areas need while they load. The rest of this area is in late.jl.

Core.include(Base, "hints.jl")
Core.include(Base, "use_counts.jl")
Core.include(Base, "essentials.jl")
Core.include(Base, "macros.jl")
Core.include(Base, "functions.jl")
Core.include(Base, "optional.jl")
Core.include(Base, "ref.jl")
Core.include(Base, "types.jl")
Core.include(Base, "fields.jl")
Core.include(Base, "methods.jl")
Core.include(Base, "names.jl")
Core.include(Base, "trees.jl")

export AbstractDict, AbstractMatrix, AbstractRange, AbstractSet, AbstractVector, Matrix, Vector,
    Missing, missing, Some, Val, ComposedFunction, Returns,
    !, !=, ≠, !==, ≡, ≢, ==, >:, |>, ∘, convert, error, esc, hash, identity, ifelse, invokelatest, isequal,
    isnothing, objectid, oftype, rethrow, something, splat, getproperty, setproperty!, hasproperty, propertynames,
    fieldcount, fieldname, fieldnames, fieldoffset, fieldtypes, hasfield, isabstracttype, isbits, isbitstype,
    isconcretetype, isconst, isdispatchtuple, isimmutable, ismutable, ismutabletype, isprimitivetype,
    isstructtype, nameof, parentmodule, supertype, typeintersect, typejoin, instances, sizeof,
    Method, applicable, functionloc, gensym, hasmethod, macroexpand, methods, precompile, which,
    @gensym, @macroexpand, @macroexpand1,
    @__FILE__, @__LINE__, @__MODULE__, @assert, @boundscheck, @doc, @eval, @fastmath, @generated, @goto,
    @inbounds, @inline, @isdefined, @label, @noinline, @nospecialize, @polly, @simd, @specialize, @static,
    @big_str, @cmd, @int128_str, @uint128_str
