module TOML

using Dates: Dates, Date, DateTime, Time

public Parser, ParserError, parse, parsefile, print, tryparse, tryparsefile

const Table = Dict{String,Any}

include("reader.jl")
include("values.jl")
include("writer.jl")

struct Parser end

parse(text::AbstractString) = read_document(Reader(String(text), "none"))
parse(io::IO) = parse(read(io, String))

function parsefile(path::AbstractString)
    isfile(path) || error(repr(path), ": No such file")
    return read_document(Reader(read(path, String), abspath(path)))
end

tryparse(source) = result_or_error(parse, source)
tryparsefile(path::AbstractString) = result_or_error(parsefile, path)

function result_or_error(f, source)
    try
        return f(source)
    catch problem
        return problem isa ParserError ? problem : rethrow()
    end
end

for f in (:parse, :parsefile, :tryparse, :tryparsefile)
    @eval $f(::Parser, source) = $f(source)
end

end
