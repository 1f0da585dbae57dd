NamedTuple() = Core._named_tuple((), ())

function NamedTuple{names}(values::Tuple) where {names}
    check_field_count(names, values)
    return Core._named_tuple(names, values)
end

function NamedTuple{names,T}(values::Tuple) where {names,T<:Tuple}
    check_field_count(names, values)
    return Core._splat_new(NamedTuple{names,T}, convert(T, values))
end

check_field_count(names::Tuple, values::Tuple) =
    nfields(names) === nfields(values) || error("NamedTuple names and field types must have matching lengths")

NamedTuple(itr) = merge(NamedTuple(), itr)
NamedTuple(nt::NamedTuple) = nt
NamedTuple{names}(nt::NamedTuple) where {names} = select_fields(nt, Val(names))
NamedTuple{names}(itr) where {names} = NamedTuple{names}(Tuple(itr))
NamedTuple{names,T}(itr) where {names,T<:Tuple} = NamedTuple{names,T}(T(itr))
NamedTuple{names,T}(nt::NamedTuple) where {names,T<:Tuple} =
    NamedTuple{names,T}(Tuple(NamedTuple{names}(nt)))

convert(::Type{NamedTuple{names,T}}, nt::NamedTuple{names}) where {names,T<:Tuple} =
    nt isa NamedTuple{names,T} ? nt : NamedTuple{names,T}(Tuple(nt))

Tuple(nt::NamedTuple) = fields_of(nt, Val(nfields(nt)))
(::Type{T})(nt::NamedTuple) where {T<:Tuple} = convert(T, Tuple(nt))

# The first `N` fields, each read at a constant index so that it keeps its type.
fields_of(x, ::Val{0}) = ()
fields_of(x, ::Val{1}) = (getfield(x, 1),)
fields_of(x, ::Val{2}) = (getfield(x, 1), getfield(x, 2))
fields_of(x, ::Val{3}) = (getfield(x, 1), getfield(x, 2), getfield(x, 3))

@generated function fields_of(x, ::Val{N}) where {N}
    fields = Expr(:tuple)
    for i in 1:N::Int
        push!(fields.args, Expr(:call, :getfield, :x, i))
    end
    return fields
end

# The fields of a named tuple that a generated function will build. Nothing here is specialised on
# the names, since each new set of them would be compiled afresh.
struct FieldPlan
    names::Vector{Any}
    types::Vector{Any}
    reads::Expr
end

FieldPlan() = FieldPlan(Any[], Any[], Expr(:tuple))

function name_position(name::Symbol, names::Vector{Any})
    for i in eachindex(names)
        names[i] === name && return i
    end
    return 0
end

# Adds or replaces the fields `names`, read from the variable `source` of type `T`.
function plan_fields!(plan::FieldPlan, source::Symbol, @nospecialize(T), names::Vector{Any})
    for entry in names
        name = entry::Symbol
        i = name_position(name, plan.names)
        if i == 0
            i = length(push!(plan.names, name))
            resize!(plan.types, i)
            resize!(plan.reads.args, i)
        end
        plan.types[i] = fieldtype(T, name)
        plan.reads.args[i] = Expr(:call, :getfield, source, QuoteNode(name))
    end
    return plan
end

planned_tree(plan::FieldPlan) =
    Expr(:call, Core._splat_new, NamedTuple{(plan.names...,),Tuple{plan.types...}}, plan.reads)

@generated function select_fields(nt::NamedTuple{own}, ::Val{names}) where {own,names}
    wanted, present = listed(names), listed(own)
    for name in wanted
        name_position(name::Symbol, present) == 0 && return Expr(:call, :getfield, :nt, QuoteNode(name))
    end
    return planned_tree(plan_fields!(FieldPlan(), :nt, nt, wanted))
end

length(nt::NamedTuple) = nfields(nt)
isempty(nt::NamedTuple) = nfields(nt) === 0
empty(::NamedTuple) = NamedTuple()
firstindex(::NamedTuple) = 1
lastindex(nt::NamedTuple) = nfields(nt)
prevind(::NamedTuple, i::Integer) = Int(i) - 1
nextind(::NamedTuple, i::Integer) = Int(i) + 1
keys(::NamedTuple{names}) where {names} = names
values(nt::NamedTuple) = Tuple(nt)
keytype(::Union{NamedTuple,Type{<:NamedTuple}}) = Symbol
valtype(nt::Union{NamedTuple,Type{<:NamedTuple}}) = eltype(nt)
eltype(::Type{<:NamedTuple{<:Any,T}}) where {T} = eltype(T)
iterate(nt::NamedTuple, i::Int=1) = i > nfields(nt) ? nothing : (getfield(nt, i), i + 1)
@constprop :aggressive indexed_iterate(nt::NamedTuple, i::Int, state=1) = (getfield(nt, i), i + 1)

getindex(nt::NamedTuple, i::Int) = getfield(nt, i)
getindex(nt::NamedTuple, name::Symbol) = getfield(nt, name)
getindex(nt::NamedTuple, ::Colon) = nt
@constprop :aggressive getindex(nt::NamedTuple, names::Tuple{Vararg{Symbol}}) = NamedTuple{names}(nt)
getindex(nt::NamedTuple, names::AbstractVector{Symbol}) = NamedTuple{Tuple(names)}(nt)
haskey(nt::NamedTuple, key::Union{Integer,Symbol}) = isdefined(nt, key)
get(nt::NamedTuple, key::Union{Integer,Symbol}, default) = isdefined(nt, key) ? getfield(nt, key) : default
get(f::Callable, nt::NamedTuple, key::Union{Integer,Symbol}) =
    isdefined(nt, key) ? getfield(nt, key) : f()
setindex(nt::NamedTuple, value, name::Symbol) = merge(nt, NamedTuple{(name,)}((value,)))

first(nt::NamedTuple) = getfield(nt, 1)
tail(nt::NamedTuple{names}) where {names} = NamedTuple{tail(names)}(nt)
front(nt::NamedTuple{names}) where {names} = NamedTuple{front(names)}(nt)
reverse(nt::NamedTuple{names}) where {names} = NamedTuple{reverse(names)}(nt)
rest(nt::NamedTuple) = nt
@constprop :aggressive rest(nt::NamedTuple{names}, i::Int) where {names} = NamedTuple{rest(names, i)}(nt)

@constprop :aggressive function split_rest(nt::NamedTuple{names}, n::Int, state...) where {names}
    middle, final = split_rest(names, n, state...)
    return NamedTuple{middle}(nt), NamedTuple{final}(nt)
end

function map(f, nt::NamedTuple{names}, others::NamedTuple...) where {names}
    others isa Tuple{Vararg{NamedTuple{names}}} || throw(ArgumentError("Named tuple names do not match."))
    return NamedTuple{names}(map(f, Tuple(nt), map(Tuple, others)...))
end

filter(f, nt::NamedTuple) = nt[filter(name -> f(nt[name]), keys(nt))]

==(a::NamedTuple, b::NamedTuple) = keys(a) === keys(b) && Tuple(a) == Tuple(b)
isequal(a::NamedTuple, b::NamedTuple) = keys(a) === keys(b) && isequal(Tuple(a), Tuple(b))
<(a::NamedTuple{names}, b::NamedTuple{names}) where {names} = Tuple(a) < Tuple(b)
isless(a::NamedTuple{names}, b::NamedTuple{names}) where {names} = isless(Tuple(a), Tuple(b))
hash(nt::NamedTuple{names}, h::UInt) where {names} = xor(objectid(names), hash(Tuple(nt), h))

@generated function merge_fields(a::NamedTuple{a_names}, b::NamedTuple{b_names}) where {a_names,b_names}
    plan = plan_fields!(FieldPlan(), :a, a, listed(a_names))
    return planned_tree(plan_fields!(plan, :b, b, listed(b_names)))
end

merge(a::NamedTuple) = a
merge(a::NamedTuple, b::NamedTuple) = nfields(a) === 0 ? b : nfields(b) === 0 ? a : merge_fields(a, b)
merge(a::NamedTuple, b::NamedTuple, c::NamedTuple, more::NamedTuple...) = merge(merge(a, b), c, more...)

# The names go into a type, so that dispatch finds code that has them and the values' types.
function merge(a::NamedTuple, itr)
    names, call = store_fill(Any, 2, Tuple), store_fill(Any, 3, a)
    positions = itr isa Dict ? nothing : table_new()
    for (key, value) in itr
        name = key::Symbol
        at = positions === nothing ? 0 : table_get(positions, name)
        if at === 0
            store_set!(names, store_length(names) + 1, name)
            at = store_length(call) + 1
            positions === nothing || table_set!(positions, name, at)
        end
        store_set!(call, at, value)
    end
    store_set!(names, 1, Core.apply_type)
    store_set!(call, 1, merge_named)
    store_set!(call, 3, Core._apply_list(names))
    return Core._apply_list(call)::NamedTuple
end

merge_named(a::NamedTuple, ::Type{Names}, values...) where {Names} = merge(a, NamedTuple{Core._parameters(Names)}(values))

# The fields of `a` that `b` does not name.
structdiff(a::NamedTuple, ::Union{NamedTuple{names},Type{NamedTuple{names}}}) where {names} =
    nfields(a) === 0 || nfields(names) === 0 ? a : drop_fields(a, Val(names))

@generated function drop_fields(nt::NamedTuple{names}, ::Val{dropped}) where {names,dropped}
    kept, unwanted = Any[], listed(dropped)
    for name in listed(names)
        name_position(name::Symbol, unwanted) == 0 && push!(kept, name)
    end
    return planned_tree(plan_fields!(FieldPlan(), :nt, nt, kept))
end

macro NamedTuple(declarations)
    if !(declarations isa Expr && (declarations.head === :braces || declarations.head === :block))
        throw(ArgumentError("@NamedTuple expects {...} or begin...end"))
    end
    names, types = Expr(:tuple), Expr(:curly, :Tuple)
    for field in declarations.args
        field isa LineNumberNode && continue
        typed = field isa Expr && field.head === :(::)
        if !(typed || field isa Symbol)
            throw(ArgumentError("@NamedTuple must contain a sequence of name or name::type expressions"))
        end
        push!(names.args, QuoteNode(typed ? field.args[1] : field))
        push!(types.args, typed ? esc(field.args[2]) : :Any)
    end
    return :(NamedTuple{$names,$types})
end

# Keys and values of an indexable collection. Keyword arguments are the `Pairs` of a named tuple,
# whose `itr` is `nothing`.
struct Pairs{K,V,I,A} <: AbstractDict{K,V}
    data::A
    itr::I
end

Pairs{K,V}(data::A, itr::I) where {K,V,I,A} = Pairs{K,V,I,A}(data, itr)
Pairs{K}(data::A, itr::I) where {K,I,A} = Pairs{K,eltype(A),I,A}(data, itr)
Pairs(data::A, itr::I) where {I,A} = Pairs{eltype(I),eltype(A),I,A}(data, itr)

const KeywordPairs = Pairs{Symbol,V,Nothing,A} where {V,A<:NamedTuple}

pairs(nt::NamedTuple{names,T}) where {names,T<:Tuple} = Pairs{Symbol,value_type(T),Nothing,typeof(nt)}(nt, nothing)
pairs(t::Tuple) = Pairs{Int}(t, keys(t))

# Generated so that the type of keyword arguments is known to inference.
value_type(::Type{Tuple{}}) = Union{}
value_type(::Type{Tuple{E,Vararg{E,N}}}) where {E,N} = E
@generated value_type(::Type{T}) where {T} = joined_parameters(T)

keys(p::Pairs) = getfield(p, :itr)
keys(p::KeywordPairs) = keys(getfield(p, :data))
values(p::Pairs) = getfield(p, :data)
length(p::Pairs) = length(keys(p))
isempty(p::Pairs) = isempty(keys(p))
axes(p::Pairs) = axes(keys(p))
size(p::Pairs) = size(keys(p))
IteratorSize(::Type{<:Pairs{<:Any,<:Any,I}}) where {I} = IteratorSize(I)
haskey(p::Pairs, key) = key in keys(p)
haskey(p::KeywordPairs, key::Symbol) = isdefined(values(p), key)
getindex(p::Pairs, key) = values(p)[key]
setindex!(p::Pairs, value, key) = (values(p)[key] = value; p)
get(p::Pairs, key, default) = get(values(p), key, default)
get(f::Callable, p::Pairs, key) = get(f, values(p), key)
last(p::Pairs{K,V}) where {K,V} = (key = last(keys(p)); Pair{K,V}(key, p[key]))

@inline function iterate(p::Pairs{K,V}, state...) where {K,V}
    next = iterate(keys(p), state...)
    next === nothing && return nothing
    key = getfield(next, 1)
    return (Pair{K,V}(key, values(p)[key]), getfield(next, 2))
end

merge(a::NamedTuple, p::KeywordPairs) = merge(a, values(p))

macro Kwargs(declarations)
    fields = Expr(:macrocall, GlobalRef(Base, :var"@NamedTuple"), __source__, declarations)
    return :(let T = $(esc(fields))
        Pairs{Symbol,eltype(T),Nothing,T}
    end)
end

convert(::Type{NT}, t::Tuple) where {NT<:NamedTuple} = NT(t)
