macro each(expressions...)
    Expr(:block, map(expressions) do ex
        :(println(try repr($(esc(ex))) catch e; e isa MethodError ? "MethodError" : sprint(showerror, e) end))
    end...)
end

struct Dual <: Real
    value::Float64
    slope::Float64
end
Dual(x::Real) = Dual(x, 0)
Dual(x::Dual) = x
Base.promote_rule(::Type{Dual}, ::Type{<:Real}) = Dual
Base.:+(a::Dual, b::Dual) = Dual(a.value + b.value, a.slope + b.slope)
Base.:*(a::Dual, b::Dual) = Dual(a.value * b.value, a.value * b.slope + a.slope * b.value)
Base.:<(a::Dual, b::Dual) = a.value < b.value
x = Dual(3, 1)
@each 2x + 1 x^3 x - x x > 2 max(x, 5) zero(x) muladd(x, 2, 1) evalpoly(x, (1, 2, 3)) abs2(x) x == 3 sum([x, x]) complex(x, 1) * 2 sin(x) x * pi

struct Mod7 <: Integer
    n::Int
    Mod7(n::Int) = new(mod(n, 7))
end
Base.promote_rule(::Type{Mod7}, ::Type{Int}) = Mod7
Base.:+(a::Mod7, b::Mod7) = Mod7(a.n + b.n)
Base.:*(a::Mod7, b::Mod7) = Mod7(a.n * b.n)
Base.show(io::IO, a::Mod7) = print(io, a.n, "₇")
@each Mod7(3) + 5 Mod7(3)^6 one(Mod7) prod([Mod7(2), Mod7(5)]) Mod7(10) == 3 iszero(Mod7(7)) string(Mod7(1), "")
