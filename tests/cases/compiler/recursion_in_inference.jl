# Results that depend on themselves, and types that grow without end.
ping(n) = n == 0 ? 0 : pong(n - 1) / 2
pong(n) = n == 0 ? "done" : n == 1 ? nothing : (ping(n - 2), n)[1]
println(ping(0), " ", ping(3), " ", pong(0), " ", pong(1))
wrap(x, n) = n == 0 ? x : wrap((x,), n - 1)
println(wrap(1, 12))
grow(n, xs...) = n == 0 ? length(xs) : grow(n - 1, xs..., n)
println(grow(50))
count_up(::Val{N}) where {N} = N == 60 ? N : count_up(Val(N + 1))
println(count_up(Val(0)))
function nest(n)
    x = 1
    for _ in 1:n
        x = [x]
    end
    x
end
println(typeof(nest(3)))
depth(x) = x isa Vector ? 1 + maximum(map(depth, x); init = 0) : 0
println(depth(Any[1, Any[2, Any[]], Any[Any[Any[3]]]]))
struct Chain{T}
    value::T
    rest::Union{Nothing,Chain{Tuple{T}}}
end
println(Chain(1, Chain((2,), nothing)))
function maybe_defined(n)
    for i in 1:n
        i > 1 && (last = (i, i / 2))
        i == n && return @isdefined(last) ? last : :none
    end
end
println(maybe_defined(0), maybe_defined(1), maybe_defined(3))
println(map(x -> x / 2, Int[]), map(x -> (x, "a"), Float64[]), [x > 0 ? x : nothing for x in Int[]])
println(Vector{<:Real} === Vector{<:Real}, (Vector{T} where {T<:Real}) isa Type{Vector{<:Real}})
