# Strings and characters that carry labelled values on regions of their bytes.

public AnnotatedChar, AnnotatedString, annotate!, annotatedstring, annotations

const Annotation = @NamedTuple{label::Symbol, value::Any}
const RegionAnnotation = @NamedTuple{region::UnitRange{Int}, label::Symbol, value::Any}

struct AnnotatedString{S<:AbstractString} <: AbstractString
    string::S
    annotations::Vector{RegionAnnotation}
    AnnotatedString(s::S, annotations::Vector) where {S<:AbstractString} = new{S}(s, map(RegionAnnotation, annotations))
end

struct AnnotatedChar{C<:AbstractChar} <: AbstractChar
    char::C
    annotations::Vector{Annotation}
    AnnotatedChar(c::C, annotations::Vector) where {C<:AbstractChar} = new{C}(c, map(Annotation, annotations))
end

const AnnotatedText = Union{AnnotatedString,SubString{<:AnnotatedString}}

AnnotatedString(s::AbstractString) = s isa AnnotatedString ? s : AnnotatedString(s, [])
AnnotatedChar(c::AbstractChar) = c isa AnnotatedChar ? c : AnnotatedChar(c, [])
AnnotatedChar{C}(code::UInt32) where {C} = AnnotatedChar(C(code))

codepoint(c::AnnotatedChar) = codepoint(c.char)
ncodeunits(s::AnnotatedString) = ncodeunits(s.string)
codeunit(s::AnnotatedString) = codeunit(s.string)
codeunit(s::AnnotatedString, i::Integer) = codeunit(s.string, i)
isvalid(s::AnnotatedString, i::Integer) = isvalid(s.string, i)
eltype(::Type{AnnotatedString{S}}) where {S} = AnnotatedChar{eltype(S)}

function iterate(s::AnnotatedString, i::Integer=1)
    next = iterate(s.string, i)
    return next === nothing ? nothing : (AnnotatedChar(next[1], annotations_at(s, i)), next[2])
end

==(a::AnnotatedString, b::AnnotatedString) = a.string == b.string && a.annotations == b.annotations
==(a::AnnotatedString, b::AbstractString) = isempty(a.annotations) && a.string == b
==(a::AbstractString, b::AnnotatedString) = b == a

function show(io::IO, s::AnnotatedString)
    print(io, typeof(s), '(', repr(s.string), ", [", join(Tuple.(s.annotations), ", "), "])")
end

show(io::IO, mime::MIME"text/plain", s::AnnotatedString) = show(io, mime, s.string)

annotations_at(s::AnnotatedText, i::Integer) = Annotation[(; a.label, a.value) for a in annotations(s, i)]
moved(a::RegionAnnotation, region) = RegionAnnotation((region, a.label, a.value))

annotations(x::Union{AnnotatedString,AnnotatedChar}) = x.annotations
annotations(s::AnnotatedText, i::Integer) = annotations(s, i:i)

function annotations(s::AnnotatedText, within::UnitRange{<:Integer})
    return RegionAnnotation[moved(a, a.region ∩ within) for a in annotations(s) if !isdisjoint(a.region, within)]
end

function annotations(s::SubString{<:AnnotatedString})
    return RegionAnnotation[moved(a, a.region .- s.offset) for a in annotations(s.string, s.offset .+ (1:ncodeunits(s)))]
end

# `nothing` removes the annotation.
function annotate!(s::AnnotatedString, region::UnitRange{Int}, label::Symbol, value)
    value === nothing && (filter!(a -> (a.region, a.label) != (region, label), s.annotations); return s)
    push!(s.annotations, RegionAnnotation((region, label, value)))
    return s
end

annotate!(s::AnnotatedString, label::Symbol, value) = annotate!(s, 1:lastindex(s), label, value)
annotate!(c::AnnotatedChar, label::Symbol, value) = (push!(c.annotations, Annotation((label, value))); c)

function annotatedstring(parts...)
    io, found = IOBuffer(), RegionAnnotation[]
    for part in parts
        before = position(io)
        print(io, part)
        part isa AnnotatedText && append!(found, moved(a, a.region .+ before) for a in annotations(part))
        part isa AnnotatedChar && append!(found, RegionAnnotation((before+1:position(io), a...)) for a in annotations(part))
    end
    return AnnotatedString(String(take!(io)), found)
end

# The runs over which the annotations stay the same, each with those.
function eachregion(s::AnnotatedString)
    starts = sort!(unique!([1; [i for a in s.annotations for i in (first(a.region), nextind(s, last(a.region)))]; ncodeunits(s) + 1]))
    return [(SubString(s.string, from, prevind(s, to)), annotations_at(s, from)) for (from, to) in zip(starts, starts[2:end])]
end

const Annotated = Union{AnnotatedText,AnnotatedChar}
const Letters = Union{AbstractString,AbstractChar}

*(a::Annotated, others::Letters...) = annotatedstring(a, others...)
*(a::Union{String,SubString{String},Char}, b::Annotated, others::Letters...) = annotatedstring(a, b, others...)
getindex(s::AnnotatedString, region::UnitRange{Int}) = annotatedstring(SubString(s, region))
repeat(s::AnnotatedText, count::Integer) = annotatedstring(fill(s, count)...)
lpad(s::Annotated, width::Integer, pad::Letters=' ') = annotatedstring(lpad("", width - textwidth(s), pad), s)
rpad(s::Annotated, width::Integer, pad::Letters=' ') = annotatedstring(s, rpad("", width - textwidth(s), pad))
