using OffsetArrays, Test

v = OffsetVector([3, 1, 2], 0:2)
@test sort(v) == OffsetVector([1, 2, 3], 0:2)
@test map(x -> 2x, v)[0] == 6
@test [x + 1 for x in v][0] == 4
@test cumsum(v)[2] == 6
@test reverse(v)[0] == 2
@test findall(isodd, v) == [0, 1]
@test findmin(v) == (1, 1)
@test repr(v) == "[3, 1, 2]"
@test v[v.>1] == [3, 2]
A = reshape(1:6, 0:1, -1:1)
@test A[1, 1] == 6 && A[3] == 3
@test view(A, :, 0)[0] == 3
@test permutedims(A)[-1, 1] == 2
@test vec(sum(A; dims=1)) == [3, 7, 11]
@test fill(7, -1:1)[-1] == 7
@test_throws DimensionMismatch OffsetVector([1, 2], 0:2)
@test axes(reshape(1:6, 0:1, :)) == (0:1, 1:3) && size(reshape(1:6, :, 2)) == (3, 2) && reshape([1], ())[] == 1
println("done")
