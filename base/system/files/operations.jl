# Reading and changing directories.

function path_query(query::Symbol, path::AbstractString)
    errno, answer = try_query(query, path)
    return errno == 0 ? answer : throw_io_error(errno, query, path)
end

function try_change(change::Symbol, path::AbstractString, other::AbstractString = "", mode::Integer = 0)
    return native(:path_change, Int, change, host_text(path), host_text(other), Int(mode))
end

function path_change(change::Symbol, paths::AbstractString...)
    errno = try_change(change, paths...)
    return errno == 0 ? nothing : throw_io_error(errno, change, paths...)
end

pwd() = ((errno, path) = try_query(:pwd, ""); errno == 0 ? path : throw_io_error(errno, :pwd))
realpath(path::AbstractString) = path_query(:realpath, path)
readlink(path::AbstractString) = path_query(:readlink, path)
cd(directory::AbstractString = homedir()) = path_change(:cd, directory)
symlink(target::AbstractString, link::AbstractString; dir_target = nothing) = path_change(:symlink, target, link)
hardlink(target::AbstractString, link::AbstractString) = path_change(:hardlink, target, link)
rename(from::AbstractString, to::AbstractString) = (path_change(:rename, from, to); to)

function cd(f::Function, directory::AbstractString = homedir())
    previous = pwd()
    cd(directory)
    try
        return f()
    finally
        cd(previous)
    end
end

function readdir(directory::AbstractString; join::Bool = false, sort::Bool = true)
    names = name_list(path_query(:readdir, directory))
    sort && sort!(names)
    return join ? map(name -> joinpath(directory, name), names) : names
end

readdir(; join::Bool = false, sort::Bool = true) = readdir(join ? pwd() : "."; join, sort)

octal_text(mode::Integer) = "0o" * string(mode; base = 8)

function mkdir(path::AbstractString; mode::Integer = 0o777)
    0 <= mode <= 0o777 || throw(ArgumentError("Mode must be between 0 and 511 = 0o777"))
    errno = try_change(:mkdir, path, "", mode)
    return errno == 0 ? path : throw_io_error(errno, :mkdir, path; options = "; mode=" * octal_text(mode))
end

function mkpath(path::AbstractString; mode::Integer = 0o777)
    (isempty(path) || isdir(path)) && return path
    mkpath(dirname(path); mode)
    isdir(path) || mkdir(path; mode)
    return path
end

function rm(path::AbstractString; force::Bool = false, recursive::Bool = false)
    if isdir(lstat(path))
        recursive && foreach(entry -> rm(entry; force, recursive), readdir(path; join = true))
        errno = try_change(:rmdir, path)
        errno == 0 || throw_io_error(errno, :rm, path)
    else
        errno = try_change(:unlink, path)
        errno == 0 || force && errno == Libc.ENOENT || throw_io_error(errno, :unlink, path)
    end
    return nothing
end

function chmod(path::AbstractString, mode::Integer; recursive::Bool = false)
    errno = try_change(:chmod, path, "", mode)
    errno == 0 || throw_io_error(errno, :chmod, path; options = ", " * octal_text(mode))
    if recursive && isdir(path)
        foreach(entry -> islink(entry) || chmod(entry, mode; recursive), readdir(path; join = true))
    end
    return path
end

function touch(path::AbstractString)
    errno, io = try_open(path, false, true, false, true, false, false)
    errno == 0 || throw_io_error(errno, :open, path, 65, 438)
    close(io)
    path_change(:touch, path)
    return path
end

function clear_destination(from::AbstractString, to::AbstractString, force::Bool, action::String)
    ispath(lstat(to)) || return
    force || throw(ArgumentError("'$to' exists. `force=true` is required to remove '$to' before $action."))
    if samefile(from, to)
        places = "  `src` refers to: $(realpath(from))\n  `dst` refers to: $(realpath(to))\n"
        throw(ArgumentError("'src' and 'dst' refer to the same file/dir. This is not supported.\n" * places))
    end
    # Otherwise the destination would be lost with nothing to replace it.
    ispath(lstat(from)) || throw_io_error(Int(Libc.ENOENT), :open, from, 0, 0)
    return rm(to; force = true, recursive = true)
end

function copy_file(from::AbstractString, to::AbstractString)
    errno, source = try_open(from, true, false, false, false, false, false)
    errno == 0 || throw_io_error(errno, :open, from, 0, 0)
    open(to, "w") do target
        while !eof(source)
            write(target, read_text(source, FILE_BUFFER_SIZE))
        end
    end
    close(source)
    chmod(to, filemode(from) & 0o7777)
end

function cp(from::AbstractString, to::AbstractString; force::Bool = false, follow_symlinks::Bool = false)
    clear_destination(from, to, force, "copying")
    if islink(from) && !follow_symlinks
        symlink(readlink(from), to)
    elseif isdir(from)
        names = readdir(from)
        mkdir(to)
        foreach(name -> cp(joinpath(from, name), joinpath(to, name); follow_symlinks), names)
    else
        copy_file(from, to)
    end
    return to
end

function mv(from::AbstractString, to::AbstractString; force::Bool = false)
    clear_destination(from, to, force, "moving")
    errno = try_change(:rename, from, to)
    errno == Libc.EXDEV ? (cp(from, to); rm(from; recursive = true)) : errno == 0 ||
        throw_io_error(errno, :rename, from, to)
    return to
end

const DirectoryListing = Tuple{String,Vector{String},Vector{String}}

function walkdir(root = pwd(); topdown::Bool = true, follow_symlinks::Bool = false, onerror = throw)
    function visit(listings::Channel, directory::String)
        names = try
            readdir(directory)
        catch e
            e isa IOError || rethrow()
            onerror === throw ? close(listings, e) : onerror(e)
            return
        end
        is_inner(name) = isdir(follow_symlinks ? stat(directory, name) : lstat(directory, name))
        listing = (directory, filter(is_inner, names), filter(!is_inner, names))
        topdown && put!(listings, listing)
        foreach(name -> visit(listings, joinpath(directory, name)), listing[2])
        topdown || put!(listings, listing)
        return
    end
    return Channel{DirectoryListing}(listings -> visit(listings, String(root)))
end
