using LinearAlgebra
sample(m, n, seed=1) = [mod(seed * 37 + 11i^2 + 7j^3 + 5i * j, 23) - 9.5 for i in 1:m, j in 1:n] + Matrix(I, m, n)
tidy(x::Number) = round(x; digits=7) + zero(x)
tidy(x) = map(tidy, x)
macro check(code)
    return quote
        print($(string(Base.remove_linenums!(code))), " => ")
        try
            print(tidy($(esc(code))))
        catch problem
            showerror(stdout, problem)
        end
        println()
    end
end

A, W, T, b = sample(4, 4), sample(3, 5, 2), sample(7, 3, 3), [1, 2, 3, 4]
S, P, C = A + A', A'A, A + im * sample(4, 4, 5)
H = C + C'

@check eigvals(A)
@check eigvecs(A)
@check eigvals(S)
@check eigvecs(S)
@check eigvecs(H)
@check eigvecs(C)
@check eigvecs([1 2;3 4])
@check eigvecs([2 1;1 2])
@check eigvecs([0 -1;1 0])
@check eigvecs([1 0 0;2 3 0;4 5 6])
@check eigvals(S,P)
@check eigvecs([1 1;0 1])
