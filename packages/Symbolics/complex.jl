# Complex expressions. Base's methods branch on their values, so these are written without branches.

/(a::Complex{Num}, b::Complex{Num}) = a * conj(b) / abs2(b)
Base.inv(z::Complex{Num}) = conj(z) / abs2(z)
Base.abs(z::Complex{Num}) = sqrt(abs2(z))
Base.cis(x::Num) = Complex(cos(x), sin(x))
Base.exp(z::Complex{Num}) = exp(real(z)) * cis(imag(z))
Base.log(z::Complex{Num}) = Complex(log(abs2(z)) / 2, angle(z))
Base.sqrt(z::Complex{Num}) = sqrt(abs(z)) * cis(angle(z) / 2)
Base.sin(z::Complex{Num}) = Complex(sin(real(z)) * cosh(imag(z)), cos(real(z)) * sinh(imag(z)))
Base.cos(z::Complex{Num}) = Complex(cos(real(z)) * cosh(imag(z)), -sin(real(z)) * sinh(imag(z)))
Base.iszero(z::Complex{Num}) = iszero(real(z)) && iszero(imag(z))
Base.isequal(a::Complex{Num}, b::Complex{Num}) = isequal(real(a), real(b)) && isequal(imag(a), imag(b))
^(z::Complex{Num}, n::Integer) = n < 0 ? inv(z)^-n : Base.power_by_squaring(z, n)

~(a::Complex{Num}, b::Number) = [real(a) ~ real(b), imag(a) ~ imag(b)]
~(a::Num, b::Complex) = Complex(a) ~ b
