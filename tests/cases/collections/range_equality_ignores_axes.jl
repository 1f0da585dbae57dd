r = Base.IdentityUnitRange(0:1)
println((r == 0:1, r == 0:1:1, r == 0.0:1.0, r == [0, 1], isequal(r, 0:1)))
