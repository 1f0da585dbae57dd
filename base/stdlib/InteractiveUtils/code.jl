# A method's code, as inference and the translator see it.

using Base: default_tt, method_instances, signature_type

Core.@each f (code_llvm, code_native) begin
    f(args...; options...) =
        Core.throw_unsupported(String(nameof(f)), "Julu makes Luau and no machine code; `@code_lua` shows that")
end

only_typed(args...; options...) = (found = code_typed(args...; options...); length(found) == 1 ? found[1] : found)

function code_lua(io::IO, @nospecialize(f), @nospecialize(types = default_tt(f)))
    found = method_instances(signature_type(f, types))
    isempty(found) && error("no unique matching method found for the specified argument types")
    for (m, signature) in found
        source = Core.native_reentrant(:luau_source, String, Core.tagged(signature))
        println(io, "-- ", Base.call_text(signature), " at ", m.file, ":", m.line, "\n", rstrip(source))
    end
end

code_lua(@nospecialize(f), @nospecialize(types = default_tt(f))) = code_lua(stdout, f, types)

is_settled(@nospecialize(T)) = T === Union{} || isconcretetype(T) || Base.isType(T)

# A type that is not concrete is in colour, or else in capitals.
function show_warning_type(io::IO, @nospecialize(T))
    get(io, :color, false) || return print(io, is_settled(T) ? string(T) : uppercase(string(T)))
    is_small_union = T isa Union && all(is_settled, Base.uniontypes(T))
    printstyled(io, T; color = is_settled(T) ? :cyan : is_small_union ? :yellow : :light_red, bold = !is_settled(T))
end

function show_variables(io::IO, heading::String, code::Base.TypedCode, places)
    isempty(places) || println(io, heading)
    for i in places
        print(io, "  ", code.slotnames[i], "::")
        show_warning_type(io, code.slottypes[i])
        println(io)
    end
end

function code_warntype(io::IO, @nospecialize(f), @nospecialize(types = default_tt(f)); options...)
    for (code, _) in code_typed(f, types; options...)
        println(io, "MethodInstance for ", Base.call_text(code.signature), "\n  from ", code.method)
        count = Int(code.method.nargs)
        show_variables(io, "Arguments", code, 1:count)
        show_variables(io, "Locals", code, [i for i in count+1:length(code.slotnames) if code.slottypes[i] !== Union{}])
        print(io, "Body::")
        show_warning_type(io, code.rettype)
        println(io)
        Base.show_statements(show_warning_type, io, code)
        println(io)
    end
end

function code_warntype(@nospecialize(f), @nospecialize(types = default_tt(f)); options...)
    return code_warntype(stdout, f, types; options...)
end
