# Making a value of a given type from a parsed tree.

function json_kind(x)
    x isa Object && return "an object"
    x isa Vector && return "an array"
    return json(x; allownan=true)
end

mismatch(T, x) = throw(ArgumentError("cannot read $(json_kind(x)) as $T"))

lifted_key(::Type{K}, key::String) where {K} =
    key isa K ? key : K === Symbol ? Symbol(key) : applicable(liftkey, K, key) ? liftkey(K, key) :
    K <: Real ? Base.parse(K, key) : from_string(K, key)

function from_string(::Type{T}, text::String) where {T}
    for instance in (T <: Enum ? instances(T) : ())
        string(instance) == text && return instance
    end
    T <: AbstractChar && return length(text) == 1 ? T(only(text)) : mismatch(T, text)
    T <: Union{AbstractString,Symbol,TimeType,Base.UUID,VersionNumber,Regex} || mismatch(T, text)
    return T(text)
end

# Whether a parsed value has the right form for a member of a union.
function suits(T::Type, x)
    x isa Object && return !(T <: Union{Number,AbstractString,Symbol,AbstractArray,AbstractSet,Tuple,TimeType,Enum})
    x isa Vector && return T <: Union{AbstractArray,AbstractSet,Tuple}
    x isa String && return T <: Union{AbstractString,Symbol,AbstractChar,TimeType,Enum,Base.UUID,VersionNumber}
    return x isa T || T <: Number && !(x isa Bool) && (!(T <: Integer) || isinteger(x))
end

function make(::Type{T}, x, reading::Reading) where {T}
    T === Any && return untyped(x, reading)
    if x === nothing
        Nothing <: T && return nothing
        Missing <: T && return missing
    elseif x isa T && !(x isa Union{Vector,Object})
        return x
    end
    chosen = chosen_type(T, LazyValue(x))
    chosen === T || return make(chosen, x, reading)
    applicable(lift, T, x) && return lift(T, untyped(x, reading))
    return Core.opaque(T isa Union ? make_member : make_concrete)(T, x, reading)
end

function make_member(::Type{T}, x, reading::Reading) where {T}
    nonnothingtype(nonmissingtype(T)) isa Union || return make(nonnothingtype(nonmissingtype(T)), x, reading)
    members = filter(member -> member !== Nothing && member !== Missing, Base.uniontypes(T))
    filter!(member -> suits(member, x), members)
    length(members) == 1 || mismatch(T, x)
    return make(only(members), x, reading)
end

make_concrete(T::Type, x, ::Reading) = mismatch(T, x)
make_concrete(::Type{T}, x::String, ::Reading) where {T} = from_string(T, x)
make_concrete(::Type{T}, x::Union{Int,Float64,BigInt,BigFloat}, ::Reading) where {T<:Number} = convert(T, x)

function make_concrete(::Type{T}, items::Vector{Any}, reading::Reading) where {T}
    T <: Tuple && !Base.isvatuple(T) && return length(items) == fieldcount(T) ?
        Tuple(make(fieldtype(T, i), item, reading) for (i, item) in enumerate(items)) : mismatch(T, items)
    T <: Union{AbstractArray,AbstractSet,Tuple} || mismatch(T, items)
    E = eltype(T)
    if T <: AbstractArray && !(Vector{E} <: T) && !(T <: AbstractVector)
        slices = [make(Array{E,ndims(T) - 1}, item, reading) for item in items]
        return isempty(slices) ? Array{E}(undef, ntuple(Returns(0), ndims(T))) : stack(slices)
    end
    made = E[make(E, item, reading) for item in items]
    return made isa T ? made : T <: AbstractSet && isabstracttype(T) ? Set(made) : T(made)
end

function make_concrete(::Type{T}, object::DefaultObject, reading::Reading) where {T}
    if T <: AbstractDict
        D = isabstracttype(T) ? (T isa DataType ? Dict{keytype(T),valtype(T)} : DefaultObject) : concrete_dict(T)
        return fill_from!(D(), object, reading)
    end
    T === NamedTuple && return (; (Symbol(key) => untyped(value, reading) for (key, value) in object)...)
    isabstracttype(T) && throw(ArgumentError("cannot read an object as the abstract $T: use JSON.@choosetype"))
    isstructtype(Base.unwrap_unionall(T)) && !(T <: Union{AbstractArray,AbstractSet,AbstractString,Tuple}) ||
        mismatch(T, object)
    construction(T) === :empty && return fill_from!(T(), object, reading)
    fields = fields_of(reading.fields, T)
    values = read_fields(T, fields, object, reading)
    construction(T) === :keywords &&
        return T(; (field.name => value for (field, value) in zip(fields, values) if !(value isa Omit))...)
    for (i, field) in enumerate(fields)
        values[i] isa Omit && (values[i] = Core.opaque(absent_value)(T, field))
    end
    return T <: NamedTuple ? T(values) : T(values...)
end

function absent_value(T::Type, field::Field)
    defaults = field_defaults(T)
    haskey(defaults, field.name) && return defaults[field.name]
    Nothing <: field.type && return nothing
    Missing <: field.type && return missing
    throw(ArgumentError("cannot read an object as $T: it has no key $(repr(field.key))"))
end

# The value of each field, or `Omit()`.
function read_fields(T::Type, fields::Vector{Field}, object::DefaultObject, reading::Reading)
    for key in (reading.rejects_unknown ? setdiff(keys(object), (field.key for field in fields)) : ())
        throw(ArgumentError("cannot read an object as $T: there is no field for the key $(repr(key))"))
    end
    values = Vector{Any}(undef, length(fields))
    for (i, field) in enumerate(fields)
        x = field.is_ignored ? Omit() : get(object, field.key, Omit())
        values[i] = x isa Omit ? x : field.tags === nothing ? make(field.type, x, reading) :
            read_field(field.type, x, field.tags, reading)
    end
    return values
end

function read_field(@nospecialize(T::Type), @nospecialize(x), tags::NamedTuple, reading::Reading)
    haskey(tags, :lift) && return tags.lift(untyped(x, reading))
    haskey(tags, :choosetype) && return make(tags.choosetype(LazyValue(x)), x, reading)
    haskey(tags, :dateformat) && x isa String && return typeintersect(T, TimeType)(x, tags.dateformat)
    return make(T, x, reading)
end

fill_from!(target, x, ::Reading) = mismatch(typeof(target), x)

function fill_from!(target, object::DefaultObject, reading::Reading)
    if target isa AbstractDict
        for (key, value) in object
            target[lifted_key(keytype(target), key)] = make(valtype(target), value, reading)
        end
    else
        fields = fields_of(reading.fields, typeof(target))
        for (field, value) in zip(fields, read_fields(typeof(target), fields, object, reading))
            value isa Omit || setproperty!(target, field.name, value)
        end
    end
    return target
end
