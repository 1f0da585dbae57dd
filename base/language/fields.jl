# Reflection on fields and properties.

function fieldcount(T)
    T === Union{} && throw_empty_type("a well-defined number of fields")
    T isa Type || throw(TypeError(:fieldcount, DataType, T))
    count = Core._fieldcount(T)
    count === nothing && throw(ArgumentError("type does not have a definite number of fields"))
    return count::Int
end

@noinline function throw_empty_type(what::String)
    throw(ArgumentError("The empty type does not have $what since it does not have instances."))
end

datatype_fieldcount(T::DataType) = Core._fieldcount(T)

fieldnames(T::DataType) = (fieldcount(T); Core._fieldnames(T))
fieldnames(T::UnionAll) = fieldnames(Core._unwrap(T))
fieldnames(T::Type{<:Tuple}) = ntuple(identity, Val(fieldcount(T)))
fieldnames(::Type{Union{}}) = throw_empty_type("field names")
fieldnames(::Type{DataType}) = (:name, :super, :parameters, :types, :instance)
fieldnames(::Type{Union}) = (:a, :b)
fieldnames(::Type{UnionAll}) = (:var, :body)
fieldnames(::Type{TypeVar}) = (:name, :lb, :ub)
fieldnames(::Type{Core.TypeofVararg}) = (:T, :N)

fieldname(T::UnionAll, i::Integer) = fieldname(Core._unwrap(T), i)
fieldname(T::Type{<:Tuple}, i::Integer) = 1 <= i <= fieldcount(T) ? Int(i) : throw(BoundsError(T, i))

@constprop :aggressive function fieldname(T::DataType, i::Integer)
    isabstracttype(T) && throw(ArgumentError("type does not have definite field names"))
    names = fieldnames(T)
    1 <= i <= nfields(names) || throw_field_number_error(T, i, nfields(names))
    return getfield(names, Int(i))::Symbol
end

@noinline function throw_field_number_error(@nospecialize(T), i, count::Int)
    i < 1 && throw(ArgumentError("Field numbers must be positive integers. $i is invalid."))
    throw(ArgumentError("Cannot access field $i since type $T only has $count $(count == 1 ? "field" : "fields")."))
end

fieldtypes(T::Type) = isconcretetype(T) ? Core._fieldtypes(T) : ntuple(i -> fieldtype(T, i), fieldcount(T))

function fieldindex(T::DataType, name::Symbol, must_exist::Bool = true)
    i = Core._fieldindex(T, name)
    return i === 0 && must_exist ? Core.throw_field_error(T, name) : i
end

fieldindex(T::UnionAll, name::Symbol, must_exist::Bool = true) = fieldindex(Core._unwrap(T), name, must_exist)

hasfield(T::Type, name::Symbol) = Core._unwrap(T) isa DataType && fieldindex(T, name, false) !== 0

sizeof(x) = sizeof(typeof(x))

function sizeof(T::Type)
    size = Core._size_of(T)
    return size === nothing ? throw_indefinite_size(T) : size::Int
end

@noinline function throw_indefinite_size(@nospecialize(T))
    T === Union{} && error("The empty type does not have a definite size since it does not have instances.")
    isbitsunion(T) && return maximum(sizeof, uniontypes(T))::Int
    T isa Union && error("Argument is an abstract type and does not have a definite size.")
    isabstracttype(T) && error("Abstract type $(nameof(T)) does not have a definite size.")
    isconcretetype(T) && error("Type $(nameof(T)) does not have a definite size.")
    error("Argument is an incomplete $(nameof(T)) type and does not have a definite size.")
end

function fieldoffset(T::DataType, i::Integer)
    1 <= i <= fieldcount(T) || throw(BoundsError(T, i))
    offset = 0
    for k in 1:i
        size, alignment = field_layout(fieldtype(T, k))
        offset = cld(offset, alignment) * alignment + (k < i ? size : 0)
    end
    return UInt(offset)
end

function field_layout(@nospecialize(T))
    size = Core._size_of(Tuple{T})
    size isa Int && isconcretetype(T) && return size, datatype_alignment(Tuple{T})
    isbitsunion(T) || return 8, 8
    layouts = map(field_layout, Core._union_members(T))
    return maximum(first, layouts) + 1, maximum(last, layouts)
end

allocatedinline(T::Type) = isconcretetype(T) && !ismutabletype(T) || isbitsunion(T)
aligned_sizeof(T::Type) = ((size, alignment) = field_layout(T); cld(size, alignment) * alignment)
datatype_alignment(T::DataType) = max(1, Core._size_of(Tuple{UInt8,T})::Int - Core._size_of(Tuple{T})::Int)

isconst(m::Module, name::Symbol) = Core._is_const(m, name)
isconst(ref::GlobalRef) = isconst(ref.mod, ref.name)
isconst(T::Type, name::Symbol) = Core._unwrap(T) isa DataType && isconst(T, fieldindex(T, name, false))
isconst(T::Type, i::Int) = Core._unwrap(T) isa DataType && (!ismutabletype(T) || Core._is_const_field(T, i))

isfieldatomic(T::Type, name::Symbol) = Core._unwrap(T) isa DataType && isfieldatomic(T, fieldindex(T, name, false))
isfieldatomic(T::Type, i::Int) = Core._unwrap(T) isa DataType && Core._is_atomic_field(T, i)

# `setfield!`, whether or not the field is atomic.
@inline function store_field!(x, name, value)
    return isfieldatomic(typeof(x), name) ? setfield!(x, name, value, :monotonic) : setfield!(x, name, value)
end

propertynames(x) = fieldnames(typeof(x))
propertynames(x, private::Bool) = propertynames(x)
propertynames(::Array) = ()
propertynames(m::Module) = names(m)
propertynames(::TypeName) = (:name, :module, :singletonname, :names, :wrapper)

hasproperty(x, name::Symbol) = name in propertynames(x)
