# Numbers as text.

function string(n::Integer; base::Integer=10, pad::Integer=1)
    2 <= abs(base) <= 62 || throw(DomainError(base, "base must satisfy 2 ≤ abs(base) ≤ 62"))
    return base > 0 ? integer_text(n, Int(base), Int(pad)) : Core.opaque(negative_base_text)(n, base, pad)::String
end
string(n::Int) = native_pure(:int_text, String, n)
string(x::Bool) = x ? "true" : "false"

function integer_text(n::WordInteger, base, pad)
    return native(:word_text, String, convert_int(Int, n), n isa Signed, base, pad)
end
integer_text(n::Integer, base, pad) = native(:bigint_text, String, BigInt(n), base, pad)

function negative_base_text(n, base, pad)
    return join(integer_text(digit, -Int(base), 1) for digit in reverse(digits(Int, n; base, pad)))
end

show(io::IO, n::Signed) = n isa Int ? print_piece(io, piece(n)) : (write(io, string(n)); nothing)
show(io::IO, n::Unsigned) = (write(io, string_concat("0x", integer_text(n, 16, 2 * sizeof(n)))); nothing)
print(io::IO, n::Unsigned) = (write(io, string(n)); nothing)

# Whether the context has told the reader that a value which is present is a `T`.
function is_type_known(io::IO, ::Type{T}) where {T}
    known = get(io, :typeinfo, Any)
    return known === T || known === Union{T,Nothing} || known === Union{T,Missing} || known === Union{T,Nothing,Missing}
end

show(io::IO, x::Bool) = (write(io, is_type_known(io, Bool) ? (x ? "1" : "0") : string(x)); nothing)
print(io::IO, x::Bool) = (write(io, string(x)); nothing)

# The shortest digits that read back as `x`; at most six when `compact`.
function float_text(x::F, compact::Bool) where {F<:IEEEFloat}
    return native_pure(:float_text, String, x, binary_precision(F), compact)
end

string(x::IEEEFloat) = float_text(x, false)
print(io::IO, x::ShortFloat) = (write(io, float_text(x, get(io, :compact, false)::Bool)); nothing)

function show(io::IO, x::Float64)
    get(io, :compact, false)::Bool ? write(io, float_text(x, true)) : print_piece(io, unprinted_float(x))
    return nothing
end

function show(io::IO, x::ShortFloat)
    compact = get(io, :compact, false)::Bool
    text = float_text(x, compact)
    typed = !compact && !is_type_known(io, typeof(x))
    if !isfinite(x)
        print(io, text, !typed ? "" : x isa Float32 ? "32" : "16")
    elseif x isa Float16
        typed ? print(io, "Float16(", text, ")") : print(io, text)
    elseif 'e' in text
        print(io, replace(text, 'e' => 'f'))
    else
        print(io, text, typed ? "f0" : "")
    end
end
