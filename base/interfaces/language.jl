iskindtype(T) = T === DataType || T === UnionAll || T === Union || T === typeof(Union{})
print_to_string(parts...) = sprint(print, parts...)
show_datatype(io::IO, T::DataType) = invoke(show, Tuple{IO,Type}, io, T)
typeinfo_eltype(T) = T isa Type && T <: Union{AbstractArray,AbstractDict,AbstractSet} ? eltype(T) : nothing

const VERSION_STRING = string(VERSION)

# Julu infers effects for itself.
Core.@each name (var"@_foldable_meta", var"@_terminates_locally_meta", var"@_total_meta") begin
    name(::LineNumberNode, ::Module) = nothing
end

# The few of Julia's command-line settings that packages ask about.
@kwdef struct JLOptions
    depwarn::Int8 = 0
    check_bounds::Int8 = 1
    code_coverage::Int8 = 0
    use_compiled_modules::Int8 = 0
    isinteractive::Int8 = is_interactive
    outputo::Ptr{UInt8} = C_NULL
    outputji::Ptr{UInt8} = C_NULL
end

# No process can be started, but a method may name the type.
mutable struct Process <: AbstractPipe
    Process(args...) = Core.throw_unsupported("Base.Process", "Julu starts no other processes")
end

# Dates as Julia's reader of project files holds them, which a library of dates converts to its own.
module TOML

struct Date
    year::Int
    month::Int
    day::Int
end

struct Time
    hour::Int
    minute::Int
    second::Int
    ms::Int
end

struct DateTime
    date::Date
    time::Time
end

end

Core.eval(Meta, :(uncurly(ex) = Base.isexpr(ex, :curly) ? ex.args[1] : ex))

# Julia has these in Core.
for name in (:AtomicMemory, :>:, :!==, :compilerbarrier, :donotdelete, :finalizer, :memoryrefoffset, :modifyfield!, :modifyglobal!,
             :replacefield!, :replaceglobal!, :setfieldonce!, :setglobalonce!, :swapfield!, :swapglobal!, :var"@__doc__")
    Core._declare_const(Core, name, getglobal(Base, name))
end
