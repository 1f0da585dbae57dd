struct Animation
    frames::Vector{Figure}
end

Animation() = Animation(Figure[])

frame(animation::Animation, p::Plot = current()) = (push!(animation.frames, copy(p)); animation)

struct AnimatedGif
    animation::Animation
    fps::Float64
    # Empty if no file was asked for.
    filename::String
end

const DEFAULT_FPS = 20

Base.show(io::IO, animation::Animation) = print(io, "Animation(", length(animation.frames), " frames)")
Base.show(io::IO, movie::AnimatedGif) = print(io, "Plots.AnimatedGif(", repr(movie.filename), ")")

function plotly_figure(movie::AnimatedGif)
    isempty(movie.animation.frames) && throw(ArgumentError("Cannot build empty animations"))
    frames = Object[plotly_figure(Scene(p)) for p in movie.animation.frames]
    count = maximum(frame -> length(frame[:data]), frames)
    plot_height = frames[1][:layout][:height]
    strip = 56
    for (i, frame) in enumerate(frames)
        frame[:name] = string(i)
        # A frame changes only what it mentions.
        foreach(trace -> trace[:visible] = true, frame[:data])
        append!(frame[:data], (@object(visible = false) for _ in length(frame[:data])+1:count))
        frame[:layout][:height] = plot_height + strip
        frame[:layout][:margin][:b] = strip
    end
    timing(duration) =
        @object(mode = "immediate", fromcurrent = true, frame = @object(duration = duration, redraw = true),
        transition = @object(duration = 0))
    control(label, args...) = @object(label = label, method = "animate", args = args)
    buttons = @object(type = "buttons", direction = "left", showactive = false, x = 0.02, y = 0, xanchor = "left",
        yanchor = "top",
        pad = @object(t = 10),
        buttons = [control("Play", nothing, timing(1000 / movie.fps)), control("Pause", [nothing], timing(0))])
    slider = @object(x = 0.25, len = 0.72, y = 0, yanchor = "top", pad = @object(t = 8),
        currentvalue = @object(visible = false),
        ticklen = 3, minorticklen = 0, steps = [control(frame[:name], [frame[:name]], timing(0)) for frame in frames])
    layout = merge(frames[1][:layout], @object(updatemenus = [buttons], sliders = [slider]))
    return @object(data = frames[1][:data], layout = layout, frames = frames)
end

plotly_figure(animation::Animation) = plotly_figure(gif(animation))

Base.show(io::IO, mime::InteractiveMIME, movie::Union{Animation,AnimatedGif}) =
    (write(io, contents(mime, movie)); nothing)

function write_gif(path::String, movie::AnimatedGif, loop::Integer)
    frames = movie.animation.frames
    pictures = String[svg(Scene(p); outlines_text = true) for p in frames]
    delay = clamp(round(Int, 100 / movie.fps), 2, 65535)
    encode(repeats) = native(:graphics_gif, String, pictures.store, pixel_scale(frames[1]), delay, repeats)
    write(path, loop == 0 ? encode(false) : encode(clamp(Int(loop), 0, 65535)))
end

# `loop` is 0 to repeat for ever, -1 to play once, or a number of repeats.
function gif(animation::Animation, name::AbstractString = ""; fps::Real = DEFAULT_FPS, loop::Integer = 0,
    show_msg::Bool = true)
    fps > 0 || throw(ArgumentError("fps must be positive"))
    isempty(animation.frames) && throw(ArgumentError("Cannot build empty animations"))
    isempty(name) && return AnimatedGif(animation, fps, "")
    movie = AnimatedGif(animation, fps, abspath(expanduser(name)))
    extension = one_of(:extension, lowercase(splitext(name)[2]), (".gif", ".html", ".json"))
    extension == ".gif" ? write_gif(movie.filename, movie, loop) : save(movie.filename, FORMATS[extension], movie)
    show_msg && @info "Saved animation to $(movie.filename)"
    return movie
end

savefig(animation::Animation, name::AbstractString) = gif(animation, name; show_msg = false).filename
savefig(movie::AnimatedGif, name::AbstractString) = gif(movie.animation, name; movie.fps, show_msg = false).filename

function animate(items, name::AbstractString = ""; every::Integer = 1, fps::Real = DEFAULT_FPS, kw...)
    animation = Animation()
    for (i, item) in enumerate(items)
        (i - 1) % every == 0 && frame(animation, plot(item; kw...))
    end
    return gif(animation, name; fps)
end

# Gives the expression for the animation, and the keywords for `gif`.
function animation_loop(loop, options)
    Meta.isexpr(loop, (:for, :while)) ||
        throw(ArgumentError("@animate macro expects a for- or while-block. got: $loop"))
    keywords = Any[Expr(:kw, option.args[1], esc(option.args[2])) for option in options if Meta.isexpr(option, :(=))]
    rest = filter(option -> !Meta.isexpr(option, :(=)), collect(Any, options))
    is_kept = isempty(rest) ? true : length(rest) == 2 && rest[1] === :every ? :(counter[] % $(esc(rest[2])) == 0) :
        length(rest) == 2 && rest[1] === :when ? esc(rest[2]) :
        throw(ArgumentError("after the loop comes `every n` or `when condition`"))
    body = Expr(:block, esc(loop.args[2]), :($is_kept && frame(animation)), :(counter[] += 1))
    header = loop.args[1]
    escaped(spec) = Expr(:(=), esc(spec.args[1]), esc(spec.args[2]))
    header = loop.head === :while ? esc(header) : header.head === :block ? Expr(:block, map(escaped, header.args)...) :
        escaped(header)
    return Expr(:block, :(animation = Animation()), :(counter = Ref(0)), Expr(loop.head, header, body), :animation),
        keywords
end

macro animate(loop, options...)
    return animation_loop(loop, options)[1]
end

macro gif(loop, options...)
    animation, keywords = animation_loop(loop, options)
    return :(gif($animation; $(keywords...)))
end
