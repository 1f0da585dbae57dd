# The default generator. Its state is five words: four for the stream, and one to seed tasks from.

mutable struct Xoshiro <: AbstractRNG
    const state::Bytes
    Xoshiro(words::Vararg{Integer,5}) = set_words!(new(new_state()), words)
    Xoshiro(words::Vararg{Integer,4}) = start!(new(new_state()), map(UInt64, words))
    Xoshiro(seed=nothing) = seed!(new(new_state()), seed)
end

struct TaskLocalRNG <: AbstractRNG end
TaskLocalRNG(::Nothing) = TaskLocalRNG()

const AnyXoshiro = Union{Xoshiro,TaskLocalRNG}
const GLOBAL_RNG = TaskLocalRNG()

default_rng() = TaskLocalRNG()
default_rng(thread::Int) = TaskLocalRNG()

# The state that the task was last seeded with, which each test set starts from.
get_tls_seed() = get!(() -> copy(default_rng()), task_local_storage(), get_tls_seed)::Xoshiro
seed!(seed=nothing) = (seed!(default_rng(), seed); copy!(get_tls_seed(), default_rng()); default_rng())

new_state() = native(:bytes_new, Bytes, 40)

# The task that drew last, and its state. Other tasks keep theirs in their local storage.
mutable struct ActiveState
    task::Union{Nothing,Task}
    state::Bytes
    ActiveState() = new(nothing)
end

const ACTIVE = ActiveState()

state(rng::Xoshiro) = rng.state
state(::TaskLocalRNG) = ACTIVE.task === current_task() ? ACTIVE.state : Core.opaque(activate_state)()::Bytes

function activate_state()
    if ACTIVE.task === nothing
        ACTIVE.state = Xoshiro().state
    else
        Base.get_task_tls(ACTIVE.task)[TaskLocalRNG] = ACTIVE.state
        ACTIVE.state = get(() -> split_state(ACTIVE.state), task_local_storage(), TaskLocalRNG)
    end
    ACTIVE.task = current_task()
    return ACTIVE.state
end

# A new state that follows from the seed, and leaves the parent's stream alone.
function split_state(parent::Bytes)
    counter = state_word(parent, 4) + 0x9e3779b97f4a7c15
    native(:set_random_state_word, Nothing, parent, 4, counter)
    return Xoshiro([counter]).state
end

words(rng::AnyXoshiro) = ntuple(i -> state_word(state(rng), i - 1), Val(5))

function set_words!(rng::AnyXoshiro, words)
    for i in 1:5
        native(:set_random_state_word, Nothing, state(rng), i - 1, UInt64(words[i]))
    end
    return rng
end

start!(rng, (a, b, c, d)) = set_words!(rng, (a, b, c, d, a + 3b + 5c + 7d))

seed!(rng::AnyXoshiro, ::Nothing) = start!(rng, ntuple(_ -> native(:entropy_word, UInt64), Val(4)))
function seed!(rng::AnyXoshiro, seed)
    digest = seed_digest(seed)
    return start!(rng, ntuple(i -> state_word(digest, i - 1), Val(4)))
end

Base.copy(rng::AnyXoshiro) = Xoshiro(words(rng)...)
Base.copy!(to::AnyXoshiro, from::AnyXoshiro) = set_words!(to, words(from))
Base.:(==)(a::AnyXoshiro, b::AnyXoshiro) = words(a) == words(b)
Base.hash(rng::AnyXoshiro, h::UInt) = hash(words(rng), h)
Base.show(io::IO, rng::Xoshiro) = (print(io, type_name(io, Xoshiro)); show(io, words(rng)))
Base.show(io::IO, ::TaskLocalRNG) = print(io, type_name(io, TaskLocalRNG), "()")

function type_name(io, T)
    place = get(io, :module, Main)
    visible = place !== nothing && isdefined(place, nameof(T)) && getglobal(place, nameof(T)) === T
    return string(visible ? "" : "Random.", nameof(T))
end

top_bits(rng::AnyXoshiro, count::Int) = native(:xoshiro_bits, UInt64, state(rng), count)
rand_52_bits(rng::AnyXoshiro) = top_bits(rng, 52)
rand_masked(rng::AnyXoshiro, most::Int, mask::Int) = native(:xoshiro_masked, Int, state(rng), most, mask)
rand_below(rng::AnyXoshiro, count::UInt64) = native(:xoshiro_below, UInt64, state(rng), count)

rand(rng::AnyXoshiro) = native(:xoshiro_float, Float64, state(rng))
rand(rng::AnyXoshiro, ::SamplerType{Float64}) = rand(rng)
rand(rng::AnyXoshiro, ::SamplerType{Float32}) = unit_float(Float32, rand(rng, UInt32))
rand(rng::AnyXoshiro, ::SamplerType{Float16}) = unit_float(Float16, rand(rng, UInt16))
rand(rng::AnyXoshiro, ::SamplerType{Bool}) = isodd(top_bits(rng, 8))
rand(rng::AnyXoshiro, ::SamplerType{T}) where {T<:BitInteger64} = top_bits(rng, bit_width(T)) % T
function rand(rng::AnyXoshiro, ::SamplerType{T}) where {T<:BitInteger128}
    return (top_bits(rng, 64) % T) << 64 | top_bits(rng, 64) % T
end

unit_float(::Type{F}, bits) where {F} = F(bits >> Base.exponent_bits(F)) * (eps(F) / 2)

function rand!(rng::AnyXoshiro, array::Array{Float64}, ::SamplerType{Float64})
    native(:xoshiro_fill_floats, Nothing, state(rng), Base.run_of(array))
    return array
end

# The native makes the elements, which spares a pass to clear them.
function rand(rng::AnyXoshiro, ::Type{Float64}, dims::Dims)
    return Base.array_of(native(:xoshiro_floats, Store{Float64}, state(rng), Base.element_count(dims)), dims)
end

function rand!(rng::AnyXoshiro, array::Array{Bool}, ::SamplerType{Bool})
    native(:xoshiro_fill_bools, Nothing, state(rng), array.store, array.offset, length(array))
    return array
end

# The words that would fill this many bytes of an array.
bulk_words(rng::AnyXoshiro, bytes::Int) = native(:xoshiro_words, Store{UInt64}, state(rng), bytes)

function rand!(rng::AnyXoshiro, array::Array{T}, ::SamplerType{T}) where {T<:Union{BitInteger,Float16,Float32}}
    words = bulk_words(rng, sizeof(T) * length(array))
    for i in eachindex(array)
        array[i] = packed_element(T, words, i)
    end
    return array
end

# Element `i` of the words, read as an array of `T`.
function packed_element(::Type{T}, words::Store{UInt64}, i::Int) where {T<:BitInteger64}
    word, bit = divrem((i - 1) * bit_width(T), 64)
    return (store_get(words, word + 1) >> bit) % T
end
function packed_element(::Type{T}, words::Store{UInt64}, i::Int) where {T<:BitInteger128}
    return (store_get(words, 2i) % T) << 64 | store_get(words, 2i - 1) % T
end
function packed_element(::Type{F}, words::Store{UInt64}, i::Int) where {F<:IEEEFloat}
    return unit_float(F, packed_element(Base.uinttype(F), words, i))
end
