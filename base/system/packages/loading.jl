# What `using` and `import` load: a package on the load path, or else a bundled one.

struct PkgId
    uuid::Union{UUID,Nothing}
    name::String
end

PkgId(name::AbstractString) = PkgId(nothing, name)

function PkgId(m::Module)
    uuid = get(project_of(m), "uuid", nothing)
    return PkgId(uuid === nothing ? nothing : UUID(uuid), String(nameof(moduleroot(m))))
end

==(a::PkgId, b::PkgId) = a.uuid == b.uuid && a.name == b.name
hash(id::PkgId, h::UInt) = hash(id.uuid, hash(id.name, h))
print(io::IO, id::PkgId) = print(io, id.name, " [", something(id.uuid, "top-level"), "]")
show(io::IO, ::MIME"text/plain", id::PkgId) = print(io, id)

# The packages and extensions that have come from files, or are being read from them.
const SOURCES = Dict{Symbol,PackageSource}()
# Innermost last.
const LOADING = Symbol[]
# Who has asked for each package. The image holds packages that the program has not, and those start no extension.
const IMPORTERS = Dict{Symbol,Vector{Symbol}}()
# Each extension that has not been loaded, with its package first among those that it needs.
const WAITING_EXTENSIONS = Pair{Symbol,Vector{Symbol}}[]
global is_bundled_only::Bool = false

bundled_packages() = name_list(native(:bundled_packages, String))
source_of(m::Module) = get(SOURCES, nameof(moduleroot(m)), nothing)
project_of(m::Module) = (source = source_of(m); source === nothing ? TOMLTable() : source.project)

# Keeps a `Dates` on the load path from being needed to read its own project file.
function bundled_only(f)
    outer = is_bundled_only
    global is_bundled_only = true
    try
        return f()
    finally
        global is_bundled_only = outer
    end
end

# The runtime calls this for each package that a `using` or an `import` starts from.
function require(into::Module, name::Symbol)
    importer = nameof(moduleroot(into))
    importers = get!(() -> Symbol[], IMPORTERS, name)
    importer in importers || push!(importers, importer)
    if !is_bundled_only && (has_own_packages() || !isempty(SOURCES))
        return (@lazily require_from_anywhere(into, name))::Module
    end
    return require_bundled(into, name)
end

require(id::PkgId) = require(Main, Symbol(id.name))

function require_bundled(into::Module, name::Symbol)
    found = native_reentrant(:bundled_package, Any, name)
    return found isa Module ? found : throw(@lazily not_found_error(into, name))
end

function require_from_anywhere(into::Module, name::Symbol)
    name === nameof(moduleroot(into)) && return moduleroot(into)
    check_dependency(into, name)
    is_dependency = source_of(into) !== nothing
    if haskey(SOURCES, name)
        is_dependency || find_package(String(name)) !== nothing || throw(not_found_error(into, name))
        name in LOADING && throw(ConcurrencyViolationError("deadlock detected in loading " * join([LOADING; name], " -> ")))
        return Core._root_module(name)
    end
    source = source_on_load_path(String(name), is_dependency)
    package = while_loading(() -> source === nothing ? require_bundled(into, name) : load_source(name, source), name)
    source === nothing || await_extensions(name, source.project)
    load_extensions()
    return package
end

function check_dependency(into::Module, name::Symbol)
    project, importer = project_of(into), nameof(moduleroot(into))
    isempty(project) || haskey(section(project, "deps"), String(name)) ||
        throw(ArgumentError("Package $importer does not have $name in its dependencies:\n- Add it to [deps] in the Project.toml of $importer."))
end

function while_loading(f, name::Symbol)
    push!(LOADING, name)
    try
        return f()
    finally
        deleteat!(LOADING, findlast(==(name), LOADING))
    end
end

function load_source(name::Symbol, source::PackageSource)
    # The runtime makes a package of any module that is defined in one of this name.
    home, outer = Module(:__toplevel__), source_path()
    SOURCES[name] = source
    native(:set_source_file, Nothing, source.file)
    try
        Core.include(home, source.file)
        invokelatest(isdefinedglobal, home, name) ||
            error("package `$name` did not define the expected module `$name`, check for typos in package module name")
        return Core._root_module(name)
    catch
        delete!(SOURCES, name)
        rethrow()
    finally
        native(:set_source_file, Nothing, outer)
    end
end

# Extensions

function await_extensions(package::Symbol, project::TOMLTable)
    for (name, triggers) in section(project, "extensions")
        push!(WAITING_EXTENSIONS, Symbol(name) => Symbol.([package; triggers]))
    end
end

function is_in_use(name::Symbol, seen::Vector{Symbol} = Symbol[])
    name === :Main && return true
    name in seen && return false
    push!(seen, name)
    return any(importer -> is_in_use(importer, seen), get(IMPORTERS, name, Symbol[]))
end

is_loaded(name::Symbol) = !(name in LOADING) && Core._root_module(name) !== nothing && is_in_use(name)

function load_extensions()
    while (ready = findfirst(waiting -> all(is_loaded, waiting.second), WAITING_EXTENSIONS)) !== nothing
        load_extension(popat!(WAITING_EXTENSIONS, ready)...)
    end
end

function load_extension(name::Symbol, needed::Vector{Symbol})
    package = first(needed)
    project, folder = SOURCES[package].project, pkgdir(Core._root_module(package), "ext")
    file = something(first_file(folder, "$name/$name.jl"), joinpath(folder, "$name.jl"))
    dependencies = merge(section(project, "deps"), TOMLTable(String(each) => nothing for each in needed))
    IMPORTERS[name] = [package]
    try
        while_loading(() -> load_source(name, PackageSource(file, TOMLTable("deps" => dependencies))), name)
    catch e
        @error "Error during loading of extension $name of $package" exception = (e, catch_backtrace())
    end
end

function get_extension(package::Module, name::Symbol)
    is_declared = haskey(section(project_of(package), "extensions"), String(name))
    return is_declared && haskey(SOURCES, name) ? Core._root_module(name) : nothing
end

# Packages that are not found

function edit_distance(a::AbstractString, b::AbstractString)
    row = collect(0:length(b))
    for (i, x) in enumerate(a)
        diagonal, row[1] = row[1], i
        for (j, y) in enumerate(b)
            diagonal, row[j + 1] = row[j + 1], min(row[j] + 1, row[j + 1] + 1, diagonal + (x != y))
        end
    end
    return row[end]
end

function near_names(wanted::String, names::Vector{String})
    distance(name) = edit_distance(lowercase(wanted), lowercase(name))
    shares_start(name) = min(length(name), length(wanted)) >= 4 && (startswith(name, wanted) || startswith(wanted, name))
    near = filter(name -> name != wanted && (distance(name) <= max(1, length(wanted) ÷ 3) || shares_start(name)), unique(names))
    return first(sort!(near; by = name -> (distance(name), name)), 3)
end

function not_found_error(into::Module, name::Symbol)
    is_local = isdefinedglobal(into, name) && getglobal(into, name) isa Module
    near = near_names(String(name), has_own_packages() ? [bundled_packages(); names_on_load_path()] : bundled_packages())
    return ArgumentError(string(
        "Package $name not found in current path", is_local ? ", maybe you meant `import/using .$name`." : ".",
        isempty(near) ? "" : "\n- Did you mean $(join(near, ", ", " or "))?",
        "\n- Julu downloads nothing, and $name is neither bundled with it nor on `LOAD_PATH`.",
    ))
end

# Facts of packages. A bundled one has no files, identifier or version.

pathof(m::Module) = (source = source_of(m); source === nothing ? nothing : source.file)

function pkgdir(m::Module, paths::String...)
    file = pathof(m)
    file === nothing && return nothing
    folder = dirname(file)
    return joinpath(basename(folder) == String(nameof(moduleroot(m))) ? dirname(dirname(folder)) : dirname(folder), paths...)
end

pkgversion(m::Module) = (version = get(project_of(m), "version", nothing); version === nothing ? nothing : VersionNumber(version))

function find_package(name::AbstractString)
    source = source_on_load_path(String(name), false)
    return source === nothing ? nothing : source.file
end

function identify_package(name::AbstractString)
    source = source_on_load_path(String(name), false)
    source === nothing && return name in bundled_packages() ? PkgId(name) : nothing
    return PkgId(haskey(source.project, "uuid") ? UUID(source.project["uuid"]) : nothing, name)
end

locate_package(id::PkgId) = find_package(id.name)
root_module_exists(id::PkgId) = is_loaded(Symbol(id.name))
root_module(id::PkgId) = root_module_exists(id) ? Core._root_module(Symbol(id.name)) : throw(KeyError(id))
root_module(::Module, name::Symbol) = root_module(PkgId(String(name)))

# Nothing is precompiled.
__precompile__(::Bool = true) = nothing
generating_output(incremental::Union{Bool,Nothing} = nothing) = false
include_dependency(path::AbstractString; track_content::Bool = true) = nothing
