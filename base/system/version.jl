# Version numbers, ordered as in semantic versioning.

export VERSION, VersionNumber, @v_str

const VerTuple = Tuple{Vararg{Union{UInt64,String}}}

struct VersionNumber
    major::UInt32
    minor::UInt32
    patch::UInt32
    prerelease::VerTuple
    build::VerTuple

    function VersionNumber(
        major::Integer, minor::Integer = 0, patch::Integer = 0, prerelease::Tuple = (), build::Tuple = (),
    )
        # An empty identifier stands alone, and makes a bound on a range of versions.
        prerelease = prerelease == ("",) && isempty(build) ? ("",) :
            map(x -> version_identifier(x, "pre-release"), prerelease)
        build = build == ("",) ? ("",) : map(x -> version_identifier(x, "build"), build)
        return new(major, minor, patch, prerelease, build)
    end
end

is_version_text(text::AbstractString) =
    !isempty(text) && all(c -> isascii(c) && (isletter(c) || isdigit(c)) || c == '-', text)

version_identifier(n::Integer, kind::String) = convert(UInt64, n)

function version_identifier(text::AbstractString, kind::String)
    return is_version_text(text) && !all(isdigit, text) ? String(text) :
        throw(ArgumentError("invalid $kind identifier: $(repr(text))"))
end

VersionNumber(version::VersionNumber) = version
VersionNumber(parts::Tuple) = VersionNumber(parts...)
VersionNumber(text::AbstractString) = parse(VersionNumber, text)

function parse(::Type{VersionNumber}, text::AbstractString)
    version = tryparse(VersionNumber, text)
    return version === nothing ? throw(ArgumentError("invalid version string: $text")) : version
end

function tryparse(::Type{VersionNumber}, text::AbstractString)
    text == "∞" && return typemax(VersionNumber)
    rest, numbers = chopprefix(text, "v"), UInt32[]
    while true
        count = something(findfirst(!isdigit, rest), ncodeunits(rest) + 1) - 1
        count == 0 && return nothing
        push!(numbers, parse(UInt32, rest[1:count]))
        rest = SubString(rest, count + 1)
        length(numbers) < 3 && startswith(rest, '.') || break
        rest = SubString(rest, 2)
    end
    append!(numbers, zeros(UInt32, 3 - length(numbers)))
    rest == "-" && return VersionNumber(numbers..., ("",))
    prerelease, build... = split(rest, '+'; limit = 2)
    prerelease = isempty(prerelease) ? () : parse_identifiers(chopprefix(prerelease, "-"))
    build = isempty(build) ? () : isempty(build[1]) ? ("",) : parse_identifiers(build[1])
    return prerelease === nothing || build === nothing ? nothing : VersionNumber(numbers..., prerelease, build)
end

function parse_identifiers(text::AbstractString)
    parts = split(text, '.')
    return all(is_version_text, parts) ? Tuple(Any[all(isdigit, part) ? parse(UInt64, part) : part for part in parts]) :
        nothing
end

macro v_str(text)
    return VersionNumber(text)
end

typemin(::Type{VersionNumber}) = VersionNumber(0, 0, 0, ("",))
typemax(::Type{VersionNumber}) = VersionNumber(typemax(UInt32), typemax(UInt32), typemax(UInt32), (), ("",))
Broadcast.broadcastable(version::VersionNumber) = Ref(version)

function print(io::IO, v::VersionNumber)
    v == typemax(VersionNumber) && return print(io, "∞")
    print(io, v.major, ".", v.minor, ".", v.patch)
    isempty(v.prerelease) || print(io, "-", join(v.prerelease, "."))
    isempty(v.build) || print(io, "+", join(v.build, "."))
    return nothing
end

show(io::IO, v::VersionNumber) = print(io, "v\"", v, "\"")

release_numbers(v::VersionNumber) = (v.major, v.minor, v.patch)
==(a::VersionNumber, b::VersionNumber) = a === b
hash(v::VersionNumber, h::UInt) = hash((release_numbers(v), v.prerelease, v.build), h)

# The empty identifier comes first, then numbers, then words.
identifier_rank(x) = x isa UInt64 ? (1, x, "") : (isempty(x) ? 0 : 2, UInt64(0), x::String)
identifiers_before(a::VerTuple, b::VerTuple) = isless(map(identifier_rank, Any[a...]), map(identifier_rank, Any[b...]))

function isless(a::VersionNumber, b::VersionNumber)
    release_numbers(a) == release_numbers(b) || return release_numbers(a) < release_numbers(b)
    return (@lazily suffix_before(a, b))::Bool
end

function suffix_before(a::VersionNumber, b::VersionNumber)
    if a.prerelease !== b.prerelease
        return a.prerelease !== () && (b.prerelease === () || identifiers_before(a.prerelease, b.prerelease))
    end
    return a.build !== ("",) && (b.build === ("",) || identifiers_before(a.build, b.build))
end

thispatch(v::VersionNumber) = VersionNumber(v.major, v.minor, v.patch)
thisminor(v::VersionNumber) = VersionNumber(v.major, v.minor)
thismajor(v::VersionNumber) = VersionNumber(v.major)
nextpatch(v::VersionNumber) = v < thispatch(v) ? thispatch(v) : VersionNumber(v.major, v.minor, v.patch + 1)
nextminor(v::VersionNumber) = v < thisminor(v) ? thisminor(v) : VersionNumber(v.major, v.minor + 1)
nextmajor(v::VersionNumber) = v < thismajor(v) ? thismajor(v) : VersionNumber(v.major + 1)

const VERSION = VersionNumber(1, 12, 5)
