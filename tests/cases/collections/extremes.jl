include("data/case.jl")

A = reshape(collect(1:24), 2, 3, 4)
M = [1.0 2 3; 4 5 6]
v = [3, 1, 2, 5]

@case M[:, 4]
@case M[3, :]
@case M[:, 2]
@case M[2, :]
@case zeros(0, 2)[:, 1]
@case let e = Expr(:vect, 1:40...); popfirst!(e.args); popfirst!(e.args); (sum(eval(e)), length(copy(e).args), tuple(e.args...)[1]) end
@case @. +(v, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18)
@case let a = collect(1.0:40); popfirst!(a); (sum(a), sort(a, rev=true)[1], maximum(a), (a .+ a)[1], view(a, 2:3) .* 2, findfirst(==(3), a), cumsum(a)[2], reshape(a, 3, :)[2], a' * a) end
@case let a = string.(1:40); popfirst!(a); (join(a)[1:3], sort(a)[1], unique(a)[1], Set(a) == Set(copy(a))) end
@case let a = collect(0x41:0x70); popfirst!(a); String(a) end
@case let a = collect(1:40); popfirst!(a); b = deepcopy(a); pushfirst!(b, 0); insert!(b, 3, 9); (b[1:4], a[1], sort!(a, rev=true)[1]) end
@case let a = [1, 2, 3, 4]; b = reshape(a, 2, 2); popfirst!(a); (a, b) end
@case range(0, 1, 5)
@case range(-2^40, 2^62, 4) |> collect
@case collect(range(-3, 7, 7))
@case range(0, 1, big(3)) |> collect
@case ntuple(identity, 30) == Tuple(1:30)
@case map(x -> 2x, Tuple(1:30)) |> sum
@case map(+, Tuple(1:30), Tuple(1:30))[30]
@case hash(Tuple(1:30)) == hash(Tuple(1.0:30))
@case Tuple(1:30) < Tuple(1:31)
@case filter(isodd, Tuple(1:30))
@case convert(NTuple{30,Float64}, Tuple(1:30))[end]
@case Tuple(1:30)[5:25]
@case [Tuple(1:30)..., 1.0][end]
@case NamedTuple{Tuple(Symbol.(:a, 1:30))}(Tuple(1:30)) |> values |> sum
@case (a=1, b=2)[(:c,)]
@case NamedTuple{(:b, :a)}((a=1, b=2.0, c=3))
@case convert(@NamedTuple{a::Float64}, (a=1,))
@case merge(@NamedTuple{a::Real}((1,)), (b=2,))
@case @Kwargs{a::Int}
@case let f(; k...) = k; (f(a=1)[:a], keys(f(a=1, b=2)), typeof(f()), f(a=1, b="")) end
@case let f(; a=0, k...) = values(k); f(a=1, b=2, c=3) end
@case collect(1:10^18)
@case zeros(10^10, 10^10)
@case v[1:typemax(Int)]
@case v[typemin(Int)]
@case M[typemax(Int), typemax(Int)]
@case M[1, typemin(Int)]
@case A[1, 1, typemax(Int)]
@case view(v, 2^60:2^60-1)
@case view(M, 2^60:2^60-1, :) .+ 1
@case view(v, 1:2)[typemax(Int)]
@case insert!([1], typemax(Int), 1)
@case resize!([1], typemax(Int))
@case copyto!([1], typemax(Int), [1], 1, 1)
@case reshape([1], 2^32, 2^32)
@case [i for i in typemax(Int)-1:typemax(Int)]
@case [i for i in typemin(Int)+2:-2:typemin(Int)]
@case iterate(v, typemax(Int))
@case iterate(v, 0)
@case circshift(Int[], 1)
@case circshift(v, typemax(Int))
