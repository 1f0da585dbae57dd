# Prints a Julia tree the way `Display for Node` does.

function write_float(io, x)
    mantissa, exponent = (split(replace(repr(abs(x)), 'f' => 'e'), 'e')..., "0")
    whole, fraction = split(mantissa, '.')
    digits = lstrip(whole * fraction, '0')
    point = length(digits) - length(fraction) + parse(Int, exponent)
    digits = rstrip(digits, '0')
    # Between two equally near shortest forms, Julia takes the even one and Rust the larger.
    if !iszero(x) && Rational{BigInt}(abs(x)) * (big(10) // 1)^(length(digits) - point + 1) == parse(BigInt, digits * "5")
        digits = string(parse(BigInt, digits) + 1)
    end
    signbit(x) && print(io, '-')
    if iszero(x)
        print(io, "0.0")
    elseif !(-4 < point <= 16)
        print(io, digits[1], length(digits) > 1 ? "." : "", digits[2:end], 'e', point - 1)
    elseif point <= 0
        print(io, "0.", '0'^-point, digits)
    else
        padded = rpad(digits, point + 1, '0')
        print(io, padded[1:point], '.', padded[point+1:end])
    end
end

function write_quoted(io, text, delimiter)
    print(io, delimiter)
    for c in text
        if c == delimiter || c == '\\'
            print(io, '\\', c)
        elseif c == '\n'
            print(io, "\\n")
        elseif !isvalid(c) || c < ' ' || c == '\x7f'
            foreach(b -> print(io, "\\x", string(b, base=16, pad=2)), codeunits(string(c)))
        else
            print(io, c)
        end
    end
    print(io, delimiter)
end

function sexpr(io, x::Expr)
    print(io, '(', x.head)
    for arg in x.args
        print(io, ' ')
        sexpr(io, arg)
    end
    print(io, ')')
end
sexpr(io, x::QuoteNode) = sexpr(io, Expr(:inert, x.value))
sexpr(io, x::LineNumberNode) = print(io, "(line ", x.line, ')')
sexpr(io, x::GlobalRef) = print(io, x.mod, '.', x.name)
sexpr(io, x::Symbol) = print(io, x in (:nothing, Symbol(true), Symbol(false)) ? ":" : "", replace(string(x), '\n' => "\\n"))
sexpr(io, x::Float64) = write_float(io, x)
sexpr(io, x::Float32) = (write_float(io, x); print(io, 'f'))
sexpr(io, x::String) = write_quoted(io, x, '"')
sexpr(io, x::Char) = write_quoted(io, string(x), '\'')
sexpr(io, x) = show(io, x)

failed(x) = x isa Expr && x.head in (:error, :incomplete)

"One line per top-level node of `source`, ending in `ERROR` if it does not parse."
function tree_lines(source)
    nodes = Meta.parseall(source).args
    any(failed, nodes) || return sprint.(sexpr, nodes)
    return ["ERROR"]
end
