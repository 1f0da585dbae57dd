struct Changed; a; end
old = Changed(1)
struct Changed; a; b; end
println(replace(repr(old), r"\d+:\d+" => "WORLDS"))
println(Tuple{T,Pair{T,T} where T} where T, " ", Tuple{T,Vector} where T, " ", Tuple{T,Dict{T,Int} where T<:Real} where T)
println(Vector{Union{Int,Nothing}}, " ", Type{T} where T<:Union{Int,Float64}, " ", Union{Vector{T},Set{T}} where T, " ", VecOrMat, " ", Tuple{Vararg{T}} where T, " ", NamedTuple{N,Tuple{Int}} where N)
println(Union{Float32,Missing}[1], Union{Bool,Nothing}[true, nothing], typeof(Union{}), Base.Callable, Vector{Union{}}, Type{Union{}}, typeof(Vector), Ref{<:Union{Int,Vector}})
struct Unit{Name} end
Base.show(io::IO, ::Type{Unit{Name}}) where {Name} = print(io, Name)
println(Unit{:m}(), " ", Vector{Unit{:m}}, " ", Unit{:s}[], " ", Unit, " ", Vector{Int})
struct Money; cents::Int; end
Base.show(io::IO, m::Money) = print(io, get(io, :compact, false) ? "" : "USD ", m.cents)
display([Money(1) Money(200)]); display([Money(1)]); display(Dict(1 => Money(2))); println((Money(1), [Money(2)], Set([Money(3)]), 1 => Money(4)))
struct Diagonal2 <: AbstractMatrix{Float64} end
Base.size(::Diagonal2) = (2, 2)
Base.getindex(::Diagonal2, i::Int, j::Int) = i == j ? 1.5 : 0.0
Base.replace_in_print_matrix(::Diagonal2, i::Integer, j::Integer, s::AbstractString) = i == j ? s : Base.replace_with_centered_mark(s)
Base.showarg(io::IO, ::Diagonal2, toplevel) = print(io, "diagonal")
display(Diagonal2()); display(view(Diagonal2(), :, 1)); println(Diagonal2())
Base.print_matrix(stdout, [1 2; 3 4], "[", ", ", "]"); println()
Base.print_array(stdout, [1, 2]); println()
struct Lazy <: AbstractVector{Int} end
Base.size(::Lazy) = (3,)
Base.getindex(::Lazy, i::Int) = i^2
Base.show(io::IO, ::Lazy) = print(io, "lazy")
display(Lazy()); display([Lazy()]); println([Lazy()])
struct Table <: AbstractDict{Symbol,Int} end
Base.length(::Table) = 1
Base.iterate(::Table, done = false) = done ? nothing : (:a => 1, true)
println(Table()); display(Table()); println(keys(Table()), values(Table()))
struct Twice <: Function end
(::Twice)(x) = 2x
println(Twice(), " ", repr(Twice()), " ", typeof(Twice())); display(Twice())
display(["日本" "a"; "b" "語"]); display([big(1) // 3, 10]); display([-Inf NaN; 1 -1e-7]); display(Float32[1e10 1.5]); display(zeros(Bool, 1, 2, 2))
println(Symbol[], String[], Vector{Int}[], Tuple{}[], [()], [[]], [Symbol("a b")], Real[1, 2.5], [1:2], [Ref(1)], Function[sin], [Base], [MIME("a/b")])
println(sprint(showerror, ErrorException("a"), []), sprint(Base.display_error, ErrorException("b"), []))
