# Finding the keys of elements.

function findnext(test::Function, A, start)
    i, stop = oftype(first(keys(A)), start), last(keys(A))
    i > stop && return nothing
    while !test(A[i])
        i == stop && return nothing
        i = nextind(A, i)
    end
    return i
end

function findprev(test::Function, A, start)
    i, stop = oftype(first(keys(A)), start), first(keys(A))
    i < stop && return nothing
    while !test(A[i])
        i == stop && return nothing
        i = prevind(A, i)
    end
    return i
end

Core.@each (name, indices) ((findnext, Int(start):lastindex(v)), (findprev, Int(start):-1:firstindex(v))) begin
    function name(test::Function, v::Union{AbstractVector,Tuple}, start::Integer)
        for i in indices
            test(v[i]) && return i
        end
        return nothing
    end
end

function first_key(test, keyed)
    for (key, x) in keyed
        test(x) && return key
    end
    return nothing
end

is_searchable(A, x) = A isa Array && x isa eltype(A) && is_plain(eltype(A))
position_of_equal(a::Array{T}, x::T) where {T} = assume_length(native(:run_find, Int, run_of(a), isbitstype(T), x))

function findfirst(test::Function, A)
    test isa Fix2{<:Union{typeof(==),typeof(isequal)}} && is_searchable(A, test.x) || return first_key(test, pairs(A))
    position = position_of_equal(A, test.x)
    # Julia searches bytes as memory, whatever their shape.
    return position === 0 ? nothing : eltype(A) <: Union{Int8,UInt8} ? position : keys(A)[position]
end

findlast(test::Function, A) = first_key(test, Iterators.reverse(pairs(A)))
findfirst(test::Function, v::Union{AbstractVector,Tuple}) = findnext(test, v, firstindex(v))
findlast(test::Function, v::Union{AbstractVector,Tuple}) = findprev(test, v, lastindex(v))

findall(test::Function, A) = collect(eltype(keys(A)), first(p) for p in pairs(A) if test(last(p)))

function findall(test::Function, v::AbstractVector)
    found = Int[]
    for i in eachindex(v)
        test(v[i]) && push!(found, i)
    end
    return found
end

findall(test::Fix2{typeof(in)}, v::AbstractVector) = with_fast_in(members -> findall(x -> x in members, v), test.x)

findnext(A, start) = findnext(identity, A, start)
findprev(A, start) = findprev(identity, A, start)
findfirst(A) = findfirst(identity, A)
findlast(A) = findlast(identity, A)
findall(A) = findall(identity, A)

function indexin(wanted, A::AbstractArray)
    first_keys = Dict{eltype(A),keytype(A)}()
    for (key, x) in pairs(A)
        get!(first_keys, x, key)
    end
    return Union{Nothing,keytype(A)}[get(first_keys, x, nothing) for x in wanted]
end
