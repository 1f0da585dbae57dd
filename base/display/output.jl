# Writing to any stream, and reading and changing its settings.

@tiered put(io, x) = (@lazily print(io, x); nothing)
@tiered put(io, x, y) = (put(io, x); put(io, y))
@tiered put(io, x, y, z) = (put(io, x); put(io, y); put(io, z))
@cold put(io, parts...) = print_from(io, parts, 1)
specialised(::typeof(put), io, parts...) = (print(io, parts...); nothing)
@tiered put_shown(io, x) = (@lazily show(io, x); nothing)

@tiered io_setting(io, key::Symbol, default) = @lazily get(io, key, default)
@tiered io_flag(io, key::Symbol) = io_setting(io, key, false)::Bool
@tiered io_settings(io) = (@lazily settings_of(io))::Union{Nothing,IOSetting}
@tiered io_with(io, key::Symbol, value) = @lazily with_settings(io, IOSetting(key, value, io_settings(io)))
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
@tiered function setting_depth(io, key::Symbol, x)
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

@tiered inside(io, container) = io_with(io, :SHOWN_SET, container)

@tiered function show_circular(io::IO, x)
    depth = setting_depth(io, :SHOWN_SET, x)
    depth >= 0 && show_circular_mark(io, depth + 1)
    return depth >= 0
end

@cold show_circular_mark(io, depth::Int) = @lazily printstyled(io, "#= circular reference @-$depth =#"; color = :yellow)

counted_noun(n::Int, one::String, many::String) = string(n, " ", n == 1 ? one : many)
blanks(n::Int) = n > 0 ? repeat(" ", n) : ""

show_line(@nospecialize(x)) = (put_shown(stdout, x); put(stdout, "\n"))
