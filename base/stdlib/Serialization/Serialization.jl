# Values as bytes, in Julu's own format: each is a tag, then its parts.
module Serialization

using Core.Intrinsics

export serialize, deserialize

const HEADER = "Julu data 1\n"

@enum Tag::UInt8 UNDEFINED SEEN STRING SYMBOL BIGINT BIGFLOAT REGEX ROOT MODULE BOTTOM UNION UNIONALL TYPEVAR VARARG DATATYPE FUNCTION_TYPE TYPED

const Hashed = Union{Dict,IdDict,Set,Base.IdSet}

# Mutable objects are numbered as they are met, which keeps sharing and cycles.
struct Writer{T<:IO}
    io::T
    numbers::IdDict{Any,Int}
end

struct Reader{T<:IO}
    io::T
    objects::Vector{Any}
end

function serialize(io::IO, x)
    write(io, HEADER)
    put(Writer(io, IdDict{Any,Int}()), x)
    return nothing
end

function deserialize(io::IO)
    eof(io) && throw(EOFError())
    read(io, sizeof(HEADER)) == codeunits(HEADER) ||
        error("`deserialize` reads only data that Julu's `serialize` wrote; Julia's own format is not supported")
    return take(Reader(io, Any[]))
end

serialize(path::AbstractString, x) = open(io -> serialize(io, x), path, "w")
deserialize(path::AbstractString) = open(deserialize, path)

# Writing

put_tag(w::Writer, tag::Tag) = write(w.io, UInt8(tag))
put_parts(w::Writer, tag::Tag, parts...) = (put_tag(w, tag); foreach(part -> put(w, part), parts))
put_text(w::Writer, tag::Tag, text::String) = (put_tag(w, tag); write(w.io, sizeof(text)); write(w.io, text))
number!(w::Writer, x) = w.numbers[x] = length(w.numbers) + 1

function put(w::Writer, @nospecialize(x))
    number = get(w.numbers, x, 0)
    number == 0 ? put_new(w, x) : (put_tag(w, SEEN); write(w.io, number))
    return nothing
end

put_new(w::Writer, x::String) = put_text(w, STRING, x)
put_new(w::Writer, x::Symbol) = put_text(w, SYMBOL, String(x))
put_new(w::Writer, x::BigInt) = put_text(w, BIGINT, string(x; base=16))
put_new(w::Writer, x::BigFloat) = put_parts(w, BIGFLOAT, string(x), precision(x))
put_new(w::Writer, x::Regex) = put_parts(w, REGEX, x.pattern, x.compile_options, x.match_options)
put_new(w::Writer, x::Module) = parentmodule(x) === x ? put_parts(w, ROOT, nameof(x)) : put_parts(w, MODULE, parentmodule(x), nameof(x))
put_new(w::Writer, x::TypeVar) = (put_parts(w, TYPEVAR, x.name, x.lb, x.ub); number!(w, x))
put_new(w::Writer, x::Core.TypeofVararg) = put_parts(w, VARARG, map(i -> getfield(x, i), filter(i -> isdefined(x, i), (:T, :N))))
put_new(::Writer, x::Union{Task,Core.Handle,Core.Table}) = error("serializing a `$(typeof(x))` is not supported")

function put_new(w::Writer, @nospecialize(T::Type))
    T === Union{} && return put_tag(w, BOTTOM)
    T isa Union && return put_parts(w, UNION, T.a, T.b)
    T isa UnionAll && return put_parts(w, UNIONALL, T.var, T.body)
    if T <: Function && startswith(String(nameof(T)), '#')
        Base.issingletontype(T) && !startswith(String(nameof(T.instance)), '#') ||
            error("serializing an anonymous function is not supported")
        put_parts(w, FUNCTION_TYPE, parentmodule(T), nameof(T.instance))
    else
        put_parts(w, DATATYPE, parentmodule(T), nameof(T))
        write(w.io, length(T.parameters))
        foreach(parameter -> put(w, parameter), T.parameters)
    end
    return number!(w, T)
end

function put_new(w::Writer, x)
    put_parts(w, TYPED, typeof(x))
    ismutable(x) && number!(w, x)
    put_contents(w, x)
end

function put_contents(w::Writer, x::T) where {T}
    isprimitivetype(T) && return write(w.io, reinterpret(NTuple{sizeof(T),UInt8}, x)...)
    for i in 1:fieldcount(T)
        isdefined(x, i) ? put(w, getfield(x, i)) : put_tag(w, UNDEFINED)
    end
end

is_plain(T::Type) = T <: Union{Bool,Base.BitInteger,Base.IEEEFloat} && isconcretetype(T)

function put_contents(w::Writer, array::Union{Array{T},Memory{T}}) where {T}
    foreach(n -> write(w.io, n), size(array))
    is_plain(T) && return write(w.io, array)
    for i in eachindex(array)
        isassigned(array, i) ? put(w, array[i]) : put_tag(w, UNDEFINED)
    end
end

function put_contents(w::Writer, table::Hashed)
    write(w.io, length(table))
    for entry in table
        table isa AbstractDict ? (put(w, entry.first); put(w, entry.second)) : put(w, entry)
    end
end

function put_contents(w::Writer, store::Core.Store)
    write(w.io, store_length(store))
    for i in 1:store_length(store)
        store_isset(store, i) ? put(w, store_get(store, i)) : put_tag(w, UNDEFINED)
    end
end

function put_contents(w::Writer, bytes::Core.Bytes)
    write(w.io, bytes_length(bytes))
    foreach(i -> write(w.io, bytes_get(bytes, i)), 0:bytes_length(bytes)-1)
end

# Reading

struct Undefined end

remember!(r::Reader, x) = (push!(r.objects, x); x)

function take_text(r::Reader)
    count = read(r.io, Int)
    bytes = read(r.io, count)
    return length(bytes) == count ? String(bytes) : throw(EOFError())
end

function take(r::Reader)
    tag = Tag(read(r.io, UInt8))
    tag == SEEN && return r.objects[read(r.io, Int)]
    tag == TYPED && return take_contents(r, take(r))
    tag == UNDEFINED && return Undefined()
    tag == STRING && return take_text(r)
    tag == SYMBOL && return Symbol(take_text(r))
    tag == BIGINT && return parse(BigInt, take_text(r); base=16)
    tag == BIGFLOAT && return BigFloat(take(r); precision=take(r))
    tag == REGEX && return Regex(take(r), take(r), take(r))
    tag == ROOT && return Base.require(Main, take(r))
    tag == MODULE && return getglobal(take(r), take(r))
    tag == BOTTOM && return Union{}
    tag == UNION && return Union{take(r),take(r)}
    tag == UNIONALL && return UnionAll(take(r), take(r))
    tag == TYPEVAR && return remember!(r, TypeVar(take(r), take(r), take(r)))
    tag == VARARG && return Vararg{take(r)...}
    named = getglobal(take(r), take(r))
    tag == FUNCTION_TYPE && return remember!(r, typeof(named))
    parameters = Any[take(r) for _ in 1:read(r.io, Int)]
    return remember!(r, isempty(parameters) && named !== Tuple ? named : named{parameters...})
end

function take_contents(r::Reader, ::Type{T}) where {T}
    isprimitivetype(T) && return reinterpret(T, ntuple(_ -> read(r.io, UInt8), Val(sizeof(T))))
    # A mutable object can be met again among its own fields, so a blank stands for it until they are read.
    blank = ismutabletype(T) ? remember!(r, Core._new(T)) : nothing
    fields = Any[take(r) for _ in 1:fieldcount(T)]
    T <: Union{Tuple,NamedTuple} && return T(Tuple(fields))
    leading = something(findfirst(x -> x isa Undefined, fields), length(fields) + 1) - 1
    object = Core._new(T, fields[1:leading]...)
    for i in leading+1:length(fields)
        fields[i] isa Undefined || Base.store_field!(object, i, fields[i])
    end
    return blank === nothing ? object : Base.overwrite!(blank, object)
end

function take_contents(r::Reader, ::Type{A}) where {T,A<:Union{Array{T},Memory{T}}}
    array = remember!(r, A(undef, ntuple(_ -> read(r.io, Int), ndims(A))))
    is_plain(T) && return read!(r.io, array)
    for i in eachindex(array)
        x = take(r)
        x isa Undefined || (array[i] = x)
    end
    return array
end

function take_contents(r::Reader, ::Type{Core.Store{T}}) where {T}
    store = remember!(r, store_new(T, read(r.io, Int)))::Core.Store{T}
    for i in 1:store_length(store)
        x = take(r)
        x isa Undefined || store_set!(store, i, x::T)
    end
    return store
end

function take_contents(r::Reader, ::Type{Core.Bytes})
    bytes = remember!(r, native(:bytes_new, Core.Bytes, read(r.io, Int)))::Core.Bytes
    foreach(i -> bytes_set!(bytes, i, read(r.io, UInt8)), 0:bytes_length(bytes)-1)
    return bytes
end

function take_contents(r::Reader, ::Type{T}) where {T<:Hashed}
    table = T()
    ismutable(table) && remember!(r, table)
    for _ in 1:read(r.io, Int)
        push!(table, table isa AbstractDict ? take(r) => take(r) : take(r))
    end
    return table
end

end
