is_signature(ex) = isexpr(ex, :call) || isexpr(ex, :where, :(::)) && is_signature(ex.args[1])
isshortdef(ex) = isexpr(ex, :(=)) && is_signature(ex.args[1])
isdef(ex) = isexpr(longdef1(ex), :function)

function as_tuple(arguments)
    isexpr(arguments, :tuple) && return arguments
    isexpr(arguments, :where) && return Expr(:where, as_tuple(arguments.args[1]), arguments.args[2:end]...)
    isexpr(arguments, :block) || return Expr(:tuple, arguments)
    # `(x; k=1) -> ...` parses as a block.
    positional, keywords... = rmlines(arguments).args
    return Expr(:tuple, Expr(:parameters, Any[isexpr(k, :(=)) ? Expr(:kw, k.args...) : k for k in keywords]...), positional)
end

function longdef1(ex)
    isshortdef(ex) && return Expr(:function, ex.args[1], block(ex.args[2]))
    isexpr(ex, :->) && return Expr(:function, as_tuple(ex.args[1]), block(ex.args[2]))
    return ex
end

function shortdef1(ex)
    isexpr(ex, :function) && length(ex.args) == 2 || return ex
    return Expr(is_signature(ex.args[1]) ? :(=) : :->, ex.args...)
end

"Rewrites every function definition in `ex` with `function`. `shortdef` does the reverse."
longdef(ex) = prewalk(longdef1, ex)
shortdef(ex) = prewalk(shortdef1, ex)

function gatherwheres(ex)
    isexpr(ex, :where) || return ex, ()
    inner, parameters = gatherwheres(ex.args[1])
    return inner, (ex.args[2:end]..., parameters...)
end

"A definition's `:args`, `:kwargs`, `:body` and `:whereparams`, with its `:name`, `:params` and `:rtype` if it has them."
function splitdef(definition)
    ex = longdef1(unblock(definition))
    isexpr(ex, :function) && length(ex.args) == 2 || throw(ArgumentError("Not a function definition: $(repr(definition))"))
    signature, whereparams = gatherwheres(ex.args[1])
    parts = Dict{Symbol,Any}(:body => ex.args[2], :whereparams => whereparams)
    if isexpr(signature, :(::)) && isexpr(signature.args[1], :call, :tuple)
        signature, parts[:rtype] = signature.args
    end
    arguments = copy((isexpr(signature, :call) ? signature : as_tuple(signature)).args)
    if isexpr(signature, :call)
        name = popfirst!(arguments)
        isexpr(name, :curly) && (parts[:params] = name.args[2:end]; name = name.args[1])
        parts[:name] = name
    end
    parts[:kwargs] = !isempty(arguments) && isexpr(arguments[1], :parameters) ? copy(popfirst!(arguments).args) : Any[]
    parts[:args] = arguments
    return parts
end

"The inverse of `splitdef`."
function combinedef(parts::AbstractDict)
    params, keywords, whereparams = get(parts, :params, ()), get(parts, :kwargs, ()), get(parts, :whereparams, ())
    signature = Expr(:tuple, get(parts, :args, ())...)
    isempty(keywords) || pushfirst!(signature.args, Expr(:parameters, keywords...))
    if haskey(parts, :name)
        signature = Expr(:call, isempty(params) ? parts[:name] : Expr(:curly, parts[:name], params...), signature.args...)
    end
    get(parts, :rtype, nothing) === nothing || (signature = Expr(:(::), signature, parts[:rtype]))
    isempty(whereparams) || (signature = Expr(:where, signature, whereparams...))
    return Expr(:function, signature, block(parts[:body]))
end

"An argument's `(name, type, is_splat, default)`."
function splitarg(argument)
    default = nothing
    if isexpr(argument, :kw, :(=))
        argument, default = argument.args
        default === nothing && throw(ArgumentError("splitarg cannot handle `nothing` as a default. Use a quoted `nothing` if possible."))
    end
    is_splat = isexpr(argument, :...)
    is_splat && (argument = argument.args[1])
    isexpr(argument, :(::)) || return argument, :Any, is_splat, default
    return length(argument.args) == 2 ? argument.args[1] : nothing, argument.args[end], is_splat, default
end

"The inverse of `splitarg`."
function combinearg(name, type, is_splat, default)
    argument = name === nothing ? Expr(:(::), type) : Expr(:(::), name, type)
    is_splat && (argument = Expr(:..., argument))
    return default === nothing ? argument : Expr(:kw, argument, default)
end

"A struct's `:name`, `:params`, `:supertype`, `:mutable`, `:fields` and `:constructors`."
function splitstructdef(definition)
    ex = unblock(definition)
    isexpr(ex, :struct) || throw(ArgumentError("Not a struct definition: $(repr(definition))"))
    mutable, header, body = ex.args
    header, supertype = isexpr(header, :<:) ? header.args : Any[header, :Any]
    members = rmlines(body).args
    return Dict{Symbol,Any}(
        :mutable => mutable, :name => namify(header), :supertype => supertype,
        :params => isexpr(header, :curly) ? header.args[2:end] : Any[],
        :fields => Any[isexpr(m, :(::)) ? Tuple(m.args) : (m, Any) for m in members if isexpr(m, Symbol, :(::))],
        :constructors => filter(m -> !isexpr(m, Symbol, :(::), String), members))
end

"The inverse of `splitstructdef`."
function combinestructdef(parts::AbstractDict)
    header = isempty(parts[:params]) ? parts[:name] : Expr(:curly, parts[:name], parts[:params]...)
    fields = Any[Expr(:(::), field...) for field in parts[:fields]]
    return Expr(:struct, parts[:mutable], Expr(:<:, header, parts[:supertype]), Expr(:block, fields..., parts[:constructors]...))
end

"`@forward T.field f, g` makes `f` and `g` of a `T` act on its `field`."
macro forward(target, functions)
    isexpr(target, :.) || error("Syntax: @forward T.x f, g, h")
    type, field = target.args
    methods = map(isexpr(functions, :tuple) ? functions.args : Any[functions]) do f
        :($(esc(f))(x::$(esc(type)), args...; options...) = $(esc(f))(getproperty(x, $field), args...; options...))
    end
    return Expr(:block, methods..., nothing)
end
