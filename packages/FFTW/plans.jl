# The native keeps its own recent plans, so one here only remembers what to do.

# These tune FFTW's search for a quick plan, and never change a result.
const MEASURE, DESTROY_INPUT, UNALIGNED, EXHAUSTIVE, PRESERVE_INPUT, PATIENT, ESTIMATE = UInt32.((0, 1, 2, 8, 16, 32, 64))
const NO_TIMELIMIT = -1.0

set_num_threads(::Integer) = nothing
get_num_threads() = 1

"A transform of arrays of one size: `p * x` applies it, and `p \\ y` undoes it."
struct Plan{T,N,F,G,D}
    name::String
    apply::F
    undo::G
    input::Dims{N}
    output::Dims{N}
    dims::D
    in_place::Bool
    result::Type
end

function plan(name::String, apply, undo, x::AbstractArray{<:Any,N}, dims, T::Type, R::Type, output::Dims=size(x);
              in_place::Bool=false, flags::Integer=ESTIMATE, timelimit::Real=NO_TIMELIMIT, num_threads=nothing) where {N}
    checked_region(x, dims)
    return Plan{T,N,typeof(apply),typeof(undo),typeof(dims)}(name, apply, undo, size(x), output, dims, in_place, R)
end

complex_type(x) = Complex{precision_of(x)}
float_type(x) = eltype(x) <: Real ? precision_of(x) : complex_type(x)
point_count(dims::Dims, region) = prod(d -> dims[d], region; init=1)

scaled_fft(x, dims) = fft(x, dims) ./ point_count(size(x), dims)

for (name, label, undo, type) in ((:fft, "forward", ifft, complex_type), (:ifft, "inverse", fft, complex_type),
                                  (:bfft, "backward", scaled_fft, complex_type),
                                  (:dct, "DCT (DCT-II)", idct, float_type), (:idct, "IDCT (DCT-III)", dct, float_type))
    planner = Symbol(:plan_, name)
    @eval $planner(x::AbstractArray, dims=1:ndims(x); options...) =
        plan($label, y -> $name(y, dims), y -> $undo(y, dims), x, dims, $type(x), $type(x); options...)
    @eval $(Symbol(planner, :!))(x::AbstractArray, dims=1:ndims(x); options...) =
        $planner(x, dims; in_place=true, options...)
end

plan_r2r(x::AbstractArray, kinds, dims=1:ndims(x); options...) =
    plan("r2r", y -> r2r(y, kinds, dims), y -> inverse_r2r(y, kinds, dims), x, dims, float_type(x), float_type(x);
         options...)
plan_r2r!(x::AbstractArray, kinds, dims=1:ndims(x); options...) = plan_r2r(x, kinds, dims; in_place=true, options...)

function plan_rfft(x::AbstractArray{<:Real}, dims=1:ndims(x); options...)
    n = size(x, first(dims))
    return plan("real-to-complex", y -> rfft(y, dims), y -> irfft(y, n, dims), x, dims, precision_of(x), complex_type(x),
                with_extent(size(x), first(dims), n ÷ 2 + 1); options...)
end

plan_irfft(x::AbstractArray, n::Integer, dims=1:ndims(x); options...) =
    plan("complex-to-real", y -> irfft(y, n, dims), y -> rfft(y, dims), x, dims, complex_type(x), precision_of(x),
         with_extent(size(x), first(dims), Int(n)); options...)
plan_brfft(x::AbstractArray, n::Integer, dims=1:ndims(x); options...) =
    (p = plan_irfft(x, n, dims; options...); point_count(p.output, dims) * p)

remade(p::Plan{<:Any,N}, T::Type, name, apply, undo, input, output, result) where {N} =
    Plan{T,N,typeof(apply),typeof(undo),typeof(p.dims)}(name, apply, undo, input, output, p.dims, p.in_place, result)

Base.inv(p::Plan{T}) where {T} = remade(p, p.result, "inverse " * p.name, p.undo, p.apply, p.output, p.input, T)
plan_inv(p::Plan) = inv(p)

scaled!(y::AbstractArray, factor::Number) = (y .*= factor)

Base.:*(factor::Number, p::Plan{T}) where {T} =
    remade(p, T, "scaled " * p.name, x -> scaled!(p.apply(x), factor), y -> scaled!(p.undo(y), inv(factor)), p.input,
           p.output, p.result)
Base.:*(p::Plan, factor::Number) = factor * p

function applied(p::Plan, x::AbstractArray)
    size(x) == p.input || throw(ArgumentError("FFTW plan applied to wrong-size array"))
    return p.apply(x)
end

Base.:*(p::Plan, x::AbstractArray) = p.in_place ? copyto!(x, applied(p, x)) : applied(p, x)
Base.:\(p::Plan, y::AbstractArray) = inv(p) * y

function mul!(y::AbstractArray, p::Plan, x::AbstractArray)
    size(y) == p.output || throw(ArgumentError("FFTW plan applied to wrong-size output"))
    return copyto!(y, applied(p, x))
end

ldiv!(x::AbstractArray, p::Plan, y::AbstractArray) = mul!(x, inv(p), y)

Base.size(p::Plan) = p.input
Base.size(p::Plan, d::Integer) = p.input[d]
Base.ndims(::Plan{<:Any,N}) where {N} = N
Base.length(p::Plan) = prod(p.input)
Base.eltype(::Type{<:Plan{T}}) where {T} = T
Base.broadcastable(p::Plan) = Ref(p)
fftdims(p::Plan) = p.dims

Base.show(io::IO, p::Plan) =
    print(io, "FFTW ", p.in_place ? "in-place " :
          "", p.name, " plan for ", Base.dims2string(p.input), " array of ", eltype(p))
