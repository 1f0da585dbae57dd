# Temporary files and directories.

function tempdir()
    for name in ("TMPDIR", "TMP", "TEMP", "TEMPDIR")
        path = get(ENV, name, "")
        isempty(path) || return path != "/" && endswith(path, '/') ? String(chop(path)) : path
    end
    return "/tmp"
end

const NAME_CHARACTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

# It draws from a generator of its own, to leave the program's seeded stream alone.
function random_name(length::Int)
    rng = RandomCore.Xoshiro()
    return join(NAME_CHARACTERS[rand(rng, 1:ncodeunits(NAME_CHARACTERS))] for _ in 1:length)
end

const TEMPORARY_PATHS = String[]

remove_temporaries() = foreach(path -> rm(path; force = true, recursive = true), TEMPORARY_PATHS)

function remove_at_exit(path::String)
    # It runs last, as other hooks may need the files.
    isempty(TEMPORARY_PATHS) && (pushfirst!(EXIT_HOOKS, remove_temporaries); note_exit_work())
    push!(TEMPORARY_PATHS, abspath(path))
    return nothing
end

function tempname(parent::AbstractString = tempdir(); cleanup::Bool = true, suffix::AbstractString = "")
    isdir(parent) || throw(ArgumentError("$(repr(parent)) is not a directory"))
    path = joinpath(parent, "jl_" * random_name(10) * suffix)
    ispath(path) && return tempname(parent; cleanup, suffix)
    cleanup && remove_at_exit(path)
    return path
end

function mktemp(parent::AbstractString = tempdir(); cleanup::Bool = true)
    path = joinpath(parent, "jl_" * random_name(6))
    errno, io = try_open(path, true, true, false, true, false, true)
    errno == Libc.EEXIST && return mktemp(parent; cleanup)
    check_errno("mktemp", errno)
    cleanup && remove_at_exit(path)
    return path, io
end

function mktempdir(parent::AbstractString = tempdir(); prefix::AbstractString = "jl_", cleanup::Bool = true)
    path = joinpath(parent, prefix * random_name(6))
    errno = try_change(:mkdir, path, "", 0o700)
    errno == Libc.EEXIST && return mktempdir(parent; prefix, cleanup)
    errno == 0 || throw_io_error(errno, :mktempdir, parent)
    cleanup && remove_at_exit(path)
    return path
end

function mktemp(f::Function, parent::AbstractString = tempdir())
    path, io = mktemp(parent; cleanup = false)
    location = abspath(path)
    try
        return f(path, io)
    finally
        close(io)
        rm(location; force = true)
    end
end

function mktempdir(f::Function, parent::AbstractString = tempdir(); prefix::AbstractString = "jl_")
    path = mktempdir(parent; prefix, cleanup = false)
    location = abspath(path)
    try
        return f(path)
    finally
        rm(location; force = true, recursive = true)
    end
end
