module Enums

export Enum, @enum

abstract type Enum{T<:Integer} end

# The name of each value of an enum type, by its integer.
function namemap end

basetype(::Type{<:Enum{T}}) where {T} = T

(::Type{T})(x::Enum{B}) where {T<:Integer,B<:Integer} = T(reinterpret(B, x))::T
Base.Integer(x::Enum{B}) where {B<:Integer} = reinterpret(B, x)
Base.isless(x::T, y::T) where {T<:Enum} = isless(Integer(x), Integer(y))
Base.hash(x::Enum, h::UInt) = hash(Integer(x), h)
Base.broadcastable(x::Enum) = Ref(x)
Base.write(io::IO, x::Enum) = write(io, Integer(x))
Base.read(io::IO, ::Type{T}) where {T<:Enum} = T(read(io, basetype(T)))
Base.Symbol(x::Enum) = namemap(typeof(x))[Integer(x)]::Symbol

function display_name(x::Enum)
    names, number = namemap(typeof(x)), Integer(x)
    return haskey(names, number) ? names[number]::Symbol : Symbol("<invalid #", number, ">")
end

Base.print(io::IO, x::Enum) = print(io, display_name(x))

function Base.show(io::IO, x::Enum)
    name, home, from = display_name(x), parentmodule(typeof(x)), get(io, :module, Main)
    is_visible = from isa Module && isdefined(from, name) && Base.binding_module(from, name) === home
    if !is_visible && !(get(io, :compact, false)::Bool) && haskey(namemap(typeof(x)), Integer(x))
        show(io, home)
        print(io, '.')
    end
    print(io, name)
end

function Base.show(io::IO, ::MIME"text/plain", x::Enum)
    print(io, x, "::")
    show(IOContext(io, :compact => true), typeof(x))
    print(io, " = ")
    show(io, Integer(x))
end

function Base.show(io::IO, mime::MIME"text/plain", T::Type{<:Enum})
    isconcretetype(T) || return invoke(show, Tuple{IO,MIME"text/plain",Type}, io, mime, T)
    print(io, "Enum ", T, ":")
    for x in instances(T)
        print(io, "\n", x, " = ")
        show(io, Integer(x))
    end
end

@noinline enum_argument_error(name::Symbol, @nospecialize(x)) = throw(ArgumentError("invalid value for Enum $name: $x"))

# The name of the enum and the type of its integers.
function read_header(m::Module, @nospecialize(header))
    header isa Symbol && return header, Int32
    if !(Base.isexpr(header, :(::), 2) && header.args[1] isa Symbol)
        throw(ArgumentError("invalid type expression for enum $header"))
    end
    name, B = header.args[1], Core.eval(m, header.args[2])
    B isa DataType && B <: Integer && isbitstype(B) && return name, B
    throw(ArgumentError("invalid base type for Enum $name, $header=::$B; base type must be an integer primitive type"))
end

function read_members(m::Module, enum::Symbol, ::Type{B}, entries::Vector{Any}) where {B}
    names, numbers, by_number, seen = Symbol[], B[], Dict{B,Symbol}(), Set{Symbol}()
    for entry in entries
        entry isa LineNumberNode && continue
        if entry isa Symbol
            name = entry
            if !isempty(numbers) && numbers[end] == typemax(B)
                refuse("overflow in value \"", name, "\" of Enum ", enum)
            end
            number = isempty(numbers) ? zero(B) : numbers[end] + one(B)
        elseif (Base.isexpr(entry, :(=), 2) || Base.isexpr(entry, :kw, 2)) && entry.args[1] isa Symbol
            name, value = entry.args[1]::Symbol, entry.args[2]
            value = value isa Integer ? value : Core.eval(m, value)
            value isa Integer || refuse("invalid value for Enum ", enum, ", ", entry, "; values must be integers")
            number = convert(B, value)::B
        else
            refuse("invalid argument for Enum ", enum, ": ", entry)
        end
        if haskey(by_number, number)
            other = by_number[number]
            refuse("both ", name, " and ", other, " have value ", number, " in Enum ", enum, "; values must be unique")
        end
        name in seen && refuse("name \"", name, "\" in Enum ", enum, " is not unique")
        push!(names, name)
        push!(numbers, number)
        push!(seen, name)
        by_number[number] = name
    end
    isempty(names) && refuse("no arguments given for Enum ", enum)
    return names, numbers, by_number
end

@noinline refuse(@nospecialize(parts...)) = throw(ArgumentError(string(parts...)))

function definition(m::Module, name::Symbol, ::Type{B}, entries::Vector{Any}) where {B}
    names, numbers, by_number = read_members(m, name, B, entries)
    low = high = numbers[1]
    for number in numbers
        low, high = min(low, number), max(high, number)
    end
    is_dense = high - low == length(numbers) - 1
    is_member = is_dense ? :($low <= x <= $high) : :(haskey($by_number, x))
    T, members = esc(name), Expr(:tuple)
    constants = Expr(:block)
    for i in 1:length(names)
        push!(members.args, esc(names[i]))
        push!(constants.args, :(const $(esc(names[i])) = reinterpret($T, $(numbers[i]))))
    end
    methods = quote
        function $T(x::Integer)
            $is_member || enum_argument_error($(QuoteNode(name)), x)
            return reinterpret($T, convert($B, x))
        end
        Enums.namemap(::Type{$T}) = $by_number
        Base.typemin(::Type{$T}) = reinterpret($T, $low)
        Base.typemax(::Type{$T}) = reinterpret($T, $high)
        Base.instances(::Type{$T}) = $members
    end
    return Expr(:toplevel, :(primitive type $T <: Enum{$B} $(8 * sizeof(B)) end), constants, methods, nothing)
end

macro enum(header::Union{Symbol,Expr}, entries...)
    name, B = read_header(__module__, header)
    is_block = length(entries) == 1 && Base.isexpr(entries[1], :block)
    return definition(__module__, name, B, is_block ? entries[1].args : Any[entries...])
end

end

using .Enums
