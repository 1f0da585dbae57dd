# Arrays on one line, as they are written in source.

# Whether values of this type show what type they have.
@tiered function typeinfo_implicit(T)
    (T === Float64 || T === Int || T === Char || T === String || T === Symbol || Core._is_singleton(T)) && return true
    Core._is_concrete(T) || return false
    T <: Array && return typeinfo_implicit(getfield(Core._parameters(T), 1))
    T <: AbstractDict && return typeinfo_implicit(@lazily keytype(T)) && typeinfo_implicit(@lazily valtype(T))
    T <: Union{Tuple,Pair,NamedTuple} || return false
    types = Core._fieldtypes(T)::Tuple
    @fieldwise for i in 1:nfields(types)
        typeinfo_implicit(getfield(types, i)) || return false
    end
    return true
end

# Whether the context has already told the reader the element type of `x`.
@tiered function is_eltype_known(io, x)
    T = io_setting(io, :typeinfo, Any)
    T !== Any && T isa Type && x isa T && T <: Union{AbstractArray,AbstractDict,AbstractSet} || return false
    return Core._type_equal(@lazily(eltype(T)), @lazily(eltype(x)))::Bool
end

# What comes before the elements, and whether they show their type themselves.
@tiered function typeinfo_prefix(io::IO, x)
    is_eltype_known(io, x) && return ("", false)
    T = @lazily eltype(x)
    !(@lazily isempty(x))::Bool && typeinfo_implicit(T) && return ("", true)
    text = usual_type_text(io, T)
    return (text === nothing ? shown_text(io, T) : text, false)
end

# Writes the prefix, and gives the context for the elements.
@tiered function open_elements(io, x)
    prefix, implicit = typeinfo_prefix(io, x)
    prefix === "" || put(io, prefix)
    return implicit ? io : io_with(io, :typeinfo, @lazily eltype(x))
end

@tiered function show_iterated(io, items, from::Int, to::Int, separator::String)
    i = 0
    for item in items
        i += 1
        i < from && continue
        i > from && put(io, separator)
        put_shown(io, item)
        i == to && break
    end
end

joined_run(numbers::Vector, from::Int, to::Int, separator::String) = join((numbers[i] for i in from:to), separator)

# Shows the items from `from` to `to`, counted from 1.
@tiered function show_elements(io, items, from::Int, to::Int, separator::String)
    items isa AbstractArray || return @lazily show_iterated(io, items, from, to, separator)
    items isa Vector{Int} && prints_as_usual(0) && return put(io, joined_run(items, from, to, separator))
    if items isa Vector{Float64} && prints_as_usual(0.0) && !io_flag(io, :compact)
        return put(io, joined_run(items, from, to, separator))
    end
    before = (@lazily firstindex(items))::Int - 1
    for i in from:to
        i > from && put(io, separator)
        is_set = (@lazily isassigned(items, before + i))::Bool
        is_set ? put_shown(io, @lazily getindex(items, before + i)) : put(io, undef_ref_str)
    end
end

# With `:limit`, a longer list loses its middle.
const LONGEST_LIMITED_LIST = 20

@tiered function show_vector(io::IO, v, opening, closing)
    io = open_elements(io, v)
    put(io, opening)
    if !show_circular(io, v)
        inner = inside(io, v)
        n = (@lazily length(v))::Int
        if n > LONGEST_LIMITED_LIST && io_flag(io, :limit)
            half = LONGEST_LIMITED_LIST ÷ 2
            show_elements(inner, v, 1, half, ", ")
            put(io, "  …  ")
            show_elements(inner, v, n - half + 1, n, ", ")
        else
            show_elements(inner, v, 1, n, ", ")
        end
    end
    put(io, closing)
end

@tiered show_vector(io::IO, v) = show_vector(io, v, "[", "]")

@cold function show_delim_array(io::IO, items, opening, delimiter, closing, delimit_one::Bool)
    put(io, opening)
    n = Int(length(items))
    show_circular(io, items) || show_elements(inside(io, items), items, 1, n, string(delimiter, " "))
    put(io, delimit_one && n == 1 ? delimiter : "", closing)
end

# The indices to show along an axis, with `nothing` for a gap.
@tiered function shown_indices(io, axis, longest::Int, kept::Int)
    low, high = Int(first(axis))::Int, Int(last(axis))::Int
    indices = Union{Nothing,Int}[]
    is_cut = high - low >= longest && io_flag(io, :limit)
    for i in low:(is_cut ? low + kept - 1 : high)
        push!(indices, i)
    end
    is_cut || return indices
    push!(indices, nothing)
    for i in high - kept + 1:high
        push!(indices, i)
    end
    return indices
end

# Shows the part of `a` whose indices after dimension `d` are `outer`.
@cold function show_block(io, a, d::Int, outer::Tuple)
    d == 2 && return show_rows(io, a, outer)
    is_first = true
    for i in shown_indices(io, axes(a, d), 10, 3)
        is_first || put(io, ";"^d, " ")
        is_first = false
        i === nothing ? put(io, "… ") : show_block(io, a, d - 1, (i, outer...))
    end
end

@tiered function show_rows(io, a, outer::Tuple)
    rows, columns = shown_indices(io, axes(a, 1), 4, 2), shown_indices(io, axes(a, 2), 4, 2)
    for i in rows
        i === rows[1] || put(io, "; ")
        i === nothing && (put(io, "… "); continue)
        for j in columns
            j === columns[1] || put(io, " ")
            j === nothing && (put(io, "…"); continue)
            isassigned(a, i, j, outer...) ? put_shown(io, a[i, j, outer...]) : put(io, undef_ref_str)
        end
    end
end

@tiered function show_nonvector(io, a)
    if ndims(a) == 0
        isassigned(a) || return put(io, "Array{", eltype(a), ", 0}(UndefInitializer())")
        return put(io, "fill(", shown_text(io, a[]), ")")
    end
    isempty(a) && a isa BitArray && return @lazily summary(io, a)
    isempty(a) && return put(io, Array{eltype(a),ndims(a)}, "(undef, ", join(size(a), ", "), ")")
    io = open_elements(io, a)
    put(io, "[")
    if !show_circular(io, a)
        ndims(a) == 2 ? show_rows(inside(io, a), a, ()) : show_block(inside(io, a), a, ndims(a), ())
    end
    put(io, size(a, ndims(a)) == 1 ? ";"^ndims(a) * "]" : "]")
end

@tiered function show(io::IO, a::AbstractArray)
    a isa AbstractVector && return show_vector(io, a)
    @lazily show_nonvector(io, a)
    return nothing
end
