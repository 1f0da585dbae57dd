# Core is written over intrinsics alone: it has no operators, no indexing and no `for`.

const Int = Int64
const UInt = UInt64
const Cvoid = Nothing
const NTuple{N,T} = Tuple{Vararg{T,N}}

function kwcall end
function counted_range end

convert(::Type{Any}, x) = x
convert(::Type{T}, x::T) where {T} = x

# Passes any value to a native as a tag and a payload.
struct tagged
    value::Any
end

include(m::Module, path::String) = native_reentrant(:include_file, Any, m, path)

include(Core, "core/types.jl")
include(Core, "core/syntax.jl")
include(Core, "core/exceptions.jl")
include(Core, "core/calls.jl")
include(Core, "core/lowered.jl")
include(Core, "core/macros.jl")
include(Core, "core/exports.jl")
