include("data/check.jl")

struct Wide <: AbstractString
    chars::Vector{Char}
end
Base.ncodeunits(s::Wide) = length(s.chars)
Base.codeunit(::Wide) = UInt32
Base.codeunit(s::Wide, i::Integer) = UInt32(s.chars[i])
Base.isvalid(s::Wide, i::Integer) = 1 <= i <= length(s.chars)
Base.iterate(s::Wide, i::Integer=1) = i > length(s.chars) ? nothing : (s.chars[i], i + 1)

struct Latin <: AbstractChar
    code::UInt8
    Latin(code::UInt32) = new(code)
end
Base.codepoint(c::Latin) = UInt32(c.code)

struct Shout <: IO
    io::IOBuffer
end
Base.write(s::Shout, byte::UInt8) = write(s.io, UInt8(uppercase(Char(byte))))

struct Named end
Base.print(io::IO, ::Named) = print(io, "printed")
Base.show(io::IO, ::Named) = print(io, "shown")

const W = Wide(collect(" é∀ b "))

@check begin
    W, length(W), W[2], W[2:3], typeof(W[2:3]), W == " é∀ b ", hash(W) == hash(" é∀ b "), W < "a", sizeof(W), String(W), "$(W)!"
    split(W), strip(W), findfirst(" b", W), findlast('b', W), findlast("é", W), uppercase(W), replace(W, "é" => "e"), startswith(W, " é"), lpad(W, 8), chop(W), last(W, 3)
    Latin('é'), Latin('a') == 'a', Latin('a') + 1, typeof(Latin('a') + 1), Int(Latin('a')), uppercase(Latin('a')), string(Latin('é')), isletter(Latin('é')), Latin('a') in "abc", Char(Latin('b'))
    (s = Shout(IOBuffer()); println(s, "a", :b, 'c', 1.5, [true], SubString("d")); String(take!(s.io)))
    string(Named()), "$(Named())", repr(Named()), join([Named()]), string([Named()]), lpad(Named(), 9)
end

Base.show(io::IO, x::Float64) = print(io, "<float>")
println(1.5, " $(2.5) ", join([1.0]))
