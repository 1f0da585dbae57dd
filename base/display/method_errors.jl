# Explaining a `MethodError`.

# A failed call, with its keywords taken apart from its other arguments.
mutable struct FailedCall
    const f::Any
    const types::Vector{Any}
    const keywords::Vector{Any}   # each a name and a type
    const is_invoke::Bool
end

@cold function FailedCall(e::MethodError)
    is_invoke = e.args isa Type
    types = is_invoke ? signature_parts(e.args) : Any[Core.Typeof(x) for x in e.args]
    e.f === Core.kwcall && !is_invoke && length(types) >= 2 || return FailedCall(e.f, types, Any[], is_invoke)
    keywords = Any[(name, typeof(value)) for (name, value) in pairs(e.args[1])]
    return FailedCall(e.args[2], types[3:end], keywords, false)
end

call_types(call::FailedCall) = pushfirst!(copy(call.types), Core.Typeof(call.f))
call_signature(call::FailedCall) = Tuple{call_types(call)...}

@cold function showerror(io::IO, e::MethodError)
    call = FailedCall(e)
    world = world_number(e.world)
    matches = Core._which(call_signature(call), world)::Tuple
    put(io, "MethodError: ")
    nfields(matches) > 1 && return show_ambiguity(io, call, Method[Method(id) for id in reverse(matches)])
    show_failed_call(io, call)
    if nfields(matches) == 1 && isempty(call.keywords)
        put(io, "\nThis error has been manually thrown, explicitly, ")
        put(io, "so the method may exist but be intentionally marked as unimplemented.")
    elseif nfields(matches) == 1
        put(io, "\nThis method does not support all of the given keyword arguments (and may not support any).")
    elseif method_for(call_signature(call), Core._newest_world()) !== nothing
        put(io, "\nThe applicable method may be too new: running in world age ", world)
        put(io, ", while current world is ", Core._newest_world(), ".")
    else
        put(io, "\n", existence_note(call.f))
    end
    show_call_hints(io, call)
    show_error_hints(io, e, call.types, call.keywords)
    show_method_candidates(io, call, world)
end

@cold function show_failed_call(io, call::FailedCall)
    f, types = call.f, call.types
    if f === convert && length(types) == 2 && isType(types[1]) && !call.is_invoke
        from, to = shown_text(io, types[2]), shown_text(io, types[1].parameters[1])
        return put(io, "Cannot `convert` an object of type ", from, " to an object of type ", to)
    elseif !(f isa Function) && isempty(methods(f))
        f isa Type || return put(io, "objects of type ", typeof(f), " are not callable", uncallable_hint(f))
        isabstracttype(f) && return put(io, "no constructors have been defined for ", f)
    end
    put(io, "no method matching ", call.is_invoke ? "invoke " : "")
    show_call_types(io, call_types(call), Symbol[], call.keywords)
    if (f === (+) || f === (-)) && length(types) == 2
        operation = f === (+) ? "addition" : "subtraction"
        operands = types[1] <: AbstractArray{<:Number} && types[2] <: Number ? "array .$f scalar" :
            types[1] <: Number && types[2] <: AbstractArray{<:Number} ? "scalar .$f array" : nothing
        operands === nothing || put(io, "\nFor element-wise ", operation, ", use broadcasting with dot syntax: ", operands)
    end
    name = f isa Function ? nameof(f) : :_
    if isdefinedglobal(Base, name) && getglobal(Base, name) !== f && hasmethod(getglobal(Base, name), Tuple{types...})
        put(io, "\nYou may have intended to import Base.", isoperator(name) ? quoted_operator(name) : name)
    end
end

@cold uncallable_hint(f) = f isa AbstractArray ? "\nUse square brackets [] for indexing an Array." : ""

@cold function existence_note(f)
    missing_method = "exists, but no method is defined for this combination of argument types"
    f isa Function && return "The function `$f` $missing_method."
    f isa Type && return "The type `$f` $missing_method when trying to construct it."
    return "The object of type `$(typeof(f))` $missing_method when trying to treat it as a callable object."
end

@cold function show_call_hints(io, call::FailedCall)
    f, types = call.f, call.types
    if f isa Number
        put(io, "\nMaybe you forgot to use an operator such as *, ^, %, / etc. ?")
    elseif isempty(types) || !all(T -> T isa Type, types)
        return
    elseif f === (+) && all(T -> T <: AbstractString, types)
        put(io, "\nString concatenation is performed with * ")
        put(io, "(See also: https://docs.julialang.org/en/v1/manual/strings/#man-concatenation).")
    elseif (f === min || f === max) && length(types) == 1 && hasmethod(iterate, Tuple{types[1]})
        put(io, "\nFinding the ", f, "imum of an iterable is performed with `", f, "imum`.")
    elseif f === setindex! && types[1] <: Number
        put(io, "\nAre you trying to index into an array? For multi-dimensional arrays, separate the indices with commas: ")
        put(io, "a[1, 2] rather than a[1][2]")
    elseif f === setindex! && isType(types[1])
        T = types[1].parameters[1]
        put(io, "\nYou attempted to index the type ", T, ", rather than an instance of the type. ")
        put(io, "Make sure you create the type using its constructor: d = ", T, "([...]) rather than d = ", T)
    end
end

@cold function show_ambiguity(io, call::FailedCall, rivals::Vector{Method})
    show_call_types(io, call_types(call), Symbol[], call.keywords)
    put(io, " is ambiguous.\n\nCandidates:")
    shared = Any
    for m in rivals
        put(io, "\n  ")
        show_declaration(io, m)
        put(io, "\n    ")
        show_location(io, m)
        shared = typeintersect(shared, m.sig)
    end
    if Core._unwrap(shared) isa DataType && all(m -> morespecific(shared, m.sig), rivals)
        put(io, "\n\nPossible fix, define\n  ")
        show_call_types(within_signature(io, shared), signature_parts(shared), Symbol[], Any[])
        show_signature_wheres(io, shared)
    else
        put(io, "\n\nTo resolve the ambiguity, try making one of the methods more specific, or ")
        put(io, "adding a new method more specific than any of the existing applicable methods.")
    end
    put(io, "\n")
end

const MOST_CANDIDATES = 3

@cold function show_method_candidates(io, call::FailedCall, world::Int)
    candidates = Tuple{Int,Method,Vector{Bool}}[]
    rank_candidates!(candidates, call.f, call.types)
    # A constructor may be what was wanted in place of a conversion.
    if call.f === convert && length(call.types) == 2 && isType(call.types[1])
        rank_candidates!(candidates, call.types[1].parameters[1], call.types[2:end])
    end
    isempty(candidates) && return
    put(io, "\n\nClosest candidates are:")
    for _ in 1:min(MOST_CANDIDATES, length(candidates))
        best = 1
        for i in 2:length(candidates)
            candidates[i][1] > candidates[best][1] && (best = i)
        end
        _, m, matched = popat!(candidates, best)
        show_candidate(io, call, m, matched, world)
    end
    put(io, isempty(candidates) ? "\n" : "\n  ...\n")
end

@cold function rank_candidates!(candidates, f, types::Vector{Any})
    # These have so many methods that one must fit the first argument to be of interest.
    needs_first = f === convert || f === getindex || f === setindex!
    for m in methods(f)
        matched = matched_parameters(m, types)
        needs_first && (isempty(matched) || !matched[1]) && continue
        push!(candidates, (2 * count(matched) - (length(matched) != length(types)), m, matched))
    end
end

# For each parameter of `m`, whether it takes its argument, given the earlier ones that did.
function matched_parameters(m::Method, types::Vector{Any})
    parameters = signature_parts(m.sig)
    wanted, given, matched = Any[], Any[], Bool[]
    for i in 2:length(parameters)
        P = parameters[i]
        arguments = isvarargtype(P) ? types[min(i - 1, end + 1):end] : types[i - 1:min(i - 1, end)]
        fits = !isempty(arguments) &&
            typeintersect(Core._rewrap(Tuple{wanted...,P}, m.sig), Tuple{given...,arguments...}) !== Union{}
        fits && (push!(wanted, P); append!(given, arguments))
        push!(matched, fits)
    end
    return matched
end

@cold function show_candidate(io, call::FailedCall, m::Method, matched::Vector{Bool}, world::Int)
    inner, parameters = within_signature(io, m.sig), signature_parts(m.sig)
    put(io, "\n  ", callee_text(inner, parameters[1], Symbol("")), "(")
    for i in 1:length(matched)
        P = parameters[i + 1]
        text = isvarargtype(P) ? shown_text(inner, unwrapva(P)) * "..." : shown_text(inner, P)
        i > 1 && put(io, ", ")
        if matched[i] || isvarargtype(P) && i == length(call.types) + 1 && i > 1
            put(io, matched[i] ? "::" : "", text)
        else
            io_flag(io, :color) ? printstyled(io, "::", text; color = error_color()) : put(io, "!Matched::", text)
        end
    end
    put(io, keyword_list_text(m), ")")
    show_signature_wheres(io, m.sig)
    show_unsupported_keywords(io, call, kwarg_decl(m))
    Core._method_world(m.id) > world && put(io, " (method too new to be called from this world context.)")
    put(io, "\n   ")
    show_location(io, m)
end

@cold function show_unsupported_keywords(io, call::FailedCall, accepted::Vector{Symbol})
    any(name -> endswith(String(name), "..."), accepted) && return
    unknown = Symbol[keyword[1] for keyword in call.keywords if !(keyword[1] in accepted)]
    isempty(unknown) && return
    text = " got unsupported keyword argument$(length(unknown) > 1 ? "s" : "") \"$(join(unknown, "\", \""))\""
    printstyled(io, text; color = error_color())
end
