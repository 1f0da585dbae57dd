function show(io::IO, ::MIME"text/plain", c::AbstractChar)
    show(io, c)
    get(io, :compact, false)::Bool && return
    if ismalformed(c)
        print(io, ": Malformed UTF-8")
    else
        code = decode_overlong(c)
        print(io, ": ", isoverlong(c) ? "[overlong] " : "", code < 0x80 ? "ASCII/" : "")
        print(io, "Unicode U+", uppercase(string(code; base=16, pad=4)))
    end
    known = ismalformed(c) ? c : Char(decode_overlong(c))
    print(io, " (category ", Unicode.category_abbrev(known), ": ", Unicode.category_string(known), ")")
end

# With a limit on its width, a long string loses its middle.
function show(io::IO, ::MIME"text/plain", s::AbstractString; limit::Union{Nothing,Int}=nothing)
    if limit === nothing
        get(io, :limit, false)::Bool || return show(io, s)
        limit = max(20, displaysize(io)[2]) * (get(io, :typeinfo, nothing) === nothing ? 7 : 1)
    end
    gap(n) = " ⋯ $n bytes ⋯ "
    length(s) <= limit - 2 && return show(io, s)
    shown = max(limit - 4 - length(gap(ncodeunits(s))), 5)
    head, tail = first(s, cld(shown, 2)), last(s, fld(shown, 2))
    hidden = ncodeunits(s) - ncodeunits(head) - ncodeunits(tail)
    4 + shown + length(gap(hidden)) >= length(s) + 2 && return show(io, s)
    show(io, head)
    printstyled(io, gap(hidden); color=:light_yellow, bold=true)
    show(io, tail)
end

function showerror(io::IO, e::StringIndexError)
    s, i = e.string, e.index
    print(io, "StringIndexError: invalid index [", i, "]")
    checkbounds(Bool, s, i) || return
    before = thisind(s, i)
    after = nextind(s, before)
    entry(k) = "[$k]=>'$(escape_string(string(s[k])))'"
    print(io, after <= ncodeunits(s) ? ", valid nearby indices $(entry(before)), $(entry(after))" : ", valid nearby index $(entry(before))")
end

showerror(io::IO, ::EOFError) = print(io, "EOFError: read end of file")
showerror(io::IO, e::IOError) = print(io, "IOError: ", e.msg)
summary(io::IO, s::AbstractString) = print(io, isempty(s) ? "empty" : "$(ncodeunits(s))-codeunit", " ", typeof(s))

Core.include(Base, "annotated.jl")
