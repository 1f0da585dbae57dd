# The white space at the start of lines.

next_column(column::Int, c::AbstractChar, tabwidth) = c == '\t' ? (column ÷ tabwidth + 1) * tabwidth : column + 1

function indentation(text::AbstractString; tabwidth = 8)
    column = 0
    for c in text
        c == ' ' || c == '\t' || return (column, false)
        column = next_column(column, c, tabwidth)
    end
    return (column, true)
end

function unindent(text::AbstractString, indent::Int; tabwidth = 8)
    indent == 0 && return text
    io = IOBuffer()
    for line in eachline(IOBuffer(String(text)); keep = true)
        column, _ = indentation(line; tabwidth)
        write(io, ' '^max(0, column - indent))
        for c in lstrip(in(" \t"), line)
            next = next_column(column, c, tabwidth)
            c == '\t' ? write(io, ' '^(next - column)) : write(io, c)
            column = next
        end
    end
    return String(take!(io))
end
