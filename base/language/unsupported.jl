# Features of Julia that need machine code, addresses or processes. Each says so by name.

primitive type Ptr{T} <: Ref{T} 64 end

# A pointer can be made, compared and shown, so that code which only mentions one still runs.
Ptr{T}(address::Union{Int,UInt,Ptr} = 0) where {T} = convert_int(Ptr{T}, address)
(::Type{T})(p::Ptr) where {T<:Union{Int,UInt}} = convert_int(T, p)
convert(::Type{Ptr{T}}, p::Union{Int,UInt,Ptr}) where {T} = Ptr{T}(p)
convert(::Type{Ptr{T}}, p::Ptr{T}) where {T} = p
eltype(::Type{Ptr{T}}) where {T} = T
==(a::Ptr, b::Ptr) = UInt(a) == UInt(b)
isless(a::Ptr{T}, b::Ptr{T}) where {T} = UInt(a) < UInt(b)
hash(p::Ptr, h::UInt) = hash(UInt(p), h)
+(p::Ptr, offset::Integer) = typeof(p)(UInt(p) + offset % UInt)
-(p::Ptr, offset::Integer) = typeof(p)(UInt(p) - offset % UInt)
-(a::Ptr, b::Ptr) = UInt(a) - UInt(b)
show(io::IO, p::Ptr) = print(io, typeof(p), '(', repr(UInt(p)), ')')

const C_NULL = Ptr{Cvoid}()

primitive type Cstring 64 end
primitive type Cwstring 64 end

const NO_MACHINE_CODE = "Julu runs no machine code, so it cannot call C"
const NO_ADDRESSES = "Julu's values have no addresses"

Core.@each f (
    pointer, pointer_from_objref, unsafe_pointer_to_objref, unsafe_load, unsafe_store!, unsafe_wrap, unsafe_string,
    unsafe_modify!, unsafe_replace!, unsafe_swap!, unsafe_convert,
) begin
    f(args...; options...) = Core.throw_unsupported(String(nameof(f)), NO_ADDRESSES)
end

Core.@each f (unsafe_read, unsafe_write) begin
    f(::IO, address, n) = Core.throw_unsupported(String(nameof(f)), NO_ADDRESSES)
end

cconvert(T::Type, x) = convert(T, x)
cconvert(::Type{<:Ptr}, x) = x
cglobal(args...) = Core.throw_unsupported("cglobal", NO_MACHINE_CODE)

Core.@each name (var"@ccall", var"@cfunction", var"@threadcall", var"@ccallable") begin
    name(::LineNumberNode, ::Module, args...) = :(Core.throw_unsupported($(String(nameof(name))), NO_MACHINE_CODE))
end

__has_internal_change(args...) = Core.throw_unsupported("__has_internal_change", "Julu's internals are not Julia's")
