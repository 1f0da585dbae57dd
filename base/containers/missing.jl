# `missing`, which spreads through whatever is computed from it.

struct MissingException <: Exception
    msg::AbstractString
end

showerror(io::IO, e::MissingException) = print(io, "MissingException: ", e.msg)

ismissing(x) = x === missing
nonmissingtype(::Type{T}) where {T} = typesplit(T, Missing)

function nonmissingtype_checked(::Type{T}) where {T}
    R = nonmissingtype(T)
    R >: T && error("could not compute non-missing type")
    R <: Union{} && error("cannot convert a value to missing for assignment")
    return R
end

convert(::Type{T}, x::T) where {T>:Missing} = x
convert(::Type{T}, x) where {T>:Missing} = convert(nonmissingtype_checked(T), x)
convert(::Type{T}, x::T) where {T>:Union{Missing,Nothing}} = x
convert(::Type{T}, x) where {T>:Union{Missing,Nothing}} = convert(nonmissingtype_checked(nonnothingtype_checked(T)), x)

function promote_rule(T::Type{>:Missing}, S::Type)
    R = nonmissingtype(T)
    return R >: T ? Any : Union{promote_type(R, S),Missing}
end

function promote_rule(T::Type{>:Union{Missing,Nothing}}, S::Type)
    R = nonmissingtype(nonnothingtype(T))
    return R >: T ? Any : Union{promote_type(R, S),Missing,Nothing}
end

Core.@each f (==, <, min, max) begin
    f(::Missing, ::Missing) = missing
    f(::Missing, y) = missing
    f(x, ::Missing) = missing
end

Core.@each (f, both, left, right) ((isequal, true, false, false), (isless, false, false, true)) begin
    f(::Missing, ::Missing) = both
    f(::Missing, y) = left
    f(x, ::Missing) = right
end

isapprox(::Missing, ::Missing; kw...) = missing
isapprox(::Missing, y; kw...) = missing
isapprox(x, ::Missing; kw...) = missing

Core.@each f (
    !, ~, +, -, *, &, |, xor, zero, one, oneunit, isfinite, isinf, isodd, iseven, isinteger, isreal, isnan, iszero, ispow2,
    transpose, adjoint, float, complex, conj, abs, abs2, real, imag, sign, inv, sqrt, cbrt, exp, exp2, exp10, expm1,
    log, log2, log10, log1p, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh, exponent,
    sinpi, cospi, tanpi, sincospi, fourthroot,
) begin
    f(::Missing) = missing
end

Core.@each f (zero, one, oneunit) begin
    f(::Type{Missing}) = missing
    f(::Type{Any}) = throw(MethodError(f, (Any,)))
    f(::Type{T}) where {T>:Missing} = f(nonmissingtype_checked(T))
end

Core.@each f (float, complex) begin
    f(::Type{T}) where {T>:Missing} = T === Missing ? Missing : Union{f(nonmissingtype_checked(T)),Missing}
end

Core.@each f (+, -, *, /, ^, mod, rem, div, fld, cld, atan, hypot, log) begin
    f(::Missing, ::Missing) = missing
    f(::Missing, ::Number) = missing
    f(::Number, ::Missing) = missing
end

sincosd(::Missing) = (missing, missing)
float(A::AbstractArray{Union{T,Missing}}) where {T<:Number} = convert(AbstractArray{Union{float(T),Missing}}, A)
zero(A::AbstractArray{Union{T,Missing}}) where {T<:Number} = fill!(similar(A, T), zero(T))
^(::Missing, ::Integer) = missing
*(::Missing, ::Union{AbstractString,AbstractChar}) = missing
*(::Union{AbstractString,AbstractChar}, ::Missing) = missing
div(::Missing, ::Union{Missing,Number}, ::RoundingMode) = missing
div(::Number, ::Missing, ::RoundingMode) = missing
clamp(::Missing, lo, hi) = missing

# The other operand may settle the answer.
Core.@each (f, decisive) ((&, false), (|, true), (xor, nothing)) begin
    f(::Missing, ::Missing) = missing
    f(::Missing, y::Integer) = y === decisive ? y : missing
    f(x::Integer, ::Missing) = x === decisive ? x : missing
end

@noinline throw_missing_conversion(T) =
    throw(MissingException("cannot convert a missing value to type $T: use Union{$T, Missing} instead"))

round(::Missing, ::RoundingMode=RoundNearest; sigdigits=nothing, digits=nothing, base=nothing) = missing
round(::Type{T}, ::Missing, ::RoundingMode=RoundNearest) where {T} = T >: Missing ? missing : throw_missing_conversion(T)
round(::Type{T}, x::Real, mode::RoundingMode=RoundNearest) where {T>:Missing} = round(nonmissingtype_checked(T), x, mode)

Core.@each f (ceil, floor, trunc) begin
    f(::Missing; sigdigits=nothing, digits=nothing, base=nothing) = missing
    f(::Type{T}, ::Missing) where {T} = round(T, missing)
end

Core.@each Blank (Missing, Nothing) begin
    (::Type{A})(blank::Blank, dims...) where {A<:Array} = fill!(A(undef, dims...), blank)
end

coalesce() = missing
coalesce(::Missing, more...) = more isa LongTuple ? fold_tuple(coalesce, missing, more) : coalesce(more...)
coalesce(x, more...) = x

macro coalesce(args...)
    return foldr(args; init=:missing) do arg, otherwise
        :(let value = $(esc(arg)); ismissing(value) ? $otherwise : value end)
    end
end

struct SkipMissing{T}
    x::T
end

skipmissing(itr) = SkipMissing(itr)
IteratorSize(::Type{<:SkipMissing}) = SizeUnknown()
IteratorEltype(::Type{SkipMissing{T}}) where {T} = IteratorEltype(T)
eltype(::Type{SkipMissing{T}}) where {T} = nonmissingtype(eltype(T))
IndexStyle(::Type{SkipMissing{T}}) where {T} = IndexStyle(T)
eachindex(s::SkipMissing) = Filter(i -> s.x[i] !== missing, eachindex(s.x))
keys(s::SkipMissing) = Filter(i -> s.x[i] !== missing, keys(s.x))
filter(keep, s::SkipMissing{<:AbstractArray}) = collect(Filter(keep, s))
show(io::IO, s::SkipMissing) = (print(io, "skipmissing("); show(io, s.x); print(io, ')'))

function iterate(s::SkipMissing, state...)
    next = iterate(s.x, state...)
    while next !== nothing
        x, later = next
        x === missing || return (x, later)
        next = iterate(s.x, later)
    end
    return nothing
end

function getindex(s::SkipMissing, I...)
    x = s.x[I...]
    return x === missing ? throw(MissingException("the value at index $I is missing")) : x
end
