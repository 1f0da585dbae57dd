Core.include(Base, "char.jl")
Core.include(Base, "abstractstring.jl")
Core.include(Base, "string.jl")
Core.include(Base, "codeunits.jl")
Core.include(Base, "building.jl")
Core.include(Base, "unicode.jl")
Core.include(Base, "io.jl")
Core.include(Base, "lines.jl")
Core.include(Base, "iobuffer.jl")
Core.include(Base, "iocontext.jl")
Core.include(Base, "streams.jl")
Core.include(Base, "print.jl")
Core.include(Base, "escape.jl")
Core.include(Base, "search.jl")
Core.include(Base, "trim.jl")
Core.include(Base, "split.jl")
Core.include(Base, "indentation.jl")
Core.include(Base, "replace.jl")
Core.include(Base, "regex.jl")
Core.include(Base, "substitution.jl")
Core.include(Base, "normalize.jl")
Core.include(Base, "encodings.jl")
Core.include(Base, "secretbuffer.jl")

export AbstractMatch, AbstractPattern, EOFError, IOBuffer, IOContext, LazyString, Pipe, PipeBuffer, Regex, RegexMatch,
    StringIndexError, SubString, SubstitutionString, devnull, stderr, stdin, stdout,
    ascii, bytes2hex, bytesavailable, chomp, chop, chopprefix, chopsuffix, close, closewrite, codepoint, codeunit,
    codeunits, contains, copyline, copyuntil, countlines, ctruncate, displaysize, eachline, eachmatch, eachrsplit,
    eachsplit, endswith, eof, escape_string, flush, hex2bytes, hex2bytes!, isascii, iscntrl, isdigit, isletter,
    islowercase, ismarked, isnumeric, isopen, isprint, ispunct, isreadable, isreadonly, isspace, isuppercase, isvalid,
    iswritable, isxdigit, join, lowercase, lowercasefirst, lpad, lstrip, ltruncate, mark, match, ncodeunits, occursin,
    peek, position, print, println, read, read!, readavailable, readbytes!, readchomp, readeach, readline, readlines,
    readuntil, redirect_stderr, redirect_stdin, redirect_stdio, redirect_stdout, replace, repr, reset, rpad, rsplit,
    rstrip, rtruncate, seek, seekend, seekstart, show, skip, skipchars, split, sprint, startswith, string, strip, take!,
    textwidth, thisind, titlecase, transcode, truncate, unescape_string, unmark, unsafe_read, unsafe_write, uppercase,
    uppercasefirst, write, @b_str, @lazy_str, @r_str, @raw_str, @s_str
