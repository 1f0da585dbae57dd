# What inference makes of a method.

# `pieces` is the text: a string stands for itself, a type is an annotation, and a tuple holds a constant.
struct TypedCode
    method::Method
    signature::Type
    rettype::Type
    slotnames::Vector{Symbol}
    slottypes::Vector{Any}
    pieces::Vector{Any}
end

@cold function typed_code(m::Method, signature)
    store = native_reentrant(:typed_listing, Core.Store{Any}, tagged(signature))
    pieces = Any[store_get(store, i) for i in 1:store_length(store)]
    rettype, names, types = popfirst!(pieces), Symbol[], Any[]
    while first(pieces) isa Symbol
        push!(names, popfirst!(pieces))
        push!(types, popfirst!(pieces))
    end
    return TypedCode(m, signature, rettype, names, types, pieces)
end

# Each method that such a call may run, with the part of the signature that it takes.
@cold method_instances(signature) = Any[(m, typeintersect(signature, m.sig)) for m in methods_of(signature)]

@cold function code_typed_by_type(signature; optimize::Bool = true, debuginfo::Symbol = :default)
    codes = TypedCode[typed_code(m, part) for (m, part) in method_instances(signature)]
    return Any[code => code.rettype for code in codes]
end

function code_typed(@nospecialize(f), @nospecialize(types = default_tt(f)); options...)
    return code_typed_by_type(signature_type(f, types); options...)
end

# `annotate` prints a type.
@cold function show_statements(annotate, io, code::TypedCode)
    for piece in code.pieces
        if piece isa String
            put(io, piece)
        elseif piece isa Tuple
            value = getfield(piece, 1)
            value isa Function ? put(io, value) : put_shown(io, value)
        else
            put(io, "::")
            annotate(io, piece)
        end
    end
end

@cold function show(io::IO, code::TypedCode)
    put(io, "CodeInfo(\n")
    show_statements(put_shown, io, code)
    put(io, ")")
end

# The types and the keywords of the call that a program wrote, where lowering has made it into another.
@cold function written_call(types::Vector{Any})
    F = types[1]
    if F === typeof(Core.kwcall) && length(types) > 2 && types[2] isa DataType && types[2] <: NamedTuple
        return types[3:end], Any[(name, fieldtype(types[2], name)) for name in fieldnames(types[2])]
    end
    F === typeof(iteration_pair) && return Any[typeof(iterate), types[2:end]...], Any[]
    F === typeof(destructuring_pair) && return Any[typeof(indexed_iterate), types[2:end]...], Any[]
    is_function(T) = T isa DataType && is_global_function_type(T)
    body = is_function(F) ? match(r"^#(.+)#\d+$", String(Core._function_name(F))) : nothing
    own = body === nothing ? nothing : findlast(T -> is_function(T) && String(Core._function_name(T)) == body[1], types)
    own === nothing && return types, Any[]
    names = method_argnames(first(methods(F.instance)))
    return types[own:end], Any[(get(names, i, Symbol("")), types[i]) for i in 2:own-1]
end

# As `f(::Int64; k::String)`.
@cold function call_text(signature)
    io = IOBuffer()
    types, keywords = @lazily written_call(signature_parts(signature))
    @lazily show_call_types(io, types, Symbol[], keywords)
    return String(take!(io))
end
