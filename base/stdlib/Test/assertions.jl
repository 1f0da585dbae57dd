# The macros that make one test.

# A value, with a tree that shows how it came about.
struct Evaluated
    value::Any
    data::Any
end

# `terms` holds the operands with the operators between them, and `names` what those were called.
@cold function evaluate_comparison(terms::Vector{Any}, names::Vector{Any}, is_negated::Bool)
    value = true
    for i in 2:2:length(terms)
        value === true && (value = terms[i](terms[i - 1], terms[i + 1]))
        terms[i] = names[i]
    end
    shown = Expr(:comparison)
    shown.args = terms
    return negated(value, shown, is_negated)
end

@cold function evaluate_call(f, name::Symbol, args::Tuple, options::NamedTuple, is_negated::Bool)
    shown = Expr(:call, name, args...)
    if name === :≈ && nfields(args) == 2
        suffix = nfields(options) == 0 ? "" : @lazily option_suffix(options)
        return negated(f(args...; options...), Annotated(shown, suffix), is_negated)
    end
    nfields(options) == 0 || insert!(shown.args, 2, @lazily option_trees(options))
    return negated(f(args...; options...), shown, is_negated)
end

option_trees(options::NamedTuple) = Expr(:parameters, (Expr(:kw, name, value) for (name, value) in pairs(options))...)
option_suffix(options::NamedTuple) = " (" * join(("$name=$value" for (name, value) in pairs(options)), ", ") * ")"

struct Annotated
    tree::Expr
    suffix::String
end

Base.show(io::IO, a::Annotated) = print(io, a.tree, a.suffix)

@cold negated(value, shown, is_negated::Bool) =
    is_negated ? Evaluated(!value, Expr(:call, :!, shown)) : Evaluated(value, shown)

# A failure shows the arguments of these.
const SHOWN_FUNCTIONS = (:isequal, :isapprox, :≈, :occursin, :startswith, :endswith, :isempty, :contains)

is_dotted(name::Symbol) = startswith(String(name), '.')

function is_comparison_call(ex::Expr)
    length(ex.args) == 3 || return false
    operator, left, right = ex.args
    operator isa Symbol && !is_dotted(operator) &&
        Base.operator_precedence(operator) == Base.operator_precedence(:(==)) || return false
    return !any(arg -> isexpr(arg, :...) || isexpr(arg, :kw) || isexpr(arg, :parameters), Any[left, right])
end

function comparison_tree(terms::Vector{Any}, is_negated::Bool)
    values = Expr(:ref, Any)
    for term in terms
        push!(values.args, esc(term))
    end
    return Expr(:call, evaluate_comparison, values, QuoteNode(terms), is_negated)
end

# The arguments of a call, as a tuple and a named tuple.
function argument_trees(call::Expr)
    args, options = Expr(:tuple), Expr(:parameters)
    for arg in call.args[2:end]
        isexpr(arg, :parameters) ? append!(options.args, arg.args) :
            push!(isexpr(arg, :kw) ? options.args : args.args, arg)
    end
    return esc(args), esc(Expr(:tuple, options))
end

function evaluation_tree(@nospecialize(whole))
    is_negated = isexpr(whole, :call) && length(whole.args) == 2 && whole.args[1] === :!
    ex = is_negated ? whole.args[2] : whole
    if isexpr(ex, :call) && is_comparison_call(ex)
        return comparison_tree(Any[ex.args[2], ex.args[1], ex.args[3]], is_negated)
    elseif (isexpr(ex, :<:) || isexpr(ex, :>:)) && length(ex.args) == 2
        return comparison_tree(Any[ex.args[1], ex.head, ex.args[2]], is_negated)
    elseif isexpr(ex, :comparison) && !any(i -> is_dotted(ex.args[i]::Symbol), 2:2:length(ex.args))
        return comparison_tree(ex.args, is_negated)
    elseif isexpr(ex, :call) && ex.args[1] isa Symbol && ex.args[1]::Symbol in SHOWN_FUNCTIONS
        return Expr(:call, Expr(:call, Core.opaque, evaluate_call), esc(ex.args[1]), QuoteNode(ex.args[1]),
            argument_trees(ex)..., is_negated)
    end
    return Expr(:call, Evaluated, esc(whole), nothing)
end

# `@test f(x) a=1` tests `f(x, a=1)`.
function with_options(macro_name::String, @nospecialize(ex), options::Vector{Any})
    isempty(options) && return ex
    isexpr(ex, :call) && all(option -> isexpr(option, :(=)), options) ||
        error("invalid test macro call: $macro_name $ex $(join(options, " "))")
    return Expr(:call, ex.args..., (Expr(:kw, option.args...) for option in options)...)
end

function test_tree(source::LineNumberNode, @nospecialize(ex), is_broken::Bool)
    return quote
        let outcome = try
                $(Expr(:block, source, evaluation_tree(ex)))
            catch e
                Core.opaque(thrown_outcome)(e, $(QuoteNode(ex)), $(QuoteNode(source)), $is_broken)
            end
            $(Expr(:block, source, Expr(:call, conclude, :outcome, QuoteNode(ex), QuoteNode(source), is_broken)))
        end
    end
end

@cold function thrown_outcome(e, ex, source::LineNumberNode, is_broken::Bool)
    e isa InterruptException && rethrow()
    return is_broken ? Broken(:test, ex) : caught_error(:test_error, ex, e, source)
end

@cold function conclude(outcome, ex, source::LineNumberNode, is_broken::Bool)
    outcome isa Evaluated || return report(outcome)
    outcome.value === !is_broken || return report(@lazily unwanted_result(outcome, ex, source, is_broken))
    return report(is_broken ? Broken(:test, ex) : Pass(:test, ex, outcome.data, true, source, false))
end

@cold function unwanted_result(outcome::Evaluated, ex, source::LineNumberNode, is_broken::Bool)
    outcome.value isa Bool || return Error(:test_nonbool, string(ex), limited_text(show, outcome.value), "", source)
    is_broken && return Error(:test_unbroken, string(ex), "true", "", source)
    data = outcome.data === nothing ? nothing : limited_text(print, outcome.data)
    return Fail(:test, string(ex), data, "false", nothing, source, false, nothing)
end

skip_tree(@nospecialize(ex)) = :(report(Broken(:skipped, $(QuoteNode(ex)))))

macro test(ex, args...)
    nfields(args) == 0 && return test_tree(__source__, ex, false)
    return @lazily conditional_test_tree(__source__, ex, Any[args...])
end

function conditional_test_tree(source::LineNumberNode, @nospecialize(call), args::Vector{Any})
    is_condition(arg) = isexpr(arg, :(=)) && arg.args[1] in (:skip, :broken)
    conditions, ex = filter(is_condition, args), with_options("@test", call, filter(!is_condition, args))
    isempty(conditions) && return test_tree(source, ex, false)
    length(conditions) == 1 ||
        error("invalid test macro call: cannot set both skip and broken keywords, or either twice")
    kind, condition = conditions[1].args
    return Expr(:if, esc(condition), kind === :skip ? skip_tree(ex) : test_tree(source, ex, true),
        test_tree(source, ex, false))
end

macro test_broken(ex, options...)
    return test_tree(__source__, with_options("@test_broken", ex, Any[options...]), true)
end

macro test_skip(ex, options...)
    return skip_tree(with_options("@test_skip", ex, Any[options...]))
end

macro test_throws(expected, ex)
    return quote
        let wanted = $(esc(expected)), result = try
                $(Expr(:block, __source__, esc(ex)))
                Core.opaque(nothing_thrown)(wanted, $(QuoteNode(ex)), $(QuoteNode(__source__)))
            catch e
                Core.opaque(judge_thrown)(e, wanted, $(QuoteNode(ex)), $(QuoteNode(__source__)))
            end
            $(Expr(:block, __source__, :(report(result))))
        end
    end
end

@cold nothing_thrown(wanted, ex, source::LineNumberNode) =
    Fail(:test_throws_nothing, string(ex), string(wanted), "nothing", nothing, source, false, nothing)

contains_warn(text::String, part::Union{AbstractString,Regex}) = occursin(part, text)
contains_warn(text::String, accepts::Function) = accepts(text)
contains_warn(text::String, parts::Union{AbstractArray,Tuple}) = all(part -> contains_warn(text, part), parts)

function same_exception(e, wanted)
    typeof(e) === typeof(wanted) || return false
    e isa UndefVarError && return e.var === wanted.var &&
        (!isdefined(wanted, :scope) || isdefined(e, :scope) && e.scope === wanted.scope)
    return all(i -> isdefined(wanted, i) ? isdefined(e, i) && isequal(getfield(e, i),
        getfield(wanted, i)) : !isdefined(e, i), 1:nfields(e))
end

@cold function judge_thrown(e, wanted, ex, source::LineNumberNode)
    e isa InterruptException && wanted !== InterruptException && rethrow()
    by_message = wanted isa Union{AbstractString,Regex,Function,AbstractArray,Tuple}
    thrown = by_message ? Base.written(showerror, devnull, e) : e
    matches = wanted isa Type ? e isa wanted : by_message ? (@lazily contains_warn(thrown, wanted)) :
        @lazily same_exception(e, wanted)
    matches && return Pass(:test_throws, ex, wanted, by_message ? Base.shown_text(devnull, thrown) : e, source,
        by_message)
    return @lazily wrong_exception(thrown, wanted, ex, source, by_message)
end

@cold function wrong_exception(thrown, wanted, ex, source::LineNumberNode, by_message::Bool)
    value = repr(wanted isa Type ? typeof(thrown) : thrown)
    expected = wanted isa Function ? "< match function >" : repr(wanted)
    return Fail(:test_throws_wrong, string(ex), expected, value, nothing, source, by_message,
        by_message ? nothing : current_error_text())
end

function check_inferred(allowed::Type, f, args::Tuple, options::NamedTuple)
    result = f(args...; options...)
    types = map(Core.Typeof, args)
    inferred = isempty(options) ? Core._return_type(f, Tuple{types...}) :
        Core._return_type(Core.kwcall, Tuple{typeof(options),Core.Typeof(f),types...})
    actual = Core.Typeof(result)
    actual <: allowed || inferred <: Union{actual,allowed} ||
        error("return type $actual does not match inferred return type $inferred")
    return result
end

macro inferred(args...)
    allowed, ex = length(args) == 1 ? (Union{}, args[1]) : args
    isexpr(ex, :ref) && (ex = Expr(:call, getindex, ex.args...))
    isexpr(ex, :call) || error("@inferred requires a call expression")
    f = ex.args[1]
    callee = f isa Symbol && is_dotted(f) ? Expr(:call, Broadcast.BroadcastFunction, Symbol(String(f)[2:end])) : f
    return Expr(:call, check_inferred, esc(allowed), esc(callee), argument_trees(ex)...)
end
