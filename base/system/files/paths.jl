# Unix paths as text.

const SLASH = 0x2f

isabspath(path::AbstractString) = startswith(path, '/')
isdirpath(path::AbstractString) = basename(path) in ("", ".", "..")
splitdrive(path::AbstractString) = ("", String(path))

function splitdir(text::AbstractString)
    path = String(text)
    last_slash = ncodeunits(path)
    while last_slash > 0 && codeunit(path, last_slash) != SLASH
        last_slash -= 1
    end
    stop = last_slash
    while stop > 1 && codeunit(path, stop) == SLASH
        stop -= 1
    end
    return string_sub(path, 1, stop), string_sub(path, last_slash + 1, ncodeunits(path))
end

dirname(path::AbstractString) = splitdir(path)[1]
basename(path::AbstractString) = splitdir(path)[2]

function splitext(text::AbstractString)
    path, name = String(text), basename(text)
    dot = something(findlast('.', name), 1)
    dot == 1 && return path, ""
    return string_sub(path, 1, ncodeunits(path) - ncodeunits(name) + dot - 1), name[dot:end]
end

path_parts(path::AbstractString) = String[part for part in eachsplit(path, '/'; keepempty = false)]
splitpath(path::AbstractString) =
    isempty(path) ? [""] : isabspath(path) ? pushfirst!(path_parts(path), "/") : path_parts(path)

function append_path(path::String, part::AbstractString)
    isabspath(part) && return String(part)
    return isempty(path) || endswith(path, '/') ? string(path, part) : string(path, "/", part)
end

joinpath(parts::AbstractString...) = joinpath(parts)

function joinpath(parts::Union{Tuple,AbstractVector})
    isempty(parts) && throw(ArgumentError("collection of path components must be non-empty"))
    path = ""
    for part in parts
        part isa AbstractString || throw(ArgumentError("path component is not a string: $(repr(part))"))
        path = append_path(path, part)
    end
    return path
end

function normpath(path::AbstractString)
    kept = String[]
    for part in path_parts(path)
        if part == ".." && !isempty(kept) && kept[end] != ".."
            pop!(kept)
        elseif part != "." && !(part == ".." && isabspath(path))
            push!(kept, part)
        end
    end
    isempty(kept) && return isabspath(path) ? "/" : "."
    return string(isabspath(path) ? "/" : "", join(kept, "/"), isdirpath(path) && kept[end] != ".." ? "/" : "")
end

normpath(first::AbstractString, others::AbstractString...) = normpath(joinpath(first, others...))
abspath(path::AbstractString) = normpath(isabspath(path) ? path : joinpath(pwd(), path))
abspath(first::AbstractString, others::AbstractString...) = abspath(joinpath(first, others...))

function relpath(path::AbstractString, start::AbstractString = ".")
    isempty(path) && throw(ArgumentError("`path` must be non-empty"))
    isempty(start) && throw(ArgumentError("`startpath` must be non-empty"))
    to, from = path_parts(abspath(path)), path_parts(abspath(start))
    shared = 0
    while shared < min(length(to), length(from)) && to[shared + 1] == from[shared + 1]
        shared += 1
    end
    steps = append!(fill("..", length(from) - shared), to[shared + 1:end])
    return isempty(steps) ? "." : join(steps, "/")
end

homedir() = haskey(ENV, "HOME") ? ENV["HOME"] : error("there is no home directory, as HOME is not set")

function expanduser(path::AbstractString)
    startswith(path, '~') || return path
    path == "~" || startswith(path, "~/") || throw(ArgumentError("~user tilde expansion not yet implemented"))
    return homedir() * path[2:end]
end

function contractuser(path::AbstractString)
    home = get(ENV, "HOME", "")
    return isempty(home) || !startswith(path, home) ? path : path == home ? "~" : joinpath("~", relpath(path, home))
end
