# One-line descriptions.

@cold summary(x) = written(summary, devnull, x)
@cold summary(io::IO, x) = put(io, typeof(x))
@cold summary(io::IO, f::Function) = show_plain(io, f)
@cold summary(io::IO, a::AbstractArray) = @lazily array_summary(io, a, axes(a))

@cold function array_summary(io::IO, a, indices::Tuple{Vararg{OneTo}})
    put(io, dims2string(@lazily size(a)), " ")
    @lazily showarg(io, a, true)
    return nothing
end

@cold function array_summary(io::IO, a, indices)
    put(io, dims2string(map(length, indices)), " ")
    showarg(io, a, true)
    put(io, " with indices ", inds2string(indices))
end

@cold function dims2string(dims)
    n = (@lazily length(dims))::Int
    n == 0 && return "0-dimensional"
    text = string(@lazily getindex(dims, 1))::String
    for i in 2:n
        text = string_concat(text, "×", string(@lazily getindex(dims, i))::String)
    end
    return n == 1 ? string_concat(text, "-element") : text
end

@cold inds2string(indices) = join((r isa IdentityRange ? r.indices : r for r in indices), "×")

@cold showarg(io::IO, x, toplevel) = put(io, toplevel ? "" : "::", typeof(x))
@cold showarg(io::IO, T::Type, toplevel) = put(io, toplevel ? "" : "::", "Type{", T, "}")

# A wrapper is described as the call that makes it.
@cold function show_wrapper(io, a, toplevel::Bool, before::String, after::String)
    put(io, before)
    showarg(io, parent(a), false)
    put(io, after, ")")
    toplevel && put(io, " with eltype ", eltype(a))
    return nothing
end

@cold function showarg(io::IO, a::SubArray, toplevel)
    indices = join(", " * (i isa Slice ? ":" : i isa IdentityUnitRange ? string(i.indices) : string(i)) for i in a.indices)
    show_wrapper(io, a, toplevel, "view(", indices)
end

@cold showarg(io::IO, a::ReshapedArray, toplevel) = show_wrapper(io, a, toplevel, "reshape(", ", " * join(size(a), ", "))

@cold function showarg(io::IO, a::PermutedDimsArray, toplevel)
    show_wrapper(io, a, toplevel, "PermutedDimsArray(", ", $(typeof(a).parameters[3])")
end

@cold function showarg(io::IO, a::ReinterpretArray, toplevel)
    is_reshaped = typeof(a).parameters[5]::Bool
    show_wrapper(io, a, toplevel && is_reshaped, "reinterpret($(is_reshaped ? "reshape, " : "")$(eltype(a)), ", "")
end

@cold function showarg(io::IO, p::Pairs, toplevel)
    data = values(p)
    data isa Union{NamedTuple,Tuple,AbstractArray} || return put(io, toplevel ? "" : "::", typeof(p))
    style = data isa AbstractVector ? (keys(p) isa CartesianIndices ? "IndexCartesian(), " : "") :
        keys(p) isa LinearIndices ? "IndexLinear(), " : ""
    put(io, "pairs(", style, data isa NamedTuple ? "::NamedTuple" : written(showarg, io, data, false), ")")
end

@cold function summary(io::IO, d::AbstractDict)
    showarg(io, d, true)
    is_counted = IteratorSize(d) isa HasLength || d isa Pairs && values(d) isa Tuple
    put(io, is_counted ? " with " * counted_noun(Int(length(d)), "entry", "entries") : "(...)")
end

@cold function summary(io::IO, s::AbstractSet)
    showarg(io, s, true)
    put(io, " with ", counted_noun(Int(length(s)), "element", "elements"))
end

@cold summary(io::IO, view::KeySet) = (put(io, "KeySet for a "); summary(io, view.dict))
@cold summary(io::IO, view::ValueIterator) = (put(io, "ValueIterator for a "); summary(io, view.dict))
