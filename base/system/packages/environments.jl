# The load path, and the projects and folders on it.

export DEPOT_PATH, LOAD_PATH

const DEFAULT_LOAD_PATH = ["@", "@v#.#", "@stdlib"]
const LOAD_PATH = copy(DEFAULT_LOAD_PATH)
const DEPOT_PATH = String[]
const ACTIVE_PROJECT = Ref{Union{Nothing,String}}(nothing)

const TOMLTable = Dict{String,Any}

has_own_packages() = ACTIVE_PROJECT[] !== nothing || LOAD_PATH != DEFAULT_LOAD_PATH

# The command calls this when it is given a project, or when the environment names one or a load path.
function init_load_path(project::String)
    assign_path!(LOAD_PATH, "JULIA_LOAD_PATH", DEFAULT_LOAD_PATH)
    assign_path!(DEPOT_PATH, "JULIA_DEPOT_PATH", [joinpath(homedir(), ".julia")])
    isempty(project) && (project = get(ENV, "JULIA_PROJECT", ""))
    isempty(project) || set_active_project(startswith(project, '@') ? load_path_expand(project) : expanduser(project))
    return nothing
end

# An empty entry stands for the default ones.
function assign_path!(path::Vector{String}, variable::String, default::Vector{String})
    empty!(path)
    for entry in eachsplit(get(ENV, variable, ":"), Sys.iswindows() ? ';' : ':')
        union!(path, isempty(entry) ? default : [expanduser(entry)])
    end
end

set_active_project(path::Union{Nothing,AbstractString}) = (ACTIVE_PROJECT[] = path === nothing ? nothing : abspath(path); nothing)

function active_project(search_load_path::Bool = true)
    chosen = ACTIVE_PROJECT[]
    if chosen !== nothing
        return endswith(chosen, ".toml") ? chosen : something(project_file_in(chosen), joinpath(chosen, "Project.toml"))
    end
    search_load_path || return nothing
    return first_found(entry -> endswith(entry, ".toml") ? entry : nothing, load_path())
end

function first_found(f, items)
    for item in items
        found = f(item)
        found === nothing || return found
    end
    return nothing
end

first_file(folder::AbstractString, names...) = first_found(path -> isfile(path) ? path : nothing, joinpath.(folder, names))
project_file_in(folder::AbstractString) = first_file(folder, "JuliaProject.toml", "Project.toml")

function current_project(folder::AbstractString = pwd())
    found = project_file_in(folder)
    return found === nothing && folder != dirname(folder) ? current_project(dirname(folder)) : found
end

# A project file, a folder of packages, or `nothing`.
function load_path_expand(entry::AbstractString)
    entry == "@" && return active_project(false)
    entry == "@." && return current_project()
    entry == "@script" && return current_project(dirname(abspath(PROGRAM_FILE)))
    startswith(entry, '@') || return something(project_file_in(abspath(entry)), abspath(entry))
    name = replace(entry[2:end], "#.#" => "$(VERSION.major).$(VERSION.minor)")
    return first_found(depot -> project_file_in(joinpath(depot, "environments", name)), DEPOT_PATH)
end

load_path() = unique!(String[place for place in map(load_path_expand, LOAD_PATH) if place !== nothing])

function read_toml(file::Union{Nothing,String})
    file === nothing && return TOMLTable()
    reader = bundled_only(() -> require(Base, :TOML))
    return invokelatest(invokelatest(getglobal, reader, :parsefile), file)::TOMLTable
end

section(table::TOMLTable, name::String) = get(TOMLTable, table, name)::TOMLTable

# A package's source file, and its project: empty if it has none.
struct PackageSource
    file::String
    project::TOMLTable
end

# `path` is the package's folder, or its only file.
function source_at(path::String, name::String)
    isfile(path) && return PackageSource(path, TOMLTable())
    project = read_toml(project_file_in(path))
    get(project, "name", name) == name || return nothing
    file = first_file(path, get(project, "entryfile", joinpath("src", name * ".jl")))
    return file === nothing ? nothing : PackageSource(normpath(file), project)
end

function manifest_entries(project_file::String)
    version = "v$(VERSION.major).$(VERSION.minor)"
    names = ("JuliaManifest-$version.toml", "Manifest-$version.toml", "JuliaManifest.toml", "Manifest.toml")
    manifest = read_toml(first_file(dirname(project_file), names...))
    return haskey(manifest, "manifest_format") ? section(manifest, "deps") : manifest
end

# What Julia's package manager has downloaded for a manifest's entry.
function installed_source(name::String, entry::TOMLTable)
    identity_of(table) = (get(table, "uuid", nothing), get(table, "version", nothing))
    homes = filter(isdir, joinpath.(DEPOT_PATH, "packages", name))
    return first_found(folder for home in homes for folder in readdir(home; join = true)) do folder
        source = source_at(folder, name)
        return source !== nothing && identity_of(source.project) == identity_of(entry) ? source : nothing
    end
end

# A program may load only what its project lists; a package may also load what the manifest does.
function source_in_project(file::String, name::String, is_dependency::Bool)
    folder, project = dirname(file), read_toml(isfile(file) ? file : nothing)
    get(project, "name", nothing) == name && return source_at(folder, name)
    is_dependency || haskey(section(project, "deps"), name) || return nothing
    entries = [get(manifest_entries(file), name, []); section(section(project, "sources"), name)]
    return first_found(entries) do entry
        haskey(entry, "path") && return source_at(abspath(folder, entry["path"]), name)
        # A download often needs C libraries, so a bundled package is the better of the two.
        return haskey(entry, "git-tree-sha1") && !(name in bundled_packages()) ? installed_source(name, entry) : nothing
    end
end

function source_on_load_path(name::String, is_dependency::Bool)
    return first_found(load_path()) do place
        endswith(place, ".toml") && return source_in_project(place, name, is_dependency)
        return first_found(path -> source_at(joinpath(place, path), name), (name * ".jl", name))
    end
end

function names_on_load_path()
    names = String[]
    for place in filter(ispath, load_path())
        append!(names, isdir(place) ? chopsuffix.(readdir(place), ".jl") : keys(section(read_toml(place), "deps")))
    end
    return names
end
