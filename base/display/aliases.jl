# A type is shown by a public constant of its own module, if exactly one fits.

mutable struct TypeAlias
    const home::Module
    const name::Symbol
    const parameters::Vector{Any}
    const members::Vector{Any}   # the members of a union that it stands for
end

@cold function show_alias(io, alias::TypeAlias, wheres::Vector{Any})
    put(io, qualified_name(io, alias.home, alias.name))
    show_type_parameters(io, alias.parameters, getglobal(alias.home, alias.name), wheres)
end

# Listed, as searching all of Base's names would be slow.
function base_aliases(name::Symbol)
    name === :Array && return (:Vector, :Matrix, :VecOrMat)
    name === :AbstractArray && return (:AbstractVector, :AbstractMatrix, :AbstractVecOrMat)
    name === :DenseArray && return (:DenseVector, :DenseMatrix, :DenseVecOrMat, :StridedVector, :StridedMatrix, :StridedArray)
    name === :BitArray && return (:BitVector, :BitMatrix)
    name === :Complex && return (:ComplexF16, :ComplexF32, :ComplexF64)
    name === :Slices && return (:RowSlices, :ColumnSlices)
    name === :Fix && return (:Fix1, :Fix2)
    return ()
end

# Adds the aliases that the module of `T` has for some of `members`.
@cold function add_aliases!(found::Vector{TypeAlias}, T, members::Vector{Any})
    home = Core._type_module(T)
    is_base = home === Base || home === Core
    names = (is_base ? base_aliases(Core._type_name(T)) : Core._names(home, home === Main, false, false))::Tuple
    for i in 1:nfields(names)
        alias = match_alias(is_base ? Base : home, getfield(names, i)::Symbol, members)
        alias === nothing || push!(found, alias)
    end
end

@cold function find_alias(T)
    T isa DataType || return (@lazily find_union_alias(T))::Union{Nothing,TypeAlias}
    found = TypeAlias[]
    add_aliases!(found, T, push!(Any[], T))
    return length(found) == 1 ? found[1] : nothing
end

function match_alias(home::Module, name::Symbol, members::Vector{Any})
    isdefinedglobal(home, name) && Core._is_const(home, name) || return nothing
    alias = getglobal(home, name)
    alias isa Type && alias !== Union{} || return nothing
    pattern = Core._unwrap(alias)
    if pattern isa DataType
        length(members) == 1 && Core._wrapper(pattern) !== alias || return nothing
    else
        length(members) > 1 || return nothing
    end
    variables = type_variables(alias)
    bound = type_variables(alias)
    patterns = Core._union_members(pattern)::Tuple
    covered = Any[]
    for i in 1:nfields(patterns)
        for member in members
            match_type!(bound, variables, getfield(patterns, i), member) || continue
            push!(covered, member)
            break
        end
        length(covered) == i || return nothing
    end
    return TypeAlias(home, name, bound, covered)
end

# `bound[i]` is `variables[i]` until that variable has met a value.
@cold function match_type!(bound::Vector{Any}, variables::Vector{Any}, pattern, actual)
    for i in 1:length(variables)
        pattern === variables[i] || continue
        bound[i] === pattern || return bound[i] === actual
        fits_variable(actual, pattern) || return false
        bound[i] = actual
        return true
    end
    pattern === actual && return true
    pattern isa Type && actual isa Type || return false
    pattern isa DataType && actual isa DataType || return Core._type_equal(pattern, actual)::Bool
    Core._wrapper(pattern) === Core._wrapper(actual) || return false
    patterns, actuals = Core._parameters(pattern)::Tuple, Core._parameters(actual)::Tuple
    nfields(patterns) == nfields(actuals) || return false
    for i in 1:nfields(patterns)
        match_type!(bound, variables, getfield(patterns, i), getfield(actuals, i)) || return false
    end
    return true
end

@cold function fits_variable(actual, var)
    actual isa TypeVar && return true
    actual isa Type || return true
    upper = Core._typevar_upper(var)
    return !Core._has_free_vars(actual) && (Core._has_free_vars(upper) || actual <: upper)
end

# Those that cover the most members come first.
@cold function union_aliases(members::Vector{Any})
    found = TypeAlias[]
    for member in members
        body = Core._unwrap(member)
        body isa DataType && add_aliases!(found, body, members)
    end
    return length(found) > 1 ? (@lazily sort!(found; by = alias -> -length(alias.members)))::Vector{TypeAlias} : found
end

@cold function find_union_alias(T)
    T isa Union || return nothing
    members = listed(Core._union_members(T))
    found = union_aliases(members)
    return !isempty(found) && length(found[1].members) == length(members) ? found[1] : nothing
end

@cold function show_union(io, T, wheres::Vector{Any})
    members = listed(Core._union_members(T))
    aliases = String[]
    for alias in (io_setting(io, :compact, true)::Bool ? union_aliases(members) : TypeAlias[])
        isempty(aliases) && length(alias.members) == length(members) && return show_alias(io, alias, wheres)
        @lazily take_alias!(aliases, members, io, alias)
    end
    put(io, "Union{")
    show_list(io, members)
    for i in 1:length(aliases)
        put(io, i > 1 || !isempty(members) ? ", " : "", aliases[i])
    end
    put(io, "}")
end

@cold function take_alias!(texts::Vector{String}, members::Vector{Any}, io, alias::TypeAlias)
    all(in(members), alias.members) || return
    filter!(!in(alias.members), members)
    push!(texts, written(show_alias, io, alias, Any[]))
end
