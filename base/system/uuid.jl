struct UUID
    value::UInt128
end

UUID(u::UUID) = u
UUID(text::AbstractString) = parse(UUID, text)
UUID(words::Union{NTuple{2,UInt64},NTuple{4,UInt32}}) =
    UUID(foldl((high, word) -> high << (8 * sizeof(word)) | word, words; init=UInt128(0)))
Core.UInt128(u::UUID) = u.value

function tryparse(::Type{UUID}, text::AbstractString)
    groups = split(text, '-')
    map(ncodeunits, groups) == [8, 4, 4, 4, 12] && all(group -> all(isxdigit, group), groups) || return nothing
    return UUID(parse(UInt128, join(groups); base=16))
end

function parse(::Type{UUID}, text::AbstractString)
    u = tryparse(UUID, text)
    return u === nothing ? throw(ArgumentError("Malformed UUID string: $(repr(text))")) : u
end

function print(io::IO, u::UUID)
    digits = string(u.value; base=16, pad=32)
    join(io, (digits[run] for run in (1:8, 9:12, 13:16, 17:20, 21:32)), '-')
end

show(io::IO, u::UUID) = print(io, UUID, "(\"", u, "\")")
isless(a::UUID, b::UUID) = isless(a.value, b.value)
Broadcast.broadcastable(u::UUID) = Ref(u)
