# Pascal's triangle, indexed from zero as in a textbook.
using OffsetArrays

C = zeros(Int, 0:8, -1:8)
C[0, 0] = 1
for n in 1:8, k in 0:n
    C[n, k] = C[n-1, k-1] + C[n-1, k]
end
for n in 0:8
    println(" "^(2 * (8 - n)), join(lpad.(C[n, 0:n], 4)))
end
display(OffsetArrays.centered([0 1 0; 1 -4 1; 0 1 0]))
