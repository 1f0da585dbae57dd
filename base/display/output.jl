# Showing is rarely hot, and its first call is often felt. So this area is compiled once for all
# streams and values, and it calls `show` and `print` dynamically, to compile only those that run.

macro cold(definition)
    return Expr(:escape, Core._with_hint(Core._with_hint(definition, :noinline), :nospecialize))
end

# A call whose callee is not inferred until it runs.
macro lazily(call)
    return Expr(:escape, Core._with_arg(call, 1, Expr(:call, Core.opaque, Core._arg(call, 1))))
end

@cold put(io, x) = (@lazily print(io, x); nothing)
@cold put(io, x, y) = (put(io, x); put(io, y))
@cold put(io, x, y, z) = (put(io, x); put(io, y); put(io, z))
@cold put(io, parts...) = print_from(io, parts, 1)
@cold put_shown(io, x) = (@lazily show(io, x); nothing)

@cold io_setting(io, key::Symbol, default) = @lazily get(io, key, default)
@cold io_flag(io, key::Symbol) = io_setting(io, key, false)::Bool
@cold io_settings(io) = (@lazily settings_of(io))::Union{Nothing,IOSetting}
@cold io_with(io, key::Symbol, value) = @lazily with_settings(io, IOSetting(key, value, io_settings(io)))
@cold compact_by_default(io) = io_setting(io, :compact, nothing) === nothing ? io_with(io, :compact, true) : io

# What `f(io, args...)` would write.
@cold written(f, io, args...) = (out = buffer_like(io); @lazily f(out, args...); take_string!(out.io))
@cold written(f, io, x) = (out = buffer_like(io); @lazily f(out, x); take_string!(out.io))
@cold written(f, io, x, y) = (out = buffer_like(io); @lazily f(out, x, y); take_string!(out.io))
@cold buffer_like(io) = with_settings(empty_buffer(), io_settings(io))

@cold shown_text(io, x) = written(show, io, x)

# Each level looks through all those around it, so the limit on calls would come only after minutes.
const DEEPEST_SHOWN = 5000

# How many settings of `key` are newer than one that holds `x`; -1 if none does.
@cold function setting_depth(io, key::Symbol, x)
    depth = 0
    setting = io_settings(io)
    while setting !== nothing
        if setting.key === key
            setting.value === x && return depth
            depth += 1
            depth < DEEPEST_SHOWN || throw(StackOverflowError())
        end
        setting = setting.older
    end
    return -1
end

@cold inside(io, container) = io_with(io, :SHOWN_SET, container)

@cold function show_circular(io::IO, x)
    depth = setting_depth(io, :SHOWN_SET, x)
    depth >= 0 && @lazily printstyled(io, "#= circular reference @-$(depth + 1) =#"; color = :yellow)
    return depth >= 0
end

counted_noun(n::Int, one::String, many::String) = string(n, " ", n == 1 ? one : many)
blanks(n::Int) = n > 0 ? repeat(" ", n) : ""

show_line(@nospecialize(x)) = (put_shown(stdout, x); put(stdout, "\n"))
