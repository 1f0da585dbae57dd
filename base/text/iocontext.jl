# A stream with settings for those who print to it.

# A list, newest first. A key may appear more than once.
mutable struct IOSetting
    const key::Symbol
    const value::Any
    const older::Union{Nothing,IOSetting}
    IOSetting(key::Symbol, @nospecialize(value), older) = new(key, value, older)
end

struct IOContext{IO_t<:IO} <: AbstractPipe
    io::IO_t
    settings::Union{Nothing,IOSetting}
    IOContext{IO_t}(io::IO_t, settings::Union{Nothing,IOSetting}) where {IO_t<:IO} = new{IO_t}(io, settings)
end

settings_of(::IO) = nothing
settings_of(io::IOContext) = io.settings
unwrapped(io::IO) = io
unwrapped(io::IOContext) = io.io
with_settings(io::IO, settings) = IOContext{typeof(unwrapped(io))}(unwrapped(io), settings)

IOContext(io::IO) = with_settings(io, settings_of(io))
IOContext(io::IO, context::IO) = with_settings(io, settings_of(context))
IOContext(io::IO, setting::Pair) = with_settings(io, IOSetting(setting.first, setting.second, settings_of(io)))
IOContext(io::IO, setting::Pair, others::Pair...) = IOContext(IOContext(io, setting), others...)
IOContext(io::IO, settings::AbstractDict) = IOContext(with_settings(io, nothing), reverse!(collect(settings))...)
convert(::Type{IOContext}, io::IO) = IOContext(io)

function find_setting(setting::Union{Nothing,IOSetting}, key)
    while setting !== nothing && setting.key !== key
        setting = setting.older
    end
    return setting
end

get(::IO, key, default) = default
haskey(io::IO, key) = find_setting(settings_of(io), key) !== nothing
getindex(io::IO, key) = haskey(io, key) ? get(io, key, nothing) : throw(KeyError(key))

function get(io::IOContext, key, default)
    setting = find_setting(io.settings, key)
    return setting === nothing ? default : setting.value
end

function in(wanted::Pair, io::IO)
    setting = find_setting(settings_of(io), wanted.first)
    while setting !== nothing && setting.value !== wanted.second
        setting = find_setting(setting.older, wanted.first)
    end
    return setting !== nothing
end

function keys(io::IO)
    found = Symbol[]
    setting = settings_of(io)
    while setting !== nothing
        push!(found, setting.key)
        setting = setting.older
    end
    return found
end

pipe_reader(io::IOContext) = io.io
pipe_writer(io::IOContext) = io.io
print_piece(io::IOContext, part) = print_piece(io.io, part)
lock(io::IOContext) = lock(io.io)
unlock(io::IOContext) = unlock(io.io)
show(io::IO, context::IOContext) = (print(io, "IOContext("); show(io, context.io); print(io, ")"))

displaysize() = (parse(Int, get(ENV, "LINES", "24")), parse(Int, get(ENV, "COLUMNS", "80")))
displaysize(::IO) = displaysize()
displaysize(io::IOContext) = haskey(io, :displaysize) ? io[:displaysize]::Tuple{Int,Int} : displaysize(io.io)
