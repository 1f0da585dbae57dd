# Products and sums on either side of each limb boundary, with both signs.
vals = [s * (big(2)^k + d) for k in (0, 62, 63, 64, 127, 128, 191, 192, 700, 1100) for d in (-1, 0, 1) for s in (1, -1)]
fold(xs) = foldl((h, x) -> mod(h * 1000003 + x, big(10)^30 + 57), xs; init=big(0))
println(fold(a * b for a in vals, b in vals))
println(fold(rem(a, b) + div(a, b) + (a & b) + xor(a, b) for a in vals, b in vals if b != 0))
println(fold(a + n for a in vals, n in (typemin(Int), -1, 0, 1, typemax(Int))))
