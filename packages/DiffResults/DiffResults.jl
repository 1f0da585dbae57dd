# Holds a function's value together with its derivatives, so that one pass can give them all.
module DiffResults

export DiffResult

mutable struct DiffResult{O,V,D<:Tuple}
    value::V
    derivs::D
end

DiffResult(value::Union{Number,AbstractArray}, derivs::Tuple) = DiffResult{length(derivs),typeof(value),typeof(derivs)}(value, derivs)
DiffResult(value::Union{Number,AbstractArray}, derivs::Union{Number,AbstractArray}...) = DiffResult(value, derivs)

GradientResult(x::AbstractArray) = DiffResult(first(x), zero(x))
JacobianResult(y::AbstractArray, x::AbstractArray=y) = DiffResult(zero(y), zeros(eltype(y), length(y), length(x)))
HessianResult(x::AbstractArray) = DiffResult(first(x), zero(x), zeros(eltype(x), length(x), length(x)))

# What holds `new` afterwards: `old` itself if it can be written to.
stored(old::Number, new) = oftype(old, new)
stored(old::AbstractArray, new) = isbits(old) ? convert(typeof(old), new) : copyto!(old, new)

value(r::DiffResult) = r.value
value!(r::DiffResult, x) = (r.value = stored(r.value, x); r)
value!(f, r::DiffResult, x) = value!(r, map(f, x))

derivative(r::DiffResult, ::Type{Val{i}}=Val{1}) where {i} = r.derivs[i]
function derivative!(r::DiffResult, x::Union{Number,AbstractArray}, ::Type{Val{i}}=Val{1}) where {i}
    r.derivs = Base.setindex(r.derivs, stored(r.derivs[i], x), i)
    return r
end

gradient(r::DiffResult) = derivative(r)
jacobian(r::DiffResult) = derivative(r)
hessian(r::DiffResult) = derivative(r, Val{2})
gradient!(r::DiffResult, x) = derivative!(r, x)
jacobian!(r::DiffResult, x) = derivative!(r, x)
hessian!(r::DiffResult, x) = derivative!(r, x, Val{2})

Base.eltype(::Type{<:DiffResult{O,V}}) where {O,V} = eltype(V)
Base.:(==)(a::DiffResult, b::DiffResult) = a.value == b.value && a.derivs == b.derivs
Base.copy(r::DiffResult) = DiffResult(copy(r.value), map(copy, r.derivs))
Base.show(io::IO, r::DiffResult) = print(io, r.value isa Number && isbits(r.derivs) ? "Immutable" : "Mutable", "DiffResult(", r.value, ", ", r.derivs, ")")

end
