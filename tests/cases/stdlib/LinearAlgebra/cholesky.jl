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

@check cholesky(P).U
@check cholesky(P)\b
@check logdet(cholesky(P))
@check cholesky(Hermitian(C'C,:L)).L
@check cholesky(P,RowMaximum()).p
@check inv(cholesky(P))
@check bunchkaufman(S).D
@check bunchkaufman(S).U
@check bunchkaufman(H)\b
@check lowrankupdate(cholesky(P),float(b)).U
