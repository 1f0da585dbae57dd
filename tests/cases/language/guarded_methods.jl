# The image holds libraries that a program has not asked for. Each of their methods that it could reach anyway must
# check that the library is in use, and be hidden from `hasmethod`.

# These packages only hold functions for others to extend.
const MEETING_PLACES = (:JuluInterop, :RecipesBase, :StatsAPI)

# Whether no value of this type can exist without the library.
function needs(library::Module, @nospecialize(T))
    T isa Union && return all(member -> needs(library, member), Base.uniontypes(T))
    T isa UnionAll && return needs(library, Base.unwrap_unionall(T))
    T isa TypeVar && return needs(library, Core._typevar_upper(T))
    T isa DataType || return false
    home = Base.moduleroot(Core._type_module(T))
    (home === library || nameof(home) in MEETING_PLACES) && return true
    return any(parameter -> needs(library, parameter), Base.listed(Core._parameters(T)))
end

names_in(tree::Expr) = reduce(vcat, map(names_in, tree.args); init = Symbol[])
names_in(tree) = tree isa GlobalRef ? [tree.name] : tree isa QuoteNode && tree.value isa Symbol ? [tree.value] : Symbol[]

# The check may be in one of the library's own functions, such as the body of a method with keywords.
function checks(m::Method, depth = 1)
    names = names_in(Expr(:block, Base.Lowered.code_info(m).code...))
    :check_visible in names && return true
    callees = Any[getglobal(m.module, name) for name in names if isdefined(m.module, name)]
    filter!(f -> f isa Function && parentmodule(f) === m.module, callees)
    return depth > 0 && any(f -> any(inner -> checks(inner, depth - 1), Base.methods_of(Tuple{typeof(f),Vararg})), callees)
end

function reachable_methods()
    is_visible = IdDict{Module,Bool}()
    newest = which(reachable_methods, ())
    return filter(map(Method, 1:newest.id)) do m
        !get!(() -> Base.is_visible(m.module), is_visible, m.module) && !needs(Base.moduleroot(m.module), m.sig)
    end
end

verdicts = String[]
for m in reachable_methods()
    f = fieldtype(m.sig, 1).instance
    f === Base.guarded_by && continue
    is_hidden = f === Core.kwcall || !hasmethod(f, Base.tuple_type_tail(m.sig))
    push!(verdicts, "$(m.module): $(m.name) " * (checks(m) && is_hidden ? "is guarded" : "IS NOT GUARDED at $(m.file):$(m.line)"))
end
foreach(println, sort!(unique!(verdicts)))
