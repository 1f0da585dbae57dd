# The bytes that Julia would use for the value and all that it reaches, which is not what Luau uses.
function summarysize(@nospecialize(root); exclude = Union{DataType,TypeName,Method}, chargeall = Union{})
    total, seen, pending = 0, IdSet{Any}(), Any[root]
    while !isempty(pending)
        x = pop!(pending)
        (x in seen || x isa exclude && x !== root) && continue
        push!(seen, x)
        total += own_size(x, pending)::Int
    end
    return total
end

const ARRAY_HEADER_BYTES = 32

own_size(::Union{Symbol,Module,Type,Store,Bytes,Table,Handle}, ::Vector{Any}) = 0
own_size(s::String, ::Vector{Any}) = sizeof(Int) + sizeof(s)

function own_size(a::Array{T,N}, pending::Vector{Any}) where {T,N}
    isbitstype(T) || foreach(i -> isassigned(a, i) && push!(pending, a[i]), eachindex(a))
    return ARRAY_HEADER_BYTES + N * sizeof(Int) + sizeof(a)
end

own_size(x::Union{Dict,IdDict}, pending::Vector{Any}) = (push!(pending, collect(keys(x)), collect(values(x))); 64)
own_size(x::Union{Set,IdSet}, pending::Vector{Any}) = (push!(pending, collect(x)); 64)

function own_size(@nospecialize(x), pending::Vector{Any})
    for i in 1:nfields(x)
        isdefined(x, i) && !isbitstype(fieldtype(typeof(x), i)) && push!(pending, getfield(x, i))
    end
    return sizeof(typeof(x))
end
