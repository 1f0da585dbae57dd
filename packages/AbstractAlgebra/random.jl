# Random elements. Each construction takes its own ranges first, and passes the rest to the ring that it is built on.

const Drawable = Union{Ring,MatSpace,SymmetricGroup}

Base.rand(R::Drawable, ranges::AbstractRange...) = drawn(default_rng(), R, ranges...)
Base.rand(rng::AbstractRNG, R::Drawable, ranges::AbstractRange...) = drawn(rng, R, ranges...)
Base.rand(rng::AbstractRNG, R::Drawable, dims::Dims) = [drawn(rng, R) for _ in CartesianIndices(dims)]

function drawn_nonzero(rng, R::Ring, ranges...)
    for _ in 1:1000
        a = drawn(rng, R, ranges...)
        iszero(a) || return a
    end
    throw(ArgumentError("the ranges allow no nonzero denominator"))
end

drawn(rng, ::Integers, range) = ZZ(rand(rng, range))
drawn(rng, ::Rationals, range) = QQ(rand(rng, range), drawn_nonzero(rng, ZZ, range))
drawn(rng, K::FracField, ranges...) = K(drawn(rng, K.base, ranges...), drawn_nonzero(rng, K.base, ranges...))
drawn(rng, R::Residues, ranges...) = isempty(ranges) ? numbered(R, rand(rng, 0:order(R)-1)) :
    R(R.base === ZZ ? drawn(rng, ZZ, ranges...) : drawn(rng, R.base, degree(R.modulus)-1:degree(R.modulus)-1, ranges...))
drawn(rng, S::PolyRing, degrees, ranges...) = S([drawn(rng, S.base, ranges...) for _ in 0:rand(rng, degrees)])
drawn(rng, S::MatSpace, ranges...) = tabulate((i, j) -> drawn(rng, S.base, ranges...), S.base, S.nrows, S.ncols)
drawn(rng, G::SymmetricGroup) = choose(m -> rand(rng, 1:m), G)

function drawn(rng, S::MPolyRing, lengths, exponents, ranges...)
    n = rand(rng, lengths)
    return S([drawn(rng, S.base, ranges...) for _ in 1:n], Exponents[rand(rng, exponents, nvars(S)) for _ in 1:n])
end
